#include "games/mines/view/sounds.hpp"

#include "audio/instruments.hpp"
#include "audio/tones.hpp"

namespace qm::mines::sounds {

using namespace audio;
using namespace audio::instruments;
using namespace audio::tones;
using enum Wave;

namespace {

// Everything with a note is in C, like the tune, and must stay there.
constexpr float in_tune = 0.004f;
constexpr float c5 = 523.25f;
constexpr float g5 = 1.5f * c5;

constexpr Tone note(float hz, float gain, float decay, float at = 0) {
  return {.at = at, .hz = {hz}, .gain = gain, .envelope = {.attack = 0.004f, .decay = decay}};
}

// Noise in a band: turf, cloth, foam or escaping gas. `grain` breaks it into crumbs.
constexpr Tone hiss(Sweep hz, float gain, float attack, float decay, float at = 0, Wobble grain = {}) {
  return {.at = at,
          .wave = noise,
          .gain = gain,
          .envelope = {.attack = attack, .decay = decay},
          .filter = band_pass(hz, 1.4f),
          .tremolo = grain};
}

constexpr Tone roar(Sweep hz, float gain, float decay, float at = 0, Wobble grain = {}) {
  return {.at = at,
          .wave = noise,
          .gain = gain,
          .envelope = {.decay = decay},
          .filter = low_pass(hz),
          .tremolo = grain};
}

// A buzz through one resonance: a throat, a party horn or an arc.
constexpr Tone buzz(Sweep hz, Sweep mouth, float gain, float seconds, float at, Wobble rasp = {}) {
  return {.at = at,
          .wave = saw,
          .hz = hz,
          .gain = gain,
          .envelope = {.attack = 0.01f, .decay = 0.4f, .sustain = 0.6f, .hold = seconds, .release = 0.09f},
          .filter = band_pass(mouth, 2.5f),
          .tremolo = rasp};
}

constexpr Tone giggle(float hz, float gain, float at) {
  return buzz({hz * 1.15f, hz * 0.85f, 0.09f}, {1500, 1000, 0.09f}, gain, 0.06f, at);
}

// Air drawn in past a flapping palate.
constexpr Tone snort(float seconds, float at) {
  return buzz({85, 135, seconds}, {480, 1050, seconds}, 0.7f, seconds, at, {36, 0.9f});
}

}  // namespace

// The first six are heard all game long, so they are short and round, with little treble.

constexpr Effect dig{
    .name = "mines-dig",
    .tones = {hiss({1300, 550, 0.05f}, 0.2f, 0.004f, 0.09f, 0, {70, 0.5f}), thump(210, c5 / 4, 0.11f, 0.09f),
              note(c5, 0.1f, 0.2f, 0.012f), note(2 * c5, 0.01f, 0.07f, 0.012f)},
    .variation = in_tune,
    .echo = 0.05f,
};

constexpr Effect chord{
    .name = "mines-chord",
    .tones = {hiss({700, 1500, 0.08f}, 0.22f, 0.012f, 0.16f, 0, {38, 0.8f}), thump(200, c5 / 4, 0.1f, 0.1f),
              note(g5 / 2, 0.08f, 0.14f), note(c5, 0.085f, 0.16f, 0.035f), note(g5, 0.07f, 0.22f, 0.07f)},
    .variation = in_tune,
};

constexpr Effect clearing{
    .name = "mines-clearing",
    .tones = {hiss({400, 1700, 0.35f}, 0.2f, 0.1f, 0.6f, 0, {26, 0.7f}), thump(170, c5 / 8, 0.14f, 0.25f)},
    .parts = {{&marimba, {"C4 G4 C5 D5 E5 G5 C6?"}, 0.45f}},
    .steps_per_second = 22,
    .variation = in_tune,
    .echo = 0.18f,
};

// The stick goes in, and the cloth flaps.
constexpr Effect plant_flag{
    .name = "mines-plant-flag",
    .tones = {thump(520, 290, 0.17f, 0.09f), hiss({1900}, 0.12f, 0.001f, 0.03f),
              hiss({900, 1500, 0.1f}, 0.12f, 0.025f, 0.16f, 0.04f, {32, 0.9f})},
    .variation = 0.05f,
    .echo = 0.04f,
};

constexpr Effect pull_flag{
    .name = "mines-pull-flag",
    .tones = {{.hz = {260, 620, 0.06f}, .gain = 0.11f, .envelope = {.attack = 0.015f, .decay = 0.11f}},
              hiss({700, 1800, 0.08f}, 0.08f, 0.02f, 0.09f)},
    .variation = 0.05f,
    .echo = 0.04f,
};

constexpr Effect dud{
    .name = "mines-dud",
    .tones = {thump(400, 300, 0.11f, 0.07f), thump(330, 250, 0.08f, 0.08f, 0.07f),
              hiss({500}, 0.08f, 0.002f, 0.04f)},
    .echo = 0.02f,
};

constexpr Effect hint{
    .name = "mines-hint",
    .parts = {{&chime, {"G5 C6 D6:2 G6?"}, 0.7f}},
    .steps_per_second = 15,
    .variation = in_tune,
    .echo = 0.3f,
};

constexpr Effect pop{
    .name = "mines-pop",
    .tones = {thump(460, 140, 0.19f, 0.15f), roar({2400, 350, 0.1f}, 0.24f, 0.22f)},
    .variation = 0.14f,
    .echo = 0.12f,
};

// A deep whoomph, the clang of the cylinder, and its whistle as it leaves.
constexpr Effect gas_blast{
    .name = "mines-gas-blast",
    .tones = {thump(130, 38, 0.3f, 1.1f),
              roar({2600, 260, 0.9f}, 0.55f, 2.2f, 0, {17, 0.35f}),
              note(311, 0.06f, 0.6f),
              note(847, 0.04f, 0.4f),
              hiss({1500, 5000, 0.8f}, 0.13f, 0.2f, 1.2f, 0.1f),
              {.at = 0.12f,
               .hz = {620, 2100, 0.8f},
               .gain = 0.05f,
               .envelope = {.attack = 0.25f, .decay = 1.3f},
               .vibrato = {11, 0.035f}}},
    .echo = 0.25f,
};

// A cork, a splash, a party horn and the fizz.
constexpr Effect cup_blast{
    .name = "mines-cup-blast",
    .tones = {thump(720, 170, 0.25f, 0.12f), thump(150, 55, 0.22f, 0.45f),
              hiss({2600, 700, 0.3f}, 0.55f, 0.006f, 0.8f, 0, {23, 0.5f}),
              hiss({4500, 7000, 0.8f}, 0.09f, 0.15f, 1.3f, 0.1f, {47, 0.7f}),
              buzz({330, c5, 0.07f}, {1100, 1800, 0.1f}, 0.22f, 0.3f, 0.17f, {31, 0.35f}),
              thump(400, 900, 0.07f, 0.13f, 0.58f), thump(520, 1200, 0.06f, 0.13f, 0.68f),
              thump(660, 1500, 0.04f, 0.13f, 0.76f)},
    .echo = 0.2f,
};

// A hard crack, a ricochet, and earth pattering down.
constexpr Effect grenade_blast{
    .name = "mines-grenade-blast",
    .tones =
        {roar({8000, 1500, 0.06f}, 0.26f, 0.16f),
         thump(190, 46, 0.3f, 0.6f),
         roar({2400, 260, 0.45f}, 0.62f, 1.4f),
         {.at = 0.09f, .hz = {3100, 1300, 0.3f}, .gain = 0.04f, .envelope = {.attack = 0.02f, .decay = 0.6f}},
         hiss({1300, 600, 0.6f}, 0.14f, 0.15f, 0.9f, 0.35f, {19, 1}),
         note(2640, 0.03f, 0.25f, 0.95f)},
    .echo = 0.28f,
};

// A zap, the mains' hum at 60 Hz chopped into strikes, and crackle.
constexpr Effect shock_blast{
    .name = "mines-shock-blast",
    .tones = {{.wave = square,
               .hz = {2400, 110, 0.14f},
               .gain = 0.11f,
               .envelope = {.decay = 0.4f},
               .filter = low_pass({4500})},
              thump(170, 60, 0.22f, 0.5f),
              buzz({120}, {2200, 700, 0.6f}, 0.6f, 0.6f, 0, {8.3f, 0.7f}),
              buzz({60}, {360}, 0.45f, 0.62f, 0),
              hiss({5200, 3000, 0.6f}, 0.26f, 0.002f, 1.3f, 0, {41, 1}),
              hiss({4200}, 0.18f, 0.001f, 0.04f, 0.78f),
              hiss({5400}, 0.12f, 0.001f, 0.04f, 0.91f)},
    .echo = 0.18f,
};

// The shell cracks, the inside lands, a hen protests, and the smell gets out.
constexpr Effect egg_blast{
    .name = "mines-egg-blast",
    .tones = {hiss({3200}, 0.35f, 0.001f, 0.04f), hiss({2300}, 0.3f, 0.001f, 0.04f, 0.03f),
              thump(280, 62, 0.3f, 0.35f, 0.03f),
              hiss({2000, 330, 0.2f}, 0.8f, 0.008f, 0.6f, 0.04f, {34, 0.7f}),
              buzz({480, 400, 0.06f}, {1100}, 0.2f, 0.05f, 0.2f),
              buzz({620, 880, 0.07f}, {1700, 1200, 0.2f}, 0.22f, 0.17f, 0.32f, {45, 0.5f}),
              buzz({105, 58, 0.45f}, {520, 260, 0.45f}, 0.3f, 0.42f, 0.5f, {24, 0.8f})},
    .echo = 0.14f,
};

constexpr Effect laugh{
    .name = "mines-laugh",
    .tones = {giggle(470, 0.42f, 0), giggle(520, 0.45f, 0.13f), giggle(470, 0.42f, 0.26f),
              giggle(410, 0.38f, 0.39f), snort(0.17f, 0.55f),
              hiss({700, 1500, 0.17f}, 0.2f, 0.09f, 0.25f, 0.55f, {36, 0.9f}), giggle(540, 0.39f, 0.84f),
              giggle(450, 0.34f, 0.96f), snort(0.1f, 1.11f)},
    .variation = 0.05f,
    .echo = 0.1f,
};

// The tune's first steps, without the sneaking.
constexpr Effect won{
    .name = "mines-won",
    .parts =
        {{&accordion, {"G4 A4 B4 C5+E5:2 E5+G5:1 D5+Bb5:2 C5+A5:1 F5+A5:2 D5+B5:1 E5+G5+C6:8"}, 1.4f, -0.15f},
         {&viola, {"-:3 C4+E4+G4 D4+F4+Bb4 C4+F4+A4 C4+G4+E5"}, 1, 0.3f},
         {&bass, {"-:3 C3 Bb2 F2:2 G2:1 C3:8"}, 0.8f},
         {&zabumba, {"-:3 x x x:2 x:1? x!"}, 0.6f},
         {&triangle_open, {"-:12 x:1 x? x x? x"}, 1.4f, 0.4f}},
    .steps_per_second = 10,
    .variation = in_tune,
    .echo = 0.28f,
};

constexpr Effect best_time{
    .name = "mines-best-time",
    .parts = {{&chime, {"C5 E5 G5 C6 E6 G6:2 E6:1 G6 C7:4"}, 0.8f, 0.2f},
              {&horn, {"-:3 E4+G4:1 E4+G4 E4+G4 F4+A4:3 G4+C5+E5:9"}, 1.3f, -0.2f},
              {&triangle_open, {"-:9 x:1 x? x x? x"}, 1.4f, 0.4f}},
    .steps_per_second = 13,
    .variation = in_tune,
    .echo = 0.35f,
};

// It unrolls, and is patted down twice.
constexpr Effect fresh_turf{
    .name = "mines-fresh-turf",
    .tones = {hiss({1700, 500, 0.35f}, 0.2f, 0.12f, 0.45f, 0, {21, 0.6f}),
              thump(190, 100, 0.12f, 0.12f, 0.27f), thump(220, 120, 0.1f, 0.12f, 0.37f)},
    .parts = {{&viola, {"-:3 G4:1 C5"}, 0.55f}},
    .steps_per_second = 11,
    .variation = in_tune,
    .echo = 0.12f,
};

std::span<const Effect* const> all() {
  static constexpr const Effect* effects[] = {
      &dig,       &chord, &clearing,  &plant_flag, &pull_flag,     &dud,
      &hint,      &pop,   &gas_blast, &cup_blast,  &grenade_blast, &shock_blast,
      &egg_blast, &laugh, &won,       &best_time,  &fresh_turf};
  return effects;
}

}  // namespace qm::mines::sounds
