#pragma once

#include "lab/film/takes.hpp"

namespace qm::lab {

// What the trailer lays over a take, so many seconds into it.
void draw_titles(ui::Ui& ui, const Take& take, float seconds);

}  // namespace qm::lab
