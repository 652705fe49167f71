#include "games/shooter/net/local_room.hpp"

namespace qm::shooter {
namespace {

RoomOptions on(const World& world, RoomOptions options) {
  options.match.world = &world;
  options.bots = std::min(options.bots, max_players - 1);
  return options;
}

std::unique_ptr<Link> link_to(Room& room) {
  auto [near, far] = make_loopback();
  room.admit(std::move(far));
  return std::move(near);
}

}  // namespace

LocalRoom::LocalRoom(Map map, RoomOptions options, const Hello& hello)
    : world_(std::move(map)), room_(on(world_, std::move(options))), client_(link_to(room_), hello, 1) {
  for (int i = 0; i < ticks_per_snapshot; ++i) tick({});
}

void LocalRoom::tick(const Command& command) {
  client_.tick(command);
  room_.tick();
  client_.receive();
}

}  // namespace qm::shooter
