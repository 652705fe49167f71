// The daily boards of all three games, through their screens.
#include "account/postbag.hpp"
#include "fair/fixture.hpp"
#include "lab/screens/mines_scripts.hpp"
#include "lab/screens/orbita_scripts.hpp"
#include "lab/screens/pretend_boards.hpp"
#include "lab/screens/pretend_server.hpp"
#include "platform/storage.hpp"

namespace qm::lab {
namespace {

constexpr std::int64_t seconds_a_day = 86'400;
// The clock is set when the reply is read, which is a frame of up to a tenth of a second after it was made.
constexpr double reply_lag = 0.11;

class DailyBoards : public FairTest {
 protected:
  void SetUp() override {
    open(phone);
    boards = &serve_boards(*rig);
  }

  void press(std::initializer_list<std::string_view> controls) {
    for (const std::string_view control : controls) {
      rig->wait(0.5);
      rig->activate(control);
    }
    rig->wait(0.2);
  }

  // Stopped early, which counts. Gives its score.
  double play_farm(double seconds = 3) {
    rig->start({.game = "farm", .mode = "daily"});
    press({"play"});
    weed(*rig, seconds, 0.1);
    press({"pause", "leave"});
    return farm()["score"].number().value();
  }

  void begin_ranked() {
    rig->sign_in();
    open_mines(*rig, {});
    press({"menu", "daily", "ranked"});
    EXPECT_EQ(boards->attempt, "") << "the terms come first";
    press({"begin"});
    rig->expect_screen("mines.board");
  }

  // Clears the board, or all but its last cell, in the save.
  mines::Cell all_but_the_last_dig() {
    mines::Career career = mines::Career::from_json(rig->game("mines").save_format().write()).value();
    const mines::Field field = career.game().field();
    for (const mines::Cell cell : field.cells()) {
      if (career.game().board().is_mine(cell)) continue;
      mines::Career next = career;
      next.apply(mines::Move::Kind::dig, cell, {});
      if (next.game().over()) {
        open_mines(*rig, career);
        return cell;
      }
      if (career.game().cover(cell) == mines::Game::Cover::turf) career = next;
    }
    return mines::no_cell;
  }

  int requests(std::string_view method) const {
    return std::ranges::count_if(rig->server().requests, [method](const PretendRequest& request) {
      return request.method == method && request.path.starts_with("/api/daily/");
    });
  }
  bool toast_has(std::string_view words) const { return text("toast").contains(words); }
  double mines_clock() const { return rig->state()["mines"]["clock_ms"].number().value() / 1000; }

  PretendBoards* boards = nullptr;
};

TEST_F(DailyBoards, AGuestAsksNothingUntilABoardIsOpened) {
  rig->start();
  for (const Rig::Options& options : {phone, Rig::Options{.size = {1280, 720}}}) {
    open(options);
    serve_boards(*rig);
    play_farm(1);
    rig->wait(3);
    open_orbita(*rig, seasoned_career());
    press({"daily"});
    open_mines(*rig, {});
    press({"menu", "daily"});
    EXPECT_FALSE(rig->area_of("ranked"));
    EXPECT_EQ(rig->server().addresses.size(), 0U);
    press({"board"});
    EXPECT_EQ(requests("GET"), 1);
    EXPECT_TRUE(rig->area_of("board.sign_in"));
  }
}

TEST_F(DailyBoards, AGuestsBestIsSentAfterSigningInOnAnotherLaunch) {
  const double best = play_farm(5);
  ASSERT_GT(best, play_farm(0.3));
  rig->sign_in();
  rig->start();
  rig->wait(0.2);
  EXPECT_EQ(boards->own["farm"].score, best);
  EXPECT_TRUE(toast_has("no. 42"));
  rig->start();
  rig->wait(0.2);
  EXPECT_EQ(requests("POST"), 1);
}

TEST_F(DailyBoards, AResultMadeOfflineWaitsForItsOwnerAndTheServer) {
  rig->sign_in("Ana");
  rig->server().cable.unplugged = true;
  const double score = play_farm();
  rig->server().cable.unplugged = false;
  rig->sign_in("Bia");
  rig->start();
  rig->wait(1);
  EXPECT_TRUE(boards->own.empty());

  rig->sign_in("Ana");
  rig->server().cable.unplugged = true;
  rig->start();
  const int before = requests("POST");
  rig->wait(10);
  EXPECT_LE(requests("POST") - before, 3);
  rig->server().cable.unplugged = false;
  rig->wait(6);
  EXPECT_EQ(boards->own["farm"].score, score);
}

TEST_F(DailyBoards, AResultWhoseDayIsOverIsDroppedWithOneWord) {
  rig->sign_in();
  rig->server().cable.unplugged = true;
  play_farm();
  rig->server().cable.unplugged = false;
  const int before = requests("POST");
  rig->window().unix_time += seconds_a_day;
  for (const bool told : {true, false}) {
    rig->start();
    rig->wait(0.2);
    EXPECT_EQ(toast_has("the day ended"), told);
  }
  EXPECT_EQ(requests("POST"), before);
}

TEST_F(DailyBoards, ARefusedResultIsExplainedAndNotSentAgain) {
  rig->sign_in();
  rig->server().on("POST /api/daily/farm",
                   [](const auto&) { return error_reply(409, "wrong_rules_version"); });
  play_farm();
  EXPECT_TRUE(toast_has("another version"));
  rig->wait(10);
  EXPECT_EQ(requests("POST"), 1);
}

TEST_F(DailyBoards, ADamagedFileOrReplyHarmsNothing) {
  for (const char* junk :
       {"", "{\"results\":[{\"date\":7},[],{\"date\":\"2026-06-24\"}]}",
        R"({"entries":[7,{"rank":-1e300,"tier":1e300,"score":"x"}],"me":[],"total":-4})"}) {
    ASSERT_TRUE(rig->window().storage().write(account::Postbag::file_name, junk));
    rig->server().forced_reply = {.status = 200, .body = junk};
    open_mines(*rig, {});
    press({"menu", "daily", "board", "board.earlier"});
    rig->expect_screen("daily.board");
  }
}

TEST_F(DailyBoards, AnUnreachableBoardCanBeTriedAgain) {
  rig->server().cable.unplugged = true;
  rig->start({.game = "farm", .mode = "daily"});
  press({"tab.board"});
  rig->server().cable.unplugged = false;
  press({"board.ask"});
  EXPECT_EQ(requests("GET"), 2);
  EXPECT_FALSE(rig->area_of("board.ask"));
  EXPECT_FALSE(rig->area_of("board.entry.1")) << "today's replays are not on offer";
}

TEST_F(DailyBoards, YesterdaysEntriesAreWatchedInEachGamesViewer) {
  rig->start({.game = "farm", .mode = "daily"});
  press({"tab.board", "board.earlier", "board.entry.2"});
  rig->expect_screen("farm.replay");
  EXPECT_EQ(rig->server().requests.back().path, "/api/daily/farm/replay?date=2026-06-23&nick=Maria%20Bonita");
  open_mines(*rig, {});
  press({"menu", "daily", "board", "board.earlier", "board.entry.1"});
  rig->expect_screen("mines.replay");
  press({"back"});
  rig->expect_screen("daily.board");
}

TEST_F(DailyBoards, OrbitasViewerPausesStepsSeeksAndChangesNoSave) {
  open_orbita(*rig, seasoned_career());
  const Json save = rig->game("orbita").save_format().write();
  press({"daily", "board", "board.earlier", "board.entry.1", "run"});
  const auto shown = [this](std::string_view key) {
    return rig->state()["orbita"]["replay"][key].number().value();
  };
  const double paused_at = shown("actions");
  rig->wait(3);
  EXPECT_EQ(shown("actions"), paused_at);
  press({"speed", "speed", "speed", "step"});
  rig->wait(3);
  EXPECT_EQ(shown("actions"), paused_at + 1);
  press({"position"});
  EXPECT_GT(shown("stop"), 1);
  press({"run"});
  for (int frames = 0; frames < 2000 && shown("actions") < shown("of"); ++frames) rig->frame(0.2);
  EXPECT_EQ(shown("actions"), shown("of"));
  press({"back"});
  rig->expect_screen("daily.board");
  EXPECT_EQ(rig->game("orbita").save_format().write(), save);
  EXPECT_EQ(requests("POST"), 0);
}

TEST_F(DailyBoards, AnOrbitaRunCountsWhenItIsGivenUp) {
  rig->sign_in();
  open_orbita(*rig, seasoned_career());
  press({"daily", "start"});
  BingoPlayer(*rig).perform(orbita::Action::play(1));
  const double total = run_on_screen(*rig).state().tallies.total;
  EXPECT_EQ(requests("POST"), 0);
  press({"menu", "give_up", "yes"});
  EXPECT_EQ(boards->own["orbita"], (Mark{0, total}));
}

TEST_F(DailyBoards, GivingUpYesterdaysOrbitaRunSaysNothingOfTheBoard) {
  rig->sign_in();
  open_orbita(*rig, seasoned_career());
  press({"daily", "start"});
  BingoPlayer(*rig).perform(orbita::Action::play(1));
  rig->window().unix_time += seconds_a_day;
  press({"menu", "give_up", "yes"});
  EXPECT_FALSE(toast_has("the day ended"));
}

TEST_F(DailyBoards, TheRankedClockRunsThroughPausesAndReloads) {
  begin_ranked();
  EXPECT_EQ(mines_on_screen(*rig).moves().front().cell, pretend_ranked_board(today(*rig)).start);
  press({"menu"});
  rig->hide(20);
  rig->frame();
  EXPECT_NEAR(mines_clock(), rig->window().clock - boards->started, reply_lag);

  const mines::Cell last = all_but_the_last_dig();
  rig->hide(100);
  rig->start({.game = "mines"});
  press({"resume"});
  EXPECT_NEAR(mines_clock(), rig->window().clock - boards->started, reply_lag);
  make_move(*rig, {.cell = last});
  rig->wait(2);
  EXPECT_EQ(boards->attempt, "won");
  EXPECT_EQ(rig->state()["mines"]["played"], Json(0)) << "it is apart from the player's own records";
  press({"again"});
  rig->expect_screen("daily.board");
}

TEST_F(DailyBoards, ARankedLossMadeOfflineStillEndsTheAttempt) {
  begin_ranked();
  rig->server().cable.unplugged = true;
  make_move(*rig, {.cell = a_mine(*rig)});
  press({"menu", "daily", "ranked"});
  rig->expect_screen("mines.daily");
  rig->server().cable.unplugged = false;
  rig->wait(3);
  EXPECT_EQ(boards->attempt, "lost");
}

TEST_F(DailyBoards, TheFirstHintOfARankedTryTakesTwoPressesInARow) {
  begin_ranked();
  const auto hints = [this] { return mines_on_screen(*rig).hints(); };
  press({"hint"});
  make_move(*rig, {mines::Move::Kind::flag, a_mine(*rig)});
  press({"hint"});
  EXPECT_EQ(hints(), 0);
  press({"hint"});
  EXPECT_EQ(hints(), 1);
}

TEST_F(DailyBoards, LeavingARankedTryDoesNotUndoItsHint) {
  begin_ranked();
  press({"hint", "hint", "face", "yes"});
  ASSERT_FALSE(mines_on_screen(*rig).setup().ranked_date());
  rig->hide(1);
  rig->start({.game = "mines"});
  press({"menu", "daily", "ranked", "begin"});
  ASSERT_TRUE(mines_on_screen(*rig).setup().ranked_date());
  EXPECT_EQ(mines_on_screen(*rig).hints(), 1);
}

TEST_F(DailyBoards, AHintCountsAgainstItsOwnAttemptAlone) {
  begin_ranked();
  press({"hint", "hint", "face", "yes"});
  // As for another account on this device.
  boards->attempt = "";
  press({"menu", "daily", "ranked", "begin"});
  ASSERT_TRUE(mines_on_screen(*rig).setup().ranked_date());
  EXPECT_EQ(mines_on_screen(*rig).hints(), 0);
}

TEST_F(DailyBoards, ATimedResultGoesFirstAndFromAHiddenTab) {
  begin_ranked();
  rig->server().cable.unplugged = true;
  make_move(*rig, {.cell = a_mine(*rig)});
  play_farm();
  rig->hide(70);
  rig->server().cable.unplugged = false;
  rig->hide(2.5);
  EXPECT_EQ(boards->attempt, "lost");
}

TEST_F(DailyBoards, OnlyTheServerSaysThatATimedResultIsLate) {
  begin_ranked();
  rig->window().unix_time += seconds_a_day;
  const int before = requests("POST");
  make_move(*rig, {.cell = a_mine(*rig)});
  EXPECT_EQ(requests("POST"), before + 1);
}

TEST_F(DailyBoards, OpeningABoardKeepsAnotherWindowsResult) {
  play_farm();
  constexpr std::string_view file = account::Postbag::file_name;
  account::Postbag elsewhere(rig->account(), rig->window());
  elsewhere.post({.game = "orbita"}, today(*rig), {});
  rig->account().postbag().expect("farm");
  EXPECT_EQ(Json::parse(rig->window().storage().read(file).value()).value()["results"].items().size(), 2U);
}

TEST_F(DailyBoards, ASaveThatHasGoneUpNeverTurnsBlankByPlay) {
  const auto blank = [this] {
    const ui::SaveFormat format = rig->game("mines").save_format();
    return format.read(format.write(), format.version)->blank;
  };
  begin_ranked();
  EXPECT_FALSE(blank());
  make_move(*rig, {.cell = a_mine(*rig)});
  rig->wait(2);
  EXPECT_FALSE(blank());
  press({"face"});
  EXPECT_EQ(mines_on_screen(*rig).phase(), mines::Game::Phase::ready);
  EXPECT_FALSE(blank());
}

TEST_F(DailyBoards, ARankedBoardThatWasFinishedElsewhereIsClearedAway) {
  begin_ranked();
  rig->hide(1);
  boards->attempt = "won";
  rig->start({.game = "mines"});
  rig->wait(0.5);
  rig->expect_screen("mines.notice");
  press({"yes"});
  rig->expect_screen("mines.board");
  EXPECT_FALSE(mines_on_screen(*rig).setup().ranked_date());
}

TEST_F(DailyBoards, SomeoneElsesRankedSaveDoesNotUseUpTheAttempt) {
  rig->sign_in();
  mines::Career career;
  career.begin(pretend_ranked_board(today(*rig)));
  career.apply(mines::Move::Kind::dig, career.game().setup().start, {});
  rig->store("mines", career.to_json());
  rig->start({.game = "mines"});
  rig->wait(0.5);
  rig->expect_screen("mines.notice");
  EXPECT_EQ(boards->attempt, "");
  rig->press("Escape");
  if (rig->state()["screen"].text() != "mines.menu") press({"menu"});
  press({"daily", "ranked", "begin"});
  rig->expect_screen("mines.board");
  EXPECT_EQ(boards->attempt, "open") << "it is no obstacle to an attempt of one's own";
}

}  // namespace
}  // namespace qm::lab
