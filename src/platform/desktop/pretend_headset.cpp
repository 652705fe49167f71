#include "platform/desktop/pretend_headset.hpp"

#include <cmath>
#include <numbers>
#include <utility>

#include "platform/platform.hpp"

namespace qm::platform {

std::optional<Spoken> Hummer::take(double now) {
  constexpr double frame_seconds = static_cast<double>(voice_frame_samples) / audio_sample_rate;
  if (now < spoken_until_ + frame_seconds) return std::nullopt;
  spoken_until_ = std::max(spoken_until_, now - most_voice_frames_waiting * frame_seconds) + frame_seconds;
  std::array<float, voice_frame_samples> samples{};
  for (float& sample : samples)
    sample = amplitude * std::sin(phase_ += 2 * std::numbers::pi * hertz / audio_sample_rate);
  if (!encoder_) encoder_.emplace();
  return encoder_->encode(samples);
}

Microphone PretendHeadset::microphone() const {
  if (answer >= Microphone::insecure) return answer;
  if (!wanted()) return Microphone::off;
  return answer == Microphone::live && !focused() ? Microphone::cut : answer;
}

std::optional<Spoken> PretendHeadset::take_spoken() {
  return microphone() == Microphone::live ? hum.take(platform_.steady_seconds()) : std::nullopt;
}

void PretendHeadset::follow() {
  times_asked += !std::exchange(asked_, wanted()) && wanted();
  hum.skip_to(platform_.steady_seconds());
}

}  // namespace qm::platform
