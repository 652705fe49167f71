// Accounts as rooms meet them, over real sockets.
#include <fstream>

#include "account_server.hpp"
#include "games/shooter/rules/rewards/shop.hpp"
#include "server/accounts/outbox.hpp"
#include "server/accounts/wallet.hpp"
#include "server/cluster/noticeboard.hpp"

namespace qm::server {
namespace {

using namespace shooter;

class InRooms : public AccountServer {
 protected:
  // It gives their profile as the room shows it, once that is as wanted.
  static Profile await_seat(Visitor& visitor, Seat seat, const std::function<bool(const Profile&)>& wanted) {
    return visitor.await<Lobby>([&](const Lobby& lobby) { return wanted(lobby.members[seat].profile); })
        .members[seat]
        .profile;
  }
  static bool named(const Profile& profile) { return !profile.name.empty(); }

  // Dies by their own hand, which is the quickest deed there is.
  static void die(Visitor& visitor) {
    const int match = visitor.await<Kickoff>().match;
    visitor.await<Snapshot>([](const Snapshot& snapshot) { return snapshot.countdown == 0; });
    int sequence = 0;
    visitor.await<Snapshot>([&](const Snapshot& snapshot) {
      visitor.send(Commands{{{++sequence, {}}, {++sequence, {}}}, match});
      return snapshot.own.shield_ticks == 0;
    });
    Loadout other;
    other.weapons[0] = WeaponId::pump;
    visitor.send(Choice{other, true});
    visitor.await<Snapshot>([](const Snapshot& snapshot) { return snapshot.standings[0].score.deaths > 0; });
  }
  int deaths() const { return sql->value("SELECT SUM(deaths) FROM statistics").integer(); }
};

TEST_P(InRooms, TheAccountNamesAndDressesAPlayerAndAGuestIsMarked) {
  const User user = add_user("Mathéus");
  start();
  const std::string code = make_room();
  const Item& crown = *find_item("crown");
  const Profile wanted{.name = "Other", .skin = "golden", .pieces = {number_of(crown)}, .signed_in = true};
  Visitor owner = join(here, code, {.profile = wanted, .pass = user.token});
  EXPECT_EQ(await_seat(owner, 0, named), (Profile{.name = "Mathéus", .skin = "classic", .signed_in = true}));
  ASSERT_TRUE(buy(*sql, user.account, crown, now));
  owner.send(wanted);
  EXPECT_EQ(await_seat(owner, 0, [](const Profile& shown) { return shown.pieces[0] != 0; }).skin, "classic");

  Visitor guest = join(here, code, {.profile = {.name = "MATHEUS", .signed_in = true}, .pass = "made up"});
  EXPECT_EQ(await_seat(guest, 1, named), (Profile{.name = "MATHEUS (conv)", .skin = "classic"}));
  guest.send(Profile{"'); <b>--"});
  await_seat(guest, 1, [](const Profile& shown) { return shown.name == "'); <b>--"; });
}

TEST_P(InRooms, LeavingAMatchWritesItsResult) {
  const User user = add_user("Zezé");
  start();
  Visitor player = join(here, make_room(R"({"bots":false,"auto_start":true})"), {.pass = user.token});
  die(player);
  EXPECT_EQ(deaths(), 0);
  player.send(Goodbye{});
  EXPECT_TRUE(eventually([&] { return deaths() == 1; }));
}

TEST_P(InRooms, ResultsWaitOutAnOutageAndARestartInFiles) {
  const User user = add_user("Zezé");
  const std::string folder = data.path + "/results";
  Database database(options.database_place(), monitor.log);
  Results results{"a match", "bomb", now, {{user.account, 1}}};
  results.stints[0].deeds[Deed::deaths] = 3;
  Outbox(database, folder, monitor).add(results);
  EXPECT_EQ(deaths(), 0);
  std::ofstream(folder + "/damaged.json") << "{";

  monitor.metrics.results_waiting = 0;
  start();
  EXPECT_TRUE(eventually([&] { return metric("quermesse_results_waiting") == 0; }));
  EXPECT_EQ(deaths(), 3);
  EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator(folder)), 1);
}

TEST_P(InRooms, ARoomIsOnTheNoticeboardForAsLongAsItsNodesLease) {
  const RoomView view{{.listed = true}, 3, true, "<b>'Zé'"};
  renew_lease(*sql, {"far", "http://far.example"}, false, now);
  ASSERT_TRUE(post_room(*sql, "far", "BCDF", view));
  options.node = "near";
  start();
  EXPECT_FALSE(post_room(*sql, "near", "BCDF", {}));
  EXPECT_FALSE(post_room(*sql, "far", make_room(), {}));

  const Json room = ask("GET", "/api/rooms/bcdf").json();
  EXPECT_EQ(room["server"].text(), "http://far.example");
  EXPECT_EQ(room["host"].text(), "<b>'Zé'");
  EXPECT_EQ(ask("GET", "/api/rooms").json()["rooms"].items(), std::vector{room});
  EXPECT_EQ(ask("POST", "/api/quick-play").json(), room);
  const Answer redirection = Wire(here).upgrade("BCDF");
  EXPECT_EQ(redirection.status, 307);
  EXPECT_TRUE(redirection.head.contains("Location: http://far.example/ws/BCDF"));

  now += lease_seconds;
  EXPECT_EQ(ask("GET", "/api/rooms/BCDF").refusal(), "404 no_such_room");
  EXPECT_TRUE(eventually([&] { return sql->all("SELECT code FROM rooms WHERE node = 'far'").empty(); }));
  // Its own lease ran out too, and its room is posted again.
  EXPECT_TRUE(eventually([&] { return sql->all("SELECT code FROM rooms WHERE node = 'near'").size() == 1; }));
}

ON_BOTH_DATABASES(InRooms);

// It has a PostgreSQL to itself, since recovering takes longer with each database that the others have made.
class Outage : public InRooms {
 protected:
  Outage() {
    options.database = postgres.make_database();
    sql = connect_to(options.database);
    migrate(*sql);
  }

  TestPostgres postgres;
};

TEST_P(Outage, AccountsAnswer503MatchesGoOnAndResultsAreWrittenAfterwards) {
  const User user = add_user("Zezé");
  const User late = add_user("Lalá");
  start();
  EXPECT_EQ(ask("GET", "/api/rank").status, 200);
  const std::string code = make_room(R"({"bots":false})");
  Visitor player = join(here, code, {.pass = user.token});

  postgres.crash();
  EXPECT_EQ(ask(user, "GET", "/api/me").refusal(), "503 accounts_unavailable");
  EXPECT_TRUE(eventually([&] { return metric("quermesse_database_up") == 0; }));
  EXPECT_EQ(ask("GET", "/api/rank").status, 503);
  EXPECT_EQ(ask("POST", "/api/auth/login").status, 503);
  EXPECT_EQ(ask("GET", "/health").status, 200);
  const std::string made_meanwhile = make_room();
  Visitor latecomer = join(here, code, {.profile = {"Lalá"}, .pass = late.token});
  EXPECT_FALSE(await_seat(latecomer, 1, named).signed_in);
  player.send(Order{});
  die(player);
  player.send(Goodbye{});
  EXPECT_TRUE(eventually([&] { return metric("quermesse_results_waiting") == 1; }));

  postgres.start();
  sql = connect_to(options.database);
  EXPECT_TRUE(eventually([&] { return deaths() == 1; }));
  EXPECT_EQ(ask(user, "GET", "/api/me").json()["stats"]["deathmatch"]["deaths"].integer(), 1);
  await_seat(latecomer, 1, [](const Profile& shown) { return shown.signed_in; });
  EXPECT_TRUE(eventually([&] { return find_elsewhere(*sql, "another", made_meanwhile, now).has_value(); }));
}

INSTANTIATE_TEST_SUITE_P(On, Outage, testing::Values("postgres"));

}  // namespace
}  // namespace qm::server
