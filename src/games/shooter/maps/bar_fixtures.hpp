#pragma once

#include "games/shooter/maps/fixtures.hpp"

// What can be bumped into in a night bar.
namespace qm::shooter::fixtures::nightlife {

inline constexpr Fixture counter{"bar_counter", {Stuff::planks, 0xFF48B0}, {body(4, 1.15f, 0.9f)}};
inline constexpr Fixture bottles{"bottle_shelves", {Stuff::planks, 0xFFB840}, {body(3, 2.5f, 0.4f)}};
inline constexpr Fixture snooker{
    "snooker_table", {Stuff::planks, 0x20A870}, {body(3.2f, 0.95f, 1.8f)}, Stops::everything};
inline constexpr Fixture speaker{"speaker_stack", {Stuff::planks, 0x38E0F8}, {body(1.2f, 2.2f, 1)}};
inline constexpr Fixture arcade{"arcade_cabinet", {Stuff::planks, 0xFF48B0}, {body(1, 2, 0.9f)}};
inline constexpr Fixture high_table{
    "cocktail_table", {Stuff::tin, 0x38E0F8}, {body(1, 1.1f, 1)}, Stops::most, drum_of(0.9f, 1.1f)};
inline constexpr Fixture toilet{
    "toilet", {Stuff::tiles, 0xF0F4F8}, {body(0.6f, 0.55f, 0.9f)}, Stops::most, {body(0.3f, 0.5f, 0.5f)}};
inline constexpr Fixture basins{"wash_basins", {Stuff::tiles, 0x38E0F8}, {body(2.8f, 0.95f, 0.7f)}};
inline constexpr Fixture desk{"manager_desk", {Stuff::planks, 0x9C6844}, {body(2.4f, 0.9f, 1.1f)}};
inline constexpr Fixture cooler{
    "air_cooler", {Stuff::tin, 0x98A4C4}, {body(2.2f, 1.5f, 1.4f)}, Stops::everything};

}  // namespace qm::shooter::fixtures::nightlife
