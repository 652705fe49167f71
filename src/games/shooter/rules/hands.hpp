#pragma once

#include "games/shooter/rules/fighter.hpp"

// The half of a fighter's step that works weapons and throws things.
namespace qm::shooter {

inline constexpr float cup_charge_seconds = 1.2f;

inline Jiffies jiffies(float seconds) {
  return static_cast<Jiffies>(std::round(seconds * ticks_per_second * jiffies_per_tick));
}

// From 0 to 1.
inline float progress_of(const Hands& hands) {
  return hands.duration > 0 ? clamp01(1 - static_cast<float>(hands.remaining) / hands.duration) : 0;
}

// The seconds from the shot just fired to the next.
inline float pause_after_shot(const Hands& hands) {
  const Weapon& held = hands.held();
  return held.burst.rounds > 1 && hands.burst_left == 0 ? held.burst.pause : held.interval;
}

// Puts the weapon away for a radio, a laptop or a dance, and brings it up again.
void occupy(Hands& hands, Activity activity, float seconds);
void take_up_arms(Hands& hands);

// The next command ends a radio call, or has the laptop open.
inline bool ends_call(const Hands& hands) {
  return is_calling(hands.activity) && hands.remaining > 0 && hands.remaining <= jiffies_per_tick;
}

// `fighter.buttons` are still the last command's.
void work_hands(Fighter& fighter, const Command& command, const World& world, Events& events);

// The `threw` event of letting something go now.
Event throw_of(const Fighter& fighter, Cause cause, const World& world);

}  // namespace qm::shooter
