#pragma once

#include <memory>

#include "games/shooter/net/prediction.hpp"
#include "games/shooter/net/reel.hpp"
#include "games/shooter/net/timeline.hpp"

namespace qm::shooter {

// A player's side of one match: commands go in, and a moment to draw and events to show come out. Its
// Connection feeds it, and leaves it as it stands once the result is in or another match has begun.
class Client {
 public:
  // The world is the kickoff's map's, and the mode exists.
  Client(const Kickoff& kickoff, std::shared_ptr<const World> world, Seat seat);

  int number() const { return number_; }
  const World& world() const { return *world_; }
  const Mode& mode() const { return *mode_; }
  const Permits& permits() const { return permits_; }
  std::span<const PickupSpot> pickups() const { return pickups_; }
  Seat seat() const { return seat_; }
  Team team() const { return newest().standings[seat_].team; }
  const Profile& profile(Seat seat) const { return roster_.profiles[seat]; }
  const Snapshot& newest() const { return timeline_.newest(); }
  const Prediction& prediction() const { return prediction_; }
  const Timeline& timeline() const { return timeline_; }
  // Null until a screen has asked for one to be kept.
  const Reel* reel() const { return reel_ ? &*reel_ : nullptr; }
  void keep_reel();
  // What the player is piloting, as the room last told.
  const Craft* craft() const { return craft_flown_by(newest().crafts, seat_); }
  // How fast to run ticks: a little under 1 while this clock is ahead of the room's.
  double pace() const;

  // `share` of the way through the last tick.
  Moment moment(float share) const;
  // Says that this moment has been drawn, so that shots are judged against it. Until this is first called
  // they are judged against the middle of the last tick, which keeps the frame rate out of the rules.
  void note_shown(float share) { on_screen_ = timeline_.shown(share); }
  // Those that are due, each once: the player's own and all deaths at once, and others' as they are seen.
  // Any left for a second are forgotten, but for the player's own last birth or death.
  Events take_events();

 private:
  friend class Connection;

  void handle(const Roster& roster);
  void handle(Snapshot snapshot);
  // The link is a new one, on which nothing has been sent.
  void resume();
  // Stamps the command with what is on screen, and predicts its outcome. Nothing if it is not to be sent.
  std::optional<NumberedCommand> tick(Command command);
  void keep(const Event& event);
  void forget_events_before(int tick);
  void run_own_things_ahead(std::vector<Thing>& things, float share) const;

  int number_;
  std::shared_ptr<const World> world_;
  const Mode* mode_;
  Permits permits_;
  std::vector<PickupSpot> pickups_;
  Seat seat_;
  int sequence_ = 0;
  std::optional<double> on_screen_;
  int last_seen_ = 1;
  bool resuming_ = true;
  Roster roster_;
  Prediction prediction_;
  Timeline timeline_;
  std::optional<Reel> reel_;
  Events due_;
  Events later_;
  std::optional<Event> last_turn_of_life_;
};

}  // namespace qm::shooter
