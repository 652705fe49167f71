#include "games/shooter/view/streaks/sky_view.hpp"

#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/match/particles.hpp"
#include "games/shooter/view/streaks/craft_models.hpp"
#include "gfx/tween.hpp"

namespace qm::shooter {
namespace {

using gfx::Blot;

constexpr float cloud_seconds = 7;
constexpr float cloud_height = 52;
constexpr Colour white_hot = rgb(0xFFF2B0);
constexpr Colour flame = rgb(0xFF8A2B);
constexpr Colour crackling = rgb(0xF0603C);
constexpr Colour dust = rgb(0xC99A78);

// Helicopters lean into their way, the aeroplane banks toward the field, and all nose down as they fall.
gfx::Transform frame_of(const Craft& craft, float clock) {
  const gfx::Transform level_flight = gfx::at(craft.position).turned(craft.yaw);
  if (craft.kind == Streak::missile)
    return gfx::facing(craft.position, direction_of(craft.aim)).rolled(clock * 5);
  if (craft.passage == Passage::falling)
    return level_flight.pitched(-0.45f).rolled(0.4f * std::sin(clock * 3));
  if (craft.kind == Streak::grill) return level_flight.rolled(-0.3f);
  return level_flight.pitched(craft.piloted ? 0 : -0.16f)
      .rolled(craft.piloted ? 0 : 0.06f * std::sin(clock * 1.7f));
}

void draw_screws(gfx::Renderer& renderer, Streak kind, const gfx::Transform& frame, float clock) {
  for (const Airscrew& screw : airframe_of(kind).screws) {
    const gfx::Transform hub = frame * gfx::facing(screw.hub, screw.axis).pitched(gfx::pi / 2);
    renderer.draw(blades_model, hub.turned(clock * 23 + screw.hub.x).scaled(screw.radius), {.level = 1});
    for (const float side : {-1.f, 1.f})
      renderer.decal(hub.origin, normalised(hub.y) * side, screw.radius * hub.largest_scale(),
                     {Blot::disc, palette::ink.faded(0.09f)});
  }
}

}  // namespace

Colour side_colour(const Moment& moment, Seat owner) {
  return owner == nobody ? hud::cream : owner == moment.self || moment.is_mate(owner) ? hud::good : hud::bad;
}

Figure door_gunner(const Craft& chopper) {
  const gfx::Transform frame = gfx::at(chopper.position).turned(chopper.yaw);
  return {.position = frame.point({-0.8f, -0.8f, 0}),
          .angles = chopper.aim,
          .crouch = 0.5f,
          .weapon = chopper.gun == 0 ? WeaponId::lmg : WeaponId::sniper};
}

void draw_craft(gfx::Renderer& renderer, const Craft& craft, Colour side, float clock) {
  const gfx::Transform frame = frame_of(craft, clock).scaled(craft.kind == Streak::hawk ? 1.3f : 1);
  renderer.draw(airframe_of(craft.kind).body, frame, {.dye = side, .outlined = true});
  draw_screws(renderer, craft.kind, frame, clock);
  if (craft.kind != Streak::missile) return;
  renderer.streak(frame.point({0, 0, craft.boosted ? 14.f : 7.f}), frame.point({0, 0, 1.4f}), 1.3f,
                  {.colour = flame, .glow = 0.7f});
  renderer.billboard(frame.point({0, 0, 1.8f}), 1.6f, {Blot::star, white_hot, clock * 30, 0.8f});
}

void SkyView::notice(const Event& event, Seat self) {
  if (event.is(News::nuked)) cloud_age_ = 0;
  if (event.kind == EventKind::strafed && event.actor == self && event.cause == Cause::chopper)
    kick_ = spin_ = 1;
}

void SkyView::advance(float seconds, float real_seconds) {
  kick_ = gfx::approach(kick_, 0.f, 16, seconds);
  spin_ = gfx::approach(spin_, 0.f, 2, seconds);
  barrel_turn_ += spin_ * 26 * seconds;
  if (cloud_age_) *cloud_age_ += real_seconds;
  if (cloud_age_ > cloud_seconds) cloud_age_.reset();
}

void SkyView::draw(gfx::Renderer& renderer, const Moment& moment, const Craft* cockpit, bool scoped,
                   float clock) const {
  for (const Craft& craft : moment.crafts) {
    if (cockpit == nullptr || craft.id != cockpit->id)
      draw_craft(renderer, craft, side_colour(moment, craft.owner), clock);
  }
  if (cloud_age_) draw_cloud(renderer, *cloud_age_);
  if (cockpit == nullptr || cockpit->kind != Streak::chopper || scoped) return;
  const gfx::Transform frame = gfx::at(cockpit->position).turned(cockpit->yaw);
  renderer.draw(doorway_model, gfx::at(up(0.002f * std::sin(clock * 31))), {.in_hand = true});
  draw_screws(renderer, Streak::chopper, frame, clock);
  draw_door_gun(renderer, *cockpit);
}

void SkyView::draw_door_gun(gfx::Renderer& renderer, const Craft& chopper) const {
  const bool rotary = chopper.ordnance() == Ordnance::minigun;
  const gfx::Transform grip =
      gfx::at({0.36f, -0.3f, -0.8f + kick_ * (rotary ? 0.02f : 0.12f)}).turned(-0.14f).pitched(0.08f);
  const gfx::ModelStyle in_hand{.outlined = true, .in_hand = true};
  renderer.draw(rotary ? minigun_model : long_gun_model, grip, in_hand);
  if (rotary) {
    gfx::ModelStyle hot = in_hand;
    hot.flash = crackling.faded(0.75f * chopper.heat * chopper.heat);
    renderer.draw(barrels_model, grip.rolled(barrel_turn_), hot);
  }
  if (kick_ > 0.45f)
    renderer.billboard(grip.point({0, 0, rotary ? -1.02f : -1.3f}), 0.22f * kick_,
                       {Blot::star, white_hot, barrel_turn_ * 3, 0.7f, true});
}

gfx::Camera SkyView::cloud_camera(float motion) const {
  const Vec3 centre = level(world_.map().bounds.centre());
  const float age = cloud_age_.value_or(0);
  const Vec3 jolt = Vec3{std::sin(age * 47), std::sin(age * 59), 0} * (0.7f * motion * std::exp(-age));
  const Vec3 eye = centre + Vec3{0, 36, 82 + 3 * age};
  return {gfx::facing(eye + jolt, centre + up(cloud_height * 0.56f) - eye), 1.05f};
}

// A mushroom, and on a second look a pig's head, which faces south.
void SkyView::draw_cloud(gfx::Renderer& renderer, float age) const {
  const float risen = gfx::ease_out(age / 2.4f);
  const float size = mix(0.35f, 1, risen) * gfx::ease_out(cloud_seconds - age);
  const Vec3 foot = level(world_.map().bounds.centre());
  const Vec3 head = foot + up(cloud_height * mix(0.15f, 0.88f, risen));
  const auto lump = [&](Vec3 centre, Vec3 radii, Colour colour) {
    renderer.draw(
        puff_model, gfx::at(centre).scaled(radii * size),
        {.dye = colour, .flash = white_hot.faded(0.9f * (1 - risen)), .level = radii.x > 10 ? 0 : 1});
  };
  const auto ring = [&](int count, Vec3 centre, float radius, float lump_radius, Colour colour) {
    for (int i = 0; i < count; ++i) {
      const float swell = lump_radius * (1 + 0.14f * std::sin(i * 2.3f + age * 2.5f));
      lump(centre + direction_of({i * gfx::full_turn / count + age * 0.12f, 0}) * (radius * size),
           {swell, swell * 0.85f, swell}, colour);
    }
  };
  ring(16, foot + up(2), 10 + 34 * gfx::ease_out(age / 4), 6.5f, dust);
  for (int storey = 0; storey < 5; ++storey)
    ring(4, mix(foot, head, storey * 0.18f) + up(2), storey == 0 ? 6 : 2.6f, 5.2f,
         mix(palette::corn, flame, storey / 4.f));
  ring(12, head - up(5 * size), 17, 7, crackling);
  lump(head + up(2 * size), {19, 13, 17}, palette::pig);
  const auto on_head = [&](Vec3 place) { return head + place * size; };
  lump(on_head({0, 1.5f, 17}), {7, 5, 5}, rgb(0xFF9DB0));
  for (const float side : {-1.f, 1.f}) {
    lump(on_head({side * 12, 14, 3}), {4.5f, 6.5f, 3}, crackling);
    lump(on_head({side * 2.6f, 1.5f, 21.2f}), {1.2f, 2, 1}, palette::ink);
    lump(on_head({side * 8, 8, 13}), {1.7f, 2.2f, 1.5f}, palette::ink);
  }
  renderer.light(foot + up(10), 90, mix(Colour{0, 0, 0, 1}, flame, clamp01(1 - age / 4)));
}

}  // namespace qm::shooter
