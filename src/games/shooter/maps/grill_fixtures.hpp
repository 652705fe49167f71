#pragma once

#include "games/shooter/maps/fixtures.hpp"

// What can be bumped into at a barbecue.
namespace qm::shooter::fixtures::grill {

inline constexpr Fixture pit{
    "grill_pit", {Stuff::brick, 0x8C4436}, {body(3.2f, 1.1f, 1.4f)}, Stops::everything};
inline constexpr Fixture feast{"feast_table", {Stuff::planks, 0xD8342C}, {body(3.6f, 0.95f, 1.35f)}};
inline constexpr Fixture firewood{"firewood", {Stuff::planks, 0x6A4A38}, {body(2.4f, 1.8f, 1.2f)}};
inline constexpr Fixture skewer{"giant_skewer",
                                {Stuff::brick, 0x7C3C34},
                                {body(1.5f, 1.9f, 1.5f), body(0.3f, 3.6f, 0.1f, 0, 1.9f)},
                                Stops::everything};
inline constexpr Fixture pan{
    "farofa_pan", {Stuff::brick, 0xB8683C}, round_body(2.2f, 1.1f), Stops::everything, drum_of(1.9f, 1.08f)};
inline constexpr Fixture gourd{
    "giant_gourd", {Stuff::planks, 0x9A5430}, round_body(3, 4.4f), Stops::everything, drum_of(2, 4.3f)};

}  // namespace qm::shooter::fixtures::grill
