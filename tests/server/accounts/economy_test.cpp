#include "account_server.hpp"
#include "server/accounts/results.hpp"
#include "server/accounts/wallet.hpp"

namespace qm::server {
namespace {

using shooter::Deed;

class Economy : public AccountServer {
 protected:
  void TearDown() override {
    AccountServer::TearDown();
    EXPECT_TRUE(
        sql->all("SELECT id FROM accounts WHERE coins <> (SELECT SUM(amount) FROM ledger WHERE account = id) "
                 "OR entries <> (SELECT COUNT(*) FROM ledger WHERE account = id)")
            .empty());
  }

  static shooter::Deeds deeds(std::initializer_list<std::pair<Deed, int>> counts) {
    shooter::Deeds all;
    for (const auto& [deed, count] : counts) all[deed] = count;
    return all;
  }
  Results played(const User& user, const shooter::Deeds& done, const std::string& mode = "deathmatch") {
    Results results{secure_token(), mode, now, {{user.account, 1, done}}};
    record(*sql, results);
    return results;
  }
  std::int64_t paid(const User& user, const char* reason) const {
    return sql
        ->value("SELECT SUM(amount) FROM ledger WHERE account = $1 AND reason = $2", {user.account, reason})
        .integer();
  }
  Answer buy(const User& user, std::string_view item) const {
    return ask(user, "POST", "/api/shop/buy", Json::object({{"item", item}}).dump());
  }
  // The statuses, by item.
  std::multimap<int, std::string_view> buy_at_once(const User& user,
                                                   const std::vector<std::string_view>& items) {
    std::vector<std::future<Answer>> answers(items.size());
    for (std::size_t i = 0; i < items.size(); ++i)
      answers[i] = std::async(std::launch::async, [&, i] { return buy(user, items[i]); });
    std::multimap<int, std::string_view> statuses;
    for (std::size_t i = 0; i < items.size(); ++i) statuses.emplace(answers[i].get().status, items[i]);
    return statuses;
  }
};

TEST_P(Economy, TheServerChecksPriceBalanceAndOwnership) {
  const User user = add_user("Zezé");
  start();
  const auto wear = [&](const char* look) { return ask(user, "PUT", "/api/me/skin", look); };
  for (const char* look : {R"({"pieces":{"head":"crown"}})", R"({"skin":"golden"})", R"({"dance":"robot"})"})
    EXPECT_EQ(wear(look).refusal(), "403 not_owned");
  EXPECT_EQ(buy(user, "golden").refusal(), "409 too_few_coins");
  EXPECT_EQ(buy(user, "moonwalk").refusal(), "404 no_such_item");
  EXPECT_EQ(ask(user, "POST", "/api/shop/buy", R"({"item":"crown","price":1})").refusal(), "409 wrong_price");
  EXPECT_EQ(ask("POST", "/api/shop/buy", R"({"item":"crown"})").status, 401);
  EXPECT_EQ(buy(user, "crown").json()["coins"].integer(), 200);
  EXPECT_EQ(buy(user, "crown").refusal(), "409 already_owned");

  for (const char* look : {"{}", R"({"skin":"crown"})", R"({"skin":7})", R"({"pieces":{"feet":"crown"}})",
                           R"({"pieces":{"tail":null}})", R"({"pieces":[]})", R"({"dance":"crown"})"})
    EXPECT_EQ(wear(look).refusal(), "400 bad_look") << look;
  EXPECT_EQ(wear(R"({"pieces":{"head":"crown"}})").status, 200);
  EXPECT_EQ(wear(R"({"skin":"wizard"})").status, 200);
  const Json me = ask(user, "GET", "/api/me").json();
  EXPECT_EQ(me["skin"].text(), "wizard");
  EXPECT_EQ(me["look"]["pieces"]["head"].text(), "crown");
  EXPECT_EQ(me["items"].dump(), R"(["crown"])");
  EXPECT_TRUE(wear(R"({"pieces":{"head":null}})").json()["pieces"]["head"].is_null());
  EXPECT_EQ(ask(user, "GET", "/api/me/ledger").json()["entries"].items().at(0)["amount"].integer(), -300);
  EXPECT_EQ(ask("GET", "/api/shop").json()["items"].items().size(), shooter::shop_items().size());
}

TEST_P(Economy, FiftyPurchasesOfOneThingAtOnceBuyItOnce) {
  const User user = add_user("Zezé");
  start();
  const auto statuses = buy_at_once(user, std::vector<std::string_view>(50, "party_hat"));
  EXPECT_EQ(statuses.count(200), 1);
  EXPECT_EQ(statuses.count(409), 49);
  EXPECT_EQ(paid(user, "purchase"), -40);
}

TEST_P(Economy, FiftyPurchasesOfManyThingsAtOnceNeverOverspend) {
  const User user = add_user("Zezé");
  start();
  std::vector<std::string_view> items(50);
  for (int i = 0; i < 50; ++i) items[i] = shooter::shop_items()[i % 25].id;
  const auto statuses = buy_at_once(user, items);
  EXPECT_EQ(statuses.count(200) + statuses.count(409), 50);
  int spent = 0;
  std::vector<std::string> bought;
  for (const auto& [status, item] : statuses) {
    if (status != 200) continue;
    spent += shooter::find_item(item)->price;
    bought.emplace_back(item);
  }
  std::ranges::sort(bought);
  EXPECT_GT(spent, 0);
  EXPECT_LE(spent, 500);
  EXPECT_EQ(items_of(*sql, user.account), bought);
  EXPECT_EQ(ask(user, "GET", "/api/me").json()["coins"].integer(), 500 - spent);
}

TEST_P(Economy, AResultDeliveredAgainOrByTwoNodesAtOncePaysOnce) {
  const User one = add_user("Zezé");
  const User other = add_user("Lalá");
  const shooter::Deeds done = deeds({{Deed::kills, 5}, {Deed::person_kills, 2}, {Deed::matches, 1}});
  Results results{"a match", "deathmatch", now, {{one.account, 1, done}, {other.account, 2, done}}};
  {
    std::vector<std::jthread> nodes(4);
    for (std::jthread& node : nodes) {
      std::ranges::reverse(results.stints);
      node = std::jthread([this, results] { record(*connect_to(options.database_place()), results); });
    }
  }
  record(*sql, Results::from_json(results.to_json()).value());
  EXPECT_EQ(paid(one, "match"), 17);
  EXPECT_EQ(paid(other, "match"), 17);
  EXPECT_EQ(sql->value("SELECT SUM(kills) FROM statistics").integer(), 10);
}

TEST_P(Economy, AMatchPaysEightyHoweverOftenItIsJoinedAndADayFourHundred) {
  const User user = add_user("Zezé");
  const shooter::Deeds fifty = deeds({{Deed::kills, 50}});
  Results results = played(user, fifty);
  results.stints[0].number = 2;
  record(*sql, results);
  EXPECT_EQ(paid(user, "match"), 80);
  for (int i = 0; i < 8; ++i) played(user, fifty);
  EXPECT_EQ(paid(user, "match"), 400);
  now = midsummer + day / 2 - 1;
  played(user, fifty);
  EXPECT_EQ(paid(user, "match"), 400);
  ++now;
  played(user, fifty);
  EXPECT_EQ(paid(user, "match"), 450);
  EXPECT_EQ(sql->value("SELECT kills FROM statistics").integer(), 12 * 50);
}

TEST_P(Economy, AChallengePaysAtOnceOutsideTheCapAndOnlyOnce) {
  const User user = add_user("Zezé");
  start();
  Wallet::open(*sql, user.account, now)->enter({Reason::match, "earlier"}, 400);
  const auto today = [&] { return ask(user, "GET", "/api/challenges").json()["challenges"].items(); };
  for (int round = 0; round < 2; ++round) {
    for (const shooter::Challenge* challenge : shooter::challenges_of(brasilia_date(now)))
      played(user, deeds({{challenge->deed, challenge->goal}}),
             std::string(challenge->mode.empty() ? "deathmatch" : challenge->mode));
    EXPECT_EQ(paid(user, "challenge"), 30 + 60 + 120);
  }
  EXPECT_EQ(paid(user, "match"), 400);
  for (const Json& challenge : today()) EXPECT_EQ(challenge["done"].boolean(), true);
  now += day;
  ASSERT_EQ(today().size(), 3);
  for (const Json& challenge : today()) EXPECT_EQ(challenge["progress"].integer(), 0);
}

TEST_P(Economy, ADeletedAccountsResultIsPassedOver) {
  const User gone = add_user("Zezé");
  const User stays = add_user("Lalá");
  delete_account(*sql, gone.account);
  const shooter::Deeds done = deeds({{Deed::matches, 1}});
  record(*sql, {"a match", "bomb", now, {{gone.account, 1, done}, {stays.account, 2, done}}});
  EXPECT_EQ(paid(stays, "match"), 10);
}

TEST_P(Economy, TheRankingIsByModeAndByKillsOrWinsAndAMinuteOldAtMost) {
  const User killer = add_user("Zezé");
  const User winner = add_user("Lalá");
  played(killer, deeds({{Deed::kills, 9}, {Deed::deaths, 4}, {Deed::matches, 1}}));
  played(winner, deeds({{Deed::kills, 3}, {Deed::wins, 1}, {Deed::matches, 1}}));
  played(winner, deeds({{Deed::zombie_kills, 70}}), "invasion");
  start();
  const auto first = [&](const std::string& query) {
    return ask("GET", "/api/rank?" + query).json()["ranking"].items().at(0);
  };
  EXPECT_EQ(
      first("mode=deathmatch&by=kills").dump(),
      R"({"rank":1,"nick":"Zezé","kills":9,"deaths":4,"wins":0,"matches":1,"skin":"classic","pieces":{}})");
  EXPECT_EQ(first("by=wins&mode=deathmatch")["nick"].text(), "Lalá");
  EXPECT_EQ(first("mode=invasion")["kills"].integer(), 70);
  EXPECT_EQ(ask("GET", "/api/rank?mode=bomb").json()["ranking"], Json::array());
  for (const std::string query : {"mode=training", "mode=x'--", "by=coins", "mode=%"})
    EXPECT_EQ(ask("GET", "/api/rank?" + query).refusal(), "400 bad_request");

  played(winner, deeds({{Deed::kills, 20}}));
  now += 59;
  EXPECT_EQ(first("mode=deathmatch")["nick"].text(), "Zezé");
  EXPECT_EQ(ask(winner, "GET", "/api/me").json()["stats"]["deathmatch"]["kills"].integer(), 23);
  now += 1;
  EXPECT_EQ(first("mode=deathmatch")["nick"].text(), "Lalá");
}

ON_BOTH_DATABASES(Economy);

}  // namespace
}  // namespace qm::server
