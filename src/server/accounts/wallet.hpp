#pragma once

#include <expected>

#include "games/shooter/net/credentials.hpp"
#include "games/shooter/rules/rewards/shop.hpp"
#include "server/storage/sql.hpp"

// Docoins, and what they have bought.
namespace qm::server {

using shooter::AccountId;

enum class Reason : std::uint8_t { welcome, match, challenge, purchase };
inline constexpr std::array<std::string_view, 4> reason_ids{"welcome", "match", "challenge", "purchase"};

// What an entry of the ledger is for. An account has at most one entry for each.
struct Occasion {
  Reason reason = Reason::welcome;
  // A match's key, a challenge's id or an item's.
  std::string_view subject;
  // The stint in that match, or the day of that challenge.
  int part = 0;
};

// An account that is locked until the end of the transaction. A balance changes only through `enter`.
class Wallet {
 public:
  // Nothing if the account has been deleted. Entries are dated `now`.
  static std::optional<Wallet> open(Sql& sql, AccountId account, std::int64_t now);

  std::int64_t coins() const { return coins_; }
  bool has(const Occasion& occasion) const;
  int earned_in_match(std::string_view key) const;
  void enter(const Occasion& occasion, int amount);

 private:
  Wallet(Sql& sql, AccountId account, std::int64_t now, const Row& row)
      : sql_(&sql), account_(account), now_(now), coins_(row[0].integer()), entries_(row[1].integer()) {}

  Sql* sql_;
  AccountId account_;
  std::int64_t now_;
  std::int64_t coins_;
  std::int64_t entries_;
};

// From matches, on the day that this time is in.
int earned_on_day(Sql& sql, AccountId account, std::int64_t time);
// Newest first.
Json latest_entries(Sql& sql, AccountId account);

enum class Rebuff : std::uint8_t { no_account, already_owned, too_few_coins };
// Gives the balance that is left.
std::expected<std::int64_t, Rebuff> buy(Sql& sql, AccountId account, const shooter::Item& item,
                                        std::int64_t now);
std::vector<std::string> items_of(Sql& sql, AccountId account);

}  // namespace qm::server
