#include <algorithm>
#include <utility>

#include "games/shooter/view/sound/effects.hpp"
#include "games/shooter/view/sound/tones.hpp"

namespace qm::shooter::sounds {
namespace {

constexpr Effect step_stone{.name = "shooter-step-stone",
                            .tones = {thump(190, 110, 0.1f, 0.07f), crack({1700}, 0.26f, 0.04f, 0, 2),
                                      ping(820, 0.04f, 0.04f, 0.02f)},
                            .variation = 0.12f,
                            .echo = 0.03f};

constexpr Effect step_wood{
    .name = "shooter-step-wood",
    .tones = {thump(170, 105, 0.15f, 0.12f), ping(340, 0.07f, 0.09f), crack({1000}, 0.22f, 0.04f)},
    .variation = 0.12f,
    .echo = 0.03f};

constexpr Effect step_tin{.name = "shooter-step-tin",
                          .tones = {thump(160, 100, 0.1f, 0.09f), ping(466, 0.05f, 0.2f),
                                    ping(1130, 0.03f, 0.16f), crack({2600}, 0.13f, 0.05f)},
                          .variation = 0.12f,
                          .echo = 0.03f};

constexpr Effect step_straw{
    .name = "shooter-step-straw",
    .tones = {thump(130, 80, 0.07f, 0.08f), whoosh({4200, 2800, 0.1f}, 0.13f, 0.012f, 0.14f)},
    .variation = 0.12f,
    .echo = 0.03f};

constexpr Effect step_grass{
    .name = "shooter-step-grass",
    .tones = {thump(130, 75, 0.1f, 0.08f), whoosh({2300, 1400, 0.07f}, 0.13f, 0.01f, 0.1f)},
    .variation = 0.12f,
    .echo = 0.03f};

constexpr Effect step_dirt{.name = "shooter-step-dirt",
                           .tones = {thump(150, 80, 0.12f, 0.08f), crack({900, 600, 0.05f}, 0.26f, 0.08f),
                                     crack({3200}, 0.05f, 0.06f, 0.02f)},
                           .variation = 0.12f,
                           .echo = 0.03f};

constexpr Effect step_tiles{.name = "shooter-step-tiles",
                            .tones = {thump(220, 140, 0.07f, 0.05f), ping(1260, 0.07f, 0.05f),
                                      click(3000, 0.28f), ping(1010, 0.04f, 0.04f, 0.025f)},
                            .variation = 0.08f,
                            .echo = 0.14f};

constexpr Effect impact_stone{
    .name = "shooter-impact-stone",
    .tones = {crack({3000, 1500, 0.04f}, 0.36f, 0.08f), thump(420, 200, 0.08f, 0.05f),
              rattle({4500}, 0.06f, 43, 0.06f, 0.03f)},
    .variation = 0.12f,
    .echo = 0.03f};

constexpr Effect impact_wood{
    .name = "shooter-impact-wood",
    .tones = {ping(430, 0.14f, 0.08f), ping(730, 0.07f, 0.05f), crack({1500}, 0.36f, 0.06f)},
    .variation = 0.12f,
    .echo = 0.03f};

constexpr Effect impact_tin{.name = "shooter-impact-tin",
                            .tones = {ping(1370, 0.09f, 0.22f), ping(2090, 0.06f, 0.17f),
                                      ping(3510, 0.04f, 0.12f), crack({4000}, 0.2f, 0.03f)},
                            .variation = 0.2f};

constexpr Effect impact_straw{
    .name = "shooter-impact-straw",
    .tones = {whoosh({3600, 1800, 0.1f}, 0.22f, 0.004f, 0.16f), thump(180, 100, 0.07f, 0.06f)},
    .variation = 0.12f,
    .echo = 0.03f};

constexpr Effect impact_earth{.name = "shooter-impact-earth",
                              .tones = {thump(200, 80, 0.14f, 0.08f), crack({900, 450, 0.06f}, 0.42f, 0.11f)},
                              .variation = 0.12f,
                              .echo = 0.03f};

constexpr Effect impact_tiles{
    .name = "shooter-impact-tiles",
    .tones = {ping(2630, 0.07f, 0.09f), ping(3890, 0.05f, 0.07f, 0.025f), crack({4200}, 0.25f, 0.06f)},
    .variation = 0.12f,
    .echo = 0.03f};

constexpr SurfaceVoice voices[] = {
    {&step_stone, &impact_stone, 0.85f},  // plaster
    {&step_wood, &impact_wood},           // planks
    {&step_stone, &impact_stone},         // brick
    {&step_tin, &impact_tin},             // tin
    {&step_straw, &impact_straw},         // straw
    {&step_grass, &impact_earth, 1.1f},   // grass
    {&step_dirt, &impact_earth},          // dirt
    {&step_stone, &impact_stone, 1.15f},  // concrete
    {&step_tiles, &impact_tiles},         // tiles
    {&step_tin, &impact_tin, 0.7f},       // paint
    {&step_straw, &impact_straw, 0.75f},  // leaves
};
static_assert(std::size(voices) == std::to_underlying(Stuff::leaves) + 1);

}  // namespace

const SurfaceVoice& voice_of(Stuff stuff) { return voices[std::to_underlying(stuff)]; }

void list_surface_sounds(std::vector<const Effect*>& list) {
  for (const SurfaceVoice& voice : voices) {
    for (const Effect* effect : {voice.step, voice.impact}) {
      if (std::ranges::find(list, effect) == list.end()) list.push_back(effect);
    }
  }
}

}  // namespace qm::shooter::sounds
