#include "games/shooter/view/sound/tones.hpp"
#include "games/shooter/view/sound/weapon_sounds.hpp"

namespace qm::shooter::sounds {
namespace {

using enum Wave;

constexpr Effect raise_gun{.name = "shooter-raise-gun",
                           .tones = {whoosh({700, 1700, 0.12f}, 0.2f, 0.05f, 0.14f), click(2500, 0.4f, 0.13f),
                                     thump(260, 170, 0.07f, 0.07f, 0.13f)}};

constexpr Effect raise_heavy{.name = "shooter-raise-heavy",
                             .tones = {whoosh({400, 1000, 0.15f}, 0.3f, 0.07f, 0.18f),
                                       thump(170, 100, 0.14f, 0.14f, 0.17f), ping(690, 0.04f, 0.25f, 0.17f)}};

constexpr Effect raise_wood{.name = "shooter-raise-wood",
                            .tones = {whoosh({900, 1500, 0.1f}, 0.18f, 0.04f, 0.12f),
                                      ping(560, 0.1f, 0.07f, 0.11f), ping(790, 0.07f, 0.06f, 0.16f)}};

constexpr Effect unsheathe{.name = "shooter-unsheathe",
                           .tones = {whoosh({3500, 7500, 0.16f}, 0.2f, 0.08f, 0.14f, 0, 4),
                                     ping(4180, 0.04f, 0.5f, 0.1f), ping(6390, 0.025f, 0.4f, 0.1f)}};

constexpr Effect ignite{.name = "shooter-ignite",
                        .tones = {crack({3000, 700, 0.2f}, 0.26f, 0.3f),
                                  {.wave = saw,
                                   .hz = {45, 104, 0.22f},
                                   .gain = 0.17f,
                                   .envelope = {.attack = 0.1f, .decay = 0.8f},
                                   .filter = audio::low_pass({300, 1500, 0.2f}, 3)}}};

constexpr Effect magazine_out{
    .name = "shooter-magazine-out",
    .tones = {click(2900, 0.45f), whoosh({1800, 800, 0.1f}, 0.26f, 0.03f, 0.13f, 0.02f, 3),
              plop(240, 0.07f, 0.08f)}};

constexpr Effect magazine_in{
    .name = "shooter-magazine-in",
    .tones = {whoosh({900, 1800, 0.04f}, 0.2f, 0.02f, 0.04f), thump(250, 130, 0.2f, 0.1f, 0.03f),
              click(2100, 0.75f, 0.03f), click(3600, 0.35f, 0.055f)}};

constexpr Effect charge{
    .name = "shooter-charge",
    .tones = {click(1700, 0.55f), whoosh({2000, 3400, 0.06f}, 0.18f, 0.03f, 0.06f, 0, 3),
              click(2900, 0.7f, 0.1f), thump(320, 180, 0.13f, 0.07f, 0.1f), ping(2240, 0.03f, 0.15f, 0.1f)}};

constexpr Effect box_off{.name = "shooter-box-off",
                         .tones = {click(1500, 0.6f), ping(415, 0.08f, 0.3f), ping(1010, 0.04f, 0.2f),
                                   rattle({4200}, 0.2f, 26, 0.2f, 0.08f)}};

constexpr Effect box_on{.name = "shooter-box-on",
                        .tones = {thump(170, 90, 0.24f, 0.16f), ping(370, 0.08f, 0.3f), click(1300, 0.6f),
                                  rattle({3600, 4800, 0.25f}, 0.2f, 31, 0.25f, 0.1f)}};

constexpr Effect lid_shut{.name = "shooter-lid-shut",
                          .tones = {thump(230, 120, 0.2f, 0.1f), crack({1900}, 0.4f, 0.07f),
                                    ping(880, 0.06f, 0.25f), ping(1390, 0.035f, 0.2f)}};

constexpr Effect pump_back{.name = "shooter-pump-back",
                           .tones = {crack({900, 1900, 0.06f}, 0.55f, 0.12f, 0, 2), click(1600, 0.7f, 0.04f),
                                     thump(210, 140, 0.12f, 0.07f, 0.04f)}};

constexpr Effect pump_home{.name = "shooter-pump-home",
                           .tones = {crack({2300, 1200, 0.05f}, 0.42f, 0.09f, 0, 2),
                                     click(2700, 0.75f, 0.03f), thump(280, 130, 0.2f, 0.09f, 0.03f)}};

constexpr Effect shell_in{.name = "shooter-shell-in",
                          .tones = {whoosh({1300, 2200, 0.04f}, 0.16f, 0.015f, 0.05f),
                                    plop(300, 0.13f, 0.02f), click(2400, 0.5f, 0.04f)}};

constexpr Effect bolt_back{
    .name = "shooter-bolt-back",
    .tones = {click(3100, 0.45f), whoosh({1600, 3000, 0.08f}, 0.24f, 0.04f, 0.08f, 0, 4),
              click(1900, 0.6f, 0.08f), ping(3950, 0.03f, 0.25f, 0.13f)}};

constexpr Effect bolt_home{
    .name = "shooter-bolt-home",
    .tones = {whoosh({2900, 1500, 0.06f}, 0.22f, 0.03f, 0.06f, 0, 4), click(1500, 0.7f, 0.05f),
              thump(270, 150, 0.14f, 0.08f, 0.05f), click(3400, 0.4f, 0.11f)}};

constexpr Effect drum_out{.name = "shooter-drum-out",
                          .tones = {click(1200, 0.7f), ping(520, 0.07f, 0.2f, 0.03f),
                                    whoosh({1100, 600, 0.1f}, 0.25f, 0.03f, 0.12f)}};

constexpr Effect drum_in{
    .name = "shooter-drum-in",
    .tones = {thump(200, 110, 0.22f, 0.12f), click(1600, 0.7f), rattle({2600}, 0.24f, 40, 0.11f, 0.05f)}};

constexpr Effect rocket_out{
    .name = "shooter-rocket-out",
    .tones = {whoosh({500, 1200, 0.15f}, 0.25f, 0.07f, 0.2f), ping(310, 0.06f, 0.2f)}};

constexpr Effect rocket_in{.name = "shooter-rocket-in",
                           .tones = {whoosh({900, 350, 0.14f}, 0.55f, 0.05f, 0.16f, 0, 5),
                                     thump(190, 95, 0.24f, 0.22f, 0.08f), ping(262, 0.08f, 0.4f, 0.08f)}};

constexpr Effect fuse_lit{.name = "shooter-fuse-lit",
                          .tones = {crack({4800}, 0.2f, 0.06f), rattle({6500}, 0.12f, 53, 0.18f, 0.03f)}};

constexpr Effect cob_out{.name = "shooter-cob-out", .tones = {plop(210, 0.2f), crack({1200}, 0.25f, 0.07f)}};

constexpr Effect cob_in{
    .name = "shooter-cob-in",
    .tones = {rattle({1400, 2300, 0.1f}, 0.35f, 55, 0.09f), thump(240, 140, 0.17f, 0.1f, 0.09f)}};

constexpr Effect plates_out{.name = "shooter-plates-out",
                            .tones = {ping(1480, 0.06f, 0.2f), ping(2210, 0.04f, 0.16f, 0.04f),
                                      whoosh({3000, 5000, 0.1f}, 0.12f, 0.03f, 0.1f)}};

constexpr Effect plates_in{.name = "shooter-plates-in",
                           .tones = {ping(1320, 0.07f, 0.2f), ping(1570, 0.06f, 0.2f, 0.04f),
                                     ping(1980, 0.05f, 0.25f, 0.08f), thump(260, 150, 0.13f, 0.08f)}};

constexpr Effect spin_up{.name = "shooter-spin-up",
                         .tones = {{.wave = triangle,
                                    .hz = {260, 1100, 0.22f},
                                    .gain = 0.1f,
                                    .envelope = {.attack = 0.12f, .decay = 0.35f},
                                    .vibrato = {24, 0.06f}}}};

constexpr Effect strip_out{.name = "shooter-strip-out",
                           .tones = {click(3300, 0.4f), rattle({3800, 2400, 0.1f}, 0.2f, 60, 0.09f)}};

constexpr Effect strip_in{.name = "shooter-strip-in",
                          .tones = {rattle({2400, 4200, 0.08f}, 0.22f, 64, 0.06f), click(2000, 0.7f, 0.07f),
                                    thump(330, 190, 0.14f, 0.07f, 0.07f)}};

constexpr Effect air_puff{.name = "shooter-air-puff",
                          .tones = {whoosh({6000, 3500, 0.15f}, 0.18f, 0.01f, 0.22f), click(2600, 0.3f)}};

constexpr Effect crank{
    .name = "shooter-crank",
    .tones = {rattle({1500, 2400, 0.45f}, 0.42f, 17, 0.42f, 0, 4), bark(saw, {90, 150, 0.45f}, 0.04f, 1)}};

constexpr Effect latch{.name = "shooter-latch", .tones = {click(2000, 0.7f), ping(640, 0.09f, 0.08f)}};

constexpr Effect quiver{
    .name = "shooter-quiver",
    .tones = {whoosh({1800, 3400, 0.12f}, 0.16f, 0.06f, 0.12f, 0, 3), ping(930, 0.04f, 0.05f, 0.03f)}};

constexpr Effect nock{.name = "shooter-nock",
                      .tones = {ping(1040, 0.09f, 0.05f), click(2600, 0.3f), twang({196}, 0.03f, 0.2f, {})}};

constexpr Effect bow_creak{.name = "shooter-bow-creak",
                           .tones = {{.wave = saw,
                                      .hz = {32, 75, 0.6f},
                                      .gain = 0.5f,
                                      .envelope = {.attack = 0.3f, .decay = 0.9f},
                                      .filter = audio::band_pass({700, 1300, 0.6f}, 6)}}};

constexpr Effect egg_in{.name = "shooter-egg-in",
                        .tones = {ping(1250, 0.06f, 0.04f), plop(420, 0.07f, 0.02f)}};

constexpr Effect rubber_stretch{.name = "shooter-rubber-stretch",
                                .tones = {{.wave = reed,
                                           .hz = {140, 420, 0.5f},
                                           .gain = 0.11f,
                                           .envelope = {.attack = 0.25f, .decay = 0.7f},
                                           .filter = audio::band_pass({800, 1900, 0.5f}, 4),
                                           .tremolo = {34, 0.7f}}}};

}  // namespace

constexpr Handling box_magazine{&raise_gun, &magazine_out, &magazine_in, &charge};
constexpr Handling belt_box{&raise_heavy, &box_off, &box_on, &lid_shut};
constexpr Handling pump_action{
    .raise = &raise_gun, .load = &shell_in, .back = &pump_back, .home = &pump_home};
constexpr Handling bolt_action{&raise_heavy, &magazine_out, &magazine_in, &bolt_home, &bolt_back, &bolt_home};
constexpr Handling break_action{&raise_gun, &drum_out, &drum_in, &charge};
constexpr Handling rocket_tube{&raise_heavy, &rocket_out, &rocket_in, &fuse_lit};
constexpr Handling cob_breech{&raise_wood, &cob_out, &cob_in, &lid_shut};
constexpr Handling disc_rack{&raise_gun, &plates_out, &plates_in, &spin_up};
constexpr Handling nail_strip{&raise_gun, &strip_out, &strip_in, &air_puff};
constexpr Handling cranked_string{&raise_wood, &crank, &latch, &nock};
constexpr Handling bow_string{.raise = &raise_wood, .unload = &quiver, .load = &nock, .draw = &bow_creak};
constexpr Handling egg_pouch{.raise = &raise_wood, .load = &egg_in, .draw = &rubber_stretch};
constexpr Handling steel_blade{.raise = &unsheathe};
constexpr Handling light_blade{.raise = &ignite, .hums = true};

}  // namespace qm::shooter::sounds
