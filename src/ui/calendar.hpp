#pragma once

#include <string>

#include "core/date.hpp"
#include "ui/ui.hpp"

namespace qm::ui {

// The day that every daily feature is on.
Date today(const Ui& ui);
std::string date_text(const Translator& tr, Date date);
// How long until that day turns.
std::string countdown_text(const Ui& ui);

}  // namespace qm::ui
