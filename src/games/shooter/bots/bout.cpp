#include "games/shooter/bots/bout.hpp"

#include "games/shooter/rules/movement.hpp"

namespace qm::shooter {
namespace {

void count_kill(const Match& match, const Event& died, BoutReport& report) {
  if (is_player(died.target)) report.deaths.push_back(died.at);
  report.suicides += died.actor == died.target;
  const std::optional<Streak> streak = streak_behind(died.cause);
  if (!is_player(died.actor) || died.actor == died.target ||
      (died.cause != Cause::weapon && died.cause != Cause::cup && !streak))
    return;
  const float gap = distance(match.state().players[died.actor].fighter.body.position, died.at);
  const auto band =
      std::ranges::upper_bound(range_bands, gap, {}, &RangeBand::from) - range_bands.begin() - 1;
  auto& kills = streak                        ? report.streaks[static_cast<std::size_t>(*streak)].kills
                : died.cause == Cause::weapon ? report.weapon_kills[static_cast<std::size_t>(died.weapon)]
                                              : report.cup_kills;
  ++kills[band];
}

void count_streaks(const Event& event, BoutReport& report) {
  if (event.is(News::called)) ++report.streaks[static_cast<std::size_t>(event.power)].called;
  if (event.is(News::downed)) ++report.streaks[static_cast<std::size_t>(event.power)].downed;
  if (const std::optional<Streak> kind = streak_behind(event.cause); kind && event.kind == EventKind::dented)
    ++report.streaks[static_cast<std::size_t>(*kind)].hits_taken;
}

void count(const Match& match, const Event& event, BoutReport& report) {
  count_streaks(event, report);
  if (event.kind == EventKind::died) count_kill(match, event, report);
  report.plants += event.is(News::planted);
  if (event.is(News::round_over))
    ++(event.power == static_cast<int>(Round::Ending::blew_up) ? report.rounds_to_attack
                                                               : report.rounds_to_defence);
}

bool is_dry(const Player& player) {
  const Hands& hands = player.fighter.hands;
  const auto is_empty = [](const Ammunition& rounds) { return rounds.loaded + rounds.spare == 0; };
  return player.alive && !hands.bottomless && std::ranges::all_of(hands.ammunition, is_empty);
}

bool is_inside_geometry(const Player& player, const World& world) {
  const Body& body = player.fighter.body;
  return player.alive &&
         !(world.fits(body_box(body.position, body.crouch)) && world.map().bounds.contains(body.position));
}

}  // namespace

BoutReport play_bout(Match& match, std::span<const Difficulty> bots, int max_ticks) {
  BoutReport report;
  Crew crew(match);
  for (const Difficulty difficulty : bots) crew.add(difficulty);
  while (!match.state().ended && match.state().tick < max_ticks) {
    crew.act();
    match.step();
    crew.listen();
    for (const Event& event : match.events()) count(match, event, report);
    report.ticks_dry += std::ranges::count_if(match.state().players, is_dry);
    for (const Craft& craft : match.state().crafts)
      report.streaks[static_cast<std::size_t>(craft.kind)].ticks_on_station +=
          craft.passage == Passage::on_station;
    match.clear_events();
    for (const Player& player : match.state().players)
      if (is_inside_geometry(player, *match.setup().world)) ++report.ticks_inside_geometry;
  }
  report.stuck_events = crew.stuck_events();
  return report;
}

}  // namespace qm::shooter
