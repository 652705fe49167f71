#include <algorithm>
#include <utility>

#include "games/shooter/view/sound/tones.hpp"
#include "games/shooter/view/sound/weapon_sounds.hpp"

namespace qm::shooter::sounds {
namespace {

using enum Wave;

// The mixer lets six of an effect overlap, so a fast gun's shot must be short or some would be dropped.

constexpr Effect rifle{.name = "shooter-shot-rifle",
                       .tones = {thump(210, 58, 0.3f, 0.2f), crack({2400, 900, 0.06f}, 0.6f, 0.13f),
                                 bark(saw, {420, 130, 0.05f}, 0.15f, 0.14f),
                                 rumble({1400, 300, 0.2f}, 0.4f, 0.32f), click(3400, 0.25f, 0.045f)},
                       .echo = 0.14f};

constexpr Effect commando{.name = "shooter-shot-commando",
                          .tones = {thump(290, 85, 0.25f, 0.13f), crack({4200, 1800, 0.04f}, 0.42f, 0.09f),
                                    bark(square, {880, 240, 0.04f}, 0.11f, 0.11f),
                                    rumble({2000, 500, 0.15f}, 0.26f, 0.24f), ping(1870, 0.05f, 0.09f)},
                          .echo = 0.12f};

constexpr Effect smg{.name = "shooter-shot-smg",
                     .tones = {thump(340, 120, 0.27f, 0.1f), crack({1500, 1000, 0.03f}, 0.7f, 0.08f, 0, 1.6f),
                               bark(reed, {560, 300, 0.03f}, 0.1f, 0.07f), click(5200, 0.22f, 0.03f),
                               rumble({1200}, 0.2f, 0.17f)}};

constexpr Effect p90{
    .name = "shooter-shot-p90",
    .tones = {thump(420, 140, 0.22f, 0.08f), crack({5600, 3000, 0.03f}, 0.3f, 0.07f),
              bark(saw, {1500, 420, 0.035f}, 0.14f, 0.1f), rumble({2400, 800, 0.1f}, 0.17f, 0.16f)}};

constexpr Effect burst{.name = "shooter-shot-burst",
                       .tones = {thump(250, 80, 0.3f, 0.12f), crack({3100}, 0.55f, 0.06f, 0, 1.5f),
                                 bark(square, {330, 196, 0.02f}, 0.15f, 0.12f), ping(1175, 0.08f, 0.12f),
                                 rumble({1700, 600, 0.1f}, 0.3f, 0.2f)},
                       .variation = 0.015f,
                       .echo = 0.2f};

constexpr Effect pump{
    .name = "shooter-shot-pump",
    .tones = {thump(150, 42, 0.38f, 0.42f), crack({1900, 500, 0.12f}, 0.62f, 0.26f, 0, 0.6f),
              bark(saw, {190, 60, 0.09f}, 0.14f, 0.25f), rumble({1100, 160, 0.4f}, 0.6f, 0.75f),
              crack({5000}, 0.14f, 0.2f, 0.015f)},
    .echo = 0.22f};

constexpr Effect sniper{
    .name = "shooter-shot-sniper",
    .tones = {thump(190, 46, 0.33f, 0.36f), crack({6000, 1500, 0.07f}, 0.42f, 0.17f, 0, 0.6f),
              bark(saw, {1900, 150, 0.11f}, 0.13f, 0.35f), rumble({1500, 200, 0.6f}, 0.42f, 1.2f),
              crack({1100, 600, 0.2f}, 0.2f, 0.5f, 0.24f)},
    .echo = 0.35f};

constexpr Effect cannon{
    .name = "shooter-shot-cannon",
    .tones = {thump(115, 33, 0.42f, 0.9f), crack({1500, 300, 0.15f}, 0.6f, 0.3f, 0, 0.6f),
              bark(square, {130, 44, 0.16f}, 0.13f, 0.5f), rumble({700, 90, 0.9f}, 0.8f, 1.7f),
              ping(233, 0.08f, 0.8f, 0.02f), ping(587, 0.04f, 0.6f, 0.02f)},
    .echo = 0.35f};

constexpr Effect carbine{.name = "shooter-shot-carbine",
                         .tones = {thump(260, 70, 0.32f, 0.22f),
                                   crack({3300, 1200, 0.06f}, 0.58f, 0.15f),
                                   rumble({1800, 350, 0.3f}, 0.34f, 0.6f),
                                   {.at = 0.03f,
                                    .hz = {2900, 1100, 0.3f},
                                    .gain = 0.06f,
                                    .envelope = {.decay = 0.55f},
                                    .vibrato = {38, 0.03f}}},
                         .echo = 0.28f};

constexpr Effect lmg{.name = "shooter-shot-lmg",
                     .tones = {thump(150, 50, 0.34f, 0.2f), crack({1300, 600, 0.06f}, 0.7f, 0.13f),
                               bark(square, {200, 85, 0.05f}, 0.13f, 0.14f), ping(742, 0.05f, 0.16f),
                               click(4400, 0.26f, 0.035f), rumble({900, 250, 0.15f}, 0.4f, 0.26f)},
                     .echo = 0.14f};

constexpr Effect semi_shotgun{
    .name = "shooter-shot-semi_shotgun",
    .tones = {thump(200, 60, 0.35f, 0.26f), crack({2700, 800, 0.08f}, 0.55f, 0.19f, 0, 0.6f),
              bark(reed, {300, 95, 0.06f}, 0.13f, 0.18f), rumble({1500, 260, 0.25f}, 0.44f, 0.45f),
              click(2300, 0.45f, 0.12f), click(3300, 0.35f, 0.17f)},
    .echo = 0.18f};

constexpr Effect bazooka{.name = "shooter-shot-bazooka",
                         .tones = {thump(130, 45, 0.38f, 0.35f),
                                   crack({900}, 0.6f, 0.12f),
                                   whoosh({500, 2800, 0.45f}, 0.55f, 0.06f, 0.9f),
                                   rumble({500, 200, 0.5f}, 0.7f, 0.8f),
                                   {.at = 0.05f,
                                    .hz = {900, 2300, 0.6f},
                                    .gain = 0.05f,
                                    .envelope = {.attack = 0.1f, .decay = 0.9f}}},
                         .echo = 0.2f};

constexpr Effect corn{.name = "shooter-shot-corn",
                      .tones = {thump(170, 80, 0.3f, 0.18f), plop(190, 0.3f), plop(270, 0.22f, 0.03f),
                                plop(350, 0.17f, 0.06f), crack({700, 1500, 0.08f}, 0.7f, 0.16f, 0, 3)},
                      .echo = 0.15f};

constexpr Effect disc{.name = "shooter-shot-disc",
                      .tones = {thump(240, 100, 0.27f, 0.12f),
                                click(2600, 0.5f),
                                whoosh({3600, 1400, 0.25f}, 0.22f, 0.02f, 0.35f),
                                {.wave = triangle,
                                 .hz = {1400, 620, 0.35f},
                                 .gain = 0.2f,
                                 .envelope = {.decay = 0.7f},
                                 .vibrato = {19, 0.13f}}},
                      .echo = 0.2f};

constexpr Effect pistol{
    .name = "shooter-shot-pistol",
    .tones = {thump(380, 105, 0.3f, 0.13f), crack({2900, 1600, 0.03f}, 0.55f, 0.08f), plop(520, 0.13f),
              rumble({2200, 500, 0.15f}, 0.22f, 0.28f), click(4100, 0.26f, 0.06f)},
    .echo = 0.16f};

constexpr Effect nailgun{.name = "shooter-shot-nailgun",
                         .tones = {thump(300, 150, 0.24f, 0.07f), click(1800, 0.8f), ping(3320, 0.08f, 0.1f),
                                   whoosh({7000, 5000, 0.1f}, 0.2f, 0.012f, 0.15f, 0.015f),
                                   bark(saw, {240, 480, 0.07f}, 0.08f, 0.15f)}};

constexpr Effect crossbow{.name = "shooter-shot-crossbow",
                          .tones = {click(1400, 0.9f), thump(260, 110, 0.26f, 0.11f),
                                    twang({175, 147, 0.05f}, 0.17f, 0.32f, {42, 0.05f}),
                                    whoosh({4200, 2000, 0.15f}, 0.17f, 0.02f, 0.2f)}};

constexpr Effect bow{.name = "shooter-shot-bow",
                     .tones = {thump(170, 95, 0.2f, 0.1f), twang({124, 98, 0.06f}, 0.2f, 0.55f, {23, 0.04f}),
                               whoosh({3200, 1100, 0.25f}, 0.26f, 0.04f, 0.3f)}};

constexpr Effect slingshot{
    .name = "shooter-shot-slingshot",
    .tones = {crack({1900}, 0.26f, 0.04f), twang({150, 330, 0.12f}, 0.09f, 0.3f, {27, 0.16f}),
              whoosh({1500, 700, 0.15f}, 0.12f, 0.03f, 0.15f)},
    .echo = 0.02f};

constexpr Effect knife{
    .name = "shooter-shot-knife",
    .tones = {whoosh({1300, 4400, 0.1f}, 0.42f, 0.05f, 0.16f, 0, 2), ping(5270, 0.025f, 0.25f, 0.05f)},
    .variation = 0.1f};

constexpr Tone swoop(Sweep hz, float gain, float attack, float decay) {
  return {.wave = saw,
          .hz = hz,
          .gain = gain,
          .envelope = {.attack = attack, .decay = decay},
          .filter = audio::low_pass({hz.from * 14, hz.to * 4, hz.seconds}, 3)};
}

constexpr Effect saber{
    .name = "shooter-shot-saber",
    .tones = {swoop({150, 78, 0.3f}, 0.15f, 0.07f, 0.6f), swoop({154, 81, 0.3f}, 0.12f, 0.07f, 0.6f),
              whoosh({2000, 600, 0.25f}, 0.25f, 0.07f, 0.3f)},
    .variation = 0.08f};

constexpr Effect twin_sabers{
    .name = "shooter-shot-twin_sabers",
    .tones = {swoop({215, 112, 0.2f}, 0.14f, 0.045f, 0.42f), swoop({322, 165, 0.2f}, 0.09f, 0.045f, 0.42f),
              whoosh({3000, 900, 0.18f}, 0.22f, 0.05f, 0.22f)},
    .variation = 0.08f};

// In the order of WeaponId.
constexpr std::array<WeaponVoice, weapon_count> voices{{
    {&rifle, &box_magazine},
    {&commando, &box_magazine, 1.12f},
    {&smg, &box_magazine, 1.3f},
    {&p90, &nail_strip, 0.85f},
    {&burst, &box_magazine, 0.9f},
    {&pump, &pump_action},
    {&sniper, &bolt_action},
    {&cannon, &bolt_action, 0.68f},
    {&carbine, &bolt_action, 1.25f},
    {&lmg, &belt_box},
    {&semi_shotgun, &break_action},
    {&bazooka, &rocket_tube},
    {&corn, &cob_breech},
    {&disc, &disc_rack},
    {&pistol, &box_magazine, 1.5f},
    {&nailgun, &nail_strip, 1.2f},
    {&crossbow, &cranked_string},
    {&bow, &bow_string},
    {&slingshot, &egg_pouch},
    {&knife, &steel_blade},
    {&saber, &light_blade},
    {&twin_sabers, &light_blade, 1.25f},
}};

}  // namespace

const WeaponVoice& voice_of(WeaponId weapon) { return voices[std::to_underlying(weapon)]; }

void list_weapon_sounds(std::vector<const Effect*>& list) {
  for (const WeaponVoice& voice : voices) {
    const Handling& parts = *voice.handling;
    for (const Effect* effect : {voice.shot, parts.raise, parts.unload, parts.load, parts.rack, parts.back,
                                 parts.home, parts.draw}) {
      if (effect && std::ranges::find(list, effect) == list.end()) list.push_back(effect);
    }
  }
}

}  // namespace qm::shooter::sounds
