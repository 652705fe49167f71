#pragma once

#include "games/farm/rules/story_state.hpp"
#include "ui/ui.hpp"

namespace qm::farm {

// One of Grandpa's letters. True once it is put down.
bool letter_dialog(ui::Ui& ui, const Letter& letter);
// The letters already read, one at a time. `shown` counts among them. True once they are put away.
bool letter_drawer(ui::Ui& ui, const StoryState& story, int& shown);

}  // namespace qm::farm
