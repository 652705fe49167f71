#include "audio/instruments.hpp"
#include "games/shooter/view/sound/jingles.hpp"
#include "games/shooter/view/sound/mode_sounds.hpp"

namespace qm::shooter::jingles {
namespace {

using namespace audio::instruments;

// A swaggering baião in D, with the flat seventh of the north-east. The accordion calls and the horn replies.
namespace menu {
constexpr std::string_view call =
    "D5:1 F#5 A5:2 C6:3! A5:1 | B5:2 A5:1 F#5 A5:4 | G5:1 E5 C5:2 E5:3! G5:1 | F#5:2 E5:1 C5 D5:4 |";
constexpr std::string_view climb =
    "G5:1 B5 D6:2 B5:3! G5:1 | A5:2 F#5:1 D5 F#5:4 | E5:1 F#5 G5 A5 G5:2 E5 | C#5:3 E5:1 A5:2 - |";
constexpr std::string_view home =
    "B5:1 A5 G5:2 B5:3! D6:1 | C6:2 G5:1 E5 G5:4 | A5:1 G5 E5:2 C#5 E5 | D5:6! -:2 |";
constexpr std::string_view reply = "B4:3! B4 D5:2 | F#5:3! E5:1 D5:4 | G4:3! B4 D5:2 | A4:6 -:2 |";
constexpr std::string_view dare = "B4:3! D5 F#5:2 | G5:3! F#5:1 E5:2 D5 | E5:3! C5 G4:2 | A4:2 C#5 E5 G5 |";
constexpr std::string_view last_word =
    "G4:3! B4 D5:2 | C5:3! E5 G5:2 | A5:2! -:1 A5! -:2 G5 | E5:1 C#5 A4:2 -:4 |";
constexpr std::string_view sixteen_bars_off = "-:128";
}  // namespace menu

// A prowl in D minor, with long gaps between its phrases.
namespace match {
constexpr std::string_view creep = "D4:3 F4 A4:2 | G4:3 F4:1 D4:4 | -:8 | -:4 C4:2 E4 |";
constexpr std::string_view peek = "F4:3 D4 Bb3:2 | D4:8 | E4:3 C#4 A3:2 | -:8 |";
constexpr std::string_view dash = "G4:3 Bb4 D5:2 | C5:3 Bb4:1 G4:4 | A4:3 F4 D4:2 | -:8 |";
constexpr std::string_view hide = "Bb4:3 A4 F4:2 | G4:3 E4 C4:2 | E4:2 G4 A4 C#4 | -:8 |";
constexpr std::string_view sixteen_bars_off = "-:128";
constexpr std::string_view chords = "Dm Dm Dm C  Bb Bb A A  Gm Gm Dm Dm  Bb C A7 A7";
}  // namespace match

}  // namespace

constexpr audio::Tune menu_tune{
    .name = "shooter-menu-tune",
    .beats_per_minute = 116,
    .swing = 0.06f,
    .chords = {"D D7 C D  G D Em A7  D D7 C D  G C A7 D", "Bm Bm G D  Bm G C A7  Bm Bm G D  G C A7 A7"},
    .parts = {
        {&accordion,
         {menu::call, menu::climb, menu::call, menu::home, menu::sixteen_bars_off},
         0.85f,
         -0.15f},
        {&horn, {menu::sixteen_bars_off, menu::reply, menu::dare, menu::reply, menu::last_word}, 0.8f, 0.15f},
        {&viola, {"-:2 *:1 *? -:2 *:2"}, 0.45f, 0.35f},
        {&bass, {"1:3! 5 8:2"}, 0.85f, 0, "A1"},
        {&zabumba, {"x:3! x:5"}, 0.6f},
        {&snare, {"-:2 x:4? x:2 | -:2 x:4? x:1 x? |"}, 0.4f, -0.2f},
        {&triangle_muted, {"x:1 x? -:2"}, 0.9f, 0.4f},
        {&triangle_open, {"-:2 x"}, 0.7f, 0.4f}}};

constexpr audio::Tune match_tune{
    .name = "shooter-match-tune",
    .beats_per_minute = 126,
    .chords = {match::chords, match::chords},
    .parts = {{&guitar,
               {match::creep, match::peek, match::dash, match::hide, match::sixteen_bars_off},
               0.5f,
               -0.2f},
              {&marimba,
               {match::sixteen_bars_off, match::creep, match::peek, match::dash, match::hide},
               0.26f,
               0.2f},
              {&bass, {"1:3 1:3? 5:2 | 1:3 1:3? 8:1? 5? |"}, 0.5f, 0, "A1"},
              {&zabumba, {"x:3 x:5?"}, 0.3f},
              {&shaker, {"-:2 x"}, 0.4f, 0.3f}},
    .echo = 0.15f};

}  // namespace qm::shooter::jingles

namespace qm::shooter {

std::span<const audio::Tune* const> all_tunes() {
  static constexpr const audio::Tune* tunes[] = {&jingles::menu_tune, &jingles::match_tune,
                                                 &sounds::siege_tune, &sounds::boss_tune};
  return tunes;
}

}  // namespace qm::shooter
