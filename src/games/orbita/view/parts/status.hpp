#pragma once

#include "games/orbita/view/session.hpp"

// The panels that say where a run stands, for both the stop and the shop. Each suits itself to its area.
namespace qm::orbita {

// The room's name, and its three stops with their targets.
void draw_route(Session& session, Rect area, const State& state);
// With its rule if there is room, else the portrait alone. `stir` makes it lunge.
void draw_guardian(Session& session, Rect area, const State& state, float stir = 0);
float guardian_height(ui::Ui& ui, const State& state, float width);
void draw_constellation(Session& session, Rect area, const State& state);
void draw_purse(Session& session, Rect area, const State& state);

void globe_button(Session& session, Rect area, const State& state);
void rules_button(Session& session, Rect area);
void menu_button(Session& session, Rect area);

// Luzia, with one hint.
void draw_hint(ui::Ui& ui, Rect area, const std::string& text);
// A finger that points at a control from above.
void point_at(ui::Ui& ui, std::string_view control);

}  // namespace qm::orbita
