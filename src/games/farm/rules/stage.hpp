#pragma once

#include <vector>

#include "games/farm/rules/fields.hpp"
#include "games/farm/rules/mission.hpp"
#include "games/farm/rules/twists.hpp"

// Arcade's stages. Each follows from its number alone, which counts from 1.
namespace qm::farm {

// The stages on one field, of which the last is a boss's.
inline constexpr int stages_per_field = 10;
// From here on, health keeps pace with damage.
inline constexpr int last_hardening_stage = 80;

struct Stage {
  int number = 1;
  Field field;
  Mission mission;
  std::vector<const Twist*> twists;
  DaySetup setup;
};

constexpr bool is_boss_stage(int number) { return number % stages_per_field == 0; }
// Counted from 0.
constexpr int field_of_stage(int number) { return (number - 1) / stages_per_field; }
Field arcade_field(int index);

// Before twists, and a boss's extra time.
Stats stage_equipment(int number);
double stage_toughness(int number);
Stage plan_stage(int number);

}  // namespace qm::farm
