#include "audio/mixer.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <thread>

#include "audio/mastering.hpp"
#include "audio/recording.hpp"

namespace qm::audio {
namespace {

constexpr Envelope steady{.sustain = 1, .hold = 2};
constexpr Effect hum{.tones = {{.gain = 0.2f, .envelope = steady}}, .variation = 0, .echo = 0};
constexpr Effect blip{.tones = {{.gain = 0.2f}}, .echo = 0};
constexpr Instrument organ{{{.envelope = {.attack = 0.02f, .sustain = 1}}}};
constexpr Tune low_tune{.chords = {"C"}, .parts = {{&organ, {"A2:8"}}}};
constexpr Tune high_tune{.chords = {"C"}, .parts = {{&organ, {"A3:8"}}}};

std::vector<float> render(Mixer& mixer, float seconds) {
  std::vector<float> samples(2 * std::lround(seconds * sample_rate));
  mixer.render(samples);
  return samples;
}

std::vector<float> one_second_of(const Effect& effect, const Playback& playback = {}) {
  Mixer mixer;
  mixer.play(effect, playback);
  return render(mixer, 1);
}

int cycles_in(const std::vector<float>& samples) {
  int cycles = 0;
  for (std::size_t i = 2; i < samples.size(); i += 2) cycles += samples[i - 2] < 0 && samples[i] >= 0;
  return cycles;
}

float largest_jump(const std::vector<float>& samples) {
  float jump = 0;
  for (std::size_t i = 2; i < samples.size(); ++i)
    jump = std::max(jump, std::abs(samples[i] - samples[i - 2]));
  return jump;
}

TEST(Mixer, EveryWaveSoundsAtItsPitch) {
  for (const Wave wave : {Wave::sine, Wave::triangle, Wave::saw, Wave::square, Wave::reed}) {
    const Effect effect{.tones = {{.wave = wave, .envelope = steady}}, .variation = 0, .echo = 0};
    EXPECT_NEAR(cycles_in(one_second_of(effect)), 440, 2);
    EXPECT_NEAR(cycles_in(one_second_of(effect, {.pitch = 1.5f})), 660, 2);
  }
}

TEST(Mixer, FiltersKeepTheirOwnSideOfTheCutoff) {
  const auto through = [](Filter filter) {
    return peak_of(
        one_second_of({.tones = {{.envelope = {.attack = 0.1f, .sustain = 1, .hold = 2}, .filter = filter}},
                       .variation = 0,
                       .echo = 0}));
  };
  EXPECT_NEAR(through(low_pass({4400})), 0.2f, 0.01f);
  EXPECT_NEAR(through(band_pass({440}, 4)), 0.2f, 0.01f);
  EXPECT_NEAR(through(high_pass({44})), 0.2f, 0.01f);
  for (const Filter filter : {low_pass({44}), band_pass({4400}, 4), high_pass({4400})})
    EXPECT_LT(through(filter), 0.01f);
}

TEST(Mixer, PansToOneSide) {
  const auto samples = one_second_of(hum, {.pan = 1});
  for (std::size_t i = 0; i < samples.size(); i += 2) ASSERT_NEAR(samples[i], 0, 1e-6f);
  EXPECT_GT(peak_of(samples), 0.2f);
}

TEST(Mixer, RepeatsDifferSlightlyInPitch) {
  const Effect varied{.tones = hum.tones, .echo = 0};
  Mixer mixer;
  std::vector<int> pitches;
  for (int i = 0; i < 4; ++i) {
    mixer.play(varied);
    pitches.push_back(cycles_in(render(mixer, 1)));
    EXPECT_NEAR(pitches.back(), 440, 20);
    render(mixer, 1.5f);
  }
  EXPECT_NE(std::ranges::min(pitches), std::ranges::max(pitches));
}

TEST(Mixer, AFloodInOneFrameSoundsLikeOne) {
  Mixer mixer;
  for (int i = 0; i < 5000; ++i) mixer.play(blip);
  EXPECT_EQ(render(mixer, 1), one_second_of(blip));
}

TEST(Mixer, AStreamOfRepeatsIsNoLouderThanOneAndAHalf) {
  Mixer mixer;
  for (int frame = 0; frame < 480; ++frame) {
    mixer.play(blip);
    ASSERT_LT(peak_of(render(mixer, 1 / 240.f)), 0.3f);
  }
}

TEST(Mixer, ALoudRepeatIsNotLostToAFaintOne) {
  Mixer mixer;
  mixer.play(blip, {.volume = 0.1f});
  render(mixer, 0.01f);
  mixer.play(blip);
  EXPECT_GT(peak_of(render(mixer, 1)), 0.85f * peak_of(one_second_of(blip)));
}

TEST(Mixer, MufflingTakesTheTrebleAndLeavesTheBass) {
  const auto kept = [](float pitch) {
    return peak_of(one_second_of(hum, {.pitch = pitch, .muffle = 1})) /
           peak_of(one_second_of(hum, {.pitch = pitch}));
  };
  EXPECT_GT(kept(0.25f), 0.9f);
  EXPECT_LT(kept(8), 0.2f);
}

TEST(Mixer, EachSliderGovernsItsOwnBus) {
  const auto peak_with = [](Bus muted, float master) {
    Mixer mixer;
    mixer.set_volume(muted, 0);
    mixer.set_master_volume(master);
    mixer.play(hum);
    return peak_of(render(mixer, 0.2f));
  };
  EXPECT_NEAR(peak_with(Bus::effects, 1), 0, 1e-6f);
  EXPECT_NEAR(peak_with(Bus::music, 1), 0.2f, 0.005f);
  EXPECT_NEAR(peak_with(Bus::voice, 0.5f), 0.05f, 0.005f);
}

TEST(Mixer, TheLimiterHoldsAnyInputUnderItsCeiling) {
  const Effect roar{.tones = {{.wave = Wave::noise, .gain = 30, .envelope = {.attack = 0.001f}}}};
  const float peak = peak_of(one_second_of(roar));
  EXPECT_LE(peak, Limiter::ceiling);
  EXPECT_GT(peak, 0.9f);
}

TEST(Mixer, NumbersThatAreNotFiniteDoNoHarm) {
  constexpr float bad = std::numeric_limits<float>::quiet_NaN();
  Mixer mixer;
  mixer.set_volume(Bus::music, bad);
  mixer.play(blip, {.volume = bad, .pitch = bad, .pan = bad});
  mixer.play(hum);
  EXPECT_TRUE(std::ranges::all_of(render(mixer, 0.5f), [](float sample) { return std::isfinite(sample); }));
}

TEST(Mixer, NeitherBufferSizeNorAskingForTheSameTuneChangesTheSound) {
  Mixer whole;
  whole.play_tune(&low_tune);
  const auto expected = render(whole, 1.5f);

  Mixer pieces;
  std::vector<float> samples(expected.size());
  for (std::span rest(samples); !rest.empty();) {
    const std::size_t count = std::min<std::size_t>(rest.size(), 2 + rest.size() % 1234);
    pieces.play_tune(&low_tune);
    pieces.render(rest.first(count));
    rest = rest.subspan(count);
  }
  EXPECT_EQ(samples, expected);
}

TEST(Mixer, TunesLoopChangeAndStopWithoutAClick) {
  Mixer mixer;
  std::vector<float> samples;
  for (const Tune* tune : {&low_tune, &high_tune, &low_tune, static_cast<const Tune*>(nullptr)}) {
    mixer.play_tune(tune);
    const auto more = render(mixer, 2.3f);
    samples.insert(samples.end(), more.begin(), more.end());
  }
  EXPECT_GT(peak_of(samples), 0.15f);
  // A smooth 220 Hz wave at this level moves by 0.007 a sample.
  EXPECT_LT(largest_jump(samples), 0.015f);
  EXPECT_LT(peak_of(render(mixer, 0.1f)), 1e-4f);
}

TEST(Mixer, TakesRequestsWhileAnotherThreadRenders) {
  Mixer mixer;
  mixer.play(hum);
  std::jthread game([&](const std::stop_token& stop) {
    for (int i = 0; !stop.stop_requested(); ++i) {
      mixer.play(blip);
      mixer.play_tune(i % 2 ? &low_tune : nullptr);
    }
  });
  for (int i = 0; i < 100; ++i) {
    const float peak = peak_of(render(mixer, 0.01f));
    ASSERT_GT(peak, 0.01f);
    ASSERT_LE(peak, Limiter::ceiling);
  }
}

TEST(Recording, WritesSixteenBitStereoWav) {
  const std::string file = encode_wav(std::array{1.f, -2.f});
  using namespace std::string_view_literals;
  EXPECT_EQ(file,
            "RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\1\0\2\0\x80\xBB\0\0\0\xEE\2\0\4\0\x10\0"
            "data\4\0\0\0\xFF\x7F\x01\x80"sv);
}

}  // namespace
}  // namespace qm::audio
