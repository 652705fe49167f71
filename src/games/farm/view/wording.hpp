#pragma once

#include <string>

#include "games/farm/rules/mission.hpp"
#include "games/farm/rules/story.hpp"
#include "ui/translator.hpp"

// How the rules' things are named and their figures written.
namespace qm::farm {

std::string field_name(const ui::Translator& tr, const Field& field);
// "Field 2", with the harvest once there has been more than one.
std::string place_name(const ui::Translator& tr, Place place);
std::string boss_name(const ui::Translator& tr, PlantKind kind, bool king);
// What the button that starts the next day says.
std::string next_day_name(const ui::Translator& tr, const StoryState& story);
// "Day 18 • Field 3"
std::string story_standing(const ui::Translator& tr, const Story& story);
std::string stage_name(const ui::Translator& tr, int number);
std::string mission_text(const ui::Translator& tr, const Mission& mission);
std::string seconds_text(const ui::Translator& tr, double seconds);
// Rounded up to a tenth.
std::string time_taken(const ui::Translator& tr, int tick_count);
std::string stat_value(const ui::Translator& tr, Unit unit, double value);
std::string fraction(const ui::Translator& tr, double part, double whole);

}  // namespace qm::farm
