#include "games/shooter/view/models/beats.hpp"
#include "games/shooter/view/models/hold.hpp"

// Movements of the whole weapon. Those of its parts, and of the trotters on it, are in hold.cpp.
namespace qm::shooter::models {
namespace {

constexpr Pose lowered{{0.02f, -0.3f, 0.08f}, -0.6f, -0.5f, -0.3f};

// From above, from below and then side on, where it stays for as long as it is admired.
constexpr Key gun_inspection[] = {{0, {}},
                                  {0.18f, {{-0.08f, 0.06f, -0.06f}, 0.2f, -0.85f, -0.7f}},
                                  {0.36f, {{-0.09f, 0.07f, -0.07f}, 0.26f, -0.95f, -0.8f}},
                                  {0.62f, {{-0.12f, 0.06f, -0.08f}, 0.75f, -0.5f, 0.9f}},
                                  {1, {{-0.08f, 0.08f, -0.1f}, 0.2f, -1.2f, 0}}};
constexpr Key blade_inspection[] = {{0, {}},
                                    {0.18f, {{-0.06f, 0.08f, 0.02f}, -0.45f, -0.95f, -0.2f}},
                                    {0.45f, {{-0.07f, 0.09f, 0.02f}, -0.38f, -1.05f, -0.3f}},
                                    {0.7f, {{-0.1f, 0.06f, 0}, 0.2f, 0.5f, -1.2f}},
                                    {1, {{-0.1f, 0.07f, 0}, 0.3f, 0.4f, -1.5f}}};

// These two are places, and the others are departures from the hip.
constexpr Key cut[] = {{cut_from, {{0.3f, -0.1f, -0.52f}, 1, 1, 1}},
                       {cut_until, {{-0.24f, -0.28f, -0.58f}, 0.08f, -1.35f, 1.35f}}};
constexpr Key stab[] = {{0.04f, {{0.24f, -0.16f, -0.3f}, 0.25f, -0.2f, 1}},
                        {0.15f, {{0.12f, -0.14f, -0.7f}, 0.32f, -0.4f, 0.7f}}};

constexpr Key wind_up[] = {{0, {{0.22f, -0.36f, -0.44f}, -0.3f}},
                           {0.14f, {{0.19f, -0.17f, -0.52f}, 0.05f, -0.2f}},
                           {1, {{0.2f, -0.11f, -0.43f}, 0.4f, -0.2f, 0.15f}}};
constexpr Key release[] = {{0, {{0.21f, -0.07f, -0.45f}, 0.3f}},
                           {0.35f, {{0.16f, -0.07f, -0.66f}, -0.7f}},
                           {1, {{0.08f, -0.5f, -0.5f}, -1.4f, -0.3f}}};

constexpr Key call[] = {{0, {{-0.24f, -0.4f, -0.42f}, -0.7f}},
                        {0.2f, {{-0.17f, -0.17f, -0.4f}, 0.05f, -0.35f, 0.15f}},
                        {0.85f, {{-0.15f, -0.16f, -0.37f}, 0.12f, -0.4f, 0.2f}},
                        {1, {{-0.22f, -0.36f, -0.42f}, -0.5f}}};

Pose down_the_sights(const Sights& sights) {
  const Vec3 rear = gfx::Transform{}.rolled(sights.cant).point(sights.rear.point());
  return {.move = Vec3{0, 0, -sights.relief * centimetre} - rear, .roll = sights.cant};
}

// A short bump that starts at `at`.
float jolt(float progress, float at) {
  return swell(progress, at - 0.02f, at + 0.015f, at + 0.02f, at + 0.11f);
}

// However it is turned for loading, it leaves the middle of the picture clear.
Pose tilt_of(const WeaponModel& model) { return model.load.tilt + Pose{{0.07f, 0.005f, 0}, -0.07f, 0.05f}; }

Pose reloading(const WeaponModel& model, float progress) {
  const Vec3 way = normalised(model.load.way.point());
  const Pose tug{way * 0.012f, -0.03f};
  const Pose slap{way * -0.02f, 0.06f, 0, 0.05f};
  const Pose rack{{0, 0, 0.02f}, 0.04f};
  const float racking = model.action.kind == Action::Kind::none ? 0 : swell(progress, 0.66f, 0.76f, 0.86f, 1);
  // It rolls back upright for the handle on its side.
  const Pose upright{{0, -0.03f, 0}, -0.1f, 0, -model.load.tilt.roll * 0.8f};
  return tilt_of(model) * swell(progress, 0, 0.15f, 0.84f, 1) + tug * jolt(progress, beat::unload) +
         slap * jolt(progress, beat::load) + rack * (racking * jolt(progress, beat::rack)) +
         upright * racking;
}

Pose working_the_action(const Action& action, float progress) {
  const float busy = swell(progress, 0.2f, beat::back, beat::home, 1);
  switch (action.kind) {
    case Action::Kind::bolt: return Pose{{-0.01f, 0.02f, -0.02f}, 0.1f, -0.14f, 0.16f} * busy;
    case Action::Kind::pump: return Pose{{0, 0.015f, 0.01f}, 0.12f, -0.08f, 0.14f} * busy;
    case Action::Kind::lever: return Pose{{0, 0.05f, -0.02f}, 0.2f, -0.14f, 0.3f} * busy;
    default: return {};
  }
}

Pose gesture(const WeaponModel& model, const Figure& figure) {
  const float progress = figure.progress;
  const Pose away = lowered + Pose{.pitch = -model.hip.pitch};
  switch (figure.activity) {
    case Activity::raising: return away * (1 - gfx::overshoot(progress));
    case Activity::dancing:
    case Activity::calling: return away + Pose{{0.1f, 0, 0}, 0, 0.5f};
    case Activity::winding_up:
    case Activity::throwing: return away + Pose{{-0.2f, -0.06f, 0}};
    case Activity::recovering: return working_the_action(model.action, progress);
    case Activity::reloading: return reloading(model, progress);
    case Activity::opening: return tilt_of(model) * gfx::ease_in_out(progress);
    case Activity::loading_shell:
      return tilt_of(model) + Pose{{0, 0.008f, -0.012f}, 0.02f} * jolt(progress, beat::shell);
    case Activity::drawing:
      return Pose{{-0.03f, 0.03f, -0.03f}} * (gfx::ease_out(progress) * (1 - figure.aim));
    case Activity::inspecting:
      return model.blade == Blade::none ? along(gun_inspection, progress) : along(blade_inspection, progress);
    default: return {};
  }
}

Pose blade_carriage(const WeaponModel& model, const Figure& figure, bool off_hand) {
  const auto toward = [&](const Pose& place, float share) { return model.hip * (1 - share) + place * share; };
  const float progress = figure.progress;
  if (figure.activity == Activity::stabbing)
    return toward(along(stab, progress), swell(progress, 0, 0.04f, 0.3f, 0.75f));
  if (figure.activity != Activity::recovering)
    return model.hip + gesture(model, figure) * (off_hand && figure.activity == Activity::inspecting ? 0 : 1);

  const float share = swell(progress, 0, cut_from, cut_until + 0.06f, 1);
  // The rules flip the flag as a cut begins, so it is set for the first, which comes from the right.
  const bool from_right = figure.backhand;
  if (model.blade != Blade::twin_light)
    return toward(from_right ? along(cut, progress) : along(cut, progress).mirrored(), share);
  if (from_right != off_hand) return toward(along(cut, progress), share);
  return model.hip + Pose{{0.08f, -0.08f, 0.06f}, 0.1f, 0.5f} * share;
}

}  // namespace

Pose carriage_of(const Figure& figure, const Momentum& momentum, bool off_hand) {
  const WeaponModel& model = model_of(figure.weapon);
  if (model.blade != Blade::none) {
    const Pose pose = blade_carriage(model, figure, off_hand);
    return off_hand ? pose.mirrored() : pose;
  }
  // At the eye it kicks almost straight back, so that the sights stay on the target.
  const Pose kick{{0, 0, model.kick.back * centimetre * mix(1, 0.55f, momentum.aim)},
                  model.kick.rise * mix(1, 0.14f, momentum.aim)};
  return model.hip * (1 - momentum.aim) + down_the_sights(model.sights) * momentum.aim +
         kick * momentum.kick + gesture(model, figure) * mix(1, 0.3f, momentum.aim);
}

Pose calling_hand(const Figure& figure) { return along(call, figure.progress); }

Pose throwing_hand(const Figure& figure) {
  return figure.activity == Activity::winding_up ? along(wind_up, figure.progress)
                                                 : along(release, figure.progress);
}

}  // namespace qm::shooter::models
