#include "games/orbita/view/parts/widgets.hpp"

#include "games/orbita/view/art/pieces.hpp"
#include "games/orbita/view/art/scenery.hpp"
#include "games/orbita/view/parts/scored_text.hpp"
#include "gfx/brush.hpp"
#include "ui/panels.hpp"

namespace qm::orbita {
namespace {

using palette::light;
using palette::shade;

constexpr Colour ink = rgb(0x151A3C);
constexpr float row_padding = 8;
constexpr float picture_gap = 12;

struct Words {
  const std::string& text;
  ui::Label style;
};

std::array<Words, 4> words_of(const ui::Ui& ui, const Blurb& blurb, Ground ground, Align align,
                              float text_size) {
  if (text_size == 0) text_size = ui.screen().w < 700 || ui.low() ? size::small_text : 16;
  const bool dark = ground == Ground::glass;
  const Colour plain = dark ? colours::ivory : ui.theme.ink;
  const Colour quiet = dark ? colours::mist : ui.theme.soft_ink;
  const Colour kind = blurb.rarity == none ? quiet
                      : dark               ? light(colours::rarities[blurb.rarity], 0.45f)
                                           : shade(colours::rarities[blurb.rarity]);
  return {{{blurb.name,
            {.size = text_size + 3,
             .face = Face::display,
             .colour = dark ? colours::pale_brass : plain,
             .align = align}},
           {blurb.kind, {.size = size::small_text - 1, .colour = kind, .align = align}},
           {blurb.text, {.size = text_size, .colour = plain, .align = align}},
           {blurb.status,
            {.size = text_size,
             .face = Face::display,
             .colour = dark ? colours::good : ui.theme.good_ink,
             .align = align}}}};
}

}  // namespace

ui::Theme observatory_theme() {
  return {.ink = ink,
          .soft_ink = rgb(0x59608C),
          .paper = colours::ivory,
          .inset = rgb(0xEFE3C6),
          .frame = rgb(0xB98534),
          .dark_frame = colours::blue,
          .primary = rgb(0x2E9E6B),
          .sign = rgb(0x3448A0)};
}

Rect glass_panel(ui::Ui& ui, Rect area, Colour rim) {
  ui.canvas.box(area, {.fill = colours::deep.faded(0.9f),
                       .fill_bottom = colours::night.faded(0.92f),
                       .radius = size::corner,
                       .border = 2,
                       .border_colour = rim});
  ui.canvas.box({area.x + 14, area.y + 3.5f, area.w - 28, 1.5f},
                {.fill = colours::glass.faded(0.22f), .radius = 1});
  return area.inset(area.w < 200 ? 8 : 14, area.h < 70 ? 4 : 10);
}

void room_backdrop(ui::Ui& ui, int room) {
  const Rect screen = ui.screen();
  const int shown = room % room_count;
  ui.canvas.layer("orbita.room." + std::to_string(shown), screen,
                  [&](Painter& painter) { art::paint_room(painter, screen.size(), shown); });
  glints(ui);
}

void glints(ui::Ui& ui) {
  gfx::Scatter scatter(7);
  for (int i = 0; i < 14; ++i) {
    const Vec2 at = scatter.in(ui.screen());
    const float shine = std::max(0.f, std::sin(ui.sway_time() * scatter.between(0.5f, 1.1f) + i * 2.4f));
    ui.canvas.sprite(art::twinkle, at,
                     {.scale = 0.16f, .stretch = {shine, shine}, .tint = colours::starlight.faded(0.7f)});
  }
}

int blink(const ui::Ui& ui, float offset) {
  return !ui.resting() && std::fmod(ui.sway_time() + offset + 1, 3.7f) < 0.13f ? 1 : 0;
}

float pill(ui::Ui& ui, Vec2 right_end, std::string_view text, Colour colour) {
  const bool pale = colour == colours::coins;
  const gfx::TextStyle style{
      size::small_text * ui.text_scale(), Face::display, pale ? ink : palette::white, {}, Align::centre};
  const float width = ui.canvas.text_width(text, style) + 12;
  const Rect area{right_end.x - width, right_end.y - style.size / 2 - 3, width, style.size + 6};
  ui.canvas.box(area, {.fill = pale ? colour : shade(colour, 0.15f), .radius = 7});
  ui.canvas.text(text, area.centre(), style);
  return width;
}

void gain_pills(ui::Ui& ui, Rect& area, const Gain& gain) {
  const auto add = [&](const std::string& text, Colour colour) {
    area.cut_right(pill(ui, area.at(1, 0.5f), text, colour), 4);
  };
  const auto signed_amount = [&ui](double amount) {
    return (amount < 0 ? "−" : "+") + ui.tr.decimal(std::abs(amount));
  };
  if (gain.coins != 0) {
    ui.canvas.icon(art::coin, area.cut_right(18, 2));
    add(signed_amount(gain.coins), colours::coins);
  }
  if (gain.times != 1) add("×" + ui.tr.decimal(gain.times), colours::mult);
  if (gain.mult != 0) add(ui.tr("orbita.gain.mult", {{"n", ui.tr.decimal(gain.mult)}}), colours::mult);
  if (gain.chips != 0) add(signed_amount(gain.chips), colours::chips);
}

void draw_ball(ui::Ui& ui, const gfx::Art& ball, int number, Vec2 centre, float radius, float rotation) {
  constexpr float painted_radius = 48;
  ui.canvas.sprite(ball, centre, {.scale = radius / painted_radius, .rotation = rotation});
  if (number > 0)
    ui.canvas.text(std::to_string(number), centre,
                   {std::round(radius * 0.74f), Face::display, ink, {}, Align::centre});
}

// The rarity is in the number of studs as well as in the colour.
void draw_plaque(ui::Ui& ui, Rect area, int rarity) {
  const Colour colour = colours::rarities[rarity];
  const float edge = std::max(1.5f, area.w * 0.035f);
  ui.canvas.box(area, {.fill = mix(colour, colours::night, 0.1f),
                       .fill_bottom = mix(colour, colours::night, 0.6f),
                       .radius = area.w * 0.2f,
                       .border = edge,
                       .border_colour = colours::brass});
  if (area.w < 40) return;
  for (int stud = 0; stud <= rarity; ++stud) {
    ui.canvas.circle({area.centre().x + (stud - rarity / 2.f) * area.w * 0.13f, area.y + edge / 2},
                     area.w * 0.05f,
                     {.fill = colours::pale_brass, .border = 1, .border_colour = colours::dark_brass});
  }
}

void draw_picture(ui::Ui& ui, Rect area, const Blurb& blurb) {
  const float side = std::min(area.w, area.h);
  area = area.centred({side, side});
  if (blurb.number > 0) return draw_ball(ui, blurb.picture, blurb.number, area.centre(), side * 0.45f);
  if (blurb.rarity != none) draw_plaque(ui, area, blurb.rarity);
  ui.canvas.icon(blurb.picture, blurb.rarity != none ? area.inset(side * 0.08f) : area);
}

float blurb_height(ui::Ui& ui, const Blurb& blurb, float width, float text_size) {
  float height = 0;
  for (const auto& [text, style] : words_of(ui, blurb, Ground::paper, Align::left, text_size))
    if (!text.empty()) height += ui::text_height(ui, text, width, style);
  return height;
}

void draw_blurb_words(ui::Ui& ui, Rect area, const Blurb& blurb, Ground ground, Align align,
                      float text_size) {
  area.h = ui.screen().h;
  for (const auto& [text, style] : words_of(ui, blurb, ground, align, text_size))
    if (!text.empty()) flow_scored_text(ui, area, text, style, ground == Ground::glass);
}

float blurb_row_height(ui::Ui& ui, const Blurb& blurb, float width, float picture) {
  return std::max(picture, blurb_height(ui, blurb, width - 3 * picture_gap - picture)) + 2 * row_padding;
}

void blurb_row(ui::Ui& ui, Rect& column, const Blurb& blurb, float picture) {
  const Rect area = column.cut_top(blurb_row_height(ui, blurb, column.w, picture), size::gap);
  if (!ui.canvas.to_screen(area).overlaps(ui.canvas.clip_on_screen())) return;
  Rect row = ui::well(ui, area);
  draw_picture(ui, row.cut_left(picture, picture_gap), blurb);
  draw_blurb_words(ui, row.centred({row.w, blurb_height(ui, blurb, row.w)}), blurb, Ground::paper);
}

bool price_button(ui::Ui& ui, std::string_view id, Rect area, int price, ui::Button button) {
  button.text = ui.tr.amount(price);
  button.icon = art::coin;
  return ui::button(ui, id, area, button);
}

}  // namespace qm::orbita
