#include "games/orbita/view/instruments.hpp"

namespace qm::orbita::sounds {
namespace {

constexpr audio::Envelope swelling{.attack = 0.14f, .decay = 1, .sustain = 0.8f, .release = 0.7f};

}  // namespace

// A steel tooth, fixed at one end, has its first overtone at 6.27 times its note.
constexpr audio::Instrument music_box{
    {ping(440, 0.12f, 1.7f), ping(881, 0.018f, 0.7f), ping(2759, 0.012f, 0.12f)}};

constexpr audio::Instrument celesta{{ping(440, 0.15f, 1), ping(880, 0.04f, 0.4f), ping(1760, 0.016f, 0.15f)}};

// The hum, the note and its slow beat, then a fifth where a church bell has the minor third that would
// sour a major chord.
constexpr audio::Instrument bell{{ping(220, 0.05f, 2.6f), ping(440, 0.09f, 2.2f), ping(441.6f, 0.03f, 2),
                                  ping(1320, 0.03f, 1), ping(1835, 0.018f, 0.5f)}};

constexpr audio::Instrument glass_harp{{
    {.gain = 0.07f, .envelope = swelling, .tremolo = {4.6f, 0.2f}},
    {.hz = {881}, .gain = 0.014f, .envelope = swelling},
}};

constexpr audio::Instrument harp{{
    {.wave = audio::Wave::triangle,
     .gain = 0.15f,
     .envelope = {.attack = 0.004f, .decay = 1.2f},
     .filter = audio::low_pass({3600, 900, 0.25f})},
}};

constexpr audio::Instrument escapement{{click(2600, 0.2f), ping(1250, 0.03f, 0.04f)}};

}  // namespace qm::orbita::sounds
