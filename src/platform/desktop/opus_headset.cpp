#include "platform/desktop/opus_headset.hpp"

#include <opus/opus.h>

#include <cmath>
#include <numeric>

#include "platform/platform.hpp"

namespace qm::platform {

VoiceEncoder::VoiceEncoder()
    : encoder_(opus_encoder_create(audio_sample_rate, 1, OPUS_APPLICATION_VOIP, nullptr),
               opus_encoder_destroy) {
  opus_encoder_ctl(encoder_.get(), OPUS_SET_BITRATE(voice_bits_per_second));
  // It runs within a frame of the game, and the highest settings cost twice as much for little.
  opus_encoder_ctl(encoder_.get(), OPUS_SET_COMPLEXITY(5));
}

Spoken VoiceEncoder::encode(std::span<const float, voice_frame_samples> samples) {
  constexpr int usual_bytes = voice_bits_per_second / 8 * voice_frame_samples / audio_sample_rate;
  std::array<unsigned char, std::size_t{2} * usual_bytes> bytes{};
  const int size =
      opus_encode_float(encoder_.get(), samples.data(), voice_frame_samples, bytes.data(), bytes.size());
  const float energy = std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.f);
  return {{bytes.begin(), bytes.begin() + std::max(0, size)}, std::sqrt(energy / voice_frame_samples)};
}

void OpusHeadset::decode(int speaker, std::uint16_t number, std::string_view opus) {
  if (opus.empty()) return;
  std::shared_ptr<OpusDecoder>& decoder = decoders_[speaker];
  if (!decoder) decoder.reset(opus_decoder_create(audio_sample_rate, 1, nullptr), opus_decoder_destroy);
  Heard heard{speaker, number};
  const int count = opus_decode_float(decoder.get(), reinterpret_cast<const unsigned char*>(opus.data()),
                                      opus.size(), heard.samples.data(), voice_frame_samples, 0);
  if (count == voice_frame_samples) heard_.push_back(heard);
}

std::optional<Heard> OpusHeadset::take_heard() {
  if (heard_.empty()) return std::nullopt;
  const Heard heard = heard_.front();
  heard_.pop_front();
  return heard;
}

}  // namespace qm::platform
