#pragma once

#include <memory>

#include "games/shooter/net/codec.hpp"
#include "games/shooter/net/link.hpp"
#include "games/shooter/net/prediction.hpp"
#include "games/shooter/net/timeline.hpp"

namespace qm::shooter {

// A player's side of a room: commands go in, and a moment to draw and events to show come out.
class Client {
 public:
  // Two commands to a message halve what a server has to read, at the price of a tick's delay.
  Client(std::unique_ptr<Link> link, const Hello& hello, int commands_per_message = 2);

  // Takes in whatever the room has sent.
  void receive();
  // Sends the command, stamped with what is on screen, and predicts its outcome.
  void tick(Command command);
  void choose(const Loadout& loadout, bool at_once);

  // Why there will be no more play, in English; empty while all is well.
  const std::string& trouble() const { return trouble_; }
  // Nothing below may be asked before this.
  bool playing() const { return world_ && !timeline_.empty(); }

  const World& world() const { return *world_; }
  const Mode& mode() const { return *mode_; }
  Seat seat() const { return seat_; }
  const Profile& profile(Seat seat) const { return roster_.profiles[seat]; }
  const Snapshot& newest() const { return timeline_.newest(); }
  const Prediction& prediction() const { return prediction_; }
  const Timeline& timeline() const { return timeline_; }

  // `share` of the way through the last tick.
  Moment moment(float share) const;
  // Those that are due, each once: the player's own and all deaths at once, and others' as they are seen.
  Events take_events();

 private:
  void handle(const Welcome& welcome);
  void handle(const Roster& roster) { roster_ = roster; }
  void handle(Snapshot& snapshot);
  void handle(Refusal refusal);
  void run_own_things_ahead(std::vector<Thing>& things, float share) const;

  std::unique_ptr<Link> link_;
  Codec codec_;
  std::size_t commands_per_message_;
  Commands unsent_;
  int sequence_ = 0;
  std::string trouble_;
  std::optional<World> world_;
  const Mode* mode_ = nullptr;
  Seat seat_ = nobody;
  Roster roster_;
  Prediction prediction_;
  Timeline timeline_;
  Events due_;
  Events later_;
};

}  // namespace qm::shooter
