#include "games/shooter/view/hud/hud.hpp"

#include "games/shooter/view/hud/cup_line.hpp"
#include "games/shooter/view/hud/gauges.hpp"
#include "games/shooter/view/hud/hud_art.hpp"
#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/hud/scores.hpp"
#include "games/shooter/view/sound/jingles.hpp"

namespace qm::shooter {
namespace {

constexpr float scoped_from = 3;
constexpr int counted_seconds = 10;
constexpr Colour shock_blue = rgb(0x3FB8FF);

void draw_vignette(ui::Ui& ui, Colour colour) {
  if (colour.a < 0.02f) return;
  // A little past the screen, where its own soft edge cannot show.
  ui.canvas.sprite(art::vignette, ui.screen().centre(), {.stretch = ui.screen().size() / 96, .tint = colour});
}

void draw_egg(ui::Ui& ui, int ticks_left) {
  constexpr Vec2 places[] = {{0.42f, 0.4f}, {0.7f, 0.52f}, {0.2f, 0.62f}};
  const float left = ticks_left * tick_seconds;
  const auto fading = ui.canvas.faded(left * 2);
  for (int i = 0; i < std::ssize(places); ++i) {
    const float size = ui.screen().h / (300 + i * 110);
    ui.canvas.sprite(art::egg_splat.with(i),
                     ui.screen().at(places[i].x, places[i].y + (2 - left) * 0.05f * ui.motion()),
                     {.scale = 3, .stretch = {size, size}});
  }
}

}  // namespace

void Hud::notice(const Event& event, Vec3 eye) {
  const Seat self = client_.seat();
  crosshair_.notice(event, self);
  feed_.notice(session_.ui.tr, event, client_);
  mode_.notice(event);
  streaks_.notice(event);
  praise_.notice(session_, event, client_);
  if (event.kind == EventKind::spawned && event.actor == self) {
    arcs_.clear();
    sting_ = 0;
  }
  if (event.kind == EventKind::dented && event.target == self && client_.newest().vitals.aboard) {
    sting_ = std::max(sting_, 0.4f);
    arcs_.add(event.toward, eye);
  }
  if (event.kind != EventKind::hurt || event.target != self) return;
  const bool ownerless = event.actor == self || (event.actor == nobody && event.cause != Cause::bomb);
  sting_ = std::max(sting_, ownerless ? 0.35f : std::min(0.9f, 0.4f + event.amount * 0.008f));
  if (!ownerless) arcs_.add(event.toward, eye);
}

void Hud::draw(const MatchView& view, float seconds, bool with_gauges) {
  ui::Ui& ui = session_.ui;
  const Figure* figure = view.eyes();
  arcs_.advance(seconds);
  feed_.advance(seconds);
  sound_alarms(seconds);
  streaks_.draw_under(view, seconds);
  if (view.cockpit() == nullptr) name_tags_.draw(session_, client_, view, seconds);
  // Not through its own eyes, the pig can still be hurt.
  const bool living = client_.newest().vitals.health > 0;
  bool hinted = streaks_.is_announcing();
  if (figure != nullptr) {
    if (figure->activity == Activity::winding_up && !client_.newest().ended) {
      Fighter thrower = client_.prediction().fighter();
      thrower.look = view.look();
      draw_cup_line(session_, thrower, client_.world(), view.rig().eye());
    }
    crosshair_.draw(ui, *figure, client_.prediction().fighter(), view.rig().camera());
    const auto slot = static_cast<std::size_t>(weapon(figure->weapon).slot);
    draw_inspect_card(session_, *figure, client_.newest().vitals.kills_with[slot]);
  }
  if (living) {
    draw_veils(figure != nullptr && figure->shocked, seconds);
    arcs_.draw(ui, view.rig().eye(), view.rig().angles().yaw);
  }
  const bool under_way = !client_.newest().ended && client_.newest().countdown == 0;
  mode_.draw_hud(view);
  streaks_.draw_over(view, seconds);
  if (under_way && !hinted && seconds > 0 && view.cockpit() == nullptr) hinted = mode_.draw_advice(seconds);
  if (under_way && !hinted && figure != nullptr && ui.active() && seconds > 0 &&
      view.rig().magnification() < scoped_from)
    hinted = hints_.draw(session_, *figure, client_.mode(), seconds);
  crosshair_.draw_hit_marker(ui, seconds);
  praise_.draw(ui, seconds, living);
  // On a phone a hint, or the killer's card, needs the feed's room.
  draw_corners(with_gauges ? figure : nullptr, with_gauges && (!ui.low() || (living && !hinted)));
}

void Hud::draw_veils(bool shocked, float seconds) {
  ui::Ui& ui = session_.ui;
  const Vitals& vitals = client_.newest().vitals;
  const float faintness =
      !vitals.aboard && vitals.health <= hud::low_health ? 0.45f + 0.12f * std::sin(ui.sway_time() * 6) : 0;
  draw_vignette(ui, palette::tomato.faded(std::max(sting_, faintness)));
  sting_ = gfx::approach(sting_, 0.f, 5, seconds);
  // Two and a half blinks a second, which is under what is safe for sensitive eyes.
  if (shocked) draw_vignette(ui, shock_blue.faded(0.75f + 0.25f * std::sin(ui.sway_time() * 16)));
  if (vitals.egg_ticks > 0) draw_egg(ui, vitals.egg_ticks);
}

// Thumbs cover the lower corners, so for them the gauges meet in the middle and the feed goes under the
// score.
void Hud::draw_corners(const Figure* figure, bool with_feed) {
  ui::Ui& ui = session_.ui;
  const bool touch = hud::by_touch(ui);
  const Rect room = ui.screen().inset(ui.low() ? 8 : 16);
  const float roominess = clamp01(std::min(ui.screen().h - 440, ui.screen().w - 660) / 280);
  const Vec2 size = mix(Vec2{168, 46}, Vec2{264, 68}, std::round(roominess * 2) / 2);
  const Rect score = placings(client_).size() > 1 || client_.mode().kills_to_win > 0
                         ? draw_live_score(ui, client_, room.origin())
                         : Rect{};

  Rect health{room.x, room.bottom() - size.y, size.x, size.y};
  Rect ammunition = health.moved({room.w - size.x, 0});
  Rect feed{room.x, health.y - 186, std::min(560.f, room.w * 0.55f), 168};
  // The cards of the next life's weapon reach this far across.
  if (!client_.newest().alive()) feed.y = room.bottom() - 142 - feed.h;
  if (touch) {
    const float right = room.right() - (ui.low() ? 206 : 280);
    ammunition.x = std::min(right - size.x, room.centre().x + 4);
    health.w = ui.low() ? 124 : 200;
    health.x = ammunition.x - health.w - 8;
  }
  if (touch || ui.low()) feed = {room.x, room.y + score.h + 4, feed.w, 62};
  if (with_feed) feed_.draw(session_, feed, client_.seat());
  if (figure == nullptr) return;
  const Fighter& fighter = client_.prediction().fighter();
  draw_health(session_, client_, health);
  draw_ammunition(session_, fighter, ammunition);
  if (touch) return;
  const float strip = std::max(30.f, size.y * 0.6f);
  draw_slots(session_, fighter.hands, {ammunition.x, ammunition.y - strip - 5, ammunition.w, strip});
  draw_grenades(ui, fighter.hands, client_.permits(),
                {health.right() + 12, health.bottom() - strip, room.w, strip});
}

void Hud::sound_alarms(float seconds) {
  const Snapshot& now = client_.newest();
  if (now.ended) return;
  const int second = (now.ticks_left + ticks_per_second - 1) / ticks_per_second;
  if (std::exchange(last_second_, second) != second && second > 0 && second <= counted_seconds)
    session_.ui.play(jingles::clock);
  until_heartbeat_ -= seconds;
  if (!now.alive() || now.vitals.health > hud::low_health || until_heartbeat_ > 0) return;
  until_heartbeat_ = 0.9f;
  session_.ui.play(jingles::heartbeat);
}

}  // namespace qm::shooter
