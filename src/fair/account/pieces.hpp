#pragma once

#include <string>

#include "account/account.hpp"
#include "ui/ui.hpp"

// What the account's screens are made of.
namespace qm::fair {

// The host and port of a server. A long one loses its start, since the end is what says whose it is.
std::string server_name(std::string_view address);

// A line of text beside a picture, on a tinted patch that is cut from the column.
void draw_note(ui::Ui& ui, Rect& column, const gfx::Art& icon, std::string_view text, Colour tint);
// The fair by night, with what an account gives.
void draw_poster(ui::Ui& ui, Rect area);
float poster_height(ui::Ui& ui, float width);
// The same in brief, cut from a column that has no room beside it.
void draw_banner(ui::Ui& ui, Rect& column);
// A ticket to the fair in the player's name.
void draw_ticket(ui::Ui& ui, Rect area, const account::Account& account);

// These open the account's screen. The first takes what it needs from the left of the hub's top row.
void draw_hub_button(ui::Ui& ui, Rect row, account::Account& account);
void draw_settings_rows(ui::Ui& ui, Rect& column, account::Account& account);

}  // namespace qm::fair
