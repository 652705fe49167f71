#include "games/shooter/rules/objective.hpp"

namespace qm::shooter {
namespace {

// A ring on the floor counts from a step below it to a jump above, and so not on another storey.
bool stands_in(Vec3 centre, float radius, Vec3 feet) {
  const Vec3 offset = feet - centre;
  return dot(level(offset), level(offset)) <= radius * radius && offset.y > -1 && offset.y < 2.2f;
}

bool exists(std::monostate /*nothing*/) { return true; }
bool exists(const Zone& zone) { return zone.holder <= Team::blue; }

bool exists(const Round& round) {
  return (round.attackers == Team::red || round.attackers == Team::blue) &&
         round.phase <= Round::Phase::over && round.ending <= Round::Ending::timed_out &&
         round.carrier < max_players && round.worker < max_players && round.site < Map::site_count;
}

bool exists(const Siege& siege) {
  const auto is_power = [](Power power) { return power <= Power::resurrection; };
  const auto sound = [&](const Survivor& survivor) {
    const int gaps = Survivor::most_powers - survivor.power_count();
    return survivor.chosen >= 0 && survivor.chosen < Survivor::most_powers &&
           std::ranges::count(survivor.powers, Power::none) == gaps &&
           survivor.lives <= Survivor::most_lives && std::ranges::all_of(survivor.powers, is_power);
  };
  return std::ranges::all_of(siege.survivors, sound) &&
         std::ranges::all_of(siege.loot, is_power, &Loot::power);
}

}  // namespace

bool Zone::contains(Vec3 feet) const { return stands_in(at, radius, feet); }

bool Round::within_reach(Vec3 eye, const World& world) const {
  constexpr float reach = 2.4f;
  const Vec3 valve = bomb + up(0.6f);
  return distance(eye, valve) <= reach && world.clear_between(eye, valve);
}

int site_at(const Map& map, Vec3 feet) {
  for (int site = 0; site < std::ssize(map.sites); ++site)
    if (stands_in(map.sites[site], Map::site_radius, feet)) return site;
  return -1;
}

bool is_sound(const Objective& objective) {
  constexpr int largest = 1'000'000;
  return std::visit(
      [](const auto& kind) {
        bool bounded = true;
        each_objective_field(kind, [&]<typename Field>(const Field& field) {
          if constexpr (std::is_same_v<Field, float>) bounded = bounded && std::abs(field) <= largest;
          if constexpr (std::is_same_v<Field, int>) bounded = bounded && field >= -1 && field <= largest;
        });
        return bounded && exists(kind);
      },
      objective);
}

}  // namespace qm::shooter
