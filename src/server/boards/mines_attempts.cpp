#include "server/boards/mines_attempts.hpp"

#include "core/hash.hpp"
#include "games/mines/rules/daily_entry.hpp"
#include "server/system.hpp"

namespace qm::server {
namespace {

constexpr std::string_view open_state = "open";

struct Attempt {
  std::int64_t started = 0;
  std::string state;
  std::string hash;
};

std::optional<Attempt> attempt_of(Sql& sql, AccountId account, Date day) {
  const auto row =
      sql.first("SELECT started, state, hash FROM mines_attempts WHERE account = $1 AND day = $2",
                {account, day.days()});
  if (!row) return {};
  return Attempt{(*row)[0].integer(), (*row)[1].text(), (*row)[2].text()};
}

// Nodes may deal at the same moment. The first to be stored is the board for all of them.
mines::Setup board_of(Sql& sql, Date day) {
  for (;;) {
    const Value stored = sql.value("SELECT setup FROM mines_boards WHERE day = $1", {day.days()});
    if (!stored.is_null())
      return mines::Setup::from_json(mines::Setup::ranked_seed(day), Json::parse(stored.text()).value())
          .value();
    const std::string secret = secure_token();
    if (const std::optional<mines::Setup> dealt = mines::deal_ranked(day, secret)) {
      sql.run("INSERT INTO mines_boards VALUES ($1, $2, $3) ON CONFLICT (day) DO NOTHING",
              {day.days(), secret, dealt->to_json().dump()});
    }
  }
}

Response attempt_over() {
  return error_response(409, "attempt_over", "This account has had its one attempt at that day's board.");
}

Response not_started() {
  return error_response(409, "not_started", "This account has not begun today's attempt.");
}

Response wrong_day(Date today) {
  return error_response(409, "wrong_day", "That day's board is not open. Today is " + today.text() + ".");
}

// Only the first to end it does. False if the attempt ended with some other game.
bool end_attempt(const Board& board, AccountId account, const DailyEntry& entry, std::int64_t arrived) {
  const bool won = entry.mark.tier != mines::lost_tier;
  const std::string hash = to_hex(entry.replay.recorded.hash);
  Transaction transaction(board.sql);
  const bool first = board.sql
                         .first(
                             "UPDATE mines_attempts SET state = $3, hash = $4 "
                             "WHERE account = $1 AND day = $2 AND state = $5 RETURNING day",
                             {account, board.day.days(), won ? "won" : "lost", hash, open_state})
                         .has_value();
  if (first && won) board.enter(account, entry, arrived);
  transaction.commit();
  return first || attempt_of(board.sql, account, board.day).value_or(Attempt{}).hash == hash;
}

}  // namespace

Response start_attempt(const Call& call, const BoardGame& game, const std::function<std::int64_t()>& clock) {
  const std::optional<Json> body = call.body();
  if (!body) return not_an_object();
  const Date today = brasilia_date(call.now);
  const Json& named = (*body)["date"];
  const Result<Date> day = named.is_null() ? today : Date::parse(named.text().value_or(""));
  if (!day) return error_response(400, "bad_request", "date must be YYYY-MM-DD.");
  const bool begun = attempt_of(call.sql, call.account, *day).has_value();
  if (game.is_over(*day, call.now) || (*day != today && !begun)) return wrong_day(today);
  if (!begun && (*body)["resume"] == Json(true)) return not_started();

  // The clock is read once the board is ready, so that dealing costs the day's first player nothing.
  const mines::Setup setup = board_of(call.sql, *day);
  call.sql.run(
      "INSERT INTO mines_attempts (day, account, started) SELECT $1, id, $3 FROM accounts WHERE id = $2 "
      "ON CONFLICT (account, day) DO NOTHING",
      {day->days(), call.account, clock()});
  const std::optional<Attempt> attempt = attempt_of(call.sql, call.account, *day);
  if (!attempt) return not_signed_in();
  if (attempt->state != open_state) return attempt_over();
  return json_response(Json::object({{"date", day->text()},
                                     {"rules_version", game.rules->version},
                                     {"seed", setup.seed},
                                     {"setup", setup.to_json()},
                                     {"started_ms", attempt->started},
                                     {"elapsed_ms", std::max<std::int64_t>(0, clock() - attempt->started)}}));
}

std::expected<Taken, Response> finish_attempt(const Call& call, const BoardGame& game, const Replay& replay,
                                              std::int64_t arrived) {
  const std::optional<Date> day = mines::Setup::ranked_date(replay.seed);
  if (!day) return std::unexpected(refusal({Objection::Kind::other_setup, "it is not of a ranked board"}));
  const Date today = brasilia_date(call.now);
  const std::optional<Attempt> attempt = attempt_of(call.sql, call.account, *day);
  if (!attempt && day == today) return std::unexpected(not_started());
  if (!attempt || (attempt->state == open_state && game.is_over(*day, arrived / 1000)))
    return std::unexpected(wrong_day(today));

  Judgement entry = mines::judge_entry(replay, board_of(call.sql, *day));
  if (!entry) return std::unexpected(refusal(entry.error()));
  // Another node's clock may be behind the one that started it.
  entry->mark.score = std::max<std::int64_t>(1, arrived - attempt->started);
  const Board board{call.sql, game, *day};
  if (!end_attempt(board, call.account, *entry, arrived)) return std::unexpected(attempt_over());
  if (entry->mark.tier == mines::lost_tier)
    return std::unexpected(error_response(422, "board_lost", "A mine was dug, which ends the attempt."));
  return Taken{*day, board.placing_of(call.account).value_or(Placing{}).mark, true};
}

Json attempt_state(Sql& sql, AccountId account, Date day) {
  const std::optional<Attempt> attempt = attempt_of(sql, account, day);
  return attempt ? Json(attempt->state) : Json();
}

}  // namespace qm::server
