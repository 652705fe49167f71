#pragma once

#include "games/shooter/bots/self.hpp"

namespace qm::shooter {

// A bot at a missile's laptop or an aircraft's guns. It knows only whom it can see from up there.
class Aviator {
 public:
  explicit Aviator(Self& self) : self_(self) {}

  Command fly(const Craft& craft);

 private:
  void pick_quarry(const Craft& craft);
  std::optional<Vec3> sight(const Craft& craft, Seat seat) const;
  int gun_for(const Craft& craft) const;

  Self& self_;
  int craft_id_ = 0;
  Angles look_;
  Vec3 mark_;
  Seat quarry_ = nobody;
  int noticed_at_ = 0;
  Vec2 error_;
};

}  // namespace qm::shooter
