#pragma once

#include "games/mines/view/session.hpp"

namespace qm::mines {

// A tab for each of the sizes, and one after them for custom ones, cut from the top of a column.
bool size_tabs(ui::Ui& ui, Rect& column, int& selected);
int size_tab(const Plan& plan);

void records_dialog(Session& session);

}  // namespace qm::mines
