#pragma once

#include "games/shooter/rules/horde/scent.hpp"
#include "games/shooter/rules/horde/waves.hpp"
#include "games/shooter/rules/referees/levers.hpp"
#include "games/shooter/rules/shapes.hpp"

namespace qm::shooter {

// One zombie's mind and legs. Its body is the match's.
class Zombie {
 public:
  static constexpr int thought_ticks = 6;

  // What all the zombies of a match share.
  struct Pack {
    Levers match;
    Scent scent;
    const Cunning& cunning;
    Vigour vigour;
    // The players that it can see or smell.
    std::vector<Seat> quarries;
  };

  Zombie(Pack& pack, Seat seat);

  void tick();
  // It has found no way to anyone for so long that it had better dig down and come up elsewhere.
  bool lost() const;

 private:
  Creature& self() const { return pack_.match.creature(seat_); }
  const Species& kind() const { return species(self().kind); }
  const Body& prey() const { return pack_.match.state().players[quarry_].fighter.body; }
  Vec3 mouth() const { return head_of(target_of(seat_, self())); }
  int now() const { return pack_.match.state().tick; }

  // zombie.cpp
  void think();
  void choose_quarry();
  void find_way(bool in_sight);
  Vec3 jostling() const;
  Vec3 way_round(Vec3 toward) const;
  Stride stride();
  void duck();
  // zombie_attacks.cpp
  bool can_touch(Seat player, float within) const;
  float reach() const;
  void begin_attack(bool in_sight);
  void carry_on_attack();
  void hit(Seat player, float shove);
  void spit();

  Pack& pack_;
  Seat seat_;
  Walker walker_;
  Seat quarry_ = nobody;
  // With the quarry in the open before it, it heads this way and needs no route.
  std::optional<Vec3> rush_;
  Vec3 jostle_;
  bool low_ceiling_ = false;
  int next_route_at_ = 0;
  int next_special_at_ = 0;
  // For so long it has had no way onward, and so long without even the sight of its quarry.
  int baffled_ticks_ = 0;
  int blind_ticks_ = 0;
  // A bit for each player that this charge has hit.
  unsigned trampled_ = 0;
};

}  // namespace qm::shooter
