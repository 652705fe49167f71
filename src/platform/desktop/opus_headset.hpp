#pragma once

#include <deque>
#include <map>
#include <memory>
#include <span>

#include "platform/headset.hpp"

struct OpusDecoder;
struct OpusEncoder;

namespace qm::platform {

// One voice, from samples to Opus.
class VoiceEncoder {
 public:
  VoiceEncoder();

  Spoken encode(std::span<const float, voice_frame_samples> samples);

 private:
  std::unique_ptr<OpusEncoder, void (*)(OpusEncoder*)> encoder_;
};

// A headset's codec, by libopus. Where the microphone's samples come from is left to another.
class OpusHeadset : public Headset {
 public:
  void decode(int speaker, std::uint16_t number, std::string_view opus) override;
  std::optional<Heard> take_heard() override;

 private:
  std::map<int, std::shared_ptr<OpusDecoder>> decoders_;
  std::deque<Heard> heard_;
};

}  // namespace qm::platform
