#include "games/shooter/net/client.hpp"

#include "games/shooter/maps/maps.hpp"

namespace qm::shooter {

Client::Client(std::unique_ptr<Link> link, const Hello& hello, int commands_per_message)
    : link_(std::move(link)),
      commands_per_message_(std::clamp(commands_per_message, 1, max_commands_per_message)) {
  link_->send(codec_.encode(ClientMessage(hello)));
}

void Client::receive() {
  while (trouble_.empty()) {
    const std::optional<std::string> bytes = link_->receive();
    if (!bytes) break;
    Result<RoomMessage> message = codec_.decode_from_room(*bytes);
    if (message) {
      std::visit([this](auto& body) { handle(body); }, *message);
    } else {
      trouble_ = message.error();
    }
  }
  if (trouble_.empty() && !link_->open()) trouble_ = "the room has gone";
}

void Client::handle(const Welcome& welcome) {
  const MapEntry* map = find_map(welcome.map);
  const Mode* mode = find_mode(welcome.mode);
  if (map == nullptr || mode == nullptr || world_) {
    trouble_ = "the room offered a match that cannot be played here";
    return;
  }
  world_.emplace(map->lay_out());
  mode_ = mode;
  seat_ = welcome.seat;
}

void Client::handle(Snapshot& snapshot) {
  if (!world_ || (playing() && (newest().ended || snapshot.tick < newest().tick))) return;
  for (const Event& event : std::exchange(snapshot.events, {})) {
    const bool urgent = event.actor == seat_ || event.target == seat_ || event.kind == EventKind::died;
    (urgent ? due_ : later_).push_back(event);
  }
  prediction_.correct(snapshot, *world_);
  timeline_.add(std::move(snapshot));
}

void Client::handle(Refusal refusal) {
  constexpr std::array causes{"the room runs another version of the game", "the room is full",
                              "the room could not read a message"};
  trouble_ = causes[static_cast<std::size_t>(refusal)];
}

void Client::tick(Command command) {
  if (!playing() || newest().ended) return;
  // The last frame fell somewhere within the last tick. Its middle keeps the frame rate out of the rules.
  const double seen = timeline_.shown() - 0.5;
  command.seen = std::max(1, static_cast<int>(std::round(seen * Command::parts_of_a_tick)));
  timeline_.tick();
  if (prediction_.stalled()) return;

  const std::size_t first_new = due_.size();
  prediction_.advance(unsent_.list.emplace_back(++sequence_, command), *world_, due_);
  for (Event& event : std::span(due_).subspan(first_new)) {
    event.actor = seat_;
    event.tick = newest().tick + prediction_.ticks_ahead();
  }
  if (unsent_.list.size() == commands_per_message_)
    link_->send(codec_.encode(ClientMessage(std::exchange(unsent_, {}))));
}

void Client::choose(const Loadout& loadout, bool at_once) {
  link_->send(codec_.encode(ClientMessage(Choice{loadout, at_once})));
}

Moment Client::moment(float share) const {
  Moment moment = timeline_.sample(share);
  moment.self = seat_;
  if (newest().alive()) moment.figures[seat_] = prediction_.figure(share);
  if (!newest().ended) run_own_things_ahead(moment.things, share);
  return moment;
}

// What the player sent flying keeps time with the player, or it would seem to leave the hand late.
void Client::run_own_things_ahead(std::vector<Thing>& things, float share) const {
  std::erase_if(things, [this](const Thing& thing) { return thing.owner == seat_; });
  for (Thing thing : newest().things) {
    if (thing.owner != seat_) continue;
    bool flying = true;
    for (int i = 0; i < prediction_.ticks_ahead() && flying; ++i) flying = fly(thing, *world_);
    if (!thing.resting) thing.position -= thing.velocity * ((1 - share) * tick_seconds);
    if (flying) things.push_back(thing);
  }
}

Events Client::take_events() {
  const auto first_early = std::ranges::find_if(
      later_, [this](const Event& event) { return !newest().ended && event.tick > timeline_.shown(); });
  due_.insert(due_.begin(), later_.begin(), first_early);
  later_.erase(later_.begin(), first_early);
  return std::exchange(due_, {});
}

}  // namespace qm::shooter
