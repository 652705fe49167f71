#include "server/boards/board.hpp"

#include <format>

namespace qm::server {
namespace {

constexpr int large_board = 2000;
constexpr int seconds_counted_for = 10;

// From a score to its key, and back. Subtracted, since negating would make a −0.
double flipped(const BoardGame& game, double number) { return game.timed ? number : 0 - number; }

Placing as_placing(const BoardGame& game, const Row& row, std::int64_t rank) {
  return {.rank = rank,
          .account = row[0].integer(),
          .nick = row[1].text(),
          .mark = {static_cast<int>(-row[2].integer()), flipped(game, row[3].real())},
          .at = row[4].integer()};
}

// A few rows at a time, so that nobody waits long behind it.
void forget_before(Sql& sql, std::string_view table, int day) {
  const std::string query = std::format(
      "DELETE FROM {0} WHERE (account, day) IN (SELECT account, day FROM {0} WHERE day < $1 LIMIT 500) "
      "RETURNING day",
      table);
  while (sql.first(query, {day})) {
  }
}

}  // namespace

bool Board::enter(AccountId account, const DailyEntry& entry, std::int64_t at) const {
  const bool better =
      sql.first(
             "INSERT INTO daily_entries SELECT $1, $2, id, $4, $5, $6 FROM accounts WHERE id = $3 "
             "ON CONFLICT (account, day, game) DO UPDATE SET "
             "tier_key = excluded.tier_key, score_key = excluded.score_key, at = excluded.at WHERE "
             "(excluded.tier_key, excluded.score_key) < (daily_entries.tier_key, daily_entries.score_key) "
             "RETURNING day",
             {day.days(), game.id(), account, -entry.mark.tier, flipped(game, entry.mark.score), at})
          .has_value();
  if (better) {
    sql.run(
        "INSERT INTO daily_replays VALUES ($1, $2, $3, $4) "
        "ON CONFLICT (account, day, game) DO UPDATE SET replay = excluded.replay",
        {day.days(), game.id(), account, entry.replay.dump()});
  }
  return better;
}

std::vector<Placing> Board::top() const {
  std::vector<Placing> placings;
  for (const Row& row :
       sql.all("SELECT account, (SELECT nick FROM accounts WHERE id = account), tier_key, score_key, at "
               "FROM daily_entries WHERE day = $1 AND game = $2 "
               "ORDER BY tier_key, score_key, at, account LIMIT $3",
               {day.days(), game.id(), top_places}))
    placings.push_back(as_placing(game, row, std::ssize(placings) + 1));
  return placings;
}

std::optional<Placing> Board::placing_of(AccountId account) const {
  const std::optional<Row> own = sql.first(
      "SELECT account, nick, tier_key, score_key, at FROM daily_entries JOIN accounts ON id = account "
      "WHERE account = $3 AND day = $1 AND game = $2",
      {day.days(), game.id(), account});
  if (!own) return {};
  // Three plain ranges, which are counted much faster than one that compares whole rows.
  const Value ahead = sql.value(
      "SELECT (SELECT COUNT(*) FROM daily_entries WHERE day = $1 AND game = $2 AND tier_key < $3) + "
      "(SELECT COUNT(*) FROM daily_entries WHERE day = $1 AND game = $2 AND tier_key = $3 AND "
      "score_key < $4) + "
      "(SELECT COUNT(*) FROM daily_entries WHERE day = $1 AND game = $2 AND tier_key = $3 AND "
      "score_key = $4 AND (at, account) < ($5, $6))",
      {day.days(), game.id(), (*own)[2], (*own)[3], (*own)[4], account});
  return as_placing(game, *own, ahead.integer() + 1);
}

std::int64_t Board::count() const {
  return sql.value("SELECT COUNT(*) FROM daily_entries WHERE day = $1 AND game = $2", {day.days(), game.id()})
      .integer();
}

std::string Board::replay_of(std::string_view nick) const {
  return sql
      .value(
          "SELECT replay FROM daily_replays JOIN accounts ON id = account "
          "WHERE nick_key = $3 AND day = $1 AND game = $2",
          {day.days(), game.id(), nick_key(nick)})
      .text();
}

std::int64_t Headcounts::of(const Board& board, std::int64_t now) {
  const std::pair key(board.game.id(), board.day);
  {
    const std::scoped_lock lock(mutex_);
    std::erase_if(counts_,
                  [now](const auto& each) { return std::abs(now - each.second.at) >= seconds_counted_for; });
    if (const auto known = counts_.find(key); known != counts_.end()) return known->second.entries;
  }
  const std::int64_t entries = board.count();
  const std::scoped_lock lock(mutex_);
  if (entries >= large_board) counts_[key] = {entries, now};
  return entries;
}

void forget_old_boards(Sql& sql, std::int64_t now) {
  const int today = brasilia_date(now).days();
  forget_before(sql, "daily_replays", today - days_of_replays);
  forget_before(sql, "daily_entries", today - days_of_boards);
  forget_before(sql, "mines_attempts", today - days_of_replays);
  sql.run("DELETE FROM mines_boards WHERE day < $1", {today - days_of_replays});
}

}  // namespace qm::server
