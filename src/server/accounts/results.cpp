#include "server/accounts/results.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "core/json_reader.hpp"
#include "games/shooter/rules/rewards/earnings.hpp"
#include "server/accounts/wallet.hpp"

namespace qm::server {
namespace {

using shooter::Deed;
using shooter::Stint;

void add_to_statistics(Sql& sql, const Stint& stint, const shooter::Mode& mode) {
  sql.run(
      "INSERT INTO statistics VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (account, mode) DO UPDATE SET "
      "kills = statistics.kills + $3, deaths = statistics.deaths + $4, wins = statistics.wins + $5, "
      "matches = statistics.matches + $6",
      {stint.account, mode.id, shooter::ranked_kills(stint.deeds), stint.deeds[Deed::deaths],
       stint.deeds[Deed::wins], stint.deeds[Deed::matches]});
}

void advance_challenges(Sql& sql, Wallet& wallet, const Stint& stint, const shooter::Mode& mode, Date date) {
  for (const shooter::Challenge* challenge : shooter::challenges_of(date)) {
    const int before = progress_in(sql, stint.account, *challenge, date);
    const int after = challenge->progress_after(before, stint.deeds, mode);
    if (after == before) continue;
    sql.run(
        "INSERT INTO challenges VALUES ($1, $2, $3, $4) "
        "ON CONFLICT (account, day, challenge) DO UPDATE SET progress = $4",
        {stint.account, date.days(), challenge->id, after});
    const Occasion completion{Reason::challenge, challenge->id, date.days()};
    if (after == challenge->goal && !wallet.has(completion)) wallet.enter(completion, challenge->prize());
  }
}

}  // namespace

Json Results::to_json() const {
  Json list = Json::array();
  for (const Stint& stint : stints) {
    Json& json = list.push(Json::object({{"account", to_hex(stint.account)}, {"number", stint.number}}));
    for (std::size_t i = 0; i < shooter::deed_ids.size(); ++i)
      if (stint.deeds.counts[i] != 0) json.set(shooter::deed_ids[i], stint.deeds.counts[i]);
  }
  return Json::object({{"key", key}, {"mode", mode}, {"at", at}, {"stints", list}});
}

Result<Results> Results::from_json(const Json& json) {
  Results results{.key = std::string(json["key"].text().value_or("")),
                  .mode = std::string(json["mode"].text().value_or("")),
                  .at = json["at"].integer().value_or(0)};
  if (results.key.empty() || results.at <= 0 || shooter::find_mode(results.mode) == nullptr)
    return failure("it has no key, time or mode");
  for (const Json& item : json["stints"].items()) {
    constexpr int most = 1 << 24;
    const JsonReader reader(item);
    Stint& stint = results.stints.emplace_back();
    std::uint64_t account = 0;
    reader.read_hex("account", account);
    stint.account = static_cast<AccountId>(account);
    reader.read("number", stint.number, 0, most);
    for (std::size_t i = 0; i < shooter::deed_ids.size(); ++i)
      reader.read(shooter::deed_ids[i], stint.deeds.counts[i], 0, most);
    if (const Result<> read = reader.result(); !read) return failure(read.error());
  }
  return results;
}

void record(Sql& sql, const Results& results) {
  const shooter::Mode& mode = *shooter::find_mode(results.mode);
  // Always locked in one order, so that two nodes never wait for each other.
  std::vector<Stint> stints = results.stints;
  std::ranges::sort(stints, {}, &Stint::account);

  Transaction transaction(sql);
  for (const Stint& stint : stints) {
    std::optional<Wallet> wallet = Wallet::open(sql, stint.account, results.at);
    const Occasion played{Reason::match, results.key, stint.number};
    if (!wallet || wallet->has(played)) continue;
    // Even an entry of nothing, since it marks the stint as recorded.
    wallet->enter(played, shooter::within_caps(shooter::coins_for(stint.deeds, mode),
                                               wallet->earned_in_match(results.key),
                                               earned_on_day(sql, stint.account, results.at)));
    add_to_statistics(sql, stint, mode);
    advance_challenges(sql, *wallet, stint, mode, brasilia_date(results.at));
  }
  transaction.commit();
}

int progress_in(Sql& sql, AccountId account, const shooter::Challenge& challenge, Date date) {
  return sql
      .value("SELECT progress FROM challenges WHERE account = $1 AND day = $2 AND challenge = $3",
             {account, date.days(), challenge.id})
      .integer();
}

}  // namespace qm::server
