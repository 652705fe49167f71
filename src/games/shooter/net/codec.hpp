#pragma once

#include <string>
#include <string_view>

#include "core/result.hpp"
#include "games/shooter/net/delta.hpp"
#include "games/shooter/net/messages.hpp"

namespace qm::shooter {

inline constexpr std::size_t max_client_message_bytes = 1024;
inline constexpr std::size_t max_room_message_bytes = std::size_t{128} * 1024;

// Turns messages into bytes and back, for one end of one link. Commands and snapshots are differences from
// those before, so every message must pass through it, in order, and after one failure it is of no more use.
class Codec {
 public:
  std::string encode(const ClientMessage& message);
  std::string encode(const RoomMessage& message);
  Result<ClientMessage> decode_from_client(std::string_view bytes);
  Result<RoomMessage> decode_from_room(std::string_view bytes);

 private:
  DeltaStream commands_;
  DeltaStream snapshots_;
};

}  // namespace qm::shooter
