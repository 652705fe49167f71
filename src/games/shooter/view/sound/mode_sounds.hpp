#pragma once

#include <vector>

#include "audio/sound.hpp"
#include "games/shooter/rules/creatures.hpp"
#include "games/shooter/rules/objective.hpp"

// What the modes with teams, zombies and targets add.
namespace qm::shooter::sounds {

struct CreatureVoice {
  // Now and then as it walks, and at its end.
  const audio::Effect* call = nullptr;
  const audio::Effect* death = nullptr;
  float seconds_between_calls = 0;
};
const CreatureVoice& voice_of(CreatureKind kind);
// As it begins. Some are silent.
const audio::Effect* sound_of(Act act);
const audio::Effect* sound_of(Power power);

extern const audio::Effect slam, gas_burst, spit_splat, thud, loot;
extern const audio::Effect bomb_beep, bomb_ratchet, bomb_alarm, bomb_blast, zone_tick;
extern const audio::Effect point_won, point_lost, wave_bell;

// The second is heavier, for while the boss is about.
extern const audio::Tune siege_tune, boss_tune;

void list_mode_sounds(std::vector<const audio::Effect*>& list);

}  // namespace qm::shooter::sounds
