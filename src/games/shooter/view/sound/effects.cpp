#include "games/shooter/view/sound/effects.hpp"

#include <utility>

#include "games/shooter/view/sound/mode_sounds.hpp"
#include "games/shooter/view/sound/tones.hpp"

namespace qm::shooter::sounds {

using enum Wave;

constexpr Effect dry_fire{.name = "shooter-dry-fire",
                          .tones = {click(2600, 0.55f), ping(1100, 0.05f, 0.04f), click(1700, 0.3f, 0.06f)}};

constexpr Effect stab{
    .name = "shooter-stab",
    .tones = {whoosh({600, 2600, 0.14f}, 0.55f, 0.09f, 0.2f, 0, 2), thump(170, 90, 0.1f, 0.14f, 0.07f)}};

constexpr Effect saber_hum{.name = "shooter-saber-hum",
                           .tones = {drone(saw, 88, audio::low_pass({420}, 2), 0.028f, hum_period),
                                     drone(saw, 92, audio::low_pass({700}), 0.016f, hum_period)},
                           .variation = 0};

constexpr Effect jump{
    .name = "shooter-jump",
    .tones = {whoosh({500, 1300, 0.1f}, 0.14f, 0.03f, 0.12f),
              {.hz = {190, 380, 0.1f}, .gain = 0.08f, .envelope = {.attack = 0.01f, .decay = 0.2f}}},
    .variation = 0.08f};

constexpr Effect land{.name = "shooter-land",
                      .tones = {thump(140, 55, 0.26f, 0.18f), rumble({700}, 0.3f, 0.12f)},
                      .variation = 0.12f,
                      .echo = 0.03f};

constexpr Effect near_miss{
    .name = "shooter-near-miss",
    .tones = {whoosh({5200, 1300, 0.14f}, 0.5f, 0.025f, 0.18f, 0, 4),
              {.hz = {2700, 1100, 0.14f}, .gain = 0.05f, .envelope = {.attack = 0.02f, .decay = 0.18f}}},
    .variation = 0.18f};

constexpr Effect hit_marker{
    .name = "shooter-hit-marker",
    .tones = {ping(1568, 0.2f, 0.07f), click(4200, 0.45f), thump(520, 300, 0.13f, 0.05f)},
    .variation = 0.005f,
    .echo = 0};

constexpr Effect head_ding{
    .name = "shooter-head-ding",
    .tones = {ping(2093, 0.2f, 0.34f), ping(3136, 0.1f, 0.26f), ping(5650, 0.05f, 0.12f), click(5000, 0.35f)},
    .variation = 0.005f,
    .echo = 0.15f};

constexpr Effect kill{.name = "shooter-kill",
                      .tones = {thump(240, 70, 0.26f, 0.22f), ping(784, 0.16f, 0.25f),
                                ping(1175, 0.16f, 0.3f, 0.06f), ping(1568, 0.18f, 0.7f, 0.12f),
                                ping(3136, 0.05f, 0.5f, 0.12f), rattle({7000}, 0.07f, 37, 0.2f, 0.12f)},
                      .variation = 0.004f,
                      .echo = 0.2f};

constexpr Effect wound{.name = "shooter-wound",
                       .tones = {thump(130, 48, 0.34f, 0.22f), crack({600, 300, 0.08f}, 0.6f, 0.12f)}};

constexpr Effect blade_hit{.name = "shooter-blade-hit",
                           .tones = {thump(220, 90, 0.22f, 0.12f),
                                     crack({2600, 700, 0.08f}, 0.45f, 0.14f, 0, 2), plop(330, 0.1f, 0.02f)}};

constexpr Effect oink{
    .name = "shooter-oink",
    .tones = {grunt({210, 330, 0.08f}, {520, 900, 0.1f}, 0.3f, 0.12f),
              grunt({210, 330, 0.08f}, {1000, 2200, 0.12f}, 0.3f, 0.12f), click(1900, 0.2f, 0.16f)},
    .variation = 0.12f};

constexpr Effect snort{
    .name = "shooter-snort",
    .tones = {grunt({150, 95, 0.12f}, {650, 420, 0.12f}, 0.36f, 0.1f),
              grunt({150, 95, 0.12f}, {1500, 1100, 0.12f}, 0.36f, 0.1f), rattle({1100}, 0.25f, 38, 0.1f)},
    .variation = 0.12f};

constexpr Effect squeal{.name = "shooter-squeal",
                        .tones = {grunt({620, 1080, 0.07f}, {1300, 2300, 0.08f}, 0.24f, 0.1f),
                                  grunt({1080, 700, 0.18f}, {2300, 1500, 0.18f}, 0.24f, 0.15f, 0.1f)},
                        .variation = 0.1f};

constexpr Effect death_pop{
    .name = "shooter-death-pop",
    .tones = {plop(170, 0.34f), crack({1600}, 0.45f, 0.07f), thump(170, 60, 0.2f, 0.2f),
              grunt({1000, 380, 0.3f}, {2200, 900, 0.3f}, 0.2f, 0.26f, 0.04f),
              rattle({6200}, 0.1f, 29, 0.35f, 0.15f, 1)},
    .variation = 0.08f,
    .echo = 0.16f};

constexpr Effect sizzle{.name = "shooter-sizzle",
                        .tones = {drone(noise, 0, audio::band_pass({6800}, 1.2f), 0.05f, sizzle_period),
                                  click(4300, 0.16f, 0.05f), click(6100, 0.2f, 0.16f),
                                  click(3500, 0.13f, 0.21f), click(5200, 0.18f, 0.33f)},
                        .variation = 0.2f,
                        .echo = 0};

constexpr Effect bacon_flop{.name = "shooter-bacon-flop",
                            .tones = {crack({1300, 500, 0.06f}, 0.36f, 0.1f, 0, 2), plop(260, 0.1f)},
                            .variation = 0.12f,
                            .echo = 0.03f};

constexpr Effect munch{
    .name = "shooter-munch",
    .tones = {crack({2400, 1100, 0.06f}, 0.42f, 0.1f), thump(210, 120, 0.12f, 0.08f),
              crack({2000, 900, 0.06f}, 0.4f, 0.1f, 0.12f), thump(190, 110, 0.12f, 0.08f, 0.12f),
              plop(220, 0.16f, 0.27f), ping(1319, 0.07f, 0.3f, 0.33f), ping(1760, 0.07f, 0.4f, 0.4f)}};

constexpr Effect boom{.name = "shooter-boom",
                      .tones = {thump(105, 30, 0.42f, 0.9f), crack({2200, 350, 0.2f}, 0.5f, 0.4f, 0, 0.5f),
                                rumble({900, 70, 1}, 0.85f, 1.7f), bark(saw, {110, 36, 0.2f}, 0.1f, 0.5f),
                                rattle({2600, 1200, 0.5f}, 0.07f, 19, 0.35f, 0.2f)},
                      .variation = 0.08f,
                      .echo = 0.3f};

constexpr Effect foam{.name = "shooter-foam",
                      .tones = {plop(150, 0.28f), thump(120, 45, 0.24f, 0.3f), crack({2000}, 0.3f, 0.08f),
                                rattle({5500, 8000, 0.7f}, 0.06f, 41, 0.55f, 0.05f, 1)},
                      .echo = 0.2f};

constexpr Effect popcorn{.name = "shooter-popcorn",
                         .tones = {plop(480, 0.2f), crack({1900}, 0.5f, 0.05f), thump(260, 110, 0.17f, 0.09f),
                                   plop(690, 0.09f, 0.045f)},
                         .variation = 0.25f};

constexpr Effect rocket_flight{.name = "shooter-rocket-flight",
                               .tones = {drone(noise, 0, audio::band_pass({900}, 1.5f), 0.26f, flight_period),
                                         drone(triangle, 1500, {}, 0.015f, flight_period)}};

constexpr Effect disc_flight{.name = "shooter-disc-flight",
                             .tones = {{.wave = triangle,
                                        .hz = {760},
                                        .gain = 0.06f,
                                        .envelope = {.attack = 0.06f, .decay = 0.4f},
                                        .vibrato = {16, 0.1f}}},
                             .variation = 0};

constexpr Effect disc_bounce{.name = "shooter-disc-bounce",
                             .tones = {ping(1245, 0.14f, 0.35f), ping(1910, 0.09f, 0.28f), click(3600, 0.4f),
                                       twang({400, 800, 0.1f}, 0.05f, 0.25f, {22, 0.1f})},
                             .variation = 0.1f};

constexpr Effect disc_break{
    .name = "shooter-disc-break",
    .tones = {crack({4200}, 0.3f, 0.14f), ping(2350, 0.08f, 0.2f), ping(3130, 0.07f, 0.2f, 0.05f),
              ping(1770, 0.07f, 0.25f, 0.1f), ping(3970, 0.05f, 0.2f, 0.16f)}};

constexpr Effect egg_splat{.name = "shooter-egg-splat",
                           .tones = {click(3400, 0.5f), crack({1900, 400, 0.14f}, 0.6f, 0.26f, 0.012f, 3),
                                     plop(200, 0.14f, 0.03f), plop(340, 0.07f, 0.11f)},
                           .variation = 0.1f};

constexpr Effect toss{.name = "shooter-toss", .tones = {whoosh({600, 1900, 0.12f}, 0.34f, 0.05f, 0.17f)}};

constexpr Effect cup_knock{.name = "shooter-cup-knock",
                           .tones = {ping(620, 0.16f, 0.07f), ping(1040, 0.07f, 0.05f), click(1800, 0.4f)},
                           .variation = 0.1f};

constexpr Effect can_clank{.name = "shooter-can-clank",
                           .tones = {ping(910, 0.1f, 0.2f), ping(1530, 0.07f, 0.16f), click(2800, 0.4f)},
                           .variation = 0.1f};

constexpr Effect smoke_hiss{
    .name = "shooter-smoke-hiss",
    .tones = {plop(180, 0.2f), whoosh({5200, 1900, 1.6f}, 0.26f, 0.08f, 2.6f, 0, 0.8f),
              rumble({500}, 0.25f, 0.9f)}};

constexpr Effect stake_in{.name = "shooter-stake-in",
                          .tones = {thump(230, 100, 0.2f, 0.1f), twang({110}, 0.1f, 0.45f, {18, 0.12f})}};

constexpr Effect zap{.name = "shooter-zap",
                     .tones = {{.wave = square,
                                .hz = {120},
                                .gain = 0.14f,
                                .envelope = {.decay = 0.4f},
                                .filter = audio::high_pass({700}),
                                .vibrato = {53, 0.4f}},
                               bark(saw, {2600, 300, 0.1f}, 0.1f, 0.2f),
                               rattle({5200}, 0.24f, 61, 0.13f)},
                     .variation = 0.1f};

constexpr Effect health_pickup{.name = "shooter-health-pickup",
                               .tones = {plop(330, 0.12f), ping(784, 0.12f, 0.3f, 0.04f),
                                         ping(988, 0.12f, 0.3f, 0.1f), ping(1319, 0.13f, 0.55f, 0.16f)},
                               .variation = 0.004f,
                               .echo = 0.2f};

constexpr Effect ammo_pickup{.name = "shooter-ammo-pickup",
                             .tones = {thump(220, 120, 0.16f, 0.1f), rattle({3800}, 0.26f, 33, 0.1f),
                                       click(1900, 0.7f, 0.14f), click(2900, 0.6f, 0.21f)}};

constexpr Effect cup_pickup{.name = "shooter-cup-pickup",
                            .tones = {plop(300, 0.15f), plop(400, 0.14f, 0.07f), plop(530, 0.13f, 0.14f),
                                      rattle({7000}, 0.05f, 45, 0.2f, 0.1f)}};

constexpr Effect birth{.name = "shooter-birth",
                       .tones = {whoosh({500, 4000, 0.25f}, 0.17f, 0.15f, 0.25f), plop(260, 0.14f, 0.14f),
                                 ping(1568, 0.05f, 0.4f, 0.2f), ping(2349, 0.04f, 0.4f, 0.26f)},
                       .variation = 0.004f,
                       .echo = 0.25f};

const ThingVoice& voice_of(ThingKind kind) {
  static constexpr std::array<ThingVoice, thing_kind_count> voices{{
      {.flight = &rocket_flight},
      {.bounce = &cup_knock},
      {&disc_bounce, &disc_break, &disc_flight},
      {.end = &egg_splat},
      {.bounce = &cup_knock},
      {.bounce = &can_clank},
      {},
      {.bounce = &stake_in},
      {.bounce = &bacon_flop, .rest = &sizzle},
      {.end = &spit_splat},
      {},
      {},
  }};
  return voices[std::to_underlying(kind)];
}

void list_match_sounds(std::vector<const Effect*>& list) {
  list.insert(
      list.end(),
      {&dry_fire,      &stab,        &saber_hum,   &jump,       &land,          &near_miss,   &hit_marker,
       &head_ding,     &kill,        &wound,       &blade_hit,  &oink,          &snort,       &squeal,
       &death_pop,     &sizzle,      &bacon_flop,  &munch,      &boom,          &foam,        &popcorn,
       &rocket_flight, &disc_flight, &disc_bounce, &disc_break, &egg_splat,     &toss,        &cup_knock,
       &can_clank,     &smoke_hiss,  &stake_in,    &zap,        &health_pickup, &ammo_pickup, &cup_pickup,
       &birth,         &throw_call,  &blast_call});
}

}  // namespace qm::shooter::sounds
