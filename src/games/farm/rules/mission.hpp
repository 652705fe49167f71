#pragma once

#include <array>
#include <string_view>

#include "games/farm/rules/day_state.hpp"

namespace qm::farm {

// What an Arcade stage asks for.
struct Mission {
  enum class Kind { plants, one_kind, coins, boss };
  static constexpr auto kind_ids = std::to_array<std::string_view>({"plants", "one_kind", "coins", "boss"});

  Kind kind = Kind::plants;
  // The kind to pull, or the boss's.
  PlantKind plant = PlantKind::weed;
  // Plants, coins, or the one boss.
  int target = 1;

  std::string_view id() const { return kind_ids[static_cast<std::size_t>(kind)]; }
  bool wants(PlantKind other) const { return kind == Kind::one_kind && other == plant; }
  // Towards the target; against a boss, the share of its health that it has lost.
  double progress(const DayState& day) const;
  bool met(const DayState& day) const;

  bool operator==(const Mission&) const = default;
};

}  // namespace qm::farm
