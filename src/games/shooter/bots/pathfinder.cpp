#include "games/shooter/bots/pathfinder.hpp"

namespace qm::shooter {
namespace {

constexpr int most_visits = 15'000;
// Trusting the estimate half again as much as the cost finds a slightly longer way in far fewer visits.
constexpr int cost_weight = 8;
constexpr int estimate_weight = 12;
// Of the many equal ways across open ground, this picks the one nearest the straight line.
constexpr float straightness_weight = 6;

}  // namespace

int Pathfinder::priority(SpotId spot, SpotId goal) const {
  const float as_the_crow_flies = distance(ways_[spot].at, ways_[goal].at);
  return cost_weight * visits_[spot].cost + estimate_weight * ways_.estimate(spot, goal) +
         static_cast<int>(straightness_weight * as_the_crow_flies);
}

std::vector<SpotId> Pathfinder::way_to(SpotId spot) const {
  std::vector<SpotId> way;
  for (; spot != nowhere; spot = visits_[spot].came_from) way.push_back(spot);
  std::ranges::reverse(way);
  return way;
}

std::vector<SpotId> Pathfinder::find(SpotId from, SpotId to) {
  if (from == nowhere || to == nowhere) return {};
  visits_[from] = {.search = ++search_};
  frontier_.clear();
  frontier_.push(0, from);
  Frontier::Entry nearest{ways_.estimate(from, to), from};
  for (int work = 0; !frontier_.empty(); ++work) {
    const SpotId spot = frontier_.pop().spot;
    if (spot == to) return way_to(to);
    if (work == most_visits) return way_to(nearest.spot);
    Visit& visit = visits_[spot];
    if (visit.closed) continue;
    visit.closed = true;
    if (const int left = ways_.estimate(spot, to); left < nearest.cost) nearest = {left, spot};
    ways_.each_way(spot, [&](SpotId next, int toll) {
      Visit& other = visits_[next];
      if (other.search == search_ && (other.closed || other.cost <= visit.cost + toll)) return;
      other = {.search = search_, .cost = visit.cost + toll, .came_from = spot};
      frontier_.push(priority(next, to), next);
    });
  }
  return {};
}

}  // namespace qm::shooter
