#pragma once

#include <cstddef>
#include <cstdint>

namespace qm::server {

// docs/hosting.md states these. Those that are not constants have flags.
struct Limits {
  static constexpr std::uint32_t header_bytes = 16 << 10;
  static constexpr std::uint64_t body_bytes = 1 << 20;
  static constexpr std::uint64_t small_body_bytes = 4 << 10;
  // An address may save up this many seconds' worth of requests.
  static constexpr int burst_seconds = 20;
  static constexpr double wrong_codes_per_second = 0.5;
  static constexpr int wrong_codes_at_once = 60;
  // Quick play keeps seats for an address only at this rate, or one could make every room seem full.
  static constexpr double kept_seats_per_second = 0.2;
  static constexpr int kept_seats_at_once = 20;
  // What a WebSocket may send besides its messages: pings, pongs and the headers of fragments.
  static constexpr double framing_bytes_per_second = 1 << 10;
  static constexpr double framing_bytes_at_once = 8 << 10;
  // Passwords and replays that one address may have waiting.
  static constexpr int slow_requests_per_address = 32;
  // In a quarter of an hour.
  static constexpr int wrong_passwords_per_nick_and_address = 10;
  static constexpr int wrong_passwords_per_nick = 50;
  // For a closed WebSocket's last messages to go out.
  static constexpr double seconds_to_flush = 2;

  // For a whole request to arrive, for a client to take any more of a reply, and for a WebSocket's silence.
  int seconds = 15;
  // A player with company has two: the game's and the voice's.
  int connections = 2000;
  int connections_per_address = 256;
  int rooms = 500;
  int rooms_per_address = 32;
  // From one address: of API requests, and separately of WebSockets opened.
  int requests_per_second = 30;
  // In a quarter of an hour, and in an hour.
  int wrong_passwords_per_address = 100;
  int sign_ups_per_address = 60;
};

}  // namespace qm::server
