#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "account/call.hpp"

namespace qm::platform {
class Platform;
struct Launch;
}  // namespace qm::platform

namespace qm::account {

class Postbag;

// Who is signed in, and to which server. For a guest it makes no request of its own.
class Account {
 public:
  // It holds the tokens, so it is no part of any save.
  static constexpr std::string_view file_name = "sign-ins.json";

  Account(platform::Platform& platform, const platform::Launch& launch);

  // The one in use: a link's if there is one, else the player's usual one, else the launch's home server.
  const std::string& server() const { return server_; }
  // The player's own choice, which whoever stores it passes on at each launch. Empty is the home server.
  void set_usual_server(std::string_view address);
  // One that an invitation names. It starts as the launch's `server`, and empty drops it.
  void set_linked_server(std::string_view address);
  // The player did not choose the server in use, so it must be named before a password goes to it.
  bool server_came_by_link() const;

  bool signed_in() const { return !token_.empty(); }
  // Empty if the player is not signed in to that server, however its address is written.
  std::string token_for(std::string_view server) const;
  // Changes whenever who is signed in does, or the server.
  int generation() const { return generation_; }

  // The last `GET /api/me`, even from an earlier launch. It is null for a guest, and has only the `nick`
  // just after signing in.
  const Json& me() const;
  std::string nick() const;
  std::int64_t coins() const { return me()["coins"].integer().value_or(0); }
  std::vector<std::string> items() const;
  bool owns(std::string_view item) const;
  // Asks for it again, and goes on trying until it comes. This happens by itself at launch and on signing in.
  void refresh();
  // It has come since it was last asked for.
  bool fresh() const { return fresh_; }
  // Sets one of its keys to what another route has just replied, such as the `coins` after a purchase.
  // A key that begins "unsaved_" is this device's own, and outlives the server's next word.
  void note(std::string_view key, Json value);

  // To the server in use, with the token if there is one. A body is JSON.
  Call call(std::string_view method, std::string_view path, std::string body = {});
  Call call(std::string_view method, std::string_view path, const Json& body) {
    return call(method, path, body.dump());
  }

  // Daily results that have yet to be sent.
  Postbag& postbag() const { return *postbag_; }

  // Opens the fair's account screen over whatever is showing: the form for a guest, else the account's page.
  void ask_to_sign_in() { screen_wanted_ = true; }

  // The rest is for the fair.
  void attend();
  // Picks up what another window has done.
  void reload();
  // Takes the reply to a registration or a login. False if it holds no token.
  bool sign_in(const Json& reply);
  void sign_out();
  bool take_screen_request() { return std::exchange(screen_wanted_, false); }
  // True once after the server has refused the token in use.
  bool take_expiry() { return std::exchange(expired_, false); }

 private:
  friend class Call;

  struct SignIn {
    std::string server;
    std::string token;
    Json me;
  };

  const SignIn* find(std::string_view server) const;
  void expire(const std::string& token);
  void forget(std::string_view token);
  void remember(SignIn sign_in);
  void store();
  void settle();

  platform::Platform& platform_;
  std::string home_server_;
  std::string usual_server_;
  std::string linked_server_;
  // From the command line, where the player typed it.
  std::string typed_server_;
  std::string server_;
  std::string token_;
  // The last one used comes last.
  std::vector<SignIn> sign_ins_;
  // The file as this window last read or wrote it.
  std::string known_;
  int generation_ = 0;
  Call asking_;
  Call leaving_;
  double ask_at_ = 0;
  bool fresh_ = false;
  bool screen_wanted_ = false;
  bool expired_ = false;
  std::shared_ptr<Postbag> postbag_;
};

}  // namespace qm::account
