#include "server/accounts/wallet.hpp"

#include <algorithm>

#include "core/date.hpp"

namespace qm::server {
namespace {

std::string_view id_of(Reason reason) { return reason_ids[std::to_underlying(reason)]; }

}  // namespace

std::optional<Wallet> Wallet::open(Sql& sql, AccountId account, std::int64_t now) {
  // SQLite has no SELECT FOR UPDATE.
  const auto row =
      sql.first("UPDATE accounts SET coins = coins WHERE id = $1 RETURNING coins, entries", {account});
  if (!row) return {};
  return Wallet(sql, account, now, *row);
}

bool Wallet::has(const Occasion& occasion) const {
  return sql_
      ->first("SELECT 1 FROM ledger WHERE account = $1 AND reason = $2 AND subject = $3 AND part = $4",
              {account_, id_of(occasion.reason), occasion.subject, occasion.part})
      .has_value();
}

int Wallet::earned_in_match(std::string_view key) const {
  return sql_
      ->value("SELECT SUM(amount) FROM ledger WHERE account = $1 AND reason = $2 AND subject = $3",
              {account_, id_of(Reason::match), key})
      .integer();
}

void Wallet::enter(const Occasion& occasion, int amount) {
  coins_ += amount;
  ++entries_;
  sql_->run("INSERT INTO ledger VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
            {account_, entries_, now_, brasilia_date(now_).days(), id_of(occasion.reason), occasion.subject,
             occasion.part, amount, coins_});
  sql_->run("UPDATE accounts SET coins = $2, entries = $3 WHERE id = $1", {account_, coins_, entries_});
}

int earned_on_day(Sql& sql, AccountId account, std::int64_t time) {
  return sql
      .value("SELECT SUM(amount) FROM ledger WHERE account = $1 AND day = $2 AND reason = $3",
             {account, brasilia_date(time).days(), id_of(Reason::match)})
      .integer();
}

Json latest_entries(Sql& sql, AccountId account) {
  Json entries = Json::array();
  for (const Row& row : sql.all("SELECT number, at, reason, subject, amount, balance FROM ledger "
                                "WHERE account = $1 ORDER BY number DESC LIMIT 100",
                                {account})) {
    entries.push(Json::object({{"number", row[0].integer()},
                               {"at", row[1].integer()},
                               {"reason", row[2].text()},
                               {"subject", row[3].text()},
                               {"amount", row[4].integer()},
                               {"balance", row[5].integer()}}));
  }
  return entries;
}

std::expected<std::int64_t, Rebuff> buy(Sql& sql, AccountId account, const shooter::Item& item,
                                        std::int64_t now) {
  Transaction transaction(sql);
  std::optional<Wallet> wallet = Wallet::open(sql, account, now);
  const Occasion purchase{Reason::purchase, item.id};
  if (!wallet) return std::unexpected(Rebuff::no_account);
  if (wallet->has(purchase)) return std::unexpected(Rebuff::already_owned);
  if (wallet->coins() < item.price) return std::unexpected(Rebuff::too_few_coins);
  wallet->enter(purchase, -item.price);
  sql.run("INSERT INTO items VALUES ($1, $2)", {account, item.id});
  transaction.commit();
  return wallet->coins();
}

std::vector<std::string> items_of(Sql& sql, AccountId account) {
  std::vector<std::string> items;
  for (const Row& row : sql.all("SELECT item FROM items WHERE account = $1", {account}))
    items.push_back(row[0].text());
  // Here, because each database has its own idea of the alphabet.
  std::ranges::sort(items);
  return items;
}

}  // namespace qm::server
