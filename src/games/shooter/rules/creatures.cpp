#include "games/shooter/rules/creatures.hpp"

#include <array>

namespace qm::shooter {
namespace {

// clang-format off
constexpr std::array<Species, creature_kind_count> table{{
    //            health speed damage size   heavy  wave  share box    power
    {"rotten",    110,   4.4f, 14,    1,     false, 1,    10,   0.07f, 0.05f},
    {"skeleton",  55,    6.6f, 8,     0.95f, false, 2,    4,    0.05f, 0.05f},
    {"spitter",   85,    4,    13,    1,     false, 4,    2,    0.12f, 0.08f},
    {"gas_belly", 520,   3,    26,    1.3f,  true,  6,    1,    0.7f,  0.25f},
    {"pumpkin",   2400,  3.6f, 35,    1.7f,  true,  0,    0,    0.5f,  1},
    {"dummy",     100,   0,    0,     1,     true},
}};

// By Act.
constexpr std::array<ActTiming, 8> timings{{
    {},
    {ticks(0.9)},
    {ticks(1), ticks(0.35)},
    {ticks(0.9), ticks(0.55)},
    {ticks(3.5)},
    {ticks(1.9), ticks(1.2)},
    {ticks(1)},
    {ticks(1.2)},
}};
// clang-format on

}  // namespace

std::span<const Species, creature_kind_count> all_species() { return table; }
const Species& species(CreatureKind kind) { return table[static_cast<std::size_t>(kind)]; }
ActTiming timing_of(Act act) { return timings[static_cast<std::size_t>(act)]; }

}  // namespace qm::shooter
