#pragma once

#include "games/mines/rules/knowledge.hpp"
#include "games/mines/rules/setup.hpp"

namespace qm::mines {

struct Move {
  // Digging an open number chords: it digs round it, if as many flags stand there. Flagging a flag pulls it.
  enum class Kind { dig, flag, hint };

  Kind kind = Kind::dig;
  Cell cell = no_cell;
  // On the game's clock, which starts with the first dig and never goes back.
  int ms = 0;

  bool operator==(const Move&) const = default;
};

struct Outcome {
  // A `wasted` click counts against efficiency. A `refused` move changes nothing, and neither does a first
  // dig for which the board proves `too_dense` to be made no-guess.
  enum class Effect { refused, too_dense, wasted, dug, chorded, flagged, unflagged, hinted };

  Effect effect = Effect::refused;
  // Where it took place.
  Cell cell = no_cell;
  Cells opened;

  bool accepted() const { return effect != Effect::refused && effect != Effect::too_dense; }
};

// One game, from the first dig to its end.
class Game {
 public:
  enum class Phase { ready, playing, won, lost };
  enum class Cover : std::uint8_t { turf, flag, open };

  // The clock stops at a day.
  static constexpr int longest_ms = 86'400'000;
  // After so many moves, only those that take turf or a flag off the board are accepted.
  static constexpr int free_moves = 20'000;

  explicit Game(Setup setup = {});

  Outcome apply(Move move);

  const Setup& setup() const { return setup_; }
  // Has no mines until they are dealt.
  const Board& board() const { return board_; }
  const Field& field() const { return board_.field(); }
  Phase phase() const { return phase_; }
  bool over() const { return phase_ == Phase::won || phase_ == Phase::lost; }
  Cover cover(Cell cell) const { return covers_[cell]; }
  // The mines that were dug. A losing move opens nothing, so the board shows what the player knew.
  const Cells& blasted() const { return blasted_; }
  // Negative when there are too many flags.
  int mines_left() const { return phase_ == Phase::won ? 0 : setup_.plan.mines - flags_; }
  // The cells that digging here would dig.
  Cells reach_of(Cell cell) const;
  // The numbers in sight. Flags prove nothing, so they are left out.
  Knowledge sight() const;
  // It began at the start for which it was proved to need no guess.
  bool is_no_guess() const { return no_guess_; }

  const std::vector<Move>& moves() const { return moves_; }
  int ms() const { return moves_.empty() ? 0 : moves_.back().ms; }
  int hints() const { return hints_; }
  int clicks() const { return std::ssize(moves_) - hints_; }
  std::uint64_t hash() const;

 private:
  Outcome begin(Cell chosen);
  Outcome dig(Cell cell);
  Outcome flag(Cell cell);
  bool makes_headway(const Move& move) const;

  Setup setup_;
  Board board_;
  Phase phase_ = Phase::ready;
  std::vector<Cover> covers_;
  std::vector<bool> bared_;
  Cells blasted_;
  std::vector<Move> moves_;
  int opened_ = 0;
  int flags_ = 0;
  int hints_ = 0;
  bool no_guess_ = false;
};

// How well a game has been played.
struct Score {
  int ms = 0;
  int bbbv = 0;
  int bbbv_done = 0;
  int clicks = 0;

  // 0 when no time has passed.
  double bbbv_per_second() const { return ms > 0 ? 1000.0 * bbbv_done / ms : 0; }
  // 3BV for each click. Chording can take it past 1.
  double efficiency() const { return clicks > 0 ? 1.0 * bbbv_done / clicks : 0; }
};

Score score_of(const Game& game);

}  // namespace qm::mines
