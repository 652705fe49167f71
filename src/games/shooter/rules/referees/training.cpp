#include "games/shooter/rules/referees/referee.hpp"

namespace qm::shooter {
namespace {

constexpr int return_ticks = ticks(2);

// Where a target is along its track, which goes on while it is down.
Vec3 place_of(const Dummy& dummy, int tick) {
  const float track = distance(dummy.from, dummy.to);
  if (dummy.speed <= 0 || track == 0) return dummy.from;
  const int one_way = std::max(1, static_cast<int>(track / dummy.speed * ticks_per_second));
  const int along = tick % (2 * one_way);
  return mix(dummy.from, dummy.to, static_cast<float>(std::min(along, 2 * one_way - along)) / one_way);
}

class Training final : public Referee {
 public:
  explicit Training(Levers levers) : Referee(levers), stands_(levers.world().map().dummies.size()) {
    Training::tick();
  }

  void tick() override {
    const int now = match_.state().tick;
    for (std::size_t i = 0; i < stands_.size(); ++i) {
      const Dummy& dummy = match_.world().map().dummies[i];
      Stand& stand = stands_[i];
      const Vec3 place = place_of(dummy, now);
      if (!stand.seat && now >= stand.back_at)
        stand.seat =
            match_.raise(CreatureKind::dummy, {place, dummy.yaw}, species(CreatureKind::dummy).health);
      if (!stand.seat) continue;
      Body& body = match_.creature(*stand.seat).body;
      body.position = place;
      body.velocity = (place_of(dummy, now + 1) - place) / tick_seconds;
    }
  }

  // Kills are left to tell how the duels went.
  bool counts_as_kill(const Event& death) const override { return is_player(death.target); }

  void fell(const Event& death) override {
    const auto stand = std::ranges::find(stands_, death.target, &Stand::seat);
    if (stand == stands_.end()) return;
    *stand = {.back_at = match_.state().tick + return_ticks};
    reward(death.actor, 0);
    ++match_.state().objectives;
  }

 private:
  struct Stand {
    std::optional<Seat> seat;
    int back_at = 0;
  };

  std::vector<Stand> stands_;
};

}  // namespace

std::unique_ptr<Referee> referee_training(Levers levers) { return std::make_unique<Training>(levers); }

}  // namespace qm::shooter
