#include "games/orbita/bots/playthrough.hpp"
#include "lab/screens/farm_scripts.hpp"
#include "lab/screens/mines_scripts.hpp"
#include "lab/screens/orbita_scripts.hpp"
#include "lab/screens/pretend_boards.hpp"
#include "lab/screens/pretend_server.hpp"
#include "lab/screens/scenes.hpp"

namespace qm::lab {
namespace {

// Those that are there: a wide screen shows the board with no button.
void press(Rig& rig, std::initializer_list<std::string_view> controls) {
  for (const std::string_view control : controls) {
    rig.wait(0.5);
    if (control != "board" || rig.area_of(control)) rig.activate(control);
  }
  if (!rig.uses_touch()) rig.move_mouse({1, 1});
}

void farm_board(Rig& rig) {
  serve_boards(rig);
  open_farm(rig, {with_letters_read(farm::Story(1))}, "daily");
  press(rig, {"tab.board"});
}

void farm_board_offline(Rig& rig) {
  rig.server().cable.unplugged = true;
  farm_board(rig);
}

void orbita_result(Rig& rig) {
  serve_boards(rig).own["orbita"] = {6, 18'240};
  rig.sign_in();
  orbita::Career career = seasoned_career();
  career.begin(orbita::daily_setup(today(rig)), orbita::Origin::daily, today(rig));
  orbita::Run run = career.journey()->run;
  std::vector<orbita::Action> log;
  play_run(run, orbita::Policy::greedy, 1, {.log = &log});
  for (const orbita::Action& action : log) rig.expect(career.apply(action).has_value(), "the run repeats");
  open_orbita(rig, career);
}

void orbita_replay(Rig& rig) {
  serve_boards(rig);
  rig.sign_in();
  open_orbita(rig, seasoned_career());
  press(rig, {"daily", "board", "board.earlier", "board.entry.2", "position"});
  rig.wait(1.2);
  rig.activate("run");
}

PretendBoards& mines_daily(Rig& rig) {
  PretendBoards& boards = serve_boards(rig);
  rig.sign_in();
  open_mines(rig, {});
  press(rig, {"menu", "daily"});
  return boards;
}

void mines_begun(Rig& rig) {
  mines_daily(rig);
  press(rig, {"ranked", "begin"});
}

void mines_lost(Rig& rig) {
  mines_begun(rig);
  make_move(rig, {.cell = a_mine(rig)});
  rig.wait(2);
}

void mines_won(Rig& rig) {
  PretendBoards& boards = serve_boards(rig);
  boards.own["mines"] = {1, 83'460};
  boards.attempt = "won";
  rig.sign_in();
  mines::Career career;
  play_mines(career, pretend_ranked_board(today(rig)));
  open_mines(rig, career);
}

}  // namespace

std::vector<Scene> board_scenes() {
  // clang-format off
  return {
      {"farm-daily-board", "farm.daily", farm_board},
      {"farm-daily-board-offline", "farm.daily", farm_board_offline},
      {"orbita-daily-result", "orbita.summary", orbita_result},
      {"orbita-replay", "orbita.replay", orbita_replay},
      {"mines-ranked-daily", "mines.daily", mines_daily},
      {"mines-ranked-terms", "mines.ranked", [](Rig& rig) { mines_daily(rig); press(rig, {"ranked"}); }},
      {"mines-ranked-board", "mines.board", mines_begun},
      {"mines-ranked-hint", "mines.board", [](Rig& rig) { mines_begun(rig); press(rig, {"hint"}); }},
      {"mines-ranked-lost", "mines.board", mines_lost},
      {"mines-ranked-won", "mines.board", mines_won},
      {"mines-ranked-yesterday", "daily.board", [](Rig& rig) { mines_won(rig); press(rig, {"again", "board.earlier"}); }},
  };
  // clang-format on
}

}  // namespace qm::lab
