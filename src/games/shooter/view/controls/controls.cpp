#include "games/shooter/view/controls/controls.hpp"

#include "games/shooter/rules/streaks/airspace.hpp"
#include "games/shooter/view/actions.hpp"
#include "games/shooter/view/controls/aim_assist.hpp"
#include "games/shooter/view/streaks/streak_bar.hpp"
#include "platform/platform.hpp"

namespace qm::shooter {
namespace {

constexpr Vec2 stick_radians_per_second{3.0f, 2.1f};
// A stick held at its edge speeds up, so that turning round is quick and fine aim is still slow.
constexpr float stick_boost = 0.7f;
constexpr float seconds_to_boost = 0.4f;

constexpr std::pair<const ui::Action*, Button> button_actions[] = {
    {&actions::fire, Button::fire},
    {&actions::aim, Button::aim},
    {&actions::jump, Button::jump},
    {&actions::crouch, Button::crouch},
    {&actions::reload, Button::reload},
    {&actions::cup, Button::cup},
    {&actions::smoke, Button::smoke},
    {&actions::stake, Button::stake},
    {&actions::inspect, Button::inspect},
    {&actions::quick_swap, Button::quick_swap},
    {&actions::use, Button::use},
    {&actions::power, Button::power},
    {&actions::next_power, Button::next_power},
    {&actions::streak, Button::streak},
};

constexpr std::pair<const ui::Action*, Slot> slot_actions[] = {{&actions::primary, Slot::primary},
                                                               {&actions::secondary, Slot::secondary},
                                                               {&actions::melee, Slot::melee}};

bool held(const ui::Ui& ui, const ui::Action& action) {
  return std::ranges::any_of(ui.settings.binding(action),
                             [&ui](const std::string& control) { return ui.input.held_now(control); });
}

Vec2 walk_by_keys(const ui::Ui& ui) {
  return Vec2(held(ui, actions::right) - held(ui, actions::left),
              held(ui, actions::forward) - held(ui, actions::back));
}

// Where the pointer cannot be locked, its plain movement still turns the view.
Vec2 mouse_counts(const ui::Ui& ui) {
  const bool refused = ui.platform.pointer_lock() == platform::PointerLock::refused;
  return refused ? ui.input.mouse().delta / ui.units_per_point() : ui.input.turn();
}

}  // namespace

void Controls::follow(const std::optional<Craft>& cockpit) {
  const std::optional<Craft> before = std::exchange(cockpit_, cockpit);
  if (before.has_value() != cockpit_.has_value()) {
    if (cockpit_) ground_look_ = look_;
    look_ = cockpit_ ? cockpit_->aim : ground_look_;
    // A trigger that was held in one place is not pulled in the other.
    stale_buttons_ = all_buttons;
    touch_.release();
  } else if (cockpit_ && cockpit_->kind != Streak::missile && look_.pitch < -0.1f) {
    const Vec3 way = direction_of(look_);
    look_ = angles_of(before->port() + way * ((before->port().y - 1) / -way.y) - cockpit_->port());
  }
}

void Controls::read(const Session& session, const Client& client, const Moment& moment, float magnification,
                    bool choosing) {
  ui::Ui& ui = session.ui;
  if (!ui.active()) return rest();
  const Preferences& chosen = session.preferences;
  const Fighter& fighter = client.prediction().fighter();
  const TouchControls::Reading touch = touch_.read(ui, client);
  const Vec2 walk = walk_by_keys(ui) + ui.input.left_stick() * Vec2{1, -1} + touch.walk;
  held_ = touch.command;
  held_.walk(walk / std::max(1.f, length(walk)));
  read_buttons(ui, client);
  if (cockpit_)
    read_weapon_choice(ui, cockpit_->gun, std::max(1, rule_of(cockpit_->kind).gun_count), touch.next_weapon);
  else if (!choosing)
    read_weapon_choice(ui, static_cast<int>(fighter.hands.slot), slot_count, touch.next_weapon);
  if (!cockpit_ && fighter.hands.activity == Activity::operating) return;

  Vec2 thumb = turn_by_thumb(ui, touch.drag);
  const bool by_thumb = ui.input.device() == ui::Device::gamepad || ui.input.device() == ui::Device::touch;
  if (by_thumb && chosen.aim_assist && !cockpit_ && fighter.hands.activity != Activity::dancing) {
    const bool steering = thumb != Vec2{} || walk != Vec2{};
    const Assistance help = assist_aim(moment, client.world(), look_ + fighter.hands.recoil, steering);
    thumb *= help.friction;
    look_ = look_ + Angles{help.drift.yaw * ui.seconds(), help.drift.pitch * ui.seconds()};
  }
  const float speed = mix(1, chosen.aim_sensitivity, fighter.hands.aim) / magnification;
  const Vec2 turn =
      (mouse_counts(ui) * (radians_per_count * chosen.sensitivity) + thumb * chosen.thumb_sensitivity) *
      speed;
  look_ = {turn_between(0, look_.yaw + turn.x),
           std::clamp(look_.pitch + (chosen.inverted ? turn.y : -turn.y), -max_pitch,
                      cockpit_ ? highest_pitch(cockpit_->kind) : max_pitch)};
}

void Controls::read_buttons(const ui::Ui& ui, const Client& client) {
  for (const auto& [action, button] : button_actions) held_.hold(button, held(ui, *action));
  const Mode& mode = client.mode();
  const bool at_play = !client.newest().vitals.intermission;
  const bool may_dance = mode.has_dances && at_play;
  held_.hold(Button::dance, may_dance && held(ui, actions::weapons));
  if (ui.input.device() == ui::Device::gamepad && at_play) {
    held_.hold(Button::use, held(ui, actions::reload));
    held_.hold(mode.gear == Gear::powers ? Button::power : Button::streak,
               held(ui, mode.gear == Gear::powers ? actions::next_primary : streak_action(ui)));
    held_.hold(may_dance ? Button::dance : Button::next_power, held(ui, actions::previous_primary));
  }
  // The press that closed a menu is not also a jump or a shot.
  stale_buttons_ &= held_.buttons;
  held_.buttons &= ~stale_buttons_;
  // Only new presses wait, or letting go would be noticed a tick late.
  waiting_.buttons |= held_.buttons & ~sent_buttons_;
}

void Controls::read_weapon_choice(ui::Ui& ui, int in_hand, int count, bool next) {
  for (const auto& [action, slot] : slot_actions) {
    if (ui.take(*action)) waiting_.take_out(slot);
  }
  const int steps = wheel_.read(ui) + (next || ui.take(actions::next_weapon) ? 1 : 0);
  if (steps != 0) waiting_.take_out(static_cast<Slot>(((in_hand + steps) % count + count) % count));
}

Vec2 Controls::turn_by_thumb(const ui::Ui& ui, Vec2 drag) {
  const Vec2 stick = ui.input.right_stick();
  stick_at_edge_seconds_ = std::abs(stick.x) > 0.9f ? stick_at_edge_seconds_ + ui.seconds() : 0;
  const float boost = 1 + stick_boost * clamp01(stick_at_edge_seconds_ / seconds_to_boost - 0.5f);
  const Vec2 curved = stick * mix(0.25f, 1, length(stick)) * stick_radians_per_second * Vec2{boost, 1};
  return curved * ui.seconds() + drag * (radians_per_point_dragged / ui.units_per_point());
}

void Controls::rest() {
  held_ = {};
  stale_buttons_ = all_buttons;
  waiting_.hold(Button::cancel);
  touch_.release();
}

Command Controls::next_command() {
  Command command = held_;
  command.buttons |= waiting_.buttons;
  command.draw = waiting_.draw;
  command.look(look_);
  waiting_ = {};
  sent_buttons_ = command.buttons;
  return command;
}

}  // namespace qm::shooter
