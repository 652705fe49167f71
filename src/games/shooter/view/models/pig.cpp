#include "games/shooter/view/models/pig.hpp"

#include "games/shooter/rules/dances.hpp"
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
constexpr float dance_easing = 0.16f;
constexpr float hover = 0.055f;
constexpr float wisps_a_second = 14;

constexpr int dance_count = std::size(dances);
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

// A dancer's arms go round his belly, and not through it.
Vec3 outside_belly(Vec3 place, Vec3 middle) {
  constexpr float room = 0.5f;
  const Vec3 out = level(place - middle);
  return place + normalised(out) * (std::max(0.f, room - length(out)) * (1 - ramp(place.y, 0.95f, 1.35f)));
}

// A hold is made for a camera, which has no snout or belly in the way. This is where to put that camera.
Transform chest_of(const Figure& figure, Vec3 head) {
  if (figure.activity == Activity::operating) return at(head + Vec3{0, -0.26f, 0.13f}).scaled(weapon_scale);
  const float pitch = figure.angles.pitch;
  const Vec3 clear_of_snout = Vec3{0.14f, -0.24f, 0.06f} * std::max(0.f, pitch);
  const Vec3 clear_of_belly = Vec3{0, 0.2f, -0.42f} * std::max(0.f, -pitch);
  const float at_arms_length = weapon(figure.weapon).slot == Slot::secondary ? 0.14f : 0;
  const Vec3 rest{-0.03f, -0.27f + 0.14f * figure.crouch + 0.05f * figure.aim, 0.02f - at_arms_length};
  const Pose ready{rest + clear_of_snout + clear_of_belly, pitch};
  return (Pose{head} + ready).frame().moved({0, 0, 0.2f}).scaled(weapon_scale);
}

void build_dancer(gfx::MeshKit& kit, int variant) {
  const Choreography& dance = choreography_of(variant % dance_count);
  const Skin skin = skin_at(variant / dance_count);
  Pig pig;
  pig.set_dance(variant % dance_count);
  // Every dance comes round in this time, and by then he is well into it.
  pig.advance({.activity = Activity::dancing}, 3 * dance_seconds + dance.still);
  const Skeleton bones = pig.skeleton(skin);
  const auto posed = kit.posed(bones.all);
  pig_model(skin).build(kit, index_of(skin));
  if (dance.prop != nullptr) dance.prop(kit, 0);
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

gfx::Model dancer_model(const Skin& skin, int dance) {
  return {build_dancer, index_of(skin) * dance_count + dance};
}

void Pig::set_dance(int dance) {
  if (std::exchange(dance_, dance) == dance) return;
  dance_clock_ = 0;
  left_off_ = step_;
}

// When he stops, the step that he was in fades away.
void Pig::follow_dance(const Figure& figure, float seconds) {
  const bool dancing = figure.activity == Activity::dancing;
  dancing_ = clamp01(dancing_ + seconds / (dancing ? dance_easing : -dance_easing));
  if (dancing_ == 0) {
    step_ = left_off_ = {};
    dance_clock_ = 0;
    return;
  }
  const float before = step_.trunk.move.y + step_.whole.move.y;
  if (dancing) dance_clock_ += seconds;
  const DanceStep danced = step_of(choreography_of(dance_), dance_clock_);
  step_ = dancing ? blend(left_off_, danced, gfx::ease_in_out(dance_clock_ / dance_easing))
                  : blend({}, danced, dancing_);
  ear_flop_.knock(1.5f * (step_.trunk.move.y + step_.whole.move.y - before), ear_stiffness);
}

void Pig::follow(const Figure& figure, float seconds) {
  const int last_wisp = clock_ * wisps_a_second;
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
  const float jog = 0.3f * length(travel_) * std::sin(2 * stride_phase_);
  ear_flop_.advance(
      figure.grounded ? jog + 0.5f * squash_.value() : std::clamp(figure.velocity.y / 12, -0.6f, 0.6f),
      ear_stiffness, seconds);
  hurt_.advance(seconds);
  sting_.advance(seconds);

  const Vec3 shudder = Vec3{std::sin(67 * clock_), 0, std::sin(83 * clock_)} * (figure.shocked ? 0.03f : 0);
  // No wisps are left behind by one who has only just appeared.
  if (distance(feet_.origin, figure.position) > 3) wake_.fill(figure.position);
  const int wisp = clock_ * wisps_a_second;
  for (int next = std::max(last_wisp + 1, wisp - static_cast<int>(wake_.size())); next <= wisp; ++next)
    wake_[next % wake_.size()] = figure.position;
  feet_ = at(figure.position + shudder) * facing;
}

void Pig::advance(const Figure& figure, float seconds) {
  follow_dance(figure, seconds);
  follow(figure, seconds);
  wielder_.advance(figure, 0, seconds);
  pose_trunk();
  pose_head();
  pose_legs();
  pose_arms();
  if (dancing_ == 0) return;
  const Transform whole = step_.whole.frame();
  for (Transform& bone : bones_.all) bone = whole * bone;
}

Skeleton Pig::skeleton(const Skin& skin) const {
  if (!skin.floats()) return bones_;
  Skeleton floating = bones_;
  const Transform& trunk = bones_(Bone::trunk);
  for (const float side : both_sides) {
    const Vec3 hip = joint::on(side, joint::hip);
    const Vec3 rest = joint::on(side, joint::ankle);
    const Vec3 ankle = rest + Vec3{-0.04f * side, 0.13f, 0.08f + 0.04f * std::sin(3 * clock_ + side)};
    floating(Bone::foot, side) = trunk * at(ankle).pitched(-0.9f).moved(-rest);
    floating(Bone::leg, side) = trunk * spanning(hip, rest, hip, ankle);
  }
  for (Transform& bone : floating.all) bone.origin.y += hover * (0.65f + 0.35f * std::sin(2.6f * clock_));
  return floating;
}

Vec3 Pig::head_shift() const {
  const float bounce = 0.035f * length(travel_) * (1 - airborne_) * -std::cos(2 * stride_phase_);
  const float breath = 0.008f * std::sin(2.2f * clock_);
  const float sunk = build::eye_height(wielder_.figure().crouch) - joint::head.y;
  return up(sunk + bounce + breath - 0.12f * squash_.value()) + travel_ * 0.04f +
         Vec3{0, 0, 0.04f * flinch_.value()} + step_.trunk.move;
}

// The trunk hangs from the neck, so that however he leans his head stays where it can be hit.
void Pig::pose_trunk() {
  const Figure& figure = wielder_.figure();
  const Vec3 neck = joint::neck + head_shift() + up(0.08f * figure.crouch);
  const float seat = mix(joint::seat.y, crouched_seat, figure.crouch);
  const float girth = 1 - 0.03f * figure.crouch + 0.09f * squash_.value();
  const float waddle = length(travel_) * (1 - airborne_) * std::sin(stride_phase_);
  const bool square_on =
      model_of(figure.weapon).support.kind == Support::Kind::none || is_calling(figure.activity);
  const float side_on = square_on ? 0.15f : stance;
  bones_(Bone::trunk) =
      at(neck)
          .pitched(0.11f * travel_.z + 0.06f * figure.angles.pitch + 0.05f * flinch_.value() +
                   step_.trunk.pitch)
          .rolled(0.1f * travel_.x + 0.04f * waddle + step_.trunk.roll)
          .turned((side_on + 0.1f * wielder_.kick()) * (1 - dancing_) + 0.1f * waddle + step_.trunk.yaw)
          .scaled({girth, (neck.y - seat) / (joint::neck.y - joint::seat.y), girth})
          .moved(-joint::neck);
  const float wag = 0.35f * std::sin(clock_ * (dancing_ > 0 ? 14 : 5)) + 0.4f * waddle;
  bones_(Bone::tail) =
      bones_(Bone::trunk) * about(joint::tail, Transform{}.turned(wag).pitched(ear_flop_.value()));
}

void Pig::pose_head() {
  const Figure& figure = wielder_.figure();
  const float look = figure.activity == Activity::operating ? -0.3f : 0.6f * figure.angles.pitch;
  const float pitch = look * (1 - dancing_) + 0.22f * flinch_.value() + step_.head.pitch;
  const float tilt = 0.05f * length(travel_) * std::sin(stride_phase_) + step_.head.roll;
  const float squash = 0.06f * squash_.value();
  const Transform head = at(joint::head + head_shift() + step_.head.move)
                             .turned(step_.head.yaw)
                             .pitched(pitch)
                             .rolled(tilt)
                             .scaled({1 + squash, 1 - squash, 1 + squash})
                             .moved(-joint::head);
  bones_(Bone::head) = head;

  const float blink =
      gfx::hop((std::fmod(clock_, blink_period) - blink_period + blink_seconds) / blink_seconds);
  const float shut =
      std::max({blink, std::min(1.f, 2 * hurt_.remaining()), dancing_ * choreography_of(dance_).squint});
  const float wide = figure.shocked ? 1.25f : 1;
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
    const Pose& danced = step_.feet[side > 0];
    const Vec3 ankle = rest + step + tuck + spread + danced.move;
    const float toe_up = -1.3f * step.z - 0.4f * airborne_ + danced.pitch;
    bones_(Bone::foot, side) =
        at(ankle).turned(side * mix(0.2f, 0.3f, crouch) + danced.yaw).pitched(toe_up).moved(-rest);
    const Vec3 hip = joint::on(side, joint::hip);
    const Vec3 swung = bones_(Bone::trunk).point(hip);
    bones_(Bone::leg, side) = spanning(hip, rest, mix(Vec3{hip.x, swung.y, 0.01f}, swung, dancing_), ankle);
  }
}

void Pig::pose_arms() {
  const Figure& figure = wielder_.figure();
  const WeaponModel& model = model_of(figure.weapon);
  chest_ = chest_of(figure, joint::head + head_shift());

  // A throw that fits the camera's picture would be in front of his face, so it goes back over the shoulder.
  constexpr Vec3 over_the_shoulder{0.24f, 0.22f, 0.36f};
  if (figure.activity == Activity::winding_up)
    wielder_.shift_right_hand(over_the_shoulder * gfx::ease_out(3 * figure.progress));
  if (figure.activity == Activity::throwing)
    wielder_.shift_right_hand(over_the_shoulder * (1 - gfx::ease_out(2 * figure.progress)));

  // So too would a walkie-talkie, which goes up beside his snout.
  if (figure.activity == Activity::calling)
    wielder_.shift_left_hand(Vec3{-0.03f, 0.14f, -0.1f} * gfx::ease_out(6 * figure.progress));

  const auto unscaled = [&](const Transform& hand) { return (chest_ * hand).scaled(1 / weapon_scale); };

  Transform left = unscaled(wielder_.hold().left);
  if (model.blade == Blade::none && !is_calling(figure.activity)) {
    const float short_by =
        distance(bones_(Bone::trunk).point(joint::on(-1, joint::shoulder)), left.origin) - arm_reach;
    left.origin += (chest_ * wielder_.hold().weapon).z * (std::clamp(short_by, 0.f, 0.2f) / weapon_scale) -
                   chest_.y * 0.03f;
  }
  pose_arm(-1, left);
  pose_arm(1, unscaled(wielder_.hold().right));
}

void Pig::pose_arm(float side, const Transform& held) {
  const auto built = [side](Vec3 right) { return joint::on(side, right); };
  const Vec3 shoulder = bones_(Bone::trunk).point(built(joint::shoulder));
  Vec3 elbow = elbow_between(shoulder, held.origin, {side, -0.8f, side > 0 ? 0.1f : -0.5f});
  Transform hand = held;
  if (dancing_ > 0) {
    const Pose& danced = step_.hands[side > 0];
    const Vec3 belly = bones_(Bone::trunk).point(up(0.8f));
    const Vec3 place = outside_belly(built(joint::hand) + danced.move + head_shift(), belly);
    const Vec3 bent =
        outside_belly(elbow_between(shoulder, place, {side, side * danced.roll - 0.6f, 0.1f}), belly);
    elbow = mix(elbow, bent, dancing_);
    // The trotter stays nearly level, so that what it holds stays upright.
    hand = blend(held, gfx::facing(place, (place - bent) * Vec3{1, 0.3f, 1} + Vec3{0, 0, -0.02f}), dancing_);
  }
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
  const Skeleton bones = skeleton(skin);
  renderer.draw(pig_model(skin), feet_,
                {.bones = bones.all, .flash = veil, .outlined = true, .beacon = line});
  const Transform trunk = feet_ * bones(Bone::trunk);
  const float bulk = skin.covered(WearSlot::body) ? 1.14f : 1;
  renderer.draw(bib_model(outfit.team), trunk.scaled({bulk, 1, bulk}),
                {.flash = flash(), .beacon = line, .level = 1});
  if (outfit.carries_bomb)
    renderer.draw(bomb_model(), trunk.moved({0, 0.58f, 0.66f}).turned(gfx::pi), {.outlined = true});
  if (dancing_ < 0.5f) {
    const Vec3 lift = bones(Bone::head).origin - bones_(Bone::head).origin;
    wielder_.draw(renderer, feet_.moved(lift) * chest_, {.flash = flash(), .outlined = true});
  } else {
    renderer.draw({choreography_of(dance_).prop}, feet_, {.bones = bones.all, .outlined = true, .level = 1});
  }
  if (skin.floats()) draw_trail(renderer, skin.trail);
  draw_stars(renderer);
}

// Each wisp leaves his hem, and drifts out as it fades.
void Pig::draw_trail(gfx::Renderer& renderer, Colour colour) const {
  const float now = clock_ * wisps_a_second;
  const int count = std::ssize(wake_);
  for (int wisp = now; wisp > now - count && wisp > 0; --wisp) {
    const float age = (now - wisp) / count;
    const Vec2 drift = gfx::direction(wisp * 2.4f) * (0.3f + 0.3f * age);
    renderer.billboard(
        wake_[wisp % count] + Vec3{drift.x, 0.15f + 0.25f * age, drift.y},
        0.19f * gfx::hop(0.15f + 0.85f * age),
        {wisp % 3 == 0 ? gfx::Blot::star : gfx::Blot::puff, colour.faded(0.7f), wisp + age, 0.3f});
  }
}

void Pig::draw_stars(gfx::Renderer& renderer) const {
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
