#include "games/shooter/rules/weapons.hpp"

#include <algorithm>

#include "core/geometry.hpp"

namespace qm::shooter {
namespace {

// A projectile's range is only a guide, for menus and bots: it flies until it meets something.
// clang-format off
constexpr std::array<Weapon, weapon_count> table{{
    {.kind = WeaponId::rifle, .id = "rifle", .family = Family::automatic, .magazine = 30, .reserve = 120,
     .damage = 20, .head_factor = 2, .interval = 0.1f, .reload = 1.6f, .range = 140, .zoom = 40,
     .automatic = true, .pierces = 0.35f},
    {.kind = WeaponId::commando, .id = "commando", .family = Family::automatic, .magazine = 30,
     .reserve = 120, .damage = 12, .head_factor = 1.4f, .interval = 0.09f, .reload = 1.8f, .range = 150,
     .zoom = 36, .automatic = true, .pierces = 0.3f},
    {.kind = WeaponId::smg, .id = "smg", .family = Family::automatic, .magazine = 30, .reserve = 90,
     .damage = 16, .head_factor = 1.5f, .interval = 0.088f, .reload = 1.5f, .range = 90,
     .falloff = {8, 28, 0.35f}, .zoom = 52, .automatic = true, .pierces = 0.2f},
    {.kind = WeaponId::p90, .id = "p90", .family = Family::automatic, .magazine = 50, .reserve = 150,
     .damage = 14, .head_factor = 1.5f, .interval = 0.07f, .reload = 1.7f, .range = 110,
     .falloff = {16, 48, 0.45f}, .zoom = 48, .automatic = true, .pierces = 0.25f},
    {.kind = WeaponId::burst, .id = "burst", .family = Family::automatic, .magazine = 30, .reserve = 120,
     .damage = 34, .head_factor = 1.5f, .interval = 0.065f, .reload = 2.1f, .range = 150,
     .falloff = {16, 50, 0.6f}, .zoom = 46, .burst = {3, 0.3f}, .pierces = 0.35f},
    {.kind = WeaponId::pump, .id = "pump", .family = Family::shotgun, .magazine = 8, .reserve = 32,
     .damage = 17, .pellets = 9, .head_factor = 1.5f, .interval = 0.62f, .reload = 0.38f, .range = 45,
     .falloff = {8, 20, 0.2f}, .zoom = 55, .opening = 0.2f, .shove = 1.3f},
    {.kind = WeaponId::sniper, .id = "sniper", .family = Family::precision, .magazine = 5, .reserve = 20,
     .damage = 100, .head_factor = 1.5f, .interval = 1.15f, .reload = 2.3f, .range = 220, .zoom = 13,
     .scoped = true, .pierces = 0.9f, .collateral = {2, 0.75f}},
    {.kind = WeaponId::cannon, .id = "cannon", .family = Family::precision, .magazine = 3, .reserve = 12,
     .damage = 180, .interval = 1.85f, .reload = 3.1f, .range = 260, .zoom = 8, .scoped = true,
     .pierces = 1.6f, .collateral = {3, 0.85f}},
    {.kind = WeaponId::carbine, .id = "carbine", .family = Family::precision, .magazine = 7, .reserve = 40,
     .damage = 55, .head_factor = 2.2f, .interval = 0.58f, .reload = 2.9f, .range = 180, .zoom = 24,
     .scoped = true, .pierces = 0.6f, .collateral = {1, 0.6f}},
    {.kind = WeaponId::lmg, .id = "lmg", .family = Family::automatic, .magazine = 100, .reserve = 300,
     .damage = 15, .head_factor = 1.6f, .interval = 0.08f, .reload = 3.1f, .range = 130,
     .falloff = {18, 55, 0.5f}, .zoom = 48, .pace = 0.95f, .automatic = true, .pierces = 0.4f},
    {.kind = WeaponId::semi_shotgun, .id = "semi_shotgun", .family = Family::shotgun, .magazine = 8,
     .reserve = 32, .damage = 13, .pellets = 8, .head_factor = 1.5f, .interval = 0.36f, .reload = 1.4f,
     .range = 40, .falloff = {6, 22, 0.25f}, .zoom = 58},
    {.kind = WeaponId::bazooka, .id = "bazooka", .family = Family::explosive,
     .delivery = Delivery::projectile, .magazine = 1, .reserve = 4, .damage = 120, .interval = 0.6f,
     .reload = 2.5f, .range = 144, .zoom = 55, .boxed = 1},
    {.kind = WeaponId::corn, .id = "corn", .family = Family::explosive, .delivery = Delivery::projectile,
     .magazine = 6, .reserve = 24, .damage = 18, .pellets = 3, .interval = 0.7f, .reload = 2.3f, .range = 40,
     .zoom = 58},
    {.kind = WeaponId::disc, .id = "disc", .family = Family::special, .delivery = Delivery::projectile,
     .magazine = 4, .reserve = 16, .damage = 60, .head_factor = 1.5f, .interval = 0.6f, .reload = 1.7f,
     .range = 110, .zoom = 55},
    {.kind = WeaponId::pistol, .id = "pistol", .slot = Slot::secondary, .family = Family::sidearm,
     .magazine = 12, .reserve = 60, .damage = 25, .head_factor = 2, .interval = 0.16f, .reload = 1.1f,
     .range = 110, .zoom = 50, .pierces = 0.2f},
    {.kind = WeaponId::nailgun, .id = "nailgun", .slot = Slot::secondary, .family = Family::sidearm,
     .magazine = 16, .reserve = 64, .damage = 18, .head_factor = 1.4f, .interval = 0.11f, .reload = 1.25f,
     .range = 40, .falloff = {6, 22, 0.25f}, .zoom = 58, .automatic = true},
    {.kind = WeaponId::crossbow, .id = "crossbow", .slot = Slot::secondary, .family = Family::sidearm,
     .magazine = 1, .reserve = 10, .damage = 38, .head_factor = 1.35f, .interval = 0.45f, .reload = 1.35f,
     .range = 80, .falloff = {12, 40, 0.45f}, .zoom = 58},
    {.kind = WeaponId::bow, .id = "bow", .slot = Slot::secondary, .family = Family::sidearm, .magazine = 1,
     .reserve = 16, .damage = 26, .head_factor = 1.4f, .interval = 0.35f, .reload = 0.85f, .range = 65,
     .falloff = {10, 36, 0.4f}, .zoom = 62, .draw_seconds = 0.7f, .pull = {0.35f, 1.3f}},
    {.kind = WeaponId::slingshot, .id = "slingshot", .slot = Slot::secondary, .family = Family::sidearm,
     .delivery = Delivery::projectile, .magazine = 1, .reserve = 14, .damage = 34, .head_factor = 1.5f,
     .interval = 0.3f, .reload = 0.7f, .range = 80, .zoom = 62, .draw_seconds = 0.55f, .pull = {0.7f, 1}},
    {.kind = WeaponId::knife, .id = "knife", .slot = Slot::melee, .family = Family::blade,
     .delivery = Delivery::blade, .damage = 40, .interval = 0.42f, .range = 1.6f, .pace = 1.15f,
     .automatic = true, .stab = {75, 1.8f, 1}},
    {.kind = WeaponId::saber, .id = "saber", .slot = Slot::melee, .family = Family::blade,
     .delivery = Delivery::blade, .damage = 100, .interval = 0.48f, .range = 2.5f, .pace = 0.85f,
     .automatic = true},
    {.kind = WeaponId::twin_sabers, .id = "twin_sabers", .slot = Slot::melee, .family = Family::blade,
     .delivery = Delivery::blade, .damage = 100, .interval = 0.36f, .range = 2.5f, .pace = 0.7f,
     .automatic = true},
}};
// clang-format on

static_assert(std::ranges::all_of(table, [](const Weapon& row) {
  return &row == &table[static_cast<std::size_t>(row.kind)];
}));

}  // namespace

float Falloff::at(float distance) const {
  if (least == 1) return 1;
  return mix(1.f, least, clamp01((distance - full_until) / (least_from - full_until)));
}

std::span<const Weapon, weapon_count> weapons() { return table; }

const Weapon& weapon(WeaponId kind) { return table[static_cast<std::size_t>(kind)]; }

std::optional<WeaponId> find_weapon(std::string_view id) {
  const auto found = std::ranges::find(table, id, &Weapon::id);
  return found == table.end() ? std::nullopt : std::optional(found->kind);
}

bool Loadout::valid() const {
  for (int slot = 0; slot < slot_count; ++slot) {
    const WeaponId kind = weapons[slot];
    if (static_cast<int>(kind) >= weapon_count || weapon(kind).slot != static_cast<Slot>(slot)) return false;
  }
  return static_cast<std::size_t>(saber_colour) < saber_colour_ids.size();
}

std::vector<WeaponId> weapons_for(Slot slot) {
  std::vector<WeaponId> kinds;
  for (const Weapon& each : weapons()) {
    if (each.slot == slot) kinds.push_back(each.kind);
  }
  return kinds;
}

}  // namespace qm::shooter
