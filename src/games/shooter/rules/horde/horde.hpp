#pragma once

#include "games/shooter/rules/horde/zombie.hpp"

namespace qm::shooter {

// The zombies that are about: where they come up, and the scent that they follow.
class Horde {
 public:
  explicit Horde(Levers match);

  void begin_wave(int wave) { pack_.vigour = vigour_of(wave); }
  // Out of the fog and out of sight, where it can. Nothing if there is no room for another.
  std::optional<Seat> summon(CreatureKind kind);
  void tick();
  void fell(const Event& death);
  int size() const;

 private:
  const Siege& siege() const { return std::get<Siege>(pack_.match.state().objective); }
  std::optional<Spawn> grave() const;
  SpotId nearest_in_play(Vec3 feet) const;
  void renew_scent();

  Zombie::Pack pack_;
  std::array<std::optional<Zombie>, max_creatures> zombies_;
  int next_scent_at_ = 0;
};

}  // namespace qm::shooter
