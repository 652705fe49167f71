#pragma once

#include <SDL3/SDL_audio.h>

#include "platform/desktop/opus_headset.hpp"

namespace qm::platform {

// Records from the system's default microphone, which is open only while it is wanted.
class SdlHeadset final : public OpusHeadset {
 public:
  // A window says when it gains the focus, but not if it opens without.
  SdlHeadset() { handle(FocusLost{}); }
  SdlHeadset(const SdlHeadset&) = delete;
  SdlHeadset& operator=(const SdlHeadset&) = delete;
  ~SdlHeadset() override;

  Microphone microphone() const override;
  std::optional<Spoken> take_spoken() override;

 private:
  void follow() override;

  SDL_AudioStream* stream_ = nullptr;
  std::optional<VoiceEncoder> encoder_;
};

}  // namespace qm::platform
