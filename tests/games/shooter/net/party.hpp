#pragma once

#include <gtest/gtest.h>

#include <list>
#include <ranges>

#include "games/shooter/maps/maps.hpp"
#include "games/shooter/net/connection.hpp"
#include "games/shooter/net/onslaught.hpp"
#include "games/shooter/net/room.hpp"
#include "games/shooter/net/sim/route.hpp"

namespace qm::shooter {

// A link that can be said to be anywhere, and to be slow.
struct TaggedLink final : Link {
  std::unique_ptr<Link> inner;
  std::string place;
  const std::size_t* unsent = nullptr;

  void send(std::string message) override { inner->send(std::move(message)); }
  std::optional<std::string> receive() override { return inner->receive(); }
  bool open() const override { return inner->open(); }
  std::size_t backlog() const override { return *unsent; }
  std::string address() const override { return place; }
};

// A room, and people who come to it by routes of their own. Time moves a tick at a time.
class Party : public testing::Test {
 protected:
  struct Visitor {
    Route route{1};
    std::string address;
    std::size_t backlog = 0;
    bool can_dial = true;
    // As on a hidden tab, which hears the room and plays no ticks.
    bool hidden = false;
    std::optional<Connection> connection;

    Connection* operator->() { return &connection.value(); }
    Client& client() { return *connection->match(); }
    MemberId id() { return connection->lobby().members[connection->seat()].id; }
    void delay(int one_way_ticks) { route.weather.round_trip = 2.0 * one_way_ticks / ticks_per_second; }
  };

  // Says whatever it is given, as a cheat's client would.
  struct Rogue {
    std::unique_ptr<Link> link;
    Codec codec;
    std::vector<RoomMessage> heard;
    int sequence = 0;

    void send(const ClientMessage& message) { link->send(codec.encode(message)); }
    void listen() {
      while (const auto bytes = link->receive()) heard.push_back(codec.decode_from_room(*bytes).value());
    }
    template <typename Body>
    std::optional<Body> last() const {
      for (const RoomMessage& message : std::views::reverse(heard))
        if (const Body* body = std::get_if<Body>(&message)) return *body;
      return std::nullopt;
    }
    Seat seat() const { return last<Welcome>().value().seat; }
  };

  using Script = std::function<Command(Client&)>;

  void open_lobby(const RoomSettings& settings = {.bots = 0}) {
    visitors.clear();
    rogues.clear();
    const auto note = [this](std::string_view what, std::string_view why) {
      news.push_back(std::string(what) + " " + std::string(why));
    };
    room.emplace(RoomOptions{.settings = settings, .venues = &venues(), .seed = 5, .on_news = note}, now());
  }

  // The clients walk the real map, so only its spawns may be changed.
  void open_match(int seconds = 0, std::vector<Spawn> spawns = {}, const Permits& permits = {}) {
    open_lobby();
    Map map = maps().front().lay_out();
    if (!spawns.empty()) map.spawns = std::move(spawns);
    world.emplace(std::move(map));
    room->begin({.world = &*world,
                 .mode = find_mode("deathmatch"),
                 .seconds = seconds,
                 .seed = 5,
                 .permits = permits});
  }

  Visitor& connect(const Hello& hello = {}, int delay = 0, std::string address = "") {
    Visitor& visitor = visitors.emplace_back();
    visitor.address = std::move(address);
    visitor.delay(delay);
    visitor.connection.emplace([this, &visitor] { return dial(visitor); },
                               Connection::Options{.hello = hello, .venues = &venues()}, now());
    run(2 * delay + 6);
    return visitor;
  }
  Visitor& connect(const char* name) { return connect({.profile = {name}}); }

  Rogue& intrude(const std::optional<Hello>& hello = Hello{}) {
    auto [near, far] = make_loopback();
    room->admit(std::move(far), now());
    Rogue& rogue = rogues.emplace_back(std::move(near));
    if (hello) rogue.send(*hello);
    run(2);
    return rogue;
  }

  void run(int count, const Script& play = {}) {
    for (int i = 0; i < count; ++i, ++elapsed) {
      for (Visitor& visitor : visitors) {
        if (visitor.connection && !visitor.hidden)
          visitor->tick(play && visitor->match() ? play(visitor.client()) : Command{});
      }
      for (Visitor& visitor : visitors) visitor.route.carry(now());
      room->tick(now());
      for (Visitor& visitor : visitors) {
        visitor.route.carry(now());
        if (visitor.connection) visitor->attend(now());
      }
      for (Rogue& rogue : rogues) rogue.listen();
    }
  }

  void start(Visitor& host, Order::Kind kind = Order::Kind::start) {
    host->order({kind});
    run(Room::countdown_ticks + 20);
  }

  double now() const { return 1000 + static_cast<double>(elapsed) / ticks_per_second; }
  const MatchState& state() const { return room->match()->state(); }
  const Player& player(Visitor& visitor) const { return state().players[visitor->seat()]; }
  int count(std::string_view item) const { return std::ranges::count(news, item); }

  // Two spawns that see each other, with room to step aside.
  static std::vector<Spawn> duelling_ground() {
    const World& real = venues()[maps().front().id].world;
    const Box bounds = real.map().bounds;
    for (int x = bounds.low.x + 6; x < bounds.high.x - 6; ++x) {
      for (int z = bounds.low.z + 6; z < bounds.high.z - 6; ++z) {
        const Vec3 west(x - 4, 0, z);
        const Vec3 east(x + 4, 0, z);
        const auto roomy = [&](Vec3 feet) {
          return real.fits(Box::around(feet + up(1.2f), {1.2f, 2, 6.5f}));
        };
        if (roomy(west) && roomy(east) &&
            real.fits(Box::around(mix(west, east, 0.5f) + up(1.6f), {8, 0.6f, 4})))
          return {{west}, {east}};
      }
    }
    ADD_FAILURE() << "the map has no open ground";
    return {};
  }

  // Aims at the first pig on the screen, and holds the trigger.
  static Command shooting(Client& client) {
    Command command;
    const Moment moment = client.moment(1);
    for (Seat seat = 0; seat < max_players && client.newest().alive(); ++seat) {
      if (seat == client.seat() || !moment.figures[seat]) continue;
      const Fighter& own = client.prediction().fighter();
      const Angles toward = angles_of(moment.figures[seat]->position + up(1) - own.eye());
      command.look({toward.yaw - own.hands.recoil.yaw, toward.pitch - own.hands.recoil.pitch});
      command.hold(Button::fire, !moment.figures[seat]->shielded);
      break;
    }
    return command;
  }

  std::optional<World> world;
  std::vector<std::string> news;
  std::optional<Room> room;
  std::list<Visitor> visitors;
  std::list<Rogue> rogues;
  int elapsed = 0;

 private:
  std::unique_ptr<Link> dial(Visitor& visitor) {
    auto [near, far] = visitor.route.lay();
    auto tagged = std::make_unique<TaggedLink>();
    tagged->inner = std::move(far);
    tagged->place = visitor.address;
    tagged->unsent = &visitor.backlog;
    if (visitor.can_dial) room->admit(std::move(tagged), now());
    return std::move(near);
  }
};

}  // namespace qm::shooter
