#include "games/shooter/bots/duty.hpp"

namespace qm::shooter {
namespace {

using Phase = Round::Phase;

// How many living team-mates are nearer to a point.
int mates_nearer(const Self& self, Vec3 point) {
  const float own = distance(self.body().position, point);
  return std::ranges::count_if(self.match.state().players, [&](const Player& player) {
    return player.alive && player.team == self.team() && distance(player.fighter.body.position, point) < own;
  });
}

// Its number on its team, from 0.
int rank_of(const Self& self) {
  const auto before = std::span(self.match.state().players).first(self.seat);
  return std::ranges::count(before, self.team(), &Player::team);
}

// Spread round it and not to be drawn off, but in at once to whoever is defusing out of sight.
Duty guard_bomb(const Round& round, const Self& self) {
  const bool unseen =
      hears_defusing(round, self) && !self.world().clear_between(self.eye(), round.bomb + up(1));
  return {.place = round.bomb,
          .reach = unseen ? 3.f : 14.f,
          .pressing = true,
          .watch = self.world().map().defence_spawns.front().at};
}

Duty attack(const Round& round, const Self& self) {
  const Map& map = self.world().map();
  if (round.phase == Phase::planted) return guard_bomb(round, self);
  if (round.lying) return {.place = round.bomb, .reach = mates_nearer(self, round.bomb) == 0 ? 0.f : 8.f};
  // The bots agree on a site as a team would before the round, but follow a carrier who is at the other.
  int site = static_cast<int>(derive_seed(self.match.setup().seed, "site", round.number) % Map::site_count);
  const Vec3 carrier =
      self.match.state().players[round.carrier != nobody ? round.carrier : self.seat].fighter.body.position;
  if (distance(carrier, map.sites[1 - site]) < distance(carrier, map.sites[site]) / 2) site = 1 - site;
  const Vec3 goal = map.sites[site];
  const float to_go = distance(self.body().position, goal);
  if (round.carrier == self.seat) {
    const int spare = round.ticks_left - Round::planting_ticks;
    const bool late = spare < ticks(8) + to_go / build::run_speed * ticks_per_second;
    const bool nearly_done = round.work_ticks > Round::planting_ticks / 2;
    return {.place = goal,
            .reach = Map::site_radius / 2,
            .pressing = late,
            .work = site_at(map, self.body().position) >= 0,
            .urgent = late || nearly_done};
  }
  // An escort goes a little ahead of the carrier, and no further.
  constexpr float lead = 18;
  if (to_go + lead < distance(carrier, goal)) return {.place = carrier, .reach = lead * 0.8f};
  return {.place = goal, .reach = 8, .watch = map.defence_spawns.front().at};
}

Duty defend(const Round& round, const Self& self) {
  const Map& map = self.world().map();
  if (round.phase != Phase::planted)
    return {.place = map.sites[rank_of(self) % Map::site_count],
            .reach = 9,
            .watch = map.attack_spawns.front().at};
  const bool defuses =
      round.worker == nobody ? mates_nearer(self, round.bomb) == 0 : round.worker == self.seat;
  if (!defuses) return {.place = round.bomb, .reach = 7, .watch = map.attack_spawns.front().at};
  const int needed = Round::defusing_ticks - round.work_ticks;
  const bool late = round.ticks_left < needed + ticks(5);
  return {.place = round.bomb,
          .pressing = late,
          .work = round.within_reach(self.eye(), self.world()),
          .urgent = late || needed < ticks(1.5)};
}

}  // namespace

// The nearest three stand in it, and the rest cover them.
Duty duty_in(const Zone& zone, const Self& self, const Senses& /*senses*/) {
  constexpr float last_dash = 14;
  if (mates_nearer(self, zone.at) >= 3) return {.place = zone.at, .reach = 11};
  return {.place = zone.at,
          .reach = Zone::radius - 0.8f,
          .pressing = distance(self.body().position, zone.at) < last_dash};
}

Duty duty_in(const Round& round, const Self& self, const Senses& /*senses*/) {
  if (round.phase == Phase::preparing || round.phase == Phase::over)
    return {.place = self.body().position, .reach = 6};
  return self.team() == round.attackers ? attack(round, self) : defend(round, self);
}

std::optional<Duty> duty_of(const Self& self, const Senses& senses) {
  return std::visit(
      [&]<typename Kind>(const Kind& kind) -> std::optional<Duty> {
        if constexpr (std::is_same_v<Kind, std::monostate>) {
          return std::nullopt;
        } else {
          return duty_in(kind, self, senses);
        }
      },
      self.match.state().objective);
}

}  // namespace qm::shooter
