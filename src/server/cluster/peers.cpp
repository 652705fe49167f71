#include "server/cluster/peers.hpp"

#include "server/drain.hpp"

namespace qm::server {

Peers::Peers(Node self, Surroundings surroundings) : self_(std::move(self)), around_(surroundings) {
  beat();
  heart_.emplace(1, [this] { beat(); });
}

Peers::~Peers() {
  heart_.reset();
  try {
    remove_node(*around_.database.lease(), self_.name);
  } catch (const StorageError& error) {
    around_.log.write(Level::warn, "lease_left_to_lapse", {{"why", error.what()}});
  }
}

std::vector<Notice> Peers::listed() const {
  const std::scoped_lock lock(mutex_);
  return listed_;
}

void Peers::find(const std::string& code, const std::function<void(Found)>& answer) {
  const auto unknown = [answer](const Response& /*why*/) {
    answer(std::unexpected(
        error_response(503, "busy", "The other servers' rooms cannot be looked up just now.")));
  };
  if (!around_.database.up()) return unknown({});
  around_.desk.submit(
      Desk::Lane::quick,
      [this, code, answer](Sql& sql) {
        answer(find_elsewhere(sql, self_.name, code, around_.options.unix_seconds()));
      },
      unknown);
}

void Peers::claim_code(const RoomView& view, const std::function<void(const std::string& code)>& open) {
  const auto unclaimed = [this, open](const Response& /*why*/) { open(around_.directory.free_code()); };
  if (!around_.database.up()) return unclaimed({});
  const auto claim = [this, view, open](Sql& sql) {
    const std::scoped_lock lock(posting_);
    std::string code;
    do {
      code = around_.directory.free_code();
    } while (!post_room(sql, self_.name, code, view));
    posted_[code] = view;
    open(code);
  };
  around_.desk.submit(Desk::Lane::quick, claim, unclaimed);
}

void Peers::post_changes(Sql& sql) {
  const std::scoped_lock lock(posting_);
  const std::int64_t now = around_.options.unix_seconds();
  // The others may have swept this node away, and after a failure what was posted is not known.
  const bool afresh = std::exchange(leased_until_, 0) <= now + Sql::seconds_of_patience;
  std::map<std::string, RoomView> rooms = around_.directory.views();

  Transaction transaction(sql);
  // A run that was killed may have left its rooms, and an order to drain.
  if (!introduced_) remove_node(sql, self_.name);
  const bool draining = renew_lease(sql, self_, around_.drain.begun(), now);
  if (afresh) {
    take_down_all_rooms(sql, self_.name);
    posted_.clear();
  }
  for (const auto& [code, view] : posted_)
    if (!rooms.contains(code)) take_down_room(sql, self_.name, code);
  for (const auto& [code, view] : rooms) {
    const auto old = posted_.find(code);
    if (old == posted_.end() || old->second != view) post_room(sql, self_.name, code, view);
  }
  transaction.commit();

  posted_ = std::move(rooms);
  introduced_ = true;
  leased_until_ = now + lease_seconds;
  if (draining) around_.drain.begin();
}

void Peers::beat() {
  std::vector<Notice> listed;
  try {
    const Database::Lease sql = around_.database.lease();
    post_changes(*sql);
    remove_lapsed_nodes(*sql, around_.options.unix_seconds());
    listed = listed_elsewhere(*sql, self_.name, around_.options.unix_seconds());
  } catch (const StorageError& error) {
    if (around_.database.up()) around_.log.write(Level::warn, "lease_not_renewed", {{"why", error.what()}});
  }
  const std::scoped_lock lock(mutex_);
  listed_ = std::move(listed);
}

}  // namespace qm::server
