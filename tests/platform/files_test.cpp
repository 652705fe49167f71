#include "platform/desktop/files.hpp"

#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>
#include <filesystem>

#include "platform/desktop/file_exchange.hpp"

namespace qm::platform {
namespace {

namespace fs = std::filesystem;

std::string make_folder() {
  std::string pattern = fs::temp_directory_path() / "quermesse-test-XXXXXX";
  return mkdtemp(pattern.data());
}

// Writes past this size fail as on a full disk, or kill the process.
void limit_file_size(rlim_t bytes, void (*on_excess)(int)) {
  std::signal(SIGXFSZ, on_excess);
  rlimit limit{};
  getrlimit(RLIMIT_FSIZE, &limit);
  limit.rlim_cur = std::min(bytes, limit.rlim_max);
  setrlimit(RLIMIT_FSIZE, &limit);
}

struct Files : testing::Test {
  ~Files() override { fs::remove_all(folder); }

  std::string folder = make_folder();
  FolderStorage storage{folder + "/made/on/demand"};
};

TEST_F(Files, APrivateFileIsItsOwnersAloneEvenIfItWasNot) {
  ASSERT_TRUE(storage.write("token", "old"));
  ASSERT_TRUE(storage.write_private("token", "new"));
  EXPECT_EQ(storage.read("token"), "new");
  EXPECT_EQ(fs::status(storage.path_of("token")).permissions(),
            fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(Files, KeepsAnyBytes) {
  const std::string bytes("a\0\xFF\r\n", 5);
  EXPECT_EQ(storage.read("save").error(), ReadError::missing);
  EXPECT_FALSE(storage.exists("save"));
  ASSERT_TRUE(storage.write("save", "something longer"));
  ASSERT_TRUE(storage.write("save", bytes));
  EXPECT_EQ(storage.read("save"), bytes);
}

TEST_F(Files, AHugeFileIsRefusedButCanBeSetAside) {
  ASSERT_TRUE(storage.write("save", std::string(max_file_bytes, 'x')));
  EXPECT_TRUE(storage.read("save"));
  fs::resize_file(storage.path_of("save"), 100 << 20);
  EXPECT_EQ(storage.read("save").error(), ReadError::too_large);
  EXPECT_EQ(open_file(storage.path_of("save")).problem, FileOpened::Problem::too_large);
  EXPECT_TRUE(storage.rename("save", "damaged"));
  EXPECT_TRUE(storage.exists("damaged"));
  EXPECT_FALSE(storage.rename("save", "damaged"));
}

TEST_F(Files, FoldersAndPipesAreUnreadable) {
  const std::string pipe = folder + "/pipe";
  ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
  EXPECT_EQ(read_file(pipe).error(), ReadError::unreadable);
  EXPECT_EQ(read_file(folder).error(), ReadError::unreadable);
}

TEST_F(Files, AFullDiskKeepsTheOldFileAndLeavesNoLitter) {
  ASSERT_TRUE(storage.write("save", "old"));
  limit_file_size(100, SIG_IGN);
  const Result<> written = storage.write("save", std::string(1000, 'x'));
  limit_file_size(RLIM_INFINITY, SIG_DFL);
  EXPECT_FALSE(written);
  EXPECT_EQ(storage.read("save"), "old");
  EXPECT_EQ(std::distance(fs::directory_iterator(storage.path_of("")), {}), 1);
}

TEST_F(Files, ACrashInMidWriteKeepsTheOldFile) {
  ASSERT_TRUE(storage.write("save", "old"));
  const auto crash_while_writing = [this] {
    limit_file_size(100, [](int) { std::_Exit(9); });
    std::ignore = storage.write("save", std::string(1000, 'x'));
  };
  EXPECT_EXIT(crash_while_writing(), testing::ExitedWithCode(9), "");
  EXPECT_EQ(storage.read("save"), "old");
}

TEST(DataFolder, FollowsXdgAndIgnoresARelativePath) {
  setenv("XDG_DATA_HOME", "/data", 1);
  EXPECT_EQ(default_data_folder(), "/data/quermesse");
  setenv("XDG_DATA_HOME", "data", 1);
  EXPECT_TRUE(default_data_folder().ends_with(".local/share/quermesse"));
  unsetenv("XDG_DATA_HOME");
}

}  // namespace
}  // namespace qm::platform
