#pragma once

#include <cstdint>

#include "core/geometry.hpp"
#include "games/farm/rules/plants.hpp"

// What stands and moves on the board. Whatever moves keeps its `previous` position, from the tick
// before, so that drawing can interpolate. Ages and timers are in ticks.
namespace qm::farm {

// Unique within a day, across all kinds of things.
using EntityId = std::uint32_t;
inline constexpr EntityId nobody = 0;
// The value of a "ticks since" counter for something that has not happened.
inline constexpr int long_ago = 1 << 20;

// The shape of a hop: 0 when `time` is 0 or 1, and 1 halfway.
constexpr float arc(float time) { return 4 * time * (1 - time); }

struct Plant {
  enum class Role : std::uint8_t {
    wild,
    plague,  // came with the infestation: pulling it hurts the boss
    guard,   // shields the King while it stands
  };

  EntityId id = nobody;
  PlantKind kind = PlantKind::weed;
  Role role = Role::wild;
  // Row × grid + column. The position is a little off the plot's centre.
  int plot = 0;
  Vec2 position;
  double health = 0;
  double max_health = 0;
  int age = 0;
  int since_hit = long_ago;
  // Coins that ants have brought here; they spill out when it is pulled.
  double hoard = 0;
};

struct Coin {
  enum class State : std::uint8_t { falling, resting, to_player, to_scarecrow, carried };

  EntityId id = nobody;
  State state = State::falling;
  Vec2 position;
  Vec2 previous;
  double value = 0;
  // Ticks in this state.
  int age = 0;
  // How far it travels on each tick of its fall.
  Vec2 drift;
  // The magnet passed over it as it leapt, and has it even if the player has moved on since.
  bool caught = false;

  // Above the ground, in board units: one arc and a small bounce. `blend` runs from the previous tick (0)
  // to this one (1).
  float height(float blend = 1) const;
};

struct Hen {
  Vec2 position;
  Vec2 previous;
  EntityId target = nobody;
  // She stands to the left (−1) or the right (1) of her target.
  float side = 1;
  bool facing_left = false;
  int since_peck = long_ago;
};

struct Crow {
  Vec2 position;
  Vec2 previous;
  EntityId target = nobody;
  bool facing_left = false;
  int since_catch = long_ago;
};

struct Ant {
  EntityId id = nobody;
  Vec2 position;
  Vec2 previous;
  // A unit vector.
  Vec2 heading{1, 0};
  EntityId home = nobody;
  // The coin that it is after or, when `laden`, carrying.
  EntityId coin = nobody;
  bool laden = false;
  int age = 0;
};

// It exists only during a charge: it paws at the board's edge and then runs along one row.
struct Goat {
  Vec2 position;
  Vec2 previous;
  bool facing_left = false;
  int pawing = 0;
};

struct Scarecrow {
  Vec2 position;
  float radius = 0;
};

struct Boss {
  EntityId id = nobody;
  PlantKind kind = PlantKind::weed;
  bool king = false;
  Vec2 position;
  Vec2 previous;
  float radius = 0;
  double health = 0;
  double max_health = 0;
  int age = 0;
  int since_hit = long_ago;

  // It leaps away between its rounds. The King lands inside a ring of guards.
  int rounds = 1;
  int leaps = 0;
  int airborne = 0;
  // Where it stands, or will once it lands.
  Vec2 landing;
  int guards = 0;

  bool shielded() const { return airborne > 0 || guards > 0; }
  // As Coin::height.
  float height(float blend = 1) const;
};

}  // namespace qm::farm
