#include "games/shooter/view/online/voice_box.hpp"

#include "games/shooter/view/actions.hpp"
#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/online/room_art.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"

namespace qm::shooter {
namespace {

namespace size = ui::size;
using Status = VoiceChat::Status;

constexpr float between = 4;

bool fits_one_row(const ui::Ui& ui, float width) { return width >= 410 * ui.text_scale(); }

bool choice(ui::Ui& ui, std::string_view id, Rect area, bool chosen) {
  const bool pressed = ui::button(ui, std::string("voice.").append(id), area,
                                  {.text = ui.tr.entry("shooter.voice", id, "name"),
                                   .look = chosen ? ui::Look::accent : ui::Look::plain,
                                   .tooltip = chosen ? "" : ui.tr.entry("shooter.voice", id, "text"),
                                   .last_resort = true});
  if (chosen) ui.canvas.icon(ui::icons::check, Rect::around(area.at(1, 0) + Vec2{-9, 9}, {16, 16}));
  return pressed;
}

void draw_status(ui::Ui& ui, VoiceChat& voice, Rect& column) {
  const std::string text = voice_status_text(ui, voice);
  const ui::Label style{
      .size = size::small_text,
      .face = Face::display,
      .colour = voice.failed() || voice.status() == Status::no_team ? ui.theme.bad_ink : ui.theme.ink};
  const float needed = ui::text_height(ui, text, column.w - size::control - size::gap, style) + 1;
  // Most texts shrink into the usual height, so that the buttons stay put.
  Rect row = column.cut_top(std::max(size::control, needed * 0.8f), between);
  talk_button(ui, voice, "voice.talk",
              row.cut_left(size::control, size::gap).centred({size::control, size::control}));
  ui::label(ui, row, text, style);
}

}  // namespace

const gfx::Art& voice_icon(const VoiceChat& voice) {
  return voice.ready() || voice.status() == Status::asking ? room_art::microphone : room_art::microphone_off;
}

std::string voice_status_text(ui::Ui& ui, const VoiceChat& voice) {
  std::string_view id = voice.status_id();
  const std::string key = ui::action_label(ui, actions::talk);
  if (voice.status() == Status::push && hud::by_touch(ui)) id = "touch";
  if (voice.status() == Status::push && ui.input.device() == ui::Device::gamepad &&
      ui.settings.binding(actions::talk)[ui::pad_slot].empty())
    id = "pad";
  return ui.tr.entry("shooter.voice.status", id, "text", {{"key", key}});
}

void talk_button(ui::Ui& ui, VoiceChat& voice, std::string_view id, Rect area) {
  const bool clicked = ui.interact(id, area, {.focusable = false, .passive = true}).held;
  // In a match the first finger is on the stick.
  const Rect reach = ui.canvas.to_screen(area).intersection(ui.canvas.clip_on_screen());
  const auto on_it = [reach](const ui::Pointer& finger) { return reach.contains(finger.pressed_at); };
  if (clicked || (ui.active() && std::ranges::any_of(ui.input.fingers(), on_it))) voice.hold_button();

  const float lit = ui.eased(id, "talking", voice.talking() ? 1 : 0);
  const float level = ui.eased(id, "level", voice.loudness());
  const float radius = area.w / 2;
  ui.canvas.circle(area.centre(), radius,
                   {.fill = mix(hud::plate_colour, ui.theme.primary, lit),
                    .border = 2,
                    .border_colour = hud::cream.faded(0.7f)});
  if (level > 0.02f)
    ui.canvas.arc(area.centre(), radius - 4, 4, mix(hud::good, hud::cream, lit), 0.5f - level / 2,
                  0.5f + level / 2);
  ui.canvas.icon(voice_icon(voice), area.inset(radius * 0.38f));
}

void draw_speaking(ui::Ui& ui, Rect area, float strength) {
  if (strength <= 0) return;
  const auto fading = ui.canvas.faded(strength);
  ui.canvas.circle(area.centre(), area.w / 2, {.fill = ui.theme.primary, .border = 1.5f});
  for (int i = 0; i < 3; ++i) {
    const Rect slot = area.inset(area.w * 0.24f, area.h * 0.2f).column(i, 3, 1.5f);
    const float height = (i == 1 ? 0.8f : 0.5f) + 0.2f * std::sin(ui.sway_time() * 14 + i * 2.1f);
    ui.canvas.box(slot.centred({slot.w, slot.h * height}), {.fill = palette::white, .radius = slot.w / 2});
  }
}

float voice_box_height(const ui::Ui& ui, float width) {
  return (size::control + between) * (fits_one_row(ui, width) ? 2 : 3) + between;
}

void draw_voice_box(Session& session, VoiceChat& voice, Rect& column) {
  ui::Ui& ui = session.ui;
  NetworkChoices& chosen = session.network;
  draw_status(ui, voice, column);
  Rect reaches = column.cut_top(size::control, between);
  const Rect ways = fits_one_row(ui, reaches.w) ? reaches.cut_right(reaches.w * 0.44f, 12)
                                                : column.cut_top(size::control, between);
  for (int i = 0; i < std::ssize(voice_reach_ids); ++i) {
    const auto reach = static_cast<VoiceReach>(i);
    if (choice(ui, voice_reach_ids[i], reaches.column(i, 3, between), chosen.voice == reach))
      voice.choose(reach);
  }
  for (const bool open : {false, true}) {
    if (choice(ui, open ? "open" : "push", ways.column(open, 2, between), chosen.open_microphone == open))
      chosen.open_microphone = open;
  }
  column.cut_top(between);
}

}  // namespace qm::shooter
