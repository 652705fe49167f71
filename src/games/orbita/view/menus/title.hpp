#pragma once

#include "games/orbita/view/session.hpp"

namespace qm::orbita {

enum class TitleRequest { stay, story, leave };

TitleRequest title_screen(Session& session);
// For the game's booth.
void draw_orbita_miniature(ui::Ui& ui, Rect area);

}  // namespace qm::orbita
