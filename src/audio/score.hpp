#pragma once

#include <vector>

#include "audio/synthesiser.hpp"
#include "core/result.hpp"

// The notation. A phrase is words between spaces:
//
//   F#5  Bb3    a note; A4 is 440 Hz        x       the instrument as it stands, for drums
//   D5+F#5      notes together              -       a rest
//   1 3 5 8     steps up the bar's chord    *       the whole chord
//   A4:3        three steps long, as are the words after it until another length is given
//   A4!  A4?    accented, and soft          |       a bar line, which is checked
//
// Chords are a letter, then # or b, then nothing, m, 7 or m7.
namespace qm::audio {

struct Note {
  const Instrument* instrument = nullptr;
  // Its delay counts from the start of the score.
  Touch touch;
};

struct Score {
  // In the order they start.
  std::vector<Note> notes;
  float seconds = 0;
};

Result<Score> read_score(const Tune& tune);
// The effect's jingle. Its length covers the tones too, and every ring.
Result<Score> read_score(const Effect& effect);

}  // namespace qm::audio
