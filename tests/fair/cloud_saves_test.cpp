#include "account/save_book.hpp"
#include "core/hash.hpp"
#include "fair/fixture.hpp"
#include "lab/screens/account_scripts.hpp"
#include "lab/screens/mines_scripts.hpp"
#include "lab/screens/orbita_scripts.hpp"
#include "lab/screens/shooter_scripts.hpp"
#include "platform/storage.hpp"

namespace qm::lab {
namespace {

// The shooter's save stands for any: its progress is a number.
class CloudSaves : public FairTest {
 protected:
  CloudSaves() {
    open();
    saves = &serve_accounts(*rig);
    rig->sign_in("Ana");
  }

  static Json career(int kills) {
    shooter::Save save;
    save.career.matches = 1;
    save.career.kills = kills;
    return save.to_json();
  }
  static std::int64_t kills_in(const Json& envelope) {
    return envelope["data"]["career"]["kills"].integer().value_or(0);
  }

  // As if it had been played with no connection, and the fair opened again.
  void play_here(int kills) {
    rig->store("shooter", career(kills));
    rig->start();
    rig->wait(0.5);
  }
  void play_elsewhere(int kills, int version = 1) {
    save_elsewhere(*rig, *saves, "shooter", career(kills), version);
  }
  void come_back() {
    rig->hide(0.2);
    rig->wait(1);
  }
  std::int64_t here() const { return rig->state()["shooter"]["career"]["kills"].integer().value(); }
  std::int64_t there() const { return kills_in((*saves)["shooter"].current); }
  std::int64_t kept() const { return kills_in((*saves)["shooter"].kept); }
  std::string state(std::string_view game = "shooter") const {
    return std::string(rig->state()["account"]["saves"][game].text().value());
  }

  PretendSaves* saves = nullptr;
};

TEST_F(CloudSaves, EveryGameMovesToANewDeviceAndThenRests) {
  store_farm(*rig, into_next_day(thriving_farm(), 3));
  rig->store("orbita", seasoned_career().to_json());
  rig->store("mines", seasoned_sweeper().to_json());
  play_here(7);
  const PretendSaves uploaded = *saves;
  const Json before = rig->state();
  ASSERT_EQ(uploaded.size(), 4U);
  open(phone);
  saves = &(serve_accounts(*rig) = uploaded);
  rig->start();
  sign_in_on_screen(*rig, "Ana");
  rig->wait(1);
  rig->start();
  rig->wait(15);
  rig->expect_screen("hub");
  for (const auto& [game, save] : *saves) {
    EXPECT_EQ(state(game), "saved") << game;
    EXPECT_EQ(save.revision, 1) << game;
  }
  EXPECT_EQ(farm()["hash"], before["farm"]["hash"]);
  EXPECT_EQ(here(), 7);
}

TEST_F(CloudSaves, TheSideThatChangedWinsSilently) {
  play_here(1);
  play_elsewhere(2);
  come_back();
  EXPECT_EQ(here(), 2);
  play_here(3);
  EXPECT_EQ(there(), 3);
  EXPECT_EQ(kept(), 0);
  rig->expect_screen("hub");
}

TEST_F(CloudSaves, TheDevicesOwnSettingsStay) {
  shooter::Save own;
  own.preferences.render_scale = 0.5f;
  rig->store("shooter", own.to_json());
  play_elsewhere(2);
  rig->start();
  EXPECT_EQ(here(), 2);
  EXPECT_EQ(rig->state()["shooter"]["preferences"]["render_scale"], Json(0.5));
  play_here(3);
  EXPECT_EQ((*saves)["shooter"].current["data"].members().size(), 1U);
}

TEST_F(CloudSaves, EitherChoiceInAConflictKeepsTheOtherCopyWhichCanBeSwappedBack) {
  int kills = 10;
  play_here(kills);
  for (const std::string_view side : {"here", "there"}) {
    const int theirs = ++kills;
    const int mine = ++kills;
    play_elsewhere(theirs);
    play_here(mine);
    EXPECT_TRUE(
        rig->state()["account"]["choice"]["there"].text().value().starts_with(std::to_string(theirs)));
    rig->activate(side);
    rig->wait(1);
    EXPECT_EQ(here(), side == "here" ? mine : theirs);
    EXPECT_EQ(there(), here());
    EXPECT_EQ(kept(), mine + theirs - here());
  }
  for (const char* control : {"account", "save.shooter", "there"}) rig->activate(control);
  rig->wait(1);
  EXPECT_EQ(std::tuple(here(), there(), kept()), std::tuple(14, 14, 13));
}

TEST_F(CloudSaves, AChoiceMadeOfflineOutlivesTheSitting) {
  play_elsewhere(2);
  play_here(3);
  rig->server().cable.unplugged = true;
  rig->activate("there");
  rig->start();
  EXPECT_EQ(state(), "offline");
  rig->server().cable.unplugged = false;
  rig->wait(21);
  EXPECT_EQ(std::tuple(here(), there(), kept()), std::tuple(2, 2, 3));
}

TEST_F(CloudSaves, AnUploadWhoseAnswerWasLostIsNoConflict) {
  play_here(1);
  rig->store("shooter", career(2));
  rig->server().dawdles = true;
  rig->start();
  rig->server().dawdles = false;
  rig->frame();
  ASSERT_EQ(there(), 2);
  play_here(3);
  rig->expect_screen("hub");
  EXPECT_EQ(there(), 3);
}

TEST_F(CloudSaves, PlayingOnAfterALostAnswerIsNoConflictAndLeavesTheOtherCopy) {
  rig->start({.game = "mines"});
  sweep_on_screen(*rig);
  rig->wait(11);
  const PretendSave& save = (*saves)["mines"];
  for (const bool relaunched : {false, true}) {
    rig->server().loses_answers_to = "PUT";
    const int revision = save.revision;
    rig->press("Enter");
    make_move(*rig, {.cell = 30});
    rig->wait(11);
    ASSERT_EQ(std::tuple(state("mines"), save.revision), std::tuple("offline", revision + 1));
    rig->server().loses_answers_to = "";
    sweep_on_screen(*rig);
    if (relaunched) {
      rig->server().cable.unplugged = true;
      rig->hide(1);
      rig->start({.game = "mines"});
      rig->server().cable.unplugged = false;
    }
    rig->wait(32);
    EXPECT_EQ(state("mines"), "saved") << relaunched;
    EXPECT_EQ(save.current["data"], rig->game("mines").save_format().write()) << relaunched;
    EXPECT_TRUE(save.kept.is_null()) << relaunched;
  }
}

TEST_F(CloudSaves, TheOtherCopyOutlivesALostAnswerToTheUploadThatMadeIt) {
  play_here(5);
  for (const char* control : {"settings", "start_over.shooter", "yes"}) rig->activate(control);
  come_back();
  rig->server().loses_answers_to = "PUT";
  play_here(1);
  ASSERT_EQ(std::tuple(state(), there(), kept()), std::tuple("offline", 1, 5));
  rig->server().loses_answers_to = "";
  play_here(2);
  EXPECT_EQ(std::tuple(state(), there(), kept()), std::tuple("saved", 2, 5));
}

TEST_F(CloudSaves, StartingOverDuringAnUploadStillKeepsWhatWasThere) {
  play_elsewhere(2);
  play_here(3);
  rig->server().dawdles = true;
  for (const char* control : {"here", "settings", "start_over.shooter", "yes"}) rig->activate(control);
  rig->server().dawdles = false;
  come_back();
  ASSERT_EQ(std::tuple(here(), there(), kept()), std::tuple(0, 3, 2));
  play_here(1);
  EXPECT_EQ(std::tuple(there(), kept()), std::tuple(1, 3));
}

TEST_F(CloudSaves, StartingOverReplacesNothingUntilThereIsProgressAndThenKeepsTheOld) {
  play_here(5);
  for (const char* control : {"settings", "start_over.shooter", "yes"}) rig->activate(control);
  come_back();
  EXPECT_EQ(std::tuple(state(), here(), there()), std::tuple("restarted", 0, 5));
  play_here(1);
  EXPECT_EQ(std::tuple(there(), kept()), std::tuple(1, 5));
}

TEST_F(CloudSaves, ADamagedSaveComesBackFromTheAccount) {
  play_here(5);
  ASSERT_TRUE(rig->window().storage().write("shooter.json", "{"));
  rig->start();
  EXPECT_EQ(here(), 5);
}

TEST_F(CloudSaves, ItComesBackEvenIfItsOnlyUploadWasNeverAnswered) {
  rig->server().loses_answers_to = "PUT";
  play_here(5);
  rig->server().loses_answers_to = "";
  ASSERT_TRUE(rig->window().storage().write("shooter.json", "{"));
  rig->start();
  rig->wait(0.5);
  EXPECT_EQ(here(), 5);
}

TEST_F(CloudSaves, UpdatingTheGameIsNoProgress) {
  play_here(5);
  // As an older version would have left the file, and its agreement with the account.
  platform::Storage& storage = rig->window().storage();
  const Json older =
      Json::parse(R"({"format":"quermesse.shooter","version":3,"data":{"career":{"matches":1,"kills":5}}})")
          .value();
  ASSERT_TRUE(storage.write("shooter.json", older.dump()));
  account::SaveBook book(storage);
  account::Agreement agreed = book.read("shooter");
  agreed.print = to_hex(Hasher().add(older.dump()).value());
  book.write("shooter", agreed);
  play_elsewhere(6);
  rig->start();
  rig->wait(0.5);
  EXPECT_EQ(std::tuple(state(), here()), std::tuple("saved", 6));
}

TEST_F(CloudSaves, ASaveFromANewerVersionIsLeftAlone) {
  play_here(1);
  play_elsewhere(9, 999);
  play_here(2);
  EXPECT_EQ(std::tuple(state(), here(), there()), std::tuple("newer", 2, 9));
}

TEST_F(CloudSaves, ARestoredDatabaseDoesNotTakeProgressBack) {
  play_here(1);
  const PretendSaves backup = *saves;
  play_here(2);
  *saves = backup;
  come_back();
  EXPECT_EQ(std::tuple(state(), here()), std::tuple("conflict", 2));
}

TEST_F(CloudSaves, AnotherAccountOnTheSameDeviceIsAskedAndOverwritesNothing) {
  play_here(1);
  for (const char* control : {"account", "sign_out"}) rig->activate(control);
  EXPECT_EQ(here(), 1);
  const PretendSaves anas = *saves;
  play_elsewhere(50);
  sign_in_on_screen(*rig, "Bia");
  rig->wait(1);
  for (const char* control : {"there", "account", "sign_out"}) rig->activate(control);
  EXPECT_EQ(here(), 50);
  *saves = anas;
  sign_in_on_screen(*rig, "Ana");
  rig->wait(15);
  EXPECT_EQ(std::tuple(state(), there()), std::tuple("conflict", 1));
}

TEST_F(CloudSaves, NothingIsReplacedUnderAGameInProgress) {
  play_here(1);
  rig->activate("play.shooter");
  rig->press("ArrowDown");
  play_elsewhere(2);
  come_back();
  EXPECT_EQ(std::tuple(state(), here()), std::tuple("behind", 1));
  rig->activate("later");
  rig->wait(15);
  EXPECT_EQ(here(), 1);
  rig->press("Escape");
  rig->expect_screen("hub");
  EXPECT_EQ(here(), 2);
}

TEST_F(CloudSaves, ProgressGoesUpAfterAWhileAndAtOnceOnLeaving) {
  rig->start({.game = "mines"});
  sweep_on_screen(*rig);
  rig->wait(11);
  EXPECT_EQ(state("mines"), "saved");
  const int revision = (*saves)["mines"].revision;
  ASSERT_GT(revision, 0);
  rig->press("Enter");
  make_move(*rig, {.cell = 30});
  rig->send(platform::FocusLost{});
  EXPECT_EQ((*saves)["mines"].revision, revision + 1);
}

}  // namespace
}  // namespace qm::lab
