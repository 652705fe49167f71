#include "games/shooter/net/moment.hpp"

namespace qm::shooter {

std::vector<Target> Moment::targets_of(Seat shooter) const {
  std::vector<Target> targets;
  for (Seat seat = 0; seat < max_players; ++seat) {
    if (figures[seat] && seat != shooter && !are_mates(teams[shooter], teams[seat]))
      targets.push_back({seat, figures[seat]->position, figures[seat]->crouch});
  }
  for (std::size_t i = 0; i < creatures.size(); ++i)
    if (creatures[i].present) targets.push_back(target_of(seat_of_creature(i), creatures[i]));
  return targets;
}

bool in_plain_sight(const Moment& moment, const World& world, Vec3 eye, Vec3 point) {
  return world.clear_between(eye, point) && !smoke_between(moment.things, eye, point);
}

}  // namespace qm::shooter
