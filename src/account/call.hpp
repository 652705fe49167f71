#pragma once

#include <expected>
#include <memory>
#include <optional>
#include <string>

#include "core/json.hpp"
#include "platform/network.hpp"

namespace qm::ui {
class Translator;
}

namespace qm::account {

class Account;

struct Error {
  // The server's `error`, or else "unreachable", "certificate", "insecure" or "not_a_server".
  std::string code;
  // 0 if no reply came.
  int status = 0;
  // The whole reply, for errors that say more.
  Json body;

  // The same request may work later.
  bool passing() const { return status == 0 || status == 429 || status >= 500; }
};

// The JSON object that a route replied with.
using Answer = std::expected<Json, Error>;

// For the player: the text "account.error.<code>.text", which any catalogue file may add to, or else a
// general one.
std::string error_text(const ui::Translator& tr, const Error& error);

// A request to one of the accounts' routes, or none. Ask it each frame. It must not outlive its Account.
class Call {
 public:
  bool waiting() const { return fetch_ != nullptr; }
  // Gives the answer once. If that is 401 not_signed_in, the token that it went with has been forgotten.
  std::optional<Answer> take();

 private:
  friend class Account;

  Account* account_ = nullptr;
  std::string token_;
  std::unique_ptr<platform::Fetch> fetch_;
};

}  // namespace qm::account
