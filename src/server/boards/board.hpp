#pragma once

#include <map>
#include <mutex>

#include "server/accounts/register.hpp"
#include "server/boards/games.hpp"

namespace qm::server {

// Counted back from today.
inline constexpr int days_of_boards = 90;
inline constexpr int days_of_replays = 14;

struct Placing {
  std::int64_t rank = 0;
  AccountId account = 0;
  std::string nick;
  Mark mark;
  // In Unix milliseconds.
  std::int64_t at = 0;
};

// One game's board of one day, as the database has it.
struct Board {
  static constexpr int top_places = 100;

  Sql& sql;
  const BoardGame& game;
  Date day;

  // Within a transaction. False if the account's entry is as good already, or there is no such account.
  bool enter(AccountId account, const DailyEntry& entry, std::int64_t at) const;

  std::vector<Placing> top() const;
  // It counts all who are ahead, along an index.
  std::optional<Placing> placing_of(AccountId account) const;
  std::int64_t count() const;
  // Empty if there is none, or none any more.
  std::string replay_of(std::string_view nick) const;
};

// Counting a large board reads all of it, so each node remembers that count for a few seconds.
class Headcounts {
 public:
  std::int64_t of(const Board& board, std::int64_t now);

 private:
  struct Counted {
    std::int64_t entries = 0;
    std::int64_t at = 0;
  };

  std::mutex mutex_;
  std::map<std::pair<std::string_view, Date>, Counted> counts_;
};

// Replays, boards and attempts whose time is over.
void forget_old_boards(Sql& sql, std::int64_t now);

}  // namespace qm::server
