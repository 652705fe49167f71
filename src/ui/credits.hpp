#pragma once

#include "ui/ui.hpp"

namespace qm::ui {

// False once it is closed.
bool credits_dialog(Ui& ui);

}  // namespace qm::ui
