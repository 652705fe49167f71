#pragma once

#include <array>
#include <vector>

#include "games/shooter/rules/paths/walker.hpp"

namespace qm::shooter {

// The way to the nearest player from everywhere at once, for a whole horde to share. It spreads outward from
// the players a little on each tick, over what the last pass left, so no tick pays for a whole search. Spots
// that zombies stand on cost more, which sends those behind them by other doors.
class Scent final : public Guide {
 public:
  explicit Scent(const Ways& ways);

  bool spreading() const { return waiting_ > 0; }
  // It spreads until it has reached all the `crowd`, each of which adds `toll` tenths of a metre to the way.
  void begin(std::span<const SpotId> sources, std::span<const SpotId> crowd, int toll);
  void spread(int spots);

  bool leads_on(SpotId from) const { return from != nowhere && marks_[from].next != nowhere; }
  // Some way along the scent, wherever that leads.
  std::vector<SpotId> find(SpotId from, SpotId to) override;

 private:
  struct Mark {
    SpotId next = nowhere;
    int cost = 0;
    // The last passes that came here, and that had a zombie here.
    int pass = 0;
    int crowded = 0;
  };
  // No one step costs this much, so the spots that wait are a ring of lists, one for each cost.
  static constexpr int ring = 256;

  void offer(SpotId spot, SpotId next, int cost);
  void visit(SpotId id);

  std::vector<Mark> marks_;
  // In order of where they land.
  std::vector<Leap> leaps_;
  std::array<std::vector<SpotId>, ring> lists_;
  int pass_ = 0;
  int cost_ = 0;
  int toll_ = 0;
  int waiting_ = 0;
  int unreached_ = 0;
};

}  // namespace qm::shooter
