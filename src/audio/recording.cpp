#include "audio/recording.hpp"

#include <algorithm>
#include <cmath>

#include "audio/mixer.hpp"
#include "audio/score.hpp"

namespace qm::audio {
namespace {

constexpr int channels = 2;

std::vector<float> render(Mixer& mixer, float seconds) {
  std::vector<float> samples(channels * std::lround(seconds * sample_rate));
  mixer.render(samples);
  return samples;
}

}  // namespace

Result<std::vector<float>> record(const Effect& effect) {
  constexpr float longest_echo = 1;
  constexpr float inaudible = 1e-4f;
  return read_score(effect).transform([&](const Score& score) {
    Mixer mixer;
    mixer.play(effect);
    std::vector<float> samples = render(mixer, score.seconds + longest_echo);
    while (!samples.empty() && peak_of(std::span(samples).last(channels)) < inaudible) {
      samples.resize(samples.size() - channels);
    }
    return samples;
  });
}

Result<std::vector<float>> record(const Tune& tune) {
  return read_score(tune).transform([&](const Score& score) {
    Mixer mixer;
    mixer.play_tune(&tune);
    render(mixer, score.seconds);
    return render(mixer, score.seconds);
  });
}

float peak_of(std::span<const float> samples) {
  float peak = 0;
  for (const float sample : samples) peak = std::max(peak, std::abs(sample));
  return peak;
}

std::string encode_wav(std::span<const float> samples) {
  constexpr int sample_bytes = 2;
  constexpr int pcm = 1;
  const auto data_bytes = static_cast<long>(samples.size() * sample_bytes);
  std::string file;
  const auto put = [&file](long value, int bytes) {
    for (int i = 0; i < bytes; ++i) file.push_back(static_cast<char>(value >> (8 * i)));
  };
  file += "RIFF";
  put(36 + data_bytes, 4);
  file += "WAVEfmt ";
  put(16, 4);
  put(pcm, 2);
  put(channels, 2);
  put(sample_rate, 4);
  put(long{sample_rate} * channels * sample_bytes, 4);
  put(long{channels} * sample_bytes, 2);
  put(long{8} * sample_bytes, 2);
  file += "data";
  put(data_bytes, 4);
  for (const float sample : samples) put(std::lround(std::clamp(sample, -1.f, 1.f) * 32767), sample_bytes);
  return file;
}

}  // namespace qm::audio
