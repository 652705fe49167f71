#include "games/shooter/bots/bout.hpp"

#include "games/shooter/rules/movement.hpp"

namespace qm::shooter {
namespace {

void count_kill(const Match& match, const Event& died, BoutReport& report) {
  if (died.actor == died.target) {
    ++report.suicides;
    return;
  }
  const float gap = distance(match.state().players[died.actor].fighter.body.position, died.at);
  const auto band =
      std::ranges::upper_bound(range_bands, gap, {}, &RangeBand::from) - range_bands.begin() - 1;
  auto& kills = died.cause == Cause::weapon ? report.weapon_kills[static_cast<std::size_t>(died.weapon)]
                                            : report.cup_kills;
  ++kills[band];
}

bool is_inside_geometry(const Player& player, const World& world) {
  const Body& body = player.fighter.body;
  return player.alive &&
         !(world.fits(body_box(body.position, body.crouch)) && world.map().bounds.contains(body.position));
}

}  // namespace

BoutReport play_bout(Match& match, const Ways& ways, std::span<const Difficulty> bots, int max_ticks) {
  BoutReport report;
  Crew crew(match, ways);
  for (const Difficulty difficulty : bots) crew.add(difficulty);
  while (!match.state().ended && match.state().tick < max_ticks) {
    crew.act();
    match.step();
    crew.listen();
    for (const Event& event : match.events())
      if (event.kind == EventKind::died) count_kill(match, event, report);
    match.clear_events();
    for (const Player& player : match.state().players)
      if (is_inside_geometry(player, *match.setup().world)) ++report.ticks_inside_geometry;
  }
  report.stuck_events = crew.stuck_events();
  return report;
}

}  // namespace qm::shooter
