// Docão Minado's board under each kind of input.
#include "fair/mines_fixture.hpp"
#include "games/mines/rules/chances.hpp"
#include "games/mines/rules/hint.hpp"
#include "games/mines/view/board/plot.hpp"

namespace qm::lab {
namespace {

using platform::MouseButton;

class MinesInput : public MinesTest {
 protected:
  void button(MouseButton which, bool down, Vec2 at) {
    rig->send(platform::MouseButtonChanged{which, down, at});
    rig->frame();
  }

  void drag(Vec2 from, Vec2 to) {
    button(MouseButton::left, true, from);
    rig->move_mouse(to);
    button(MouseButton::left, false, to);
    rig->wait(0.5);
  }

  // Steers the cursor to each of a bot's moves, and makes it.
  template <typename Control>
  void sweep_with(std::array<Control, 4> left_right_up_down, Control digs, Control flags) {
    mines::Sweeper bot;
    while (!game().over()) {
      const mines::Move move = bot.next(game());
      const mines::Field field = game().field();
      for (int steps = 0; steps < 40; ++steps) {
        const auto across = field.column(move.cell) - shown()["cursor"]["column"].integer().value();
        const auto down = field.row(move.cell) - shown()["cursor"]["row"].integer().value();
        if (across == 0 && down == 0) break;
        rig->press(left_right_up_down[across < 0 ? 0 : across > 0 ? 1 : down < 0 ? 2 : 3]);
      }
      rig->press(move.kind == Kind::dig ? digs : flags);
      ASSERT_EQ(game().moves().back().cell, move.cell);
    }
    rig->wait(1);
  }
};

TEST_F(MinesInput, TheKeyboardAloneWinsAndPlaysAgain) {
  lay(mines_plan("sty", "pen"));
  sweep_with<std::string_view>({"ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"}, "Space", "KeyF");
  EXPECT_EQ(says("phase"), "won");
  rig->press("Enter");
  EXPECT_EQ(says("phase"), "ready");
  rig->press("Enter");
  EXPECT_EQ(says("phase"), "playing");
}

TEST_F(MinesInput, AGamepadAloneWinsAndChoosesAnotherBoard) {
  lay(mines_plan("sty", "pen"));
  sweep_with<PadButton>({PadButton::left, PadButton::right, PadButton::up, PadButton::down}, PadButton::south,
                        PadButton::west);
  EXPECT_EQ(says("phase"), "won");
  for (const PadButton each : {PadButton::left_bumper, PadButton::right_bumper, PadButton::start})
    rig->press(each);
  EXPECT_EQ(game().setup().plan, mines_plan("farm", "pen"));
}

TEST_F(MinesInput, TheCursorReachesEveryCellOfEveryShape) {
  open();
  for (const mines::Shape& shape : mines::shapes()) {
    for (const mines::Size& size : mines::sizes) {
      const mines::Field field = shape.field(size.width, size.height);
      const mines::Plot plot(field, shape, size.width > size.height);
      mines::Cells reached{field.cells().front()};
      for (std::size_t done = 0; done != reached.size(); ++done) {
        for (const auto& [across, down] : {std::pair{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
          if (const mines::Cell next = plot.beside(reached[done], across, down);
              !std::ranges::contains(reached, next))
            reached.push_back(next);
        }
      }
      EXPECT_EQ(std::ssize(reached), field.area()) << shape.id << " " << size.id;
    }
  }
  rig->start();
}

TEST_F(MinesInput, FingersWinATurnedBoardThatHasToBePanned) {
  lay(mines_plan("ranch", "racket"), phone);
  EXPECT_EQ(shown()["turned"], Json(true));
  make_move(*rig, mines::Sweeper().next(game()));
  rig->wait(1);
  EXPECT_GE(figure("cell_size"), 43.9);
  sweep_on_screen(*rig);
  EXPECT_EQ(says("phase"), "won");
}

TEST_F(MinesInput, CellsStayWideEnoughForAFingerThroughARestart) {
  open(phone);
  open_mines(*rig, sweeping(mines_plan("ranch", "pen"), 0.3));
  rig->wait(1);
  EXPECT_GE(figure("cell_size"), 43.9);
  EXPECT_TRUE(rig->area_of("board")->contains(spot_of(*rig, game().moves().back().cell)));
}

TEST_F(MinesInput, ABoardThatOverflowsSaysHowToPanUntilThePlayerHas) {
  lay(mines_plan("ranch", "pen"), phone);
  dig(15, 8);
  rig->wait(1);
  EXPECT_TRUE(says("note").contains("Drag")) << says("note");
  make_move(*rig, {Kind::flag, cell(0, 0)});
  EXPECT_FALSE(says("note").contains("Drag"));
}

TEST_F(MinesInput, AHintOfOneOrTwoNumbersIsWhollyInSightOnAPhone) {
  lay(mines_plan("farm", "pen"), phone);
  dig(8, 8);
  int pairs = 0;
  while (!game().over() && !HasFailure()) {
    const mines::Hint hint = mines::find_hint(game(), game().moves().back().cell);
    pairs += hint.numbers.size() == 2;
    make_move(*rig, {Kind::hint});
    rig->wait(1);
    const Rect within = rig->area_of("board")->inset(static_cast<float>(figure("cell_size")) / 2);
    if (hint.numbers.size() <= 2) {
      for (const mines::Cells& marked : {hint.numbers, hint.safe, hint.mines})
        for (const mines::Cell each : marked) EXPECT_TRUE(within.contains(spot_of(*rig, each)));
    }
    for (const mines::Cell each : hint.safe.empty() ? hint.mines : hint.safe)
      if (game().cover(each) == Cover::turf)
        make_move(*rig, {hint.safe.empty() ? Kind::flag : Kind::dig, each});
  }
  EXPECT_GT(pairs, 0);
}

TEST_F(MinesInput, ALossBringsTheBlastAndASafeMoveIntoSight) {
  open(phone);
  open_mines(*rig, sweeping(mines_plan("ranch", "pen"), 0.1));
  const mines::Game before = game();
  const mines::Cells safe = mines::work_out_chances(before.sight()).safe;
  const mines::Cell far = std::ranges::max(before.field().cells(), {}, [&](mines::Cell each) {
    return before.board().is_mine(each) ? before.field().distance(each, safe.front()) : 0;
  });
  make_move(*rig, {Kind::dig, far});
  rig->wait(3);
  const auto in_sight = [&](mines::Cell each) {
    return rig->area_of("board")->contains(spot_of(*rig, each));
  };
  EXPECT_TRUE(in_sight(far));
  EXPECT_TRUE(std::ranges::any_of(safe, in_sight));
}

TEST_F(MinesInput, ALongPressFlagsOnceAndNeverDigs) {
  for (const double seconds : {0.4, 0.6, 3.0}) {
    lay(small_grid, phone);
    dig(0, 0);
    rig->touch(0, Phase::began, spot(3, 0));
    rig->frame();
    rig->wait(seconds);
    rig->touch(0, Phase::ended, spot(3, 0));
    rig->wait(0.5);
    EXPECT_EQ(cover(3, 0), Cover::flag) << seconds;
    EXPECT_EQ(figure("moves"), 2) << seconds;
  }
}

TEST_F(MinesInput, AStalledFrameDoesNotTurnATapIntoAFlag) {
  lay(small_grid, phone);
  dig(0, 0);
  rig->send(platform::TouchChanged{0, Phase::began, spot(3, 1), 10});
  rig->frame();
  rig->frame(0.2);
  rig->send(platform::TouchChanged{0, Phase::ended, spot(3, 1), 10.1});
  rig->frame(2);
  EXPECT_EQ(cover(3, 1), Cover::open);
}

TEST_F(MinesInput, TheModeButtonSwapsTapsAndLongPresses) {
  lay(small_grid, phone);
  dig(0, 0);
  rig->activate("mode");
  rig->tap(spot(3, 0));
  EXPECT_EQ(cover(3, 0), Cover::flag);
  rig->tap(spot(2, 0));
  EXPECT_EQ(cover(3, 1), Cover::open) << "a tap on a number still chords";
  flag(3, 2);
  EXPECT_EQ(cover(3, 2), Cover::open);
}

TEST_F(MinesInput, DraggingAndPinchingMoveTheBoardAndDigNothing) {
  lay(mines::Plan{100, 100, 1500}, phone);
  const Vec2 middle = rig->area_of("board")->centre();
  const double before = figure("cell_size");
  rig->touch(0, Phase::began, middle - Vec2{20, 0});
  rig->touch(1, Phase::began, middle + Vec2{20, 0});
  rig->wait(0.2);
  rig->touch(1, Phase::moved, middle + Vec2{140, 0});
  rig->wait(0.6);
  for (const int finger : {1, 0}) rig->touch(finger, Phase::ended, middle + Vec2{finger * 160.f - 20, 0});
  rig->wait(0.5);
  EXPECT_NEAR(figure("cell_size"), 4 * before, 0.1);
  const Vec2 was = spot(50, 50);
  rig->touch(0, Phase::began, middle);
  rig->frame();
  rig->touch(0, Phase::moved, middle + Vec2{0, 60});
  rig->wait(0.6);
  rig->touch(0, Phase::ended, middle + Vec2{0, 60});
  rig->wait(0.5);
  EXPECT_NEAR(spot(50, 50).y - was.y, 60, 1);
  EXPECT_EQ(figure("moves"), 0);
}

TEST_F(MinesInput, TheMousePansAZoomedBoardAndOtherwiseDigsWhereItLetsGo) {
  lay(small_grid);
  dig(0, 0);
  const Vec2 was = spot(3, 1);
  drag(spot(3, 0), spot(3, 1));
  EXPECT_EQ(cover(3, 1), Cover::open);
  EXPECT_LT(distance(spot(3, 1), was), 0.01f);

  lay(mines::Plan{100, 100, 1500});
  const Vec2 middle = rig->area_of("board")->centre();
  rig->move_mouse(middle);
  rig->send(platform::WheelTurned{{0, -1000}});
  rig->wait(1);
  const Vec2 zoomed = spot(50, 50);
  drag(middle, middle + Vec2{80, 0});
  EXPECT_NEAR(spot(50, 50).x - zoomed.x, 80, 1);
  EXPECT_EQ(figure("moves"), 0);
}

TEST_F(MinesInput, EveryWayOfChordingIsOneClick) {
  const std::vector<std::vector<MouseButton>> ways{
      {MouseButton::left}, {MouseButton::middle}, {MouseButton::right, MouseButton::left}};
  for (const auto& buttons : ways) {
    lay(small_grid);
    dig(0, 0);
    flag(3, 0);
    for (const bool down : {true, false})
      for (const MouseButton each : buttons) button(each, down, spot(2, 0));
    EXPECT_EQ(cover(3, 1), Cover::open);
    EXPECT_EQ(game().clicks(), 3);
  }
}

TEST_F(MinesInput, MouseButtonsOffTheBoardDoNothingToIt) {
  lay(small_grid);
  dig(0, 0);
  rig->move_mouse(spot(3, 0));
  for (const bool down : {true, false}) button(MouseButton::right, down, {2, 2});
  drag(spot(3, 0), {2, 2});
  EXPECT_EQ(figure("moves"), 1);
}

TEST_F(MinesInput, NoKeyActsOnACellThatIsNeitherHoveredNorUnderTheCursor) {
  for (const char* key : {"Space", "Enter", "KeyD", "KeyF"}) {
    lay(small_grid);
    dig(0, 0);
    rig->move_mouse(spot(3, 1));
    rig->move_mouse({2, 2});
    rig->press(key);
    EXPECT_EQ(figure("moves"), 1) << key;
    rig->press(key);
    EXPECT_EQ(figure("moves"), 2) << key;
  }
}

TEST_F(MinesInput, ADoubleClickThatClosesADialogDigsNothing) {
  lay(mines_plan("ranch", "pen"));
  rig->activate("menu");
  const Vec2 at = rig->area_of("resume")->centre();
  for (const bool down : {true, false, true, false}) button(MouseButton::left, down, at);
  rig->wait(0.5);
  rig->expect_screen("mines.board");
  EXPECT_EQ(says("phase"), "ready");
}

TEST_F(MinesInput, AKeyHammeredThroughALossDoesNotSkipIt) {
  lay(small_grid);
  dig(0, 0);
  rig->move_mouse(spot(3, 0));
  for (int presses = 0; presses < 12; ++presses) {
    for (const bool down : {true, false}) rig->send(platform::KeyChanged{"Space", down});
    rig->wait(0.2);
  }
  EXPECT_EQ(says("phase"), "lost");
}

}  // namespace
}  // namespace qm::lab
