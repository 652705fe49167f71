#include "games/shooter/rules/rewards/deeds.hpp"

#include "games/shooter/rules/match.hpp"

namespace qm::shooter {
namespace {

void count_zombie(Deeds& deeds, const Event& death) {
  ++deeds[Deed::zombie_kills];
  deeds[Deed::zombie_head_kills] += death.has(Mark::head);
}

void count_kill(Deeds& deeds, const Event& death, bool of_person) {
  ++deeds[Deed::kills];
  deeds[Deed::person_kills] += of_person;
  deeds[Deed::head_kills] += death.has(Mark::head);
  deeds[Deed::backstabs] += death.has(Mark::backstab);
  deeds[Deed::cup_kills] += death.cause == Cause::cup;
  if (death.cause == Cause::weapon)
    ++deeds.counts[std::to_underlying(Deed::automatic_kills) +
                   std::to_underlying(weapon(death.weapon).family)];
}

void count_own(Deeds& deeds, const Event& event) {
  deeds[Deed::bacon] += event.kind == EventKind::ate_bacon;
  deeds[Deed::plants] += event.is(News::planted);
  deeds[Deed::defusals] += event.is(News::round_over);
  deeds[Deed::powers] += event.is(News::used_power);
  deeds[Deed::streaks_called] += event.is(News::called);
  deeds[Deed::aircraft_downed] += event.is(News::downed);
}

// What the whole team is credited with.
void count_shared(Deeds& deeds, const Event& event, const MatchState& state, Team team) {
  deeds[Deed::waves] += event.is(News::wave_cleared);
  deeds[Deed::bosses] += event.kind == EventKind::died && is_creature(event.target) &&
                         event.creature == std::to_underlying(CreatureKind::pumpkin);
  if (const Round* round = std::get_if<Round>(&state.objective); round && event.is(News::round_over))
    deeds[Deed::rounds_won] += round->winners() == team;
}

}  // namespace

Witness::Witness(const Match& match, Seat seat) : seat_(seat), joined_at_(match.state().tick) {}

void Witness::watch(const Match& match, const std::array<bool, max_players>& are_people) {
  const MatchState& state = match.state();
  const Player& self = state.players[seat_];
  opposed_ |= match.setup().mode->lineup == Lineup::all_together;
  for (Seat other = 0; other < max_players && !opposed_; ++other)
    opposed_ = state.players[other].present && state.are_enemies(seat_, other);

  const int objectives = self.score.objectives - std::exchange(objectives_, self.score.objectives);
  deeds_[Deed::deaths] = self.score.deaths;
  for (const Event& event : match.events()) {
    if (event.actor == seat_) count_own(deeds_, event);
    count_shared(deeds_, event, state, self.team);
    if (event.is(News::zone_taken)) deeds_[Deed::zones] += objectives;
    if (event.kind == EventKind::died && event.actor == seat_ && event.target != seat_)
      is_creature(event.target) ? count_zombie(deeds_, event)
                                : count_kill(deeds_, event, are_people[event.target]);
  }

  if (!state.ended || (joined_at_ > 0 && state.tick - joined_at_ < ticks_to_count)) return;
  deeds_[Deed::matches] = 1;
  deeds_[Deed::wins] = opposed_ && state.winner != nobody && !state.are_enemies(seat_, state.winner);
}

}  // namespace qm::shooter
