#pragma once

#include "games/mines/view/board/hud.hpp"
#include "games/mines/view/session.hpp"

namespace qm::mines {

// How a game ended, beside its board. `chances` is for a lost one, and `figures` is whether they are showing.
void result_panel(Session& session, const Layout& layout, const Score& score, const Chances* chances,
                  bool& figures);

// The time, 3BV, 3BV a second and efficiency, cut from the top of a column.
void score_tiles(ui::Ui& ui, Rect& column, const Score& score, bool two_rows);

}  // namespace qm::mines
