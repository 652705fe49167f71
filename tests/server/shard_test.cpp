#include "server/shard.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <list>

#include "games/shooter/net/room.hpp"

namespace qm::server {
namespace {

using namespace shooter;

class OneShard : public testing::Test {
 protected:
  struct Person {
    std::string code;
    std::unique_ptr<Link> link;
    Codec codec;

    template <typename Body>
    std::optional<Body> latest() {
      std::optional<Body> found;
      while (const auto bytes = link->receive()) {
        const RoomMessage message = codec.decode_from_room(*bytes).value();
        if (const Body* body = std::get_if<Body>(&message)) found = *body;
      }
      return found;
    }
  };

  static const Venues& venues() {
    static const Venues all;
    return all;
  }

  std::string open(const RoomSettings& settings = {.bots = 0}) {
    const Listing listing = directory.add(settings, made.take("maker"), now);
    shard.open(listing);
    return listing.code;
  }

  Person& join(const std::string& code, const char* name = "Ana") {
    auto [near, far] = make_loopback();
    shard.admit(code, std::move(far));
    Person& person = people.emplace_back(code, std::move(near));
    say(person, Hello{.profile = {name}});
    return person;
  }

  void say(Person& person, const ClientMessage& message) {
    person.link->send(person.codec.encode(message));
    shard.attend(person.code);
  }

  // Wakes `late` after each time that the shard asks for, and returns how often that was.
  int pass(double seconds, double late = 0) {
    const double end = now + seconds;
    int wakings = 0;
    for (; shard.next_due() + late <= end; ++wakings) {
      now = std::max(now, shard.next_due() + late);
      shard.run_due();
    }
    now = end;
    return wakings;
  }

  RoomView view(const std::string& code) const { return directory.find(code).value().view; }
  std::int64_t ticks() const { return monitor.metrics.ticks; }

  // A machine that has been up for a year.
  double now = 3e7;
  Tally made{100};
  Directory directory{1};
  Monitor monitor{.log{Level::off, -1}};
  Shard shard{{venues(), directory, monitor, [this] { return now; }}};
  std::list<Person> people;
};

TEST_F(OneShard, AnIdleLobbyIsNeverWoken) {
  Person& host = join(open());
  EXPECT_EQ(pass(3600), 0);
  say(host, Order{Order::Kind::start});
  pass(1);
  say(host, Order{Order::Kind::stop});
  EXPECT_EQ(pass(3600), 0);
  EXPECT_NEAR(ticks(), ticks_per_second, ticks_per_snapshot);
}

TEST_F(OneShard, LateWakingsDoNotAddUp) {
  join(open({.bots = 0, .auto_start = true}));
  pass(100, 0.007);
  EXPECT_NEAR(ticks(), 100 * ticks_per_second, ticks_per_snapshot);
  EXPECT_EQ(monitor.metrics.ticks_skipped, 0);
}

TEST_F(OneShard, AShortStallIsMadeUpAndALongOneIsNot) {
  join(open({.bots = 0, .auto_start = true}));
  pass(1);
  const auto ticks_after_stalling = [this](double seconds) {
    const std::int64_t before = ticks();
    now += seconds;
    pass(0);
    return ticks() - before;
  };
  EXPECT_EQ(ticks_after_stalling(5.0 / ticks_per_second), 5);
  EXPECT_LE(ticks_after_stalling(10), ticks_per_snapshot);
  EXPECT_NEAR(monitor.metrics.ticks_skipped, 10 * ticks_per_second, ticks_per_snapshot);
}

TEST_F(OneShard, RoomsThatStartTogetherSendAtDifferentTimes) {
  constexpr int rooms = 20;
  for (int i = 0; i < rooms; ++i) join(open({.bots = 0, .auto_start = true}));
  pass(1);
  for (Person& person : people) person.latest<Snapshot>();
  int total = 0;
  for (int step = 0; step < 10; ++step) {
    pass(0.1 * ticks_per_snapshot / ticks_per_second);
    const int sent =
        std::ranges::count_if(people, [](Person& each) { return each.latest<Snapshot>().has_value(); });
    EXPECT_LE(sent, 3);
    total += sent;
  }
  EXPECT_NEAR(total, rooms, 1);
}

TEST_F(OneShard, TheDirectoryFollowsTheLobby) {
  const std::string code = open();
  EXPECT_EQ(view(code).host, std::nullopt);
  Person& host = join(code);
  join(code, "Bia");
  const RoomSettings listed{.bots = 0, .listed = true};
  say(host, listed);
  say(host, Order{Order::Kind::start});
  EXPECT_EQ(view(code), (RoomView{listed, 2, true, "Ana"}));
  say(host, Goodbye{});
  EXPECT_EQ(view(code), (RoomView{listed, 1, true, "Bia"}));
}

TEST_F(OneShard, AnAbandonedRoomGoesAndFreesItsMakersShare) {
  const std::string unused = open();
  const std::string deserted = open({.auto_start = true});
  join(deserted).link.reset();
  shard.attend(deserted);
  pass(Room::seconds_empty - 1);
  EXPECT_EQ(made.count("maker"), 2);
  pass(2);
  EXPECT_FALSE(directory.find(unused));
  EXPECT_TRUE(directory.find(deserted));
  pass(seconds_to_return);
  EXPECT_EQ(directory.size(), 0);
  EXPECT_EQ(made.count("maker"), 0);
  EXPECT_TRUE(std::isinf(shard.next_due()));
  EXPECT_FALSE(join(unused).link->open());
}

TEST_F(OneShard, ClosingTellsEveryone) {
  join(open());
  join(open({.auto_start = true}));
  shard.close();
  for (Person& person : people) EXPECT_EQ(person.latest<Refusal>(), Refusal::closing);
  EXPECT_EQ(directory.size(), 0);
}

}  // namespace
}  // namespace qm::server
