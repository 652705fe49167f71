#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "audio/sound.hpp"

namespace qm::audio {

enum class Bus { music, effects, voice };

struct Playback {
  float volume = 1;
  // A factor: 2 is an octave up.
  float pitch = 1;
  // -1 is left and 1 is right.
  float pan = 0;
  Bus bus = Bus::effects;
  // From 0, clear, to 1, as through a thick wall.
  float muffle = 0;
};

// All that the game sounds. One thread may render while others call the rest, and neither waits for the
// other's work. Effects and tunes must outlive the mixer.
class Mixer {
 public:
  Mixer();
  ~Mixer();

  // Call it for every cause: repeats that come too fast to tell apart are dropped, unless they are much
  // louder, and a crowd of them is turned down.
  void play(const Effect& effect, const Playback& playback = {});
  // Cross-fades to a tune, or to silence for null. The tune that is playing just goes on.
  void play_tune(const Tune* tune);
  // The next 20 ms of someone's voice, for the voice bus. See JitterBuffer. Music dips while they speak.
  void play_speech(int speaker, std::uint16_t number, std::span<const float, sample_rate / 50> samples);

  // A slider's position from 0 to 1; the mixer bends it to suit the ear. All start at 1.
  void set_volume(Bus bus, float volume);
  void set_master_volume(float volume);

  // Overwrites interleaved stereo samples at sample_rate.
  void render(std::span<float> samples);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace qm::audio
