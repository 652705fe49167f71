#pragma once

#include <span>

#include "audio/sound.hpp"

namespace qm::ui::sounds {

extern const audio::Effect click;
extern const audio::Effect hover;
extern const audio::Effect back;
extern const audio::Effect open;
extern const audio::Effect toggle;
extern const audio::Effect refuse;
extern const audio::Effect notice;

std::span<const audio::Effect* const> all();

}  // namespace qm::ui::sounds
