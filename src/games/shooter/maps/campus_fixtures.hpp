#pragma once

#include "games/shooter/maps/fixtures.hpp"

// Offices, laboratories and their grounds.
namespace qm::shooter::fixtures {

inline constexpr Fixture computer_desk{"computer_desk", {Stuff::planks, 0xA4D83C}, {body(2.4f, 0.9f, 1)}};
inline constexpr Fixture lab_bench{"lab_bench", {Stuff::paint, 0xD8308C}, {body(3.6f, 1, 1.2f)}};
inline constexpr Fixture server_rack{
    "server_rack", {Stuff::tin, 0x38405C}, {body(2, 2.2f, 0.9f)}, Stops::everything};
inline constexpr Fixture robot_arm{
    "robot_arm", {Stuff::tin, 0xFF9030}, {body(1.6f, 1, 1.6f)}, Stops::everything};
inline constexpr Fixture lecture_seats{"lecture_seats",
                                       {Stuff::straw, 0xD8308C},
                                       {body(4, 1, 0.8f)},
                                       Stops::most,
                                       {body(3.9f, 0.5f, 0.8f), body(3.9f, 1, 0.2f, 0.3f)}};
inline constexpr Fixture campus_planter{
    "campus_planter", {Stuff::concrete, 0xE858A8}, {body(4, 1.2f, 1.4f)}, Stops::everything};
inline constexpr Fixture campus_turnstile{
    "campus_turnstile", {Stuff::tin, 0xC4CCD8}, {body(0.5f, 1.1f, 1.8f)}};
inline constexpr Fixture campus_totem{
    "campus_totem", {Stuff::paint, 0xD8308C}, {body(1.6f, 3, 0.5f)}, Stops::everything};
inline constexpr Fixture orbit_fountain{"orbit_fountain",
                                        {Stuff::concrete, 0xD8308C},
                                        {body(8, 0.4f, 8), body(2.6f, 2.6f, 2.6f)},
                                        Stops::everything};

}  // namespace qm::shooter::fixtures
