#include "lab/screens/brecho_scripts.hpp"

#include "games/shooter/rules/rewards/shop.hpp"

namespace qm::lab {
namespace {

using namespace shooter;

std::vector<std::string> items_of(const Json& me) {
  std::vector<std::string> ids;
  for (const Json& item : me["items"].items()) ids.emplace_back(item.text().value_or(""));
  return ids;
}

platform::Reply sell(Json& me, const Json& order) {
  const Item& item = *find_item(order["item"].text().value_or(""));
  const int left = count_in(me["coins"]) - item.price;
  if (std::ranges::contains(items_of(me), item.id)) return error_reply(409, "already_owned");
  if (left < 0) return error_reply(409, "too_few_coins");
  Json items = me["items"];
  items.push(item.id);
  me.set("items", items);
  me.set("coins", left);
  return json_reply(Json::object({{"item", item.id}, {"coins", left}}));
}

platform::Reply dress(Json& me, const Json& wanted) {
  const Attire look = look_from_json(wanted).value_or(Attire{});
  if (wearable(look, items_of(me)) != look) return error_reply(403, "not_owned");
  me.set("look", look_to_json(look));
  me.set("has_look", true);
  return json_reply(me["look"]);
}

Json ranking(const Json& me, int rows) {
  constexpr std::string_view nicks[] = {"Zé do Brejo", "Ana Júlia", "WWWWWWWWWWWWWWWW", "Tião",
                                        "pururuca_99"};
  Json list = Json::array();
  for (int row = 0; row < rows; ++row) {
    const std::string_view skin =
        row % 2 == 0 ? shop_items()[37 - row / 2 % 8].id : skin_ids[row % skin_ids.size()];
    list.push(
        Json::object({{"rank", row + 1},
                      {"nick", row == 3 && !me.is_null() ? me["nick"] : Json(nicks[row % std::size(nicks)])},
                      {"kills", 12'400 / (row + 1)},
                      {"deaths", 5'300 / (row + 2)},
                      {"wins", 310 / (row + 1)},
                      {"matches", 900 / (row + 1)},
                      {"skin", skin}}));
  }
  return Json::object({{"ranking", list}});
}

// The easy one is that much further on, and the hard one behind.
void set_progress(PretendServer& server, float share) {
  server.on("GET /api/challenges", [share](const PretendRequest& /*request*/) {
    Json list = Json::array();
    for (float done = share * 1.5f;
         const std::string_view id : {"pigs_15", "deathmatch_spree", "explosive_30"}) {
      const Challenge& challenge = *find_challenge(id);
      list.push(challenge.to_json()).set("progress", static_cast<int>(clamp01(done) * challenge.goal));
      done /= 2;
    }
    return json_reply(Json::object({{"challenges", list}}));
  });
}

void set_ledger(PretendServer& server, std::optional<int> newest) {
  Json entries = Json::array();
  const auto enter = [&entries](int number, std::string_view subject, int amount) {
    entries.push(
        Json::object({{"number", number}, {"reason", "match"}, {"subject", subject}, {"amount", amount}}));
  };
  if (newest) enter(3, "this", *newest);
  enter(2, "last", 17);
  server.on("GET /api/me/ledger", [entries](const PretendRequest& /*request*/) {
    return json_reply(Json::object({{"entries", entries}}));
  });
}

}  // namespace

void open_pretend_brecho(PretendServer& server, int ranked, float share) {
  Json& me = server.me;
  server.on("POST /api/shop/buy", [&me](const PretendRequest& request) { return sell(me, request.json()); });
  server.on("PUT /api/me/skin", [&me](const PretendRequest& request) { return dress(me, request.json()); });
  server.on("GET /api/rank",
            [&me, ranked](const PretendRequest& /*request*/) { return json_reply(ranking(me, ranked)); });
  set_progress(server, share);
  set_ledger(server, std::nullopt);
}

void sign_in_with(Rig& rig, int coins, std::initializer_list<std::string_view> items, const Attire& look) {
  rig.sign_in("Dona Benta", coins);
  open_pretend_brecho(rig.server());
  Json owned = Json::array();
  for (const std::string_view item : items) owned.push(item);
  rig.server().me.set("items", owned);
  dress(rig.server().me, look_to_json(look));
}

Attire look_of(std::string_view skin, std::initializer_list<std::string_view> pieces) {
  Attire look{.skin = std::string(skin)};
  for (const std::string_view id : pieces)
    look.pieces[std::to_underlying(find_item(id)->slot)] = number_of(*find_item(id));
  return look;
}

void pay_for_match(PretendServer& server, int coins) {
  server.me.set("coins", count_in(server.me["coins"]) + coins);
  server.me.set("earned_today", count_in(server.me["earned_today"]) + coins);
  set_ledger(server, coins);
  set_progress(server, 0.9f);
}

}  // namespace qm::lab
