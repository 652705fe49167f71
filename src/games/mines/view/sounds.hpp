#pragma once

#include <span>

#include "audio/sound.hpp"

namespace qm::mines::sounds {

// One cell: a spade in turf, with a soft note on C that is played higher for higher numbers.
extern const audio::Effect dig;
extern const audio::Effect chord;
// Turf rolls back from a wide clearing.
extern const audio::Effect clearing;
extern const audio::Effect plant_flag;
extern const audio::Effect pull_flag;
// A click that does nothing.
extern const audio::Effect dud;
extern const audio::Effect hint;
// The other bombs come to light, one after another.
extern const audio::Effect pop;
extern const audio::Effect gas_blast;
extern const audio::Effect cup_blast;
extern const audio::Effect grenade_blast;
extern const audio::Effect shock_blast;
extern const audio::Effect egg_blast;
// Barriguinha's snorting giggle.
extern const audio::Effect laugh;
extern const audio::Effect won;
extern const audio::Effect best_time;
// A new plot is rolled out.
extern const audio::Effect fresh_turf;

std::span<const audio::Effect* const> all();

extern const audio::Tune meadow_tune;

std::span<const audio::Tune* const> all_tunes();

}  // namespace qm::mines::sounds
