#include "ui/sounds.hpp"

#include "audio/instruments.hpp"

// The interface is made of wood: taps, knocks and a marimba.
namespace qm::ui::sounds {

using namespace audio;
using namespace audio::instruments;

constexpr Effect click{
    .name = "ui-click",
    .tones =
        {{.hz = {520, 740, 0.02f}, .gain = 0.24f, .envelope = {.decay = 0.11f}},
         {.wave = Wave::noise, .gain = 0.14f, .envelope = {.decay = 0.025f}, .filter = band_pass({2100}, 2)}},
};

constexpr Effect hover{
    .name = "ui-hover",
    .tones = {{.hz = {880, 990, 0.015f}, .gain = 0.06f, .envelope = {.attack = 0.004f, .decay = 0.06f}}},
};

constexpr Effect back{
    .name = "ui-back",
    .parts = {{&marimba, {"D5 G4"}, 0.8f}},
    .steps_per_second = 18,
    .variation = 0.015f,
};

constexpr Effect open{
    .name = "ui-open",
    .tones = {{.wave = Wave::noise,
               .gain = 0.09f,
               .envelope = {.attack = 0.05f, .decay = 0.16f},
               .filter = band_pass({700, 2400, 0.12f})}},
    .parts = {{&marimba, {"G4 D5"}, 0.7f}},
    .steps_per_second = 18,
    .variation = 0.015f,
};

constexpr Effect toggle{
    .name = "ui-toggle",
    .parts = {{&woodblock, {"E4 B4"}, 1.6f}},
    .steps_per_second = 24,
};

constexpr Effect refuse{
    .name = "ui-refuse",
    .tones = {{.wave = Wave::square,
               .hz = {196, 180, 0.06f},
               .gain = 0.17f,
               .envelope = {.decay = 0.17f},
               .filter = low_pass({800})},
              {.at = 0.1f,
               .wave = Wave::square,
               .hz = {156, 139, 0.1f},
               .gain = 0.17f,
               .envelope = {.decay = 0.28f},
               .filter = low_pass({700})}},
    .variation = 0.015f,
};

constexpr Effect notice{
    .name = "ui-notice",
    .parts = {{&chime, {"A5 D6"}, 1.1f}},
    .steps_per_second = 10,
    .variation = 0.005f,
    .echo = 0.25f,
};

std::span<const Effect* const> all() {
  static constexpr const Effect* effects[] = {&click, &hover, &back, &open, &toggle, &refuse, &notice};
  return effects;
}

}  // namespace qm::ui::sounds
