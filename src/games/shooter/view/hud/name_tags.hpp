#pragma once

#include "games/shooter/view/match/match_view.hpp"

namespace qm::shooter {

struct NameTag {
  Seat seat = nobody;
  Rect area;
  float distance = 0;
};

// Of tags that would lie on each other, the nearest pig's.
std::vector<NameTag> uncovered(std::vector<NameTag> tags);

// Of team-mates always. Of enemies only while they are aimed at, so that a name never gives away a pig that
// has not been seen.
class NameTags {
 public:
  void draw(Session& session, const Client& client, const MatchView& view, float seconds);

 private:
  std::array<float, max_players> seconds_left_{};
};

}  // namespace qm::shooter
