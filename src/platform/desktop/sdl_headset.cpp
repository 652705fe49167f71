#include "platform/desktop/sdl_headset.hpp"

#include <SDL3/SDL.h>

#include <utility>

#include "platform/platform.hpp"

namespace qm::platform {

SdlHeadset::~SdlHeadset() { SDL_DestroyAudioStream(stream_); }

Microphone SdlHeadset::microphone() const {
  if (!wanted()) return Microphone::off;
  if (stream_ == nullptr) return Microphone::missing;
  return focused() ? Microphone::live : Microphone::cut;
}

void SdlHeadset::follow() {
  constexpr SDL_AudioSpec format{.format = SDL_AUDIO_F32, .channels = 1, .freq = audio_sample_rate};
  if (!wanted()) return SDL_DestroyAudioStream(std::exchange(stream_, nullptr));
  if (stream_ == nullptr)
    stream_ = SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_RECORDING, &format, nullptr, nullptr);
  if (stream_ == nullptr) return;
  SDL_PauseAudioStreamDevice(stream_);
  SDL_ClearAudioStream(stream_);
  encoder_.emplace();
  if (focused()) SDL_ResumeAudioStreamDevice(stream_);
}

std::optional<Spoken> SdlHeadset::take_spoken() {
  std::array<float, voice_frame_samples> samples{};
  constexpr int frame_bytes = sizeof samples;
  if (microphone() != Microphone::live) return std::nullopt;
  // SDL moves to another microphone by itself, and goes on giving silence when the last is unplugged.
  int devices = 0;
  SDL_free(SDL_GetAudioRecordingDevices(&devices));
  if (devices == 0) {
    SDL_DestroyAudioStream(std::exchange(stream_, nullptr));
    return std::nullopt;
  }
  int waiting = SDL_GetAudioStreamAvailable(stream_) / frame_bytes;
  if (waiting <= 0) return std::nullopt;
  do {
    SDL_GetAudioStreamData(stream_, samples.data(), frame_bytes);
  } while (--waiting >= most_voice_frames_waiting);
  return encoder_->encode(samples);
}

}  // namespace qm::platform
