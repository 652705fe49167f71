#pragma once

#include "core/daily_entry.hpp"
#include "server/http.hpp"

namespace qm::server {

// A game that has a daily board.
struct BoardGame {
  const ReplayRules* rules = nullptr;
  std::size_t max_bytes = 0;
  // Null for the one whose board the server deals.
  Judgement (*judge)(const Replay&, Date) = nullptr;
  // The score is a time, so less is better.
  bool timed = false;
  // How long after midnight a day's board still takes entries.
  int overtime_seconds = 0;

  std::string_view id() const { return rules->game; }
  // Its board is final, and its replays may be seen.
  bool is_over(Date day, std::int64_t now) const { return brasilia_date(now - overtime_seconds) > day; }
};

// Null if it has no board.
const BoardGame* find_board_game(std::string_view id);

// A file of this game, under these rules.
std::expected<Replay, Objection> open_entry(const BoardGame& game, std::string_view bytes);
Response refusal(const Objection& objection);

}  // namespace qm::server
