#pragma once

#include <functional>
#include <set>

#include "games/shooter/net/link.hpp"
#include "server/bookkeeper.hpp"
#include "server/directory.hpp"
#include "server/monitor.hpp"

namespace qm::shooter {
class Venues;
struct RoomOptions;
}  // namespace qm::shooter

namespace qm::server {

// The rooms of one thread, and when each is next due. It has no socket or timer: its owner says when a link
// has news, and calls `run_due` at `next_due`.
class Shard {
 public:
  // A room that falls further behind than this gives up the ticks that it has missed.
  static constexpr double most_seconds_behind = 0.1;

  // These are shared by all shards, and outlive them.
  struct Surroundings {
    const shooter::Venues& venues;
    Directory& directory;
    Monitor& monitor;
    std::function<double()> clock;
    // Without it, everyone is a guest.
    Bookkeeper bookkeeper;
  };

  // Runs a task on the shard's own thread, later, and then looks at `next_due`.
  using Post = std::function<void(std::function<void()>)>;

  explicit Shard(Surroundings surroundings, Post post = {});
  ~Shard();

  // The directory has just added it.
  void open(const Listing& listing);
  // These four do nothing if the room has gone.
  void admit(const std::string& code, std::unique_ptr<shooter::Link> link);
  void attend(const std::string& code);
  void admit_voice(const std::string& code, std::unique_ptr<shooter::Link> link);
  // It brings nothing forward, so `next_due` stands.
  void attend_voice(const std::string& code);

  // Infinity for never.
  double next_due() const;
  // One tick at most for each room, so that links are read between the ticks of one that is catching up.
  void run_due();
  // Closes the rooms that have had no match for this long.
  void close_idle(double seconds);
  // Tells everyone that the server is closing, and lets the rooms go.
  void close();

 private:
  struct Hosted;

  void keep_books(shooter::RoomOptions& options, const std::string& code);
  void tick(Hosted& hosted, double now);
  void settle(Hosted& hosted, double now);
  void remove(Hosted& hosted, std::string_view why);
  void report(std::string_view code, std::string_view what, std::string_view why);

  Surroundings around_;
  Post post_;
  std::map<std::string, std::unique_ptr<Hosted>> rooms_;
  std::set<std::pair<double, Hosted*>> agenda_;
  int rooms_ever_ = 0;
};

}  // namespace qm::server
