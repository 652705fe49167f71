#include "games/shooter/view/match/camera_rig.hpp"

#include <ranges>

#include "games/shooter/rules/shapes.hpp"
#include "gfx/tween.hpp"

namespace qm::shooter {
namespace {

constexpr float radians_per_degree = gfx::pi / 180;
constexpr float wall_margin = 0.3f;
// The dead watch their own bacon bounce for this long, and then their killer.
constexpr float seconds_on_bacon = 1.3f;
// A ramp rises more gently than this; anything steeper is a step, which the eyes take softly.
constexpr float steepest_ramp = 1.1f;
constexpr Vec3 over_the_shoulder{1.1f, 0.7f, 3.6f};
// Places tried in each half of a turn round the killer.
constexpr int swing_steps = 8;
// Any nearer and the killer's head would fill the picture, so the camera cuts away.
constexpr float nearest_to_killer = 1.4f;

float tangent_of_half(float degrees) { return std::tan(degrees * radians_per_degree / 2); }

// A scope magnifies only once it is at the eye.
float zoom_share(const Figure& figure) {
  if (!weapon(figure.weapon).scoped) return gfx::ease_in_out(figure.aim);
  return figure.aim < scope_at_eye ? 0.15f * figure.aim : figure.aim;
}

}  // namespace

void CameraRig::notice(const Event& event, Seat self) {
  if (event.kind == EventKind::exploded && event.cause != Cause::smoke)
    shake_ = std::max(
        shake_, clamp01(event.power / 5) * clamp01(1.2f - distance(event.at, eye()) / (3 * event.power)));
  if (event.is(News::slammed))
    shake_ = std::max(shake_, clamp01(1.2f - distance(event.at, eye()) / (3 * slam_radius)));
  if (event.kind == EventKind::landed && event.actor == self)
    landing_ = clamp01((event.power - 4) / 12) * 0.3f;
  if (event.kind == EventKind::fired && event.actor == self)
    shake_ =
        std::max(shake_, std::min(0.45f, weapon(event.weapon).damage * weapon(event.weapon).pellets / 300));
  if (event.kind == EventKind::strafed && event.actor == self && event.cause != Cause::hawk)
    shake_ = std::max(
        shake_, sky_gun(static_cast<Ordnance>(event.amount)).interval_ticks > ticks(0.5) ? 0.8f : 0.35f);
  if (event.kind == EventKind::hurt && event.target == self)
    flinch_ = (dot(event.toward - eye(), camera_.frame.x) > 0 ? -1 : 1) *
              std::min(0.05f, 0.012f + event.amount * 0.0006f);
  if (event.kind == EventKind::spawned && event.actor == self)
    step_lag_ = landing_ = shake_ = flinch_ = lean_ = 0;
  if (event.kind != EventKind::died || event.target != self) return;
  fell_at_ = event.at;
  const bool from_afar = length(level(event.toward - event.at)) > 1;
  facing_at_death_ = direction_of({from_afar ? angles_of(event.toward - event.at).yaw : angles().yaw, 0});
  killer_ = event.actor == self ? nobody : event.actor;
  dead_seconds_ = 0;
}

// Shakes move the eye and roll the picture but never turn it, so the crosshair stays true.
void CameraRig::look_through(const Figure& figure, Angles aim, const Lens& lens, float seconds) {
  clock_ += seconds;
  followed_ = nobody;
  zoom_ = dance_seconds_ = 0;
  const float rise = figure.grounded && last_floor_ ? figure.position.y - *last_floor_ : 0;
  if (std::abs(rise) > length(level(figure.velocity)) * seconds * steepest_ramp + 0.01f &&
      std::abs(rise) < 0.6f)
    step_lag_ = std::clamp(step_lag_ - rise, -0.6f, 0.25f);
  last_floor_ = figure.grounded ? std::optional(figure.position.y) : std::nullopt;
  step_lag_ = gfx::approach(step_lag_, 0.f, 14, seconds);
  landing_ = gfx::approach(landing_, 0.f, 9, seconds);
  shake_ = gfx::approach(shake_, 0.f, 7, seconds);
  flinch_ = gfx::approach(flinch_, 0.f, 10, seconds);

  const Weapon& held = weapon(figure.weapon);
  const float zoomed = held.zoom > 0 ? std::min(held.zoom, lens.field_of_view) : lens.field_of_view;
  const float usual = tangent_of_half(lens.field_of_view);
  const float tangent = mix(usual, tangent_of_half(zoomed), zoom_share(figure));
  magnification_ = usual / tangent;

  const gfx::Transform frame = gfx::at(figure.eye() + up(step_lag_)).turned(aim.yaw).pitched(aim.pitch);
  lean_ =
      gfx::approach(lean_, dot(figure.velocity, frame.x) / build::run_speed * (1 - figure.aim), 8, seconds);
  const float tremble = (shake_ * shake_ + (figure.shocked ? 0.4f : 0)) * lens.motion;
  const Vec3 jolt{0.09f * tremble * std::sin(clock_ * 71),
                  0.09f * tremble * std::sin(clock_ * 59 + 1) - landing_ * lens.motion, 0};
  const float roll = (flinch_ + 0.012f * lean_) * lens.motion + 0.04f * tremble * std::sin(clock_ * 47);
  camera_ = {frame.moved(jolt).rolled(roll), 2 * std::atan(tangent)};
}

void CameraRig::look_from(const Craft& craft, Angles aim, bool zoomed, const Lens& lens, float seconds) {
  clock_ += seconds;
  followed_ = nobody;
  shake_ = gfx::approach(shake_, 0.f, 7, seconds);
  const bool missile = craft.kind == Streak::missile;
  zoom_ = gfx::approach(zoom_, (missile ? craft.boosted : zoomed) ? 1.f : 0.f, 14, seconds);
  // Vertical, in degrees: as it is, and zoomed. A missile's widens as it speeds up.
  const Vec2 views = missile                            ? Vec2{50, 50 + 16 * lens.motion}
                     : craft.kind == Streak::grill      ? Vec2{32, 15}
                     : sky_gun(craft.ordnance()).scoped ? Vec2{62, 16}
                                                        : Vec2{62, 34};
  const float tangent = mix(tangent_of_half(views.x), tangent_of_half(views.y), zoom_);
  magnification_ = tangent_of_half(lens.field_of_view) / tangent;
  const float tremble = (shake_ * shake_ + (missile ? 0.05f + 0.15f * zoom_ : 0.015f)) * lens.motion;
  camera_ = {gfx::at(craft.port())
                 .turned(aim.yaw)
                 .pitched(aim.pitch)
                 .rolled(0.03f * tremble * std::sin(clock_ * 47)),
             2 * std::atan(tangent)};
}

// It starts from the front, or as near to that as the walls allow.
void CameraRig::watch_dancer(const Figure& figure, Angles look, const Lens& lens, float seconds) {
  const gfx::Transform facing_him = gfx::at(figure.position + up(1.3f)).turned(look.yaw + gfx::pi);
  if (std::exchange(dance_seconds_, dance_seconds_ + seconds) == 0) swing_ = roomiest_swing(facing_him, 0);
  const float out = lens.motion > 0 ? mix(0.55f, 1, gfx::ease_out(dance_seconds_ * 3)) : 1;
  const gfx::Transform boom =
      facing_him.turned(swing_).pitched(std::clamp(look.pitch / 2 - 0.15f, -0.8f, 0.2f));
  const Vec3 place = within_walls(boom.origin, boom.point({0, 0, 3.3f * out}));
  cut_to({gfx::facing(place, -boom.z - up(0.06f)), 1});
  last_floor_.reset();
}

Vec3 CameraRig::within_walls(Vec3 anchor, Vec3 wanted) const {
  const Vec3 way = normalised(wanted - anchor);
  const std::optional<Contact> wall = world_.trace(anchor, way, distance(anchor, wanted) + wall_margin);
  return wall ? anchor + way * std::max(0.f, wall->distance - wall_margin) : wanted;
}

// It cuts where it would otherwise have to pass through a wall.
void CameraRig::glide(Vec3 to, Vec3 subject, const Lens& lens, float seconds) {
  const bool cut = lens.motion == 0 || !world_.clear_between(eye(), to);
  const Vec3 from = cut ? to : gfx::approach(eye(), to, 7, seconds);
  const Vec3 toward = normalised(subject - from);
  camera_ = {gfx::facing(from, cut ? toward : gfx::approach(-camera_.frame.z, toward, 12, seconds)),
             lens.field_of_view * radians_per_degree};
  magnification_ = 1;
}

void CameraRig::watch_killer(const Moment& moment, const Lens& lens, float seconds) {
  dead_seconds_ += seconds;
  last_floor_.reset();
  const std::optional<Target> killer = moment.target_at(killer_);
  if (!killer) killer_ = nobody;
  const Seat followed = dead_seconds_ > seconds_on_bacon ? killer_ : nobody;
  const bool just_found = std::exchange(followed_, followed) != followed;
  if (followed == nobody) {
    const Vec3 above = fell_at_ + up(0.9f);
    const auto bacon = std::ranges::find_if(moment.things, [&](const Thing& thing) {
      return thing.kind == ThingKind::bacon && thing.owner == moment.self;
    });
    // With nobody to follow, it looks up from the bacon toward where the blow came from.
    const Vec3 beyond = fell_at_ + facing_at_death_ * 6 + up(1.2f);
    const Vec3 subject = mix(bacon != moment.things.end() ? bacon->position : beyond, beyond,
                             mix(0.1f, 1, gfx::ease_in_out(dead_seconds_ - seconds_on_bacon)));
    return glide(within_walls(above, above - facing_at_death_ * 3 + up(1.1f)), subject, lens, seconds);
  }
  killer_yaw_ += turn_between(killer_yaw_, killer->yaw) * (just_found ? 1 : 1 - std::exp(-2.5f * seconds));
  swing_ = roomiest_swing(gfx::at(head_of(*killer)).turned(killer_yaw_), just_found ? 0 : swing_);
  const gfx::Transform head = gfx::at(head_of(*killer)).turned(killer_yaw_ + swing_).scaled(killer->size);
  const Vec3 place = within_walls(head.origin, head.point(over_the_shoulder));
  const Vec3 subject = head.point({0, -0.2f, -1.5f});
  glide(place, subject, lens, seconds);
  if (distance(eye(), head.origin) < nearest_to_killer) camera_.frame = gfx::facing(place, subject - place);
}

// With a wall at the killer's back the camera goes round them, and stays there while it has room.
float CameraRig::roomiest_swing(const gfx::Transform& head, float present) const {
  constexpr float enough_room = 2.6f;
  const auto merit = [&](int step) {
    const float swing = step * gfx::pi / swing_steps;
    const Vec3 place = within_walls(head.origin, head.turned(swing).point(over_the_shoulder));
    return std::min(distance(place, head.origin), enough_room) - 0.15f * std::abs(swing) -
           0.6f * std::abs(turn_between(present, swing));
  };
  return std::ranges::max(std::views::iota(1 - swing_steps, swing_steps + 1), {}, merit) * gfx::pi /
         swing_steps;
}

void CameraRig::cut_to(const gfx::Camera& camera) {
  camera_ = camera;
  magnification_ = 1;
}

}  // namespace qm::shooter
