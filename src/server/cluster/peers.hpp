#pragma once

#include <expected>
#include <map>

#include "server/accounts/desk.hpp"
#include "server/cluster/noticeboard.hpp"

namespace qm::server {

class Drain;

// This node among the others. Once a second it renews its lease, posts what has changed in its rooms, and
// reads the others' public ones. Its own rooms never depend on any of that.
class Peers {
 public:
  // The room if there is one, or why that cannot be known.
  using Found = std::expected<std::optional<Notice>, Response>;

  // They outlive it.
  struct Surroundings {
    const Options& options;
    Database& database;
    Desk& desk;
    Directory& directory;
    Drain& drain;
    Log& log;
  };

  Peers(Node self, Surroundings surroundings);
  // Gives up the lease.
  ~Peers();

  const std::string& name() const { return self_.name; }
  // As of the last beat.
  std::vector<Notice> listed() const;

  // These two answer once, on any thread.
  void find(const std::string& code, const std::function<void(Found)>& answer);
  // Calls `open` with a code that no other node has. With the database down it can only hope so.
  void claim_code(const RoomView& view, const std::function<void(const std::string& code)>& open);

 private:
  void beat();
  void post_changes(Sql& sql);

  Node self_;
  Surroundings around_;
  // Held while the noticeboard is being written, so that a beat does not take down a room that is opening.
  std::mutex posting_;
  std::map<std::string, RoomView> posted_;
  bool introduced_ = false;
  std::int64_t leased_until_ = 0;
  mutable std::mutex mutex_;
  std::vector<Notice> listed_;
  std::optional<Chore> heart_;
};

}  // namespace qm::server
