#include "games/shooter/net/voice/packet.hpp"

namespace qm::shooter {

std::string VoicePacket::bytes() const {
  const std::string header{static_cast<char>(kind), static_cast<char>(seat), static_cast<char>(number),
                           static_cast<char>(number >> 8)};
  return header + body;
}

std::optional<VoicePacket> VoicePacket::read(std::string_view bytes) {
  constexpr std::size_t header_bytes = 4;
  if (bytes.size() < header_bytes || bytes.size() > header_bytes + max_voice_body_bytes) return std::nullopt;
  const auto at = [bytes](int index) { return static_cast<std::uint8_t>(bytes[index]); };
  VoicePacket packet{static_cast<Kind>(at(0)), at(1), static_cast<std::uint16_t>(at(2) | at(3) << 8),
                     std::string(bytes.substr(header_bytes))};
  const bool sound = packet.kind <= Kind::to_team && is_player(packet.seat) &&
                     packet.body.empty() == (packet.kind == Kind::ignoring);
  return sound ? std::optional(std::move(packet)) : std::nullopt;
}

}  // namespace qm::shooter
