#include "games/farm/view/sounds.hpp"

#include "audio/instruments.hpp"
#include "audio/tones.hpp"

namespace qm::farm::sounds {

using namespace audio;
using namespace audio::instruments;
using namespace audio::tones;
using enum Wave;

namespace {

// Jingles are in G, like the day's tune, and must stay there.
constexpr float in_tune = 0.004f;

// Noise in a band: leaves, earth, paper or air, by its height and its attack.
constexpr Tone rustle(Sweep hz, float gain, float attack, float decay, float at = 0) {
  return {.at = at,
          .wave = noise,
          .gain = gain,
          .envelope = {.attack = attack, .decay = decay},
          .filter = band_pass(hz, 1.2f)};
}

constexpr Tone rumble(Sweep hz, float gain, float decay, float at = 0) {
  return {.at = at, .wave = noise, .gain = gain, .envelope = {.decay = decay}, .filter = low_pass(hz)};
}

// A bubble's note rises as it bursts.
constexpr Tone bubble(float hz, float gain, float at = 0) {
  return {
      .at = at, .hz = {hz, hz * 2.2f, 0.055f}, .gain = gain, .envelope = {.attack = 0.006f, .decay = 0.14f}};
}

// A buzzing throat through one resonance of the mouth.
constexpr Tone cry(Sweep hz, Sweep mouth, float gain, float seconds, Wobble tremble, float at = 0) {
  return {.at = at,
          .wave = saw,
          .hz = hz,
          .gain = gain,
          .envelope = {.attack = 0.012f,
                       .decay = 0.4f,
                       .sustain = 0.6f,
                       .hold = seconds,
                       .release = 0.03f + seconds / 2},
          .filter = band_pass(mouth, 3),
          .vibrato = {tremble.hz, tremble.depth / 20},
          .tremolo = tremble};
}

}  // namespace

// The first six are heard all day long, so they are short and round, with little treble.

constexpr Effect swing{
    .name = "farm-swing",
    .tones = {rustle({1300, 420, 0.12f}, 0.24f, 0.03f, 0.15f)},
    .variation = 0.1f,
    .echo = 0.02f,
};

constexpr Effect hit{
    .name = "farm-hit",
    .tones = {thump(290, 130, 0.22f, 0.13f), rustle({1500, 700, 0.04f}, 0.24f, 0.002f, 0.07f)},
    .variation = 0.09f,
    .echo = 0.03f,
};

constexpr Effect pull{
    .name = "farm-pull",
    .tones = {bubble(290, 0.24f, 0.008f), thump(170, 110, 0.08f, 0.08f),
              rustle({900, 2200, 0.04f}, 0.1f, 0.004f, 0.07f)},
    .variation = 0.05f,
};

constexpr Effect coin{
    .name = "farm-coin",
    .tones = {ping(1175, 0.07f, 0.09f), ping(1568, 0.085f, 0.24f, 0.04f), ping(3136, 0.012f, 0.1f, 0.04f)},
    .variation = 0.012f,
    .echo = 0.14f,
};

constexpr Effect sprout{
    .name = "farm-sprout",
    .tones = {bubble(520, 0.05f)},
    .variation = 0.15f,
};

constexpr Effect critical{
    .name = "farm-critical",
    .tones = {thump(380, 110, 0.28f, 0.2f), rustle({2600, 900, 0.06f}, 0.28f, 0.002f, 0.11f),
              ping(1319, 0.07f, 0.26f, 0.01f), ping(1976, 0.04f, 0.2f, 0.01f)},
    .variation = 0.05f,
};

constexpr Effect stomp{
    .name = "farm-stomp",
    .tones = {thump(150, 44, 0.42f, 0.5f), thump(320, 140, 0.16f, 0.16f),
              rumble({1500, 160, 0.25f}, 0.6f, 0.55f), rustle({1800}, 0.06f, 0.04f, 0.3f, 0.08f)},
    .echo = 0.15f,
};

constexpr Effect golden{
    .name = "farm-golden",
    .parts = {{&chime, {"G5 B5 D6 G6 B6? D7?"}, 0.8f}},
    .steps_per_second = 22,
    .variation = in_tune,
    .echo = 0.35f,
};

constexpr Effect cluck{
    .name = "farm-cluck",
    .tones = {cry({430, 330, 0.05f}, {1100, 700, 0.05f}, 0.3f, 0.035f, {}),
              cry({450, 340, 0.05f}, {1100, 700, 0.05f}, 0.3f, 0.035f, {}, 0.11f),
              cry({520, 760, 0.04f}, {900, 1600, 0.06f}, 0.32f, 0.12f, {45, 0.3f}, 0.24f)},
    .variation = 0.1f,
};

constexpr Effect caw{
    .name = "farm-caw",
    .tones = {cry({560, 410, 0.22f}, {1600, 1150, 0.2f}, 0.5f, 0.16f, {68, 0.9f}),
              rustle({1500}, 0.1f, 0.02f, 0.35f),
              cry({530, 370, 0.26f}, {1500, 1050, 0.24f}, 0.45f, 0.2f, {64, 0.9f}, 0.3f),
              rustle({1400}, 0.1f, 0.02f, 0.4f, 0.3f)},
    .variation = 0.07f,
    .echo = 0.18f,
};

constexpr Effect bleat{
    .name = "farm-bleat",
    .tones = {cry({345, 300, 0.6f}, {350, 680, 0.08f}, 0.3f, 0.5f, {11, 0.7f}),
              cry({345, 300, 0.6f}, {1300, 2000, 0.1f}, 0.42f, 0.5f, {11, 0.7f})},
    .variation = 0.07f,
};

constexpr Effect steal{
    .name = "farm-steal",
    .tones = {{.wave = triangle,
               .hz = {900, 280, 0.25f},
               .gain = 0.17f,
               .envelope = {.attack = 0.01f, .decay = 0.7f},
               .vibrato = {16, 0.04f}},
              rustle({2400, 900, 0.1f}, 0.16f, 0.015f, 0.15f)},
};

constexpr Effect coffee{
    .name = "farm-coffee",
    .tones = {bubble(240, 0.2f), bubble(300, 0.2f, 0.09f), bubble(380, 0.2f, 0.18f),
              rustle({3800, 2400, 0.4f}, 0.04f, 0.1f, 0.5f, 0.2f)},
    .parts = {{&chime, {"-:4 D6:1 G6"}, 0.8f}},
    .steps_per_second = 14,
    .variation = in_tune,
    .echo = 0.15f,
};

constexpr Effect rain{
    .name = "farm-rain",
    .tones = {{.wave = noise,
               .gain = 0.09f,
               .envelope = {.attack = 0.35f, .decay = 1, .sustain = 0.8f, .hold = 1.1f, .release = 1.4f},
               .filter = band_pass({3200}, 0.6f),
               .tremolo = {17, 0.25f}},
              {.wave = noise,
               .gain = 0.9f,
               .envelope = {.attack = 0.12f, .decay = 2},
               .filter = low_pass({240, 90, 1}),
               .tremolo = {7, 0.5f}},
              bubble(900, 0.05f, 0.25f),
              bubble(1250, 0.04f, 0.47f),
              bubble(760, 0.05f, 0.62f),
              bubble(1100, 0.04f, 0.93f),
              bubble(980, 0.03f, 1.2f)},
    .echo = 0.25f,
};

constexpr Effect firecracker{
    .name = "farm-firecracker",
    .tones = {rumble({5000, 400, 0.14f}, 0.48f, 0.35f), thump(210, 55, 0.32f, 0.3f),
              rustle({2800}, 0.4f, 0.001f, 0.04f, 0.11f), rustle({3600}, 0.3f, 0.001f, 0.035f, 0.17f),
              rustle({2200}, 0.3f, 0.001f, 0.04f, 0.26f), rustle({3300}, 0.18f, 0.001f, 0.03f, 0.31f)},
    .variation = 0.1f,
    .echo = 0.25f,
};

constexpr Effect alarm{
    .name = "farm-alarm",
    .parts = {{&horn, {"E4+B4:2 F4+C5 E4+B4 F4+C5:5"}, 1.6f}, {&zabumba, {"x:2 x? x x!"}}},
    .variation = in_tune,
    .echo = 0.25f,
};

constexpr Effect boss_hit{
    .name = "farm-boss-hit",
    .tones = {thump(200, 75, 0.27f, 0.22f),
              {.wave = square,
               .hz = {175, 110, 0.08f},
               .gain = 0.1f,
               .envelope = {.decay = 0.18f},
               .filter = low_pass({1300, 350, 0.08f}, 2)},
              rustle({900, 400, 0.06f}, 0.28f, 0.002f, 0.1f)},
    .variation = 0.08f,
};

constexpr Effect boss_down{
    .name = "farm-boss-down",
    .tones = {thump(160, 38, 0.4f, 0.9f), rumble({2600, 120, 0.6f}, 0.5f, 1.1f),
              cry({300, 70, 0.6f}, {900, 300, 0.6f}, 0.3f, 0.45f, {14, 0.6f})},
    .parts = {{&horn, {"-:7 D4:1 G4 B4 B4+D5+G5:7"}, 1.5f}, {&chime, {"-:10 G6:1 D6 B6"}, 0.6f}},
    .variation = in_tune,
    .echo = 0.3f,
};

constexpr Effect tick{
    .name = "farm-tick",
    .parts = {{&woodblock, {"D5"}, 1.1f}},
    .variation = 0.01f,
};

constexpr Effect day_start{
    .name = "farm-day-start",
    // The rhythm of a cock's crow.
    .parts = {{&fife, {"D5:1 G5 G5 B5:2 D6:4"}, 1.4f}, {&viola, {"G3+D4:5 G4+B4+D5"}, 1.2f}},
    .steps_per_second = 13,
    .variation = in_tune,
    .echo = 0.25f,
};

constexpr Effect day_end{
    .name = "farm-day-end",
    .parts = {{&chime, {"D6 B5 A5 G5"}, 1.1f}, {&guitar, {"D3+A3+F#4:3 G3+D4+B4"}, 1.3f}},
    .steps_per_second = 6.5f,
    .variation = in_tune,
    .echo = 0.35f,
};

constexpr Effect field_cleared{
    .name = "farm-field-cleared",
    .parts = {{&accordion, {"G4:1 B4 D5 E5+G5:2 F#5+A5 G5+B5:7"}, 1.5f},
              {&bass, {"-:3 C3:2 D3 G2:7"}},
              {&zabumba, {"-:3 x:2? x? x"}},
              {&triangle_open, {"-:7 x:1 x? x"}, 1.5f}},
    .steps_per_second = 11,
    .variation = in_tune,
    .echo = 0.25f,
};

constexpr Effect buy{
    .name = "farm-buy",
    .tones = {thump(260, 150, 0.16f, 0.1f), rustle({4200}, 0.1f, 0.002f, 0.06f)},
    .parts = {{&marimba, {"G5 D6"}, 0.8f}, {&chime, {"-:2 G6"}, 0.6f}},
    .steps_per_second = 20,
    .variation = 0.01f,
    .echo = 0.15f,
};

constexpr Effect tier_up{
    .name = "farm-tier-up",
    .tones = {thump(220, 90, 0.2f, 0.25f), rustle({900, 5000, 0.3f}, 0.08f, 0.22f, 0.3f)},
    .parts = {{&marimba, {"G4 B4 D5 G5 B5 D6"}, 0.9f}, {&chime, {"-:6 B5+D6+G6"}, 1.2f}},
    .steps_per_second = 20,
    .variation = in_tune,
    .echo = 0.3f,
};

constexpr Effect claim{
    .name = "farm-claim",
    .tones = {thump(200, 90, 0.22f, 0.16f), rustle({1100}, 0.2f, 0.002f, 0.07f)},
    .parts = {{&chime, {"-:1 B5 D6 G6:2 D6:1? G6 B6?"}, 0.85f}},
    .steps_per_second = 17,
    .variation = in_tune,
    .echo = 0.25f,
};

constexpr Effect star{
    .name = "farm-star",
    .tones = {thump(260, 110, 0.2f, 0.12f)},
    .parts = {{&marimba, {"G5 D6"}, 0.7f}, {&chime, {"-:1 G6"}, 1}},
    .steps_per_second = 20,
    .variation = in_tune,
    .echo = 0.3f,
};

constexpr Effect star_lost{
    .name = "farm-star-lost",
    .parts = {{&marimba, {"D5 B4 G4"}, 0.9f}},
    .steps_per_second = 14,
    .variation = in_tune,
    .echo = 0.15f,
};

constexpr Effect letter{
    .name = "farm-letter",
    .tones = {rustle({2200, 3800, 0.1f}, 0.13f, 0.04f, 0.13f),
              rustle({3400, 1900, 0.15f}, 0.11f, 0.06f, 0.22f, 0.13f)},
    .parts = {{&guitar, {"-:3 G3:1 D4 B4"}, 1.1f}},
    .steps_per_second = 11,
    .variation = in_tune,
    .echo = 0.25f,
};

constexpr Effect replant{
    .name = "farm-replant",
    .tones = {rustle({300, 3600, 0.9f}, 0.16f, 0.7f, 0.8f), thump(130, 50, 0.28f, 0.6f)},
    .parts = {{&marimba, {"G3 D4 G4 A4 B4 D5 E5 G5 A5 B5"}, 0.8f},
              {&chime, {"-:10 G5+D6+G6:3 B6?"}, 1.2f},
              {&bellows, {"-:10 G3+D4+B4:9"}, 1.4f}},
    .steps_per_second = 13,
    .variation = in_tune,
    .echo = 0.4f,
};

constexpr Effect fanfare{
    .name = "farm-fanfare",
    .parts = {{&horn, {"D4:1 G4 B4 B4+D5:3 G4+B4:1 B4+D5:2 C5+E5:3 C5+F#5 B4+D5+G5:10"}, 1.5f, -0.2f},
              {&accordion, {"-:3 G5:6 G5:3 A5 B5:10"}, 0.9f, 0.2f},
              {&bass, {"-:3 G2:6 C3:3 D3 G2:10"}},
              {&zabumba, {"-:3 x:6 x:3 x x!"}, 0.8f},
              {&snare, {"x:1? x? x? x:9 x:1? x? x x!"}, 0.6f},
              {&triangle_open, {"-:15 x:1 x? x x? x"}, 1.4f, 0.4f}},
    .steps_per_second = 9,
    .variation = in_tune,
    .echo = 0.3f,
};

std::span<const Effect* const> all() {
  static constexpr const Effect* effects[] = {
      &swing,    &hit,       &critical, &pull,      &stomp,   &coin,          &golden,      &sprout,
      &cluck,    &caw,       &bleat,    &steal,     &coffee,  &rain,          &firecracker, &alarm,
      &boss_hit, &boss_down, &tick,     &day_start, &day_end, &field_cleared, &buy,         &tier_up,
      &claim,    &letter,    &replant,  &fanfare,   &star,    &star_lost};
  return effects;
}

}  // namespace qm::farm::sounds
