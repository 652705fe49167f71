#include "games/shooter/view/online/match_overlay.hpp"

#include "games/shooter/view/actions.hpp"
#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/hud/stamp.hpp"
#include "games/shooter/view/online/link_gauges.hpp"
#include "games/shooter/view/online/room_art.hpp"
#include "games/shooter/view/online/voice_hud.hpp"
#include "games/shooter/view/sound/jingles.hpp"
#include "gfx/tween.hpp"
#include "ui/buttons.hpp"

namespace qm::shooter {
namespace {

namespace size = ui::size;

constexpr float go_seconds = 0.9f;

}  // namespace

void MatchOverlay::read_keys(bool alive) {
  visit_.chat_box.read_keys();
  if (alive && (ui_.take_control("Enter") || ui_.take_control("NumpadEnter"))) visit_.chat_box.open();
  if (ui_.take(actions::network_graph)) session_.network.graph = !session_.network.graph;
}

void MatchOverlay::draw_countdown() {
  const int count = (client_.newest().countdown + ticks_per_second - 1) / ticks_per_second;
  // An intermission follows with a count of its own.
  if (count == 0 && client_.newest().vitals.intermission) count_ = -1;
  if (count == 0 && count_ < 0) return;
  count_age_ += ui_.seconds();
  if (std::exchange(count_, count) != count) {
    count_age_ = 0;
    ui_.play(count > 0 ? jingles::clock : jingles::start);
  }
  const Vec2 centre = ui_.screen().at(0.5f, 0.33f);
  if (count == 0) {
    const auto fading = ui_.canvas.faded(clamp01((go_seconds - count_age_) * 5));
    if (count_age_ < go_seconds)
      draw_stamp(ui_, ui_.tr("shooter.countdown.go"), centre, palette::leaf, count_age_);
    return;
  }
  const float radius = ui_.low() ? 38 : 62;
  hud::notice(
      ui_,
      ui_.tr.entry("shooter.map", client_.world().map().id, "name") + "\n" + ui_.tr("shooter.countdown.look"),
      ui_.screen().at(0.5f, 0.66f), ui_.low() ? 14 : 19);
  const auto popping =
      ui_.canvas.zoomed(centre, 1 + 0.4f * (1 - gfx::overshoot(count_age_ * 4)) * ui_.motion());
  ui_.canvas.circle(centre, radius,
                    {.fill = palette::tomato, .fill_bottom = palette::shade(palette::tomato), .border = 4});
  ui_.canvas.ring(centre, radius - 9, 2, palette::light(palette::tomato, 0.55f));
  hud::text(ui_, std::to_string(count), centre, radius * 1.3f, gfx::Align::centre);
}

void MatchOverlay::draw(bool buttons) {
  const Connection& connection = visit_.connection;
  const bool chat = connection.lobby().settings.chat;
  Rect corner = ui_.screen().inset(size::gap).cut_top(size::control);
  if (buttons) corner.cut_right(size::control, size::gap);
  if (buttons && chat &&
      ui::button(ui_, "chat", corner.cut_right(size::control, size::gap),
                 {.icon = room_art::speech, .focusable = false}))
    visit_.chat_box.open();
  if (!buttons) corner.cut_right(size::gap);
  const Rect ping = corner.cut_right(ping_width + 16, 18).centred({ping_width + 16, 28});
  hud::plate(ui_, ping);
  draw_ping(ui_, ping.inset(8, 0), connection.traffic().round_trip_ms, hud::cream);
  if (!buttons && chat) {
    const Rect icon = corner.cut_right(26);
    ui_.canvas.icon(room_art::speech, icon);
    hud::key_cap(ui_, icon.at(0, 0.7f), actions::chat);
  }
  // Clear of the buttons for thumbs.
  const float right = ui_.screen().w - (hud::by_touch(ui_) && ui_.low() ? 120 : size::margin);
  if (session_.network.graph) draw_network_graph(ui_, {right, 62}, connection.traffic(), client_);
  draw_lines();
  draw_countdown();
}

// Between the live score and the kill feed, or under both where the feed is at the top.
Rect MatchOverlay::lines_area() const {
  const Rect screen = ui_.screen();
  // With the results, they lie under the winner, or beside the headings where the board fills the screen.
  if (client_.newest().ended) {
    if (ui_.low()) return {size::margin, 30, screen.w * 0.55f, 46};
    return screen.inset(size::gap)
        .cut_bottom(ui_.upright() ? 56 : 200)
        .cut_left(ui_.upright() ? screen.w : screen.w * 0.36f);
  }
  if (ui_.low()) return {size::gap, 126, screen.w * 0.38f, std::max(64.f, screen.h - 290)};
  const float top = hud::by_touch(ui_) ? 204 : 140;
  return {size::margin, top, std::min(420.f, screen.w * 0.36f), std::max(72.f, screen.h - 280 - top)};
}

void MatchOverlay::draw_lines() const {
  if (visit_.chat_box.is_open()) return;
  Rect area = lines_area();
  draw_voice_hud(session_, visit_, area);
  visit_.chat_log.draw_recent(area);
}

void MatchOverlay::draw_chat_box() {
  Rect room = ui_.screen().inset(ui_.low() ? size::gap : size::margin);
  room.cut_top(ui_.low() ? 54 : 124);
  visit_.chat_box.draw(room.cut_left(440).cut_top(ui_.low() ? 220 : 320));
}

}  // namespace qm::shooter
