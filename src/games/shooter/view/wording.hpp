#pragma once

#include <string>

#include "games/shooter/net/client.hpp"
#include "ui/translator.hpp"

namespace qm::shooter {

std::string weapon_name(const ui::Translator& tr, WeaponId kind);
std::string streak_name(const ui::Translator& tr, Streak kind);
std::string camouflage_name(const ui::Translator& tr, Camouflage kind);
std::string team_name(const ui::Translator& tr, Team team);
// Of the event's actor or target, who may be a creature.
std::string name_in(const ui::Translator& tr, const Client& client, const Event& event, Seat seat);
// Of a `looted` or a `used_power`; none for a figure that names none.
Power power_in(const Event& news);
// The weapon, the grenade or whatever else it was.
std::string cause_name(const ui::Translator& tr, const Event& death);
// The verb between two names in the kill feed. It varies, but is the same on every screen.
std::string kill_phrase(const ui::Translator& tr, const Event& death);
// Minutes and seconds, rounded up.
std::string clock_text(int ticks_left);

bool is_knifing(const Event& death);

}  // namespace qm::shooter
