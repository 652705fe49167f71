#pragma once

#include <span>
#include <string>
#include <vector>

#include "audio/sound.hpp"
#include "core/result.hpp"

// Sounds rendered ahead of time through the game's own mixer, as interleaved stereo.
namespace qm::audio {

// Until its echo has died.
Result<std::vector<float>> record(const Effect& effect);
// The second time round, which starts with the ring of the first and so loops as it stands.
Result<std::vector<float>> record(const Tune& tune);

float peak_of(std::span<const float> samples);
// A 16-bit WAV file.
std::string encode_wav(std::span<const float> samples);

}  // namespace qm::audio
