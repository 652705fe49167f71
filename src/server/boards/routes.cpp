#include "server/boards/routes.hpp"

#include <format>

#include "games/mines/rules/setup.hpp"
#include "server/boards/mines_attempts.hpp"

namespace qm::server {
namespace {

using Lane = Desk::Lane;
using SignIn = Desk::SignIn;

Json describe(const Placing& placing) {
  return Json::object({{"rank", placing.rank},
                       {"nick", placing.nick},
                       {"score", placing.mark.score},
                       {"tier", placing.mark.tier},
                       {"at", placing.at / 1000}});
}

// Today, unless the query names another.
std::expected<Date, Response> day_asked(const Call& call) {
  const Date today = brasilia_date(call.now);
  const Result<Date> day = Date::parse(call.request.asked("date").value_or(today.text()));
  if (!day) return std::unexpected(error_response(400, "bad_request", "date must be YYYY-MM-DD."));
  if (*day <= today && *day >= today.plus_days(-days_of_boards)) return *day;
  return std::unexpected(error_response(
      404, "no_such_day", std::format("There are boards for today and the {} days before.", days_of_boards)));
}

bool keeps_replays(Date day, std::int64_t now) {
  return day >= brasilia_date(now).plus_days(-days_of_replays);
}

Response show_replay(const Call& call, const BoardGame& game) {
  const auto day = day_asked(call);
  if (!day) return day.error();
  const std::optional<std::string> nick = call.request.asked("nick");
  if (!nick) return error_response(400, "bad_request", "nick must name whose replay is wanted.");
  if (!game.is_over(*day, call.now))
    return error_response(403, "day_not_over", "Replays can be seen once their day is over.");
  std::string replay = keeps_replays(*day, call.now) ? Board{call.sql, game, *day}.replay_of(*nick) : "";
  if (replay.empty())
    return error_response(404, "no_such_replay",
                          std::format("There is no such entry, or it is over {} days old.", days_of_replays));
  Response response = json_response({});
  response.body = std::make_shared<const std::string>(std::move(replay));
  return response;
}

// For the games in which every attempt may be sent, and the best stands.
std::expected<Taken, Response> take_best(const Call& call, const BoardGame& game, const Replay& replay,
                                         std::int64_t arrived) {
  const Date today = brasilia_date(arrived / 1000);
  const Judgement entry = game.judge(replay, today);
  if (!entry) return std::unexpected(refusal(entry.error()));
  Transaction transaction(call.sql);
  const bool improved = Board{call.sql, game, today}.enter(call.account, *entry, arrived);
  transaction.commit();
  return Taken{today, entry->mark, improved};
}

class Boards {
 public:
  explicit Boards(Desk& desk) : desk_(desk) {}

  Response on_board(const Request& request, const BoardGame& game) {
    return desk_.later(Lane::quick, SignIn::optional, request,
                       [this, &game](const Call& call) { return show_board(call, game); });
  }

  Response on_replay(const Request& request, const BoardGame& game) {
    return desk_.later(Lane::quick, SignIn::ignored, request,
                       [&game](const Call& call) { return show_replay(call, game); });
  }

  Response on_entry(const Request& request, const BoardGame& game) {
    // Read before the queue, whose length is no fault of the player's.
    const std::int64_t arrived = desk_.options().unix_milliseconds();
    if (request.body.size() > game.max_bytes)
      return error_response(413, "replay_too_large",
                            std::format("This game's replay may be at most {} KiB.", game.max_bytes >> 10));
    return desk_.later(Lane::replays, SignIn::required, request,
                       [this, &game, arrived](const Call& call) { return take_entry(call, game, arrived); });
  }

  Response on_start(const Request& request, const BoardGame& game) {
    if (game.id() != mines::game_id) return not_found();
    if (request.body.size() > Limits::small_body_bytes)
      return error_response(413, "body_too_large", "The request's body is too large.");
    return desk_.later(Lane::quick, SignIn::required, request, [this, &game](const Call& call) {
      return start_attempt(call, game, desk_.options().unix_milliseconds);
    });
  }

 private:
  // A remembered count may be older than the caller's own entry.
  std::int64_t total(const Board& board, const std::optional<Placing>& own, std::int64_t now) {
    return std::max(headcounts_.of(board, now), own ? own->rank : 0);
  }

  Response show_board(const Call& call, const BoardGame& game) {
    const auto day = day_asked(call);
    if (!day) return day.error();
    const Board board{call.sql, game, *day};
    const Transaction moment(call.sql, Sql::Purpose::snapshot);
    Json entries = Json::array();
    for (const Placing& placing : board.top()) entries.push(describe(placing));
    const std::optional<Placing> own = call.account != 0 ? board.placing_of(call.account) : std::nullopt;
    const bool today = *day == brasilia_date(call.now);
    const bool over = game.is_over(*day, call.now);
    Json json = Json::object({{"game", game.id()},
                              {"date", day->text()},
                              {"seconds_left", today ? seconds_until_brasilia_midnight(call.now) : 0},
                              {"over", over},
                              {"replays", over && keeps_replays(*day, call.now)},
                              {"total", total(board, own, call.now)},
                              {"entries", entries},
                              {"me", own ? describe(*own) : Json()}});
    if (game.id() == mines::game_id) json.set("attempt", attempt_state(call.sql, call.account, *day));
    return json_response(json);
  }

  Response take_entry(const Call& call, const BoardGame& game, std::int64_t arrived) {
    const auto replay = open_entry(game, call.request.body);
    if (!replay) return refusal(replay.error());
    const auto taken = (game.judge != nullptr ? take_best : finish_attempt)(call, game, *replay, arrived);
    if (!taken) return taken.error();
    const Board board{call.sql, game, taken->day};
    const std::optional<Placing> own = board.placing_of(call.account);
    if (!own) return not_signed_in();
    return json_response(Json::object({{"game", game.id()},
                                       {"date", taken->day.text()},
                                       {"score", taken->mark.score},
                                       {"tier", taken->mark.tier},
                                       {"improved", taken->improved},
                                       {"best", own->mark.score},
                                       {"best_tier", own->mark.tier},
                                       {"rank", own->rank},
                                       {"total", total(board, own, call.now)}}));
  }

  Desk& desk_;
  Headcounts headcounts_;
};

}  // namespace

std::vector<Route> board_routes(Desk& desk) {
  const auto boards = std::make_shared<Boards>(desk);
  const auto for_game = [&](Response (Boards::*answer)(const Request&, const BoardGame&)) {
    return desk.rationed([boards, answer](const Request& request) {
      const BoardGame* const game = find_board_game(request.parameters.at("game"));
      if (game == nullptr)
        return error_response(404, "no_such_game", "The games with boards are farm, orbita and mines.");
      return (*boards.*answer)(request, *game);
    });
  };
  return {{"GET", "/api/daily/{game}", for_game(&Boards::on_board)},
          {"POST", "/api/daily/{game}", for_game(&Boards::on_entry)},
          {"GET", "/api/daily/{game}/replay", for_game(&Boards::on_replay)},
          {"POST", "/api/daily/{game}/start", for_game(&Boards::on_start)}};
}

}  // namespace qm::server
