#include "games/orbita/view/instruments.hpp"
#include "games/orbita/view/sounds.hpp"

namespace qm::orbita::sounds {
namespace {

using namespace audio::instruments;

// A waltz in C for a music box. Glass sings the middle.
namespace hill {
constexpr std::string_view rising = "G5:2 C6 D6 | E6:3 B5:1 G5:2 | A5 C6 E6 | D6:3 C6:1 G5:2 |";
constexpr std::string_view gazing = "F5:2 A5 D6 | C6:3 B5:1 A5:2 | F#5 A5 E6 | D6:4 -:2 |";
constexpr std::string_view setting = "F5:2 A5 D6 | C6:3 Ab5:1 F5:2 | G5 D6 B5 | C6:6 |";
constexpr std::string_view middle =
    "E5:4 A5:2 | G5:4 B4:2 | C5 F5 A5 | G5:6 | F5:4 E5:1 D5 | E5:4 G#5:2 | A5 E5 C5 | D5:6 |";
constexpr std::string_view twinkling = "-:3 8:1? 5? 3? | -:6 |";
constexpr std::string_view home_chords = "C Em F C  Dm Fm G7 C";
}  // namespace hill

// A xote in C, which leaves gaps to think in and keeps below the notes of the score.
namespace stop {
constexpr std::string_view stroll = "E4:2 G4:1 A4 C5:2 G4 | A4:3 E4:1 -:4 | F4:2 A4:1 C5 D5:2 C5 | G4:4 - |";
constexpr std::string_view ponder = "F4:2 A4:1 F4 D4:2 F4 | E4:3 G4:1 C5:4 | A4:2 C5:1 A4 F4:2 E4 | D4:4 - |";
constexpr std::string_view decide =
    "A4:2 C5:1 A4 F4:2 A4 | G4:3 E4:1 C4:2 E4 | D4 F4:1 A4 G4:2 D4 | C4:4 - |";
constexpr std::string_view wander = "-:2 A4 C5 E5 | D5:3 B4:1 G4:4 | -:2 F4 A4 D5 | C5:3 A4:1 G4:4 |";
constexpr std::string_view stray = "-:2 D4 F4 A4 | C5:3 B4:1 A4:2 E4 | F4 A4 C5 A4 | B4:6 -:2 |";
constexpr std::string_view come_back = "-:2 F4 A4 C5 | E5:3 D5:1 B4:2 G4 | A4 D5 F5 E5 | D5:6 -:2 |";
constexpr std::string_view reply = "-:24 | -:4 8:1? 5? 3:2? |";
constexpr std::string_view sixteen_bars_off = "-:128";
constexpr std::string_view verse_chords = "C Am F C  Dm C F G  C Am F C  F C G7 C";
}  // namespace stop

// A baião in A minor, with the raised sixth of the backlands, over a clock that will not wait.
namespace guardian {
constexpr std::string_view prowl =
    "A3:3! C4 E4:2 | G4:1 F#4 E4:2 -:1 E4 G4 E4 | F#4:3! D4 A3:2 | C4:1 B3 A3:4 -:2 |";
constexpr std::string_view stare = "A3:3! C4 F4:2 | A4:1 G4 F4:2 -:1 F4 E4 D4 | E4:3! G#4 B4:2 | E4:4 - |";
constexpr std::string_view pounce = "C5:3! A4 F4:2 | D4:1 F4 A4:2 -:1 A4 G4 F4 | E4:3! D4 B3:2 | A3:4 - |";
constexpr std::string_view loom = "D5:6 F5:2 | E5:3 C5 A4:2 | Bb4:6 D5:2 | C5:3 B4:1 A4:4 |";
constexpr std::string_view tighten = "A4:3 C5 F5:2 | F5:3 E5 D5:2 | D#5:3 B4 F#4:2 | G#4:6 -:2 |";
constexpr std::string_view close_in = "A4:3 C5 F5:2 | A5:3 F5 D5:2 | E5:1 F5 E5 D5 B4:2 G#4 | E4:6 -:2 |";
constexpr std::string_view sixteen_bars_off = "-:128";
constexpr std::string_view verse_chords = "Am Am7 D7 Am  F Dm E7 E7  Am Am7 D7 Am  F Dm E7 Am";
}  // namespace guardian

// A choro in C, whose second part haggles in A minor.
namespace shop {
constexpr std::string_view greeting =
    "-:1 G4 A4 B4 C5 E5:2 G5:1 | A5 G5:2 E5:1 C#5:2 A4 | -:1 D5 E5 F5 A5 F5:2 D5:1 | B4 D5:2 F5:1 E5:2 D5 |";
constexpr std::string_view patter =
    "E5:1 D#5 E5 G5 C6:2 G5 | A5:1 E5:2 C5:1 A4:2 C5 | D5:1 F#5 A5 C6 B5 A5:2 F#5:1 | G5:2 F5:1 D5 B4:2 - |";
constexpr std::string_view bargain =
    "E5:1 G5 Bb5 A5 G5 E5:2 C5:1 | A5 F5:2 A5:1 C6:2 A5 | G5:1 F#5 G5 F5 D5 B4:2 D5:1 | C5:2 G4 C5! - |";
constexpr std::string_view haggle =
    "E5:3 C5:1 A4 B4 C5 E5 | D5 B4:2 G#4:1 E4:4 | -:1 E4 G#4 B4 D5 F5:2 E5:1 | C5 B4:2 C5:1 A4:4 |";
constexpr std::string_view relent =
    "-:1 A4 C#5 E5 G5 F5:2 E5:1 | F5 D5:2 A4:1 F5:4 | F#5:1 D5:2 A4:1 C5 D5 E5 F#5 | G5:2 F5:1 E5 D5 B4 G4:2 "
    "|";
constexpr std::string_view refuse =
    "-:1 A4 C#5 E5 G5 F5:2 E5:1 | D5 F5:2 A5:1 F5:2 D5 | E5:1 D#5 E5 D5 B4 G#4:2 B4:1 | A4:4 - |";
constexpr std::string_view sixteen_bars_off = "-:128";
}  // namespace shop

}  // namespace

constexpr audio::Tune hill_tune{
    .name = "orbita-hill-tune",
    .beats_per_minute = 100,
    .steps_per_beat = 2,
    .beats_per_bar = 3,
    .swing = 0.06f,
    .chords = {"C Em F C  Dm Am D7 G7", hill::home_chords, "Am Em F C  Dm E7 Am G7", hill::home_chords},
    .parts =
        {
            {&music_box,
             {hill::rising, hill::gazing, hill::rising, hill::setting, hill::twinkling, hill::twinkling,
              hill::twinkling, hill::twinkling, hill::rising, hill::setting},
             0.85f,
             0.15f,
             "C5"},
            {&glass_harp, {"-:96", hill::middle, "3:6? 3? 3? 3? 3? 3? 3? 3?"}, 0.95f, -0.2f, "C4"},
            {&harp, {"-:2 * *? | -:1 5? 8 5? *:2? |"}, 0.6f, -0.35f},
            {&bass, {"1:6 | 1:4 5:2? |"}, 0.55f, 0, "E2"},
            {&escapement, {"-:2 A4 E4 |"}, 0.3f, 0.5f},
            {&triangle_open, {"x:24?"}, 0.8f, -0.5f},
        },
    .echo = 0.42f,
};

constexpr audio::Tune stop_tune{
    .name = "orbita-stop-tune",
    .beats_per_minute = 74,
    .swing = 0.22f,
    .chords = {stop::verse_chords, "Am Em Dm C  Dm Am F G  Am Em Dm C  F Em Dm G7", stop::verse_chords},
    .parts =
        {
            {&celesta, {stop::stroll, stop::ponder, stop::stroll, stop::decide, "-:256"}, 0.7f, -0.15f},
            {&accordion,
             {stop::sixteen_bars_off, stop::wander, stop::stray, stop::wander, stop::come_back,
              stop::sixteen_bars_off},
             0.5f,
             -0.15f},
            {&viola, {"-:256", stop::stroll, stop::ponder, stop::stroll, stop::decide}, 0.7f, -0.15f},
            {&music_box, {stop::reply}, 0.6f, 0.4f, "C5"},
            {&harp, {"-:2 * - *:1 *? |"}, 0.45f, 0.35f, "E3"},
            {&bass, {"1:3 -:1 5:2 3? | 1:3 -:1 5:3 -:1 |"}, 0.55f, 0, "E2"},
            {&zabumba, {"x:4 x:2? x? |"}, 0.35f},
            {&triangle_muted, {"x:1? x? x x?"}, 0.55f, -0.5f},
            {&escapement, {"-:2 A4:4 E4:2 |"}, 0.3f, 0.5f},
        },
    .echo = 0.28f,
};

constexpr audio::Tune guardian_tune{
    .name = "orbita-guardian-tune",
    .beats_per_minute = 102,
    .chords = {guardian::verse_chords, "Dm Am Bb Am  F Dm B7 E7  Dm Am Bb Am  F Dm E7 E7",
               guardian::verse_chords},
    .parts =
        {
            {&viola,
             {guardian::prowl, guardian::stare, guardian::prowl, guardian::pounce, "-:256"},
             0.9f,
             -0.2f},
            {&glass_harp,
             {guardian::sixteen_bars_off, guardian::loom, guardian::tighten, guardian::loom,
              guardian::close_in, guardian::sixteen_bars_off},
             0.95f,
             -0.15f},
            {&accordion,
             {"-:256", guardian::prowl, guardian::stare, guardian::prowl, guardian::pounce},
             0.6f,
             -0.2f},
            {&harp, {"8:1 5? 1? 8 5? 1? 8 5? |"}, 0.36f, 0.4f, "E3"},
            {&bell, {"1:32"}, 0.5f, 0.2f, "E3"},
            {&bass, {"1:3! 1 5:2 | 1:3! 5:5 |"}, 0.6f, 0, "E2"},
            {&zabumba, {"x:3! x:5 | x:3! x x:2? |"}, 0.45f},
            {&escapement, {"A4:2 E4"}, 0.5f, 0.5f},
            {&triangle_muted, {"x:1 x? x! x?"}, 0.6f, -0.5f},
        },
    .echo = 0.25f,
};

constexpr audio::Tune shop_tune{
    .name = "orbita-shop-tune",
    .beats_per_minute = 92,
    .swing = 0.08f,
    .chords = {"C A7 Dm G7  C Am D7 G7  C A7 Dm G7  C7 F G7 C",
               "Am E7 E7 Am  A7 Dm D7 G7  C A7 Dm G7  C7 F G7 C", "Am E7 E7 Am  A7 Dm E7 Am"},
    .parts =
        {
            {&celesta,
             {shop::greeting, shop::patter, shop::greeting, shop::bargain, shop::sixteen_bars_off,
              shop::haggle, shop::refuse},
             0.6f,
             -0.15f},
            {&fife,
             {shop::sixteen_bars_off, shop::haggle, shop::relent, shop::greeting, shop::bargain, "-:64"},
             0.55f,
             -0.15f},
            {&viola, {"-:1 *:2 *:1? *:2 *? |"}, 0.45f, 0.4f},
            {&guitar, {"-:24 | -:4 8:1 5 3 1 |"}, 0.8f, -0.4f, "E2"},
            {&bass, {"1:3 -:1 5:3 -:1 | 1:3 1:1? 3:2 5 |"}, 0.55f, 0, "E2"},
            {&zabumba, {"x:4? x |"}, 0.3f},
            {&shaker, {"x:1! x? x? x"}, 0.5f, 0.5f},
        },
};

std::span<const audio::Tune* const> all_tunes() {
  static constexpr const audio::Tune* tunes[] = {&hill_tune, &stop_tune, &guardian_tune, &shop_tune};
  return tunes;
}

}  // namespace qm::orbita::sounds
