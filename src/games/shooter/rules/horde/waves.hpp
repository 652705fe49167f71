#pragma once

#include "core/random.hpp"
#include "games/shooter/rules/creatures.hpp"
#include "games/shooter/rules/difficulty.hpp"

namespace qm::shooter {

// The factors on a wave's zombies.
struct Vigour {
  float health = 1;
  float damage = 1;
  float speed = 1;
};
Vigour vigour_of(int wave);

// Without the boss.
int zombies_in(int wave, int players);
constexpr bool has_boss(int wave) { return wave % 5 == 0; }
CreatureKind draw_zombie(int wave, Random& random);

// A wave comes in packs. The next follows after `pack_ticks`, or as soon as only stragglers are left.
struct Pace {
  int pack = 0;
  // Between two zombies of a pack.
  int ticks_apart = 1;
  int pack_ticks = 0;
  int stragglers = 0;
};
Pace pace_of(int wave, int players);

// Of what the fog leaves clear.
float safe_radius(int wave, const Map& map);

// All that the difficulty changes in a horde: how it spits, and how it surrounds.
struct Cunning {
  int spit_ticks = 0;
  // The share of its quarry's movement that a spit allows for, and its error in radians.
  float lead = 0;
  float spit_error = 0;
  // How sharply a zombie veers round those ahead of it.
  float veer = 0;
  // In tenths of a metre: what it adds to a way that another zombie is on it.
  int crowd_toll = 0;
};
const Cunning& cunning_of(Difficulty difficulty);

}  // namespace qm::shooter
