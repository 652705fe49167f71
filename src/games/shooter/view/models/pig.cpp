#include "games/shooter/view/models/pig.hpp"

#include "games/shooter/view/models/beats.hpp"
#include "games/shooter/view/models/mode_models.hpp"

namespace qm::shooter {

using namespace models;

namespace {

using gfx::at;
using gfx::Transform;

constexpr float squash_stiffness = 19;
constexpr float flinch_stiffness = 24;
constexpr float ear_stiffness = 15;
// He stands side on to his weapon, so that his short left arm can reach along it.
constexpr float stance = 0.55f;
constexpr float weapon_scale = 1.4f;
// Past this, his left trotter slides back along the weapon.
constexpr float arm_reach = 0.6f;
constexpr float crouched_seat = 0.07f;
constexpr float step_reach = 0.36f;
constexpr float step_height = 0.24f;
constexpr float blink_period = 3.7f;
constexpr float blink_seconds = 0.16f;
constexpr float cheer_hops = 2.4f;
// Hotter than any paint on the maps.
constexpr Colour beacon = rgb(0xFF0A5C);
// It lets his face show through, and a white hit marker show on it.
constexpr Colour sting = rgb(0xFF3D64).faded(0.52f);

// Where an elbow goes: half way, and bent toward `outward` by whatever length is to spare.
Vec3 elbow_between(Vec3 shoulder, Vec3 hand, Vec3 outward) {
  const float bone = distance(joint::shoulder, joint::elbow);
  const float half = distance(shoulder, hand) / 2;
  const Vec3 line = normalised(hand - shoulder);
  const Vec3 bend = normalised(outward - line * dot(outward, line));
  return mix(shoulder, hand, 0.5f) + bend * std::sqrt(std::max(0.005f, bone * bone - half * half));
}

// A hold is made for a camera, which has no snout or belly in the way. This is where to put that camera.
Transform chest_of(const Figure& figure, float cheer, Vec3 head) {
  const WeaponModel& model = model_of(figure.weapon);
  const float pitch = figure.angles.pitch;
  const Vec3 clear_of_snout = Vec3{0.14f, -0.24f, 0.06f} * std::max(0.f, pitch);
  const Vec3 clear_of_belly = Vec3{0, 0.2f, -0.42f} * std::max(0.f, -pitch);
  const float at_arms_length = weapon(figure.weapon).slot == Slot::secondary ? 0.14f : 0;
  const Vec3 rest{-0.03f, -0.27f + 0.14f * figure.crouch + 0.05f * figure.aim, 0.02f - at_arms_length};
  const Pose ready{rest + clear_of_snout + clear_of_belly, pitch};
  const Pose aloft = model.blade == Blade::twin_light
                         ? Pose{{0, -0.15f, 0.05f}, 0.45f}
                         : Pose{{0.36f, -0.42f, 0.2f}, 1.25f - model.hip.pitch * 0.6f, 0.45f};
  return (Pose{head} + ready * (1 - cheer) + aloft * cheer).frame().moved({0, 0, 0.2f}).scaled(weapon_scale);
}

}  // namespace

void Pig::notice(const Event& event, Seat seat) {
  if (event.kind == EventKind::hurt && event.target == seat) {
    hurt_.start();
    sting_.start();
    flinch_.knock(event.has(Mark::head) ? 1.4f : 0.8f, flinch_stiffness);
    ear_flop_.knock(-0.6f, ear_stiffness);
  }
  if (event.actor != seat) return;
  wielder_.notice(event);
  if (event.kind == EventKind::jumped) squash_.knock(-0.6f, squash_stiffness);
  if (event.kind == EventKind::landed) squash_.knock(std::min(event.power / 9, 1.3f), squash_stiffness);
  // Pigs born at different times blink at different times.
  if (event.kind == EventKind::spawned) clock_ += 0.37f * static_cast<float>(seat);
}

void Pig::set_cheer(float cheer) { cheer_ = clamp01(cheer); }

void Pig::follow(const Figure& figure, float seconds) {
  clock_ += seconds;
  const Transform facing = Transform{}.turned(figure.angles.yaw);
  const Vec3 velocity = inverse(facing).direction(level(figure.velocity));
  const float speed = length(velocity);
  travel_ = gfx::approach(travel_, velocity / std::max(speed, build::run_speed * mix(1, 0.6f, figure.crouch)),
                          12, seconds);
  if (figure.grounded)
    stride_phase_ = std::fmod(
        stride_phase_ + gfx::pi * speed * seconds / (beat::stride * mix(0.75f, 0.45f, figure.crouch)),
        gfx::full_turn);
  airborne_ = gfx::approach(airborne_, figure.grounded ? 0.f : 1.f, 16, seconds);
  squash_.advance(0, squash_stiffness, seconds);
  flinch_.advance(0, flinch_stiffness, seconds);
  const float jog = 0.3f * length(travel_) * std::sin(2 * stride_phase_) +
                    0.5f * cheer_ * std::cos(clock_ * cheer_hops * gfx::full_turn);
  ear_flop_.advance(
      figure.grounded ? jog + 0.5f * squash_.value() : std::clamp(figure.velocity.y / 12, -0.6f, 0.6f),
      ear_stiffness, seconds);
  hurt_.advance(seconds);
  sting_.advance(seconds);

  const float hop = 0.32f * cheer_ * gfx::hop(std::fmod(clock_ * cheer_hops, 1.f));
  const Vec3 shudder = Vec3{std::sin(67 * clock_), 0, std::sin(83 * clock_)} * (figure.shocked ? 0.03f : 0);
  feet_ = at(figure.position + up(hop) + shudder) * facing;
}

void Pig::advance(const Figure& figure, float seconds) {
  follow(figure, seconds);
  wielder_.advance(figure, 0, seconds);
  pose_trunk();
  pose_head();
  pose_legs();
  pose_arms();
}

Vec3 Pig::head_shift() const {
  const float bounce = 0.035f * length(travel_) * (1 - airborne_) * -std::cos(2 * stride_phase_);
  const float breath = 0.008f * std::sin(2.2f * clock_);
  const float sunk = build::eye_height(wielder_.figure().crouch) - joint::head.y;
  return up(sunk + bounce + breath - 0.12f * squash_.value()) + travel_ * 0.04f +
         Vec3{0, 0, 0.04f * flinch_.value()};
}

// The trunk hangs from the neck, so that however he leans his head stays where it can be hit.
void Pig::pose_trunk() {
  const Figure& figure = wielder_.figure();
  const Vec3 neck = joint::neck + head_shift() + up(0.08f * figure.crouch);
  const float seat = mix(joint::seat.y, crouched_seat, figure.crouch);
  const float girth = 1 - 0.03f * figure.crouch + 0.09f * squash_.value();
  const float waddle = length(travel_) * (1 - airborne_) * std::sin(stride_phase_);
  const float side_on = model_of(figure.weapon).support.kind == Support::Kind::none ? 0.15f : stance;
  bones_(Bone::trunk) =
      at(neck)
          .pitched(0.11f * travel_.z + 0.06f * figure.angles.pitch + 0.05f * flinch_.value())
          .rolled(0.1f * travel_.x + 0.04f * waddle)
          .turned((side_on + 0.1f * wielder_.kick()) * (1 - cheer_) + 0.1f * waddle)
          .scaled({girth, (neck.y - seat) / (joint::neck.y - joint::seat.y), girth})
          .moved(-joint::neck);
  const float wag = 0.35f * std::sin(clock_ * (cheer_ > 0 ? 14 : 5)) + 0.4f * waddle;
  bones_(Bone::tail) =
      bones_(Bone::trunk) * about(joint::tail, Transform{}.turned(wag).pitched(ear_flop_.value()));
}

void Pig::pose_head() {
  const float pitch = mix(0.6f * wielder_.figure().angles.pitch, 0.25f, cheer_) + 0.22f * flinch_.value();
  const float tilt = 0.05f * length(travel_) * std::sin(stride_phase_) +
                     0.16f * cheer_ * std::sin(clock_ * cheer_hops * gfx::pi);
  const float squash = 0.06f * squash_.value();
  const Transform head = at(joint::head + head_shift())
                             .pitched(pitch)
                             .rolled(tilt)
                             .scaled({1 + squash, 1 - squash, 1 + squash})
                             .moved(-joint::head);
  bones_(Bone::head) = head;

  const float blink =
      gfx::hop((std::fmod(clock_, blink_period) - blink_period + blink_seconds) / blink_seconds);
  const float shut = std::max(blink, std::min(1.f, 2 * hurt_.remaining()));
  const float wide = wielder_.figure().shocked ? 1.25f : 1;
  // They close across the face's own slope, or they would sink into it.
  const Transform lids = Transform{}.pitched(0.3f).scaled({1, wide * mix(1, 0.12f, shut), 1}).pitched(-0.3f);
  bones_(Bone::eyes) = head * about(joint::eyes, lids);
  for (const float side : both_sides) {
    const float droop = ear_flop_.value() + 0.04f * std::sin(1.9f * clock_ + side);
    bones_(Bone::ear, side) = head * about(joint::on(side, joint::ear), Transform{}.rolled(side * droop));
  }
}

void Pig::pose_legs() {
  const float crouch = wielder_.figure().crouch;
  const float pace = length(travel_) * (1 - airborne_);
  for (const float side : both_sides) {
    const Vec2 cycle = gfx::direction(stride_phase_) * side;
    const Vec3 step = travel_ * ((1 - airborne_) * cycle.x * step_reach * mix(1, 0.6f, crouch)) +
                      up(pace * std::max(0.f, -cycle.y) * step_height * mix(1, 0.4f, crouch));
    const Vec3 tuck = Vec3{0.04f * side, 0.1f, 0.15f * side} * airborne_;
    const Vec3 spread = Vec3{0.01f * side, 0, -0.17f} * crouch;
    const Vec3 rest = joint::on(side, joint::ankle);
    const Vec3 ankle = rest + step + tuck + spread;
    const float toe_up = -1.3f * step.z - 0.4f * airborne_;
    bones_(Bone::foot, side) = at(ankle).turned(side * mix(0.2f, 0.3f, crouch)).pitched(toe_up).moved(-rest);
    const Vec3 hip = joint::on(side, joint::hip);
    bones_(Bone::leg, side) = spanning(hip, rest, {hip.x, bones_(Bone::trunk).point(hip).y, 0.01f}, ankle);
  }
}

void Pig::pose_arms() {
  const Figure& figure = wielder_.figure();
  const WeaponModel& model = model_of(figure.weapon);
  const bool both_armed = model.blade == Blade::twin_light;
  chest_ = chest_of(figure, cheer_, joint::head + head_shift());

  // A throw that fits the camera's picture would be in front of his face, so it goes back over the shoulder.
  constexpr Vec3 over_the_shoulder{0.24f, 0.22f, 0.36f};
  if (figure.activity == Activity::winding_up)
    wielder_.shift_right_hand(over_the_shoulder * gfx::ease_out(3 * figure.progress));
  if (figure.activity == Activity::throwing)
    wielder_.shift_right_hand(over_the_shoulder * (1 - gfx::ease_out(2 * figure.progress)));

  const auto unscaled = [&](const Transform& hand) { return (chest_ * hand).scaled(1 / weapon_scale); };
  const Transform waving =
      at(joint::head + Vec3{-0.6f + 0.07f * std::sin(15 * clock_), 0, -0.1f}).pitched(1.2f);

  Transform left = unscaled(wielder_.hold().left);
  if (model.blade == Blade::none) {
    const float short_by =
        distance(bones_(Bone::trunk).point(joint::on(-1, joint::shoulder)), left.origin) - arm_reach;
    left.origin += (chest_ * wielder_.hold().weapon).z * (std::clamp(short_by, 0.f, 0.2f) / weapon_scale) -
                   chest_.y * 0.03f;
  }
  pose_arm(-1, blend(left, waving, both_armed ? 0 : cheer_));
  pose_arm(1, unscaled(wielder_.hold().right));
}

void Pig::pose_arm(float side, const Transform& hand) {
  const auto built = [side](Vec3 right) { return joint::on(side, right); };
  const Vec3 shoulder = bones_(Bone::trunk).point(built(joint::shoulder));
  const Vec3 elbow = elbow_between(shoulder, hand.origin, {side, -0.8f, side > 0 ? 0.1f : -0.5f});
  bones_(Bone::upper_arm, side) = spanning(built(joint::shoulder), built(joint::elbow), shoulder, elbow);
  bones_(Bone::forearm, side) = spanning(built(joint::elbow), built(joint::hand), elbow, hand.origin);
  bones_(Bone::hand, side) = hand.moved(-built(joint::hand));
}

Colour Pig::flash() const {
  const Figure& figure = wielder_.figure();
  if (sting_.running()) return sting.faded(std::min(1.f, 2 * sting_.remaining()));
  if (figure.shocked) return rgb(0x2FA8FF).faded(0.68f + 0.1f * std::sin(17 * clock_));
  if (figure.shielded) return rgb(0xE4FBFF).faded(0.32f + 0.16f * std::sin(9 * clock_));
  return palette::clear;
}

void Pig::draw(gfx::Renderer& renderer, const Skin& skin, const Outfit& outfit) const {
  const Colour veil = outfit.ghostly ? rgb(0xD8F0FF).faded(0.8f) : flash();
  const Colour line = outfit.beacon.value_or(beacon);
  renderer.draw(pig_model(skin), feet_,
                {.bones = bones_.all, .flash = veil, .outlined = true, .beacon = line});
  const Transform trunk = feet_ * bones_(Bone::trunk);
  renderer.draw(bib_model(outfit.team), trunk, {.flash = flash(), .beacon = line, .level = 1});
  if (outfit.carries_bomb)
    renderer.draw(bomb_model(), trunk.moved({0, 0.58f, 0.66f}).turned(gfx::pi), {.outlined = true});
  wielder_.draw(renderer, feet_ * chest_, {.flash = flash(), .outlined = true});
  const Figure& figure = wielder_.figure();
  if (!figure.shielded && !figure.shocked) return;
  // Stars wind up round him, so that neither state is told by colour alone; a shock's jump about.
  constexpr int stars = 6;
  const float time = figure.shocked ? std::floor(clock_ * 12) * 0.37f : clock_ * 0.6f;
  for (int star = 0; star < stars; ++star) {
    const float climb = std::fmod(time + static_cast<float>(star) / stars, 1.f);
    const Vec2 round = gfx::direction(static_cast<float>(star) * 2.4f + time * 6) * 0.6f;
    renderer.billboard(
        feet_.point({round.x, climb * build::height_at(figure.crouch), round.y}), 0.15f * gfx::hop(climb),
        {gfx::Blot::star, figure.shocked ? finish::spark.colour : palette::paper, time * 5, 0.4f});
  }
}

Vec3 Pig::muzzle() const { return (feet_ * chest_).point(wielder_.muzzle()); }

}  // namespace qm::shooter
