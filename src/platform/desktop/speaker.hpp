#pragma once

#include <SDL3/SDL_audio.h>

#include <mutex>
#include <vector>

#include "platform/platform.hpp"

namespace qm::platform {

// Plays a source on the default output. With no output it is silent, and the game goes on.
class Speaker {
 public:
  Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker();

  void set_source(AudioSource source);

 private:
  void feed(SDL_AudioStream* stream, int bytes);

  // Held while the source runs.
  std::mutex mutex_;
  AudioSource source_;
  std::vector<float> samples_;
  SDL_AudioStream* stream_ = nullptr;
};

}  // namespace qm::platform
