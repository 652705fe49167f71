#pragma once

#include <string_view>

#include "games/farm/rules/fields.hpp"
#include "ui/buttons.hpp"
#include "ui/text.hpp"

// Pieces that several of the farm's screens show.
namespace qm::farm {

namespace size = ui::size;

inline constexpr float field_card_height = 84;

// The field's name and how much of it is cleared. Short areas get one line of text in place of two.
void field_card(ui::Ui& ui, Rect area, const Field& field, Place place, double progress);
// A short name, with its picture where there is room.
void title_card(ui::Ui& ui, Rect area, const gfx::Art& icon, std::string_view title, float icon_turn = 0);
// Three of them in a row, of which so many are won.
void star_row(ui::Ui& ui, Rect area, int won);
// Hides the square corners of a picture that lies on paper.
void picture_frame(ui::Ui& ui, Rect area);
// What a menu may use of the screen.
Rect menu_room(const ui::Ui& ui);
// A way back and a title, cut from the top of a screen. True when the player takes that way.
bool top_bar(ui::Ui& ui, Rect& room, std::string_view title, const ui::Button& back);
// The open country behind a menu.
void draw_meadow(ui::Ui& ui, const Field& field);
// A bar with "part / whole" written on it.
void counted_bar(ui::Ui& ui, Rect area, double part, double whole, Colour colour);
// A count of coins or seeds, which swells with `pulse`. Gives the middle of its icon.
Vec2 purse(ui::Ui& ui, Rect area, const gfx::Art& icon, double amount, float pulse = 0);
// A name on the left and a figure on the right, with a picture if there is one.
void figure_row(ui::Ui& ui, Rect area, const gfx::Art& icon, std::string_view name, std::string_view figure,
                Colour figure_colour);
// Grandpa, saying something in a speech bubble.
void grandpa_says(ui::Ui& ui, Rect area, std::string_view text);
// His everyday face, which blinks.
gfx::Art grandpa_at_ease(const ui::Ui& ui);

}  // namespace qm::farm
