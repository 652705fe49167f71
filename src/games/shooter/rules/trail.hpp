#pragma once

#include <array>
#include <vector>

#include "games/shooter/rules/bullets.hpp"
#include "games/shooter/rules/command.hpp"

namespace qm::shooter {

inline constexpr int max_rewind_ticks = ticks(0.35);

// How far back, in parts of a tick, a command that saw that moment is judged.
constexpr int rewinding(int now, std::int32_t seen) {
  constexpr int parts = Command::parts_of_a_tick;
  return seen == 0 ? 0 : now * parts - std::clamp(seen, (now - max_rewind_ticks) * parts, now * parts);
}

using Targets = std::vector<Target>;

// Where a player has lately been in this life, so that a shot can be judged against what its sender saw.
class Trail {
 public:
  void begin(int tick, const Target& target) {
    first_ = tick;
    extend(tick, target);
  }
  void extend(int tick, const Target& target) {
    last_ = tick;
    places_[tick % length] = target;
  }

  // At a moment in parts of a tick, or as near to it as is allowed.
  Target at(std::int32_t moment) const {
    constexpr int parts = Command::parts_of_a_tick;
    moment = std::clamp(moment, std::max(first_, last_ - max_rewind_ticks) * parts, last_ * parts);
    Target target = places_[moment / parts % length];
    if (moment % parts == 0) return target;
    const Target& next = places_[(moment / parts + 1) % length];
    const float share = static_cast<float>(moment % parts) / parts;
    target.position = mix(target.position, next.position, share);
    target.crouch = mix(target.crouch, next.crouch, share);
    return target;
  }

 private:
  static constexpr int length = max_rewind_ticks + 1;

  std::array<Target, length> places_;
  int first_ = 0;
  int last_ = 0;
};

}  // namespace qm::shooter
