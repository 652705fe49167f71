#include "server/accounts/desk.hpp"

namespace qm::server {
namespace {

std::string_view token_in(const Request& request) {
  constexpr std::string_view scheme = "bearer ";
  const std::string_view header = request.header("authorization");
  return lower_case(header.substr(0, scheme.size())) == scheme ? header.substr(scheme.size()) : "";
}

Response perform(const Desk::Task& task, Desk::SignIn sign_in, Call call) {
  if (sign_in != Desk::SignIn::ignored && !call.token().empty()) {
    call.account = account_of_token(call.sql, call.token(), call.now);
    if (call.account == 0) return not_signed_in();
  }
  return task(call);
}

}  // namespace

std::string_view Call::token() const { return token_in(request); }

Response not_signed_in() {
  Response response =
      error_response(401, "not_signed_in", "Sign in first. A token lasts 30 days from its last use.");
  response.headers["WWW-Authenticate"] = "Bearer";
  return response;
}

Response database_down() {
  return error_response(503, "accounts_unavailable",
                        "Accounts cannot be reached just now. Rooms still work.");
}

Desk::Desk(const Options& options, Database& database, Monitor& monitor)
    : options_(options),
      database_(database),
      monitor_(monitor),
      allowances_(options.limits),
      slow_by_address_(Limits::slow_requests_per_address),
      lanes_{Workers({.threads = 4, .most_waiting = 1024}),
             Workers({.threads = options.password_threads, .most_waiting = 128, .humble = true}),
             Workers({.threads = 1, .most_waiting = 64, .humble = true})} {}

Handler Desk::rationed(Handler handler) {
  return [this, handler = std::move(handler)](const Request& request) {
    return allowances_.of(request.address).take_request(steady_seconds()) ? handler(request)
                                                                          : too_many_requests();
  };
}

Handler Desk::handler(Lane lane, SignIn sign_in, Task task) {
  return rationed([=, this, task = std::move(task)](const Request& request) {
    return later(lane, sign_in, request, task);
  });
}

Response Desk::later(Lane lane, SignIn sign_in, const Request& request, Task task) {
  if (!database_.up()) return database_down();
  if (sign_in == SignIn::required && token_in(request).empty()) return not_signed_in();
  const Hold turn = lane == Lane::quick ? nullptr : slow_by_address_.take(request.address);
  if (lane != Lane::quick && !turn) return too_many_requests();
  const auto kept = std::make_shared<const Request>(request);
  return {.later = [=, this, task = std::move(task)](const Respond& respond) {
    const auto work = [=, this, held = turn](Sql& sql) {
      respond(perform(task, sign_in, {*kept, sql, options_.unix_seconds()}));
    };
    submit(lane, work, respond);
  }};
}

void Desk::submit(Lane lane, std::function<void(Sql&)> work, std::function<void(Response)> otherwise) {
  lanes_[std::to_underlying(lane)].submit([this, work = std::move(work),
                                           otherwise = std::move(otherwise)](bool go_ahead) {
    if (!go_ahead) return otherwise(error_response(503, "busy", "The server is busy. Try again shortly."));
    try {
      work(*database_.lease());
    } catch (const std::exception& error) {
      const auto* storage = dynamic_cast<const StorageError*>(&error);
      const bool passing = storage != nullptr && storage->passing;
      if (database_.up())
        monitor_.log.write(passing ? Level::warn : Level::error, "request_failed", {{"why", error.what()}});
      otherwise(passing ? database_down() : internal_error());
    }
  });
}

void Desk::stop() {
  for (Workers& lane : lanes_) lane.stop();
}

}  // namespace qm::server
