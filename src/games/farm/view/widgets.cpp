#include "games/farm/view/widgets.hpp"

#include "games/farm/rules/stage_run.hpp"
#include "games/farm/view/art/grandpa.hpp"
#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/mode_pictures.hpp"
#include "games/farm/view/art/scenery.hpp"
#include "games/farm/view/wording.hpp"
#include "ui/panels.hpp"

namespace qm::farm {

void field_card(ui::Ui& ui, Rect area, const Field& field, Place place, double progress) {
  Rect content = ui::card(ui, area);
  const bool roomy = area.h >= field_card_height;
  counted_bar(ui, content.cut_bottom(22, 2), progress, field_goal(place), palette::leaf);
  const ui::Label name{.size = size::body_text, .face = Face::display};
  const ui::Label number{.size = size::small_text, .colour = ui.theme.soft_ink};
  const std::string title = field_name(ui.tr, field);
  const std::string where = place_name(ui.tr, place);
  const bool long_name = ui::text_width(ui, title, name) * 0.8f > content.w;
  if (roomy && !long_name) {
    if (content.w > 220 && ui::text_width(ui, title, name) < content.w - 48)
      ui.canvas.icon(art::field_flag, content.cut_left(40, size::gap));
    ui::label(ui, content.cut_top(18), where, number);
  } else if (const float width = ui::text_width(ui, where, number) + 1;
             width + ui::text_width(ui, title, name) + size::gap < content.w) {
    ui::label(ui, content.cut_right(width), where, number);
  }
  ui::label(ui, content, title, {.size = long_name ? size::small_text : name.size, .face = name.face});
}

void title_card(ui::Ui& ui, Rect area, const gfx::Art& icon, std::string_view title, float icon_turn) {
  Rect content = ui::card(ui, area).inset(-4, -2);
  if (content.w > 120) ui.canvas.icon(icon, content.cut_left(content.h, 4), {.rotation = icon_turn});
  ui::figure(ui, content, title, size::body_text, ui.theme.ink);
}

void star_row(ui::Ui& ui, Rect area, int won) {
  for (int i = 0; i < most_stars; ++i)
    ui.canvas.icon(i < won ? art::star : art::star_socket, area.column(i, most_stars));
}

void picture_frame(ui::Ui& ui, Rect area) {
  ui.canvas.box(area.inset(-3), {.radius = 9, .border = 5, .border_colour = ui.theme.dark_frame});
}

Rect menu_room(const ui::Ui& ui) {
  return ui.screen().centred({1600, 1000}).inset(ui.low() || ui.upright() ? size::gap : size::margin);
}

bool top_bar(ui::Ui& ui, Rect& room, std::string_view title, const ui::Button& back) {
  const Rect bar = room.cut_top(size::control + (ui.low() ? 0 : 4), ui.low() ? size::gap : 12);
  const float width = ui::text_width(ui, title, {.size = size::title_text, .outlined = true}) + 80;
  Rect place = bar.inset(size::control + size::gap, 0);
  // A long title gives up being in the middle, and takes a lower board's smaller letters.
  if (width * 0.85f > place.w) place = {place.x, bar.y, bar.right() - place.x, size::control};
  ui::signboard(ui, place.centred({width, bar.h}), title, ui.theme.sign);
  return ui::button(ui, "back", {bar.x, bar.y, size::control, size::control}, back) ||
         ui.take(ui::Step::back);
}

void draw_meadow(ui::Ui& ui, const Field& field) {
  const art::FieldLook look = art::look_of(field);
  ui.canvas.layer("farm.meadow." + std::to_string(look.variant()), ui.screen(),
                  [&](Painter& painter) { art::paint_meadow(painter, look, ui.screen().size()); });
}

void counted_bar(ui::Ui& ui, Rect area, double part, double whole, Colour colour) {
  ui::progress_bar(ui, area, static_cast<float>(std::min(1.0, part / whole)), colour);
  const gfx::TextStyle style{size::small_text, Face::display, ui.theme.paper, ui.theme.ink,
                             ui::Align::centre};
  ui.canvas.text(fraction(ui.tr, std::min(part, whole), whole), area.centre() - Vec2{0, 0.5f}, style);
}

Vec2 purse(ui::Ui& ui, Rect area, const gfx::Art& icon, double amount, float pulse) {
  Rect content = ui::card(ui, area).inset(-4, -2);
  const Rect picture = content.cut_left(std::min(content.h, content.w * 0.33f), 2);
  const float swell = 1 + 0.25f * pulse * ui.motion();
  ui.canvas.icon(icon, picture, {.stretch = {swell, swell}});
  const std::string text = ui.tr.amount(amount);
  ui::Label style{.size = area.h > size::control ? size::title_text : size::heading_text,
                  .face = Face::display,
                  .align = ui::Align::right};
  if (ui::text_width(ui, text, style) * 0.8f > content.w) style.size = size::small_text;
  ui::label(ui, content.inset(2, 0), text, style);
  return picture.centre();
}

void figure_row(ui::Ui& ui, Rect area, const gfx::Art& icon, std::string_view name, std::string_view figure,
                Colour figure_colour) {
  if (icon) ui.canvas.icon(icon, area.cut_left(area.h, size::gap).inset(1));
  const ui::Label style{.face = Face::display, .colour = figure_colour, .align = ui::Align::right};
  ui::label(ui, area.cut_right(ui::text_width(ui, figure, style) + 1, size::gap), figure, style);
  ui::label(ui, area, name);
}

gfx::Art grandpa_at_ease(const ui::Ui& ui) {
  const bool blinking = std::fmod(ui.sway_time(), 3.7f) > 3.55f;
  return art::grandpa(blinking ? art::GrandpaMood::blinking : art::GrandpaMood::warm);
}

void grandpa_says(ui::Ui& ui, Rect area, std::string_view text) {
  const bool beside = area.w > area.h * 1.8f;
  const float side = beside ? std::min(area.h, 88.f) : std::min(area.h * 0.45f, 136.f);
  const Rect portrait = beside ? area.cut_left(side, size::gap).cut_bottom(side)
                               : area.cut_bottom(side, size::gap).cut_left(side);
  const Rect bubble =
      area.cut_bottom(std::min(area.h, ui::text_height(ui, text, area.w - 24) + 3 * size::gap));
  const Vec2 tail =
      beside ? Vec2{bubble.x, bubble.bottom() - 26} : Vec2{portrait.centre().x, bubble.bottom()};
  constexpr float diagonal = 0.785f;
  ui.canvas.box(Rect::around(tail, {17, 17}), {.fill = ui.theme.ink, .radius = 3, .rotation = diagonal});
  const Rect content = ui::card(ui, bubble);
  ui.canvas.box(Rect::around(tail + (beside ? Vec2{2, 0} : Vec2{0, -2}), {13, 13}),
                {.fill = mix(ui.theme.paper, ui.theme.inset, 0.6f), .radius = 1, .rotation = diagonal});
  ui::label(ui, content, text);
  ui.canvas.icon(grandpa_at_ease(ui), portrait, {.rotation = 0.03f * std::sin(ui.sway_time() * 1.5f)});
}

}  // namespace qm::farm
