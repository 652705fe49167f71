#pragma once

#include <optional>

#include "games/shooter/bots/senses.hpp"
#include "games/shooter/bots/throws.hpp"

namespace qm::shooter {

// A bot's eyes and hands: where it looks, what it holds, and when it fires, reloads and throws.
class Gunner {
 public:
  explicit Gunner(Self& self) : self_(self) {}

  void begin_life();
  void think(const Foe* foe, bool retreating);
  // Fills in all of a command but the legs' part. With no enemy in sight it shoots at the aircraft, or else
  // looks toward `view`.
  void work(const Foe* foe, const Craft* aircraft, Vec3 view, Command& command);

  // It is lining up a shot or a throw that moving would spoil.
  bool wants_stillness() const { return wants_stillness_; }

 private:
  void choose_weapon(const Foe* foe);
  void waver();
  Vec3 line_of_fire(const Foe& foe) const;
  // Returns how far there is still to turn.
  float turn_toward(Angles wanted, float eagerness);
  void engage(const Foe& foe, Command& command);
  bool can_reach(const Craft& aircraft) const;
  void engage(const Craft& aircraft, Command& command);
  Angles aim_error();
  bool is_safe_to_fire() const;
  bool pull_trigger(bool on_target);
  void make_throw(Command& command);

  Self& self_;
  Angles look_;
  Slot slot_ = Slot::primary;
  int next_change_at_ = 0;
  bool reloads_ = false;
  bool wants_stillness_ = false;

  // Its aim is off by `error_`, which drifts toward `next_error_`, and by more on a new target. An aircraft
  // is at `max_seats`.
  Seat target_ = nobody;
  float unsettled_ = 0;
  Vec2 error_;
  Vec2 next_error_;
  int next_waver_at_ = 0;
  int next_click_at_ = 0;
  int burst_ends_at_ = 0;

  std::optional<Throw> throw_;
  int next_throw_at_ = 0;
};

}  // namespace qm::shooter
