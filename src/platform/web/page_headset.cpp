#include "platform/web/page_headset.hpp"

#include "platform/platform.hpp"
#include "platform/web/host.hpp"

QM_HOST(void, setVoiceFormat, (int sample_rate, int frame_samples, int bits_per_second, int most_waiting))
QM_HOST(void, useMicrophone, (bool wanted, bool focused))
QM_HOST(int, microphoneState, ())
// Posts a frame and gives its level, or gives -1.
QM_HOST(float, postSpoken, ())
QM_HOST(void, decodeVoice, (int speaker, int number, const char* opus, int size))
// Fills in the samples and gives the speaker times 65,536 plus the number, or gives -1.
QM_HOST(int, takeHeard, (float* samples))

namespace qm::platform {

PageHeadset::PageHeadset() {
  host_setVoiceFormat(audio_sample_rate, voice_frame_samples, voice_bits_per_second,
                      most_voice_frames_waiting);
}

void PageHeadset::follow() { host_useMicrophone(wanted(), focused()); }

Microphone PageHeadset::microphone() const { return static_cast<Microphone>(host_microphoneState()); }

std::optional<Spoken> PageHeadset::take_spoken() {
  const float level = host_postSpoken();
  if (level < 0) return std::nullopt;
  return Spoken{take_text(), level};
}

void PageHeadset::decode(int speaker, std::uint16_t number, std::string_view opus) {
  host_decodeVoice(speaker, number, opus.data(), opus.size());
}

std::optional<Heard> PageHeadset::take_heard() {
  Heard heard;
  const int tag = host_takeHeard(heard.samples.data());
  if (tag < 0) return std::nullopt;
  heard.speaker = tag >> 16;
  heard.number = static_cast<std::uint16_t>(tag);
  return heard;
}

}  // namespace qm::platform
