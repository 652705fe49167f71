#pragma once

#include "games/shooter/maps/fixtures.hpp"

// The frosty highland's.
namespace qm::shooter::fixtures {

inline constexpr Fixture giant_barrel{"giant_barrel",
                                      {Stuff::planks, 0xB87848},
                                      round_body(7.4f, 8),
                                      Stops::everything,
                                      {body(6.6f, 8, 2), body(2, 8, 6.6f), body(4.9f, 8, 4.9f)}};
inline constexpr Fixture wine_cask{"wine_cask",
                                   {Stuff::planks, 0xA87048},
                                   {body(1.9f, 2, 2.2f)},
                                   Stops::most,
                                   {body(1.3f, 1.7f, 2.2f), body(1.7f, 1.35f, 2.2f, 0, 0.7f)}};
inline constexpr Fixture vine_row{"vine_row",
                                  {Stuff::leaves, 0xB8485C},
                                  {body(5, 1.8f, 0.7f)},
                                  Stops::most,
                                  {body(4.6f, 1.7f, 0.5f, 0, 0.7f)}};
inline constexpr Fixture frosty_boulder{
    "frosty_boulder",
    {Stuff::concrete, 0x8C90A4},
    {body(2.6f, 1.7f, 2)},
    Stops::everything,
    {body(2.5f, 1.3f, 1.2f), body(1.8f, 1.3f, 1.9f), body(1.8f, 1.65f, 1.2f)}};
inline constexpr Fixture frosty_araucaria{"frosty_araucaria",
                                          {Stuff::planks, 0x2E6A5C},
                                          {body(0.7f, 8, 0.7f)},
                                          Stops::most,
                                          {body(0.46f, 8, 0.46f)}};

}  // namespace qm::shooter::fixtures
