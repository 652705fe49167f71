#include "audio/score.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>

namespace qm::audio {
namespace {

// Pitches are MIDI's numbers.
constexpr int a4 = 69;
constexpr int octave = 12;
// Held notes stop a little short, so that a repeated one is heard twice.
constexpr float legato = 0.88f;

struct Chord {
  int root = 0;
  bool minor = false;
  bool seventh = false;
};

struct Metre {
  float step_seconds = 0;
  float swing = 0;
  // Zero in a jingle, which has no bars.
  int steps_per_bar = 0;
  std::vector<Chord> chords;

  int steps() const { return steps_per_bar * static_cast<int>(chords.size()); }
  float time_of(int step) const { return (step + (step % 2) * swing) * step_seconds; }
};

bool take(std::string_view& text, char wanted) {
  if (!text.starts_with(wanted)) return false;
  text.remove_prefix(1);
  return true;
}

std::optional<int> take_number(std::string_view& text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || number < 0) return {};
  text.remove_prefix(end - text.data());
  return number;
}

// Semitones above C.
std::optional<int> take_letter(std::string_view& text) {
  const std::size_t place = text.empty() ? text.npos : std::string_view("C D EF G A B").find(text.front());
  if (place == text.npos) return {};
  text.remove_prefix(1);
  const int natural = static_cast<int>(place);
  if (take(text, '#')) return natural + 1;
  return take(text, 'b') ? natural - 1 : natural;
}

std::optional<int> take_pitch(std::string_view& text) {
  const auto letter = take_letter(text);
  const auto number = letter ? take_number(text) : std::nullopt;
  if (!number) return {};
  return *letter + (*number + 1) * octave;
}

std::vector<std::string_view> words_of(std::initializer_list<std::string_view> phrases) {
  std::vector<std::string_view> words;
  for (std::string_view rest : phrases) {
    while (!rest.empty()) {
      if (take(rest, ' ')) continue;
      words.push_back(rest.substr(0, rest.find(' ')));
      rest.remove_prefix(words.back().size());
    }
  }
  return words;
}

Result<std::vector<Chord>> read_chords(std::initializer_list<std::string_view> phrases) {
  std::vector<Chord> chords;
  for (const std::string_view word : words_of(phrases)) {
    std::string_view rest = word;
    const auto root = take_letter(rest);
    chords.push_back({.root = root.value_or(0), .minor = take(rest, 'm'), .seventh = take(rest, '7')});
    if (!root || !rest.empty()) return failure("not a chord: " + std::string(word));
  }
  return chords;
}

class PartReader {
 public:
  PartReader(const Part& part, const Metre& metre, std::vector<Note>& notes)
      : part_(part), metre_(metre), notes_(notes) {
    std::string_view lowest = part.lowest;
    lowest_ = take_pitch(lowest).value_or(a4);
  }

  // Repeats the part until it fills the tune.
  Result<> read() {
    const std::vector<std::string_view> words = words_of(part_.phrases);
    do {
      for (const std::string_view word : words) {
        if (!read_word(word))
          return failure("cannot play " + std::string(word) + " at step " + std::to_string(step_));
      }
    } while (step_ > 0 && step_ < metre_.steps());
    if (metre_.steps() > 0 && step_ != metre_.steps()) return failure("a part does not end with the chords");
    return {};
  }

 private:
  bool read_word(std::string_view word) {
    if (word == "|") return metre_.steps_per_bar > 0 && step_ % metre_.steps_per_bar == 0;
    pitches_.clear();
    if (!take(word, '-')) {
      do {
        if (!take_pitches(word)) return false;
      } while (take(word, '+'));
    }
    if (take(word, ':')) length_ = take_number(word).value_or(0);
    const float accent = take(word, '!') ? 1.35f : 1;
    add_notes(take(word, '?') ? 0.5f : accent);
    step_ += length_;
    return word.empty() && length_ > 0;
  }

  bool take_pitches(std::string_view& word) {
    if (const auto pitch = take(word, 'x') ? a4 : take_pitch(word)) {
      pitches_.push_back(*pitch);
      return true;
    }
    if (step_ >= metre_.steps()) return false;
    const Chord chord = metre_.chords[step_ / metre_.steps_per_bar];
    const int third = chord.minor ? 3 : 4;
    constexpr int fifth = 7;
    if (take(word, '*')) {
      // Keeping every chord within one octave makes its voices move by small steps.
      for (const int interval : {0, third, chord.seventh ? 10 : fifth})
        pitches_.push_back(folded(chord.root + interval));
      return true;
    }
    for (const auto& [degree, interval] : {std::pair{'1', 0}, {'3', third}, {'5', fifth}, {'8', octave}}) {
      if (!take(word, degree)) continue;
      pitches_.push_back(folded(chord.root) + interval);
      return true;
    }
    return false;
  }

  int folded(int pitch) const { return lowest_ + ((pitch - lowest_) % octave + octave) % octave; }

  void add_notes(float accent) {
    for (const int pitch : pitches_) {
      // Notes played together share the loudness of one.
      notes_.push_back({part_.instrument,
                        {.delay = metre_.time_of(step_),
                         .pitch = std::exp2(static_cast<float>(pitch - a4) / octave),
                         .gain = part_.gain * accent / std::sqrt(static_cast<float>(pitches_.size())),
                         .pan = part_.pan,
                         .seconds = length_ * metre_.step_seconds * legato}});
    }
  }

  const Part& part_;
  const Metre& metre_;
  std::vector<Note>& notes_;
  std::vector<int> pitches_;
  int lowest_ = a4;
  int step_ = 0;
  int length_ = 1;
};

Result<Score> read_parts(std::initializer_list<Part> parts, const Metre& metre, float echo) {
  Score score{.seconds = metre.steps() * metre.step_seconds};
  for (const Part& part : parts) {
    if (auto read = PartReader(part, metre, score.notes).read(); !read) return failure(read.error());
  }
  for (Note& note : score.notes) note.touch.echo = echo;
  std::ranges::stable_sort(score.notes, {}, [](const Note& note) { return note.touch.delay; });
  return score;
}

}  // namespace

Result<Score> read_score(const Tune& tune) {
  auto chords = read_chords(tune.chords);
  if (!chords) return failure(chords.error());
  if (chords->empty()) return failure("a tune needs a chord for each bar");
  const Metre metre{.step_seconds = 60 / (tune.beats_per_minute * tune.steps_per_beat),
                    .swing = tune.swing,
                    .steps_per_bar = tune.steps_per_beat * tune.beats_per_bar,
                    .chords = std::move(*chords)};
  return read_parts(tune.parts, metre, tune.echo);
}

Result<Score> read_score(const Effect& effect) {
  auto score = read_parts(effect.parts, {.step_seconds = 1 / effect.steps_per_second}, effect.echo);
  if (!score) return score;
  const auto cover = [&](std::initializer_list<Tone> tones, const Touch& touch) {
    for (const Tone& tone : tones) {
      score->seconds = std::max(score->seconds, touch.delay + seconds_of(tone, touch.seconds));
    }
  };
  cover(effect.tones, {});
  for (const Note& note : score->notes) cover(note.instrument->tones, note.touch);
  return score;
}

}  // namespace qm::audio
