#include "audio/synthesiser.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/geometry.hpp"

namespace qm::audio {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr float highest_hz = 0.45f * sample_rate;
constexpr float reed_width = 0.28f;

// Phases run from 0 to 1.
float wrapped(float phase) { return phase >= 1 ? phase - 1 : phase; }

// Two nested parabolas: within 0.1% of a sine, at a fraction of the cost.
float sine(float phase) {
  const float x = 1 - 2 * phase;
  const float parabola = 4 * x * (1 - std::abs(x));
  return parabola + 0.225f * parabola * (std::abs(parabola) - 1);
}

float triangle(float phase) { return 1 - 4 * std::abs(wrapped(phase + 0.25f) - 0.5f); }

// The jump is rounded over two samples (PolyBLEP), or its overtones would fold back out of tune.
float saw(float phase, float step) {
  const float ramp = 2 * phase - 1;
  if (phase < step) return ramp + (1 - phase / step) * (1 - phase / step);
  if (phase > 1 - step) return ramp - (1 - (1 - phase) / step) * (1 - (1 - phase) / step);
  return ramp;
}

// As a difference of saws it has no offset at any width.
float pulse(float phase, float step, float width) {
  return saw(phase, step) - saw(wrapped(phase + width), step);
}

float swept(const Sweep& sweep, float age) {
  if (sweep.seconds <= 0) return sweep.from;
  return age >= sweep.seconds ? sweep.to : sweep.from * std::pow(sweep.to / sweep.from, age / sweep.seconds);
}

float wobble(const Wobble& wobble, float age) {
  const float turns = wobble.hz * age;
  return wobble.depth * sine(turns - std::floor(turns));
}

// What is left of a sound that falls by 60 dB in `seconds`.
float fallen(float elapsed, float seconds) { return std::exp(-6.908f * elapsed / seconds); }

float release_time(const Envelope& envelope, float note_seconds) {
  return std::max(envelope.attack, envelope.hold + note_seconds);
}

}  // namespace

float seconds_of(const Tone& tone, float note_seconds) {
  const Envelope& envelope = tone.envelope;
  return tone.at + (envelope.sustain > 0 ? release_time(envelope, note_seconds) + envelope.release
                                         : envelope.attack + envelope.decay);
}

Voice::Voice(const Tone& tone, const Touch& touch, std::uint32_t seed)
    : tone_(&tone),
      touch_(touch),
      noise_(seed),
      age_(-touch.delay - tone.at),
      end_(seconds_of(tone, touch.seconds) - tone.at) {}

void Voice::add_to(Block& out) {
  age_ += block_seconds;
  if (age_ <= 0) return;
  Samples samples;
  oscillate(samples);
  if (tone_->filter.kind != Filter::Kind::none) filter(samples);
  if (touch_.muffle > 0) muffle(samples);

  const float target = finished() ? 0 : loudness();
  const float slope = (target - level_) / block_frames;
  const float left = std::sqrt(1 - touch_.pan);
  const float right = std::sqrt(1 + touch_.pan);
  for (int i = 0; i < block_frames; ++i) {
    const float sample = samples[i] * (level_ + slope * i);
    out.left[i] += sample * left;
    out.right[i] += sample * right;
    out.echo[i] += sample * touch_.echo;
  }
  level_ = target;
}

float Voice::loudness() const {
  const Envelope& envelope = tone_->envelope;
  float level = age_ < envelope.attack
                    ? age_ / envelope.attack
                    : mix(envelope.sustain, 1, fallen(age_ - envelope.attack, envelope.decay));
  const float released_for = age_ - release_time(envelope, touch_.seconds);
  if (envelope.sustain > 0 && released_for > 0) level *= fallen(released_for, envelope.release);
  const float dip = (tone_->tremolo.depth - wobble(tone_->tremolo, age_)) / 2;
  return level * (1 - dip) * tone_->gain * touch_.gain;
}

void Voice::oscillate(Samples& samples) {
  const float hz = swept(tone_->hz, age_) * touch_.pitch * (1 + wobble(tone_->vibrato, age_));
  const float step = std::min(hz, highest_hz) / sample_rate;
  const auto fill = [&](auto shape) {
    float phase = phase_;
    for (float& sample : samples) {
      sample = shape(phase);
      phase = wrapped(phase + step);
    }
    phase_ = phase;
  };
  switch (tone_->wave) {
    case Wave::sine: return fill([](float phase) { return sine(phase); });
    case Wave::triangle: return fill([](float phase) { return triangle(phase); });
    case Wave::saw: return fill([step](float phase) { return saw(phase, step); });
    case Wave::square: return fill([step](float phase) { return pulse(phase, step, 0.5f); });
    case Wave::reed: return fill([step](float phase) { return pulse(phase, step, reed_width); });
    case Wave::noise: return fill([this](float /*phase*/) { return noise_.next(); });
  }
}

// A state-variable filter with trapezoidal integrators, which stays stable however fast it is swept.
void Voice::filter(Samples& samples) {
  const Filter& filter = tone_->filter;
  const float warped =
      std::tan(pi * std::min(swept(filter.hz, age_) * touch_.pitch, highest_hz) / sample_rate);
  const float damping = 1 / filter.resonance;
  const float scale = 1 / (1 + warped * (warped + damping));
  const float low_share = filter.kind == Filter::Kind::low_pass ? 1 : 0;
  const float band_share = filter.kind == Filter::Kind::band_pass ? damping : 0;
  const float high_share = filter.kind == Filter::Kind::high_pass ? 1 : 0;
  float band_memory = band_memory_;
  float low_memory = low_memory_;
  for (float& sample : samples) {
    const float band = scale * (band_memory + warped * (sample - low_memory));
    const float low = low_memory + warped * band;
    band_memory = 2 * band - band_memory;
    low_memory = 2 * low - low_memory;
    sample = low * low_share + band * band_share + (sample - damping * band - low) * high_share;
  }
  band_memory_ = band_memory;
  low_memory_ = low_memory;
}

// One pole, whose corner falls through even musical steps to about 400 Hz.
void Voice::muffle(Samples& samples) {
  const float share = std::exp(-3 * touch_.muffle);
  float muffled = muffled_;
  for (float& sample : samples) sample = muffled += (sample - muffled) * share;
  muffled_ = muffled;
}

void Synthesiser::start(std::initializer_list<Tone> tones, const Touch& touch) {
  for (const Tone& tone : tones) {
    if (voices_.size() == max_voices) voices_.erase(voices_.begin());
    voices_.emplace_back(tone, touch, ++voices_started_ * 0x9E3779B9u);
  }
}

void Synthesiser::add_to(Block& out) {
  for (Voice& voice : voices_) voice.add_to(out);
  std::erase_if(voices_, [](const Voice& voice) { return voice.finished(); });
}

}  // namespace qm::audio
