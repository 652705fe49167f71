#pragma once

#include "games/shooter/net/client.hpp"
#include "ui/ui.hpp"

namespace qm::shooter {

// Whose key uses a prize on the device in hand.
const ui::Action& streak_action(const ui::Ui& ui);
// A gamepad's button for the next primary is a prize's while there is one.
bool prize_has_the_pad(const ui::Ui& ui, const Client& client);

// The kills in a row with the prizes along them, and what the key will use. It stands at the right edge, or
// lies along the top where thumbs need that. `fresh` falls from 1 after a prize has been earned.
void draw_streak_bar(ui::Ui& ui, const Client& client, float fresh);
// Beside it.
Rect minimap_area(const ui::Ui& ui);

}  // namespace qm::shooter
