#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "platform/event.hpp"

namespace qm::platform {

// Voice is mono Opus at 48 kHz, in frames of 20 ms.
inline constexpr int voice_frame_samples = 960;
inline constexpr int voice_bits_per_second = 24000;
// Beyond this many frames that the game has yet to take, the oldest are lost.
inline constexpr int most_voice_frames_waiting = 25;

// web/glue/headset.js has these by number.
enum class Microphone : std::uint8_t {
  off,
  // The player has yet to allow it.
  asking,
  live,
  // While the window does not have the focus.
  cut,
  refused,
  missing,
  // With these two, nobody can be heard either.
  insecure,
  unsupported,
};

struct Spoken {
  std::string opus;
  // The root mean square of its samples.
  float level = 0;
};

struct Heard {
  int speaker = 0;
  std::uint16_t number = 0;
  std::array<float, voice_frame_samples> samples{};
};

// The microphone and the codec. Nothing here blocks or calls back. This one has neither.
class Headset {
 public:
  virtual ~Headset() = default;

  // It may ask the player's leave. After a failure, turning it off and on tries again.
  void want_microphone(bool on);
  // Cuts the microphone when the focus is lost, and restores it when that comes back.
  void handle(const Event& event);

  virtual Microphone microphone() const { return Microphone::unsupported; }
  // Every frame while the microphone is live, silence included.
  virtual std::optional<Spoken> take_spoken() { return std::nullopt; }

  // Each speaker has a decoder of their own. What is not a frame of Opus is dropped.
  virtual void decode(int /*speaker*/, std::uint16_t /*number*/, std::string_view /*opus*/) {}
  // In order for each speaker, but perhaps not at once.
  virtual std::optional<Heard> take_heard() { return std::nullopt; }

 protected:
  bool wanted() const { return wanted_; }
  bool focused() const { return focused_; }
  // One of those has changed. Whatever was recorded and has not been taken must be forgotten.
  virtual void follow() {}

 private:
  bool wanted_ = false;
  bool focused_ = true;
};

}  // namespace qm::platform
