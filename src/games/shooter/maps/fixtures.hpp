#pragma once

#include "games/shooter/maps/plan.hpp"

// The props that bring their own solids. Each kind has a builder in view/world.
namespace qm::shooter::fixtures {

// Across, up and along; `back` moves it toward the rear.
constexpr Box body(float width, float height, float depth, float back = 0, float bottom = 0) {
  return {{-width / 2, bottom, back - depth / 2}, {width / 2, height, back + depth / 2}};
}

// Two boxes crossed, which is close enough to a drum.
constexpr std::array<Box, 4> round_body(float width, float height) {
  return {body(width * 0.94f, height, width * 0.56f), body(width * 0.56f, height, width * 0.94f),
          body(width * 0.78f, height, width * 0.78f)};
}

// The farm.
inline constexpr Fixture crate{"crate", {Stuff::planks, 0xCCA474}, {body(1.2f, 1.2f, 1.2f)}};
inline constexpr Fixture barrel{"barrel", {Stuff::planks, 0xAC7C54}, {body(0.86f, 1.2f, 0.86f)}};
inline constexpr Fixture hay{"hay", {Stuff::straw, 0xEAD47C}, {body(2, 1.1f, 1.2f)}};
inline constexpr Fixture round_bale{
    "round_bale", {Stuff::straw, 0xEAD47C}, {body(1.5f, 1.55f, 1.8f), body(1.5f, 1.95f, 1.1f)}};
inline constexpr Fixture sacks{"sacks", {Stuff::straw, 0xE6DAC0}, {body(1.9f, 1, 0.8f)}};
inline constexpr Fixture trough{"trough", {Stuff::planks, 0xB09070}, {body(2.4f, 0.7f, 0.9f)}};
inline constexpr Fixture cart{"cart", {Stuff::planks, 0x4C8FBF}, {body(1.9f, 1.4f, 3)}};
inline constexpr Fixture tractor{"tractor",
                                 {Stuff::tin, 0x3E9B4F},
                                 {body(1.3f, 1.45f, 2, -0.9f), body(2.2f, 1.7f, 1.6f, 0.9f)},
                                 Stops::everything};
inline constexpr Fixture well{"well",
                              {Stuff::brick, 0xA7A8B0},
                              {body(1.8f, 1, 1.8f), body(2.1f, 3.1f, 1.3f, 0, 2.5f)},
                              Stops::everything};
inline constexpr Fixture nests{"nests", {Stuff::planks, 0xC29A68}, {body(2.4f, 1.5f, 0.6f)}};
inline constexpr Fixture scarecrow{"scarecrow", {Stuff::straw, 0x4F7FC0}, {body(0.4f, 2.4f, 0.3f)}};
inline constexpr Fixture maize{"maize", {Stuff::leaves, 0x5FA844}, {body(3, 2, 0.5f)}};
inline constexpr Fixture water_tank{
    "water_tank", {Stuff::planks, 0x62AECB}, round_body(5, 3.6f), Stops::everything};

// Plants and stones.
inline constexpr Fixture tree{
    "tree", {Stuff::leaves, 0x55A845}, {body(0.6f, 3.4f, 0.6f), body(3, 5.8f, 3, 0, 3.4f)}};
inline constexpr Fixture palm{"palm", {Stuff::planks, 0x4C9F4A}, {body(0.4f, 6, 0.4f)}};
inline constexpr Fixture hedge{"hedge", {Stuff::leaves, 0x3F9147}, {body(3, 1.3f, 1)}};
inline constexpr Fixture cactus{"cactus", {Stuff::leaves, 0x5C9E62}, {body(0.55f, 3, 0.55f)}};
inline constexpr Fixture pot_plant{"pot_plant", {Stuff::brick, 0xB2624A}, {body(0.6f, 0.6f, 0.6f)}};

// Furniture.
inline constexpr Fixture table{"table", {Stuff::planks, 0xD8504A}, {body(2, 0.9f, 1.2f)}};
inline constexpr Fixture sofa{
    "sofa", {Stuff::straw, 0x4E9C8C}, {body(2.4f, 0.55f, 1), body(2.4f, 1.1f, 0.3f, 0.35f)}};
inline constexpr Fixture bed{"bed", {Stuff::straw, 0x6F8FD6}, {body(1.6f, 0.65f, 2.4f)}};
inline constexpr Fixture shelves{"shelves", {Stuff::planks, 0xA0744E}, {body(1.8f, 2.1f, 0.5f)}};
inline constexpr Fixture stove{"stove", {Stuff::brick, 0xA8564A}, {body(2, 1, 0.9f)}, Stops::everything};
inline constexpr Fixture fridge{"fridge", {Stuff::tin, 0x9FD8D4}, {body(0.95f, 2, 0.85f)}};
inline constexpr Fixture television{"television", {Stuff::planks, 0xA0744E}, {body(1.4f, 1.4f, 0.6f)}};
inline constexpr Fixture bench{"bench", {Stuff::planks, 0x4C8FBF}, {body(1.9f, 0.55f, 0.6f)}};
inline constexpr Fixture workbench{"workbench", {Stuff::planks, 0x4F7F9F}, {body(2.4f, 1, 0.9f)}};

// The street.
inline constexpr Fixture car{
    "car", {Stuff::tin, 0x6FC2E0}, {body(1.9f, 1.05f, 4), body(1.5f, 1.75f, 1.9f, 0.2f)}, Stops::everything};
inline constexpr Fixture stall{
    "stall", {Stuff::planks, 0xE0504A}, {body(3, 1.05f, 1.8f), body(3.3f, 3, 2.3f, 0, 2.6f)}};
inline constexpr Fixture bonfire{
    "bonfire", {Stuff::planks, 0x8C6444}, {body(1.9f, 1.7f, 1.9f)}, Stops::everything};
inline constexpr Fixture lamp_post{"lamp_post", {Stuff::tin, 0x3F5A66}, {body(0.24f, 7.5f, 0.24f)}};
inline constexpr Fixture roof_tank{"roof_tank", {Stuff::paint, 0x3F84D6}, {body(1.5f, 1.3f, 1.5f)}};
inline constexpr Fixture townhouse{
    "townhouse", {Stuff::plaster, 0xF6F0E0}, {body(6, 4.6f, 6)}, Stops::everything};

// The scrapyard.
inline constexpr Fixture drum{"drum", {Stuff::tin, 0x3C86B8}, {body(0.8f, 1.2f, 0.8f)}};
inline constexpr Fixture tyres{"tyres", {Stuff::paint, 0x44424C}, {body(1.1f, 1.3f, 1.1f)}};
inline constexpr Fixture wreck{
    "wreck", {Stuff::tin, 0x7FA8A0}, {body(1.9f, 0.8f, 4), body(1.5f, 1.5f, 1.9f, 0.2f)}, Stops::everything};
inline constexpr Fixture fuel_tank{
    "fuel_tank", {Stuff::tin, 0xE4E4DC}, {body(2.3f, 2.3f, 5.6f), body(1.4f, 2.8f, 5.6f)}, Stops::everything};
inline constexpr Fixture generator{
    "generator", {Stuff::tin, 0x4E9A6A}, {body(1.3f, 1.4f, 2.2f)}, Stops::everything};
inline constexpr Fixture pallets{"pallets", {Stuff::planks, 0xC4A87C}, {body(1.6f, 1.1f, 1.4f)}};
inline constexpr Fixture spool{"spool", {Stuff::planks, 0xB99A70}, {body(1.5f, 1.1f, 1.5f)}};
inline constexpr Fixture pipes{
    "pipes", {Stuff::concrete, 0xAEB4BA}, {body(2.3f, 0.8f, 4), body(1.5f, 1.4f, 4)}, Stops::everything};

}  // namespace qm::shooter::fixtures
