#include "games/farm/view/day/day_layout.hpp"

#include "games/farm/view/art/scenery.hpp"
#include "games/farm/view/widgets.hpp"

namespace qm::farm {
namespace {

constexpr float stamina_height = 36;
constexpr float narrowest_column = 168;
constexpr float widest_column = 288;
constexpr float hint_height = 96;

Rect framed_board(Rect room) {
  const float side = std::floor(std::min(room.w, room.h) / (1 + 2 * art::frame_share));
  return room.centred({side, side});
}

}  // namespace

DayLayout::DayLayout(const ui::Ui& ui) {
  if (ui.upright()) {
    lay_out_upright(ui.screen().inset(size::gap));
  } else {
    lay_out_wide(ui.screen().inset(ui.low() ? size::gap : size::margin));
  }
  lettering = std::clamp(0.9f / scale(), 1.f, 1.4f) * ui.text_scale();
}

void DayLayout::lay_out_upright(Rect room) {
  Rect top = room.cut_top(size::control, size::gap);
  pause = top.cut_right(size::control, size::gap);
  day = top.cut_right(104, size::gap);
  coins = top;
  field = room.cut_top(size::big_control, size::gap);
  // Spare height goes mostly below, where the thumb is.
  room.cut_top(std::max(0.f, room.h - room.w - stamina_height - 2 * hint_height) / 2);
  stamina = room.cut_top(stamina_height, size::gap);
  hint = Rect(room).cut_bottom(hint_height);
  board = framed_board(room.cut_top(room.w).inset(-4, 0));
  stamina = stamina.centred({board.w + size::gap, stamina_height});
}

void DayLayout::lay_out_wide(Rect room) {
  Rect middle = room.inset(narrowest_column + size::gap, 0);
  stamina = middle.cut_top(stamina_height, 4);
  board = framed_board(middle.inset(0, -2));
  stamina = stamina.centred({board.w, stamina_height});

  const float frame = board.w * art::frame_share;
  const float column = std::min(widest_column, board.x - frame - room.x - size::gap);
  // On very wide screens the columns stay by the board, where the eyes are.
  room = room.centred({board.w + 2 * (column + frame + 4 * size::gap), room.h});
  Rect left = room.cut_left(column);
  Rect right = room.cut_right(column);
  field = left.cut_top(field_card_height, size::gap);
  hint = left;
  Rect top = right.cut_top(size::control, size::gap);
  pause = top.cut_right(size::control, size::gap);
  day = top;
  coins = right.cut_top(size::big_control);
}

}  // namespace qm::farm
