#pragma once

#include "platform/desktop/opus_headset.hpp"

namespace qm::platform {

class Platform;

// Hums a tone in real Opus, a frame for each 20 ms that pass.
class Hummer {
 public:
  std::optional<Spoken> take(double now);
  // What has not been taken is lost.
  void skip_to(double now) { spoken_until_ = now; }

  float hertz = 440;
  float amplitude = 0.3f;

 private:
  std::optional<VoiceEncoder> encoder_;
  double spoken_until_ = 0;
  double phase_ = 0;
};

// The headset of an off-screen window: a real codec, with a hum for a microphone.
class PretendHeadset final : public OpusHeadset {
 public:
  explicit PretendHeadset(const Platform& platform) : platform_(platform) {}

  Microphone microphone() const override;
  std::optional<Spoken> take_spoken() override;

  Hummer hum;
  // What comes of wanting the microphone.
  Microphone answer = Microphone::live;
  int times_asked = 0;

 private:
  void follow() override;

  const Platform& platform_;
  bool asked_ = false;
};

}  // namespace qm::platform
