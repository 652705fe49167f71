#include "audio/jitter_buffer.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

#include "audio/mixer.hpp"
#include "core/random.hpp"

namespace qm::audio {
namespace {

constexpr int frame_samples = std::tuple_size_v<SpeechFrame>;
constexpr float amplitude = 0.4f;

// A period of it does not divide a frame, so a join in the wrong place shows.
SpeechFrame hum(int number, double hertz = 173) {
  SpeechFrame frame;
  for (int i = 0; i < frame_samples; ++i)
    frame[i] =
        amplitude * std::sin(2 * std::numbers::pi * hertz * (number * frame_samples + i) / sample_rate);
  return frame;
}

float peak_of(std::span<const float> samples) {
  return std::max(std::ranges::max(samples), -std::ranges::min(samples));
}

// Frames are spoken one a step, and each comes at the step that `arrival` gives, or never for -1.
struct Call {
  void run(int steps, const std::function<int(int)>& arrival) {
    for (const int end = step + steps; step < end; ++step) {
      for (; next <= step && arrival(next) <= step; ++next)
        if (arrival(next) >= 0) buffer.push(first_number + next, hum(next));
      const SpeechFrame frame = buffer.pull();
      for (const float sample : frame)
        steepest = std::max(steepest, std::abs(sample - std::exchange(last_sample, sample)));
      int intact = -1;
      for (int number = std::max(0, next - 40); number < next; ++number)
        if (frame.back() == hum_end(number)) intact = number;
      played.push_back(intact);
      sound.push_back(frame);
    }
  }

  static float hum_end(int number) {
    return amplitude *
           std::sin(2 * std::numbers::pi * 173 * ((number + 1) * frame_samples - 1) / sample_rate);
  }
  int lateness() const { return step - 1 - played.back(); }
  int gaps_in_last(int steps) const { return std::count(played.end() - steps, played.end(), -1); }

  JitterBuffer buffer;
  int first_number = 0;
  int step = 0;
  int next = 0;
  // The number of the frame that each step played, or -1.
  std::vector<int> played;
  std::vector<SpeechFrame> sound;
  float last_sample = 0;
  float steepest = 0;
};

// The hum itself moves by 0.009 a sample at most, and a click by tenths.
constexpr float click = 0.015f;
int on_time(int number) { return number; }

TEST(JitterBuffer, ASteadyVoiceIsPlayedWholeAfterTheLeastDelayThoughItsNumbersWrap) {
  Call call{.first_number = 65500};
  call.run(300, on_time);
  for (int step = JitterBuffer::least_delay + 1; step < 300; ++step)
    ASSERT_EQ(call.sound[step], hum(step - JitterBuffer::least_delay)) << step;
}

TEST(JitterBuffer, AWordShorterThanTheDelayIsStillPlayed) {
  Call call;
  call.run(12, [](int number) { return number == 0 ? 0 : -1; });
  EXPECT_EQ(call.played[JitterBuffer::least_delay], 0);
  EXPECT_TRUE(call.buffer.idle());
  EXPECT_EQ(peak_of(call.sound.back()), 0);
}

TEST(JitterBuffer, ALostFrameIsFilledWithTheVoicesOwnPitchAndCostsNoDelay) {
  Call call;
  call.run(40, [](int number) { return number == 20 ? -1 : number; });
  const SpeechFrame& filled = call.sound[20 + JitterBuffer::least_delay];
  const SpeechFrame lost = hum(20);
  float error = 0;
  for (int i = 0; i < frame_samples; ++i) error = std::max(error, std::abs(filled[i] - lost[i]));
  EXPECT_LT(error, amplitude * 0.4f);
  EXPECT_EQ(call.lateness(), JitterBuffer::least_delay);
  EXPECT_LT(call.steepest, click);
}

TEST(JitterBuffer, ALongGapFadesToSilenceAndAPauseIsNotTakenForJitter) {
  Call call;
  call.run(60, [](int number) { return number >= 20 && number < 30 ? -1 : number; });
  EXPECT_EQ(peak_of(call.sound[28]), 0);
  EXPECT_EQ(call.buffer.delay(), JitterBuffer::least_delay);
  EXPECT_EQ(call.lateness(), JitterBuffer::least_delay);
  EXPECT_LT(call.steepest, click);
}

TEST(JitterBuffer, TheDelayGrowsToCoverJitterAndShrinksWhenItEnds) {
  Call call;
  // Every twentieth frame holds up those behind it for 160 ms.
  call.run(400, [](int number) { return number % 20 == 10 ? number + 8 : number; });
  EXPECT_EQ(call.gaps_in_last(380), 0);
  EXPECT_GE(call.buffer.delay(), 8);
  call.run(2 * JitterBuffer::frames_to_relax + 10, on_time);
  EXPECT_EQ(call.lateness(), JitterBuffer::least_delay);
  EXPECT_EQ(call.buffer.delay(), JitterBuffer::least_delay);
  EXPECT_LT(call.steepest, click);
}

TEST(JitterBuffer, WhateverTheLineDoesThereIsNoClickAndTheVoiceCatchesUp) {
  for (int seed = 0; seed < 12; ++seed) {
    Random random(seed, 0);
    std::vector<int> arrivals(400);
    for (int number = 0; int& arrival : arrivals) {
      const int luck = random.below(100);
      arrival = luck < 8 ? -1 : luck < 10 ? number + random.below(150) : number + random.below(4);
      ++number;
    }
    Call call;
    call.run(800, [&](int number) { return number < 400 ? arrivals[number] : number; });
    EXPECT_LT(call.steepest, click) << seed;
    EXPECT_EQ(call.gaps_in_last(20), 0) << seed;
    EXPECT_LE(call.lateness(), JitterBuffer::least_delay) << seed;
  }
}

std::vector<float> heard_through(Mixer& mixer, std::initializer_list<double> pitches) {
  std::vector<float> samples(std::size_t{2} * frame_samples);
  for (int number = 0; number < 20; ++number) {
    for (int speaker = 0; const double hertz : pitches)
      mixer.play_speech(speaker++, number, hum(number, hertz));
    mixer.render(samples);
  }
  return samples;
}

TEST(Speech, VoicesAreSummedAndFollowTheVoiceSlider) {
  Mixer alone;
  EXPECT_NEAR(peak_of(heard_through(alone, {200})), amplitude, 0.01f);
  Mixer together;
  EXPECT_NEAR(peak_of(heard_through(together, {200, 200})), 2 * amplitude, 0.02f);
  Mixer quiet;
  quiet.set_volume(Bus::voice, 0.5f);
  quiet.set_volume(Bus::effects, 0);
  EXPECT_NEAR(peak_of(heard_through(quiet, {200})), amplitude / 4, 0.01f);
}

TEST(Speech, SamplesThatAreNoNumbersAreSilence) {
  Mixer mixer;
  EXPECT_TRUE(std::ranges::all_of(heard_through(mixer, {NAN}),
                                  [](float sample) { return std::abs(sample) < 1e-6f; }));
}

}  // namespace
}  // namespace qm::audio
