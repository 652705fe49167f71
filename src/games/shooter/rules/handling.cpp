#include "games/shooter/rules/handling.hpp"

#include <array>

namespace qm::shooter {
namespace {

struct Row {
  WeaponId kind;
  Handling handling;
};

using enum WeaponId;

// clang-format off
constexpr std::array<Row, weapon_count> table{{
    //              spread  aimed    moving bloom   climb   sway    drift               raise  aim    pace   carry
    {rifle,        {0.010f, 0.0035f, 2.2f,  0.010f, 0.013f, 0.006f, "|||>>>|<<<<<|>>", 0.35f, 0.18f, 0.65f, 20}},
    {commando,     {0.005f, 0.001f,  1.8f,  0,      0.009f, 0.001f, "||||||>>||<<",    0.25f, 0.12f, 0.85f, 19}},
    {smg,          {0.020f, 0.010f,  1.3f,  0.004f, 0.006f, 0.003f, "|><|<>",          0.20f, 0.10f, 0.90f, 15}},
    {p90,          {0.020f, 0.008f,  1.5f,  0.006f, 0.005f, 0.003f, "||<<<|>>>>|<",    0.28f, 0.14f, 0.80f, 15}},
    {burst,        {0.032f, 0.011f,  2.2f,  0.020f, 0.038f, 0,      "|",               0.45f, 0.26f, 0.55f, 20}},
    {pump,         {0.050f, 0.042f,  1.1f,  0,      0.055f, 0.006f, "><",              0.35f, 0.16f, 0.80f, 22}},
    {sniper,       {0.100f, 0.012f,  1.5f,  0,      0.045f, 0.006f, ">",               0.50f, 0.28f, 0.50f, 34}},
    {cannon,       {0.085f, 0.016f,  1.7f,  0,      0.075f, 0.012f, "<",               0.65f, 0.36f, 0.40f, 40}},
    {carbine,      {0.055f, 0.008f,  1.6f,  0,      0.030f, 0.004f, "><",              0.40f, 0.20f, 0.60f, 26}},
    {lmg,          {0.020f, 0.006f,  2.2f,  0.006f, 0.013f, 0.008f, "||<<|>>>>|<<",    0.60f, 0.28f, 0.55f, 23}},
    {semi_shotgun, {0.070f, 0.055f,  1.15f, 0.010f, 0.040f, 0.008f, "<>",              0.30f, 0.15f, 0.80f, 20}},
    {bazooka,      {0.004f, 0,       1.5f,  0,      0.050f, 0,      "|",               0.55f, 0.22f, 0.65f, 22}},
    {corn,         {0.045f, 0.030f,  1.1f,  0,      0.035f, 0.005f, "><",              0.35f, 0.16f, 0.80f, 15}},
    {disc,         {0,      0,       1,     0,      0.015f, 0,      "|",               0.25f, 0.14f, 0.90f, 13}},
    {pistol,       {0.012f, 0.004f,  2.0f,  0.020f, 0.022f, 0.005f, "|><>",            0.18f, 0.12f, 0.85f, 15}},
    {nailgun,      {0.022f, 0.012f,  1.4f,  0.008f, 0.007f, 0.004f, "<>>|<",           0.18f, 0.12f, 0.90f, 11}},
    {crossbow,     {0.004f, 0,       2.0f,  0,      0.020f, 0,      "|",               0.22f, 0.14f, 0.85f, 7}},
    {bow,          {0.004f, 0,       2.0f,  0,      0.008f, 0,      "|",               0.22f, 0.14f, 0.85f, 6}},
    {slingshot,    {0.004f, 0,       2.0f,  0,      0.006f, 0,      "|",               0.15f, 0.12f, 0.90f, 2}},
    {knife,        {.raise_seconds = 0.12f, .carry = 4}},
    {saber,        {.raise_seconds = 0.30f, .carry = 8}},
    {twin_sabers,  {.raise_seconds = 0.35f, .carry = 8}},
}};
// clang-format on

static_assert(std::ranges::all_of(table, [](const Row& row) {
  return &row == &table[static_cast<std::size_t>(row.kind)];
}));

}  // namespace

Angles Handling::kick(int streak) const {
  const char side = drift[static_cast<std::size_t>(streak) % drift.size()];
  return {side == '<' ? -sway : side == '>' ? sway : 0, climb};
}

const Handling& handling(WeaponId kind) { return table[static_cast<std::size_t>(kind)].handling; }

}  // namespace qm::shooter
