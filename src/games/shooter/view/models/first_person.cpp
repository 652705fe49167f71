#include "games/shooter/view/models/first_person.hpp"

#include "games/shooter/view/models/arms.hpp"
#include "games/shooter/view/models/beats.hpp"

namespace qm::shooter {

using namespace models;

namespace {

constexpr float lag_stiffness = 17;
constexpr float dip_stiffness = 13;
// The weapon trails the look by this long, up to an angle.
constexpr float lag_seconds = 0.018f;
constexpr float most_lag = 0.09f;
// It swings about this point, near the grip.
constexpr Vec3 drift_pivot{0.15f, -0.18f, -0.42f};
// At the hip a gun is turned a little off true, to show its side.
constexpr Pose shown_off{{0.075f, -0.072f, -0.11f}, 0.05f, -0.1f, 0.03f};

}  // namespace

void FirstPerson::notice(const Event& event) {
  wielder_.notice(event);
  if (event.kind == EventKind::jumped) dip_.knock(0.5f, dip_stiffness);
  if (event.kind == EventKind::landed) dip_.knock(std::min(event.power / 9, 1.8f), dip_stiffness);
}

void FirstPerson::follow_look(const Figure& figure, float seconds) {
  const Angles last = last_angles_.value_or(figure.angles);
  last_angles_ = figure.angles;
  if (seconds <= 0) return;
  const auto lag = [&](float turn) { return std::clamp(-turn / seconds * lag_seconds, -most_lag, most_lag); };
  yaw_lag_.advance(lag(turn_between(last.yaw, figure.angles.yaw)), lag_stiffness, seconds);
  pitch_lag_.advance(lag(figure.angles.pitch - last.pitch), lag_stiffness, seconds);
}

// A figure of eight as he runs, and a breath as he stands.
Pose FirstPerson::bob() const {
  const float across = std::sin(stride_phase_);
  const float down = std::cos(2 * stride_phase_);
  const Pose run{
      {0.011f * across, -0.008f - 0.007f * down, 0.012f}, -0.008f * down, 0.012f * across, 0.018f * across};
  const Pose breath{up(0.002f * std::sin(1.7f * clock_)), 0.004f * std::sin(1.7f * clock_ - 1)};
  return run * running_ + breath;
}

void FirstPerson::advance(const Figure& figure, float seconds, float motion) {
  clock_ += seconds;
  wielder_.advance(figure, figure.aim, seconds);
  follow_look(figure, seconds);

  const float speed = figure.grounded ? length(level(figure.velocity)) : 0;
  const float sideways =
      dot(figure.velocity, gfx::Transform{}.turned(figure.angles.yaw).x) / build::run_speed;
  running_ = gfx::approach(running_, std::min(speed / build::run_speed, 1.2f), 9, seconds);
  stride_phase_ = std::fmod(stride_phase_ + gfx::pi * speed * seconds / beat::stride, gfx::full_turn);
  lean_.advance(std::clamp(sideways, -1.f, 1.f), 10, seconds);
  dip_.advance(figure.grounded ? 0 : std::clamp(figure.velocity.y / 16, -0.6f, 0.6f), dip_stiffness, seconds);

  const Pose lag{{0.12f * yaw_lag_.value(), 0.1f * pitch_lag_.value(), 0},
                 pitch_lag_.value(),
                 yaw_lag_.value(),
                 -yaw_lag_.value()};
  const Pose lean = Pose{{-0.006f, 0, 0}, 0, 0, 0.05f} * lean_.value();
  const Pose dip = Pose{up(-0.028f), -0.05f} * dip_.value();
  const Pose tuck = Pose{{-0.012f, 0.006f, 0.012f}, 0, 0, -0.07f} * (figure.crouch * (1 - figure.aim));
  const Pose shudder{{0.005f * std::sin(71 * clock_), 0.005f * std::sin(89 * clock_), 0}};
  const Pose drift =
      (bob() + lag + lean + dip) * mix(1, 0.07f, figure.aim) + shudder * (figure.shocked ? 1 : 0);
  const bool throwing = figure.activity == Activity::winding_up || figure.activity == Activity::throwing;
  const bool gun_in_hand =
      model_of(figure.weapon).blade == Blade::none && !throwing && !is_calling(figure.activity);
  showing_off_ = gfx::approach(showing_off_, gun_in_hand ? 1.f : 0.f, 20, seconds);
  const float showing = showing_off_ * (1 - gfx::ease_in_out(figure.aim));
  drift_ = about(drift_pivot, (drift * motion + tuck + shown_off * showing).frame());
}

void FirstPerson::draw(gfx::Renderer& renderer, const Skin& skin) const {
  const Figure& figure = wielder_.figure();
  if (weapon(figure.weapon).scoped && figure.aim >= scope_at_eye) return;
  gfx::ModelStyle style{.flash = figure.shocked ? finish::spark.colour.faded(0.3f) : palette::clear,
                        .outlined = renderer.quality() != gfx::Quality::low,
                        .in_hand = true};
  wielder_.draw(renderer, drift_, style);
  const auto bones = pose_arms(wielder_.hold());
  style.bones = bones;
  renderer.draw(arms_model(skin), drift_, style);
}

Vec3 FirstPerson::muzzle() const { return drift_.point(wielder_.muzzle()); }

}  // namespace qm::shooter
