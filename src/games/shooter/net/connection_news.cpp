#include "games/shooter/maps/maps.hpp"
#include "games/shooter/net/connection.hpp"
#include "games/shooter/net/venues.hpp"
#include "games/shooter/net/words.hpp"

namespace qm::shooter {
namespace {

constexpr std::size_t most_lines = 100;

std::shared_ptr<const World> world_of(const MapEntry& map, const Venues* venues) {
  if (venues == nullptr) return std::make_shared<World>(map.lay_out());
  return {std::shared_ptr<void>(), &(*venues)[map.id].world};
}

MemberId host_of(const Lobby& lobby) { return lobby.host == nobody ? 0 : lobby.members[lobby.host].id; }

}  // namespace

void Connection::handle(Refusal refusal) {
  refusal_ = refusal;
  end(State::refused);
}

void Connection::handle(Denial denial) {
  if (denial == Denial::not_host || denial == Denial::bad_settings) proposal_.reset();
  add({.kind = Line::Kind::denied, .denial = denial});
}

void Connection::handle(const Welcome& welcome) {
  seat_ = welcome.seat;
  // The old seat has gone, and with it the player's part in the match.
  if (std::exchange(options_.hello.token, welcome.token) != welcome.token) client_.reset();
}

void Connection::handle(const Lobby& lobby) {
  if (seat_ == nobody || !lobby.settings.check()) return handle(Refusal::bad_message);
  if (state_ != State::connecting) note_changes(lobby);
  const bool was_playing = std::exchange(lobby_, lobby).playing;
  lobby_at_ = now_;
  state_ = State::connected;
  options_.hello.team = lobby.members[seat_].team;
  if (!is_host() || (proposal_sent_ && proposal_ == lobby.settings)) proposal_.reset();
  if (client_ && (client_->number() != lobby.match || !(lobby.playing || client_->newest().ended)))
    client_.reset();
  // The room knows only what that match's permits left of it.
  if (was_playing && !lobby.playing) choose(options_.hello.loadout, false);
}

void Connection::note_changes(const Lobby& next) {
  const auto note = [this](Line::Kind kind, const Member& member) {
    add({kind, member.id, member.profile.name});
  };
  for (const Member& member : lobby_.members)
    if (member.id != 0 && next.find(member.id) == nullptr) note(Line::Kind::left, member);
  for (const Member& member : next.members) {
    const Member* before = lobby_.find(member.id);
    if (member.id != 0 && before == nullptr) note(Line::Kind::joined, member);
    if (before != nullptr && before->away != member.away)
      note(member.away ? Line::Kind::dropped : Line::Kind::returned, member);
  }
  if (next.host != nobody && host_of(next) != host_of(lobby_))
    note(Line::Kind::became_host, next.members[next.host]);
}

void Connection::handle(const Kickoff& kickoff) {
  const MapEntry* map = find_map(kickoff.map);
  if (seat_ == nobody || map == nullptr || find_mode(kickoff.mode) == nullptr || !kickoff.permits.valid())
    return handle(Refusal::bad_message);
  unsent_ = {};
  const bool same = client_ && client_->number() == kickoff.match;
  coming_ = same ? client_ : std::make_shared<Client>(kickoff, world_of(*map, options_.venues), seat_);
  coming_->resume();
}

void Connection::handle(const Roster& roster) {
  if (coming_) coming_->handle(roster);
}

void Connection::handle(Snapshot& snapshot) {
  if (!coming_) return;
  coming_->handle(std::move(snapshot));
  client_ = coming_;
}

void Connection::handle(const Said& said) {
  if (const Member* speaker = lobby_.find(said.speaker))
    add({Line::Kind::said, speaker->id, speaker->profile.name, said.channel,
         tidied(said.text, max_chat_length)});
}

void Connection::handle(const Pong& pong) { meter_.echoed(pong.number, pong.round_trips_ms); }

void Connection::add(Line line) {
  if (lines_.size() == most_lines) lines_.erase(lines_.begin());
  lines_.push_back(std::move(line));
}

std::vector<Line> Connection::take_lines() { return std::exchange(lines_, {}); }

}  // namespace qm::shooter
