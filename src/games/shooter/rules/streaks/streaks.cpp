#include "games/shooter/rules/streaks/streaks.hpp"

#include "games/shooter/rules/movement.hpp"

namespace qm::shooter {
namespace {

// clang-format off
constexpr std::array<StreakRule, streak_count> rules{{
    {.id = "eye", .kills = 3, .ticks = ticks(10)},
    {.id = "missile", .kills = 5, .cause = Cause::missile, .call = Activity::operating, .call_seconds = 0.7f,
     .ticks = ticks(12)},
    {.id = "hawk", .kills = 7, .cause = Cause::hawk, .ticks = ticks(30), .health = 280, .radius = 1.7f,
     .first_gun = Ordnance::hawk, .gun_count = 1},
    {.id = "chopper", .kills = 10, .cause = Cause::chopper, .ticks = ticks(60), .health = 560, .radius = 2.4f,
     .boarded = true, .first_gun = Ordnance::minigun, .gun_count = 2},
    {.id = "grill", .kills = 13, .cause = Cause::grill, .call = Activity::operating, .call_seconds = 0.7f,
     .ticks = ticks(40), .health = 420, .radius = 3.6f, .boarded = true, .first_gun = Ordnance::skewer, .gun_count = 3},
    {.id = "nuke", .kills = 15, .cause = Cause::nuke, .ticks = ticks(5)},
}};

constexpr std::array<SkyGun, ordnance_count> guns{{
    {.id = "hawk", .damage = 16, .interval_ticks = ticks(0.25)},
    {.id = "minigun", .damage = 20, .interval_ticks = 4, .spread = 0.016f, .heat_per_shot = 1.f / 45},
    {.id = "sniper", .damage = 140, .interval_ticks = ticks(1.3), .spread = 0.03f, .scoped = true},
    {.id = "skewer", .damage = 25, .interval_ticks = 5, .spread = 0.009f, .heat_per_shot = 1.f / 40},
    {.id = "pan", .interval_ticks = ticks(1), .spread = 0.006f, .shell = ThingKind::pan, .shell_speed = 130},
    {.id = "cauldron", .interval_ticks = ticks(5), .shell = ThingKind::cauldron, .shell_speed = 80},
}};
// clang-format on

}  // namespace

const SkyGun& sky_gun(Ordnance kind) { return guns[static_cast<std::size_t>(kind)]; }

std::span<const StreakRule, streak_count> streak_rules() { return rules; }

const StreakRule& rule_of(Streak kind) { return rules[static_cast<std::size_t>(kind)]; }

std::optional<Streak> streak_behind(Cause cause) {
  const auto found = std::ranges::find(rules, cause, &StreakRule::cause);
  if (cause == Cause::weapon || found == rules.end()) return std::nullopt;
  return static_cast<Streak>(found - rules.begin());
}

void Prizes::keep(Streak kind, bool first) {
  held.insert(first ? held.begin() : held.end(), kind);
  if (held.size() > most_held) held.erase(std::ranges::min_element(held));
}

// Aircraft circle with their left side to the field.
Vec3 Craft::port() const {
  const Vec3 left = cross(up(), heading_of(yaw));
  switch (kind) {
    case Streak::hawk: return position - up(1.2f);
    case Streak::chopper: return position + left * 1.45f + up(0.1f);
    case Streak::grill: return position + left * 2.4f - up(1);
    default: return position;
  }
}

const Craft* craft_flown_by(std::span<const Craft> crafts, Seat seat) {
  const auto found = std::ranges::find_if(
      crafts, [seat](const Craft& craft) { return craft.piloted && craft.owner == seat; });
  return found == crafts.end() ? nullptr : &*found;
}

std::optional<Streak> usable_prize(const Prizes& prizes, std::span<const Craft> crafts, const Doom& doom) {
  if (prizes.held.empty()) return std::nullopt;
  const Streak oldest = prizes.held.front();
  const bool waits =
      oldest == Streak::nuke ? doom.caller != nobody : oldest != Streak::eye && crafts.size() >= max_crafts;
  return waits ? std::nullopt : std::optional(oldest);
}

}  // namespace qm::shooter
