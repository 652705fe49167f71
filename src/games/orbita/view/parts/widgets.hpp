#pragma once

#include "games/orbita/view/art/colours.hpp"
#include "games/orbita/view/parts/blurbs.hpp"
#include "ui/buttons.hpp"
#include "ui/calendar.hpp"
#include "ui/lists.hpp"
#include "ui/panels.hpp"
#include "ui/scroll.hpp"
#include "ui/text.hpp"

// The observatory's own furniture, on top of the fair's widgets.
namespace qm::orbita {

namespace size = ui::size;
using ui::Align;
using ui::FittedDialog;
using ui::Tiles;

ui::Theme observatory_theme();

// Dark glass in a brass rim. Gives the area left for content.
Rect glass_panel(ui::Ui& ui, Rect area, Colour rim = colours::dark_brass);
void room_backdrop(ui::Ui& ui, int room);
// A few stars that glint over a backdrop.
void glints(ui::Ui& ui);
// 1 for a moment every few seconds, for the variant that blinks.
int blink(const ui::Ui& ui, float offset = 0);

// A small coloured pill with a figure in it, placed by its right end. Gives its width.
float pill(ui::Ui& ui, Vec2 right_end, std::string_view text, Colour colour);
// Chips in blue, mult in red and coins in gold, from the right of the area, which is left with the rest.
void gain_pills(ui::Ui& ui, Rect& area, const Gain& gain);

void draw_ball(ui::Ui& ui, const gfx::Art& ball, int number, Vec2 centre, float radius, float rotation = 0);
void draw_plaque(ui::Ui& ui, Rect area, int rarity);
// The blurb's picture, on its plaque or with its number if it has one.
void draw_picture(ui::Ui& ui, Rect area, const Blurb& blurb);

enum class Ground { paper, glass };

// A blurb's words, one under another. Without a size they take the one that suits the screen.
float blurb_height(ui::Ui& ui, const Blurb& blurb, float width, float text_size = 0);
void draw_blurb_words(ui::Ui& ui, Rect area, const Blurb& blurb, Ground ground, Align align = Align::left,
                      float text_size = 0);
// Cuts a row from the column for its picture and its words, on paper.
void blurb_row(ui::Ui& ui, Rect& column, const Blurb& blurb, float picture = 56);
float blurb_row_height(ui::Ui& ui, const Blurb& blurb, float width, float picture = 56);

// A coin and a number, as a button's face.
bool price_button(ui::Ui& ui, std::string_view id, Rect area, int price, ui::Button button);

}  // namespace qm::orbita
