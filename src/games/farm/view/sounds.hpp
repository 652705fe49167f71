#pragma once

#include <span>

#include "audio/sound.hpp"

namespace qm::farm::sounds {

extern const audio::Effect swing;
extern const audio::Effect hit;
extern const audio::Effect critical;
extern const audio::Effect pull;
extern const audio::Effect stomp;
extern const audio::Effect coin;
extern const audio::Effect golden;
extern const audio::Effect sprout;
extern const audio::Effect cluck;
extern const audio::Effect caw;
extern const audio::Effect bleat;
extern const audio::Effect steal;
extern const audio::Effect coffee;
extern const audio::Effect rain;
extern const audio::Effect firecracker;
extern const audio::Effect alarm;
extern const audio::Effect boss_hit;
extern const audio::Effect boss_down;
extern const audio::Effect tick;
extern const audio::Effect day_start;
extern const audio::Effect day_end;
extern const audio::Effect field_cleared;
extern const audio::Effect buy;
extern const audio::Effect tier_up;
extern const audio::Effect claim;
extern const audio::Effect letter;
extern const audio::Effect replant;
extern const audio::Effect fanfare;
extern const audio::Effect star;
extern const audio::Effect star_lost;

std::span<const audio::Effect* const> all();

extern const audio::Tune day_tune;
extern const audio::Tune shed_tune;
extern const audio::Tune boss_tune;

std::span<const audio::Tune* const> all_tunes();

}  // namespace qm::farm::sounds
