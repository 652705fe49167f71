#pragma once

#include "games/shooter/view/session.hpp"

// The day's challenges on screen.
namespace qm::shooter {

std::string challenge_text(const ui::Translator& tr, const Challenge& challenge);

// Cuts the three, and the time that is left for them, from the top of a column. `brief` is for the menu.
void draw_quests(Session& session, Rect& column, bool brief);
// A coin and a figure on a dark pill.
void draw_docoins(ui::Ui& ui, Rect area, std::string_view figure, Colour colour = palette::paper);

}  // namespace qm::shooter
