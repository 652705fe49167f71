#include "games/shooter/net/moment.hpp"

namespace qm::shooter {

std::optional<Target> Moment::target_at(Seat seat) const {
  if (is_player(seat) && figures[seat])
    return Target{seat, figures[seat]->position, figures[seat]->crouch, figures[seat]->angles.yaw};
  const int index = seat - max_players;
  if (index < 0 || index >= std::ssize(creatures) || !creatures[index].present) return std::nullopt;
  return target_of(seat, creatures[index]);
}

std::vector<Target> Moment::targets_of(Seat shooter) const {
  std::vector<Target> targets;
  for (Seat seat = 0; seat < seat_of_creature(creatures.size()); ++seat) {
    const bool spared = !are_enemies(
        shooter, seat, [this](Seat player) { return is_player(player) ? teams[player] : Team::none; });
    if (const std::optional<Target> target = spared ? std::nullopt : target_at(seat))
      targets.push_back(*target);
  }
  return targets;
}

bool in_plain_sight(const Moment& moment, const World& world, Vec3 eye, Vec3 point) {
  return world.clear_between(eye, point) && !smoke_between(moment.things, eye, point);
}

}  // namespace qm::shooter
