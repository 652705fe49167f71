#pragma once

#include "games/shooter/net/credentials.hpp"
#include "server/accounts/nick.hpp"
#include "server/storage/sql.hpp"

// The register of accounts, and who is signed in to them. Times are Unix seconds.
namespace qm::server {

using shooter::AccountId;

// From a token's last use, give or take a day.
inline constexpr std::int64_t session_seconds = std::int64_t{30} * 24 * 60 * 60;
// One more signs out whichever was used longest ago.
inline constexpr int most_sessions = 20;

struct Holder {
  AccountId account = 0;
  std::string nick;
  std::string password_hash;
};

// With its opening balance. Nothing if the nickname is taken.
std::optional<Holder> create_account(Sql& sql, const Nick& nick, const std::string& password_hash,
                                     std::int64_t now);
std::optional<Holder> holder_of_nick(Sql& sql, const std::string& key);
std::optional<Holder> holder_of(Sql& sql, AccountId account);
// All that it has goes with it.
void delete_account(Sql& sql, AccountId account);

// These two do nothing if the password has changed since the holder was read.
std::optional<std::string> open_session(Sql& sql, const Holder& holder, std::int64_t now);
// It ends every session but the one with this token.
bool change_password(Sql& sql, const Holder& holder, const std::string& new_hash, std::string_view token);

// 0 if the token is unknown or has expired.
AccountId account_of_token(Sql& sql, std::string_view token, std::int64_t now);
void close_session(Sql& sql, std::string_view token);

shooter::Credentials credentials_for(Sql& sql, const shooter::Enquiry& enquiry, std::int64_t now);

// Sessions, attempts and challenges whose time is over.
void forget_expired(Sql& sql, std::int64_t now);

}  // namespace qm::server
