#include "server/accounts/register.hpp"

#include "core/date.hpp"
#include "games/shooter/rules/rewards/earnings.hpp"
#include "server/accounts/secrets.hpp"
#include "server/accounts/wallet.hpp"
#include "server/system.hpp"

namespace qm::server {
namespace {

std::optional<Holder> as_holder(const std::optional<Row>& row) {
  if (!row) return {};
  return Holder{(*row)[0].integer(), (*row)[1].text(), (*row)[2].text()};
}

// It locks the account too.
bool replace_hash(Sql& sql, const Holder& holder, const std::string& hash) {
  return sql
      .first("UPDATE accounts SET password_hash = $3 WHERE id = $1 AND password_hash = $2 RETURNING id",
             {holder.account, holder.password_hash, hash})
      .has_value();
}

}  // namespace

std::optional<Holder> create_account(Sql& sql, const Nick& nick, const std::string& password_hash,
                                     std::int64_t now) {
  // Drawn, so that nodes need no counter, and a late result never reaches a deleted account's successor.
  const AccountId account = static_cast<AccountId>(secure_number() >> 2) + 1;
  Transaction transaction(sql);
  if (!sql.first(
          "INSERT INTO accounts (id, nick, nick_key, password_hash, created) VALUES ($1, $2, $3, $4, $5) "
          "ON CONFLICT (nick_key) DO NOTHING RETURNING id",
          {account, nick.text, nick.key, password_hash, now}))
    return {};
  Wallet::open(sql, account, now)->enter({Reason::welcome}, shooter::opening_balance);
  transaction.commit();
  return Holder{account, nick.text, password_hash};
}

std::optional<Holder> holder_of_nick(Sql& sql, const std::string& key) {
  return as_holder(sql.first("SELECT id, nick, password_hash FROM accounts WHERE nick_key = $1", {key}));
}

std::optional<Holder> holder_of(Sql& sql, AccountId account) {
  return as_holder(sql.first("SELECT id, nick, password_hash FROM accounts WHERE id = $1", {account}));
}

void delete_account(Sql& sql, AccountId account) { sql.run("DELETE FROM accounts WHERE id = $1", {account}); }

std::optional<std::string> open_session(Sql& sql, const Holder& holder, std::int64_t now) {
  Transaction transaction(sql);
  if (!replace_hash(sql, holder, holder.password_hash)) return {};
  sql.run(
      "DELETE FROM sessions WHERE account = $1 AND token_hash NOT IN "
      "(SELECT token_hash FROM sessions WHERE account = $1 ORDER BY expires DESC LIMIT $2)",
      {holder.account, most_sessions - 1});
  std::string token = new_token();
  sql.run("INSERT INTO sessions VALUES ($1, $2, $3)", {digest(token), holder.account, now + session_seconds});
  transaction.commit();
  return token;
}

bool change_password(Sql& sql, const Holder& holder, const std::string& new_hash, std::string_view token) {
  Transaction transaction(sql);
  if (!replace_hash(sql, holder, new_hash)) return false;
  sql.run("DELETE FROM sessions WHERE account = $1 AND token_hash <> $2", {holder.account, digest(token)});
  transaction.commit();
  return true;
}

AccountId account_of_token(Sql& sql, std::string_view token, std::int64_t now) {
  if (token.empty()) return 0;
  const std::string hash = digest(token);
  const auto row =
      sql.first("SELECT account, expires FROM sessions WHERE token_hash = $1 AND expires > $2", {hash, now});
  if (!row) return 0;
  constexpr int seconds_between_renewals = 24 * 60 * 60;
  if ((*row)[1].integer() + seconds_between_renewals < now + session_seconds)
    sql.run("UPDATE sessions SET expires = $2 WHERE token_hash = $1", {hash, now + session_seconds});
  return (*row)[0].integer();
}

void close_session(Sql& sql, std::string_view token) {
  sql.run("DELETE FROM sessions WHERE token_hash = $1", {digest(token)});
}

shooter::Credentials credentials_for(Sql& sql, const shooter::Enquiry& enquiry, std::int64_t now) {
  if (const AccountId account = account_of_token(sql, enquiry.pass, now)) {
    if (const auto holder = holder_of(sql, account)) return {account, holder->nick, items_of(sql, account)};
  }
  return {.name_taken = holder_of_nick(sql, nick_key(enquiry.name)).has_value()};
}

void forget_expired(Sql& sql, std::int64_t now) {
  // A result that waited out an outage may still belong to an earlier day.
  constexpr int days_of_challenges = 30;
  sql.run("DELETE FROM sessions WHERE expires <= $1", {now});
  sql.run("DELETE FROM attempts WHERE expires <= $1", {now});
  sql.run("DELETE FROM challenges WHERE day < $1", {brasilia_date(now).days() - days_of_challenges});
}

}  // namespace qm::server
