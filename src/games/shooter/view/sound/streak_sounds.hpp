#pragma once

#include <vector>

#include "audio/sound.hpp"
#include "games/shooter/rules/streaks/streaks.hpp"

namespace qm::shooter::sounds {

// One engine sound every so often makes an unbroken one.
inline constexpr float engine_period = 0.5f;
const audio::Effect& engine_of(Streak kind);
const audio::Effect& shot_of(Ordnance kind);

extern const audio::Effect radio_call, laptop, prize_earned, friendly_call, hostile_call, radar_ping;
extern const audio::Effect dent, mayday, jam, siren, doomsday;

void list_streak_sounds(std::vector<const audio::Effect*>& list);

}  // namespace qm::shooter::sounds
