#pragma once

#include "games/farm/rules/letters.hpp"
#include "ui/ui.hpp"

namespace qm::farm {

// One of Grandpa's letters. True once it is put down.
bool letter_dialog(ui::Ui& ui, const Letter& letter);

}  // namespace qm::farm
