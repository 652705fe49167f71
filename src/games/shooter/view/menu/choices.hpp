#pragma once

#include "games/shooter/view/session.hpp"

// The controls that the menu and a room's lobby share.
namespace qm::shooter {

// Of a map that exists, or else the dice of a random one.
void draw_map_picture(ui::Ui& ui, Rect area, std::string_view map);
// Each of these cuts its controls from the top of a column. Another mode brings its usual map, unless the
// player had picked one that suits it too.
void mode_cards(ui::Ui& ui, Rect& column, std::string& mode, std::string& map, bool online);
void map_cards(ui::Ui& ui, Rect& column, const Mode& mode, std::string& chosen, bool small);
// Gives the one that is pressed.
std::optional<Team> team_buttons(ui::Ui& ui, Rect& column, Team chosen);

// One of several side by side, which stays lit once chosen.
bool choice_button(ui::Ui& ui, std::string_view table, std::string_view id, Rect area, bool chosen,
                   const gfx::Art& icon = {});

std::string minutes_text(const ui::Translator& tr, int minutes, const Mode& mode);
void minutes_stepper(ui::Ui& ui, Rect area, int& minutes, const Mode& mode);

// A guest's name can be typed there. A nickname is only shown.
void name_field(Session& session, Rect area, std::string placeholder);
// Cuts the player's name, skin and weapons from the top of a column. Gives the slot of a weapon pressed.
std::optional<Slot> player_form(Session& session, Rect& column);

}  // namespace qm::shooter
