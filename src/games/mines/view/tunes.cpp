#include "audio/instruments.hpp"
#include "games/mines/view/sounds.hpp"

namespace qm::mines::sounds {
namespace {

using namespace audio::instruments;

// A slow xote in C, with the north-east's flat seventh. The viola tiptoes up to its notes from a semitone
// below, the accordion answers in long ones, and then the two leave gaps to think in.
constexpr std::string_view tiptoe =
    "-:1 G4 A4 B4? C5:2 E5 | G5:3 E5:1 Bb4:2 - | -:1 A4 C5 D5 F5:2 Eb5:1? D5 | D#5:1? E5:3 C5:2 - |";
constexpr std::string_view peep =
    "-:1 E5 D5 C5 A4:2 C5 | C#5:1? D5:3 F#4:2 A4 | F4:1 A4 C5 A4 D5:2 C5 | B4:3 G4:1 -:4 |";
constexpr std::string_view slip_away =
    "-:1 D5 F5 D5 Bb4:2 D5 | C5:3 A4:1 F4:2 A4 | F#4:1? G4 B4 D5 F5:2 B4 | C5:4 - |";
constexpr std::string_view stroll =
    "F4+A4:6 G4+Bb4:1 G#4+B4? | A4+C5:4 F4+A4:2 A4+C5 | G4+E5:3 F4+D5:1 E4+C5:4 | E4+Bb4:6 -:2 |";
constexpr std::string_view wonder =
    "F4+D5:4 A4+F5:2 G4+E5 | E4+C5:3 D4+B4:1 C4+A4:4 | F#4+A4:2 A4+C5 F#4+D5 A4+C5 | G4+B4:6 -:2 |";
constexpr std::string_view murmur = "-:8 | -:4 G4:1 A4 Bb4:2 | A4:6 -:2 | -:4 Eb4:1? E4 G4:2 |";
constexpr std::string_view murmur_home = "F4:6 -:2 | -:4 C4:1 F4 A4:2 | G4:4 F4:2 D4 | E4:6 -:2 |";
constexpr std::string_view ponder = "E5:2 G5:1? C5:5 | -:8 | C5:2 F5:1? A4:5 | -:8 |";
constexpr std::string_view ponder_home = "D5:2 F5:1? Bb4:5 | -:8 | -:4 B4:2? D5? | C5:4? - |";
constexpr std::string_view eight_bars_off = "-:64";

constexpr std::string_view tiptoe_chords = "C C7 F C";
constexpr std::string_view peep_chords = "Am D7 Dm7 G7";
constexpr std::string_view home_chords = "Bb F G7 C";

}  // namespace

constexpr audio::Tune meadow_tune{
    .name = "mines-meadow-tune",
    .beats_per_minute = 74,
    .swing = 0.24f,
    .chords = {tiptoe_chords, peep_chords, tiptoe_chords, home_chords, "F F C C7  Dm Am D7 G7", tiptoe_chords,
               home_chords, tiptoe_chords, home_chords},
    .parts =
        {
            {&viola,
             {tiptoe, peep, tiptoe, slip_away, eight_bars_off, ponder, ponder_home, tiptoe, slip_away},
             1,
             -0.2f},
            {&accordion,
             {eight_bars_off, eight_bars_off, stroll, wonder, murmur, murmur_home, murmur, murmur_home},
             0.5f,
             0.2f},
            {&guitar, {"-:2 *:1 *? -:2 * | -:2 *:1 *? -:2 *:1 5? |"}, 0.55f, 0.4f},
            {&bass, {"1:3! -:1 5:2 3:1? - | 1:3! -:1 5 - 8? 5? |"}, 0.6f, 0, "E2"},
            {&zabumba, {"x:4 x:2? x? | x:3 x:1? x:2? x? |"}, 0.42f},
            {&zabumba_stick, {"-:7 x:1? | -:2 x:6? |"}, 0.3f, -0.25f},
            {&triangle_muted, {"x:1 x? -:2"}, 0.5f, -0.5f},
            {&triangle_open, {"-:2 x"}, 0.4f, -0.5f},
        },
    .echo = 0.26f,
};

std::span<const audio::Tune* const> all_tunes() {
  static constexpr const audio::Tune* tunes[] = {&meadow_tune};
  return tunes;
}

}  // namespace qm::mines::sounds
