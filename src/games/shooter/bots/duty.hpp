#pragma once

#include "games/shooter/bots/senses.hpp"

namespace qm::shooter {

// What a mode wants of a bot, as against what its own fights do.
struct Duty {
  // Where to be: within `reach` of it, or on the very spot for 0.
  Vec3 place;
  float reach = 0;
  // It goes on there under fire, and once there it does not leave to chase anyone.
  bool pressing = false;
  // It is where holding `use` would plant or defuse. Only if that is `urgent` does it with an enemy in sight.
  bool work = false;
  bool urgent = false;
  // It backs away from what it fights, and keeps within this.
  std::optional<Circle> retreat;
  // Where enemies come from. Once there, it keeps its aim on their way in.
  std::optional<Vec3> watch;
};

// Nothing where the mode asks only for fights. It follows from what the player's own screen would show.
std::optional<Duty> duty_of(const Self& self, const Senses& senses);

// One for each kind of objective.
Duty duty_in(const Zone& zone, const Self& self, const Senses& senses);
Duty duty_in(const Round& round, const Self& self, const Senses& senses);
Duty duty_in(const Siege& siege, const Self& self, const Senses& senses);

// The button that uses a power worth using now, or that turns to it.
std::optional<Button> power_button(const Self& self, const Senses& senses);

}  // namespace qm::shooter
