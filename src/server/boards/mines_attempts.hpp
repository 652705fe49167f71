#pragma once

#include "server/accounts/desk.hpp"
#include "server/boards/board.hpp"

// Minado's one ranked attempt a day, on the server's board and by the server's clock.
namespace qm::server {

// An entry that has been taken, now or before.
struct Taken {
  Date day;
  Mark mark;
  // It is now the account's entry on the board.
  bool improved = false;
};

// Begins today's attempt, or resumes the one that the body's `date` names. With `resume` it begins none.
Response start_attempt(const Call& call, const BoardGame& game, const std::function<std::int64_t()>& clock);
// `arrived` is in Unix milliseconds. The same game sent again gets the same answer.
std::expected<Taken, Response> finish_attempt(const Call& call, const BoardGame& game, const Replay& replay,
                                              std::int64_t arrived);
// "open", "won", "lost", or null if it was never begun.
Json attempt_state(Sql& sql, AccountId account, Date day);

}  // namespace qm::server
