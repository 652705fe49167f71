#include "games/shooter/net/room.hpp"

#include "core/random.hpp"
#include "core/utf8.hpp"

namespace qm::shooter {
namespace {

constexpr std::string_view nameless = "Docão";

std::string presentable(std::string_view name) {
  std::u32string characters = utf8::decode(name);
  std::erase_if(characters, [](char32_t character) { return !utf8::is_printable(character); });
  characters.resize(std::min(characters.size(), max_name_length));
  const bool blank = characters.find_first_not_of(U' ') == std::u32string::npos;
  return blank ? std::string(nameless) : utf8::encode(characters);
}

// All of a snapshot that is the same for everyone.
Snapshot shared_snapshot(const MatchState& state) {
  Snapshot snapshot{
      .tick = state.tick, .ticks_left = state.ticks_left, .ended = state.ended, .winner = state.winner};
  for (std::size_t i = 0; i < state.pickup_waits.size(); ++i)
    snapshot.pickups |= static_cast<std::uint32_t>(state.pickup_waits[i] == 0) << i;
  for (Seat seat = 0; seat < max_players; ++seat) {
    const Player& player = state.players[seat];
    snapshot.standings[seat] = {player.present, player.score};
    if (player.present && player.alive) snapshot.standings[seat].figure = figure_of(player.fighter);
  }
  snapshot.things = state.things;
  return snapshot;
}

}  // namespace

Room::Room(const RoomOptions& options) : match_(options.match) {
  if (options.match.mode->has_bots && options.bots > 0) seat_bots(options);
}

void Room::seat_bots(const RoomOptions& options) {
  Crew& crew = crew_.emplace(match_);
  Random random = Random::named(options.match.seed, "bots' looks");
  auto names = bot_names;
  random.shuffle(names);
  for (int i = 0; i < options.bots; ++i) {
    const std::optional<Seat> seat = crew.add(options.difficulty);
    if (!seat) return;
    const int skin = random.below(std::ssize(options.skins));
    roster_.profiles[*seat] = {std::string(names[*seat]), options.skins.empty() ? "" : options.skins[skin],
                               true};
  }
}

void Room::admit(std::unique_ptr<Link> link) { guests_.push_back({.link = std::move(link)}); }

void Room::tick() {
  const bool was_over = match_.state().ended;
  for (Guest& guest : guests_) listen_to(guest);
  see_off();
  if (was_over) return;
  play_tick();
  if (match_.state().ended || match_.state().tick % ticks_per_snapshot == 0) send_snapshots();
}

void Room::Guest::refuse(Refusal refusal) {
  send(refusal);
  leaving = true;
}

void Room::listen_to(Guest& guest) {
  while (!guest.leaving) {
    const std::optional<std::string> bytes = guest.link->receive();
    if (!bytes) break;
    const Result<ClientMessage> message = guest.codec.decode_from_client(*bytes);
    // A hello comes first, and only first.
    if (!message || std::holds_alternative<Hello>(*message) != (guest.seat == nobody))
      return guest.refuse(Refusal::bad_message);
    std::visit([&](const auto& body) { handle(guest, body); }, *message);
  }
  guest.leaving |= !guest.link->open();
}

void Room::handle(Guest& guest, const Hello& hello) {
  if (hello.version != protocol_version) return guest.refuse(Refusal::other_version);
  guest.seat = match_.join(hello.loadout).value_or(nobody);
  if (guest.seat == nobody) return guest.refuse(Refusal::full);
  roster_.profiles[guest.seat] = {presentable(hello.profile.name), hello.profile.skin};
  const MatchSetup& setup = match_.setup();
  guest.send(Welcome{std::string(setup.world->map().id), std::string(setup.mode->id), guest.seat});
  send_roster();
}

void Room::handle(Guest& guest, const Commands& commands) {
  for (const NumberedCommand& command : commands.list) guest.commands.push(command);
}

// A change that may not be made at once still holds for the next life.
void Room::handle(Guest& guest, const Choice& choice) {
  if (!match_.choose(guest.seat, choice.loadout, choice.at_once))
    match_.choose(guest.seat, choice.loadout, false);
}

void Room::see_off() {
  bool seat_freed = false;
  for (const Guest& guest : guests_) {
    if (!guest.leaving || guest.seat == nobody) continue;
    match_.leave(guest.seat);
    roster_.profiles[guest.seat] = {};
    seat_freed = true;
  }
  std::erase_if(guests_, [](const Guest& guest) { return guest.leaving; });
  if (seat_freed) send_roster();
}

void Room::play_tick() {
  for (Guest& guest : guests_) {
    guest.commands.begin_tick();
    while (const std::optional<NumberedCommand> next = guest.commands.take()) {
      match_.act(guest.seat, next->command);
      guest.acknowledged = next->sequence;
    }
  }
  if (crew_) crew_->act();
  match_.step();
  if (crew_) crew_->listen();
  for (Guest& guest : guests_) {
    for (const Event& event : match_.events()) {
      const bool known = event.actor == guest.seat && is_predicted(event.kind);
      if (guest.seat != nobody && !known && guest.events.size() < max_events_per_snapshot)
        guest.events.push_back(event);
    }
  }
  match_.clear_events();
}

void Room::send_snapshots() {
  RoomMessage message = shared_snapshot(match_.state());
  auto& snapshot = std::get<Snapshot>(message);
  for (Guest& guest : guests_) {
    if (guest.seat == nobody) continue;
    snapshot.acknowledged = guest.acknowledged;
    snapshot.own = match_.state().players[guest.seat].fighter;
    snapshot.vitals = match_.vitals(guest.seat);
    snapshot.events = std::exchange(guest.events, {});
    // Their own figure follows from their fighter.
    std::optional<Figure>& own_figure = snapshot.standings[guest.seat].figure;
    const std::optional<Figure> for_others = std::exchange(own_figure, std::nullopt);
    guest.send(message);
    own_figure = for_others;
  }
}

void Room::send_roster() {
  for (Guest& guest : guests_) {
    if (guest.seat != nobody) guest.send(roster_);
  }
}

}  // namespace qm::shooter
