#include "games/shooter/view/streaks/streak_bar.hpp"

#include "games/shooter/view/actions.hpp"
#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/streaks/streak_art.hpp"
#include "games/shooter/view/wording.hpp"
#include "gfx/tween.hpp"

namespace qm::shooter {
namespace {

// From the first kill to the last.
struct Track {
  Vec2 from;
  Vec2 to;
  float icon = 0;

  Vec2 at(float kills) const { return mix(from, to, (kills - 1) / (streak_rules().back().kills - 1)); }
};

Track track_of(const ui::Ui& ui) {
  const Rect screen = ui.screen();
  if (hud::by_touch(ui)) {
    const float length = ui.low() ? 140 : 220;
    const float y = 58 + length / 14;
    return {{screen.w - 24 - length, y}, {screen.w - 24, y}, length / 7};
  }
  const float length = std::clamp(screen.h - 200, 140.f, 266.f);
  const Vec2 foot{screen.w - (ui.low() ? 20 : 36), std::min(screen.h / 2 + length / 2, screen.h - 110)};
  return {foot, foot - Vec2{0, length}, length / 7};
}

void draw_track(ui::Ui& ui, const Track& track, const Prizes& prizes) {
  const float shown = ui.eased("streak", "run", prizes.run, 10);
  const float pip = track.icon * 0.13f;
  ui.canvas.line(track.from, track.to, pip * 2 + 7, hud::plate_colour);
  if (shown > 1) ui.canvas.line(track.from, track.at(shown), pip * 1.2f, hud::own);
  for (int kills = 1; kills <= streak_rules().back().kills; ++kills)
    ui.canvas.circle(track.at(kills), kills <= prizes.run ? pip : pip * 0.6f,
                     {.fill = kills <= prizes.run ? hud::own : hud::dim.faded(0.6f)});
  for (int index = 0; index < streak_count; ++index) {
    const auto kind = static_cast<Streak>(index);
    const bool held = std::ranges::contains(prizes.held, kind);
    const bool reached = held || prizes.run >= rule_of(kind).kills;
    const Vec2 centre = track.at(rule_of(kind).kills);
    ui.canvas.circle(centre, track.icon / 2,
                     {.fill = held      ? hud::own
                              : reached ? palette::dark_wood
                                        : rgb(0x5A4658),
                      .border = 2,
                      .border_colour = held      ? palette::white
                                       : reached ? hud::own
                                                 : palette::ink});
    ui.canvas.icon(art::picture_of(kind), Rect::around(centre, Vec2{0.76f, 0.76f} * track.icon),
                   {.tint = reached ? palette::white : rgb(0xE0D8D8).faded(0.85f)});
  }
}

void draw_prompt(ui::Ui& ui, const Track& track, const Client& client, float fresh) {
  const Snapshot& now = client.newest();
  const std::vector<Streak>& held = now.prizes.held;
  const bool usable =
      usable_prize(now.prizes, now.crafts, now.doom) && !now.vitals.intermission && now.alive();
  std::string words = streak_name(ui.tr, held.front());
  if (held.size() > 1) words += " +" + std::to_string(held.size() - 1);
  const float size = ui.low() ? 13 : 18;
  const float height = size * 2.3f;
  const float width = hud::text_width(ui, words, size) + height + 48;
  Rect plate{track.from.x - track.icon / 2 - 8 - width, track.from.y - height * 0.8f, width, height};
  const auto fading = ui.canvas.faded(usable ? 1 : 0.55f);
  const auto popping = ui.canvas.zoomed(plate.at(1, 0.5f), 1 + 0.4f * fresh * fresh * ui.motion());
  hud::plate(ui, plate, usable);
  hud::key_cap(ui, plate.cut_left(38).centre() + Vec2{2, 0}, streak_action(ui));
  ui.canvas.icon(art::picture_of(held.front()), plate.cut_right(height).inset(5));
  hud::text(ui, words, plate.at(0, 0.5f) + Vec2{4, 0}, size, gfx::Align::left, hud::own);
}

}  // namespace

const ui::Action& streak_action(const ui::Ui& ui) {
  const bool stood_in =
      ui.input.device() == ui::Device::gamepad && ui.settings.binding(actions::streak)[ui::pad_slot].empty();
  return stood_in ? actions::next_primary : actions::streak;
}

bool prize_has_the_pad(const ui::Ui& ui, const Client& client) {
  const Snapshot& now = client.newest();
  return &streak_action(ui) == &actions::next_primary && !now.prizes.held.empty() && !now.vitals.intermission;
}

void draw_streak_bar(ui::Ui& ui, const Client& client, float fresh) {
  const Track track = track_of(ui);
  const Prizes& prizes = client.newest().prizes;
  draw_track(ui, track, prizes);
  if (!prizes.held.empty() && !hud::by_touch(ui)) draw_prompt(ui, track, client, fresh);
}

Rect minimap_area(const ui::Ui& ui) {
  const bool touch = hud::by_touch(ui);
  const float side = !ui.low() ? std::min(208.f, ui.screen().h * 0.28f) : touch ? 84 : 104;
  const float right = ui.screen().w - (touch ? 104 : ui.low() ? 42 : 68);
  return {right - side, !touch ? 58.f : ui.low() ? 82.f : 98.f, side, side};
}

}  // namespace qm::shooter
