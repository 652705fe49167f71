#pragma once

#include <vector>

#include "games/shooter/net/voice/packet.hpp"

namespace qm::shooter {

// Numbers the microphone's frames, and picks those that are to be sent.
class VoiceGate {
 public:
  // A root mean square of -42 dB: over a quiet room, and under quiet speech.
  static constexpr float opening_level = 0.008f;
  // These count frames of 20 ms. A word begins before it is loud, and a key is let go before the word ends.
  static constexpr std::size_t lead_in = 3;
  static constexpr int after_sound = 20;
  static constexpr int after_key = 6;

  struct Opening {
    bool key_held = false;
    bool by_sound = false;
  };

  // Gives what to send now, with numbers and bodies filled in.
  std::vector<VoicePacket> pass(std::string frame, float level, Opening opening);
  // At once: nothing from before will be sent.
  void shut();
  bool is_open() const { return frames_left_ > 0; }

 private:
  std::vector<VoicePacket> held_back_;
  std::uint16_t number_ = 0;
  int frames_left_ = 0;
};

}  // namespace qm::shooter
