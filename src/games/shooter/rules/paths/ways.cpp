#include "games/shooter/rules/paths/ways.hpp"

#include <limits>

#include "games/shooter/rules/paths/frontier.hpp"

namespace qm::shooter {
namespace {

constexpr float max_cells_a_side = 512;
constexpr std::int16_t unmeasured = std::numeric_limits<std::int16_t>::max();
// In steps.
constexpr int jump_toll = 9;
constexpr int drop_toll = 3;

int cells_across(float extent) {
  return static_cast<int>(std::clamp(extent / Ways::spacing, 1.f, max_cells_a_side));
}

// To the nearest, for a length that is a whole number of cells.
int whole_cells(float length) {
  return static_cast<int>((std::abs(length) + Ways::spacing / 2) / Ways::spacing);
}

int steps_between(const Spot& a, const Spot& b) {
  return whole_cells(b.at.x - a.at.x) + whole_cells(b.at.z - a.at.z);
}

}  // namespace

Ways::Ways(const World& world)
    : world_(world),
      columns_(cells_across(world.map().bounds.size().x)),
      rows_(cells_across(world.map().bounds.size().z)) {
  find_spots();
  find_steps();
  find_leaps();
  find_islands();
  const auto& spawns = world.map().spawns;
  const SpotId home = spot_at(spawns.empty() ? Vec3{} : stand_at(spawns.front().at, world));
  reached_ = islands_joined(home, &Leap::from, &Leap::to);
  returning_ = islands_joined(home, &Leap::to, &Leap::from);
  take_bearings(home);
}

std::span<const Leap> Ways::leaps_from(SpotId id) const {
  const bool last = id + 1 == static_cast<SpotId>(spots_.size());
  return {leaps_.begin() + spots_[id].first_leap,
          last ? leaps_.end() : leaps_.begin() + spots_[id + 1].first_leap};
}

// Negative off the map.
int Ways::cell_of(Vec3 point) const {
  const Vec3 cells = (point - world_.map().bounds.low) / spacing;
  if (cells.x < 0 || cells.x >= columns_ || cells.z < 0 || cells.z >= rows_) return -1;
  return static_cast<int>(cells.z) * columns_ + static_cast<int>(cells.x);
}

// Beside a wall or on a brink, the middle of one's own cell may be no place to stand.
SpotId Ways::spot_at(Vec3 feet) const {
  const Vec3 knee = feet + up(step_height);
  const SpotId own = highest_in_cell(knee);
  if (own != nowhere && std::abs(spots_[own].at.y - feet.y) < step_height / 2) return own;
  SpotId nearest = nowhere;
  float least = std::numeric_limits<float>::infinity();
  for (int row = -1; row <= 1; ++row) {
    for (int column = -1; column <= 1; ++column) {
      const SpotId id =
          highest_in_cell(knee + compass[0] * (column * spacing) + compass[1] * (row * spacing));
      if (id == nowhere || distance(spots_[id].at, feet) >= least) continue;
      nearest = id;
      least = distance(spots_[id].at, feet);
    }
  }
  return nearest;
}

bool Ways::straight(SpotId from, SpotId to) const {
  const Vec3 offset = spots_[to].at - spots_[from].at;
  const int across = whole_cells(offset.x);
  const int down = whole_cells(offset.z);
  SpotId at = from;
  for (int x = 0, z = 0; x < across || z < down;) {
    const bool sideways = (2 * x + 1) * down < (2 * z + 1) * across;
    at = spots_[at].beside[sideways ? (offset.x > 0 ? 0 : 2) : (offset.z > 0 ? 1 : 3)];
    ++(sideways ? x : z);
    if (at == nowhere) return false;
    const bool along_a_wall = (across == 0 || down == 0) && !spots_[at].low;
    if (at != to && !spots_[at].open && !along_a_wall) return false;
  }
  return at == to;
}

int Ways::cost_of(const Leap& leap) const {
  return step_cost *
         (steps_between(spots_[leap.from], spots_[leap.to]) + (leap.jump ? jump_toll : drop_toll));
}

int Ways::estimate(SpotId from, SpotId to) const {
  int most = step_cost * steps_between(spots_[from], spots_[to]);
  const Bearings& here = bearings_[from];
  const Bearings& there = bearings_[to];
  if (here[0] == unmeasured || there[0] == unmeasured) return most;
  for (int i = 0; i < landmark_count; ++i) most = std::max(most, std::abs(there[i] - here[i]));
  return most;
}

void Ways::find_islands() {
  std::vector<SpotId> waiting;
  for (SpotId first = 0; first < static_cast<SpotId>(spots_.size()); ++first) {
    if (spots_[first].island >= 0) continue;
    spots_[first].island = island_count_;
    for (waiting.push_back(first); !waiting.empty();) {
      const Spot& spot = spots_[waiting.back()];
      waiting.pop_back();
      for (const SpotId next : spot.beside) {
        if (next == nowhere || spots_[next].island >= 0) continue;
        spots_[next].island = island_count_;
        waiting.push_back(next);
      }
    }
    ++island_count_;
  }
}

std::vector<bool> Ways::islands_joined(SpotId start, SpotId Leap::* near_end, SpotId Leap::* far_end) const {
  std::vector<bool> joined(island_count_);
  if (start != nowhere) joined[spots_[start].island] = true;
  for (bool grew = true; grew;) {
    grew = false;
    for (const Leap& leap : leaps_) {
      const int beyond = spots_[leap.*far_end].island;
      if (joined[spots_[leap.*near_end].island] && !joined[beyond]) joined[beyond] = grew = true;
    }
  }
  return joined;
}

// Each landmark is as far as can be from those before it.
void Ways::take_bearings(SpotId home) {
  Bearings none;
  none.fill(unmeasured);
  bearings_.assign(spots_.size(), none);
  SpotId landmark = home;
  for (int index = 0; index < landmark_count && home != nowhere; ++index) {
    measure_from(landmark, index);
    int furthest = 0;
    for (SpotId id = 0; id < static_cast<SpotId>(spots_.size()); ++id) {
      const int nearest = std::ranges::min(bearings_[id]);
      if (nearest <= furthest || !in_play(id)) continue;
      furthest = nearest;
      landmark = id;
    }
  }
}

void Ways::measure_from(SpotId landmark, int index) {
  Frontier frontier;
  bearings_[landmark][index] = 0;
  for (frontier.push(0, landmark); !frontier.empty();) {
    const Frontier::Entry entry = frontier.pop();
    if (entry.cost > bearings_[entry.spot][index]) continue;
    each_way(entry.spot, [&](SpotId to, int toll) {
      if (entry.cost + toll >= bearings_[to][index]) return;
      bearings_[to][index] = static_cast<std::int16_t>(entry.cost + toll);
      frontier.push(entry.cost + toll, to);
    });
  }
}

}  // namespace qm::shooter
