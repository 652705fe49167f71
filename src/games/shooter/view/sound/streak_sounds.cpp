#include "games/shooter/view/sound/streak_sounds.hpp"

#include "games/shooter/view/sound/tones.hpp"

namespace qm::shooter::sounds {
namespace {

using audio::band_pass;
using audio::low_pass;
using enum Wave;

constexpr float in_tune = 0.004f;

// A drone that blades cut into. `beats` fit a period whole, so that one sound runs on into the next.
constexpr Tone chopped(Wave wave, float hz, audio::Filter filter, float gain, int beats) {
  Tone tone = drone(wave, hz, filter, gain, engine_period);
  tone.tremolo = {beats / engine_period, 0.95f};
  return tone;
}

constexpr Tone held(Wave wave, Sweep hz, float gain, float seconds, float at = 0) {
  return {.at = at,
          .wave = wave,
          .hz = hz,
          .gain = gain,
          .envelope = {.attack = 0.01f, .sustain = 1, .hold = seconds, .release = 0.08f},
          .filter = low_pass({2400})};
}

constexpr Effect missile_roar{.name = "shooter-missile-flight",
                              .tones = {drone(noise, 0, band_pass({900}, 0.8f), 0.24f, engine_period),
                                        drone(noise, 0, low_pass({180}), 0.4f, engine_period),
                                        drone(sine, 1760, {}, 0.012f, engine_period)},
                              .variation = 0};
constexpr Effect hawk_rotor{.name = "shooter-hawk-rotor",
                            .tones = {chopped(noise, 0, band_pass({520}, 1.4f), 0.42f, 9),
                                      chopped(saw, 108, low_pass({700}), 0.07f, 9)},
                            .variation = 0};
constexpr Effect chopper_rotor{
    .name = "shooter-chopper-rotor",
    .tones = {chopped(noise, 0, band_pass({240}, 1.2f), 0.6f, 6), chopped(triangle, 66, {}, 0.13f, 6),
              drone(sine, 2200, {}, 0.005f, engine_period)},
    .variation = 0};
constexpr Effect grill_engines{.name = "shooter-grill-engines",
                               .tones = {drone(saw, 72, low_pass({420}), 0.08f, engine_period),
                                         drone(saw, 74, low_pass({360}), 0.08f, engine_period),
                                         chopped(noise, 0, low_pass({300}), 0.2f, 18)},
                               .variation = 0};

constexpr Effect hawk_shot{
    .name = "shooter-hawk-shot",
    .tones = {crack({2400, 900, 0.05f}, 0.4f, 0.1f), bark(square, {420, 170, 0.06f}, 0.14f, 0.12f)},
    .echo = 0.25f};
constexpr Effect minigun_shot{.name = "shooter-minigun-shot",
                              .tones = {crack({1900, 700, 0.04f}, 0.34f, 0.08f), thump(190, 70, 0.24f, 0.08f),
                                        bark(saw, {150, 120, 0.05f}, 0.1f, 0.08f)}};
constexpr Effect sniper_shot{.name = "shooter-door-sniper-shot",
                             .tones = {crack({3600, 500, 0.15f}, 0.5f, 0.35f), thump(150, 40, 0.36f, 0.4f),
                                       click(1700, 0.3f, 0.6f), click(1200, 0.3f, 0.85f)},
                             .echo = 0.4f};
constexpr Effect skewer_shot{.name = "shooter-skewer-shot",
                             .tones = {crack({1200, 500, 0.05f}, 0.36f, 0.09f), thump(130, 60, 0.26f, 0.1f),
                                       ping(2100, 0.02f, 0.08f)}};
constexpr Effect pan_shot{.name = "shooter-pan-shot",
                          .tones = {thump(140, 45, 0.4f, 0.35f), crack({1400, 300, 0.1f}, 0.34f, 0.2f),
                                    ping(622, 0.08f, 0.6f), ping(1660, 0.04f, 0.4f)},
                          .echo = 0.2f};
constexpr Effect cauldron_shot{.name = "shooter-cauldron-shot",
                               .tones = {thump(90, 28, 0.44f, 0.9f), rumble({900, 90, 0.6f}, 0.45f, 0.9f),
                                         ping(196, 0.1f, 1.3f), ping(523, 0.04f, 0.9f)},
                               .echo = 0.35f};

}  // namespace

// A squelch, three words through a small loudspeaker, and the roger beep.
constexpr Effect radio_call{
    .name = "shooter-radio-call",
    .tones = {crack({2600}, 0.22f, 0.14f), grunt({210, 250, 0.1f}, {1300}, 0.3f, 0.1f, 0.16f),
              grunt({240, 200, 0.1f}, {1700}, 0.3f, 0.08f, 0.36f),
              grunt({230, 160, 0.2f}, {1100, 1500, 0.2f}, 0.3f, 0.2f, 0.53f),
              held(sine, {1320}, 0.08f, 0.06f, 0.86f)}};
constexpr Effect laptop{
    .name = "shooter-laptop",
    .tones = {click(1500, 0.4f), rattle({3200}, 0.2f, 16, 0.3f, 0.12f, 4),
              held(square, {880}, 0.05f, 0.04f, 0.45f), held(square, {1320}, 0.05f, 0.08f, 0.55f)},
    .variation = in_tune};
constexpr Effect prize_earned{
    .name = "shooter-streak-earned",
    .tones = {bark(saw, {392}, 0.13f, 0.25f), bark(saw, {523}, 0.13f, 0.25f, 0.09f),
              bark(saw, {659}, 0.13f, 0.25f, 0.18f), bark(saw, {784}, 0.15f, 0.9f, 0.27f),
              ping(1568, 0.07f, 0.9f, 0.27f), thump(140, 60, 0.2f, 0.3f, 0.27f)},
    .variation = in_tune,
    .echo = 0.3f};
constexpr Effect friendly_call{.name = "shooter-streak-friendly",
                               .tones = {ping(784, 0.13f, 0.3f), ping(1175, 0.13f, 0.5f, 0.11f)},
                               .variation = in_tune};
constexpr Effect hostile_call{
    .name = "shooter-streak-hostile",
    .tones = {held(square, {622}, 0.06f, 0.1f), held(square, {440}, 0.06f, 0.1f, 0.16f),
              held(square, {622}, 0.06f, 0.1f, 0.32f), held(square, {440}, 0.06f, 0.16f, 0.48f)},
    .variation = in_tune};
constexpr Effect radar_ping{
    .name = "shooter-radar-ping", .tones = {ping(1245, 0.09f, 0.7f)}, .variation = 0, .echo = 0.5f};
constexpr Effect dent{.name = "shooter-aircraft-dent",
                      .tones = {click(3000, 0.35f), ping(930, 0.1f, 0.14f), ping(2480, 0.06f, 0.1f)},
                      .variation = 0.1f};
constexpr Effect mayday{
    .name = "shooter-aircraft-falling",
    .tones = {thump(120, 40, 0.36f, 0.5f), held(triangle, {1400, 260, 2}, 0.09f, 1.9f, 0.1f),
              rattle({700, 200, 1.5f}, 0.3f, 9, 1.3f, 0.1f)},
    .echo = 0.3f};
constexpr Effect jam{.name = "shooter-gun-jam",
                     .tones = {click(900, 0.5f), whoosh({6500, 3500, 1}, 0.16f, 0.04f, 1.5f)}};
// One for each second of the count.
constexpr Effect siren{.name = "shooter-nuke-siren",
                       .tones = {held(saw, {330, 660, 0.7f}, 0.08f, 0.8f),
                                 held(saw, {415, 830, 0.7f}, 0.05f, 0.8f), thump(110, 45, 0.3f, 0.4f)},
                       .variation = 0,
                       .echo = 0.45f};
constexpr Effect doomsday{.name = "shooter-nuke-blast",
                          .tones = {thump(70, 18, 0.34f, 3), crack({3000, 150, 0.9f}, 0.34f, 1.2f),
                                    rumble({900, 50, 3}, 0.48f, 3.4f), rattle({7000}, 0.06f, 43, 1.3f, 1.1f)},
                          .variation = 0,
                          .echo = 0.5f};

const Effect& engine_of(Streak kind) {
  return kind == Streak::hawk      ? hawk_rotor
         : kind == Streak::chopper ? chopper_rotor
         : kind == Streak::grill   ? grill_engines
                                   : missile_roar;
}

const Effect& shot_of(Ordnance kind) {
  constexpr std::array<const Effect*, ordnance_count> shots{&hawk_shot,   &minigun_shot, &sniper_shot,
                                                            &skewer_shot, &pan_shot,     &cauldron_shot};
  return *shots[static_cast<std::size_t>(kind)];
}

void list_streak_sounds(std::vector<const Effect*>& list) {
  list.insert(list.end(), {&missile_roar, &hawk_rotor, &chopper_rotor, &grill_engines, &radio_call, &laptop,
                           &prize_earned, &friendly_call, &hostile_call, &radar_ping, &dent, &mayday, &jam,
                           &siren, &doomsday});
  for (int kind = 0; kind < ordnance_count; ++kind) list.push_back(&shot_of(static_cast<Ordnance>(kind)));
}

}  // namespace qm::shooter::sounds
