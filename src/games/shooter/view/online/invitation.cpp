#include "games/shooter/view/online/invitation.hpp"

#include "core/utf8.hpp"
#include "games/shooter/view/online/invitation_art.hpp"
#include "games/shooter/view/online/invitation_ways.hpp"
#include "gfx/qr_code.hpp"
#include "gfx/tween.hpp"
#include "platform/address.hpp"
#include "platform/platform.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/text.hpp"

namespace qm::shooter {
namespace {

namespace size = ui::size;
using ui::Align;

// Narrower buttons have their names beneath them.
constexpr float named_button_width = 188;
constexpr float caption_height = 20;
constexpr float note_icon_side = 24;
constexpr ui::Label note_style{.size = size::small_text};

ui::Label aside_style(const ui::Ui& ui) {
  return {.size = size::small_text, .colour = ui.theme.soft_ink, .align = Align::centre};
}

bool leads_to_this_computer(const std::string& url) {
  const auto link = platform::parse_address(url);
  if (!link) return false;
  const auto server = platform::parse_address(link->parameter("server").value_or(""));
  return link->loopback() || (server && server->loopback());
}

bool sharing_is_withheld(const ui::Ui& ui) { return ui.platform.insecure() && !ui.platform.can_share(); }

float note_height(ui::Ui& ui, std::string_view note, float width) {
  if (note.empty()) return 0;
  return std::max(note_icon_side, ui::text_height(ui, note, width - note_icon_side - size::gap, note_style));
}

void draw_note(ui::Ui& ui, Rect area, std::string_view note) {
  if (note.empty()) return;
  ui.canvas.icon(ui::icons::warning, area.cut_left(note_icon_side, size::gap));
  ui::paragraph(ui, "note", area, note, note_style);
}

// A letter to a flag, on a string across the area.
void draw_code(ui::Ui& ui, Rect area, std::string_view code) {
  const std::u32string letters = utf8::decode(code);
  const Rect cloth = invitation_art::flag.bounds;
  const float pitch = cloth.w + 8;
  const float scale = std::min(area.h / cloth.h, area.w / (pitch * std::max<float>(1, letters.size())));
  const float top = area.centre().y - cloth.centre().y * scale;
  ui.canvas.line({area.x, top}, {area.right(), top}, 2.5f, ui.theme.dark_frame);
  for (const float x : {area.x, area.right()})
    ui.canvas.circle({x, top}, 4, {.fill = ui.theme.frame, .border = 2, .border_colour = ui.theme.ink});
  const gfx::TextStyle style{std::round(60 * scale), Face::display, palette::white, ui.theme.ink,
                             Align::centre};
  for (int i = 0; i < std::ssize(letters); ++i) {
    const Vec2 peg{area.centre().x + (i - (letters.size() - 1) / 2.f) * pitch * scale, top};
    const float flutter = 1 + 0.02f * std::sin(ui.sway_time() * 2.2f + 1.3f * i) * ui.motion();
    ui.canvas.sprite(invitation_art::flag.with(i), peg, {.scale = scale, .stretch = {1, flutter}});
    ui.canvas.text(std::u32string_view(&letters[i], 1), peg + Vec2{0, 55 * scale * flutter}, style);
  }
}

// It shrinks, and then loses its middle: the host and the code are at its ends.
void draw_link(ui::Ui& ui, Rect area, std::string_view url) {
  constexpr float least_size = 12;
  const Rect inside = ui::well(ui, area);
  gfx::TextStyle style = ui::text_style(ui, {.align = Align::centre});
  const float width = std::max(1.f, ui.canvas.text_width(url, style));
  style.size = std::clamp(std::floor(style.size * inside.w / width), least_size, style.size);
  const std::u32string whole = utf8::decode(url);
  std::u32string shown = whole;
  std::size_t kept = std::min<std::size_t>(whole.size() / 2, inside.w / 8);
  for (; kept > 0 && ui.canvas.text_width(utf8::encode(shown), style) > inside.w; --kept)
    shown = whole.substr(0, kept - 1) + U'…' + whole.substr(whole.size() - kept);
  ui.canvas.text(shown, area.centre(), style);
}

void paint_qr(Painter& painter, const gfx::QrCode& code, float module) {
  painter.scale({module, module});
  painter.translate({gfx::qr_quiet_zone, gfx::qr_quiet_zone});
  painter.fill(Path::rect(Rect{0, 0, 1, 1}.scaled(code.side).inset(-2 * gfx::qr_quiet_zone)), palette::white);
  Path darks;
  for (int y = 0; y < code.side; ++y) {
    for (int x = 0; x < code.side; ++x) {
      if (code.dark(x, y)) darks.add(Path::rect(Rect{0, 0, 1, 1}.moved(Vec2(x, y))));
    }
  }
  painter.fill(darks, palette::ink);
}

// Each module is a whole number of the screen's pixels, so that no edge is blurred.
void draw_qr(ui::Ui& ui, Rect area, const std::string& url) {
  constexpr float frame = 5;
  constexpr float corner = 9;
  const float pixel = ui.screen().w / ui.platform.display().pixel_width;
  const int modules = gfx::qr_side(url.size()).value_or(0) + 2 * gfx::qr_quiet_zone;
  const float module = std::floor((std::min(area.w, area.h) - 2 * frame) / pixel / modules) * pixel;
  if (url.size() > gfx::max_qr_bytes || module <= 0)
    return ui::label(ui, ui::well(ui, area), ui.tr("shooter.invite.too_long"), aside_style(ui));

  Rect picture = Rect::around(area.centre(), Vec2{module, module} * modules);
  picture.x = std::round(picture.x / pixel) * pixel;
  picture.y = std::round(picture.y / pixel) * pixel;
  const Rect card = picture.inset(-frame);
  ui.canvas.box(card.moved({0, 4}), {.fill = ui.theme.ink.faded(0.25f), .radius = corner});
  ui.canvas.box(
      card,
      {.fill = palette::white, .radius = corner, .border = size::outline, .border_colour = ui.theme.ink});
  // A layer cannot fade, so it waits for the dialog and then comes from behind a veil.
  const float shown = ui.layer_age() * 10 - 1;
  if (shown <= 0) return;
  ui.canvas.layer("shooter.invite " + url, picture,
                  [&](Painter& painter) { paint_qr(painter, *gfx::encode_qr(url), module); });
  if (shown < 1) ui.canvas.box(picture, {.fill = palette::white.faded(1 - shown)});
}

float button_width(float row_width) { return Rect{0, 0, row_width, 0}.column(0, 3, size::gap).w; }
bool names_fit_on_buttons(float row_width) { return button_width(row_width) >= named_button_width; }

float ways_height(float width) {
  return 2 * size::control + (names_fit_on_buttons(width) ? size::gap : 2 * caption_height + 4);
}

std::string name_of(const ui::Ui& ui, const InvitationWay& way) {
  const std::string key = std::string("shooter.invite.").append(way.id);
  return ui.tr(key);
}

// One size for them all: the largest at which the longest fits under its button.
ui::Label caption_style(ui::Ui& ui, float row_width) {
  ui::Label style{.size = size::small_text, .align = Align::centre};
  float widest = button_width(row_width);
  for (const auto ways : {own_ways(), messenger_ways()}) {
    for (const InvitationWay& way : ways)
      widest = std::max(widest, ui::text_width(ui, name_of(ui, way), style));
  }
  style.size *= button_width(row_width) / widest;
  return style;
}

void draw_row(const ui::Shell& shell, Rect row, std::span<const InvitationWay> ways,
              const Invitation& invitation) {
  ui::Ui& ui = shell.ui;
  const bool withheld = sharing_is_withheld(ui);
  const auto offered = [&](const InvitationWay& way) {
    return !way.needs_share_sheet || ui.platform.can_share() || withheld;
  };
  const int count = static_cast<int>(std::ranges::count_if(ways, offered));
  const bool named = names_fit_on_buttons(row.w);
  const ui::Label caption = caption_style(ui, row.w);
  int column = 0;
  for (const InvitationWay& way : ways) {
    if (!offered(way)) continue;
    Rect cell = row.column(column++, count, size::gap);
    const std::string name = name_of(ui, way);
    const bool first = &way == own_ways().data();
    const ui::Button button{.text = named ? name : "",
                            .icon = way.icon,
                            .look = first ? ui::Look::primary : ui::Look::plain,
                            .enabled = !(way.needs_share_sheet && withheld),
                            .preferred = first};
    if (ui::button(ui, way.id, cell.cut_top(size::control), button)) way.send(shell, invitation);
    if (!named) ui::label(ui, cell, name, caption);
  }
}

void draw_ways(const ui::Shell& shell, Rect area, const Invitation& invitation) {
  const float gap = names_fit_on_buttons(area.w) ? size::gap : 4;
  draw_row(shell, area.row(0, 2, gap), own_ways(), invitation);
  draw_row(shell, area.row(1, 2, gap), messenger_ways(), invitation);
}

// Where each part goes. An empty area leaves its part out.
struct Layout {
  Rect code;
  Rect qr;
  Rect qr_caption;
  Rect link;
  Rect ways;
  Rect note;
};

Layout lay_out_upright(Rect area, float note) {
  Layout layout;
  if (note > 0) layout.note = area.cut_bottom(std::min(note, area.h / 6), size::gap);
  layout.ways = area.cut_bottom(ways_height(area.w), size::gap);
  layout.link = area.cut_bottom(36, 12);
  layout.code = area.cut_top(std::clamp(area.h - 232, 56.f, 88.f), size::gap);
  layout.qr = area;
  return layout;
}

// The code goes under the picture if a note needs its place.
Layout lay_out_low(Rect area, float note) {
  Layout layout;
  Rect left = area.cut_left(std::min(area.h - 56, area.w * 0.35f), size::margin);
  layout.ways = area.cut_bottom(ways_height(area.w), size::gap);
  layout.link = (note > 0 ? area.cut_top(36, 4) : area.cut_bottom(36, 4));
  if (note > 0) {
    layout.note = area;
    layout.code = left.cut_top(left.h - left.w - size::gap, size::gap);
  } else {
    layout.code = area;
    layout.qr_caption = left.cut_bottom(left.h - left.w - size::gap, size::gap);
  }
  layout.qr = left;
  return layout;
}

Layout lay_out_wide(Rect area, float note) {
  Layout layout;
  if (note > 0) layout.note = area.cut_bottom(note, size::margin);
  Rect left = area.cut_left(std::min(area.h - 32, area.w * 0.31f), 24);
  layout.qr = left.cut_top(left.w, size::gap);
  layout.qr_caption = left;
  layout.ways = area.cut_bottom(ways_height(area.w), size::margin);
  layout.link = area.cut_bottom(size::control, size::gap);
  layout.code = area;
  return layout;
}

}  // namespace

std::string invitation_warnings(const ui::Ui& ui, const Invitation& invitation) {
  std::string text = leads_to_this_computer(invitation.url) ? ui.tr("shooter.invite.only_here") : "";
  if (sharing_is_withheld(ui)) text += (text.empty() ? "" : " ") + ui.tr("shooter.invite.needs_https");
  return text;
}

bool draw_invitation(const ui::Shell& shell, const Invitation& invitation) {
  ui::Ui& ui = shell.ui;
  const std::string title = ui.tr("shooter.invite.title");
  const std::string note = invitation_warnings(ui, invitation);
  const bool low = ui.low() || ui.screen().w < 800;
  const Vec2 extent = ui.upright() ? Vec2{420, 624} : low ? Vec2{720, 344} : Vec2{936, 396};
  const float for_note = note_height(ui, note, ui::Dialog::content_width(ui, extent.x));
  const float extra = for_note > 0 ? for_note + size::margin : 0;
  ui::Dialog dialog(ui, "shooter.invite", {.title = title, .size = {extent.x, extent.y + extra}});

  const auto lay_out = ui.upright() ? lay_out_upright : low ? lay_out_low : lay_out_wide;
  Layout layout = lay_out(dialog.content, for_note);
  const bool worth_scanning =
      invitation.url.size() <= gfx::max_qr_bytes && !leads_to_this_computer(invitation.url);
  if (layout.qr_caption.h >= caption_height && worth_scanning) {
    ui::label(ui, layout.qr_caption, ui.tr("shooter.invite.scan"), aside_style(ui));
  } else {
    layout.qr.h += layout.qr_caption.h;
  }
  draw_qr(ui, layout.qr, invitation.url);
  draw_code(ui, layout.code.inset(4, 0), invitation.code);
  draw_link(ui, layout.link, invitation.url);
  draw_ways(shell, layout.ways, invitation);
  draw_note(ui, layout.note, note);
  return !dialog.closed();
}

}  // namespace qm::shooter
