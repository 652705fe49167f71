#pragma once

#include <algorithm>
#include <string_view>

#include "core/geometry.hpp"

namespace qm::farm {

inline constexpr std::string_view game_id = "farm";
// Raise it with any change that makes the same commands end differently.
inline constexpr int rules_version = 1;

inline constexpr int ticks_per_second = 60;
inline constexpr float tick_seconds = 1.f / ticks_per_second;
constexpr int ticks(double seconds) { return static_cast<int>(seconds * ticks_per_second * 2 + 1) / 2; }

// The board measures the same on every screen and with any number of plots.
inline constexpr float board_size = 560;
inline constexpr Rect board_area{0, 0, board_size, board_size};
inline constexpr int usual_grid = 7;
inline constexpr int large_grid = 8;
inline constexpr int largest_grid = 9;

// Endless play grows without bound. Every amount stops here, where the product of two is still finite.
inline constexpr double largest_amount = 1e150;
constexpr double capped(double amount) { return std::min(amount, largest_amount); }
constexpr void add_capped(double& total, double amount) { total = capped(total + amount); }
// The same for days, fields, harvests and goals.
inline constexpr int largest_count = 1'000'000'000;
constexpr void count_up(int& count) { count = std::min(count + 1, largest_count); }

}  // namespace qm::farm
