#pragma once

#include <vector>

#include "games/shooter/rules/events.hpp"

namespace qm::shooter {

// Harm on its way to a victim.
struct Wound {
  // Who, with what, where and from where, as the `hurt` event will tell it.
  Event news;
  float damage = 0;
  Vec3 shove;
  // Each shot earns points once for each victim, however many times it lands.
  int shot = 0;
  int blinds_ticks = 0;
  // No shield keeps it off.
  bool certain = false;
};

// Adds a wound, or adds it to one that the same shot has already made in the same victim.
inline void gather(std::vector<Wound>& wounds, const Wound& wound) {
  for (Wound& earlier : wounds) {
    if (earlier.shot != wound.shot || earlier.news.target != wound.news.target) continue;
    earlier.damage += wound.damage;
    earlier.shove += wound.shove;
    earlier.news.marks |= wound.news.marks;
    return;
  }
  wounds.push_back(wound);
}

}  // namespace qm::shooter
