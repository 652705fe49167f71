#include "games/shooter/view/match/killcam.hpp"

#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/streaks/cockpit_hud.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"

namespace qm::shooter {
namespace {

constexpr float seconds_on_stamp = 1.3f;
constexpr int lead_ticks = ticks(2.4);
constexpr int tail_ticks = ticks(0.45);
// Round the blow it runs slowly.
constexpr int slow_before = ticks(0.25);
constexpr int slow_after = ticks(0.15);
constexpr float slow_rate = 0.4f;
constexpr int shortest_wait = ticks(5);

}  // namespace

bool Killcam::suits(const Mode& mode) {
  return mode.lineup != Lineup::all_together && mode.respawn_ticks >= shortest_wait;
}

bool Killcam::suits(const Client& client, const Event& death) {
  if (client.reel() == nullptr || !is_player(death.actor) || death.actor == death.target ||
      death.cause == Cause::nuke)
    return false;
  // A grenade may outlive its thrower.
  const Killcam trial(client, death);
  return trial.start_ < death.tick - slow_before;
}

// From no earlier than the killer's birth, or their aircraft's coming.
Killcam::Killcam(const Client& client, const Event& death)
    : client_(client),
      death_(death),
      wait_(seconds_on_stamp),
      start_(death.tick),
      end_(death.tick + tail_ticks) {
  constexpr int stride = 6;
  const int earliest = std::max(death.tick - lead_ticks, client.reel()->first_tick());
  while (start_ - stride >= earliest && has_viewpoint(client.reel()->as_killer_saw(death, start_ - stride)))
    start_ -= stride;
  tick_ = start_;
}

const Craft* Killcam::craft_in(const Moment& moment) const {
  const auto found = std::ranges::find_if(moment.crafts, [this](const Craft& craft) {
    return craft.owner == death_.actor && craft.kind == streak_behind(death_.cause) &&
           craft.passage == Passage::on_station;
  });
  return found == moment.crafts.end() ? nullptr : &*found;
}

bool Killcam::has_viewpoint(const Moment& moment) const {
  return streak_behind(death_.cause) ? craft_in(moment) != nullptr : moment.figures[death_.actor].has_value();
}

float Killcam::advance(float real_seconds) {
  wait_ -= real_seconds;
  if (!rolling()) return real_seconds;
  const bool slow = tick_ > death_.tick - slow_before && tick_ < death_.tick + slow_after;
  const float seconds = real_seconds * (slow ? slow_rate : 1);
  const double before = std::exchange(tick_, tick_ + seconds * ticks_per_second);
  moment_ = client_.reel()->as_killer_saw(death_, tick_);
  events_ = client_.reel()->events_between(before, tick_);
  for (const Event& event : events_) crosshair_.notice(event, death_.actor);
  // A missile's camera stops short, so that the blast is seen.
  constexpr float lowest_camera = 22;
  if (const Craft* craft = craft_in(moment_)) {
    if (!cockpit_ || craft->kind != Streak::missile || craft->position.y > lowest_camera) cockpit_ = *craft;
  }
  if (!cockpit_ && !moment_.figures[death_.actor]) end_ = tick_;
  return seconds;
}

MatchView::Direction Killcam::direction() const {
  const Angles aim = cockpit_ ? cockpit_->aim : moment_.figures[death_.actor].value_or(Figure{}).angles;
  return {
      .look = aim, .aim = aim, .cockpit = cockpit_, .zoomed = cockpit_ && cockpit_->kind != Streak::missile};
}

bool Killcam::draw(Session& session, const MatchView& view, float seconds) {
  ui::Ui& ui = session.ui;
  if (view.cockpit() != nullptr) draw_gunsight(session, client_, view);
  if (const Figure* killer = view.eyes()) Crosshair::draw_plain(ui, *killer);
  crosshair_.draw_hit_marker(ui, seconds);

  Rect screen = ui.screen();
  const float height = ui.low() ? 46 : 64;
  Rect top = screen.cut_top(height);
  ui.canvas.box(top, {.fill = palette::ink.faded(0.92f)});
  ui.canvas.box({0, height, screen.w * clamp01((tick_ - start_) / (end_ - start_)), 4},
                {.fill = palette::tomato});
  ui.canvas.box(screen.cut_bottom(height * 0.6f), {.fill = palette::ink.faded(0.92f)});
  const Vec2 lamp = top.at(0, 0.5f) + Vec2{height / 2, 0};
  ui.canvas.circle(lamp, height / 8, {.fill = hud::bad.faded(0.75f + 0.25f * std::sin(ui.sway_time() * 7))});
  hud::text(ui, ui.tr("shooter.killcam.title"), lamp + Vec2{height / 3, 0}, ui.low() ? 18 : 26);

  // The pause button has the corner.
  top.cut_right(ui::size::control + 2 * ui::size::gap);
  const Rect skip = top.cut_right(128).centred({128, ui::size::control});
  const bool by_key = ui.take(ui::Step::confirm);
  if (ui::button(ui, "skip_killcam", skip,
                 {.text = ui.tr("shooter.killcam.skip"), .icon = ui::icons::forward, .focusable = false}) ||
      by_key)
    end_ = tick_;
  if (!hud::by_touch(ui))
    ui::control_cap(ui, skip.at(0.5f, 1) + Vec2{0, 4},
                    ui.input.device() == ui::Device::gamepad ? "PadSouth" : "Space");
  return by_key;
}

}  // namespace qm::shooter
