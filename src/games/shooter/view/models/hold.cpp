#include "games/shooter/view/models/hold.hpp"

#include "games/shooter/view/models/beats.hpp"

namespace qm::shooter::models {
namespace {

using gfx::at;
using gfx::Transform;

// Below the picture, where new loads come from. It is counted from the load's own place.
constexpr Vec3 pocket{-0.12f, -0.42f, 0.2f};
// For a left trotter with nothing to do, in the holder's frame.
constexpr Pose at_ease{{-0.3f, -0.42f, -0.3f}, -0.5f};
constexpr float grip_rake = 0.2f;
constexpr float lid_swing = 1.15f;
constexpr float lever_swing = 0.75f;

Transform fist(Spot spot) { return at(spot.point()).pitched(-grip_rake); }
// Round a hilt, which runs forward.
Transform hilt(Spot spot) { return at(spot.point()).pitched(-gfx::pi / 2); }
// Under a barrel, with the toes up the side that the player sees.
Transform cradle(Spot spot) {
  return at(spot.point() + Vec3{-0.004f, -0.012f, 0}).rolled(-1.05f).pitched(gfx::pi / 2);
}
// Beside something small, with the toes on it.
Transform pinch(Spot spot) {
  return at(spot.point() + Vec3{-0.022f, -0.028f, 0.012f}).pitched(0.35f).turned(0.25f);
}

// One frame's hold, worked out in the weapon's frame.
class Handiwork {
 public:
  Handiwork(const Figure& figure, const Momentum& momentum)
      : model_(model_of(figure.weapon)), figure_(figure), momentum_(momentum), progress_(figure.progress) {
    hold_.weapon = carriage_of(figure, momentum).frame();
  }

  Hold finish() {
    take_hold();
    if (model_.glows()) light_blades();
    if (is_its_own_shot() && !figure_.loaded) hold_[Part::load] = hidden_at(model_.load.at.point());
    spin();
    if (doing(Activity::reloading)) reload();
    if (doing(Activity::opening) || doing(Activity::loading_shell)) load_shell();
    cycle();
    if (model_.strings.pull > 0) draw_strings();
    hold_.left = doing(Activity::calling) ? calling_hand(figure_).frame() : hold_.weapon * hold_.left;
    hold_.right = throwing() ? throwing_hand(figure_).frame() : hold_.weapon * hold_.right;
    return hold_;
  }

 private:
  bool doing(Activity activity) const { return figure_.activity == activity; }
  bool throwing() const { return doing(Activity::winding_up) || doing(Activity::throwing); }
  bool is_its_own_shot() const {
    return model_.load.kind == Load::Kind::round || model_.load.kind == Load::Kind::cranked;
  }
  bool drawn_by_hand() const { return model_.strings.pull > 0 && model_.load.kind == Load::Kind::round; }
  void reach(const Transform& place, float share) { hold_.left = blend(hold_.left, place, share); }

  void take_hold() {
    const bool blade = model_.blade != Blade::none;
    const Spot support = model_.support.at;
    hold_.right = blade ? hilt({}) : fist({});
    if (drawn_by_hand()) {
      hold_.left = pinch(model_.load.at);
    } else if (model_.support.kind == Support::Kind::cradle) {
      hold_.left = cradle(support);
    } else if (model_.support.kind == Support::Kind::fist) {
      hold_.left = blade ? hilt(support) : at(support.point());
    } else {
      hold_.left = throwing() ? hold_.right : inverse(hold_.weapon) * at_ease.frame();
    }
  }

  void light_blades() {
    const float lit = doing(Activity::raising) ? ramp(progress_, 0.3f, 1) : throwing() ? 0 : 1;
    hold_[Part::action] = about(beam_root.point(), Transform{}.scaled({1, 1, std::max(lit, 0.01f)}));
    if (model_.blade != Blade::twin_light) return;
    const Transform second = inverse(hold_.weapon) * carriage_of(figure_, momentum_, true).frame();
    hold_.left = second * hold_.right;
    hold_[Part::extra] = second * inverse(twin_rest());
    hold_[Part::load] = second * hold_[Part::action] * inverse(twin_rest());
  }

  void spin() {
    const Vec3 pivot = model_.extra.pivot.point();
    if (model_.extra.kind == Extra::Kind::chuck)
      hold_[Part::extra] = about(pivot, Transform{}.rolled(momentum_.spin));
    if (model_.extra.kind != Extra::Kind::turntable || !figure_.loaded) return;
    const float grown = doing(Activity::recovering) ? gfx::overshoot(progress_ * 2 - 0.8f) : 1;
    hold_[Part::load] = about(pivot, Transform{}.turned(momentum_.spin).scaled(grown));
  }

  // Where the load is, from its seat. A single shot has gone already, so there is nothing to take out.
  Vec3 load_travel() const {
    const Vec3 way = model_.load.way.point();
    if (model_.load.kind == Load::Kind::cranked)
      return way * (1 - ramp(progress_, 0.76f, beat::rack)) + pocket * (1 - ramp(progress_, 0.64f, 0.78f));
    if (is_its_own_shot())
      return way * (1 - ramp(progress_, 0.48f, beat::load)) + pocket * (1 - ramp(progress_, 0.22f, 0.48f));
    return way * swell(progress_, beat::unload, 0.27f, 0.56f, beat::load) +
           pocket * swell(progress_, 0.24f, 0.38f, 0.4f, 0.56f);
  }

  void reload() {
    const Vec3 travel = load_travel();
    const bool cranked = model_.load.kind == Load::Kind::cranked;
    const float fetched = cranked ? 0.64f : is_its_own_shot() ? 0.22f : 0;
    hold_[Part::load] = progress_ < fetched ? hidden_at({}) : at(travel);
    const Transform holding = at(travel) * pinch(model_.load.at);
    if (cranked) {
      crank();
      reach(holding, swell(progress_, 0.58f, 0.66f, 0.85f, 0.98f));
    } else {
      reach(holding, swell(progress_, 0.03f, beat::unload - 0.02f, beat::load + 0.03f, 0.76f));
    }
    if (model_.extra.kind == Extra::Kind::lid) {
      const float open = swell(progress_, 0.05f, 0.16f, 0.66f, 0.71f);
      hold_[Part::extra] = about(model_.extra.pivot.point(), Transform{}.pitched(-lid_swing * open));
    }
  }

  void crank() {
    constexpr float turns = 3;
    const Spot pivot = model_.extra.pivot;
    const float angle = turns * gfx::full_turn * clamp01((progress_ - 0.16f) / 0.42f);
    hold_[Part::extra] = about(pivot.point(), Transform{}.pitched(angle));
    const Vec3 handle = hold_[Part::extra].point(Spot{pivot.forward, pivot.up + 4.4f, -8}.point());
    reach(at(handle) * pinch({}), swell(progress_, 0.02f, 0.16f, 0.7f, 0.8f));
  }

  void load_shell() {
    const float progress = doing(Activity::opening) ? 0 : progress_;
    const float out = 1 - ramp(progress, 0.4f, beat::shell) + ramp(progress, 0.75f, 1);
    const float down = 1 - ramp(progress, 0, 0.45f) + ramp(progress, 0.75f, 1);
    const Vec3 travel = model_.load.way.point() * out + pocket * (0.45f * down);
    if (progress < beat::shell) hold_[Part::load] = at(travel);
    reach(at(travel) * pinch(model_.load.at), doing(Activity::opening) ? gfx::ease_in_out(progress_) : 1);
  }

  // Slides, bolts, pumps and levers, between shots and at the end of a reload.
  void cycle() {
    const Action& action = model_.action;
    if (action.kind == Action::Kind::none) return;
    float open = 0;
    float on_handle = 0;
    if (doing(Activity::reloading)) {
      open = swell(progress_, 0.76f, beat::rack, beat::rack + 0.02f, beat::rack + 0.06f);
      on_handle = swell(progress_, 0.66f, 0.76f, 0.87f, 0.99f);
    } else if (action.kind == Action::Kind::slide) {
      open = clamp01(momentum_.kick);
    } else if (doing(Activity::recovering)) {
      open = swell(progress_, beat::back - 0.14f, beat::back + 0.04f, beat::home - 0.14f, beat::home + 0.03f);
      on_handle = swell(progress_, 0.14f, 0.32f, beat::home + 0.06f, 0.98f);
    }
    Transform& part = hold_[Part::action];
    part = at({0, 0, action.travel * centimetre * open});
    if (action.kind == Action::Kind::lever) {
      part = about(action.at.point(), Transform{}.pitched(lever_swing * open));
      hold_.right = part * hold_.right;
    } else if (action.kind == Action::Kind::pump) {
      hold_.left = part * hold_.left;
    } else {
      if (action.kind == Action::Kind::bolt)
        part = part * about(up(action.at.point().y), Transform{}.rolled(0.6f * on_handle));
      reach(at(part.point(action.at.point())) * pinch({}), on_handle);
    }
  }

  float tension() const {
    if (drawn_by_hand()) return doing(Activity::drawing) ? gfx::ease_out(progress_) : -0.12f * momentum_.kick;
    if (doing(Activity::reloading)) return clamp01((progress_ - 0.16f) / 0.42f);
    return figure_.loaded ? 1 : 0;
  }

  void draw_strings() {
    const Strings& strings = model_.strings;
    const Vec3 nock = strings.nock.point();
    const Vec3 pull{0, 0, strings.pull * centimetre * tension()};
    for (const int i : {0, 1}) {
      const Vec3 tip = strings.tips[i].point();
      hold_[i == 0 ? Part::first_string : Part::second_string] = spanning(tip, nock, tip, nock + pull);
    }
    if (!drawn_by_hand()) return;
    hold_[Part::action] = at(pull);
    if (!doing(Activity::drawing)) return;
    hold_[Part::load] = at(pull);
    hold_.left = at(pull) * hold_.left;
  }

  const WeaponModel& model_;
  const Figure& figure_;
  Momentum momentum_;
  float progress_;
  Hold hold_;
};

// It swings up from below, and the trotters peck at its keys in turn.
Hold at_the_laptop(float seconds) {
  const float away = 1 - gfx::overshoot(seconds * 3);
  Hold hold{.weapon = at({0, -0.27f - 0.3f * away, -0.52f}).pitched(0.25f - away)};
  const auto typing = [&](float side) {
    const float peck = std::max(0.f, side * std::sin(15 * seconds)) * 0.022f;
    return hold.weapon.moved({side * (0.135f + 0.015f * std::sin(4 * seconds)), 0.05f + peck, 0.075f})
        .rolled(-1.2f * side);
  };
  hold.left = typing(-1);
  hold.right = typing(1);
  return hold;
}

}  // namespace

Hold hold_of(const Figure& figure, const Momentum& momentum) {
  return figure.activity == Activity::operating ? at_the_laptop(momentum.busy_for)
                                                : Handiwork(figure, momentum).finish();
}

}  // namespace qm::shooter::models
