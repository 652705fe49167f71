#include "games/farm/rules/mission.hpp"

namespace qm::farm {
namespace {

bool boss_fell(const DayState& day) { return day.summary.boss == DaySummary::BossResult::defeated; }

}  // namespace

double Mission::progress(const DayState& day) const {
  switch (kind) {
    case Kind::plants: return day.summary.pulled.total();
    case Kind::one_kind: return day.summary.pulled[plant];
    case Kind::coins: return day.summary.whole_coins();
    case Kind::boss: return day.boss ? 1 - day.boss->health / day.boss->max_health : boss_fell(day);
  }
  return 0;
}

bool Mission::met(const DayState& day) const {
  return kind == Kind::boss ? boss_fell(day) : progress(day) >= target;
}

}  // namespace qm::farm
