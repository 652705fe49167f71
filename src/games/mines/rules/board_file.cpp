#include "games/mines/rules/board_file.hpp"

#include <algorithm>
#include <bitset>
#include <charconv>

#include "core/text.hpp"
#include "core/utf8.hpp"

namespace qm::mines {
namespace {

using Kind = BoardFault::Kind;

struct Wording {
  std::string_view id;
  std::string_view cause;
};

constexpr std::array<Wording, BoardFault::kinds> wordings{{
    {"empty", "the file is empty"},
    {"oversized", "the file is too large: a board may take at most 1 MiB"},
    {"no_grid", "the file is not a text grid of * and ., an MBF or a RAWVF with a Board: block"},
    {"ragged", "the grid is ragged: the row on line {a} has {b} cells, and the first row has {c}"},
    {"strange_character", "line {a} has a character in column {b} that is not *, ., 0 or -"},
    {"gap", "line {a} is blank in the middle of the grid"},
    {"too_large", "the board is too large: it is {a}x{b}, and the most is {c}x{c}"},
    {"no_safe_cell", "the board has no safe cell"},
    {"wrong_header", "line {a} gives {b}, but the board under it has {c}"},
    {"truncated", "the MBF is truncated: it has {a} bytes and needs {b}"},
    {"overlong", "the MBF has bytes after its last mine: it has {a} and needs {b}"},
    {"no_size", "the MBF gives a width or a height of 0"},
    {"off_board", "mine {a} is off the board, at column {b} and row {c}"},
    {"repeated_mine", "mine {a} is a duplicate, at column {b} and row {c}"},
}};

constexpr std::string_view grid_characters = "*.0-";
constexpr std::string_view spaces = " \t\f\v";
constexpr std::pair<std::string_view, std::string_view> typography[] = {{"\u2026", "..."}, {"\u00A0", " "}};
constexpr int mbf_header_bytes = 4;

std::unexpected<BoardFault> fault(Kind kind, std::array<int, 3> figures = {}) {
  return std::unexpected(BoardFault{kind, figures});
}

char lower_case(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}
bool reads_as(std::string_view text, std::string_view lower) {
  return std::ranges::equal(text, lower, {}, lower_case);
}

bool is_binary(std::string_view text) {
  return std::ranges::any_of(text,
                             [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < ' '); });
}

struct Line {
  int number = 0;
  int indent = 0;
  std::string_view text;

  bool is_row() const { return !text.empty() && trimmed(text, grid_characters).empty(); }
  int size() const { return std::ssize(text); }
};
using Lines = std::span<const Line>;

std::vector<Line> split_lines(std::string_view text) {
  std::vector<Line> lines;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    const std::string_view words = trimmed(line, spaces);
    lines.push_back(
        {static_cast<int>(lines.size()) + 1, static_cast<int>(words.data() - line.data()), words});
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : !text.empty());
  }
  return lines;
}

std::unexpected<BoardFault> strange_character(const Line& line) {
  const int column = line.indent + static_cast<int>(line.text.find_first_not_of(grid_characters)) + 1;
  return fault(Kind::strange_character, {line.number, column});
}

Lines without_blank_ends(Lines lines) {
  while (!lines.empty() && lines.front().text.empty()) lines = lines.subspan(1);
  while (!lines.empty() && lines.back().text.empty()) lines = lines.first(lines.size() - 1);
  return lines;
}

ReadBoard read_rows(Lines rows) {
  rows = without_blank_ends(rows);
  if (rows.empty()) return fault(Kind::no_grid);
  const int width = rows.front().size();
  for (const Line& row : rows) {
    if (row.text.empty()) return fault(Kind::gap, {row.number});
    if (!row.is_row()) return strange_character(row);
    if (row.size() != width) return fault(Kind::ragged, {row.number, row.size(), width});
  }
  const int height = std::ssize(rows);
  if (std::max(width, height) > max_side) return fault(Kind::too_large, {width, height, max_side});
  Board board(Field(width, height, [rows](int x, int y) { return rows[y].text[x] != '-'; }));
  const Field& field = board.field();
  for (const Cell cell : field.cells())
    board.set_mine(cell, rows[field.row(cell)].text[field.column(cell)] == '*');
  return board;
}

// Three different letters make words: one or two may be a slip, or another sign for a mine.
bool has_words_or_date(std::string_view text) {
  std::bitset<26> letters;
  for (const char each : text)
    if (lower_case(each) >= 'a' && lower_case(each) <= 'z') letters[lower_case(each) - 'a'] = true;
  const auto figures = std::ranges::count_if(text, [](char each) { return each >= '1' && each <= '9'; });
  return letters.count() >= 3 || (figures >= 3 && !text.contains('*'));
}

// A row with a slip in it, or with its numbers written in, must not pass for a title and be lost.
bool resembles_row(const Line& line, int width) {
  const auto cells =
      std::ranges::count_if(line.text, [](char each) { return grid_characters.contains(each); });
  const bool numbered =
      line.size() == width && line.text.contains('*') && trimmed(line.text, "*.-012345678").empty();
  return numbered ||
         (2 * cells > line.size() && std::abs(cells - width) <= 2 && !has_words_or_date(line.text));
}

// The grid follows any title, which may be underlined with dashes.
ReadBoard read_grid(Lines lines) {
  const auto first = std::ranges::find_if(lines, &Line::is_row);
  if (first == lines.end()) return fault(Kind::no_grid);
  const Lines titles(lines.begin(), first);
  const bool underlined = !titles.empty() && !titles.back().text.empty() && trimmed(first->text, "-").empty();
  const Lines rows = without_blank_ends({first + underlined, lines.end()});
  if (rows.empty()) return fault(Kind::no_grid);
  for (const Line& title : titles)
    if (resembles_row(title, rows.front().size())) return strange_character(title);
  return read_rows(rows);
}

// The rows run from "Board:" to the next heading. The lines above may give the size, and must then be right.
ReadBoard read_rawvf(Lines header, Lines rest) {
  const auto end = std::ranges::find_if(rest, [](const Line& line) { return line.text.contains(':'); });
  ReadBoard board = read_rows({rest.begin(), end});
  if (!board) return board;
  const std::pair<std::string_view, int> facts[] = {
      {"width:", board->field().width()}, {"height:", board->field().height()}, {"mines:", board->mines()}};
  for (const Line& line : header) {
    for (const auto& [key, found] : facts) {
      if (!reads_as(line.text.substr(0, key.size()), key)) continue;
      const std::string_view digits = trimmed(line.text.substr(key.size()), spaces);
      int given = found;
      std::from_chars(digits.data(), digits.data() + digits.size(), given);
      if (given != found) return fault(Kind::wrong_header, {line.number, given, found});
    }
  }
  return board;
}

// Undoes what word processors and DOS do to a text.
std::string plain_text(std::string_view bytes) {
  const std::string decoded = utf8::from_file(bytes);
  std::string text;
  for (const char byte : decoded) {
    text += byte;
    for (const auto& [fancy, plain] : typography)
      if (text.ends_with(fancy)) text.replace(text.size() - fancy.size(), fancy.size(), plain);
  }
  if (text.ends_with('\x1A')) text.pop_back();
  return text;
}

ReadBoard read_mbf(std::string_view bytes) {
  const int size = std::ssize(bytes);
  const auto byte = [bytes](int at) -> int { return static_cast<unsigned char>(bytes[at]); };
  if (size < mbf_header_bytes) return fault(Kind::truncated, {size, mbf_header_bytes});
  const int width = byte(0);
  const int height = byte(1);
  const int mines = byte(2) << 8 | byte(3);
  const int needed = mbf_header_bytes + 2 * mines;
  if (std::min(width, height) == 0) return fault(Kind::no_size);
  // A picture or an archive is no more an MBF than it is a grid.
  if (size != needed && (mines > width * height || std::max(width, height) > max_side))
    return fault(Kind::no_grid);
  if (size != needed) return fault(size < needed ? Kind::truncated : Kind::overlong, {size, needed});
  if (std::max(width, height) > max_side) return fault(Kind::too_large, {width, height, max_side});
  Board board(Field(width, height));
  for (int mine = 0; mine < mines; ++mine) {
    const int x = byte(mbf_header_bytes + 2 * mine);
    const int y = byte(mbf_header_bytes + 2 * mine + 1);
    const Cell cell = board.field().at(x, y);
    if (cell == no_cell) return fault(Kind::off_board, {mine + 1, x, y});
    if (board.is_mine(cell)) return fault(Kind::repeated_mine, {mine + 1, x, y});
    board.set_mine(cell, true);
  }
  return board;
}

ReadBoard read_any(std::string_view bytes, std::string_view name) {
  if (bytes.empty()) return fault(Kind::empty);
  if (bytes.size() > max_board_file_bytes) return fault(Kind::oversized);

  const std::string text = plain_text(bytes);
  const std::vector<Line> all = split_lines(text);
  const Lines lines = without_blank_ends(all);
  // This comes first, since a recorder copies any bytes at all into the player's name.
  const auto heading =
      std::ranges::find_if(lines, [](const Line& line) { return reads_as(line.text, "board:"); });
  if (heading != lines.end()) return read_rawvf({lines.begin(), heading}, {heading + 1, lines.end()});

  const bool called_mbf = reads_as(name.substr(std::min(name.size(), name.rfind('.'))), ".mbf");
  const bool has_grid = std::ssize(bytes) >= mbf_header_bytes && std::ranges::any_of(lines, &Line::is_row);
  if (is_binary(text) || (called_mbf && !has_grid)) return read_mbf(bytes);
  return lines.empty() ? fault(Kind::empty) : read_grid(lines);
}

}  // namespace

std::string_view BoardFault::id() const { return wordings[static_cast<int>(kind)].id; }

std::string BoardFault::cause() const {
  std::string text(wordings[static_cast<int>(kind)].cause);
  for (std::size_t at = text.find('{'); at != std::string::npos; at = text.find('{'))
    text.replace(at, 3, std::to_string(figures[text[at + 1] - 'a']));
  return text;
}

ReadBoard read_board(std::string_view bytes, std::string_view name) {
  ReadBoard board = read_any(bytes, name);
  if (board && board->mines() == board->field().area()) return fault(Kind::no_safe_cell);
  return board;
}

std::string write_grid(const Board& board) {
  std::string text;
  for (const std::string& row : board.rows()) text += row + '\n';
  return text;
}

std::optional<std::string> write_mbf(const Board& board) {
  const Field& field = board.field();
  if (!field.is_rectangle()) return std::nullopt;
  std::string bytes;
  const auto put = [&bytes](int first, int second) {
    bytes += {static_cast<char>(first), static_cast<char>(second)};
  };
  put(field.width(), field.height());
  put(board.mines() >> 8, board.mines() & 0xFF);
  for (const Cell cell : field.cells())
    if (board.is_mine(cell)) put(field.column(cell), field.row(cell));
  return bytes;
}

}  // namespace qm::mines
