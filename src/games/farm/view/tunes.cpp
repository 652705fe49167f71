#include "audio/instruments.hpp"
#include "games/farm/view/sounds.hpp"

namespace qm::farm::sounds {
namespace {

using namespace audio::instruments;

// An arrasta-pé in G. The fife has the verse, the viola the bridge, and the marimba a quiet last verse.
namespace day {
constexpr std::string_view call =
    "D5:2 G5 G5:1 A5 B5:2 | D6:3 B5:1 G5:4 | E5:2 G5 C6 B5:1 A5 | B5:3 G5:1 D5:4 |";
constexpr std::string_view question =
    "E5:2 A5 A5:1 B5 C6:2 | B5 G5 E5:4 | C#5:2 E5 A5 G5 | F#5:3 E5:1 D5:2 - |";
constexpr std::string_view answer = "E5:2 G5 C6 E6 | D6:3 B5:1 G5:2 B5 | A5 C6:1 A5 F#5:2 A5 | G5:6 -:2 |";
constexpr std::string_view bridge =
    "E4+G4:2 E4+G4:1 F#4+A4 G4+B4:2 G4+B4 | F#4+B4:3 F#4+A4:1 D4+F#4:4 |"
    " E4+G4:2 E4+G4:1 F#4+A4 G4+C5:2 C5+E5 | B4+D5:3 A4+C5:1 G4+B4:4 |";
constexpr std::string_view bridge_rest =
    "A4+C5:2 C5+E5 A4+C5 E4+A4 | G4+B4 B4+E5 G4+B4:4 | A4+C5:2 G4+B4 F#4+A4 E4+G4 | D#4+F#4:4 F#4+B4 |";
constexpr std::string_view bridge_home =
    "A4+C5:2 C5+E5 E5+G5 C5+E5 | B4+D5 G4+B4 B4+D5:4 | C#5+E5:2 A4+C#5 C#5+E5 E5+G5 | D5+F#5:1 E5 D5 C5 B4 "
    "A4 F#4 D4 |";
constexpr std::string_view sixteen_bars_off = "-:128";
constexpr std::string_view verse_chords = "G G C G  Am Em A7 D  G G C G  C G D7 G";
}  // namespace day

// A slow waltz in F, for thinking about what to buy.
namespace shed {
constexpr std::string_view opening = "A4:2 C5 F5 | E5:3 D5:1 C5:2 | D5 F5 Bb5 | A5:6 |";
constexpr std::string_view wondering = "G5:3 F5:1 D5:2 | F5 A5 F5 | D5:3 B4:1 D5:2 | C5:4 -:2 |";
constexpr std::string_view settling = "Bb5:3 A5:1 G5:2 | A5 F5 C5 | E5:3 G5:1 E5:2 | F5:6 |";
constexpr std::string_view middle =
    "D5:4 E5:1 F5 | E5:4 C#5:2 | D5 F5 A5 | C6:4 A5:2 | Bb5:3 A5:1 F5:2 | A5:3 G5:1 F5:2 | G5 D5 F5 | E5:4 "
    "-:2 |";
constexpr std::string_view opening_chords = "F Am Bb F";
constexpr std::string_view settling_chords = "Gm F C7 F";
}  // namespace shed

// A gallop in E minor.
namespace boss {
constexpr std::string_view threat = "E4:3! E4 G4:2 | B4:3! A#4:1 B4:2 G4 | C5:3! B4 G4:2 | F#4:3 D#4 B3:2 |";
constexpr std::string_view retreat = "E4:3! E4 G4:2 | B4:3! D5 B4:2 | C5:2 A4 E4 A4 | B4:6! -:2 |";
constexpr std::string_view charge =
    "E5:3! B4 G4:2 | F5:3! C5 A4:2 | F#4:1 A4 B4 D#5 F#5:2! D#5 | E5:6! -:2 |";
constexpr std::string_view chase =
    "A5:1! E5 C5 E5 A5:2 C6 | B5:1! G5 E5 G5 B5:4 | A5:1! F#5 D5 F#5 A5:2 C6 | B5:3! A5:1 G5:4 |";
constexpr std::string_view escape = "G5:1! E5 C5 E5 G5:2 C6 | A5:3! E5 C5:2 | D#5 F#5 A5 F#5 | B5:6! -:2 |";
constexpr std::string_view cornered =
    "E6:3! C6 G5:2 | C6:3! A5 F5:2 | B5:1! A5 G5 F#5 A5 G5 F#5 E5 | D#5:2 F#5 B4 - |";
}  // namespace boss

}  // namespace

constexpr audio::Tune day_tune{
    .name = "farm-day-tune",
    .beats_per_minute = 118,
    .swing = 0.1f,
    .chords = {day::verse_chords, "Em Bm C G  Am Em D7 B7  Em Bm C G  C G A7 D7", day::verse_chords},
    .parts =
        {
            {&fife,
             {day::call, day::question, day::call, day::answer, day::sixteen_bars_off, day::sixteen_bars_off},
             0.6f,
             -0.15f},
            {&viola,
             {day::sixteen_bars_off, day::bridge, day::bridge_rest, day::bridge, day::bridge_home,
              day::sixteen_bars_off},
             1.1f,
             0.15f},
            {&marimba,
             {day::sixteen_bars_off, day::sixteen_bars_off, day::call, day::question, day::call, day::answer},
             0.7f,
             -0.15f},
            {&bellows, {"-:2 *:1 -:3 *:1 - | -:2 *:1 -:3 *:1 *? |"}, 0.6f, 0.4f},
            {&bass, {"1:3! -:1 5:3 -:1 | 1:3! -:1 5:2 3 |"}, 0.6f, 0, "E2"},
            {&zabumba, {"x:4 x? | x x:2? x? |"}, 0.45f},
            {&zabumba_stick, {"-:2 x"}, 0.3f, -0.25f},
            {&shaker, {"x:1 x? x! x?"}, 0.5f, 0.5f},
        },
};

constexpr audio::Tune shed_tune{
    .name = "farm-shed-tune",
    .beats_per_minute = 104,
    .steps_per_beat = 2,
    .beats_per_bar = 3,
    .swing = 0.12f,
    .chords = {shed::opening_chords, "Gm Dm G7 C7", shed::opening_chords, shed::settling_chords,
               "Dm A7 Dm F7  Bb F Gm7 C7", shed::opening_chords, shed::settling_chords},
    .parts =
        {
            {&chime,
             {shed::opening, shed::wondering, shed::opening, shed::settling, "-:48", shed::opening,
              shed::settling},
             0.9f,
             0.15f},
            {&fife, {"-:96", shed::middle, "-:48"}, 0.5f, -0.15f},
            {&guitar, {"-:2 * *? | -:1 5? 8 5? *:2 |"}, 0.75f, -0.35f, "F3"},
            {&bass, {"1:6 | 1:4 5:2? |"}, 0.6f, 0, "E2"},
            {&shaker, {"-:2 x x:1 x? |"}, 0.35f, 0.5f},
            {&woodblock, {"-:10 E4:2? |"}, 0.5f, -0.5f},
        },
    .echo = 0.32f,
};

constexpr audio::Tune boss_tune{
    .name = "farm-boss-tune",
    .beats_per_minute = 142,
    .chords = {"Em Em C B7  Em G Am B  Em Em C B7  Em F B7 Em",
               "Am Em D7 G  C Am B7 B  Am Em D7 G  C F B7 B7"},
    .parts =
        {
            {&horn, {boss::threat, boss::retreat, boss::threat, boss::charge, "-:128"}, 0.85f, -0.15f},
            {&accordion, {"-:128", boss::chase, boss::escape, boss::chase, boss::cornered}, 0.75f, -0.15f},
            {&viola, {"*:3 * *:2? |"}, 0.6f, 0.4f},
            {&bass, {"1:2! 1:1 1 8:2 5 |"}, 0.65f, 0, "E2"},
            {&zabumba, {"x:3! x x:2 |"}, 0.5f},
            {&snare, {"-:4 x | - x:3 x:1? | -:4 x | x:1? x? x:2 x:1 x x! x! |"}, 0.45f, 0.15f},
            {&triangle_muted, {"x:1 x? x! x?"}, 0.7f, -0.5f},
        },
    .echo = 0.15f,
};

std::span<const audio::Tune* const> all_tunes() {
  static constexpr const audio::Tune* tunes[] = {&day_tune, &shed_tune, &boss_tune};
  return tunes;
}

}  // namespace qm::farm::sounds
