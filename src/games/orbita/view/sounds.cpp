#include "games/orbita/view/sounds.hpp"

#include "games/orbita/view/instruments.hpp"

namespace qm::orbita::sounds {

using namespace audio;
using namespace audio::instruments;

namespace {

// Everything with a note is in C, like the tunes, and must stay there.
constexpr float in_tune = 0.003f;
constexpr float c4 = 261.63f;
constexpr float c5 = 2 * c4;
constexpr float c6 = 4 * c4;
constexpr float fifth = 1.5f;

// A wooden ball meets something.
constexpr Tone knock(float hz, float gain, float at = 0) {
  return {
      .at = at, .hz = {hz * 1.35f, hz, 0.012f}, .gain = gain, .envelope = {.attack = 0.001f, .decay = 0.09f}};
}

constexpr Tone boom(float hz, float gain, float decay, float at = 0) {
  return {.at = at, .hz = {hz * 2.5f, hz, decay / 6}, .gain = gain, .envelope = {.decay = decay}};
}

// Noise in a band: air, paper or a ball on its rail.
constexpr Tone whisper(Sweep hz, float gain, float attack, float decay, Wobble rattle = {}) {
  return {.wave = Wave::noise,
          .gain = gain,
          .envelope = {.attack = attack, .decay = decay},
          .filter = band_pass(hz, 1.5f),
          .tremolo = rattle};
}

// A brass spring, twanged.
constexpr Tone twang(Sweep hz, float gain, float decay, float at = 0) {
  return {.at = at,
          .wave = Wave::saw,
          .hz = hz,
          .gain = gain,
          .envelope = {.decay = decay},
          .filter = low_pass({hz.from * 7, hz.from * 1.5f, decay / 3}, 1.4f)};
}

}  // namespace

constexpr Effect pick{
    .name = "orbita-pick",
    .tones = {knock(660, 0.16f), click(2200, 0.14f), ping(c6* fifth, 0.018f, 0.14f, 0.015f)},
};

constexpr Effect unpick{
    .name = "orbita-unpick",
    .tones = {knock(440, 0.14f), click(1400, 0.12f)},
};

constexpr Effect deal{
    .name = "orbita-deal",
    .tones = {whisper({600, 1000, 0.07f}, 0.12f, 0.03f, 0.1f, {48, 0.7f}), knock(520, 0.12f, 0.06f),
              click(1900, 0.12f, 0.06f), knock(560, 0.04f, 0.125f)},
    .variation = 0.12f,
    .echo = 0.05f,
};

constexpr Effect swap{
    .name = "orbita-swap",
    .tones = {whisper({500, 1900, 0.22f}, 0.2f, 0.09f, 0.3f, {30, 0.7f}), knock(430, 0.12f),
              knock(590, 0.1f, 0.07f), knock(500, 0.1f, 0.12f), knock(700, 0.08f, 0.19f)},
    .variation = 0.07f,
};

// The steps climb two octaves, so they start low and keep their overtones faint. They hold only C and G,
// which agree with the tunes from every degree of the scale.

constexpr Effect mark{
    .name = "orbita-mark",
    .tones = {ping(c4, 0.11f, 0.2f), ping(c5, 0.12f, 0.26f), click(1100, 0.14f)},
    .variation = in_tune,
    .echo = 0.1f,
};

constexpr Effect chips{
    .name = "orbita-chips",
    .tones = {ping(c5, 0.15f, 0.34f), ping(c6, 0.035f, 0.18f), ping(c5 * 3, 0.008f, 0.07f)},
    .variation = in_tune,
    .echo = 0.16f,
};

constexpr Effect mult{
    .name = "orbita-mult",
    .tones = {twang({c4}, 0.12f, 0.36f), ping(c5, 0.09f, 0.3f)},
    .variation = in_tune,
    .echo = 0.16f,
};

constexpr Effect times{
    .name = "orbita-times",
    .tones = {boom(c4 / 4, 0.16f, 0.25f), twang({c4}, 0.11f, 0.5f), twang({c4 * fifth}, 0.08f, 0.5f, 0.03f),
              ping(c5, 0.1f, 0.7f, 0.06f), ping(c6, 0.03f, 0.4f, 0.06f)},
    .variation = in_tune,
    .echo = 0.25f,
};

constexpr Effect pattern{
    .name = "orbita-pattern",
    .parts = {{&harp, {"C4 G4"}, 0.9f}, {&celesta, {"-:2 C5"}}},
    .steps_per_second = 26,
    .variation = in_tune,
    .echo = 0.25f,
};

constexpr Effect grow{
    .name = "orbita-grow",
    .tones = {{.hz = {c4, c5, 0.07f}, .gain = 0.14f, .envelope = {.attack = 0.02f, .decay = 0.34f}},
              ping(c5* fifth, 0.05f, 0.26f, 0.08f)},
    .variation = in_tune,
    .echo = 0.18f,
};

constexpr Effect constellation{
    .name = "orbita-constellation",
    .parts = {{&music_box, {"C5 G5 D5 G5? C6"}, 0.8f}, {&glass_harp, {"C4+G4:8"}, 1.2f}},
    .steps_per_second = 20,
    .variation = in_tune,
    .echo = 0.45f,
};

// A run up the harp, then the whole tower calls the word's two syllables.
constexpr Effect bingo{
    .name = "orbita-bingo",
    .tones = {whisper({700, 6000, 0.3f}, 0.1f, 0.28f, 0.5f), boom(c4 / 4, 0.24f, 0.9f, 0.5f)},
    .parts = {{&harp, {"C4 E4 G4 A4 C5 E5"}},
              {&horn, {"-:6 D4+G4+B4:3 -:1 E4+G4+C5:14"}, 1.4f, -0.2f},
              {&bell, {"-:6 G4:4 C5"}, 1.2f, 0.2f},
              {&music_box, {"-:12 C6:2 E6 G6 E6? A6 G6? C7"}, 0.7f, 0.4f},
              {&bass, {"-:6 G2:4 C3:14"}, 0.8f},
              {&triangle_open, {"-:10 x:2 x? x x? x"}, 1.4f, -0.4f}},
    .steps_per_second = 20,
    .variation = in_tune,
    .echo = 0.4f,
};

constexpr Effect total{
    .name = "orbita-total",
    .tones = {boom(c4 / 4, 0.22f, 0.3f), click(1800, 0.3f), click(3000, 0.2f, 0.03f)},
    .parts = {{&celesta, {"C5+G5+C6"}}, {&harp, {"C4"}, 0.7f}},
    .variation = in_tune,
    .echo = 0.22f,
};

constexpr Effect promise{
    .name = "orbita-promise",
    .parts = {{&music_box, {"G5? D6?"}}, {&glass_harp, {"G5:3"}, 0.5f}},
    .steps_per_second = 14,
    .variation = in_tune,
    .echo = 0.4f,
};

constexpr Effect target_fell{
    .name = "orbita-target-fell",
    .tones = {click(1600, 0.4f), boom(c4 / 4, 0.18f, 0.4f)},
    .parts = {{&celesta, {"G4 C5 E5 G5:2 E5:1 G5+C6"}, 1.1f}, {&bell, {"-:6 C5"}}, {&harp, {"C3:6 E4+G4"}}},
    .steps_per_second = 14,
    .variation = in_tune,
    .echo = 0.35f,
};

constexpr Effect guardian_arrives{
    .name = "orbita-guardian-arrives",
    .tones = {boom(48, 0.26f, 1.2f), whisper({900, 180, 1.2f}, 0.3f, 0.3f, 1.5f, {13, 0.8f})},
    .parts = {{&bell, {"A3:3 C4 D#4"}, 1.2f}, {&horn, {"-:6 A2+D#3:7"}, 1.2f}},
    .steps_per_second = 8,
    .variation = in_tune,
    .echo = 0.45f,
};

constexpr Effect guardian_acts{
    .name = "orbita-guardian-acts",
    .tones = {click(900, 0.4f), twang({156}, 0.13f, 0.25f), click(700, 0.4f, 0.1f),
              twang({110}, 0.16f, 0.5f, 0.1f), ping(622, 0.03f, 0.5f, 0.1f)},
    .variation = 0.02f,
    .echo = 0.25f,
};

constexpr Effect coin{
    .name = "orbita-coin",
    .tones = {click(4200, 0.08f), ping(c6, 0.07f, 0.1f), ping(c6* fifth, 0.07f, 0.3f, 0.045f)},
    .variation = 0.008f,
    .echo = 0.14f,
};

// The drawer of a till, and its bell.
constexpr Effect buy{
    .name = "orbita-buy",
    .tones = {knock(240, 0.18f), click(2000, 0.3f), click(2800, 0.25f, 0.04f)},
    .parts = {{&celesta, {"-:2 G5:1 C6+E6"}}},
    .steps_per_second = 22,
    .variation = in_tune,
    .echo = 0.2f,
};

constexpr Effect sell{
    .name = "orbita-sell",
    .tones = {whisper({2000, 700, 0.12f}, 0.12f, 0.02f, 0.18f), knock(300, 0.12f, 0.16f)},
    .parts = {{&music_box, {"G6 E6 C6 G5?"}, 0.55f}},
    .steps_per_second = 20,
    .variation = in_tune,
    .echo = 0.15f,
};

// A key winds a spring.
constexpr Effect reroll{
    .name = "orbita-reroll",
    .tones = {whisper({500, 1600, 0.25f}, 0.1f, 0.12f, 0.25f)},
    .parts = {{&escapement, {"C4 D4 E4 G4 A4 C5"}, 1.7f}, {&celesta, {"-:7 G5"}, 0.6f}},
    .steps_per_second = 26,
    .variation = 0.01f,
};

constexpr Effect level_up{
    .name = "orbita-level-up",
    .parts = {{&harp, {"C4 G4 C5 D5 E5 G5"}, 0.9f}, {&celesta, {"-:6 A5:2 E5+G5+C6"}, 1.2f}},
    .steps_per_second = 20,
    .variation = in_tune,
    .echo = 0.35f,
};

// Three taps of a chisel.
constexpr Effect engrave{
    .name = "orbita-engrave",
    .tones = {whisper({3200, 4400, 0.2f}, 0.07f, 0.03f, 0.4f, {40, 0.8f})},
    .parts = {{&escapement, {"C5 C5 E5!"}, 1.5f}, {&music_box, {"G6? G6? C6+C7"}, 0.7f}},
    .steps_per_second = 10,
    .variation = in_tune,
    .echo = 0.2f,
};

// A ball bounces away down the stairs.
constexpr Effect remove{
    .name = "orbita-remove",
    .tones = {click(1800, 0.2f), knock(620, 0.18f), knock(520, 0.13f, 0.15f), knock(440, 0.09f, 0.27f),
              knock(370, 0.06f, 0.36f), knock(310, 0.04f, 0.43f)},
    .echo = 0.3f,
};

constexpr Effect slide{
    .name = "orbita-slide",
    .tones = {whisper({900, 1700, 0.06f}, 0.1f, 0.02f, 0.09f), knock(340, 0.12f, 0.05f),
              click(2600, 0.12f, 0.05f)},
    .variation = 0.07f,
};

constexpr Effect page{
    .name = "orbita-page",
    .tones = {whisper({1500, 3800, 0.16f}, 0.14f, 0.09f, 0.22f, {22, 0.4f}), click(900, 0.16f, 0.17f)},
    .variation = 0.1f,
};

constexpr Effect unlock{
    .name = "orbita-unlock",
    .tones = {click(2400, 0.3f), click(1500, 0.4f, 0.09f), knock(200, 0.18f, 0.09f)},
    .parts = {{&music_box, {"-:3 E5:1 G5 D6 C6:2 G6"}}, {&glass_harp, {"-:3 C4+G4+E5:9"}, 1.4f}},
    .steps_per_second = 13,
    .variation = in_tune,
    .echo = 0.4f,
};

// The hill's waltz, wide awake.
constexpr Effect won{
    .name = "orbita-won",
    .parts = {{&celesta, {"G5:2 C6 D6 E6:3 B5:1 G5:2 A5 C6 D6 C6+E6:1 G6? E6? G6? C7"}},
              {&horn, {"E4+G4:6 G4+B4 F4+A4:4 G4+B4:2 E4+G4+C5:10"}, 1.3f, -0.2f},
              {&bell, {"C4:6 E4 F4 C5!"}, 0.9f, 0.3f},
              {&bass, {"C3:6 E3 F2:4 G2:2 C3:10"}, 0.8f},
              {&zabumba, {"x:6 x x:4 x:1? x? x!"}, 0.6f},
              {&triangle_open, {"-:18 x:1 x? x x? x"}, 1.4f, 0.4f}},
    .steps_per_second = 9,
    .variation = in_tune,
    .echo = 0.35f,
};

// The same waltz in the minor, on a music box that is running down.
constexpr Effect lost{
    .name = "orbita-lost",
    .parts = {{&music_box, {"G5:2 C6 D6:3 Eb6:4 B5:5 G5?"}},
              {&glass_harp, {"C4+Eb4:11 B3+D4:10"}, 1.2f},
              {&escapement, {"x:2 x x:3 x:4 x:5? x:7? C4"}, 0.8f}},
    .steps_per_second = 11,
    .variation = in_tune,
    .echo = 0.4f,
};

std::span<const Effect* const> all() {
  static constexpr const Effect* effects[] = {
      &pick,          &unpick, &deal,          &swap,  &mark,   &chips,    &mult,        &times,
      &pattern,       &grow,   &constellation, &bingo, &total,  &promise,  &target_fell, &guardian_arrives,
      &guardian_acts, &coin,   &buy,           &sell,  &reroll, &level_up, &engrave,     &remove,
      &slide,         &page,   &unlock,        &won,   &lost};
  return effects;
}

}  // namespace qm::orbita::sounds
