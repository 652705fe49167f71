#pragma once

#include "games/mines/view/board/board_view.hpp"

namespace qm::mines {

// Turns mouse, fingers, keys and gamepad on the board into moves.
class Hands {
 public:
  static constexpr std::string_view board_control = "board";

  explicit Hands(const Game& game);

  // The move that the player makes in this frame, without its time.
  std::optional<Move> read(ui::Ui& ui, const Game& game, BoardView& view, Rect window);
  // Sets where the pointer and the cursor are, and what is held down.
  void mark(const ui::Ui& ui, Markings& markings) const;
  // A ring that closes round a finger as a press becomes a long one.
  void draw_hold(ui::Ui& ui) const;

  // Taps plant flags, and long presses dig.
  bool flagging = false;
  // Where keys act. It follows the pointer too.
  Cell cursor;

 private:
  std::optional<Move> read_pointer(ui::Ui& ui, const Game& game, const BoardView& view, Rect window);
  std::optional<Move> read_buttons(ui::Ui& ui, const Game& game) const;
  void steer(ui::Ui& ui, BoardView& view);

  Cell hovered_ = no_cell;
  Cells pressed_;
  bool has_focus_ = false;
  // The press in progress has done its work, or has turned into a drag.
  bool spent_ = false;
  float held_seconds_ = 0;
  float hold_share_ = 0;
};

}  // namespace qm::mines
