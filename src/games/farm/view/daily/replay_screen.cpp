#include "games/farm/view/daily/replay_screen.hpp"

#include "games/farm/view/art/mode_pictures.hpp"
#include "games/farm/view/daily/score_card.hpp"
#include "games/farm/view/widgets.hpp"
#include "ui/fields.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"

namespace qm::farm {
namespace {

constexpr std::array speeds{1.f, 2.f, 4.f, 0.5f};

}  // namespace

ReplayScreen::ReplayScreen(ui::Ui& ui, Recording recording)
    : ui_(ui),
      recording_(std::move(recording)),
      attempt_(recording_.at(0)),
      view_(ui, attempt_.challenge().field, recording_.date.days()) {}

void ReplayScreen::run() {
  unspent_ += ui_.seconds() * speeds[speed_] * ticks_per_second;
  while (unspent_ >= 1 && !day().over) {
    unspent_ -= 1;
    view_.effects.react(day(), recording_.advance(attempt_));
  }
  running_ = !day().over;
}

void ReplayScreen::seek(int tick) {
  attempt_ = recording_.at(tick);
  unspent_ = 0.5f;
}

ReplayScreen::Request ReplayScreen::frame() {
  ui_.begin_layer("farm.replay");
  const DayLayout layout(ui_, DayLayout::Card::mission);
  if (running_ && ui_.active()) run();
  BoardMoment now{day(), clamp01(unspent_)};
  now.cursor = now.place(day().farmer);
  view_.draw(layout, now);
  view_.draw_stamina(layout.stamina, day());
  const Vec2 coin = score_card(ui_, layout.card, attempt_, {.finish = recording_.result.score},
                               view_.effects.purse_pulse());
  if (ui_.active()) view_.effects.draw_overlay(layout, coin);
  draw_controls(layout.hint);

  const bool wide = layout.day.w > size::control;
  if (wide) title_card(ui_, layout.day, ui::icons::play, ui_.tr("farm.replay"));
  const ui::Button share{.text = wide ? ui_.tr("farm.share") : "",
                         .icon = art::megaphone,
                         .tooltip = wide ? "" : ui_.tr("farm.share")};
  if (ui::button(ui_, "share", Rect(wide ? layout.coins : layout.day).cut_top(size::control), share))
    return Request::share;
  const ui::Button close{
      .icon = ui::icons::close, .look = ui::Look::danger, .tooltip = ui_.tr("common.close")};
  return ui::button(ui_, "close", layout.pause, close) || ui_.take(ui::Step::back) ? Request::close
                                                                                   : Request::none;
}

// On one row where it fits, and on two in a narrow column.
void ReplayScreen::draw_controls(Rect area) {
  const bool narrow = area.w < 320;
  Rect content =
      ui::card(ui_, area.cut_bottom((narrow ? 2 : 1) * size::control + 2 * size::gap)).inset(-4, 0);
  const Rect track =
      narrow ? content.cut_top(size::control) : content.inset(size::big_control + size::gap, 0);
  const int length = static_cast<int>(recording_.commands.size());
  const float seconds = std::ceil(length * tick_seconds);
  // Whole seconds, since a slider rounds whatever it is shown.
  float second = day().over ? seconds : std::floor(day().tick * tick_seconds);
  if (ui::slider(ui_, "position", track, second, {0, std::max(1.f, seconds), 1})) seek(ticks(second));

  const float width = narrow ? (content.w - size::gap) / 2 : size::big_control;
  const ui::Button toggle{.icon = running_     ? ui::icons::pause
                                  : day().over ? art::again
                                               : ui::icons::play,
                          .look = ui::Look::primary,
                          .preferred = true};
  if (ui::button(ui_, "run", content.cut_left(width), toggle)) {
    running_ = !running_;
    if (day().over) seek(0);
  }
  const ui::Button speed{.text = ui_.tr.decimal(speeds[speed_]) + "×",
                         .tooltip = ui_.tr("farm.replay.speed")};
  if (ui::button(ui_, "speed", content.cut_right(width), speed)) speed_ = (speed_ + 1) % std::ssize(speeds);
}

Json ReplayScreen::describe() const {
  return Json::object({{"tick", day().tick}, {"score", attempt_.score()}, {"over", day().over}});
}

}  // namespace qm::farm
