#pragma once

#include <vector>

#include "audio/sound.hpp"
#include "games/shooter/rules/weapons.hpp"

namespace qm::shooter::sounds {

// A weapon's moving parts, at the beats of models/beats.hpp. Any may be silent.
struct Handling {
  const audio::Effect* raise = nullptr;
  const audio::Effect* unload = nullptr;
  const audio::Effect* load = nullptr;
  const audio::Effect* rack = nullptr;
  const audio::Effect* back = nullptr;
  const audio::Effect* home = nullptr;
  const audio::Effect* draw = nullptr;
  bool hums = false;
};

struct WeaponVoice {
  // Or its cut.
  const audio::Effect* shot = nullptr;
  const Handling* handling = nullptr;
  // Of the handling: small weapons are higher.
  float pitch = 1;
};

const WeaponVoice& voice_of(WeaponId weapon);

extern const Handling box_magazine, belt_box, pump_action, bolt_action, break_action, rocket_tube, cob_breech,
    disc_rack, nail_strip, cranked_string, bow_string, egg_pouch, steel_blade, light_blade;

void list_weapon_sounds(std::vector<const audio::Effect*>& list);

}  // namespace qm::shooter::sounds
