#include "games/shooter/view/hud/praise.hpp"

#include "games/shooter/view/hud/hud_art.hpp"
#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/sound/jingles.hpp"
#include "games/shooter/view/wording.hpp"

namespace qm::shooter {
namespace {

constexpr int quick_succession_ticks = ticks(4);
constexpr float long_shot_metres = 40;
constexpr float note_seconds = 1.8f;

// By PickupKind.
constexpr std::pair<std::string_view, const gfx::Art*> pickup_notes[] = {
    {"health", &art::heart}, {"ammo", &art::trigger}, {"cup", &art::cup}};

}  // namespace

std::vector<std::string_view> MedalJury::judge(const Event& death, Seat self) {
  const bool by_another = death.actor != death.target && is_player(death.actor);
  deaths_seen_ += by_another ? 1 : 0;
  if (death.target == self) {
    streak_ = in_quick_succession_ = 0;
    if (by_another) nemesis_ = death.actor;
  }
  if (death.actor != self || !by_another) return {};

  ++streak_;
  const bool quick = death.tick - std::exchange(last_kill_tick_, death.tick) <= quick_succession_ticks;
  in_quick_succession_ = quick ? in_quick_succession_ + 1 : 1;
  const bool avenged = death.target == nemesis_;
  if (avenged) nemesis_ = nobody;
  const std::pair<std::string_view, bool> medals[] = {
      {"first", deaths_seen_ == 1},
      {"double", in_quick_succession_ == 2},
      {"triple", in_quick_succession_ == 3},
      {"feast", in_quick_succession_ > 3},
      {"streak", streak_ % 5 == 0},
      {"head", death.has(Mark::head)},
      {"backstab", death.has(Mark::backstab)},
      {"wall", death.has(Mark::through_wall)},
      {"collateral", death.has(Mark::collateral)},
      {"far", !streak_behind(death.cause) && distance(death.at, death.toward) > long_shot_metres},
      {"revenge", avenged},
  };
  std::vector<std::string_view> earned;
  for (const auto& [id, deserved] : medals) {
    if (deserved) earned.push_back(id);
  }
  return earned;
}

void Praise::add(const Note& note) {
  constexpr std::size_t most = 3;
  if (notes_.size() == most) notes_.pop_front();
  notes_.push_back(note);
}

void Praise::notice(Session& session, const Event& event, const Client& client) {
  const ui::Translator& tr = session.ui.tr;
  const bool died = event.kind == EventKind::died && is_player(event.target);
  const std::vector<std::string_view> medals =
      died ? jury_.judge(event, client.seat()) : std::vector<std::string_view>{};
  if (event.actor != client.seat()) return;
  // In practice they would be taken for the damage.
  if ((event.kind == EventKind::died || event.kind == EventKind::hurt) && event.power > 0 &&
      !client.mode().practice) {
    constexpr int most_shown = 999'999;
    points_ = std::min<int>(most_shown, (points_shown_.running() ? points_ : 0) + std::lround(event.power));
    points_shown_.start();
  }
  if (died && event.target != event.actor && event.target != nobody)
    add({&art::bacon, tr("shooter.hud.kill", {{"name", client.profile(event.target).name}}), hud::cream});
  for (const std::string_view id : medals)
    add({id == "head" ? &art::snout : &art::rosette, tr.entry("shooter.medal", id, "name"), hud::own});
  if (!medals.empty()) session.ui.play(jingles::medal);
  if (event.kind == EventKind::died && event.cause == Cause::weapon)
    note_camouflage(session, client, event.weapon);
  if (event.kind == EventKind::ate_bacon && event.amount > 0)
    add({&art::bacon, tr("shooter.hud.healed", {{"n", tr.amount(event.amount)}}), hud::good});
  if (event.kind == EventKind::picked_up) {
    const auto& [id, icon] = pickup_notes[event.amount];
    add({icon, tr.entry("shooter.pickup", id, "name"), hud::good});
  }
}

void Praise::note_camouflage(Session& session, const Client& client, WeaponId kind) {
  const Slot slot = weapon(kind).slot;
  if (client.newest().own.hands.loadout[slot] != kind) return;
  const Camouflage now = camouflage_for(client.newest().vitals.kills_with[static_cast<std::size_t>(slot)]);
  if (std::exchange(camouflages_[static_cast<std::size_t>(kind)], now) == now) return;
  add({&art::crown, camouflage_name(session.ui.tr, now), hud::own});
  session.ui.play(jingles::medal);
}

void Praise::draw_points(ui::Ui& ui, float seconds) {
  if (!points_shown_.running()) return;
  const Vec2 at = ui.screen().centre() + Vec2{44, -34};
  const auto fading = ui.canvas.faded(points_shown_.remaining() * 4);
  const auto popping =
      ui.canvas.zoomed(at, 1 + 0.5f * (1 - gfx::ease_out(points_shown_.progress() * 7)) * ui.motion());
  hud::text(ui, "+" + ui.tr.amount(points_), at, 24, gfx::Align::left, hud::own);
  points_shown_.advance(seconds);
}

void Praise::draw_notes(ui::Ui& ui, float seconds) {
  const float size = ui.low() ? 13 : 18;
  const float icon = size * 1.7f;
  Vec2 at = ui.screen().at(0.5f, ui.low() ? 0.7f : 0.68f);
  for (Note& note : notes_) {
    const float leaving = gfx::ease_out((note_seconds - note.age) * 5);
    const auto fading = ui.canvas.faded(std::min(leaving, note.age * 12 + 0.3f));
    const auto popping = ui.canvas.zoomed(at, 1 + 0.6f * (1 - gfx::overshoot(note.age * 5)) * ui.motion());
    const float left = at.x - (hud::text_width(ui, note.text, size) + icon + 6) / 2;
    ui.canvas.icon(*note.icon, {left, at.y - icon / 2, icon, icon});
    hud::text(ui, note.text, {left + icon + 6, at.y}, size, gfx::Align::left, note.colour);
    at.y += icon * leaving;
    note.age += seconds;
  }
  std::erase_if(notes_, [](const Note& note) { return note.age > note_seconds; });
}

void Praise::draw(ui::Ui& ui, float seconds, bool alive) {
  if (!alive) notes_.clear();
  draw_points(ui, seconds);
  draw_notes(ui, seconds);
}

}  // namespace qm::shooter
