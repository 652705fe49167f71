#include "games/farm/view/day/day_layout.hpp"

#include "games/farm/view/art/scenery.hpp"
#include "games/farm/view/widgets.hpp"

namespace qm::farm {
namespace {

constexpr float stamina_height = 36;
constexpr float narrowest_column = 168;
constexpr float widest_column = 288;
constexpr float hint_height = 96;
constexpr float low_mission_height = 124;
constexpr float tall_mission_height = 192;
constexpr float widest_mission = 560;

Rect framed_board(Rect room) {
  const float side = std::floor(std::min(room.w, room.h) / (1 + 2 * art::frame_share));
  return room.centred({side, side});
}

}  // namespace

DayLayout::DayLayout(const ui::Ui& ui, Card kind) {
  if (ui.upright()) {
    lay_out_upright(ui.screen().inset(size::gap), kind);
  } else {
    lay_out_wide(ui.screen().inset(ui.low() ? size::gap : size::margin), kind);
  }
  lettering = std::clamp(0.9f / scale(), 1.f, 1.4f) * ui.text_scale();
}

void DayLayout::cut_upright_cards(Rect& room, Card kind) {
  if (kind == Card::mission) {
    card = room.cut_top(low_mission_height, size::gap).centred({widest_mission, low_mission_height});
    day = card.cut_right(size::control, size::gap);
    pause = day.cut_top(size::control, size::gap);
    return;
  }
  Rect top = room.cut_top(size::control, size::gap);
  pause = top.cut_right(size::control, size::gap);
  day = top.cut_right(104, size::gap);
  coins = top;
  card = room.cut_top(size::big_control, size::gap);
}

void DayLayout::lay_out_upright(Rect room, Card kind) {
  cut_upright_cards(room, kind);
  // Spare height goes mostly below, where the thumb is.
  room.cut_top(std::max(0.f, room.h - room.w - stamina_height - 2 * hint_height) / 2);
  stamina = room.cut_top(stamina_height, size::gap);
  hint = Rect(room).cut_bottom(hint_height);
  board = framed_board(room.cut_top(room.w).inset(-4, 0));
  stamina = stamina.centred({board.w + size::gap, stamina_height});
}

void DayLayout::lay_out_wide(Rect room, Card kind) {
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
  card = left.cut_top(kind == Card::mission ? tall_mission_height : field_card_height, size::gap);
  hint = left;
  Rect top = right.cut_top(size::control, size::gap);
  pause = top.cut_right(size::control, size::gap);
  day = top;
  coins = right.cut_top(size::big_control);
}

}  // namespace qm::farm
