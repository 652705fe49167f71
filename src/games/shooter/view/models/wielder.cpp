#include "games/shooter/view/models/wielder.hpp"

#include "games/shooter/view/models/armoury.hpp"
#include "games/shooter/view/models/gadgets.hpp"

namespace qm::shooter::models {
namespace {

constexpr float flash_seconds = 0.06f;
// The share of the way from the muzzle to the line of aim that a flash may cover.
constexpr float flash_reach = 0.8f;
// At the sights it is this much wider, and lower to match, or the gun would hide it.
constexpr float aimed_flash_spread = 4;
constexpr float idle_spin = 5;
constexpr float firing_spin = 60;
// A can or a stake is seen in the trotter for this much of its throw.
constexpr float held_until = 0.25f;

}  // namespace

void Wielder::notice(const Event& event) {
  if (event.kind == EventKind::threw) thrown_ = event.cause;
  if (event.kind != EventKind::fired) return;
  kick_.knock(1, model_of(event.weapon).kick.stiffness);
  flash_ = 1;
  fresh_shot_ = true;
  ++shots_;
}

void Wielder::advance(const Figure& figure, float aim, float seconds) {
  const WeaponModel& model = model_of(figure.weapon);
  if (!begun_ || figure.weapon != figure_.weapon) {
    easing_.advance(1);
  } else if (figure.activity != figure_.activity) {
    // Cuts start at once, and a gun that is only firing has nothing to ease.
    const bool firing = figure.activity == Activity::recovering || figure_.activity == Activity::recovering;
    const bool was_idle = figure_.activity == Activity::ready || figure.activity == Activity::ready;
    if (!(firing && was_idle)) {
      left_off_ = plain_;
      easing_.start();
    }
  }
  begun_ = true;
  const float busy_for = seconds + (figure.activity == figure_.activity ? momentum_.busy_for : 0);
  figure_ = figure;
  easing_.advance(seconds);
  kick_.advance(0, model.kick.stiffness, seconds);
  if (!std::exchange(fresh_shot_, false)) flash_ = std::max(0.f, flash_ - seconds / flash_seconds);

  const float idling = model.extra.kind == Extra::Kind::turntable ? idle_spin : 0;
  const float spin = momentum_.spin + (idling + firing_spin * std::abs(kick_.value())) * seconds;
  momentum_ = {gfx::ease_in_out(aim), kick_.value(), std::fmod(spin, gfx::full_turn), busy_for};
  plain_ = hold_of(figure, momentum_);
  const float eased = gfx::ease_out(easing_.progress());
  plain_.weapon = blend(left_off_.weapon, plain_.weapon, eased);
  plain_.left = blend(left_off_.left, plain_.left, eased);
  plain_.right = blend(left_off_.right, plain_.right, eased);
  hold_ = plain_;
}

Vec3 Wielder::muzzle() const { return hold_.weapon.point(model_of(figure_.weapon).muzzle.point()); }

void Wielder::draw(gfx::Renderer& renderer, const gfx::Transform& holder, gfx::ModelStyle style) const {
  const WeaponModel& model = model_of(figure_.weapon);
  if (figure_.activity == Activity::operating)
    return renderer.draw(laptop_model(), holder * hold_.weapon, style);
  if (figure_.activity == Activity::calling) renderer.draw(walkie_talkie_model(), holder * hold_.left, style);
  draw_throwable(renderer, holder, style);
  style.bones = hold_.bones;
  if (model.glows()) style.dye = mix(colour_of(figure_.saber_colour), palette::white, 0.8f);
  renderer.draw(weapon_mesh(figure_.weapon, style.in_hand, figure_.camouflage), holder * hold_.weapon, style);
  if (flash_ > 0 && model.flash.radius > 0) draw_flash(renderer, holder, style.in_hand);
  if (model.glows()) draw_halos(renderer, holder, style.in_hand);
  if (model.blade != Blade::none && figure_.activity == Activity::recovering)
    draw_trail(renderer, holder, style.in_hand);
}

void Wielder::draw_throwable(gfx::Renderer& renderer, const gfx::Transform& holder,
                             const gfx::ModelStyle& style) const {
  const bool leaving =
      figure_.activity == Activity::throwing && thrown_ != Cause::cup && figure_.progress < held_until;
  if (figure_.activity != Activity::winding_up && !leaving) return;
  const ThingKind kind = !leaving                  ? ThingKind::cup
                         : thrown_ == Cause::smoke ? ThingKind::smoke_can
                                                   : ThingKind::stake;
  const gfx::Transform grasp = (holder * hold_.right)
                                   .moved({-0.006f, 0.04f, 0})
                                   .turned(0.6f)
                                   .pitched(kind == ThingKind::stake ? 0.5f : 0)
                                   .scaled(style.in_hand ? 0.48f : 0.8f);
  renderer.draw(thing_model(kind), grasp, style);
}

void Wielder::draw_flash(gfx::Renderer& renderer, const gfx::Transform& holder, bool in_hand) const {
  const Flash& flash = model_of(figure_.weapon).flash;
  const gfx::Transform weapon = holder * hold_.weapon;
  const Vec3 mouth = holder.point(muzzle());
  // In hand it stops short of the line of aim. From afar it is larger, to give a shooter away.
  const float room = flash_reach * length(Vec2{mouth.x, mouth.y});
  const float fitted = room * mix(1, aimed_flash_spread, momentum_.aim) / (flash.radius * centimetre);
  const float scale =
      (in_hand ? std::min(1.6f, fitted) : 2) * mix(0.6f, 1, flash_) * (shots_ % 2 == 0 ? 1 : 0.85f);
  const float radius = flash.radius * centimetre * scale;
  const Vec3 jet = weapon.direction({0, 0, -flash.length * centimetre * scale});
  const Vec3 centre = mouth + jet * 0.15f - up(in_hand ? std::max(0.f, radius - room) : 0);
  const float turn = static_cast<float>(shots_) * 2.4f;
  const Colour colour = flash.colour.faded(std::min(1.f, 2 * flash_));
  // Mostly paint, since light alone turns green over grass and vanishes against the sky.
  renderer.billboard(centre, radius * 1.1f, {gfx::Blot::soft, colour.faded(0.55f), 0, 0.1f, in_hand});
  renderer.billboard(centre, radius, {flash.shape, colour, turn, 0, in_hand});
  renderer.billboard(centre, radius * 0.75f,
                     {flash.shape, palette::light(colour, 0.45f), turn + 0.8f, 0, in_hand});
  renderer.billboard(centre, radius * 0.5f,
                     {gfx::Blot::soft, palette::white.faded(colour.a), 0, 0.3f, in_hand});
  if (flash.length > 0)
    renderer.streak(mouth + jet * 1.3f, mouth, radius * 0.4f, {gfx::Blot::soft, colour, 0, 0.1f, in_hand});
  renderer.light(in_hand ? renderer.from_hand(centre) : centre, 1.8f + flash.radius / 10,
                 flash.colour.faded(0.45f * flash_));
}

void Wielder::draw_halos(gfx::Renderer& renderer, const gfx::Transform& holder, bool in_hand) const {
  const WeaponModel& model = model_of(figure_.weapon);
  const Colour colour = colour_of(figure_.saber_colour);
  const Vec3 eye = in_hand ? Vec3{} : renderer.from_hand({});
  const auto halo = [&](const gfx::Transform& beam) {
    const Vec3 root = beam.point(beam_root.point());
    const Vec3 tip = beam.point(model.muzzle.point());
    const int puffs = in_hand ? 22 : 12;
    for (int puff = 1; puff <= puffs; ++puff) {
      // They go just behind the beam, which keeps its core white.
      const Vec3 place = mix(root, tip, static_cast<float>(puff) / static_cast<float>(puffs));
      renderer.billboard(place + normalised(place - eye) * 0.05f, in_hand ? 0.075f : 0.17f,
                         {gfx::Blot::soft, colour.faded(0.5f), 0, 0.15f, in_hand});
    }
    return mix(root, tip, 0.5f);
  };
  const gfx::Transform weapon = holder * hold_.weapon;
  const Vec3 middle = halo(weapon * hold_[Part::action]);
  if (model.blade == Blade::twin_light) halo(weapon * hold_[Part::load] * twin_rest());
  renderer.light(in_hand ? renderer.from_hand(middle) : middle, 2.2f, colour.faded(0.45f));
}

// The blade, as it was at earlier points of the same cut.
void Wielder::draw_trail(gfx::Renderer& renderer, const gfx::Transform& holder, bool in_hand) const {
  constexpr float span = 0.2f;
  const WeaponModel& model = model_of(figure_.weapon);
  const int ghosts = in_hand ? 40 : 24;
  const bool off_hand = model.blade == Blade::twin_light && !figure_.backhand;
  const Colour colour = model.glows() ? colour_of(figure_.saber_colour) : palette::white.faded(0.5f);
  const float width = model.muzzle.forward * centimetre * (in_hand ? 7.f : 9.f) / static_cast<float>(ghosts);
  Figure earlier = figure_;
  for (int ghost = 1; ghost < ghosts; ++ghost) {
    const float age = static_cast<float>(ghost) / static_cast<float>(ghosts);
    earlier.progress = figure_.progress - span * age;
    if (earlier.progress < cut_from || earlier.progress > cut_until - 0.04f) continue;
    const gfx::Transform blade = holder * carriage_of(earlier, momentum_, off_hand).frame();
    renderer.streak(blade.point(beam_root.point()), blade.point(model.muzzle.point()), width,
                    {gfx::Blot::soft, colour.faded(0.45f * (1 - age)), 0, 0.2f, in_hand});
  }
}

}  // namespace qm::shooter::models
