// Docão Minado's clock, hints, results, records and files, through its screens.
#include "fair/mines_fixture.hpp"
#include "games/mines/rules/hint.hpp"
#include "games/mines/rules/replay.hpp"
#include "games/mines/view/wording.hpp"

namespace qm::lab {
namespace {

using Mines = MinesTest;

TEST_F(Mines, ANewcomerIsOneClickFromDiggingAFreshNoGuessBoard) {
  open();
  rig->start();
  rig->activate("play.mines");
  dig(4, 4);
  EXPECT_EQ(says("phase"), "playing");
  EXPECT_EQ(shown()["no_guess"], Json(true));
  const mines::Board first = game().board();
  rig->activate("face");
  dig(4, 4);
  EXPECT_NE(game().board(), first);
}

TEST_F(Mines, TheClockRunsOnlyWhileTheBoardIsInPlay) {
  lay(small_grid);
  rig->wait(2);
  EXPECT_EQ(figure("clock_ms"), 0);
  dig(0, 0);
  const double started = figure("clock_ms");
  for (int frame = 0; frame < 144; ++frame) rig->frame(1.0 / 144);
  rig->wait(9);
  EXPECT_NEAR(figure("clock_ms") - started, 10'000, 2);
  rig->send(platform::FocusLost{});
  rig->frame();
  const double paused = figure("clock_ms");
  rig->wait(5);
  rig->expect_screen("mines.menu");
  EXPECT_EQ(figure("clock_ms"), paused);
}

TEST_F(Mines, AGameSurvivesARestartAndALossCannotBeTakenBack) {
  lay(small_grid);
  dig(0, 0);
  flag(3, 3);
  rig->wait(3);
  rig->send(platform::FocusLost{});
  const Json before = shown();
  rig->start({.game = "mines"});
  rig->expect_screen("mines.menu");
  for (const char* key : {"rows", "clock_ms", "moves"}) EXPECT_EQ(shown()[key], before[key]);
  rig->activate("resume");
  for (const bool down : {true, false})
    rig->send(platform::MouseButtonChanged{platform::MouseButton::left, down, spot(3, 0)});
  rig->frame();
  rig->start({.game = "mines"});
  EXPECT_EQ(says("phase"), "lost");
}

TEST_F(Mines, AHintIsCountedOnceAndStaysUntilItIsCarriedOut) {
  lay(small_grid);
  dig(0, 0);
  rig->activate("hint");
  const std::string hint = says("note");
  EXPECT_TRUE(hint.contains("circled")) << hint;
  rig->activate("hint");
  EXPECT_EQ(figure("hints"), 1);
  EXPECT_EQ(says("note"), hint);
  flag(5, 4);
  EXPECT_NE(says("note"), hint);
}

TEST_F(Mines, AHintNeverRestsTheCursorOnABombNorOutstaysItsSafeGround) {
  lay(mines_plan("farm", "pen"));
  dig(8, 8);
  while (!game().over() && !HasFailure()) {
    const mines::Cell from = game().moves().back().cell;
    const mines::Hint hint = mines::find_hint(game(), from);
    rig->press("KeyH");
    const std::string note = says("note");
    const Json cursor = shown()["cursor"];
    EXPECT_FALSE(game().board().is_mine(cell(*cursor["column"].integer(), *cursor["row"].integer())));
    for (const mines::Cell each : hint.safe.empty() ? hint.mines : hint.safe)
      if (game().cover(each) == Cover::turf)
        make_move(*rig, {hint.safe.empty() ? Kind::flag : Kind::dig, each});
    EXPECT_NE(says("note"), note);
  }
  EXPECT_EQ(says("phase"), "won");
}

TEST_F(Mines, ALossSaysWhetherThereWasASafeMove) {
  lay(small_grid);
  dig(0, 0);
  dig(3, 0);
  EXPECT_EQ(says("note"), "That cell's chance of a bomb was 50%. There was 1 safe move, now ticked.");
  lay("..*..\n");
  dig(0, 0);
  dig(2, 0);
  EXPECT_EQ(says("note"), "The numbers showed that it was a bomb. There were 2 safe moves, now ticked.");
  lay("...*\n....\n");
  dig(0, 0);
  EXPECT_EQ(shown()["no_guess"], Json(false));
  dig(3, 0);
  EXPECT_EQ(says("note"), "That cell's chance of a bomb was 50%. There was no safe move: you had to guess.");
}

TEST_F(Mines, TooDenseABoardIsSaidSoAndCanBePlayedAsClassic) {
  lay(mines::Plan{9, 9, 76});
  dig(4, 4);
  rig->expect_screen("mines.too_dense");
  EXPECT_EQ(says("phase"), "ready");
  rig->activate("yes");
  dig(4, 4);
  EXPECT_EQ(says("phase"), "playing");
  EXPECT_EQ(shown()["no_guess"], Json(false));
}

TEST_F(Mines, ASizeTypedWithAGamepadReplacesTheOldOne) {
  lay(mines_plan("sty", "pen"));
  for (const char* control : {"boards", "tab.custom"}) rig->activate(control);
  using enum PadButton;
  for (int step = 0; step < 12 && !text("focus").starts_with("tab."); ++step) rig->press(up);
  for (const PadButton button : {right, down}) rig->press(button);
  ASSERT_EQ(text("focus"), "width.typed");
  for (const PadButton button : {south, south, right, south, start, start}) rig->press(button);
  EXPECT_EQ(game().setup().plan.width, 12);
}

TEST_F(Mines, TypedSizesReplaceTheOldOnesAndAreHeldWithinTheLimits) {
  lay(mines_plan("sty", "pen"));
  for (const char* control : {"boards", "tab.custom"}) rig->activate(control);
  for (const auto& [field, typed] :
       {std::pair{"width.typed", "250"}, {"height.typed", "x2"}, {"mines.typed", "9999"}}) {
    rig->activate(field);
    rig->send(platform::TextEntered{typed});
    rig->press("Enter");
  }
  rig->activate("start");
  EXPECT_EQ(game().setup().plan, (mines::Plan{100, 5, 499}));
}

TEST_F(Mines, TimeMovesAStreakOrADailyTryAreNotThrownAwayWithoutAQuestion) {
  const mines::Setup free{mines_plan("farm", "pen"), "test"};
  const auto after = [](mines::Career career, const mines::Setup& setup, int moves, int ms) {
    play_mines(career, setup, [moves](const mines::Game& game) { return std::ssize(game.moves()) == moves; });
    career.pass(ms);
    return career;
  };
  open();
  for (const mines::Career& career :
       {after({}, free, 1, 25'000), after({}, free, 10, 0), after(seasoned_sweeper(), free, 1, 0),
        after({}, mines::Setup::daily({2026, 6, 24}), 1, 0)}) {
    open_mines(*rig, career);
    rig->press("KeyR");
    rig->expect_screen("mines.abandon");
    rig->activate("no");
    EXPECT_EQ(says("phase"), "playing");
  }
}

TEST_F(Mines, AGamepadIsAskedBeforeItThrowsAwayEvenAYoungGame) {
  open();
  open_mines(*rig, {});
  for (const PadButton button : {PadButton::south, PadButton::select}) rig->press(button);
  rig->expect_screen("mines.abandon");
}

TEST_F(Mines, TheDailyBoardIsTheSameAtEachTryWhereverTheFirstClickIs) {
  lay(mines_plan("sty", "pen"));
  for (const char* control : {"daily", "start"}) rig->activate(control);
  make_move(*rig, {.cell = game().field().cells().front()});
  const Json rows = shown()["rows"];
  for (const char* control : {"face", "yes"}) rig->activate(control);
  make_move(*rig, {.cell = game().field().cells().back()});
  EXPECT_EQ(shown()["rows"], rows);
  EXPECT_TRUE(game().setup().date().has_value());
}

TEST_F(Mines, ABestTimesReplayPlaysToItsEndAndCanBeWoundBack) {
  open();
  open_mines(*rig, seasoned_sweeper());
  for (const char* control : {"menu", "records", "watch.0"}) rig->activate(control);
  rig->wait(30);
  EXPECT_EQ(shown()["replay"]["over"], Json(true));
  rig->activate("position");
  EXPECT_EQ(shown()["replay"]["over"], Json(false));
  EXPECT_GT(shown()["replay"]["moves"].integer(), 1);
  rig->press("Escape");
  rig->expect_screen("mines.records");
  EXPECT_EQ(says("phase"), "ready");
}

TEST_F(Mines, WhatIsExportedImportsAsTheSameBoardOrGame) {
  open();
  const mines::Career won = sweeping(mines_plan("farm", "pen"), 1);
  for (const char* format : {"text", "mbf", "replay"}) {
    open_mines(*rig, won);
    for (const char* control : {"menu", "files", format}) rig->activate(control);
    drop("file", rig->window().exported);
    EXPECT_EQ(game().board(), won.game().board()) << format;
    rig->expect_screen(format == std::string_view("replay") ? "mines.replay" : "mines.board");
  }
}

TEST_F(Mines, ABoardInPlayCannotBeExported) {
  lay(mines_plan("farm", "pen"));
  dig(8, 8);
  for (const char* control : {"menu", "files", "text", "mbf", "replay"}) rig->activate(control);
  EXPECT_EQ(rig->window().exported, "");
}

TEST_F(Mines, ABoardDroppedOnTheFairOpensItsGame) {
  open();
  rig->start();
  drop("board.txt", std::string(small_grid));
  rig->expect_screen("mines.board");
  EXPECT_EQ(mines::write_grid(game().board()), small_grid);
  dig(3, 0);
  EXPECT_EQ(says("phase"), "playing") << "the first dig is safe here too";
}

TEST_F(Mines, AFaultyBoardDroppedOnTheFairNamesItsFaultButADamagedSaveIsStillASave) {
  open();
  for (const auto& [bytes, cause] : {std::pair<std::string, std::string_view>{"..*\n..\n", "same length"},
                                     {{"\x09\x09\x00\x02\x01\x01", 6}, "cut short"},
                                     {{"\x09\x09\x00\x01\x09\x01", 6}, "off the board"}}) {
    rig->start();
    drop("file", bytes);
    EXPECT_TRUE(says("notice").contains(cause)) << cause;
  }
  rig->start();
  drop("file", "{\"levels\": [\n0\n],");
  EXPECT_TRUE(rig->screen().starts_with("save.")) << rig->screen();
}

TEST_F(Mines, ABadFileNamesItsFaultAndLosesNothing) {
  lay(small_grid);
  dig(0, 0);
  const Json rows = shown()["rows"];
  Replay other_rules = mines::make_replay(game());
  other_rules.rules_version = 99;
  Replay tampered = mines::make_replay(game());
  tampered.recorded.hash ^= 1;
  const std::pair<std::string, std::string_view> files[] = {
      {"..*\n..\n", "same length"},
      {{"\x09\x09\x00\x02\x01\x01", 6}, "cut short"},
      {{"\x09\x09\x00\x01\x09\x01", 6}, "off the board"},
      {"", "empty"},
      {other_rules.dump(), "other rules"},
      {tampered.dump(), "damaged"}};
  for (const auto& [bytes, cause] : files) {
    drop("file", bytes);
    EXPECT_TRUE(says("notice").contains(cause)) << says("notice");
    rig->activate("yes");
  }
  rig->send(platform::FileOpened{.problem = platform::FileOpened::Problem::too_large});
  rig->wait(0.5);
  EXPECT_TRUE(says("notice").contains("1 MiB"));
  drop("good", "..\n.*\n");
  rig->activate("no");
  EXPECT_EQ(shown()["rows"], rows);
}

TEST_F(Mines, ASaveDroppedOnTheBoardIsStillASave) {
  open();
  open_mines(*rig, seasoned_sweeper());
  const std::string save = ui::seal(rig->game("mines").save_format()).dump();
  open_mines(*rig, sweeping(mines_plan("farm", "pen"), 0.3));
  drop("mines.json", save);
  rig->expect_screen("save.import");
  rig->activate("yes");
  EXPECT_EQ(says("phase"), "ready");
}

TEST_F(Mines, ItsOwnControlsComeFirstInTheSettings) {
  lay(small_grid);
  for (const char* control : {"menu", "settings"}) rig->activate(control);
  EXPECT_LT(rig->area_of("bind.mines.dig.0").value().y, rig->area_of("bind.farm.stomp.0").value().y);
}

TEST(MinesWording, TimesAndChancesNeverOverstate) {
  const ui::Translator tr;
  EXPECT_EQ(mines::clock_text(59'999), "0:59");
  EXPECT_EQ(mines::clock_text(3'723'000), "1:02:03");
  EXPECT_EQ(mines::time_text(tr, 7'059), "7.05 s");
  EXPECT_EQ(mines::time_text(tr, 61'290), "1:01.2");
  EXPECT_EQ(mines::chance_text(tr, 0.0001, true), "1%");
  EXPECT_EQ(mines::chance_text(tr, 0.9999, false), "about 99%");
  EXPECT_EQ(mines::chance_text(tr, 1, false), "100%");
}

}  // namespace
}  // namespace qm::lab
