#include "ui/panels.hpp"

#include "gfx/tween.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/sounds.hpp"
#include "ui/text.hpp"

namespace qm::ui {
namespace {

using palette::light;
using palette::shade;

constexpr float frame_width = 12;
constexpr float panel_corner = 24;
constexpr float entrance_seconds = 0.18f;
constexpr float sign_height = 52;
constexpr Colour pennant_colours[] = {palette::tomato, palette::corn, palette::lake, palette::leaf,
                                      palette::pig};

void paint_pennant(Painter& painter, int colour) {
  const Path cloth = Path::svg("M-9 0 H9 V22 L0 15 L-9 22 Z");
  painter.fill(cloth, pennant_colours[colour]);
  painter.fill(Path::rect({-9, 0, 18, 4}), shade(pennant_colours[colour]));
  painter.stroke(cloth, palette::ink, 2);
}

constexpr gfx::Art pennant{paint_pennant, {-11, -2, 22, 26}};

// The fair's flags, hung along the top of a dialog on either side of its title.
void draw_bunting(Ui& ui, Rect area, Rect sign) {
  constexpr float spacing = 25;
  const int count = (sign.x - area.x - panel_corner) / spacing;
  for (int i = 0; i < count; ++i) {
    for (const int side : {-1, 1}) {
      const Vec2 at{sign.centre().x + side * (sign.w / 2 + spacing * (i + 0.7f)), area.y + frame_width - 3};
      const int colour = (i + side + 1) % std::ssize(pennant_colours);
      ui.canvas.sprite(pennant.with(colour), at,
                       {.rotation = 0.09f * std::sin(ui.sway_time() * 2 + i * 1.3f * side)});
    }
  }
}

void draw_nail(Ui& ui, Vec2 at, Colour wood) {
  ui.canvas.circle(at, 3, {.fill = light(wood, 0.7f), .border = 1.2f, .border_colour = shade(wood, 0.7f)});
}

}  // namespace

Rect panel(Ui& ui, Rect area) {
  const Theme& theme = ui.theme;
  gfx::Canvas& canvas = ui.canvas;
  // Only the paper is a full quad; the rest are frames, since software GL pays for every pixel.
  Rect shadow = area.moved({0, 7});
  canvas.box(shadow.cut_bottom(2 * panel_corner + 8),
             {.fill = theme.ink.faded(0.35f), .radius = panel_corner});
  const Rect sheet = area.inset(frame_width - 3);
  canvas.box(sheet, {.fill = theme.paper,
                     .fill_bottom = mix(theme.paper, theme.inset, 0.35f),
                     .radius = panel_corner - frame_width});
  canvas.box(sheet, {.radius = panel_corner - 8, .border = 7, .border_colour = theme.frame.faded(0.16f)});
  canvas.box(area, {.radius = panel_corner, .border = frame_width, .border_colour = theme.dark_frame});
  canvas.box(area.inset(1),
             {.radius = panel_corner - 1, .border = frame_width - 3, .border_colour = theme.frame});
  canvas.box(area.inset(2),
             {.radius = panel_corner - 2, .border = 3, .border_colour = light(theme.frame, 0.3f)});
  canvas.box(area.inset(-0.5f),
             {.radius = panel_corner, .border = size::outline, .border_colour = theme.ink});
  const Rect nails = area.inset(12);
  for (const Vec2 corner : {nails.at(0, 0), nails.at(1, 0), nails.at(0, 1), nails.at(1, 1)})
    draw_nail(ui, corner, theme.frame);
  return area.inset(Dialog::trim.x / 2);
}

Rect card(Ui& ui, Rect area) {
  const Theme& theme = ui.theme;
  Rect shadow = area.moved({0, 4});
  ui.canvas.box(shadow.cut_bottom(2 * size::corner + 4),
                {.fill = theme.ink.faded(0.3f), .radius = size::corner});
  ui.canvas.box(area, {.fill = theme.paper,
                       .fill_bottom = mix(theme.paper, theme.inset, 0.7f),
                       .radius = size::corner,
                       .border = size::outline,
                       .border_colour = theme.ink});
  return area.inset(12, size::gap);
}

Rect well(Ui& ui, Rect area) {
  ui.canvas.box(area, {.fill = ui.theme.inset,
                       .radius = 12,
                       .border = 1.5f,
                       .border_colour = mix(ui.theme.inset, ui.theme.frame, 0.4f)});
  return area.inset(12, size::gap);
}

void signboard(Ui& ui, Rect area, std::string_view title, Colour paint) {
  gfx::Canvas& canvas = ui.canvas;
  canvas.box(area.moved({0, 4}), {.fill = ui.theme.ink.faded(0.3f), .radius = 12});
  canvas.box(area, {.fill = light(paint, 0.12f),
                    .fill_bottom = shade(paint, 0.12f),
                    .radius = 12,
                    .border = size::outline,
                    .border_colour = ui.theme.ink});
  canvas.box(area.inset(6), {.radius = 7, .border = 1.5f, .border_colour = light(paint, 0.55f)});
  for (const float side : {0.f, 1.f}) draw_nail(ui, area.inset(15).at(side, 0.5f), paint);
  label(ui, area.inset(24, 4), title,
        {.size = area.h >= sign_height ? size::title_text : size::heading_text,
         .outlined = true,
         .align = Align::centre});
}

void progress_bar(Ui& ui, Rect area, float share, Colour colour) {
  const float radius = area.h / 2;
  const float edge = area.h > 14 ? size::outline : 2;
  ui.canvas.box(area, {.fill = shade(ui.theme.dark_frame, 0.2f),
                       .radius = radius,
                       .border = edge,
                       .border_colour = ui.theme.ink});
  Rect filled = area.inset(edge);
  if (share <= 0) return;
  filled.w = std::max(filled.h * 0.6f, filled.w * clamp01(share));
  ui.canvas.box(filled,
                {.fill = light(colour, 0.15f), .fill_bottom = shade(colour, 0.12f), .radius = radius});
  const Rect shine{filled.x + filled.h / 3, filled.y + filled.h / 7, filled.w - filled.h * 2 / 3,
                   filled.h / 4};
  ui.canvas.box(shine, {.fill = palette::white.faded(0.35f), .radius = radius});
}

void badge(Ui& ui, Vec2 centre, std::string_view text) {
  const gfx::TextStyle style{size::small_text, Face::display, palette::white, {}, Align::centre};
  const Vec2 at = centre + Vec2{0, -2 * std::abs(std::sin(ui.sway_time() * 3))};
  const Rect area = Rect::around(at, {std::max(24.f, ui.canvas.text_width(text, style) + 12), 24});
  ui.canvas.box(area, {.fill = ui.theme.danger, .radius = 12, .border = 2, .border_colour = ui.theme.ink});
  ui.canvas.text(text, at, style);
}

void focus_ring(Ui& ui, const Interaction& state, Rect area, float radius) {
  if (!state.focused) return;
  const float gap = 6 + 0.8f * std::sin(ui.sway_time() * 5);
  ui.canvas.box(area.inset(-gap), {.radius = radius + gap, .border = 6.5f, .border_colour = palette::white});
  ui.canvas.box(area.inset(-gap), {.radius = radius + gap, .border = 4.5f, .border_colour = ui.theme.focus});
}

float Dialog::content_width(const Ui& ui, float dialog_width) {
  return std::min(dialog_width, ui.screen().w - 2 * size::gap) - trim.x;
}

Dialog::Dialog(Ui& ui, std::string_view id, const Options& options) : ui_(ui), closable_(options.closable) {
  ui.begin_layer(id);
  if (std::exchange(ui.remembered(id, "announced"), 1) == 0)
    ui.play(options.sound != nullptr ? *options.sound : sounds::open);
  const float entrance = ui.layer_age() / entrance_seconds;
  if (options.dims)
    ui.canvas.box(ui.screen().inset(-2), {.fill = rgb(0x1A0F24).faded(0.55f * gfx::ease_out(entrance))});
  slide_.emplace(ui.canvas.placed({0, 28 * (1 - gfx::overshoot(entrance)) * ui.motion()}));
  fade_.emplace(ui.canvas.faded(gfx::ease_out(entrance * 2)));

  const Rect room = (options.above_keyboard ? ui.above_keyboard() : ui.screen()).inset(size::gap);
  Rect area = room.centred(options.size);
  area.y = std::round(room.y + (room.h - area.h) * options.place);
  const float title_width = text_width(ui, options.title, {.size = size::title_text, .outlined = true}) + 72;
  const Rect sign =
      Rect::around({area.centre().x, area.y + sign_height / 2},
                   {std::min(title_width, area.w - (closable_ ? 2 * size::control + 16 : 32)), sign_height});
  const Rect whole = area;
  area.cut_top(20);
  content = panel(ui, area);
  content.cut_top(trim.y - trim.x - 20);
  draw_bunting(ui, area, sign);
  signboard(ui, sign, options.title, ui.theme.sign);

  if (!closable_) return;
  const Rect corner{whole.right() - size::control, whole.y + 2, size::control, size::control};
  dismissed_ = button(ui, "close", corner,
                      {.icon = icons::close,
                       .look = Look::danger,
                       .tooltip = ui.tr("common.close"),
                       .silent = true,
                       .last_resort = true});
  dismissed_ |= ui.input.pointer().tapped && ui.pressed_within(ui.screen()) && !ui.pressed_within(whole);
}

bool Dialog::closed() {
  const bool closing = closable_ && (dismissed_ || ui_.take(Step::back));
  if (closing) ui_.play(sounds::back);
  return closing;
}

Answer ask(Ui& ui, std::string_view id, const Question& question) {
  constexpr float width = 520;
  const Label style{.align = Align::centre};
  const float text = text_height(ui, question.text, Dialog::content_width(ui, width), style);
  Dialog dialog(ui, id,
                {.title = question.title,
                 .size = {width, Dialog::trim.y + text + size::big_control + 2 * size::margin},
                 .closable = false});
  const Rect buttons = dialog.content.cut_bottom(size::control + size::gap, size::margin);
  paragraph(ui, "question", dialog.content, question.text, style);

  const bool choice = !question.no.empty();
  const bool no = choice && button(ui, "no", buttons.column(0, 2, size::gap),
                                   {.text = question.no, .preferred = question.dangerous});
  const Button yes{.text = question.yes,
                   .look = question.dangerous ? Look::danger : Look::primary,
                   .preferred = !question.dangerous};
  if (button(ui, "yes", choice ? buttons.column(1, 2, size::gap) : buttons.centred({240, buttons.h}), yes))
    return Answer::yes;
  return no || ui.take(Step::back) ? Answer::no : Answer::none;
}

}  // namespace qm::ui
