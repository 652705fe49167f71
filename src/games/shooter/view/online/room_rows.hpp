#pragma once

#include "games/shooter/view/online/directory.hpp"

namespace qm::shooter {

// Cuts the public rooms from the top of a column, or says why there are none. Gives the code of one pressed.
std::optional<std::string> draw_room_rows(ui::Ui& ui, Rect& column, const RoomList& list);

}  // namespace qm::shooter
