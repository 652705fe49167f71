#pragma once

#include <span>

#include "games/shooter/maps/maps.hpp"
#include "games/shooter/net/connection.hpp"
#include "games/shooter/net/room.hpp"

// Any bytes at all, given to a room as a client's messages and to a client as a room's. Each end is first
// brought into a match, so that what decodes is also acted on. Shared by the property test and the fuzzer.
namespace qm::shooter {

inline const Venues& venues() {
  static const Venues all;
  return all;
}

// How many messages were taken before the link ended, or nothing if an honest player came to harm.
inline std::optional<int> assail_room(std::span<const std::string> messages) {
  Room room({.settings = {.bots = 0}, .venues = &venues()}, 0);
  const auto dial = [&room] {
    auto [near, far] = make_loopback();
    room.admit(std::move(far), 0);
    return std::move(near);
  };
  const Venue& venue = venues()[maps().front().id];
  room.begin({.world = &venue.world, .ways = &venue.ways, .mode = &modes().front()});
  const std::unique_ptr<Link> host = dial();
  host->send(Codec().encode(ClientMessage(Hello{})));
  Connection bystander(dial, {.venues = &venues()}, 0);
  int taken = 0;
  for (int tick = 0; tick <= std::ssize(messages) + ticks_per_snapshot; ++tick) {
    if (tick < std::ssize(messages)) host->send(messages[tick]);
    room.tick(tick * tick_seconds);
    bystander.attend(tick * tick_seconds);
    taken += tick < std::ssize(messages) && host->open();
  }
  const bool removed =
      bystander.state() == Connection::State::refused && bystander.refusal() == Refusal::removed;
  if (bystander.over() && !removed) return std::nullopt;
  return room.lobby().settings.check() ? std::optional(taken) : std::nullopt;
}

// What a room of bots says to a newcomer, and then in so many ticks.
inline std::vector<std::string> honest_traffic(int ticks) {
  Room room({}, 0);
  room.begin({.world = &venues()[maps().front().id].world, .mode = &modes().front(), .seed = 3});
  auto [near, far] = make_loopback();
  room.admit(std::move(far), 0);
  near->send(Codec().encode(ClientMessage(Hello{})));
  room.attend(0);
  for (int tick = 0; tick < ticks; ++tick) room.tick(0);
  std::vector<std::string> messages;
  while (const auto message = near->receive()) messages.push_back(*message);
  return messages;
}

// The part of that which follows the greeting, and then one of each of the rarer messages.
inline std::vector<std::string> honest_news(int ticks) {
  std::vector<std::string> messages = honest_traffic(ticks);
  messages.erase(messages.begin(), messages.begin() + std::ssize(honest_traffic(0)));
  for (const RoomMessage& message :
       std::vector<RoomMessage>{Said{1, Channel::all, "oi"}, Pong{7}, Denial::chat_off, Roster{},
                                Kickoff{2, "yard", "deathmatch"}, Lobby{.match = 2}, Welcome{3, "token"}})
    messages.push_back(Codec().encode(message));
  return messages;
}

// One of everything that a host might say after the hello.
inline std::vector<std::string> honest_requests() {
  std::vector<ClientMessage> requests;
  for (int i = 1; i < 40; ++i) {
    const Command command{
        static_cast<std::uint16_t>(i * 37), 127, 0, static_cast<std::uint16_t>(i * 99), 5, 0, 1};
    requests.emplace_back(Commands{{{i, command}}, 1});
  }
  requests.insert(requests.end(),
                  {Choice{{}, true}, Profile{"Zé", "wizard"}, Say{Channel::team, "oi"}, Ping{7, 30},
                   RoomSettings{.map = "random", .bots = 2}, Order{Order::Kind::stop},
                   Order{Order::Kind::start_on_next_map}, Order{Order::Kind::make_host, 2}, Goodbye{}});
  Codec codec;
  std::vector<std::string> messages;
  messages.reserve(requests.size());
  for (const ClientMessage& request : requests) messages.push_back(codec.encode(request));
  return messages;
}

// How many messages were taken before the client gave up.
inline int assail_client(std::span<const std::string> messages) {
  static const std::vector<std::string> greeting = honest_traffic(0);
  std::unique_ptr<Link> room;
  const auto dial = [&room] {
    auto [near, far] = make_loopback();
    room = std::move(far);
    return std::move(near);
  };
  Connection connection(dial, {.venues = &venues()}, 0);
  for (const std::string& message : greeting) room->send(message);
  int taken = 0;
  for (const std::string& message : messages) {
    room->send(message);
    connection.attend(taken * tick_seconds);
    if (connection.over()) break;
    connection.tick({.buttons = static_cast<std::uint16_t>(++taken * 37), .forward = 127});
    if (const std::shared_ptr<Client> client = connection.match()) {
      client->moment(0.5f);
      client->take_events();
    }
  }
  return taken;
}

}  // namespace qm::shooter
