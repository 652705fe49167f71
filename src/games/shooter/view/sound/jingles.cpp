#include "games/shooter/view/sound/jingles.hpp"

#include "audio/instruments.hpp"
#include "games/shooter/rules/dances.hpp"
#include "games/shooter/view/sound/dance_jingles.hpp"
#include "games/shooter/view/sound/effects.hpp"
#include "games/shooter/view/sound/mode_sounds.hpp"
#include "games/shooter/view/sound/streak_sounds.hpp"
#include "games/shooter/view/sound/tones.hpp"
#include "games/shooter/view/sound/weapon_sounds.hpp"

namespace qm::shooter::jingles {

using namespace audio::instruments;
using namespace sounds;

namespace {

// They are in D, like the tunes.
constexpr float in_tune = 0.004f;

}  // namespace

constexpr Effect start{.name = "shooter-start",
                       .parts = {{&horn, {"A3:1 D4 F#4 A4:2 F#4:1 A4+D5:6!"}, 1.7f},
                                 {&snare, {"x:1? x? x x:2 x:1 x!"}, 0.8f},
                                 {&zabumba, {"x:3 x x!"}},
                                 {&bass, {"D2:3 A2 D2:6"}}},
                       .steps_per_second = 11,
                       .variation = in_tune,
                       .echo = 0.25f};

constexpr Effect victory{
    .name = "shooter-victory",
    .parts = {{&horn,
               {"A4:1 A4 A4 F#4+D5:3 A4+F#5 G4+E5:1 A4+F#5 B4+G5 C5+E5:3 C#5+A5 D5+F#5+A5:10"},
               1.5f,
               -0.2f},
              {&accordion, {"-:3 D5:6 G5:3 C6 E6 D6:10"}, 0.9f, 0.2f},
              {&bass, {"-:3 D2:6 G2:3 C3 A2 D2:10"}},
              {&zabumba, {"-:3 x x x x x x!"}, 0.8f},
              {&triangle_open, {"-:18 x:1 x? x x? x"}, 1.4f, 0.4f}},
    .steps_per_second = 10,
    .variation = in_tune,
    .echo = 0.3f};

constexpr Effect defeat{.name = "shooter-defeat",
                        .tones = {grunt({190, 110, 0.3f}, {800, 450, 0.3f}, 0.25f, 0.3f, 2)},
                        .parts = {{&horn, {"F4:3 E4 Eb4 D4:8"}, 1.6f}, {&bass, {"Bb2:3 A2 Ab2 D2:8"}}},
                        .steps_per_second = 9,
                        .variation = in_tune,
                        .echo = 0.25f};

constexpr Effect tie{.name = "shooter-tie",
                     .parts = {{&accordion, {"D5:2 A4 D5 A4 E5+A4:7"}, 1.5f},
                               {&bass, {"D2:4 D2 A2:7"}},
                               {&woodblock, {"-:14 x:1 E5"}}},
                     .steps_per_second = 10,
                     .variation = in_tune,
                     .echo = 0.25f};

constexpr Effect clock{
    .name = "shooter-clock", .tones = {ping(1175, 0.17f, 0.12f), click(2900, 0.35f)}, .variation = 0};

constexpr Effect stamp{
    .name = "shooter-stamp",
    .tones = {thump(170, 55, 0.36f, 0.28f), crack({1300, 600, 0.06f}, 0.55f, 0.12f), ping(294, 0.08f, 0.2f)},
    .echo = 0.2f};

constexpr Effect medal{.name = "shooter-medal",
                       .parts = {{&chime, {"A5:1 D6 F#6 A6:3"}, 1.1f}, {&horn, {"-:3 D5+A5:3"}}},
                       .steps_per_second = 18,
                       .variation = in_tune,
                       .echo = 0.3f};

constexpr Effect till{
    .name = "shooter-till",
    .tones = {click(1900, 0.5f), thump(200, 110, 0.14f, 0.08f, 0.05f), ping(2349, 0.1f, 0.5f, 0.1f)},
    .parts = {{&chime, {"-:3 D6:1 F#6 A6 D7:4"}, 0.9f}, {&accordion, {"-:6 D5+F#5+A5:6"}, 0.8f}},
    .steps_per_second = 16,
    .variation = in_tune,
    .echo = 0.25f};

constexpr Effect heartbeat{
    .name = "shooter-heartbeat",
    .tones = {thump(95, 48, 0.3f, 0.2f), rumble({260}, 0.4f, 0.1f), thump(110, 55, 0.22f, 0.18f, 0.19f)},
    .variation = 0.01f,
    .echo = 0};

constexpr Effect pick_weapon{.name = "shooter-pick-weapon",
                             .tones = {click(1700, 0.6f), thump(240, 140, 0.12f, 0.07f),
                                       click(2800, 0.7f, 0.08f), ping(1175, 0.06f, 0.2f, 0.08f)}};

constexpr Effect ready{
    .name = "shooter-ready", .parts = {{&marimba, {"A5:1 D6:2"}, 0.9f}}, .variation = in_tune, .echo = 0.2f};

constexpr Effect arrival{.name = "shooter-arrival",
                         .parts = {{&marimba, {"D5:1 F#5 A5:2"}, 0.9f}},
                         .variation = in_tune,
                         .echo = 0.2f};

constexpr Effect departure{.name = "shooter-departure",
                           .parts = {{&marimba, {"A4:1 D4:2"}, 0.9f}},
                           .variation = in_tune,
                           .echo = 0.2f};

constexpr Effect chat{
    .name = "shooter-chat", .tones = {ping(880, 0.12f, 0.09f), ping(1175, 0.12f, 0.14f, 0.06f)}, .echo = 0};

}  // namespace qm::shooter::jingles

namespace qm::shooter {

std::vector<const audio::Effect*> all_sounds() {
  using namespace jingles;
  std::vector<const Effect*> list{&start,   &victory,   &defeat,    &tie,         &jingles::clock,
                                  &stamp,   &medal,     &heartbeat, &pick_weapon, &ready,
                                  &arrival, &departure, &chat,      &till};
  for (int dance = 0; dance < std::ssize(dances); ++dance) list.push_back(&dance_jingle(dance));
  list_weapon_sounds(list);
  list_surface_sounds(list);
  list_match_sounds(list);
  list_mode_sounds(list);
  list_streak_sounds(list);
  return list;
}

}  // namespace qm::shooter
