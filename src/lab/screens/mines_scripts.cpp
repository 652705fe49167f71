#include "lab/screens/mines_scripts.hpp"

namespace qm::lab {
namespace {

using namespace mines;
using Phase = platform::TouchChanged::Phase;

constexpr Date some_day{2026, 6, 20};
constexpr int most_pans = 8;

double share_dug(const mines::Game& game) {
  const auto dug = std::ranges::count(game.field().cells(), mines::Game::Cover::open,
                                      [&](Cell cell) { return game.cover(cell); });
  return 1.0 * dug / (game.field().area() - game.setup().plan.mines);
}

void pan_to(Rig& rig, Cell cell) {
  const Rect window = rig.area_of("board").value_or(Rect{});
  for (int pans = 0; pans < most_pans && !window.inset(8).contains(spot_of(rig, cell)); ++pans) {
    const Vec2 to = window.clamp(window.centre() * 2 - spot_of(rig, cell));
    rig.touch(0, Phase::began, window.centre());
    rig.frame();
    rig.touch(0, Phase::moved, to);
    rig.frame();
    rig.touch(0, Phase::ended, to);
    rig.wait(0.2);
  }
}

}  // namespace

Plan mines_plan(std::string_view size, std::string_view shape, bool no_guess) {
  return Plan::standard(*std::ranges::find(sizes, size, &Size::id), *find_shape(shape), no_guess);
}

void play_mines(Career& career, const Setup& setup, const std::function<bool(const mines::Game&)>& stop) {
  career.begin(setup);
  Sweeper bot;
  while (!career.game().over() && !(stop && stop(career.game()))) {
    const Move move = bot.next(career.game());
    career.pass(move.ms - career.clock_ms());
    if (!career.apply(move.kind, move.cell, some_day).accepted()) return;
  }
}

Career seasoned_sweeper() {
  static const Career seasoned = [] {
    Career career;
    for (const char* shape : {"pen", "lake", "pig", "racket"})
      play_mines(career, {mines_plan("sty", shape), shape});
    for (const char* size : {"farm", "ranch"}) play_mines(career, {mines_plan(size, "barn"), size});
    play_mines(career, {mines_plan("sty", "fan"), "hinted"}, [&career](const mines::Game& game) {
      if (game.moves().size() == 1) career.apply(Move::Kind::hint, game.moves().back().cell, some_day);
      return false;
    });
    career.preferences.lessons = 7;
    career.begin({mines_plan("sty", "pen"), "fresh"});
    return career;
  }();
  return seasoned;
}

Career sweeping(const Plan& plan, double share) {
  Career career = seasoned_sweeper();
  career.preferences.plan = plan;
  play_mines(career, {plan, "scene"}, [share](const mines::Game& game) { return share_dug(game) >= share; });
  return career;
}

void open_mines(Rig& rig, const Career& career) {
  rig.store(game_id, career.to_json());
  rig.start({.game = std::string(game_id)});
  if (rig.screen() == "mines.menu") rig.activate("resume");
}

mines::Game mines_on_screen(Rig& rig) {
  return Career::from_json(rig.game(game_id).save_format().write()).value().game();
}

mines::Cell a_mine(Rig& rig) {
  const mines::Game game = mines_on_screen(rig);
  const auto is_mine = [&game](mines::Cell cell) { return game.board().is_mine(cell); };
  return *std::ranges::find_if(game.field().cells(), is_mine);
}

Vec2 spot_of(Rig& rig, Cell cell) {
  const Json state = rig.game(game_id).inspect();
  const auto figure = [&state](std::string_view key) {
    return static_cast<float>(state["cursor"][key].number().value());
  };
  const Field field(state["setup"]["width"].integer().value(), state["setup"]["height"].integer().value());
  const Vec2 away{field.column(cell) - figure("column"), field.row(cell) - figure("row")};
  return Vec2{figure("x"), figure("y")} +
         (state["turned"] == Json(true) ? Vec2{-away.y, away.x} : away) * state["cell_size"].number().value();
}

void make_move(Rig& rig, const Move& move) {
  if (move.kind == Move::Kind::hint) return rig.activate("hint");
  pan_to(rig, move.cell);
  const Vec2 at = spot_of(rig, move.cell);
  if (move.kind == Move::Kind::dig) return rig.uses_touch() ? rig.tap(at) : rig.click(at);
  if (rig.uses_touch()) {
    rig.touch(0, Phase::began, at);
    rig.wait(0.6);
    rig.touch(0, Phase::ended, at);
  } else {
    for (const bool down : {true, false})
      rig.send(platform::MouseButtonChanged{platform::MouseButton::right, down, at});
  }
  rig.wait(0.2);
}

void sweep_on_screen(Rig& rig) {
  Sweeper bot;
  for (mines::Game game = mines_on_screen(rig); !game.over() && rig.trouble().empty();) {
    const std::size_t before = game.moves().size();
    const Move move = bot.next(game);
    make_move(rig, move);
    game = mines_on_screen(rig);
    rig.expect(game.moves().size() == before + 1 && game.moves().back().cell == move.cell &&
                   game.moves().back().kind == move.kind,
               "each gesture makes the move that it aims at");
  }
  rig.wait(1);
}

}  // namespace qm::lab
