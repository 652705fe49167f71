#include "games/shooter/bots/duty.hpp"
#include "games/shooter/bots/places.hpp"
#include "games/shooter/rules/horde/powers.hpp"

namespace qm::shooter {
namespace {

constexpr float longest_errand = 16;

bool is_worth_using(Power power, const Siege& siege, const Self& self, const Senses& senses) {
  const Foe* foe = senses.foe();
  switch (power) {
    case Power::none: return false;
    case Power::pumpkin: return foe != nullptr && foe->visible && senses.creatures_within(14) >= 4;
    case Power::howl: return senses.creatures_within(6) >= 3;
    case Power::potion: return self.health() <= full_health / 2;
    case Power::lantern:
      return senses.creatures_within(powers::lantern_radius) >= 3 &&
             siege.survivors[self.seat].lantern_ticks == 0;
    case Power::ghost:
      return self.health() < 45 && senses.creatures_within(8) > 0 &&
             siege.survivors[self.seat].ghost_ticks == 0;
    case Power::resurrection: break;
  }
  for (Seat seat = 0; seat < max_players; ++seat)
    if (self.match.state().players[seat].present && siege.survivors[seat].lives == 0) return true;
  return siege.survivors[self.seat].lives < Survivor::most_lives;
}

}  // namespace

Duty duty_in(const Siege& siege, const Self& self, const Senses& senses) {
  const Circle inside{siege.haven.centre, siege.haven.radius - 3};
  const bool has_room = siege.survivors[self.seat].power_count() < Survivor::most_powers;
  // By the walk and not by sight, or it would give up at the first corner on the way.
  const Ways& ways = self.match.ways();
  const SpotId here = place_at(ways, self.body().position);
  for (const Loot& loot : siege.loot) {
    if (!has_room || loot.ticks_left == 0 || loot.power == Power::none || inside.beyond(loot.at) > 0)
      continue;
    const SpotId there = place_at(ways, loot.at);
    if (here != nowhere && there != nowhere && ways.metres_between(here, there) < longest_errand)
      return {.place = loot.at, .pressing = senses.creatures_within(7) == 0, .retreat = inside};
  }
  return {.place = inside.centre,
          .reach = 9,
          .pressing = inside.beyond(self.body().position) > 2,
          .retreat = inside};
}

std::optional<Button> power_button(const Self& self, const Senses& senses) {
  const Siege* siege = std::get_if<Siege>(&self.match.state().objective);
  if (siege == nullptr) return std::nullopt;
  const Survivor& own = siege->survivors[self.seat];
  const auto worth = [&](Power power) { return is_worth_using(power, *siege, self, senses); };
  if (worth(own.powers[own.chosen])) return Button::power;
  if (std::ranges::any_of(own.powers, worth)) return Button::next_power;
  return std::nullopt;
}

}  // namespace qm::shooter
