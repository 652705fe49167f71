#pragma once

#include "games/shooter/view/session.hpp"

// Each of these cuts its cards from the top of a column, to suit the height that is in view. A press chooses,
// and changes the preferences.
namespace qm::shooter {

// True when one is pressed.
bool skin_cards(Session& session, Rect& column, float view_height);
// Gives the place in `dances` of one that is pressed. The Brechó's can be pressed but are never chosen.
// `on_show` is marked as being tried on.
std::optional<int> dance_cards(Session& session, Rect& column, float view_height,
                               std::optional<int> on_show = {});

}  // namespace qm::shooter
