#include "lab/screens/pretend_boards.hpp"

#include "games/farm/bots/challenges.hpp"
#include "games/farm/rules/daily_entry.hpp"
#include "games/mines/bots/sweeper.hpp"
#include "games/mines/rules/daily_entry.hpp"
#include "games/mines/rules/replay.hpp"
#include "games/orbita/bots/playthrough.hpp"
#include "games/orbita/rules/daily_entry.hpp"
#include "games/orbita/rules/replay.hpp"
#include "lab/screens/farm_scripts.hpp"
#include "lab/screens/pretend_server.hpp"

namespace qm::lab {
namespace {

constexpr std::string_view regulars[] = {"Paçoca",       "Maria Bonita", "zé_do_milho",      "Quindim",
                                         "Tia Nastácia", "Pamonha",      "WWWWWWWWWWWWWWWW", "Curau 77",
                                         "Canjica",      "pé-de-moleque"};
constexpr int own_rank = 42;
constexpr int total = 1284;

Mark mark_at(std::string_view game, int place) {
  if (game == mines::game_id)
    return {place < 8 ? mines::unaided_tier : mines::hinted_tier, 31'420.0 + 3170 * place};
  if (game == orbita::game_id)
    return {19 - place, place == 0 ? 4.1e21 : std::floor(9e7 / (place * place * place))};
  return {0, 9840.0 - 317 * place};
}

Json entry_json(int rank, std::string_view nick, Mark mark) {
  return Json::object({{"rank", rank}, {"nick", nick}, {"score", mark.score}, {"tier", mark.tier}});
}

Json board_json(Rig& rig, const PretendBoards& boards, std::string_view game, const PretendRequest& request) {
  const bool past = request.path.contains('?');
  Json json = Json::object({{"date", today(rig).text()}, {"over", past}, {"replays", past}});
  if (boards.deserted) return json;
  json.set("total", total);
  json.set("attempt", boards.attempt);
  Json& entries = json.set("entries", Json::array());
  for (int place = 0; place < std::ssize(regulars); ++place)
    entries.push(entry_json(place + 1, regulars[place], mark_at(game, place)));
  if (const auto own = boards.own.find(game); own != boards.own.end() && !request.token.empty())
    json.set("me", entry_json(own_rank, *rig.server().me["nick"].text(), own->second));
  return json;
}

Replay bots_replay(std::string_view game, Date day) {
  if (game == farm::game_id)
    return farm::Recording::of(farm::play_attempt(day, farm::skill::good)).to_replay();
  if (game == mines::game_id) {
    mines::Game swept(pretend_ranked_board(day));
    swept.apply({.cell = swept.setup().start});
    mines::sweep(swept);
    return make_replay(swept);
  }
  orbita::Run run(orbita::daily_setup(day));
  std::vector<orbita::Action> log;
  play_run(run, orbita::Policy::greedy, 1, {.log = &log});
  return make_replay(orbita::daily_setup(day), log, run);
}

platform::Reply take_entry(Rig& rig, PretendBoards& boards, const Replay& replay) {
  const bool timed = replay.game == mines::game_id;
  Judgement entry = timed ? mines::judge_entry(replay, pretend_ranked_board(today(rig)))
                    : replay.game == farm::game_id ? farm::judge_entry(replay, today(rig))
                                                   : orbita::judge_entry(replay, today(rig));
  if (!entry)
    return error_reply(422, entry.error().kind == Objection::Kind::other_day ? "wrong_day" : "bad_replay");
  if (timed) {
    boards.attempt = entry->mark.tier == mines::lost_tier ? "lost" : "won";
    if (boards.attempt == "lost") return error_reply(422, "board_lost");
    entry->mark.score = std::round(1000 * (rig.window().clock - boards.started));
  }
  boards.own[replay.game] = std::max(boards.own[replay.game], entry->mark);
  return json_reply(Json::object({{"score", entry->mark.score}, {"rank", own_rank}}));
}

platform::Reply start_attempt(Rig& rig, PretendBoards& boards, const PretendRequest& request) {
  if (boards.attempt.empty()) {
    if (request.json()["resume"] == Json(true)) return error_reply(409, "not_started");
    boards.attempt = "open";
    boards.started = rig.window().clock;
  }
  if (boards.attempt != "open") return error_reply(409, "attempt_over");
  const mines::Setup setup = pretend_ranked_board(today(rig));
  return json_reply(Json::object({{"rules_version", mines::replay_rules.version},
                                  {"seed", setup.seed},
                                  {"setup", setup.to_json()},
                                  {"started_ms", std::ceil(1000 * boards.started)},
                                  {"elapsed_ms", std::round(1000 * (rig.window().clock - boards.started))}}));
}

}  // namespace

mines::Setup pretend_ranked_board(Date day) { return mines::deal_ranked(day, "pretend").value(); }

PretendBoards& serve_boards(Rig& rig) {
  const auto boards = std::make_shared<PretendBoards>();
  PretendServer& server = rig.server();
  for (const std::string_view game : {farm::game_id, orbita::game_id, mines::game_id}) {
    const std::string path = std::string("/api/daily/").append(game);
    server.on("GET " + path, [&rig, boards, game](const PretendRequest& request) {
      return json_reply(board_json(rig, *boards, game, request));
    });
    server.on("GET " + path + "/replay", [&rig, game](const PretendRequest&) {
      return platform::Reply{.status = 200, .body = bots_replay(game, today(rig).plus_days(-1)).dump()};
    });
  }
  server.on("POST /api/daily/", [&rig, boards](const PretendRequest& request) {
    return request.path.ends_with("/start") ? start_attempt(rig, *boards, request)
                                            : take_entry(rig, *boards, Replay::parse(request.body).value());
  });
  return *boards;
}

}  // namespace qm::lab
