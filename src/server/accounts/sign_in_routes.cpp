#include "server/accounts/attempts.hpp"
#include "server/accounts/routes.hpp"
#include "server/accounts/secrets.hpp"

namespace qm::server {
namespace {

constexpr int quarter_of_an_hour = 15 * 60;
constexpr int hour = 60 * 60;

Response too_many_attempts(std::int64_t seconds) {
  Response response = json_response(Json::object({{"error", "too_many_attempts"},
                                                  {"message", "Too many attempts. Wait, and try again."},
                                                  {"seconds", seconds}}),
                                    429);
  response.error = "too_many_attempts";
  response.headers["Retry-After"] = std::to_string(seconds);
  return response;
}

Response wrong_credentials() {
  return error_response(401, "wrong_credentials", "The nickname or the password is wrong.");
}

// Not 401, which tells a client that its token is of no more use.
Response wrong_password() { return error_response(403, "wrong_password", "The password is wrong."); }

Response needs(std::string_view keys) {
  return error_response(400, "bad_request",
                        "The body must be a JSON object with " + std::string(keys) + " as text.");
}

Response signed_in(const Call& call, const Holder& holder) {
  const std::optional<std::string> token = open_session(call.sql, holder, call.now);
  if (!token) return wrong_credentials();
  return json_response(Json::object({{"token", *token}, {"nick", holder.nick}}));
}

class SignInRoutes {
 public:
  explicit SignInRoutes(const Limits& limits) : limits_(limits) {}

  Response sign_up(const Call& call) const {
    const Json body = call.body().value_or(Json());
    const auto typed = body["nick"].text();
    const auto password = body["password"].text();
    if (!typed || !password) return needs("nick and password");
    const Result<Nick> nick = Nick::parse(*typed);
    if (!nick) return error_response(400, "bad_nick", nick.error());
    if (const Result<> fit = check_new_password(*password); !fit)
      return error_response(400, "bad_password", fit.error());

    Response taken = error_response(409, "nick_taken", "This nickname belongs to another account.");
    if (holder_of_nick(call.sql, nick->key)) return taken;
    const Attempts sign_ups[] = {{"sign-up " + call.request.address, limits_.sign_ups_per_address, hour}};
    if (const std::int64_t wait = take_attempt(call.sql, sign_ups, call.now)) return too_many_attempts(wait);
    const auto holder = create_account(call.sql, *nick, hash_password(*password), call.now);
    return holder ? signed_in(call, *holder) : taken;
  }

  Response sign_in(const Call& call) const {
    const Json body = call.body().value_or(Json());
    const auto typed = body["nick"].text();
    const auto password = body["password"].text();
    if (!typed || !password) return needs("nick and password");
    const std::string key = nick_key(*typed);
    const std::optional<Holder> holder = holder_of_nick(call.sql, key);
    if (auto refusal = try_password(call, key, holder, *password, wrong_credentials)) return *refusal;
    return signed_in(call, *holder);
  }

  Response set_password(const Call& call) const {
    const Json body = call.body().value_or(Json());
    const auto old_password = body["password"].text();
    const auto new_password = body["new_password"].text();
    if (!old_password || !new_password) return needs("password and new_password");
    if (const Result<> fit = check_new_password(*new_password); !fit)
      return error_response(400, "bad_password", fit.error());
    const std::optional<Holder> holder = holder_of(call.sql, call.account);
    if (!holder) return not_signed_in();
    if (auto refusal = try_password(call, nick_key(holder->nick), holder, *old_password, wrong_password))
      return *refusal;
    if (!change_password(call.sql, *holder, hash_password(*new_password), call.token()))
      return wrong_password();
    return json_response(Json::object());
  }

  Response close_account(const Call& call) const {
    const std::optional<Json> body = call.body();
    if (!body) return not_an_object();
    const std::optional<Holder> holder = holder_of(call.sql, call.account);
    if (!holder) return not_signed_in();
    if (const Json& password = (*body)["password"]; !password.is_null()) {
      if (auto refusal = try_password(call, nick_key(holder->nick), holder, password.text().value_or(""),
                                      wrong_password))
        return *refusal;
    }
    delete_account(call.sql, call.account);
    return json_response(Json::object());
  }

 private:
  // A nickname that nobody has is counted, hashed and answered just as one that somebody has. One address
  // runs out long before the nickname does, so that it cannot lock the owner out.
  std::optional<Response> try_password(const Call& call, const std::string& key,
                                       const std::optional<Holder>& holder, std::string_view password,
                                       Response (*wrong)()) const {
    const std::string& address = call.request.address;
    const Attempts guesses[] = {
        {"guess from " + address, limits_.wrong_passwords_per_address, quarter_of_an_hour},
        {"guess at " + key, Limits::wrong_passwords_per_nick, quarter_of_an_hour},
        {"guess by " + address + " at " + key, Limits::wrong_passwords_per_nick_and_address,
         quarter_of_an_hour},
    };
    if (const std::int64_t wait = take_attempt(call.sql, guesses, call.now)) return too_many_attempts(wait);
    if (!is_password(password, holder.transform([](const Holder& known) { return known.password_hash; })))
      return wrong();
    refund_attempt(call.sql, guesses);
    return {};
  }

  Limits limits_;
};

Response sign_out(const Call& call) {
  close_session(call.sql, call.token());
  return json_response(Json::object());
}

}  // namespace

std::vector<Route> sign_in_routes(Desk& desk) {
  using enum Desk::SignIn;
  const auto hashing = [&desk](Desk::SignIn sign_in, Response (SignInRoutes::*task)(const Call&) const) {
    return desk.handler(Desk::Lane::passwords, sign_in,
                        std::bind_front(task, SignInRoutes(desk.options().limits)));
  };
  return {
      {"POST", "/api/auth/register", hashing(ignored, &SignInRoutes::sign_up)},
      {"POST", "/api/auth/login", hashing(ignored, &SignInRoutes::sign_in)},
      {"POST", "/api/auth/logout", desk.handler(Desk::Lane::quick, ignored, sign_out)},
      {"PUT", "/api/me/password", hashing(required, &SignInRoutes::set_password)},
      {"DELETE", "/api/me", hashing(required, &SignInRoutes::close_account)},
  };
}

}  // namespace qm::server
