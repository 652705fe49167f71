#pragma once

#include "games/mines/view/session.hpp"

namespace qm::mines {

void files_dialog(Session& session);

// Whether the file is a board that can be read, or a replay of this game.
bool is_board_or_replay(const platform::FileOpened& file);
// It may be a save, which is for the fair to take.
bool is_other_json(const platform::FileOpened& file);
// Proposes the board or shows the replay, or else tells the player what is wrong with the file.
void import_file(Session& session, const platform::FileOpened& file);

}  // namespace qm::mines
