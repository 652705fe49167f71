#pragma once

#include "games/orbita/view/session.hpp"

namespace qm::orbita {

// How a run ended, and what to do next.
void summary_dialog(Session& session);

// Copies a few lines to paste anywhere, with the code that plays the same run.
void share(Session& session, const PastRun& past);
// Shows the run's code, and copies it.
void seed_button(Session& session, Rect area, const Setup& setup);
// A row of twelve stops, lit as far as they were passed.
void draw_trail(ui::Ui& ui, Rect area, int stops_passed);
void draw_amulet_row(ui::Ui& ui, Rect area, std::span<const int> held);
std::string result_text(const ui::Translator& tr, int stops_passed);

}  // namespace qm::orbita
