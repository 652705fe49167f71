#pragma once

#include "games/shooter/rules/referees/levers.hpp"

namespace qm::shooter {

namespace powers {

inline constexpr float howl_radius = 10;
inline constexpr float potion_radius = 9;
inline constexpr float potion_health = 70;
inline constexpr float lantern_radius = 6;
inline constexpr float lantern_damage_per_second = 150;
inline constexpr int lantern_ticks = ticks(4.5);
inline constexpr int ghost_ticks = ticks(7);

}  // namespace powers

// What zombies leave behind, and what players do with it.
class Spoils {
 public:
  explicit Spoils(Levers match) : match_(match), siege_(std::get<Siege>(match.state().objective)) {}

  void drop_from(const Event& death);
  void tick();
  // One that would do no good is kept.
  void use_power(Seat seat);
  void choose_next_power(Seat seat);

 private:
  void drop(Power power, Vec3 at);
  bool pick_up(Seat seat, const Loot& loot);
  void shine_lantern(Seat seat);
  bool cast(Seat seat, Power power);
  bool pour_potion(Vec3 at);
  bool resurrect(Seat seat);

  Levers match_;
  Siege& siege_;
};

}  // namespace qm::shooter
