#include "fair/tune.hpp"

#include "audio/instruments.hpp"

namespace qm::fair {
namespace {

using namespace audio::instruments;

// A baião in D, with the flat seventh of the north-east. A call is answered twice, then the refrain is
// played in thirds and answered twice too.
constexpr std::string_view call =
    "-:1 A4 D5 F#5 A5:3! F#5:1 | A5 C6:2! B5:1 A5:2 F#5 | G5:3 B5:1! - A5 G5 E5 | F#5:3 D5:5 |";
constexpr std::string_view low_answer =
    "-:1 A4 D5 F#5 A5:3! F#5:1 | G5 E5:2 C5:1 E5:2 G5 | A5:1! G5 E5 C5:2 A4:1 C5 E5 | D5:6 -:2 |";
constexpr std::string_view high_answer =
    "-:1 D5 F#5 A5 D6:3! A5:1 | C6 G5:2 E5:1 G5:2 C6 | B5:1! A5 G5 E5:2 C5:1 E5:2 | D5:3! D5 -:2 |";
constexpr std::string_view refrain =
    "G5+B5:3! G5+B5 F#5+A5:2 | E5+G5:1 F#5+A5:2 G5+B5:5 | F#5+A5:3! F#5+A5 E5+G5:2 | D5+F#5:1 E5+G5:2 "
    "D5+F#5:5 |";
constexpr std::string_view open_ending =
    "E5+G#5:3! G#5+B5 E5+G#5:2 | E5+G5:3 C#5+E5 E5+G5:2 | F#5:1! A5 F#5 D5! F#5 A5 F#5! D5 | C5 D5 F#5 A5 "
    "C6:3! -:1 |";
constexpr std::string_view closed_ending =
    "G5:1! E5 G5 C6! G5 E5 G5! E5 | A5! E5 C5 E5! G5 E5 C5! A4 | D5:3! F#5+A5 C5+E5:2 | A4+D5:6 -:2 |";

constexpr std::string_view verse_chords = "D D7 G D  D C Am D";

}  // namespace

constexpr audio::Tune tune{
    .name = "fair-tune",
    .beats_per_minute = 102,
    .swing = 0.08f,
    .chords = {verse_chords, verse_chords, "G G D Bm  E7 A7 D D7", "G G D Bm  C Am D D"},
    .parts =
        {
            {&accordion,
             {call, low_answer, call, high_answer, refrain, open_ending, refrain, closed_ending},
             0.8f,
             -0.1f},
            {&bellows, {"-:2 *:1 *? -:2 *:1 - | -:1 *? * - *:2? *:1 - |"}, 0.7f, -0.4f, "A3"},
            {&bass, {"1:3! 5 8:2 | 1:3! 5:5 |"}, 0.7f, 0, "E2"},
            {&zabumba, {"x:3 x:5! | x:3 x:5! | x:3 x:5! | x:3 x! x:2? |"}, 0.6f},
            {&zabumba_stick, {"-:2 x? x x | -:2 x:3? x:1? x:2 |"}, 0.6f, 0.2f},
            {&triangle_open, {"-:2 x"}, 0.8f, 0.5f},
            {&triangle_muted, {"x:1 x? - x"}, 0.8f, 0.5f},
        },
};

constexpr audio::Effect fanfare{
    .name = "fair-achievement",
    .parts = {{&audio::instruments::marimba, {"G4 B4 D5 G5 D5 G5 B5"}, 0.8f}},
    .steps_per_second = 14,
};

}  // namespace qm::fair
