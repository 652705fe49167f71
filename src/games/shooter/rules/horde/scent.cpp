#include "games/shooter/rules/horde/scent.hpp"

#include <utility>

namespace qm::shooter {
namespace {

// Costs are tenths of a metre.
constexpr int step_cost = 5;
constexpr int diagonal_cost = 7;
constexpr int wall_toll = 2;
constexpr int crawl_toll = 10;
constexpr int jump_cost = 70;
constexpr int drop_cost = 20;
constexpr int most_toll = 100;
// So that a zombie which is thrown aside, or is not yet there, still finds it.
constexpr int least_reach = 120;
constexpr std::size_t longest_route = 40;

}  // namespace

Scent::Scent(const Ways& ways) : Guide(ways), marks_(ways.spots().size()) {
  for (SpotId id = 0; id < std::ssize(marks_); ++id)
    for (const Leap& leap : ways.leaps_from(id)) leaps_.push_back(leap);
  std::ranges::stable_sort(leaps_, {}, &Leap::to);
}

void Scent::begin(std::span<const SpotId> sources, std::span<const SpotId> crowd, int toll) {
  for (std::vector<SpotId>& list : lists_) list.clear();
  ++pass_;
  cost_ = waiting_ = unreached_ = 0;
  toll_ = std::min(toll, most_toll);
  for (const SpotId spot : crowd) unreached_ += std::exchange(marks_[spot].crowded, pass_) != pass_;
  for (const SpotId spot : sources) offer(spot, nowhere, 0);
}

void Scent::offer(SpotId spot, SpotId next, int cost) {
  Mark& mark = marks_[spot];
  if (mark.pass == pass_ && mark.cost <= cost) return;
  mark = {next, cost, pass_, mark.crowded};
  lists_[cost % ring].push_back(spot);
  ++waiting_;
}

void Scent::visit(SpotId id) {
  const Spot& spot = ways_[id];
  const bool crowded = marks_[id].crowded == pass_;
  unreached_ -= crowded;
  const int cost = cost_ + (crowded ? toll_ : 0) + (spot.low ? crawl_toll : spot.open ? 0 : wall_toll);
  for (int side = 0; side < 4; ++side) {
    const SpotId beside = spot.beside[side];
    if (beside == nowhere) continue;
    offer(beside, id, cost + step_cost);
    const SpotId corner = spot.open ? ways_[beside].beside[(side + 1) % 4] : nowhere;
    if (corner != nowhere && ways_[corner].open) offer(corner, id, cost + diagonal_cost);
  }
  for (const Leap& leap : std::ranges::equal_range(leaps_, id, {}, &Leap::to))
    offer(leap.from, id, cost + (leap.jump ? jump_cost : drop_cost));
}

void Scent::spread(int spots) {
  while (spots > 0 && spreading()) {
    std::vector<SpotId>& list = lists_[cost_ % ring];
    if (list.empty()) {
      if (++cost_ > least_reach && unreached_ == 0) waiting_ = 0;
      continue;
    }
    const SpotId id = list.back();
    list.pop_back();
    --waiting_;
    --spots;
    if (marks_[id].cost == cost_) visit(id);
  }
}

std::vector<SpotId> Scent::find(SpotId from, SpotId /*to*/) {
  std::vector<SpotId> route;
  route.reserve(longest_route);
  for (SpotId at = from; at != nowhere && route.size() < longest_route; at = marks_[at].next)
    route.push_back(at);
  return route;
}

}  // namespace qm::shooter
