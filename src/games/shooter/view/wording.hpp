#pragma once

#include <string>

#include "games/shooter/rules/events.hpp"
#include "ui/translator.hpp"

namespace qm::shooter {

std::string weapon_name(const ui::Translator& tr, WeaponId kind);
// The weapon, or the grenade.
std::string cause_name(const ui::Translator& tr, const Event& death);
// The verb between two names in the kill feed. It varies, but is the same on every screen.
std::string kill_phrase(const ui::Translator& tr, const Event& death);
// Minutes and seconds, rounded up.
std::string clock_text(int ticks_left);

bool is_knifing(const Event& death);

}  // namespace qm::shooter
