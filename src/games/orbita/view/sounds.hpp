#pragma once

#include <span>

#include "audio/sound.hpp"

namespace qm::orbita::sounds {

extern const audio::Effect pick;
extern const audio::Effect unpick;
// One ball rolls into the tray.
extern const audio::Effect deal;
extern const audio::Effect swap;
// The steps of a score. All are pitched on C, and are played ever higher up a scale.
extern const audio::Effect mark;
extern const audio::Effect chips;
extern const audio::Effect mult;
extern const audio::Effect times;
extern const audio::Effect pattern;
extern const audio::Effect grow;
extern const audio::Effect constellation;
extern const audio::Effect bingo;
// Chips and mult meet, and become the score.
extern const audio::Effect total;
// The preview has begun to show that the target will fall.
extern const audio::Effect promise;
extern const audio::Effect target_fell;
extern const audio::Effect guardian_arrives;
extern const audio::Effect guardian_acts;
extern const audio::Effect coin;
extern const audio::Effect buy;
extern const audio::Effect sell;
extern const audio::Effect reroll;
extern const audio::Effect level_up;
extern const audio::Effect engrave;
extern const audio::Effect remove;
// An amulet is set down in another slot.
extern const audio::Effect slide;
extern const audio::Effect page;
extern const audio::Effect unlock;
extern const audio::Effect won;
extern const audio::Effect lost;

std::span<const audio::Effect* const> all();

// For the title and the story.
extern const audio::Tune hill_tune;
extern const audio::Tune stop_tune;
extern const audio::Tune guardian_tune;
extern const audio::Tune shop_tune;

std::span<const audio::Tune* const> all_tunes();

}  // namespace qm::orbita::sounds
