#include "games/shooter/view/streaks/streak_hud.hpp"

#include "games/shooter/view/hud/hud_art.hpp"
#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/modes/signs.hpp"
#include "games/shooter/view/sound/streak_sounds.hpp"
#include "games/shooter/view/streaks/cockpit_hud.hpp"
#include "games/shooter/view/streaks/minimap.hpp"
#include "games/shooter/view/streaks/streak_art.hpp"
#include "games/shooter/view/streaks/streak_bar.hpp"
#include "games/shooter/view/wording.hpp"
#include "ui/panels.hpp"

namespace qm::shooter {
namespace {

using gfx::Align;

constexpr float bulletin_seconds = 3;
constexpr std::size_t most_bulletins = 3;
constexpr int ticks_between_pings = ticks(2);

bool is_friend(const Client& client, Seat seat) {
  return seat == client.seat() ||
         (is_player(seat) && are_mates(client.team(), client.newest().standings[seat].team));
}

}  // namespace

void StreakHud::post(const Event& news, std::string_view key, bool welcome) {
  const auto kind = static_cast<Streak>(news.power);
  if (bulletins_.size() == most_bulletins) bulletins_.pop_front();
  bulletins_.push_back(
      {kind, ui_.tr(key, {{"name", client_.profile(news.actor).name}, {"streak", streak_name(ui_.tr, kind)}}),
       welcome ? hud::good : hud::bad});
}

void StreakHud::notice(const Event& event) {
  const bool welcome = is_friend(client_, event.actor);
  if (event.is(News::earned)) {
    fresh_prize_ = 1;
    ui_.play(sounds::prize_earned);
    post(event, "shooter.streak.earned", true);
  }
  if (event.is(News::downed)) post(event, "shooter.streak.downed", welcome);
  if (!event.is(News::called) || event.power == static_cast<int>(Streak::nuke)) return;
  ui_.play(welcome ? sounds::friendly_call : sounds::hostile_call);
  if (event.actor != client_.seat())
    post(event, "shooter.streak.called", welcome);
  else if (event.power == static_cast<int>(Streak::hawk))
    post(event, "shooter.streak.coming", true);
}

void StreakHud::draw_under(const MatchView& view, float seconds) {
  const Craft* cockpit = view.cockpit();
  if (std::exchange(was_flying_, cockpit != nullptr) != (cockpit != nullptr)) blink_ = 1;
  const bool jammed = cockpit != nullptr && cockpit->jammed;
  if (!std::exchange(was_jammed_, jammed) && jammed) ui_.play(sounds::jam);
  if (cockpit != nullptr) draw_gunsight(session_, client_, view);
  mark_aircraft(view);
  // The cut between the ground and the sky.
  if (blink_ > 0) ui_.canvas.box(ui_.screen(), {.fill = palette::ink.faded(blink_)});
  blink_ = std::max(0.f, blink_ - seconds * 3.5f);
}

void StreakHud::draw_over(const MatchView& view, float seconds) {
  if (!has_streaks(client_.mode(), client_.permits())) return;
  fresh_prize_ = std::max(0.f, fresh_prize_ - seconds * 1.6f);
  if (view.cockpit() != nullptr) {
    draw_instruments(session_, client_, view);
  } else if (client_.newest().alive() && !client_.newest().ended) {
    draw_streak_bar(ui_, client_, fresh_prize_);
    draw_eye(view);
  }
  if (client_.newest().ended) return;
  draw_bulletin(seconds);
  draw_count();
}

// Those in sight get their hull's bar, which says that they can be shot down.
void StreakHud::mark_aircraft(const MatchView& view) {
  for (const Craft& craft : view.moment().crafts) {
    const StreakRule& rule = rule_of(craft.kind);
    const gfx::Transform& camera = view.rig().camera().frame;
    const std::optional<Vec2> above =
        session_.renderer.project(craft.position + camera.y * (rule.radius * 2));
    if (!craft.can_be_hit() || !above || (craft.piloted && craft.owner == client_.seat()) ||
        !in_plain_sight(view.moment(), client_.world(), camera.origin, craft.position))
      continue;
    const Colour colour = side_colour(view.moment(), craft.owner);
    ui::progress_bar(ui_, Rect::around(*above - Vec2{0, 8}, {64, 10}), craft.health / rule.health, colour);
    if (is_player(craft.owner))
      hud::text(ui_, client_.profile(craft.owner).name, *above - Vec2{0, 24}, 13, Align::centre, colour);
  }
}

void StreakHud::draw_eye(const MatchView& view) {
  const int left = client_.newest().prizes.eye_ticks;
  const int ping = (left + ticks_between_pings - 1) / ticks_between_pings;
  if (std::exchange(last_ping_, ping) != ping && ping > 0) ui_.play(sounds::radar_ping);
  const float shown = ui_.eased("minimap", "shown", left > 0 ? 1 : 0, 14);
  if (shown < 0.02f || left == 0) return;
  const auto fading = ui_.canvas.faded(std::min(shown, left * tick_seconds * 4));
  draw_minimap(ui_, minimap_area(ui_), client_.world().map(), view.moment(), view.rig().eye(),
               view.rig().angles().yaw, clamp01(static_cast<float>(left) / rule_of(Streak::eye).ticks));
}

// One at a time, and sooner gone when others wait.
void StreakHud::draw_bulletin(float seconds) {
  if (bulletins_.empty()) return;
  Bulletin& first = bulletins_.front();
  first.age += seconds * bulletins_.size();
  const float size = ui_.low() ? 12 : 17;
  const float height = size * 1.9f;
  // Teams have the zone's bar or the carrier's name there.
  const float gap = (ui_.low() ? 3 : 6) + (client_.mode().lineup != Lineup::two_teams ? 0
                                           : ui_.low()                                ? 23
                                                                                      : 28);
  Rect plate = Rect::around(top_plate(ui_).at(0.5f, 1) + Vec2{0, height / 2 + gap},
                            {hud::text_width(ui_, first.text, size) + height + 22, height});
  // The killer's card has this place.
  if (client_.newest().vitals.health > 0) {
    const auto fading = ui_.canvas.faded(std::min(first.age * 8, (bulletin_seconds - first.age) * 4));
    hud::plate(ui_, plate);
    ui_.canvas.icon(art::picture_of(first.about), plate.cut_left(height + 8).inset(0, -1));
    hud::text(ui_, first.text, plate.at(0, 0.5f), size, Align::left, first.colour);
  }
  if (first.age > bulletin_seconds) bulletins_.pop_front();
}

void StreakHud::draw_count() {
  const Doom& doom = client_.newest().doom;
  const int count = doom.counting() ? (doom.ticks_left + ticks_per_second - 1) / ticks_per_second : 0;
  if (std::exchange(last_count_, count) != count && count > 0) ui_.play(sounds::siren);
  if (count == 0) return;
  const float beat = (doom.ticks_left - 1) % ticks_per_second * tick_seconds;
  ui_.canvas.sprite(
      art::vignette, ui_.screen().centre(),
      {.stretch = ui_.screen().size() / 96, .tint = rgb(0xFF5A1E).faded(0.5f + 0.45f * beat * ui_.motion())});
  const float size = ui_.low() ? 26 : 40;
  const Vec2 centre = headline_place(ui_) + Vec2{0, size * 0.2f};
  const std::string title = streak_name(ui_.tr, Streak::nuke);
  Rect board = Rect::around(centre, {hud::text_width(ui_, title, size) + size * 4, size * 1.6f});
  ui_.canvas.box(board,
                 {.fill = palette::corn, .fill_bottom = rgb(0xF67A22), .radius = size / 3, .border = 3});
  ui_.canvas.icon(art::picture_of(Streak::nuke), board.cut_left(size * 1.9f).inset(0, -size * 0.15f));
  const Vec2 dial = board.cut_right(size * 1.9f).centre();
  hud::text(ui_, title, board.centre(), size, Align::centre);
  hud::notice(ui_,
              ui_.tr(is_friend(client_, doom.caller) ? "shooter.nuke.ours" : "shooter.nuke.theirs",
                     {{"name", client_.profile(doom.caller).name}}),
              centre + Vec2{0, size * 1.5f}, ui_.low() ? 13 : 18);
  const auto popping = ui_.canvas.zoomed(dial, 1 + 0.35f * beat * beat * beat * ui_.motion());
  ui_.canvas.circle(dial, size * 0.95f, {.fill = palette::tomato, .border = 3});
  hud::text(ui_, std::to_string(count), dial, size * 1.3f, Align::centre);
}

}  // namespace qm::shooter
