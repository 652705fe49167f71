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
    //              spread  aimed    moving bloom   climb   sway    drift               raise  aim    pace
    {rifle,        {0.010f, 0.0035f, 2.2f,  0.010f, 0.013f, 0.006f, "|||>>>|<<<<<|>>", 0.35f, 0.18f, 0.65f}},
    {commando,     {0.005f, 0.001f,  1.8f,  0,      0.009f, 0.001f, "||||||>>||<<",    0.25f, 0.12f, 0.85f}},
    {smg,          {0.020f, 0.010f,  1.3f,  0.004f, 0.006f, 0.003f, "|><|<>",          0.20f, 0.10f, 0.90f}},
    {p90,          {0.020f, 0.008f,  1.5f,  0.006f, 0.005f, 0.003f, "||<<<|>>>>|<",    0.28f, 0.14f, 0.80f}},
    {burst,        {0.032f, 0.011f,  2.2f,  0.020f, 0.038f, 0,      "|",               0.45f, 0.26f, 0.55f}},
    {pump,         {0.050f, 0.042f,  1.1f,  0,      0.055f, 0.006f, "><",              0.35f, 0.16f, 0.80f}},
    {sniper,       {0.100f, 0.012f,  1.5f,  0,      0.045f, 0.006f, ">",               0.50f, 0.28f, 0.50f}},
    {cannon,       {0.085f, 0.016f,  1.7f,  0,      0.075f, 0.012f, "<",               0.65f, 0.36f, 0.40f}},
    {carbine,      {0.055f, 0.008f,  1.6f,  0,      0.030f, 0.004f, "><",              0.40f, 0.20f, 0.60f}},
    {lmg,          {0.020f, 0.006f,  2.2f,  0.006f, 0.013f, 0.008f, "||<<|>>>>|<<",    0.60f, 0.28f, 0.55f}},
    {semi_shotgun, {0.070f, 0.055f,  1.15f, 0.010f, 0.040f, 0.008f, "<>",              0.30f, 0.15f, 0.80f}},
    {bazooka,      {0.004f, 0,       1.5f,  0,      0.050f, 0,      "|",               0.55f, 0.22f, 0.65f}},
    {corn,         {0.045f, 0.030f,  1.1f,  0,      0.035f, 0.005f, "><",              0.35f, 0.16f, 0.80f}},
    {disc,         {0,      0,       1,     0,      0.015f, 0,      "|",               0.25f, 0.14f, 0.90f}},
    {pistol,       {0.012f, 0.004f,  2.0f,  0.020f, 0.022f, 0.005f, "|><>",            0.18f, 0.12f, 0.85f}},
    {nailgun,      {0.022f, 0.012f,  1.4f,  0.008f, 0.007f, 0.004f, "<>>|<",           0.18f, 0.12f, 0.90f}},
    {crossbow,     {0.004f, 0,       2.0f,  0,      0.020f, 0,      "|",               0.22f, 0.14f, 0.85f}},
    {bow,          {0.004f, 0,       2.0f,  0,      0.008f, 0,      "|",               0.22f, 0.14f, 0.85f}},
    {slingshot,    {0.004f, 0,       2.0f,  0,      0.006f, 0,      "|",               0.15f, 0.12f, 0.90f}},
    {knife,        {.raise_seconds = 0.12f}},
    {saber,        {.raise_seconds = 0.30f}},
    {twin_sabers,  {.raise_seconds = 0.35f}},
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
