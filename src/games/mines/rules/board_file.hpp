#pragma once

#include <expected>
#include <optional>
#include <string>
#include <string_view>

#include "games/mines/rules/board.hpp"

namespace qm::mines {

inline constexpr std::size_t max_board_file_bytes = std::size_t{1} << 20;

// Why a file is not a board.
struct BoardFault {
  enum class Kind {
    empty,
    oversized,
    no_grid,
    ragged,
    strange_character,
    gap,
    too_large,
    no_safe_cell,
    wrong_header,
    truncated,
    overlong,
    no_size,
    off_board,
    repeated_mine,
  };
  static constexpr int kinds = 14;

  Kind kind = Kind::empty;
  // They fill the {a}, {b} and {c} of its message.
  std::array<int, 3> figures{};

  // Names its text in the catalogues.
  std::string_view id() const;
  // One line of English.
  std::string cause() const;
};

using ReadBoard = std::expected<Board, BoardFault>;

// Takes a text grid, MBF or RAWVF, whatever the file is called. The name only helps to say what is wrong.
ReadBoard read_board(std::string_view bytes, std::string_view name = {});

std::string write_grid(const Board& board);
// Nothing for a shape, since MBF has no way to leave a cell out.
std::optional<std::string> write_mbf(const Board& board);

}  // namespace qm::mines
