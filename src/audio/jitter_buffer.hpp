#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>

#include "audio/sound.hpp"

namespace qm::audio {

// 20 ms of one person's voice.
using SpeechFrame = std::array<float, sample_rate / 50>;

// Turns frames that come in order, but unevenly and with gaps, into a steady stream. It has no clock: time
// passes as frames are pulled, and all lengths count frames.
class JitterBuffer {
 public:
  static constexpr int least_delay = 3;
  static constexpr int most_delay = 15;
  static constexpr int most_waiting = 25;
  // A gap is filled with the last period of the voice, fading out over this long.
  static constexpr int longest_concealment = 3;
  // Delay that so many frames in a row have not needed is given up.
  static constexpr int frames_to_relax = 100;

  // Numbers count the speaker's frames, whether they were sent or not, and wrap round.
  void push(std::uint16_t number, const SpeechFrame& frame);
  SpeechFrame pull();

  // Nothing but silence is to come.
  bool idle() const { return waiting_.empty() && echo_gain_ == 0; }
  // How long the start of an utterance is held back.
  int delay() const { return delay_; }

 private:
  void skip(int frames);
  void relax();
  void find_period();
  float next_echo();

  // Nothing, for a frame that was lost.
  std::deque<std::optional<SpeechFrame>> waiting_;
  std::uint16_t expected_ = 0;
  int delay_ = least_delay;
  int held_for_ = 0;
  int starved_for_ = most_waiting;
  int least_spare_ = most_waiting;
  int frames_watched_ = 0;

  SpeechFrame last_{};
  // The next frame does not follow from what was last played.
  bool seam_ = true;
  // The echo repeats the end of `last_`. Its period is 0 until it is needed.
  int period_ = 0;
  int echo_at_ = 0;
  float echo_gain_ = 0;
};

}  // namespace qm::audio
