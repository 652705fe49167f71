#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "games/shooter/rules/units.hpp"

namespace qm::shooter {

inline constexpr std::uint16_t voice_version = 1;
// For 20 ms of Opus, this is 80 kbit/s: over three times what the game's own encoders aim for.
inline constexpr std::size_t max_voice_body_bytes = 200;

// Any message on a voice socket: a byte each for the kind and the seat, two for the number, and the body.
struct VoicePacket {
  enum class Kind : std::uint8_t {
    // A client's first. The number is the version, and the body is its seat's token.
    hello,
    // From a client, the number has a bit for each seat that it will not hear. The room sends it back.
    ignoring,
    // The body is 20 ms of Opus, and the number counts such frames, whether they were sent or not.
    to_all,
    to_team,
  };

  Kind kind = Kind::hello;
  // The speaker's. The room fills it in, whatever they say.
  Seat seat = 0;
  std::uint16_t number = 0;
  std::string body;

  bool is_speech() const { return kind >= Kind::to_all; }
  std::string bytes() const;
  // Nothing if it is malformed or too large.
  static std::optional<VoicePacket> read(std::string_view bytes);

  bool operator==(const VoicePacket&) const = default;
};

static_assert(max_players <= 16, "a packet's number has a bit for each seat");

}  // namespace qm::shooter
