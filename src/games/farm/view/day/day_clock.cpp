#include "games/farm/view/day/day_clock.hpp"

#include <utility>

#include "games/farm/view/day/field_view.hpp"
#include "games/farm/view/sounds.hpp"

namespace qm::farm {
namespace {

// Long enough to let go of a button, or to find the circle when the mouse is over the board already.
constexpr float least_wait_seconds = 0.35f;
constexpr float long_wait_seconds = 1.5f;

Json describe_point(Vec2 point) { return Json::object({{"x", point.x}, {"y", point.y}}); }

}  // namespace

void DayClock::wait_for_player() {
  waiting_ = true;
  waited_ = 0;
  hands_were_off_ = false;
}

bool DayClock::kept_waiting() const { return waiting_ && waited_ > long_wait_seconds; }

bool DayClock::player_is_ready(Steering::Presence presence, bool at_dawn) {
  using enum Steering::Presence;
  waited_ += ui_.seconds();
  const bool reading = start_ == Start::on_press && at_dawn;
  const bool overdue = waited_ >= (reading ? long_wait_seconds : least_wait_seconds);
  // The button that opened the screen may still be down, and may be the stomp's.
  hands_were_off_ |= presence != acting;
  return presence == acting ? hands_were_off_ || overdue : presence == hovering && overdue && !reading;
}

void DayClock::run(const DayLayout& layout, const DayState& day, const std::function<void(Command)>& step) {
  // Turning a phone or resizing the window stops the clock, as a pause does.
  if (std::exchange(board_, layout.board) != layout.board) wait_for_player();
  if (day.over) return;
  if (!ui_.active() || ui_.input.lost_focus()) return wait_for_player();
  const Steering::Presence presence = steering_.read(ui_, layout);
  if (waiting_) {
    waiting_ = !player_is_ready(presence, day.tick == 0);
    if (waiting_) return;
    if (day.tick == 0) ui_.play(sounds::day_start);
  }
  unspent_ += ui_.seconds();
  while (unspent_ >= tick_seconds && !day.over) {
    unspent_ -= tick_seconds;
    const double before = std::ceil(day.stamina);
    step(steering_.take_command());
    const double left = std::ceil(day.stamina);
    if (left < before && left <= last_gasp_seconds && left > 0) ui_.play(sounds::tick);
  }
}

Json DayClock::describe(const DayState& day) const {
  Json plants = Json::array();
  for (const Plant& plant : day.plants) plants.push(describe_point(plant.position));
  const Rect board = board_.scaled(1 / ui_.units_per_point());
  return Json::object(
      {{"tick", day.tick},
       {"cursor", describe_point(day.farmer.position)},
       {"stomps", day.summary.stomps},
       {"pulled", day.summary.pulled.total()},
       {"plants", plants},
       {"waiting", waiting_},
       {"board", Json::object({{"x", board.x}, {"y", board.y}, {"scale", board.w / board_size}})}});
}

}  // namespace qm::farm
