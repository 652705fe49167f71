#include "audio/score.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace qm::audio {
namespace {

constexpr Instrument beep{{Tone{}}};

// Eight steps to a bar of one second.
Result<Score> read(std::string_view chords, std::string_view phrase, float swing = 0) {
  return read_score(Tune{.swing = swing,
                         .chords = {chords},
                         .parts = {{.instrument = &beep, .phrases = {phrase}, .lowest = "C4"}}});
}

std::vector<int> semitones_above_a4(const Score& score) {
  std::vector<int> semitones;
  semitones.reserve(score.notes.size());
  for (const Note& note : score.notes) semitones.push_back(std::lround(12 * std::log2(note.touch.pitch)));
  return semitones;
}

TEST(Score, NamesPitchesFromConcertA) {
  EXPECT_EQ(semitones_above_a4(*read("C", "A4 A5 C4 F#4 Bb3 x C5+E5 -")),
            (std::vector{0, 12, -9, -3, -11, 0, 3, 7}));
}

TEST(Score, ALengthLastsUntilTheNext) {
  const Score score = *read("C", "A4:3 A4 A4:2 |");
  ASSERT_EQ(score.notes.size(), 3u);
  EXPECT_FLOAT_EQ(score.notes[1].touch.delay, 0.375f);
  EXPECT_FLOAT_EQ(score.notes[2].touch.delay, 0.75f);
  EXPECT_FLOAT_EQ(score.seconds, 1);
}

TEST(Score, SwingDelaysEverySecondStep) {
  const Score score = *read("C", "x", 0.2f);
  EXPECT_FLOAT_EQ(score.notes[1].touch.delay, 0.15f);
  EXPECT_FLOAT_EQ(score.notes[2].touch.delay, 0.25f);
}

TEST(Score, AShortPartRepeatsAndFollowsTheChords) {
  EXPECT_EQ(semitones_above_a4(*read("C Am", "1:2 3 5 8 |")), (std::vector{-9, -5, -2, 3, 0, 3, 7, 12}));
}

TEST(Score, WholeChordsStayWithinAnOctave) {
  EXPECT_EQ(semitones_above_a4(*read("F G7", "*:8")), (std::vector{-4, 0, -9, -2, 2, -4}));
}

TEST(Score, MistakesAreReported) {
  for (const auto* phrase :
       {"H4:8", "A:8", "A4:0", "A4:", "A4+:8", "A4:7 | A4:1", "A4:3", "A4:16", "2:8", ""}) {
    EXPECT_FALSE(read("C", phrase)) << phrase;
  }
  EXPECT_FALSE(read("Cx", "x"));
  EXPECT_FALSE(read("", "x"));
  EXPECT_FALSE(read_score(Effect{.parts = {{&beep, {"*"}}}}));
}

}  // namespace
}  // namespace qm::audio
