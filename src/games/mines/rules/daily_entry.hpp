#pragma once

#include "core/daily_entry.hpp"
#include "games/mines/rules/game.hpp"

// The ranked board: one a day, dealt by the server from a secret, and tried once by each account.
namespace qm::mines {

// Room for over 7,000 moves, where the largest day's board takes a few hundred.
inline constexpr std::size_t max_entry_bytes = std::size_t{128} << 10;
// An attempt that midnight overtakes has this long to end.
inline constexpr int overtime_seconds = 10 * 60;

// The day's shape, size and start, with other mines. It is a given board, so the secret is not in it.
// Nothing if this secret deals no board that needs no guess.
std::optional<Setup> deal_ranked(Date day, std::string_view secret);

// A win without hints ranks above any with them. A loss does not rank.
enum Tier : int { lost_tier = -1, hinted_tier, unaided_tier };
Tier tier_of(const Game& finished);

// Re-runs a finished game on that very board. The score is left at 0, for whoever held the clock to fill.
Judgement judge_entry(const Replay& replay, const Setup& dealt);

}  // namespace qm::mines
