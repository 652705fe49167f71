#include <array>

#include "games/shooter/view/sound/effects.hpp"
#include "games/shooter/view/sound/tones.hpp"

// Speech by formants. A buzzing throat is heard through three resonances of the mouth. Where they settle
// makes the vowel, and where they glide in from tells the ear which consonant came before it.
namespace qm::shooter::sounds {
namespace {

using Formants = std::array<float, 3>;

constexpr Formants open_a{820, 1330, 2650};
// The closed, nasal "a" of Brazilian speech before an "n", and at the end of a word.
constexpr Formants closed_a{620, 1420, 2600};
constexpr Formants schwa{480, 1550, 2400};

constexpr Formants from_lips{300, 850, 2200};
constexpr Formants from_gums{330, 1750, 2750};
constexpr Formants from_palate{270, 1950, 2250};

struct Syllable {
  float at = 0;
  float seconds = 0;
  Sweep pitch;
  Formants onset{};
  Formants vowel{};
  float stress = 1;
};

constexpr Tone formant(const Syllable& syllable, std::size_t index) {
  // A saw's overtones fall away, so the higher resonances are given more.
  constexpr Formants gains{0.9f, 0.95f, 0.8f};
  constexpr Formants sharpness{6.5f, 8, 11};
  constexpr float glide_seconds = 0.05f;
  return {
      .at = syllable.at,
      .wave = Wave::saw,
      .hz = syllable.pitch,
      .gain = gains[index] * syllable.stress,
      .envelope = {.attack = 0.014f, .decay = 1, .sustain = 0.8f, .hold = syllable.seconds, .release = 0.06f},
      .filter =
          audio::band_pass({syllable.onset[index], syllable.vowel[index], glide_seconds}, sharpness[index]),
      .vibrato = {6.5f, 0.012f}};
}

// The voice behind a shut mouth: loud through the nose for "n", and faint before "b", "d" and "g".
constexpr Tone murmur(float at, float seconds, Sweep pitch, float gain) {
  return {.at = at,
          .wave = Wave::saw,
          .hz = pitch,
          .gain = gain,
          .envelope = {.attack = 0.012f, .sustain = 1, .hold = seconds, .release = 0.05f},
          .filter = audio::low_pass({290}, 1.6f)};
}

constexpr Tone plosive(float at, float hz, float gain) { return crack({hz}, gain, 0.04f, at, 2); }

// The tongue's tap for "r" is the gap between the first two.
constexpr Syllable g{0.055f, 0.035f, {150, 156, 0.04f}, from_palate, schwa, 0.55f};
constexpr Syllable ra{0.12f, 0.1f, {158, 172, 0.1f}, from_gums, open_a, 0.75f};
constexpr Syllable long_na{0.29f, 0.25f, {196, 232, 0.14f}, from_gums, open_a};
constexpr Syllable da{0.615f, 0.19f, {190, 128, 0.22f}, from_gums, closed_a, 0.7f};

constexpr Syllable ba{0.06f, 0.11f, {165, 180, 0.1f}, from_lips, open_a, 0.8f};
constexpr Syllable nasal_na{0.245f, 0.26f, {205, 254, 0.16f}, from_gums, {720, 1380, 2620}};
constexpr Syllable last_na{0.585f, 0.23f, {215, 135, 0.26f}, from_gums, closed_a, 0.75f};

}  // namespace

constexpr Effect throw_call{
    .name = "shooter-call-granada",
    .tones = {murmur(0, 0.04f, {140}, 0.05f), plosive(0.042f, 2000, 0.4f), formant(g, 0), formant(g, 1),
              formant(g, 2), formant(ra, 0), formant(ra, 1), formant(ra, 2),
              murmur(0.215f, 0.08f, {172, 196, 0.08f}, 0.13f), formant(long_na, 0), formant(long_na, 1),
              formant(long_na, 2), murmur(0.54f, 0.06f, {205, 180, 0.06f}, 0.04f),
              plosive(0.607f, 3700, 0.22f), formant(da, 0), formant(da, 1), formant(da, 2)},
    .variation = 0.025f,
    .echo = 0.1f};

constexpr Effect blast_call{
    .name = "shooter-call-banana",
    .tones = {murmur(0, 0.05f, {150}, 0.06f), plosive(0.052f, 800, 0.4f), formant(ba, 0), formant(ba, 1),
              formant(ba, 2), murmur(0.165f, 0.085f, {180, 205, 0.08f}, 0.13f), formant(nasal_na, 0),
              formant(nasal_na, 1), formant(nasal_na, 2), murmur(0.5f, 0.09f, {254, 215, 0.09f}, 0.13f),
              formant(last_na, 0), formant(last_na, 1), formant(last_na, 2)},
    .variation = 0.025f,
    .echo = 0.14f};

}  // namespace qm::shooter::sounds
