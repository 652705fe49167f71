#include "games/shooter/view/sound/mode_sounds.hpp"

#include "audio/instruments.hpp"
#include "games/shooter/view/sound/effects.hpp"
#include "games/shooter/view/sound/tones.hpp"

namespace qm::shooter::sounds {

using namespace audio::instruments;
using enum Wave;

namespace {

constexpr float in_tune = 0.004f;

// A long, wavering note through one resonance.
constexpr Tone wail(Wave wave, Sweep hz, Sweep mouth, float gain, float seconds, float at = 0) {
  return {.at = at,
          .wave = wave,
          .hz = hz,
          .gain = gain,
          .envelope = {.attack = seconds / 4, .sustain = 1, .hold = seconds, .release = seconds / 2},
          .filter = audio::band_pass(mouth, 2.5f),
          .vibrato = {5.5f, 0.025f}};
}

constexpr Effect groan{.name = "shooter-zombie-groan",
                       .tones = {grunt({105, 72, 0.7f}, {420, 640, 0.5f}, 0.34f, 0.65f),
                                 grunt({108, 70, 0.7f}, {1050, 850, 0.6f}, 0.2f, 0.6f)},
                       .variation = 0.16f,
                       .echo = 0.2f};
constexpr Effect bones{.name = "shooter-skeleton-rattle",
                       .tones = {rattle({1900}, 0.5f, 19, 0.3f, 0, 6), ping(990, 0.07f, 0.05f, 0.05f),
                                 ping(1320, 0.07f, 0.05f, 0.16f), ping(830, 0.07f, 0.05f, 0.27f)},
                       .variation = 0.14f};
constexpr Effect gargle{.name = "shooter-spitter-gargle",
                        .tones = {grunt({240, 310, 0.4f}, {700, 1200, 0.4f}, 0.22f, 0.4f),
                                  plop(260, 0.12f, 0.05f), plop(340, 0.12f, 0.17f), plop(290, 0.12f, 0.3f)},
                        .variation = 0.14f};
constexpr Effect belch{.name = "shooter-belly-belch",
                       .tones = {grunt({62, 48, 0.6f}, {300, 520, 0.35f}, 0.5f, 0.55f),
                                 rattle({260}, 0.45f, 21, 0.5f), plop(110, 0.2f, 0.6f)},
                       .variation = 0.1f};
constexpr Effect cackle{.name = "shooter-pumpkin-cackle",
                        .tones = {grunt({130, 100, 0.15f}, {620}, 0.42f, 0.13f),
                                  grunt({120, 90, 0.15f}, {600}, 0.42f, 0.13f, 0.24f),
                                  grunt({110, 55, 0.6f}, {580, 380, 0.6f}, 0.46f, 0.55f, 0.48f),
                                  thump(70, 40, 0.2f, 0.9f, 0.48f)},
                        .echo = 0.4f};
constexpr Effect squelch{.name = "shooter-zombie-squelch",
                         .tones = {crack({900, 250, 0.15f}, 0.6f, 0.2f), plop(130, 0.25f),
                                   grunt({140, 55, 0.3f}, {600, 300, 0.3f}, 0.25f, 0.25f, 0.03f)},
                         .variation = 0.15f};
constexpr Effect clatter{.name = "shooter-skeleton-clatter",
                         .tones = {rattle({2400, 1100, 0.4f}, 0.6f, 27, 0.35f, 0, 5), ping(1480, 0.1f, 0.06f),
                                   ping(1110, 0.1f, 0.06f, 0.1f), ping(740, 0.1f, 0.08f, 0.22f)},
                         .variation = 0.12f};
constexpr Effect gong{
    .name = "shooter-target-gong",
    .tones = {ping(620, 0.18f, 0.6f), ping(1710, 0.1f, 0.4f), ping(2790, 0.05f, 0.25f), click(3000, 0.4f)},
    .variation = 0.03f,
    .echo = 0.25f};
constexpr Effect digging{.name = "shooter-zombie-rises",
                         .tones = {rumble({420, 160, 0.6f}, 0.6f, 0.7f), rattle({900}, 0.2f, 23, 0.4f)},
                         .variation = 0.15f};
constexpr Effect swipe{.name = "shooter-zombie-swipe",
                       .tones = {grunt({150, 230, 0.2f}, {700, 1100, 0.2f}, 0.3f, 0.18f),
                                 whoosh({500, 1900, 0.15f}, 0.45f, 0.1f, 0.16f, 0.22f)},
                       .variation = 0.14f};
constexpr Effect hawking{.name = "shooter-spit",
                         .tones = {rattle({1300, 2400, 0.45f}, 0.35f, 34, 0.4f), plop(420, 0.22f, 0.53f),
                                   whoosh({3000, 1200, 0.15f}, 0.35f, 0.01f, 0.16f, 0.55f)},
                         .variation = 0.08f};
constexpr Effect roar{.name = "shooter-pumpkin-roar",
                      .tones = {grunt({60, 150, 0.9f}, {350, 900, 0.9f}, 0.55f, 0.95f),
                                whoosh({200, 1400, 1}, 0.35f, 0.7f, 0.4f)},
                      .echo = 0.35f};
constexpr Effect snorting{
    .name = "shooter-pumpkin-paws",
    .tones = {crack({700, 300, 0.2f}, 0.7f, 0.25f), thump(90, 50, 0.3f, 0.2f),
              crack({800, 300, 0.2f}, 0.7f, 0.25f, 0.35f), thump(90, 50, 0.3f, 0.2f, 0.35f),
              grunt({90, 240, 0.3f}, {500, 1200, 0.3f}, 0.45f, 0.3f, 0.68f)},
    .echo = 0.25f};

constexpr Effect howl{.name = "shooter-power-howl",
                      .tones = {wail(saw, {300, 560, 0.35f}, {500, 900, 0.4f}, 0.3f, 0.8f),
                                wail(saw, {560, 340, 0.7f}, {900, 480, 0.7f}, 0.24f, 0.5f, 0.75f)},
                      .echo = 0.45f};
constexpr Effect gulp{.name = "shooter-power-potion",
                      .tones = {plop(200, 0.2f), plop(250, 0.2f, 0.12f), plop(320, 0.2f, 0.24f)},
                      .parts = {{&chime, {"-:4 D6:1 F#6 A6:3"}}},
                      .variation = in_tune,
                      .echo = 0.25f};
constexpr Effect halo{.name = "shooter-power-lantern",
                      .tones = {whoosh({400, 5000, 0.5f}, 0.2f, 0.2f, 0.6f)},
                      .parts = {{&bellows, {"D4+A4+D5+F#5:14"}, 1.6f}, {&chime, {"D6:2 A6 D7"}}},
                      .variation = in_tune,
                      .echo = 0.45f};
constexpr Effect fading{
    .name = "shooter-power-ghost",
    .tones = {wail(sine, {420, 760, 0.5f}, {600}, 0.26f, 0.7f), whoosh({3000, 500, 0.8f}, 0.2f, 0.2f, 0.7f)},
    .echo = 0.5f};
constexpr Effect fanfare{
    .name = "shooter-power-resurrection",
    .parts = {{&chime, {"D5:1 F#5 A5 D6 F#6 A6:4"}, 1.1f}, {&horn, {"-:4 D4+A4+F#5:8"}, 1.2f}},
    .steps_per_second = 14,
    .variation = in_tune,
    .echo = 0.4f};

// In D minor, as slow as a funeral, with a music box that has wound down.
namespace siege {

constexpr std::string_view lullaby = "D5:2 F5 A5 G#5 | A5:6 -:2 | Bb5:2 A5 F5 D5 | C#5:6 -:2 |";
constexpr std::string_view answer = "G5:2 Bb5 D6 C#6 | D6:4 A5 | Bb5:2 G5 E5 C#5 | E5:4 A4 |";
constexpr std::string_view dirge =
    "D4:6 E4:2 | F4:4 E4 | D4:6 Bb3:2 | A3:8 | G3:4 Bb3 | A3:4 D4 | E4:4 G4 | C#4:8 |";
constexpr std::string_view chase =
    "D4:1! D4 F4 D4 G#4:2! A4 | D5:1! C#5 D5 A4 F4:2 D4 | Bb4:1! A4 Bb4 F4 D4:2 F4 | A4:2! G4:1 F4 E4:2 C#4 "
    "|";
constexpr std::string_view doom = "G4:3! Bb4 D5:2 | F5:3! E5:1 D5:4 | E5:2! G5 Bb5 G5 | A5:4! A4 |";
constexpr std::string_view chords = "Dm Dm Bb A  Gm Dm Gm A7";
constexpr std::string_view eight_bars_off = "-:64";

}  // namespace siege

}  // namespace

constexpr Effect slam{.name = "shooter-pumpkin-slam",
                      .tones = {thump(90, 28, 0.45f, 0.8f), crack({900, 200, 0.2f}, 0.5f, 0.3f),
                                rumble({300, 90, 0.8f}, 0.5f, 0.9f)},
                      .echo = 0.3f};
constexpr Effect gas_burst{
    .name = "shooter-gas-burst",
    .tones = {thump(150, 45, 0.36f, 0.35f), grunt({95, 40, 0.6f}, {380, 200, 0.6f}, 0.45f, 0.5f),
              whoosh({2600, 700, 0.7f}, 0.3f, 0.02f, 0.7f)},
    .variation = 0.1f,
    .echo = 0.2f};
constexpr Effect spit_splat{
    .name = "shooter-spit-splat",
    .tones = {crack({1500, 400, 0.1f}, 0.5f, 0.14f), rattle({6000}, 0.1f, 41, 0.25f, 0.04f)},
    .variation = 0.14f};
constexpr Effect thud{.name = "shooter-creature-hit",
                      .tones = {thump(190, 90, 0.18f, 0.08f), crack({800, 400, 0.05f}, 0.3f, 0.07f)},
                      .variation = 0.18f,
                      .echo = 0};
constexpr Effect loot{.name = "shooter-loot",
                      .parts = {{&chime, {"D6:1 F6 A6:2"}}, {&marimba, {"D5:4"}}},
                      .steps_per_second = 20,
                      .variation = in_tune,
                      .echo = 0.25f};
constexpr Effect bomb_beep{.name = "shooter-bomb-beep",
                           .tones = {ping(1976, 0.26f, 0.12f), ping(3952, 0.05f, 0.06f)},
                           .variation = 0,
                           .echo = 0.15f};
constexpr Effect bomb_ratchet{.name = "shooter-bomb-ratchet",
                              .tones = {rattle({2300}, 0.45f, 32, 0.12f, 0, 5), click(1400, 0.5f, 0.17f)},
                              .variation = 0.06f};
constexpr Effect bomb_alarm{.name = "shooter-bomb-planted",
                            .tones = {whoosh({6000}, 0.12f, 0.05f, 0.9f)},
                            .parts = {{&horn, {"A4:2! D#5 A4 D#5 A4:4"}, 1.5f}, {&zabumba, {"x:4! x x!"}}},
                            .variation = in_tune,
                            .echo = 0.25f};
constexpr Effect bomb_blast{
    .name = "shooter-bomb-blast",
    .tones = {thump(80, 22, 0.42f, 1.8f), crack({2600, 200, 0.5f}, 0.45f, 0.7f),
              rumble({700, 70, 1.8f}, 0.55f, 2.2f), rattle({3000, 900, 1}, 0.1f, 17, 0.9f, 0.4f)},
    .echo = 0.4f};
constexpr Effect zone_tick{.name = "shooter-zone-tick",
                           .tones = {ping(587, 0.14f, 0.12f), ping(1175, 0.05f, 0.07f)},
                           .variation = 0,
                           .echo = 0.1f};
constexpr Effect point_won{
    .name = "shooter-point-won",
    .parts = {{&horn, {"D5:1 F#5 A5:4!"}, 1.5f}, {&triangle_open, {"-:2 x"}}, {&bass, {"-:2 D2:4"}}},
    .variation = in_tune,
    .echo = 0.25f};
constexpr Effect point_lost{.name = "shooter-point-lost",
                            .parts = {{&horn, {"F4:2 D4:4"}, 1.5f}, {&bass, {"Bb2:2 D2:4"}}},
                            .variation = in_tune,
                            .echo = 0.25f};
constexpr Effect wave_bell{.name = "shooter-wave-bell",
                           .tones = {ping(147, 0.24f, 2.2f), ping(349, 0.13f, 1.8f), ping(587, 0.08f, 1.2f),
                                     ping(831, 0.05f, 0.8f), click(1200, 0.4f)},
                           .variation = in_tune,
                           .echo = 0.45f};

constexpr audio::Tune siege_tune{
    .name = "shooter-siege-tune",
    .beats_per_minute = 76,
    .chords = {siege::chords, siege::chords},
    .parts = {{&chime, {siege::lullaby, siege::answer, siege::eight_bars_off}, 0.42f, 0.25f},
              {&accordion, {siege::eight_bars_off, siege::dirge}, 0.42f, -0.2f},
              {&bellows, {"*:8"}, 0.42f, 0, "D3"},
              {&bass, {"1:6 1:2?"}, 0.7f, 0, "A1"},
              {&zabumba, {"x:1 x:7?"}, 0.4f},
              {&woodblock, {"-:6 x:1? x? | -:8 |"}, 0.3f, -0.4f}},
    .echo = 0.42f};

constexpr audio::Tune boss_tune{
    .name = "shooter-boss-tune",
    .beats_per_minute = 138,
    .chords = {siege::chords, siege::chords, siege::chords},
    .parts = {{&horn, {siege::chase, siege::doom, siege::eight_bars_off, siege::dirge}, 0.7f, -0.15f},
              {&accordion,
               {siege::eight_bars_off, siege::chase, siege::doom, siege::chase, siege::doom},
               0.7f,
               0.15f},
              {&bellows, {"*:3! * *:2"}, 0.35f, 0, "D3"},
              {&bass, {"1:1! 1 8 1 1! 1 5 8"}, 0.75f, 0, "A1"},
              {&zabumba, {"x:3! x x:2"}, 0.65f},
              {&snare, {"-:2 x:4 x:1 x?"}, 0.4f, -0.2f}},
    .echo = 0.25f};

const CreatureVoice& voice_of(CreatureKind kind) {
  static constexpr std::array<CreatureVoice, creature_kind_count> voices{{{&groan, &squelch, 4.3f},
                                                                          {&bones, &clatter, 1.9f},
                                                                          {&gargle, &squelch, 3.7f},
                                                                          {&belch, &squelch, 3.1f},
                                                                          {&cackle, &cackle, 4.7f},
                                                                          {nullptr, &gong}}};
  return voices[static_cast<std::size_t>(kind)];
}

const Effect* sound_of(Act act) {
  constexpr std::array<const Effect*, 8> effects{nullptr, &digging, &swipe,   &hawking,
                                                 nullptr, &roar,    &snorting};
  return effects[static_cast<std::size_t>(act)];
}

const Effect* sound_of(Power power) {
  constexpr std::array<const Effect*, power_ids.size()> effects{nullptr, &toss,   &howl,   &gulp,
                                                                &halo,   &fading, &fanfare};
  return effects[static_cast<std::size_t>(power)];
}

void list_mode_sounds(std::vector<const Effect*>& list) {
  list.insert(
      list.end(),
      {&groan,        &bones,      &gargle,     &belch,     &cackle,     &squelch,    &clatter,  &gong,
       &digging,      &swipe,      &hawking,    &roar,      &snorting,   &howl,       &gulp,     &halo,
       &fading,       &fanfare,    &slam,       &gas_burst, &spit_splat, &thud,       &loot,     &bomb_beep,
       &bomb_ratchet, &bomb_alarm, &bomb_blast, &zone_tick, &point_won,  &point_lost, &wave_bell});
}

}  // namespace qm::shooter::sounds
