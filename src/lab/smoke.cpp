
#include "games/farm/bots/playthrough.hpp"
#include "lab/commands.hpp"
#include "lab/screens/farm_scripts.hpp"
#include "lab/screens/mines_scripts.hpp"
#include "lab/screens/online_scripts.hpp"
#include "lab/screens/orbita_scripts.hpp"
#include "lab/screens/shooter_scripts.hpp"

namespace qm::lab {
namespace {

constexpr double frame_seconds = 0.1;
constexpr double longest_day = 120;
constexpr int most_tries_at_the_king = 6;

void read_letters(Rig& rig) {
  for (std::size_t left = farm::letters().size(); left > 0 && rig.screen().starts_with("farm.letter"); --left)
    rig.activate("read");
}

void work_a_day(Rig& rig) {
  rig.expect_screen("farm.day");
  weed(rig, longest_day, frame_seconds);
  rig.wait(1.2);
  rig.expect_screen("farm.summary");
  rig.activate("shed");
  read_letters(rig);
}

void first_day(Rig& rig) {
  rig.start();
  rig.activate("play.farm");
  rig.wait(0.6);
  rig.expect_screen("farm.letter.welcome");
  read_letters(rig);
  work_a_day(rig);
  rig.activate("upgrade.sharp_hoe");
  rig.activate("buy");
  rig.expect(rig.state()["farm"]["levels"]["sharp_hoe"].integer() >= 1,
             "the first day pays for a sharper hoe");
  for (const char* control :
       {"tab.goals", "tab.seed_bank", "pause", "tab.how_to_play", "tab.settings", "leave", "back"})
    rig.activate(control);
  rig.expect_screen("hub");

  const Json before = rig.state()["farm"]["hash"];
  rig.send(platform::FocusLost{});
  rig.start();
  rig.expect(rig.state()["farm"]["hash"] == before, "a restart finds the same farm");
}

void last_day(Rig& rig) {
  open_farm(rig, farm_when([](const farm::Story& story) { return story.state().king_awaits(); }));
  read_letters(rig);
  for (int tries = 0; tries < most_tries_at_the_king && rig.screen() == "farm.shed"; ++tries) {
    rig.activate("new_day");
    work_a_day(rig);
  }
  rig.expect_screen("farm.ending");
  rig.activate("replant");
  rig.activate("yes");
  read_letters(rig);
  rig.expect(rig.state()["farm"]["harvest"] == Json(2), "replanting starts the second harvest");
  rig.activate("upgrade.strong_root");
  rig.activate("new_day");
  rig.expect_screen("farm.day");
}

void first_stages(Rig& rig) {
  open_farm(rig, {farm::story_after(1, farm::skill::good, 1)}, "");
  for (const char* control : {"arcade", "play"}) rig.activate(control);
  for (const char* control : {"next", "next", "path"}) {
    weed(rig, longest_day, frame_seconds);
    rig.wait(2);
    rig.activate(control);
  }
  rig.expect_screen("farm.path");
  rig.send(platform::FocusLost{});
  rig.start();
  rig.expect(rig.state()["farm"]["arcade"]["cleared"] == Json(3), "a restart finds three stages cleared");
}

void daily_attempt(Rig& rig) {
  rig.start({.game = "farm", .mode = "daily"});
  rig.activate("play");
  weed(rig, longest_day, frame_seconds);
  rig.wait(2);
  for (const char* control : {"share", "replay", "close", "watch", "close", "again"}) rig.activate(control);
  const Result<farm::Recording> exported =
      Replay::parse(rig.window().exported).and_then(farm::Recording::from_replay);
  rig.expect(
      exported && exported->is_true() && rig.state()["farm"]["daily"]["best"] == Json(exported->result.score),
      "the exported replay ends on the day's record");
  weed(rig, 2, frame_seconds);
  rig.expect(rig.state()["farm"]["ghost"].is_object(), "the record runs as a ghost");
}

void first_run(Rig& rig) {
  rig.window().set_drawing(false);
  rig.start();
  rig.activate("play.orbita");
  BingoPlayer player(rig);
  player.read_on();
  player.play_out(orbita::Policy::greedy);
  rig.expect_screen("orbita.summary");

  const orbita::Run before = run_on_screen(rig);
  rig.start({.game = "orbita"});
  rig.window().set_drawing(true);
  rig.wait(0.5);
  rig.expect(run_on_screen(rig) == before, "a restart finds the same run");
  rig.activate("title");
  rig.activate("logbook");
  rig.expect(rig.area_of("again.0").has_value(), "the run is in the logbook");
}

// Drawn only now and then, since software GL would take minutes over a whole match.
void deathmatch(Rig& rig) {
  constexpr double longest_match = 200;
  const auto once = [](std::string_view key) {
    return [key](const Json& match) { return match[key].integer() > 0; };
  };
  const auto draw_once = [&rig] {
    rig.window().set_drawing(true);
    rig.frame();
    rig.window().set_drawing(false);
  };
  rig.window().set_drawing(false);
  rig.start();
  for (const char* control :
       {"play.shooter", "map.yard", "difficulty.piglet", "minutes.next", "skin.next", "play"}) {
    rig.activate(control);
    draw_once();
  }
  rig.expect_screen("shooter.match");
  Gunner gunner(rig);
  gunner.play_until(once("kills"), longest_match);
  draw_once();
  gunner.play_until(once("deaths"), longest_match, false);
  draw_once();
  gunner.play_until(once("health"), longest_match);
  gunner.play_until([](const Json& match) { return match["ended"] == Json(true); }, longest_match);
  gunner.let_go();
  rig.wait(4);
  draw_once();
  rig.activate("next_map");
  rig.expect(match_of(rig)["map"] == Json("arena") && match_of(rig)["kills"] == Json(0),
             "the next map starts afresh");
  rig.send(platform::FocusLost{});
  rig.start();
  rig.expect(rig.state()["shooter"]["career"]["matches"] == Json(1), "a restart remembers the match");
}

// From the fair to a chosen board, a hint, a restart in mid-game, a win and its replay.
void first_board(Rig& rig) {
  rig.start();
  for (const char* control : {"play.mines", "boards", "tab.farm", "shape.pig", "bomb.egg", "start"})
    rig.activate(control);
  rig.expect_screen("mines.board");
  make_move(rig, mines::Sweeper().next(mines_on_screen(rig)));
  rig.activate("hint");
  rig.send(platform::FocusLost{});
  rig.start({.game = "mines"});
  rig.activate("resume");
  rig.expect(mines_on_screen(rig).hints() == 1, "a restart keeps the game");
  rig.window().set_drawing(false);
  sweep_on_screen(rig);
  rig.window().set_drawing(true);
  rig.expect(rig.state()["mines"]["won"] == Json(1) && rig.state()["mines"]["best_times"] == Json(1),
             "the board is won");
  rig.activate("watch");
  rig.expect_screen("mines.replay");
  rig.activate("back");
  rig.activate("again");
  rig.expect(rig.state()["mines"]["phase"] == Json("ready"), "a new board is laid");
}

struct Script {
  std::string_view game;
  std::string_view name;
  void (*play)(Rig&);
  Vec2 phone{360, 640};
};

constexpr Script scripts[] = {{"farm", "first_day", first_day},
                              {"farm", "last_day", last_day},
                              {"farm", "first_stages", first_stages},
                              {"farm", "daily_attempt", daily_attempt},
                              {"orbita", "first_run", first_run},
                              {"mines", "first_board", first_board},
                              {"shooter", "deathmatch", deathmatch, {640, 360}},
                              {"shooter", "online", play_online, {640, 360}}};

Status run(const Arguments& /*arguments*/) {
  Verdict verdict = Verdict::passed;
  for (const Script& script : scripts) {
    for (const bool touch : {false, true}) {
      const auto rig = Rig::open({.size = touch ? script.phone : Vec2{800, 450}, .touch = touch});
      if (!rig) return failure(rig.error());
      script.play(**rig);
      (*rig)->expect((*rig)->app().ui().tr.missing_keys().empty(), "every text is in the catalogue");
      const std::string& trouble = (*rig)->trouble();
      print(Json::object({{"game", script.game},
                          {"script", script.name},
                          {"input", touch ? "touch" : "mouse"},
                          {"ok", trouble.empty()},
                          {"trouble", trouble}}));
      if (!trouble.empty()) verdict = Verdict::failed;
    }
  }
  return verdict;
}

}  // namespace

Command smoke_command() {
  return {.name = "smoke",
          .summary = "Play every game through its real screens, by mouse and by touch",
          .run = run};
}

}  // namespace qm::lab
