#pragma once

#include <optional>
#include <string>

#include "core/date.hpp"
#include "core/json.hpp"
#include "games/mines/rules/board.hpp"
#include "games/mines/rules/shapes.hpp"

namespace qm::mines {

inline constexpr std::string_view game_id = "mines";
inline constexpr int least_side = 5;

// A kind of board. Best times are kept for each.
struct Plan {
  int width = sizes[0].width;
  int height = sizes[0].height;
  int mines = sizes[0].mines;
  const Shape* shape = shapes().data();
  bool no_guess = true;

  static Plan standard(const Size& size, const Shape& shape, bool no_guess);

  Field field() const { return shape->field(width, height); }
  // Null for a custom one.
  const Size* size() const;

  Json to_json() const;
  static Result<Plan> from_json(const Json& json);

  bool operator==(const Plan&) const = default;
};

// Those of a day's board. The shape turns with the day, and weekends are large.
const Shape& daily_shape(Date date);
const Size& daily_size(Date date);

// All that decides a game, apart from its moves.
struct Setup {
  // A `given` board was imported or has been seen before, so it sets no record.
  enum class Origin { free, daily, given };

  Plan plan;
  std::string seed;
  Origin origin = Origin::free;
  // Where the first dig is meant to go, on a board that cannot be made round the player's own choice.
  Cell start = no_cell;
  // The mines, where they are not to be dealt from the seed.
  std::optional<Board> board;

  // The same no-guess board for everyone.
  static Setup daily(Date date);
  // Without a start, it takes one from which the board needs no guess if it can, or else the widest clearing.
  static Setup given(Board board, Cell start = no_cell);

  // Of a daily board.
  std::optional<Date> date() const;
  // A ranked board is a given one whose seed names its day. Nothing is dealt from that seed.
  static std::string ranked_seed(Date date);
  static std::optional<Date> ranked_date(std::string_view seed);
  std::optional<Date> ranked_date() const {
    return origin == Origin::given ? ranked_date(seed) : std::nullopt;
  }

  // Without the seed, which a replay keeps apart.
  Json to_json() const;
  static Result<Setup> from_json(std::string_view seed, const Json& json);

  bool operator==(const Setup&) const = default;
};

}  // namespace qm::mines
