#include "games/shooter/rules/rewards/earnings.hpp"
#include "server/accounts/results.hpp"
#include "server/accounts/routes.hpp"
#include "server/accounts/wallet.hpp"

namespace qm::server {
namespace {

using shooter::Attire;

Attire stored_look(const Value& text) {
  return Json::parse(text.text())
      .and_then([](const Json& json) { return shooter::look_from_json(json); })
      .value_or(Attire{});
}

Json statistics_of(Sql& sql, AccountId account) {
  const auto line = [](const Row& row) {
    return Json::object({{"kills", row[1].integer()},
                         {"deaths", row[2].integer()},
                         {"wins", row[3].integer()},
                         {"matches", row[4].integer()}});
  };
  Json statistics = Json::object();
  for (const shooter::Mode& mode : shooter::modes())
    if (shooter::is_rewarded(mode)) statistics.set(mode.id, line(Row(5)));
  for (const Row& row :
       sql.all("SELECT mode, kills, deaths, wins, matches FROM statistics WHERE account = $1", {account}))
    statistics.set(row[0].text(), line(row));
  return statistics;
}

Response show_me(const Call& call) {
  const auto row =
      call.sql.first("SELECT nick, coins, look, created FROM accounts WHERE id = $1", {call.account});
  if (!row) return not_signed_in();
  Json items = Json::array();
  for (const std::string& item : items_of(call.sql, call.account)) items.push(item);
  const Attire look = stored_look((*row)[2]);
  return json_response(Json::object({{"nick", (*row)[0].text()},
                                     {"coins", (*row)[1].integer()},
                                     {"items", items},
                                     {"skin", look.skin},
                                     {"look", shooter::look_to_json(look)},
                                     {"has_look", (*row)[2].text() != "{}"},
                                     {"stats", statistics_of(call.sql, call.account)},
                                     {"earned_today", earned_on_day(call.sql, call.account, call.now)},
                                     {"daily_cap", shooter::most_coins_a_day},
                                     {"created", (*row)[3].integer()}}));
}

Response wear(const Call& call) {
  const std::optional<Json> body = call.body();
  if (!body) return not_an_object();
  if ((*body)["skin"].is_null() && (*body)["pieces"].is_null() && (*body)["dance"].is_null())
    return error_response(400, "bad_look", "The body must have skin, pieces or dance.");
  Transaction transaction(call.sql);
  const Value worn =
      call.sql.value("UPDATE accounts SET look = look WHERE id = $1 RETURNING look", {call.account});
  if (worn.is_null()) return not_signed_in();
  const Result<Attire> look = shooter::look_from_json(*body, stored_look(worn));
  if (!look) return error_response(400, "bad_look", look.error() + ".");
  if (shooter::wearable(*look, items_of(call.sql, call.account)) != *look)
    return error_response(403, "not_owned", "Only what is in the backpack can be worn.");
  const Json json = shooter::look_to_json(*look);
  call.sql.run("UPDATE accounts SET look = $2 WHERE id = $1", {call.account, json.dump()});
  transaction.commit();
  return json_response(json);
}

Response show_ledger(const Call& call) {
  return json_response(Json::object({{"entries", latest_entries(call.sql, call.account)}}));
}

Response show_shop(const Request& /*request*/) {
  Json items = Json::array();
  for (const shooter::Item& item : shooter::shop_items()) items.push(item.to_json());
  return json_response(Json::object({{"items", items}}));
}

Response sell(const Call& call) {
  const Json body = call.body().value_or(Json());
  if (!body["item"].text()) return error_response(400, "bad_request", "The body must name an item.");
  const shooter::Item* item = shooter::find_item(*body["item"].text());
  if (item == nullptr) return error_response(404, "no_such_item", "The Brechó does not sell this.");
  if (!body["price"].is_null() && body["price"].integer() != item->price)
    return error_response(409, "wrong_price", "The price is " + std::to_string(item->price) + " Docoins.");
  const auto left = buy(call.sql, call.account, *item, call.now);
  if (left) return json_response(Json::object({{"item", item->id}, {"coins", *left}}));
  switch (left.error()) {
    case Rebuff::already_owned:
      return error_response(409, "already_owned", "This is in the backpack already.");
    case Rebuff::too_few_coins: return error_response(409, "too_few_coins", "There are not enough Docoins.");
    case Rebuff::no_account: break;
  }
  return not_signed_in();
}

Response show_challenges(const Call& call) {
  const Date today = brasilia_date(call.now);
  Json list = Json::array();
  for (const shooter::Challenge* challenge : shooter::challenges_of(today)) {
    const int progress = call.account != 0 ? progress_in(call.sql, call.account, *challenge, today) : 0;
    Json& json = list.push(challenge->to_json());
    json.set("progress", progress);
    json.set("done", progress >= challenge->goal);
  }
  return json_response(Json::object({{"date", today.text()},
                                     {"seconds_left", seconds_until_brasilia_midnight(call.now)},
                                     {"challenges", list}}));
}

}  // namespace

std::vector<Route> shop_routes(Desk& desk) {
  using enum Desk::SignIn;
  constexpr Desk::Lane quick = Desk::Lane::quick;
  return {
      {"GET", "/api/me", desk.handler(quick, required, show_me)},
      {"PUT", "/api/me/skin", desk.handler(quick, required, wear)},
      {"GET", "/api/me/ledger", desk.handler(quick, required, show_ledger)},
      {"GET", "/api/shop", desk.rationed(show_shop)},
      {"POST", "/api/shop/buy", desk.handler(quick, required, sell)},
      {"GET", "/api/challenges", desk.handler(quick, optional, show_challenges)},
  };
}

}  // namespace qm::server
