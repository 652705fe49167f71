#pragma once

#include "games/farm/rules/career.hpp"
#include "lab/screens/rig.hpp"

// Farms at telling points of the story, and how to work their screens.
namespace qm::lab {

// Played by the good bot until the condition holds between two days, before the visit to the shed.
farm::Story farm_when(bool (*condition)(const farm::Story&));
// The same farm with the letters read and nothing bought.
farm::Story with_letters_read(farm::Story story);
// After the visit to the shed, and this far into the next day.
farm::Story into_next_day(farm::Story story, double seconds);
bool well_into_field(const farm::Story& story, int field);
// A way into the orchard, with its letters read.
farm::Story mid_story();
// The King's 9×9 board with every helper, in the thick of its infestation.
farm::Story busiest_farm();

// Bots have cleared so many stages, some well and some badly.
farm::ArcadeRecord arcade_after(int stages);
// A fortnight and a bit of attempts, with a few days missed.
farm::DailyBook dailies_until(Date last);
Date today(Rig& rig);

void store_farm(Rig& rig, const farm::Story& story);
// An empty mode leaves the choice to the game.
void open_farm(Rig& rig, const farm::Career& career, std::string_view mode);
void open_farm(Rig& rig, const farm::Story& story);
// Sweeps the circle from plant to plant, stomping, with the mouse or two fingers. Stops when the day does.
void weed(Rig& rig, double seconds, double frame_seconds = 1.0 / 30);
// Where a point of the board is, in points.
Vec2 board_point(const Json& day, Vec2 on_board);

}  // namespace qm::lab
