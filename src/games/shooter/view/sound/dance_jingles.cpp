#include "games/shooter/view/sound/dance_jingles.hpp"

#include "audio/instruments.hpp"
#include "games/shooter/rules/dances.hpp"
#include "games/shooter/view/sound/tones.hpp"

namespace qm::shooter {
namespace {

using namespace audio::instruments;
using namespace sounds;

// Steps a second, for dances whose beats last a quarter of a second and three eighths.
constexpr float brisk = 8;
constexpr float strolling = 16 / 3.f;

// In the order of `dances`. They are in D, like the tunes.
// clang-format off
constexpr Effect table[] = {
    {"shooter-dance-moonwalk", {},
     {{&bass, {"D2:1 - F2 D2 - C3 A2 G2 D2 - F2 D2 Ab2 G2 D2:2"}, 1.2f}, {&horn, {"-:3 F4+A4:1 -:3 G4+B4:1 -:3 F4+C5:1 -:2 F4+D5"}},
      {&snare, {"-:2 x:4 x x x:2"}, 0.7f}}, strolling, 0},
    {"shooter-dance-mewing", {whoosh({5200}, 0.3f, 0.15f, 0.7f)},
     {{&chime, {"-:8 A5:2 F5 D5 A5 F5 D6:4"}}, {&bass, {"D2:8 Bb2:6 A2 D2:4"}}, {&zabumba, {"x:8 x:6 x x:4"}, 0.7f}}, brisk, 0},
    {"shooter-dance-six-seven", {},
     {{&marimba, {"B4:2 C5 B4 C5 B4:1 B4 C5 C5 B4:2 D5"}, 1.2f}, {&bass, {"D2:2 A2 D2 A2 G2 A2 G2 D2"}},
      {&woodblock, {"-:1 x:2 x x x x x x:1"}, 0.6f}}, strolling, 0},
    {"shooter-dance-floss", {},
     {{&fife, {"D5:1 F#5 A5:2 F#5:1 A5 B5:2 A5 F#5 D5:1 F#5 A5:2 B5:1 A5 E5:2 D5:4"}}, {&bass, {"D2:4 D2 G2 D2 A2 D2"}},
      {&shaker, {"x:2 x x x x x x x x x x"}}}, brisk, 0},
    {"shooter-dance-robot", {bark(Wave::saw, {200, 600, 0.2f}, 0.2f, 0.3f, 0.75f), bark(Wave::saw, {600, 200, 0.2f}, 0.2f, 0.3f, 2.25f)},
     {{&bellows, {"D4:1 - D5 - D4 Ab4 - - D4 - D5 - F4 Eb4 D4"}}, {&zabumba, {"x:2 x x x x x x x"}, 0.7f},
      {&woodblock, {"-:3 x:4 x x x:1"}}}, strolling, 0},
    {"shooter-dance-chicken", {grunt({500, 900, 0.2f}, {1400}, 0.3f, 0.25f, 2.5f)},
     {{&accordion, {"D5:1 - D5 D5 A5:2 D5:1 - D5 D5 B5:2 E5:1 - E5 E5 F#5 E5 D5:2"}, 1.2f}, {&bass, {"D2:3 A2 G2 D2 A2 A2 D2"}}}, brisk, 0},
    {"shooter-dance-sneeze", {crack({3200, 1500, 0.2f}, 0.6f, 0.3f, 0.7f), crack({3200, 1500, 0.2f}, 0.6f, 0.3f, 2.2f)},
     {{&fife, {"A4:2 C5 E5:1 -:7 C5:2 E5 G5:1"}}, {&horn, {"-:6 D4+A4:4! -:8 D4+D5:4!"}}, {&zabumba, {"-:6 x:12! x:4!"}, 0.7f}}, brisk, 0},
    {"shooter-dance-wiggle", {},
     {{&viola, {"A4:1 B4 D5 B4 F#5:2 E5:1 D5 C5 D5 E5 C5 A4 C5 D5:2"}, 1.2f}, {&zabumba, {"x:3 x:5 x:3 x:3 x:2"}, 0.7f},
      {&triangle_open, {"-:1 x:2 x x x x x x:1"}}}, strolling, 0},
    {"shooter-dance-helicopter", {rattle({260, 420, 2}, 0.7f, 13, 1.9f, 0, 1)},
     {{&horn, {"D4:3 F#4 A4 D5 B4:2 D5 E5 F#5:5"}, 1.2f}}, brisk, 0},
    {"shooter-dance-passinho", {},
     {{&zabumba, {"x:3! x x:2 x:3! x x:2 x:3! x x:1!"}, 0.8f}, {&snare, {"-:3 x x:5 x:3 x:5 x:1 x x"}, 0.7f},
      {&marimba, {"D5:1 D5 - F5 - D5 C5:2 D5:1 D5 - A5 - G5 F5:2 D5:1 D5 - F5 - C5 D5:2"}}}, brisk, 0},
    {"shooter-dance-macarena", {},
     {{&guitar, {"D4+F#4:2 D4+F#4 E4+G4 E4+G4 F#4+A4 F#4+A4 G4+B4 G4+B4 A4:1 B4 A4 G4"}, 1.2f}, {&horn, {"-:20 A4:1 D5+F#5:3!"}},
      {&woodblock, {"x:3 x x:4 x:2 x:4 x:3 x"}, 0.7f}}, brisk, 0},
};
// clang-format on

static_assert(std::size(table) == std::size(dances));

}  // namespace

const audio::Effect& dance_jingle(int dance) {
  return table[dance >= 0 && dance < std::ssize(table) ? dance : 0];
}

}  // namespace qm::shooter
