#include "games/shooter/net/room.hpp"

#include <limits>

// The links and the clock. room_seats.cpp has who sits where, and room_requests.cpp what they may ask.
namespace qm::shooter {
namespace {

bool is_stranger(const Guest& guest) { return guest.seat == nobody && !guest.leaving; }

double patience_ends(const Guest& stranger) {
  return stranger.hello ? stranger.asked_at + Room::seconds_for_vouching
                        : stranger.arrived_at + Room::seconds_for_hello;
}

bool is_passed_on(const ClientMessage& message) {
  return std::holds_alternative<Profile>(message) || std::holds_alternative<RoomSettings>(message) ||
         std::holds_alternative<Order>(message) || std::holds_alternative<Say>(message) ||
         std::holds_alternative<Siding>(message);
}

}  // namespace

Room::Room(RoomOptions options, double now)
    : options_(std::move(options)),
      now_(now),
      random_(Random::named(options_.seed, "room")),
      lobby_{.settings = options_.settings},
      empty_since_(now) {}

void Room::admit(std::unique_ptr<Link> link, double now) {
  if (std::ranges::count_if(guests_, is_stranger) == most_strangers)
    drop(*std::ranges::find_if(guests_, is_stranger), "no_hello");
  guests_.push_back({.link = std::move(link), .arrived_at = now});
  see_off();
}

void Room::attend(double now) {
  now_ = now;
  for (Guest& guest : guests_) listen_to(guest);
  mind_the_time();
  see_off();
  send_changes();
  attend_voice(now);
}

void Room::tick(double now) {
  attend(now);
  if (!playing() || !match_->tick()) return;
  send_snapshots();
  if (match_->match().state().ended) end_match("result");
  see_off();
  send_changes();
}

void Room::close() {
  report();
  for (Guest& guest : guests_) guest.send(Refusal::closing);
  guests_.clear();
  voice_.close();
}

double Room::next_call() const {
  double next = std::min(voice_.next_call(), start_at_.value_or(std::numeric_limits<double>::infinity()));
  if (lobby_.people() == 0) next = std::min(next, empty_since_ + seconds_empty);
  for (const Guest& guest : guests_)
    if (is_stranger(guest)) next = std::min(next, patience_ends(guest));
  for (Seat seat = 0; seat < max_players; ++seat) {
    if (lobby_.members[seat].away) next = std::min(next, people_[seat].away_since + seconds_to_return);
    next = std::min(next, people_[seat].ask_at.value_or(next));
  }
  return next;
}

bool Room::abandoned(double now) const { return lobby_.people() == 0 && now >= empty_since_ + seconds_empty; }

void Room::listen_to(Guest& guest) {
  while (!guest.leaving) {
    const std::optional<std::string> bytes = guest.link->receive();
    if (!bytes) break;
    if (!guest.messages.take(now_)) return refuse(guest, Refusal::flooding);
    const Result<ClientMessage> message = guest.codec.decode_from_client(*bytes);
    // A hello comes first, and only first.
    if (!message || std::holds_alternative<Hello>(*message) != (guest.seat == nobody && !guest.hello))
      return refuse(guest, Refusal::bad_message);
    if (is_passed_on(*message) && !guest.requests.take(now_)) return refuse(guest, Refusal::flooding);
    if (guest.early.size() == Guest::most_early_messages) return refuse(guest, Refusal::flooding);
    guest.hello ? guest.early.push_back(*message) : act_on(guest, *message);
  }
  if (!guest.link->open()) drop(guest, "closed");
  if (guest.link->backlog() > Guest::hopeless_backlog) drop(guest, "slow");
}

void Room::act_on(Guest& guest, const ClientMessage& message) {
  std::visit([&](const auto& body) { handle(guest, body); }, message);
}

// Whoever is refused has no seat to come back to.
void Room::refuse(Guest& guest, Refusal refusal) {
  guest.send(refusal);
  guest.leaving = true;
  tell("refused", refusal_ids[static_cast<std::size_t>(refusal)]);
  if (guest.seat != nobody) vacate(std::exchange(guest.seat, nobody), "refused");
}

void Room::deny(Guest& guest, Denial denial) {
  guest.send(denial);
  tell("denied", denial_ids[static_cast<std::size_t>(denial)]);
}

void Room::drop(Guest& guest, std::string_view why) {
  if (std::exchange(guest.leaving, true)) return;
  tell("dropped", why);
  const Seat seat = std::exchange(guest.seat, nobody);
  if (seat == nobody) return;
  lobby_.members[seat].away = true;
  people_[seat].away_since = now_;
  people_[seat].fleeting = now_ - guest.arrived_at < seconds_to_settle;
  lobby_changed_ = true;
}

void Room::see_off() {
  std::erase_if(guests_, [](const Guest& guest) { return guest.leaving; });
}

void Room::mind_the_time() {
  for (Guest& guest : guests_) {
    if (is_stranger(guest) && now_ >= patience_ends(guest))
      guest.hello ? let_in(guest, {}) : drop(guest, "no_hello");
  }
  for (Seat seat = 0; seat < max_players; ++seat) {
    if (lobby_.members[seat].away && now_ >= people_[seat].away_since + seconds_to_return)
      vacate(seat, "never_returned");
    if (people_[seat].ask_at && now_ >= *people_[seat].ask_at) ask_about(seat);
  }
  if (start_at_ && now_ >= *start_at_) start(false);
}

void Room::send_snapshots() {
  RoomMessage snapshot = match_->shared_snapshot();
  for (Guest& guest : guests_) {
    if (guest.seat == nobody) continue;
    // Skipping comes before encoding, since each snapshot is a difference from the last that was sent.
    if (guest.link->backlog() <= Guest::slow_backlog || match_->match().state().ended) {
      match_->send_snapshot(guest, snapshot);
    } else if (match_->overflowing(guest.seat)) {
      drop(guest, "slow");
    }
  }
}

void Room::send_changes() {
  if (!std::exchange(lobby_changed_, false)) return;
  const bool new_roster = playing() && std::exchange(roster_sent_, match_->roster()) != match_->roster();
  lobby_.starts_in_ms = start_at_ ? std::max(1, static_cast<int>((*start_at_ - now_) * 1000)) : 0;
  const RoomMessage lobby = lobby_;
  for (Guest& guest : guests_) {
    if (guest.seat == nobody) continue;
    if (new_roster) guest.send(roster_sent_);
    guest.send(lobby);
  }
}

void Room::tell(std::string_view what, std::string_view why) const {
  if (options_.on_news) options_.on_news(what, why);
}

}  // namespace qm::shooter
