#include "ui/saves.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "platform/memory_storage.hpp"

namespace qm::ui {
namespace {

using Kind = SaveNotice::Kind;

// One sitting of a game whose whole progress is a number.
struct Sitting {
  explicit Sitting(platform::Storage& storage) : saves(storage) {
    const auto read = [this](const Json& data, int) -> Result<Checked> {
      if (!data.integer()) return failure("not a score");
      return Checked{[this, data] { score = *data.integer(); }, data.dump(), data.integer() == 0};
    };
    saves.add({"game", 1, [this] { return Json(score); }, read, [this] { score = 0; }});
  }

  void earn(int total) {
    score = total;
    saves.mark_changed("game");
    saves.flush();
  }

  std::vector<Kind> told() const {
    std::vector<Kind> kinds(saves.notices.size());
    std::ranges::transform(saves.notices, kinds.begin(), &SaveNotice::kind);
    return kinds;
  }

  std::int64_t score = 0;
  Saves saves;
};

const std::string newer_save = R"({"format":"quermesse.game","version":2,"data":9})";

const std::pair<std::string, SaveFault> bad_files[] = {
    {R"({"format":"quermesse.game","vers)", SaveFault::damaged},
    {R"({"format":"quermesse.game","version":1,"data":"x"})", SaveFault::damaged},
    {R"({"format":"quermesse.game","data":1})", SaveFault::damaged},
    {"", SaveFault::empty},
    {"\xEF\xBB\xBF \r\n", SaveFault::empty},
    {"\x89PNG\r\n", SaveFault::foreign},
    {R"({"name":"another program's"})", SaveFault::foreign},
    {std::string(5000, '['), SaveFault::foreign},
};

class SavesTest : public testing::Test {
 protected:
  platform::MemoryStorage storage;
};

TEST_F(SavesTest, AChangeIsWrittenWithinASecond) {
  Sitting sitting(storage);
  EXPECT_TRUE(storage.files.empty());
  sitting.score = 5;
  for (int frame = 0; frame < 60; ++frame) {
    sitting.saves.mark_changed("game");
    sitting.saves.advance(1.f / 60);
  }
  EXPECT_EQ(Sitting(storage).score, 5);
  EXPECT_TRUE(sitting.told().empty());
}

TEST_F(SavesTest, ABadFileCostsNoProgressAndIsKeptAside) {
  std::vector cases(std::begin(bad_files), std::end(bad_files));
  cases.emplace_back(std::string(platform::max_file_bytes + 1, '{'), SaveFault::too_large);
  for (const auto& [bytes, fault] : cases) {
    Sitting first(storage);
    first.earn(41);
    first.earn(42);
    storage.files["game.json"] = bytes;
    const Sitting next(storage);
    EXPECT_EQ(next.score, 42);
    ASSERT_EQ(next.told(), std::vector{Kind::restored});
    EXPECT_EQ(next.saves.notices[0].fault, fault) << bytes.substr(0, 40);
    EXPECT_TRUE(storage.files[next.saves.notices[0].kept_as] == bytes);
    EXPECT_TRUE(Sitting(storage).told().empty());
  }
}

TEST_F(SavesTest, OlderBackupsComeFromEarlierSittings) {
  for (const int score : {1, 2, 3}) Sitting(storage).earn(score);
  storage.files["game.json"] = storage.files["game.backup1.json"] = "";
  EXPECT_EQ(Sitting(storage).score, 2);
  for (auto& [name, bytes] : storage.files) bytes = "";
  EXPECT_EQ(Sitting(storage).told(), std::vector{Kind::lost});
}

TEST_F(SavesTest, ANewerSaveIsNeverOverwritten) {
  Sitting already_open(storage);
  storage.files["game.json"] = newer_save;
  const auto before = storage.files;
  Sitting opened_after(storage);
  for (Sitting* sitting : {&already_open, &opened_after}) {
    sitting->earn(1);
    sitting->saves.start_over("game");
    EXPECT_EQ(sitting->told(), (std::vector{Kind::newer, Kind::newer}));
    EXPECT_EQ(sitting->score, 1);
    EXPECT_TRUE(sitting->saves.export_all().contains(newer_save));
    EXPECT_FALSE(sitting->saves.all_stored());
  }
  EXPECT_EQ(storage.files, before);
}

TEST_F(SavesTest, AFullDiskWarnsOnceKeepsThePreviousSaveAndCatchesUp) {
  Sitting sitting(storage);
  sitting.earn(1);
  storage.full = true;
  sitting.earn(2);
  sitting.earn(3);
  EXPECT_EQ(sitting.told(), std::vector{Kind::unwritable});
  EXPECT_FALSE(sitting.saves.all_stored());
  EXPECT_EQ(Sitting(storage).score, 1);
  storage.full = false;
  sitting.saves.flush();
  EXPECT_TRUE(sitting.saves.all_stored());
  EXPECT_EQ(Sitting(storage).score, 3);
}

TEST_F(SavesTest, AStaleWindowTakesUpTheNewerProgress) {
  Sitting stale(storage);
  Sitting(storage).earn(100);
  stale.earn(1);
  EXPECT_EQ(stale.told(), std::vector{Kind::overtaken});
  EXPECT_EQ(stale.score, 100);
  EXPECT_EQ(Sitting(storage).score, 100);
}

TEST_F(SavesTest, AnExportMovesProgressAndWhatItReplacesIsBackedUp) {
  platform::MemoryStorage elsewhere;
  Sitting source(elsewhere);
  source.earn(7);
  for (const std::string& file : {source.saves.export_all(), elsewhere.files["game.json"]}) {
    Sitting target(storage);
    target.earn(3);
    const std::string replaced = storage.files["game.json"];
    const auto checked = target.saves.check_import(file);
    ASSERT_TRUE(checked);
    EXPECT_EQ(target.score, 3);
    target.saves.import(*checked);
    EXPECT_EQ(Sitting(storage).score, 7);
    EXPECT_EQ(target.saves.replaced("game"), replaced);
  }
}

TEST_F(SavesTest, TheOnlyCopyIsNeverReplacedWithoutBeingKept) {
  Sitting(storage).earn(5);
  storage.files.erase("game.backup1.json");
  Sitting sitting(storage);
  storage.full = true;
  sitting.saves.start_over("game");
  EXPECT_EQ(sitting.score, 5);
  EXPECT_EQ(sitting.told(), std::vector{Kind::unwritable});

  storage.full = false;
  for (int twice = 0; twice < 2; ++twice) sitting.saves.start_over("game");
  for (const int score : {1, 2, 3, 4}) Sitting(storage).earn(score);
  EXPECT_TRUE(sitting.saves.import(sitting.saves.check_import(sitting.saves.replaced("game")).value()));
  EXPECT_EQ(Sitting(storage).score, 5);
}

TEST_F(SavesTest, AnUnplayedGameNeverReplacesAPlayedOne) {
  platform::MemoryStorage elsewhere;
  Sitting unplayed(elsewhere);
  unplayed.earn(0);
  EXPECT_FALSE(unplayed.saves.export_all().contains("quermesse.game"));
  EXPECT_EQ(Sitting(storage).saves.check_import(elsewhere.files["game.json"]).error().fault,
            SaveFault::empty);
}

TEST_F(SavesTest, ABadImportIsRefusedWholeWithItsCause) {
  const Sitting sitting(storage);
  for (const auto& [bytes, fault] : bad_files)
    EXPECT_EQ(sitting.saves.check_import(bytes).error().fault, fault) << bytes.substr(0, 40);
  EXPECT_EQ(sitting.saves.check_import(newer_save).error().fault, SaveFault::newer);
  const std::string half_good = R"({"format":"quermesse.export","version":1,"saves":[
      {"format":"quermesse.game","version":1,"data":1}, {"format":"quermesse.game","version":1,"data":"x"}]})";
  EXPECT_EQ(sitting.saves.check_import(half_good).error().detail, "not a score");
}

}  // namespace
}  // namespace qm::ui
