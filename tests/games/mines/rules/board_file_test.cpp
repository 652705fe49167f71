#include "games/mines/rules/board_file.hpp"

#include <set>
#include <sstream>

#include "games/mines/rules/generator.hpp"
#include "games/mines/rules/staging.hpp"

namespace qm::mines {
namespace {

using namespace std::string_literals;

const std::string grid = "*...*\n.....\n..*..\n";
const std::string mbf = "\5\3\0\3\0\0\4\0\2\2"s;
const std::string rawvf =
    "RawVF_Version: Rev6.1\nProgram: Minesweeper Arbiter\nVersion: 0.52.3\nPlayer: Jo\xE3o Concei\xE7\xE3o\n"
    "Timestamp: 24.6.2026.20:15:03:120\nLevel: Custom\nWidth: 5\nHeight: 3\nMines: 3\nMarks: Off\nTime: "
    "1.52\n"
    "Board:\n*000*\n00000\n00*00\nEvents:\n0.00 start\n0.00 lc 1 3 (8 40)\n0.06 lr 1 3 (8 40)\n1.52 won\n";

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

std::string utf16(const std::string& text, bool big_endian) {
  std::string bytes;
  for (const char each : text) bytes += big_endian ? std::string{'\0', each} : std::string{each, '\0'};
  return bytes;
}

// The grid, or the cause.
std::string read(const std::string& bytes, std::string_view name = {}) {
  const ReadBoard board = read_board(bytes, name);
  return board ? write_grid(*board) : board.error().cause();
}

TEST(BoardFile, ATextReadsTheSameHoweverItWasSaved) {
  for (const std::string& text : {grid, replaced(grid, ".", "0"), "Tabuleiro 3 (5x3)\n" + grid, rawvf}) {
    for (const std::string& typed : {text, "\n \n" + text + "\n\t\n", replaced(text, "\n", "  \n"),
                                     replaced(" " + text, "\n", "\n "), text.substr(0, text.size() - 1)}) {
      for (const std::string& saved : {typed, replaced(typed, "\n", "\r\n"), replaced(typed, "\n", "\r")}) {
        for (const std::string& bytes :
             {saved, saved + "\x1A", "\xEF\xBB\xBF" + saved, "\xFF\xFE" + utf16(saved, false),
              "\xFE\xFF" + utf16(saved, true), utf16(saved, false), utf16(saved, true)})
          EXPECT_EQ(read(bytes), grid) << bytes;
      }
    }
  }
}

TEST(BoardFile, ATitleMayBeAnythingThatIsNotARow) {
  for (const char* title :
       {"Board:", "São João", "5x3", "# 5 3 3", "*** Expert ***", "100", "Board 1\n=======", "Board\n-----",
        "My board\n--------\n", "30x16, 0.05 s...", "Level: 2\n\nby Ana"})
    EXPECT_EQ(read(title + "\n"s + grid), grid) << title;
}

TEST(BoardFile, AnOrnamentedTitleOrADateIsATitleAtEveryWidth) {
  for (int width = 1; width <= 20; ++width) {
    const std::string rows = std::string(width, '.') + "\n" + std::string(width, '*') + "\n";
    for (const char* title : {"**** Easy ****", "---- Easy ----", "2020-10-01", "10.10.2000", "Go on......"})
      EXPECT_EQ(read(title + "\n"s + rows), rows) << title;
  }
}

TEST(BoardFile, ARowWithASlipIsNeverDroppedAsATitle) {
  for (const char* row : {"*..x*", "*. ..*", "*..o", "*,..*", "1*2*1"})
    EXPECT_FALSE(read_board(row + "\n"s + grid)) << row;
}

TEST(BoardFile, AWordProcessorsEllipsesAndHardSpacesAreUndone) {
  EXPECT_EQ(read(replaced(replaced(grid, "...", "\u2026"), "\n", "\u00A0\n")), grid);
}

TEST(BoardFile, ARawvfNeedsOnlyItsBoard) {
  EXPECT_EQ(read(rawvf.substr(0, rawvf.find("Events:"))), grid);
  EXPECT_EQ(read(replaced(rawvf, "Board:", "BOARD:\n")), grid);
  EXPECT_EQ(read(replaced(rawvf, "Width: 5", "Width: ?")), grid);
  EXPECT_EQ(read(replaced(rawvf, "Arbiter", "Arbiter\0\1"s)), grid);
}

TEST(BoardFile, TheContentsDecideWhatItIsAndNotTheName) {
  EXPECT_EQ(read(mbf, "board.txt"), grid);
  EXPECT_EQ(read(grid, "board.mbf"), grid);
  EXPECT_EQ(write_mbf(read_board(grid).value()), mbf);
}

TEST(BoardFile, EveryFaultNamesItsCause) {
  const std::pair<std::string, std::string> cases[] = {
      {"", "is empty"},
      {" \r\n\n", "is empty"},
      {std::string(max_board_file_bytes + 1, '.'), "at most 1 MiB"},
      {"a shopping list\n", "not a text grid"},
      {"\x89PNG\r\n\x1A\n\0\0\0\rIHDR"s, "not a text grid"},
      {"Board:\nEvents:\n", "not a text grid"},
      {"Title\n*..\n..\n", "ragged: the row on line 3 has 2 cells, and the first row has 3"},
      {"*..\n  .x.\n", "line 2 has a character in column 4"},
      {"*..\n\n...\n", "line 2 is blank"},
      {std::string(101, '.'), "101x1, and the most is 100x100"},
      {"\x65\5\0\0"s, "101x5"},
      {"**\n*-\n", "no safe cell"},
      {"--\n--\n", "no safe cell"},
      {replaced(rawvf, "Mines: 3", "Mines: 4"), "line 9 gives 4, but the board under it has 3"},
      {rawvf.substr(0, rawvf.find("00*00")), "line 8 gives 3, but the board under it has 2"},
      {mbf.substr(0, 9), "truncated: it has 9 bytes and needs 10"},
      {mbf + "\1\1", "it has 12 and needs 10"},
      {"\0\0\0\0"s, "a width or a height of 0"},
      {"\5\3\0\2\0\0\1\3"s, "mine 2 is off the board, at column 1 and row 3"},
      {"\5\3\0\2\4\1\4\1"s, "mine 2 is a duplicate, at column 4 and row 1"}};
  std::set<std::string_view> ids;
  for (const auto& [bytes, cause] : cases) {
    ASSERT_TRUE(read(bytes).contains(cause)) << read(bytes) << " does not say " << cause;
    ids.insert(read_board(bytes).error().id());
  }
  EXPECT_EQ(std::ssize(ids), BoardFault::kinds);
}

TEST(BoardFile, AnMbfThatIsCutAnywhereIsCalledTruncated) {
  Random random;
  for (const Size& size : {sizes[0], sizes[1], sizes[2], Size{"", 42, 46, 300}, Size{"", 46, 10, 20}}) {
    const Field field(size.width, size.height);
    const std::string whole = write_mbf(classic_board(field, size.mines, field.at(0, 0), random)).value();
    for (std::size_t kept = 1; kept < whole.size(); ++kept)
      EXPECT_TRUE(read(whole.substr(0, kept), "a.MBF").contains("truncated")) << size.width << ": " << kept;
  }
}

TEST(BoardFile, WhatIsWrittenReadsBack) {
  Random random;
  for (int count = 0; count < amount(300, 10'000); ++count) {
    const int width = random.between(1, count % 10 == 0 ? max_side : 15);
    const int height = random.between(1, count % 10 == 0 ? max_side : 15);
    const Field field = shapes()[count % 4 == 1 ? count % 9 : 0].field(width, height);
    const Board board = classic_board(field, random.below(field.area()), field.cells().front(), random);
    ASSERT_TRUE(read_board(write_grid(board)) == board) << write_grid(board);
    const std::optional<std::string> bytes = write_mbf(board);
    ASSERT_EQ(bytes.has_value(), field.is_rectangle());
    ASSERT_TRUE(!bytes || read_board(*bytes) == board) << write_grid(board);
  }
}

TEST(BoardFile, DamagedFilesGiveAPlayableBoardOrACause) {
  const std::string originals[] = {grid, mbf, rawvf, "\xFF\xFE" + utf16(grid, false), ""};
  Random random;
  for (int count = 0; count < amount(10'000, 500'000); ++count) {
    std::string bytes = originals[count % std::size(originals)];
    for (int edits = random.between(1, 6); edits > 0; --edits) {
      const int at = random.below(std::ssize(bytes) + 1);
      const int cut = random.below(3);
      const char byte = random.chance(0.5) ? "*.-0\n :\0"[random.below(8)] : static_cast<char>(random.next());
      bytes.replace(at, cut, random.below(3), byte);
    }
    const ReadBoard board = read_board(bytes, count % 2 == 0 ? "a.mbf" : "");
    if (!board) {
      ASSERT_EQ(board.error().cause().find_first_of("{\n"), std::string::npos);
      continue;
    }
    Game game(mines::Setup::given(*board));
    ASSERT_TRUE(game.apply({.cell = game.field().cells().front()}).accepted());
    ASSERT_NE(game.phase(), Game::Phase::lost);
  }
}

TEST(BoardFile, ThePublicBoardsHaveTheirRecordedThreeBv) {
  const std::string folder = "../shared/data/mines-boards/";
  std::istringstream index(contents_of(folder + "index.tsv"));
  std::string line;
  if (!std::getline(index, line)) GTEST_SKIP() << folder << " is absent";
  int boards = 0;
  for (; std::getline(index, line); ++boards) {
    std::string name;
    std::array<int, 4> recorded{};
    std::istringstream(line) >> name >> recorded[0] >> recorded[1] >> recorded[2] >> recorded[3];
    const Board board = read_board(contents_of(folder + name)).value();
    const Field& field = board.field();
    EXPECT_EQ((std::array{field.width(), field.height(), board.mines(), measure(board).bbbv}), recorded)
        << name;
  }
  EXPECT_GT(boards, 0);
}

}  // namespace
}  // namespace qm::mines
