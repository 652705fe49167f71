#include "games/shooter/rules/rewards/earnings.hpp"
#include "games/shooter/rules/wardrobe.hpp"
#include "server/accounts/routes.hpp"

namespace qm::server {
namespace {

constexpr int seconds_cached = 60;

struct Order {
  std::string_view id;
  std::string_view query;
};

// Each reads a hundred rows of an index, however many accounts there are.
constexpr Order orders[] = {
    {"kills",
     "SELECT nick, kills, deaths, wins, matches, look FROM statistics JOIN accounts ON id = account "
     "WHERE mode = $1 ORDER BY kills DESC, wins DESC, account LIMIT 100"},
    {"wins",
     "SELECT nick, kills, deaths, wins, matches, look FROM statistics JOIN accounts ON id = account "
     "WHERE mode = $1 ORDER BY wins DESC, kills DESC, account LIMIT 100"},
};

Response read_ranking(const Call& call, std::string_view mode, const Order& order) {
  Json rows = Json::array();
  for (const Row& row : call.sql.all(order.query, {mode})) {
    const Json look = Json::parse(row[5].text()).value_or(Json());
    rows.push(Json::object({{"rank", rows.items().size() + 1},
                            {"nick", row[0].text()},
                            {"kills", row[1].integer()},
                            {"deaths", row[2].integer()},
                            {"wins", row[3].integer()},
                            {"matches", row[4].integer()},
                            {"skin", look["skin"].text().value_or(shooter::skin_ids.front())},
                            {"pieces", look["pieces"].is_object() ? look["pieces"] : Json::object()}}));
  }
  return json_response(Json::object({{"mode", mode}, {"by", order.id}, {"at", call.now}, {"ranking", rows}}));
}

class Rankings {
 public:
  explicit Rankings(Desk& desk) : desk_(desk) {}

  Response show(const Request& request) {
    const shooter::Mode* mode = shooter::find_mode(request.asked("mode").value_or("deathmatch"));
    const auto* order = std::ranges::find(orders, request.asked("by").value_or("kills"), &Order::id);
    if (mode == nullptr || !shooter::is_rewarded(*mode))
      return error_response(400, "bad_request", "mode must be deathmatch, domination, bomb or invasion.");
    if (order == std::end(orders)) return error_response(400, "bad_request", "by must be kills or wins.");

    const Key key{mode->id, order->id};
    if (auto kept = cached(key); kept && desk_.database_up()) return *kept;
    return desk_.later(Desk::Lane::quick, Desk::SignIn::ignored, request,
                       [this, key, order](const Call& call) {
                         if (auto kept = cached(key)) return *kept;
                         Response fresh = read_ranking(call, key.first, *order);
                         const std::scoped_lock lock(mutex_);
                         cache_[key] = {fresh, call.now};
                         return fresh;
                       });
  }

 private:
  using Key = std::pair<std::string_view, std::string_view>;
  struct Cached {
    Response response;
    std::int64_t at = 0;
  };

  std::optional<Response> cached(const Key& key) {
    const std::scoped_lock lock(mutex_);
    const auto found = cache_.find(key);
    if (found == cache_.end() ||
        std::abs(desk_.options().unix_seconds() - found->second.at) >= seconds_cached)
      return {};
    return found->second.response;
  }

  Desk& desk_;
  std::mutex mutex_;
  std::map<Key, Cached> cache_;
};

}  // namespace

std::vector<Route> ranking_routes(Desk& desk) {
  return {{"GET", "/api/rank",
           desk.rationed(std::bind_front(&Rankings::show, std::make_shared<Rankings>(desk)))}};
}

}  // namespace qm::server
