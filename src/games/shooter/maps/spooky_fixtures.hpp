#pragma once

#include "games/shooter/maps/fixtures.hpp"

// What can be bumped into on a haunted farm.
namespace qm::shooter::fixtures::spooky {

inline constexpr Fixture headstone{"headstone", {Stuff::concrete, 0xB4B8C4}, {body(1, 1.2f, 0.3f)}};
inline constexpr Fixture tomb{
    "tomb", {Stuff::concrete, 0x9CA4B0}, {body(1.3f, 1.1f, 2.4f)}, Stops::everything};
inline constexpr Fixture coffin{
    "coffin", {Stuff::planks, 0x6C4460}, {body(0.9f, 0.7f, 2.2f)}, Stops::most, {body(0.56f, 0.68f, 2.1f)}};
inline constexpr Fixture dead_tree{
    "dead_tree", {Stuff::planks, 0x54445C}, {body(0.7f, 3, 0.7f)}, Stops::most, {body(0.4f, 2.4f, 0.4f)}};
inline constexpr Fixture dry_maize{
    "dry_maize", {Stuff::straw, 0xB8A858}, {body(5, 2.2f, 0.7f)}, Stops::most, {body(4.8f, 1.6f, 0.4f)}};
inline constexpr Fixture cauldron{
    "cauldron", {Stuff::tin, 0x3C3848}, round_body(2, 1.3f), Stops::everything, drum_of(1.6f, 1.26f)};
inline constexpr Fixture great_pumpkin{"great_pumpkin",
                                       {Stuff::paint, 0xF07818},
                                       round_body(4.2f, 3),
                                       Stops::everything,
                                       {body(2.4f, 2.2f, 2.4f, 0, 0.7f), body(1.6f, 2.8f, 1.6f)}};
inline constexpr Fixture organ{"pipe_organ", {Stuff::planks, 0x5C3C54}, {body(2.6f, 2, 0.8f)}};

}  // namespace qm::shooter::fixtures::spooky
