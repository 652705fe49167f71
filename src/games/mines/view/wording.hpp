#pragma once

#include "games/mines/rules/board_file.hpp"
#include "games/mines/rules/chances.hpp"
#include "games/mines/rules/hint.hpp"
#include "ui/translator.hpp"

namespace qm::mines {

// Whole seconds, as 0:07 or 1:02:03.
std::string clock_text(int ms);
// To hundredths under a minute, and to tenths from there.
std::string time_text(const ui::Translator& tr, int ms);
// In whole per cents, which are 0 and 100 only when that is certain.
int whole_percent(double chance);
std::string chance_text(const ui::Translator& tr, double chance, bool exact);

std::string size_name(const ui::Translator& tr, const Plan& plan);
std::string shape_name(const ui::Translator& tr, const Shape& shape);
std::string board_name(const ui::Translator& tr, const Setup& setup);
std::string hint_text(const ui::Translator& tr, const Game& game, const Hint& hint);
// Whether a lost game had a safe move, and what the last one risked.
std::string verdict_text(const ui::Translator& tr, const Game& game, const Chances& chances);
std::string fault_text(const ui::Translator& tr, const BoardFault& fault);

}  // namespace qm::mines
