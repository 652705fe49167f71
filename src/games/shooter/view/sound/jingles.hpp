#pragma once

#include <span>
#include <vector>

#include "audio/sound.hpp"

// What the screens sound, as against the match.
namespace qm::shooter::jingles {

extern const audio::Tune menu_tune;
// Sparse and low, so that footsteps come through.
extern const audio::Tune match_tune;

extern const audio::Effect start;
extern const audio::Effect victory;
extern const audio::Effect defeat;
extern const audio::Effect tie;
// Each of the clock's last seconds.
extern const audio::Effect clock;
extern const audio::Effect stamp;
extern const audio::Effect medal;
// Docoins change hands.
extern const audio::Effect till;
extern const audio::Effect heartbeat;
extern const audio::Effect pick_weapon;
// The wait to be born again is over.
extern const audio::Effect ready;
// In a room: someone comes, goes or speaks.
extern const audio::Effect arrival;
extern const audio::Effect departure;
extern const audio::Effect chat;

}  // namespace qm::shooter::jingles

namespace qm::shooter {

// The match's too, for the lab and the tests.
std::vector<const audio::Effect*> all_sounds();
std::span<const audio::Tune* const> all_tunes();

}  // namespace qm::shooter
