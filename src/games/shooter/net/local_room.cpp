#include "games/shooter/net/local_room.hpp"

namespace qm::shooter {

LocalRoom::LocalRoom(Map map, OfflineOptions options, const Hello& hello)
    : world_(std::move(map)),
      room_(
          {.settings = {.bots = std::min(options.bots, RoomSettings::fill), .difficulty = options.difficulty},
           .trusts_looks = true},
          now_),
      connection_([this] { return dial(); }, {.hello = hello, .commands_per_message = 1}, now_) {
  options.match.world = &world_;
  options.match.difficulty = options.difficulty;
  room_.begin(options.match);
  for (int i = 0; i < ticks_per_snapshot; ++i) room_.tick(now_);
  connection_.attend(now_);
}

std::unique_ptr<Link> LocalRoom::dial() {
  auto [near, far] = make_loopback();
  room_.admit(std::move(far), now_);
  return std::move(near);
}

void LocalRoom::tick(const Command& command) {
  now_ += tick_seconds;
  connection_.tick(command);
  room_.tick(now_);
  connection_.attend(now_);
}

}  // namespace qm::shooter
