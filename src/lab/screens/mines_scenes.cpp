#include "games/mines/rules/hint.hpp"
#include "games/mines/view/art/bombs.hpp"
#include "lab/screens/mines_scripts.hpp"
#include "lab/screens/scenes.hpp"

namespace qm::lab {
namespace {

using namespace mines;

Career halfway() {
  Career career = sweeping(mines_plan("farm", "pen"), 0.55);
  career.pass(30'000);
  return career;
}

// Stopped where the next step takes two numbers.
Career before_a_pair() {
  Career career = seasoned_sweeper();
  for (int seed = 0; career.game().phase() != mines::Game::Phase::playing; ++seed) {
    play_mines(career, {mines_plan("farm", "pen"), std::to_string(seed)}, [](const mines::Game& game) {
      return game.moves().size() > 20 &&
             find_hint(game, game.moves().back().cell).reason == Hint::Reason::pair_both;
    });
  }
  return career;
}

// A covered mine beside a number, near the middle.
Cell a_mine(const mines::Game& game) {
  const Field& field = game.field();
  return std::ranges::min(field.cells(), {}, [&](Cell cell) {
    const bool bordering = std::ranges::any_of(
        field.neighbours(cell), [&](Cell next) { return game.cover(next) == mines::Game::Cover::open; });
    return std::tuple(!game.board().is_mine(cell) || game.cover(cell) != mines::Game::Cover::turf, !bordering,
                      field.distance(cell, field.nearest(field.width() / 2, field.height() / 2)));
  });
}

Career lost() {
  Career career = before_a_pair();
  career.apply(Move::Kind::dig, a_mine(career.game()), {});
  return career;
}

// Opens a career, and presses some controls.
std::function<void(Rig&)> after(const std::function<Career()>& career,
                                const std::vector<std::string>& controls = {}) {
  return [=](Rig& rig) {
    open_mines(rig, career());
    for (const std::string& control : controls) rig.activate(control);
    if (!rig.uses_touch()) rig.move_mouse({1, 1});
    rig.wait(0.5);
  };
}

void blast(Rig& rig, std::string_view bomb) {
  Career career = sweeping(mines_plan("sty", "pen"), 0.5);
  career.preferences.bomb = bomb;
  open_mines(rig, career);
  const Vec2 at = spot_of(rig, a_mine(career.game()));
  for (const bool down : {true, false})
    rig.send(platform::MouseButtonChanged{platform::MouseButton::left, down, at});
  rig.wait(0.3);
}

void replay(Rig& rig) {
  after([] { return sweeping(mines_plan("farm", "pig"), 1); }, {"watch", "speed", "speed"})(rig);
  rig.wait(6);
  rig.activate("run");
}

void too_dense(Rig& rig) {
  Career career;
  career.begin({{.width = 9, .height = 9, .mines = 76}, "dense"});
  open_mines(rig, career);
  make_move(rig, {.cell = career.game().field().at(4, 4)});
}

void bad_file(Rig& rig) {
  open_mines(rig, seasoned_sweeper());
  rig.send(platform::FileOpened{.name = "board.txt", .bytes = "..*.\n...\n"});
}

void huge(Rig& rig) {
  Career career = seasoned_sweeper();
  play_mines(career, {{.width = max_side, .height = max_side, .mines = 1500}, "huge"},
             [](const mines::Game& game) { return game.moves().size() >= 150; });
  after([&career] { return career; }, {"zoom_in", "zoom_in", "zoom_in"})(rig);
}

}  // namespace

std::vector<Scene> mines_scenes() {
  std::vector<Scene> all{
      {"mines-first-board", "mines.board", after([] { return Career(); })},
      {"mines-board", "mines.board", after([] { return sweeping(mines_plan("ranch", "pen"), 0.6); })},
      {"mines-hint", "mines.board", after(before_a_pair, {"hint"})},
      {"mines-lost", "mines.board", after(lost)},
      {"mines-chances", "mines.board", after(lost, {"chances"})},
      {"mines-won", "mines.board", after([] { return sweeping(mines_plan("farm", "horseshoe"), 1); })},
      {"mines-replay", "mines.replay", replay},
      {"mines-menu", "mines.menu", after(halfway, {"menu"})},
      {"mines-boards", "mines.boards", after(halfway, {"boards", "shape.pig"})},
      {"mines-custom", "mines.boards", after(halfway, {"boards", "tab.custom"})},
      {"mines-daily", "mines.daily", after(seasoned_sweeper, {"menu", "daily"})},
      {"mines-records", "mines.records", after(seasoned_sweeper, {"menu", "records"})},
      {"mines-files", "mines.files", after(lost, {"menu", "files"})},
      {"mines-help", "mines.help", after(seasoned_sweeper, {"menu", "help"})},
      {"mines-abandon", "mines.abandon", after(halfway, {"face"})},
      {"mines-too-dense", "mines.too_dense", too_dense},
      {"mines-bad-file", "mines.notice", bad_file},
  };
  const auto gallery = [&all](const std::string& name, const std::function<void(Rig&)>& stage,
                              bool live = false) {
    all.push_back(
        {.name = "mines-" + name, .layer = "mines.board", .stage = stage, .live = live, .gallery = true});
  };
  gallery("huge", huge);
  gallery("daily-start", after(seasoned_sweeper, {"menu", "daily", "start"}));
  for (const Shape& shape : shapes().subspan(1))
    gallery("shape-" + std::string(shape.id),
            after([&shape] { return sweeping(mines_plan("ranch", shape.id), 0.4); }));
  for (const Bomb& bomb : bombs())
    gallery("blast-" + std::string(bomb.id), [&bomb](Rig& rig) { blast(rig, bomb.id); }, true);
  return all;
}

}  // namespace qm::lab
