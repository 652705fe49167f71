#pragma once

#include "games/shooter/maps/fixtures.hpp"

// The grain mill's.
namespace qm::shooter::fixtures {

inline constexpr Fixture grain_silo{
    "silo",
    {Stuff::tin, 0x2A9A9C},
    round_body(6.7f, 13),
    Stops::everything,
    {body(6.1f, 13, 1.7f), body(1.7f, 13, 6.1f), body(5.1f, 13, 3.7f), body(3.7f, 13, 5.1f)}};
inline constexpr Fixture mill_hopper{
    "mill_hopper",
    {Stuff::tin, 0xF4C430},
    {body(2, 2.4f, 2), body(3.2f, 5.6f, 3.2f, 0, 2.4f)},
    Stops::everything,
    {body(2, 1.6f, 2), body(0.7f, 3.6f, 0.7f, 0, 1.6f), body(3.2f, 5.6f, 3.2f, 0, 3.6f)}};
inline constexpr Fixture mill_conveyor{"mill_conveyor", {Stuff::tin, 0x2A9A9C}, {body(1.3f, 1, 6)}};
inline constexpr Fixture roller_mill{
    "roller_mill", {Stuff::tin, 0xE8ECE4}, {body(2.2f, 1.9f, 1.4f)}, Stops::everything};
inline constexpr Fixture grain_lorry{
    "grain_lorry",
    {Stuff::tin, 0xE0603C},
    {body(2.6f, 2.9f, 8)},
    Stops::everything,
    {body(2.5f, 2.9f, 5.6f, 1.2f, 1), body(2.3f, 2.6f, 2, -2.95f, 0.5f), body(2, 1, 7.4f, 0, 0.3f)}};
inline constexpr Fixture wheat_stand{"wheat_stand", {Stuff::straw, 0xE8BC4C}, {body(4, 1.2f, 1.6f)}};
inline constexpr Fixture roof_fan{"roof_fan", {Stuff::tin, 0xC4D0D8}, {body(2, 1.25f, 2)}};

}  // namespace qm::shooter::fixtures
