#include "platform/desktop/speaker.hpp"

#include <SDL3/SDL.h>

#include <cstdio>

namespace qm::platform {

Speaker::Speaker() {
  constexpr SDL_AudioSpec format{.format = SDL_AUDIO_F32, .channels = 2, .freq = audio_sample_rate};
  const auto on_hungry = [](void* self, SDL_AudioStream* stream, int bytes, int /*total*/) {
    static_cast<Speaker*>(self)->feed(stream, bytes);
  };
  SDL_SetHint(SDL_HINT_AUDIO_DEVICE_SAMPLE_FRAMES, "512");
  if (SDL_InitSubSystem(SDL_INIT_AUDIO)) {
    stream_ = SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &format, on_hungry, this);
  }
  if (!stream_ || !SDL_ResumeAudioStreamDevice(stream_)) {
    std::fprintf(stderr, "quermesse: playing without sound (%s)\n", SDL_GetError());
  }
}

Speaker::~Speaker() { SDL_DestroyAudioStream(stream_); }

void Speaker::set_source(AudioSource source) {
  const std::scoped_lock lock(mutex_);
  source_ = std::move(source);
}

void Speaker::feed(SDL_AudioStream* stream, int bytes) {
  constexpr std::size_t frame_bytes = 2 * sizeof(float);
  const std::size_t frames = (bytes + frame_bytes - 1) / frame_bytes;
  samples_.assign(2 * frames, 0);
  if (const std::scoped_lock lock(mutex_); source_) source_(samples_);
  SDL_PutAudioStreamData(stream, samples_.data(), frames * frame_bytes);
}

}  // namespace qm::platform
