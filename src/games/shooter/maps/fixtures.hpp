#pragma once

#include "games/shooter/maps/plan.hpp"

// The props that bring their own solids. Each kind has a builder in view/world.
namespace qm::shooter::fixtures {

// Across, up and along; `back` moves it toward the rear.
constexpr Box body(float width, float height, float depth, float back = 0, float bottom = 0) {
  return {{-width / 2, bottom, back - depth / 2}, {width / 2, height, back + depth / 2}};
}

// One of a pair, such as wheels, from `inner` to `outer` on either side of the middle.
constexpr Box paired(float inner, float outer, float height, float depth, float back, float bottom = 0) {
  return {{inner, bottom, back - depth / 2}, {outer, height, back + depth / 2}};
}

// Two boxes crossed, which from any side are as wide as a drum.
constexpr Fixture::Cover drum_of(float width, float height) {
  return {body(width, height, width * 0.42f), body(width * 0.42f, height, width)};
}

// A car's flanks, bonnet, windows and roof, and the wheels of one that stands clear of the ground.
constexpr Fixture::Cover coachwork(float sills) {
  const auto wheels = [&](float axle) { return sills > 0 ? paired(0.65f, 0.95f, sills, 0.5f, axle) : Box{}; };
  return {body(1.66f, sills + 0.58f, 3.7f, 0, sills),
          body(1.56f, sills + 0.78f, 2.8f, 0, sills + 0.58f),
          body(1.42f, sills + 1.1f, 1.8f, 0.2f, sills + 0.78f),
          body(1.4f, sills + 1.45f, 1.3f, 0.18f, sills + 1.1f),
          wheels(-1.2f),
          wheels(1.2f)};
}

// Close enough to a drum to walk round.
constexpr std::array<Box, 4> round_body(float width, float height) {
  return {body(width * 0.94f, height, width * 0.56f), body(width * 0.56f, height, width * 0.94f),
          body(width * 0.78f, height, width * 0.78f)};
}

// The farm.
inline constexpr Fixture crate{"crate", {Stuff::planks, 0xCCA474}, {body(1.2f, 1.2f, 1.2f)}};
inline constexpr Fixture barrel{
    "barrel", {Stuff::planks, 0xAC7C54}, {body(0.86f, 1.2f, 0.86f)}, Stops::most, drum_of(0.82f, 1.2f)};
inline constexpr Fixture hay{"hay", {Stuff::straw, 0xEAD47C}, {body(2, 1.1f, 1.2f)}};
inline constexpr Fixture round_bale{"round_bale",
                                    {Stuff::straw, 0xEAD47C},
                                    {body(1.5f, 1.55f, 1.8f), body(1.5f, 1.95f, 1.1f)},
                                    Stops::most,
                                    {body(1.44f, 1.28f, 1.8f, 0, 0.64f), body(1.44f, 1.55f, 1.4f, 0, 0.37f),
                                     body(1.44f, 1.84f, 0.7f, 0, 0.08f)}};
inline constexpr Fixture sacks{
    "sacks", {Stuff::straw, 0xE6DAC0}, {body(1.9f, 1, 0.8f)}, Stops::most, {body(1.82f, 0.97f, 0.72f)}};
inline constexpr Fixture trough{"trough", {Stuff::planks, 0xB09070}, {body(2.4f, 0.7f, 0.9f)}};
inline constexpr Fixture cart{"cart",
                              {Stuff::planks, 0x4C8FBF},
                              {body(1.9f, 1.4f, 3)},
                              Stops::most,
                              {body(1.6f, 1.3f, 3, 0, 0.5f), body(1.3f, 1.4f, 2.7f, 0, 0.24f)}};
inline constexpr Fixture tractor{
    "tractor",
    {Stuff::tin, 0x3E9B4F},
    {body(1.3f, 1.45f, 2, -0.9f), body(2.2f, 1.7f, 1.6f, 0.9f)},
    Stops::everything,
    {body(1.1f, 1.42f, 1.94f, -0.9f, 0.72f), body(0.8f, 0.95f, 3.1f, -0.2f, 0.35f),
     body(1.2f, 1.2f, 1.5f, 0.85f, 0.6f), body(0.8f, 1.7f, 0.22f, 1.35f, 1.2f),
     paired(0.6f, 1.1f, 1.3f, 1.4f, 0.9f, 0.45f), paired(0.6f, 1.1f, 1.68f, 0.7f, 0.9f, 0.08f),
     paired(0.47f, 0.65f, 0.72f, 0.6f, -1.35f, 0.12f)}};
inline constexpr Fixture well{
    "well",
    {Stuff::brick, 0xA7A8B0},
    {body(1.8f, 1, 1.8f), body(2.1f, 3.1f, 1.3f, 0, 2.5f)},
    Stops::everything,
    {body(1.8f, 1, 1), body(1, 1, 1.8f), body(2.1f, 2.74f, 1.2f, 0, 2.5f), body(2.1f, 3, 0.45f, 0, 2.74f)}};
inline constexpr Fixture nests{"nests", {Stuff::planks, 0xC29A68}, {body(2.4f, 1.5f, 0.6f)}};
inline constexpr Fixture scarecrow{"scarecrow",
                                   {Stuff::straw, 0x4F7FC0},
                                   {body(0.4f, 2.4f, 0.3f)},
                                   Stops::most,
                                   {body(0.1f, 0.85f, 0.1f), body(0.36f, 2.3f, 0.3f, 0, 0.85f)}};
inline constexpr Fixture maize{
    "maize", {Stuff::leaves, 0x5FA844}, {body(3, 2, 0.5f)}, Stops::most, {body(2.8f, 1.5f, 0.3f)}};
inline constexpr Fixture water_tank{
    "water_tank",
    {Stuff::planks, 0x62AECB},
    round_body(5, 3.6f),
    Stops::everything,
    {body(4.7f, 3.6f, 1.4f), body(1.4f, 3.6f, 4.7f), body(3.9f, 3.6f, 2.9f), body(2.9f, 3.6f, 3.9f)}};

// Plants and stones.
inline constexpr Fixture tree{"tree",
                              {Stuff::leaves, 0x55A845},
                              {body(0.6f, 3.4f, 0.6f), body(3, 5.8f, 3, 0, 3.4f)},
                              Stops::most,
                              {body(0.46f, 3.6f, 0.46f), body(1.6f, 5.8f, 1.6f, 0, 3.7f),
                               body(3, 5.4f, 1.3f, 0, 4.3f), body(1.3f, 5.4f, 3, 0, 4.3f)}};
inline constexpr Fixture palm{"palm",
                              {Stuff::planks, 0x4C9F4A},
                              {body(0.4f, 6, 0.4f)},
                              Stops::most,
                              {body(0.3f, 3, 0.3f), body(0.16f, 6, 0.16f, 0, 3)}};
inline constexpr Fixture hedge{"hedge",
                               {Stuff::leaves, 0x3F9147},
                               {body(3, 1.3f, 1)},
                               Stops::most,
                               {body(3, 1.1f, 1), body(2.4f, 1.26f, 0.5f, 0, 1.1f)}};
inline constexpr Fixture cactus{
    "cactus", {Stuff::leaves, 0x5C9E62}, {body(0.55f, 3, 0.55f)}, Stops::most, {body(0.46f, 2.8f, 0.46f)}};
inline constexpr Fixture pot_plant{
    "pot_plant", {Stuff::brick, 0xB2624A}, {body(0.6f, 0.6f, 0.6f)}, Stops::most, {body(0.42f, 0.6f, 0.42f)}};

// Furniture.
inline constexpr Fixture table{
    "table", {Stuff::planks, 0xD8504A}, {body(2, 0.9f, 1.2f)}, Stops::most, {body(2, 0.9f, 1.2f, 0, 0.61f)}};
inline constexpr Fixture sofa{"sofa",
                              {Stuff::straw, 0x4E9C8C},
                              {body(2.4f, 0.55f, 1), body(2.4f, 1.1f, 0.3f, 0.35f)},
                              Stops::most,
                              {body(2.3f, 0.55f, 0.94f), body(2.16f, 1.07f, 0.26f, 0.35f, 0.55f)}};
inline constexpr Fixture bed{"bed",
                             {Stuff::straw, 0x6F8FD6},
                             {body(1.6f, 0.65f, 2.4f)},
                             Stops::most,
                             {body(1.56f, 0.62f, 2.4f, 0, 0.16f)}};
inline constexpr Fixture shelves{"shelves", {Stuff::planks, 0xA0744E}, {body(1.8f, 2.1f, 0.5f)}};
inline constexpr Fixture stove{"stove", {Stuff::brick, 0xA8564A}, {body(2, 1, 0.9f)}, Stops::everything};
inline constexpr Fixture fridge{"fridge", {Stuff::tin, 0x9FD8D4}, {body(0.95f, 2, 0.85f)}};
inline constexpr Fixture television{"television",
                                    {Stuff::planks, 0xA0744E},
                                    {body(1.4f, 1.4f, 0.6f)},
                                    Stops::most,
                                    {body(1.4f, 0.55f, 0.6f), body(1.16f, 1.38f, 0.52f, 0, 0.55f)}};
inline constexpr Fixture bench{"bench",
                               {Stuff::planks, 0x4C8FBF},
                               {body(1.9f, 0.55f, 0.6f)},
                               Stops::most,
                               {body(1.9f, 0.55f, 0.6f, 0, 0.45f)}};
inline constexpr Fixture workbench{"workbench", {Stuff::planks, 0x4F7F9F}, {body(2.4f, 1, 0.9f)}};

// The street.
inline constexpr Fixture car{"car",
                             {Stuff::tin, 0x6FC2E0},
                             {body(1.9f, 1.05f, 4), body(1.5f, 1.75f, 1.9f, 0.2f)},
                             Stops::everything,
                             coachwork(0.25f)};
inline constexpr Fixture stall{
    "stall",
    {Stuff::planks, 0xE0504A},
    {body(3, 1.05f, 1.8f), body(3.3f, 3, 2.3f, 0, 2.6f)},
    Stops::most,
    {body(2.95f, 1.05f, 1.75f), body(3.3f, 3, 0.7f, 0, 2.88f), body(3.3f, 2.9f, 0.4f, -0.55f, 2.76f),
     body(3.3f, 2.9f, 0.4f, 0.55f, 2.76f), body(3.3f, 2.78f, 0.4f, -0.95f, 2.64f),
     body(3.3f, 2.78f, 0.4f, 0.95f, 2.64f)}};
inline constexpr Fixture bonfire{"bonfire",
                                 {Stuff::planks, 0x8C6444},
                                 {body(1.9f, 1.7f, 1.9f)},
                                 Stops::everything,
                                 {body(1.7f, 0.9f, 1.7f), body(1.4f, 1.62f, 1.4f, 0, 0.9f)}};
inline constexpr Fixture lamp_post{"lamp_post", {Stuff::tin, 0x3F5A66}, {body(0.24f, 7.5f, 0.24f)}};
inline constexpr Fixture roof_tank{
    "roof_tank", {Stuff::paint, 0x3F84D6}, {body(1.5f, 1.3f, 1.5f)}, Stops::most, drum_of(1.44f, 1.18f)};
inline constexpr Fixture townhouse{
    "townhouse", {Stuff::plaster, 0xF6F0E0}, {body(6, 4.6f, 6)}, Stops::everything};

// The scrapyard.
inline constexpr Fixture drum{
    "drum", {Stuff::tin, 0x3C86B8}, {body(0.8f, 1.2f, 0.8f)}, Stops::most, drum_of(0.8f, 1.2f)};
inline constexpr Fixture tyres{
    "tyres", {Stuff::paint, 0x44424C}, {body(1.1f, 1.3f, 1.1f)}, Stops::most, drum_of(1, 1.26f)};
inline constexpr Fixture wreck{"wreck",
                               {Stuff::tin, 0x7FA8A0},
                               {body(1.9f, 0.8f, 4), body(1.5f, 1.5f, 1.9f, 0.2f)},
                               Stops::everything,
                               coachwork(0)};
inline constexpr Fixture fuel_tank{
    "fuel_tank",
    {Stuff::tin, 0xE4E4DC},
    {body(2.3f, 2.3f, 5.6f), body(1.4f, 2.8f, 5.6f)},
    Stops::everything,
    {body(2.3f, 1.95f, 4.8f, 0, 1.15f), body(1.8f, 2.3f, 4.8f, 0, 0.8f), body(1, 2.66f, 4.8f, 0, 0.44f),
     body(1.1f, 2.1f, 5.5f, 0, 1), body(1.2f, 0.5f, 5), body(2.2f, 1, 0.6f, -1.7f),
     body(2.2f, 1, 0.6f, 1.7f)}};
inline constexpr Fixture generator{"generator",
                                   {Stuff::tin, 0x4E9A6A},
                                   {body(1.3f, 1.4f, 2.2f)},
                                   Stops::everything,
                                   {body(1.22f, 1.38f, 2.1f)}};
inline constexpr Fixture pallets{"pallets", {Stuff::planks, 0xC4A87C}, {body(1.6f, 1.1f, 1.4f)}};
inline constexpr Fixture spool{
    "spool", {Stuff::planks, 0xB99A70}, {body(1.5f, 1.1f, 1.5f)}, Stops::most, drum_of(1.4f, 1.1f)};
inline constexpr Fixture pipes{"pipes",
                               {Stuff::concrete, 0xAEB4BA},
                               {body(2.3f, 0.8f, 4), body(1.5f, 1.4f, 4)},
                               Stops::everything,
                               {body(2.1f, 0.68f, 3.86f), body(1.36f, 1.33f, 3.86f, 0, 0.68f)}};

}  // namespace qm::shooter::fixtures
