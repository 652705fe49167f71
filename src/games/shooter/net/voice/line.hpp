#pragma once

#include <functional>
#include <vector>

#include "games/shooter/net/link.hpp"
#include "games/shooter/net/voice/packet.hpp"

namespace qm::shooter {

// A player's end of a room's voice relay. It dials again whenever its link breaks or stops answering.
class VoiceLine {
 public:
  static constexpr double seconds_between_checks = 2;
  static constexpr double longest_silence = 6;
  // With a check unanswered for this long the line has stalled, and speech would only hold up commands.
  static constexpr double seconds_to_stall = 1;
  static constexpr double longest_pause = 8;

  // The token is the seat's.
  VoiceLine(std::function<std::unique_ptr<Link>()> dial, std::string token)
      : dial_(std::move(dial)), token_(std::move(token)) {}

  // Gives the speech that has come, less that of the seats whose bits are set in `ignored`.
  std::vector<VoicePacket> attend(double now, std::uint16_t ignored = 0);
  // It is lost unless the line is ready, since speech that comes late is worse than none.
  void send(const VoicePacket& speech);

  bool ready() const { return ready_; }
  const std::string& token() const { return token_; }

 private:
  std::vector<VoicePacket> receive(std::uint16_t ignored);

  std::function<std::unique_ptr<Link>()> dial_;
  std::string token_;
  std::unique_ptr<Link> link_;
  bool ready_ = false;
  bool stalled_ = false;
  std::uint16_t ignored_ = 0;
  double dial_at_ = 0;
  double pause_ = 0;
  double check_at_ = 0;
  std::optional<double> unanswered_since_;
};

}  // namespace qm::shooter
