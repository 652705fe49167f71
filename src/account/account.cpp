#include "account/account.hpp"

#include <algorithm>

#include "account/postbag.hpp"
#include "platform/invitation.hpp"
#include "platform/platform.hpp"
#include "platform/storage.hpp"
#include "ui/settings.hpp"

namespace qm::account {
namespace {

constexpr std::size_t most_servers = 16;
constexpr std::size_t most_me_bytes = std::size_t{32} * 1024;
constexpr double seconds_between_tries = 20;

std::string canonical(std::string_view server) { return platform::http_address(server, ""); }

std::string token_in(const Json& json) {
  const std::string_view token = json["token"].text().value_or("");
  return std::string(platform::is_sendable_token(token) ? token : "");
}

}  // namespace

Account::Account(platform::Platform& platform, const platform::Launch& launch)
    : platform_(platform),
      home_server_(canonical(launch.home_server)),
      linked_server_(canonical(launch.server)),
      typed_server_(platform.can_quit() && launch.room.empty() ? linked_server_ : "") {
  postbag_ = std::make_shared<Postbag>(*this, platform);
  reload();
}

void Account::set_usual_server(std::string_view address) {
  usual_server_ = canonical(address);
  settle();
}

void Account::set_linked_server(std::string_view address) {
  linked_server_ = canonical(address);
  settle();
}

bool Account::server_came_by_link() const {
  return server_ != home_server_ && server_ != usual_server_ && server_ != typed_server_;
}

void Account::settle() {
  const std::string& server = !linked_server_.empty()  ? linked_server_
                              : !usual_server_.empty() ? usual_server_
                                                       : home_server_;
  std::string token = token_for(server);
  if (server == server_ && token == token_) return;
  server_ = server;
  token_ = std::move(token);
  ++generation_;
  refresh();
}

const Account::SignIn* Account::find(std::string_view server) const {
  const auto found = std::ranges::find(sign_ins_, server, &SignIn::server);
  return found == sign_ins_.end() ? nullptr : &*found;
}

std::string Account::token_for(std::string_view server) const {
  const SignIn* known = find(canonical(server));
  return known != nullptr ? known->token : "";
}

const Json& Account::me() const {
  static const Json nobody;
  const SignIn* known = find(server_);
  return known != nullptr ? known->me : nobody;
}

std::string Account::nick() const { return ui::tidy_name(me()["nick"].text().value_or("")); }

std::vector<std::string> Account::items() const {
  std::vector<std::string> ids;
  for (const Json& item : me()["items"].items()) ids.emplace_back(item.text().value_or(""));
  return ids;
}

bool Account::owns(std::string_view item) const {
  return std::ranges::any_of(me()["items"].items(), [item](const Json& each) { return each.text() == item; });
}

// An answer that is on its way may be from before whatever has changed.
void Account::refresh() {
  asking_ = {};
  ask_at_ = 0;
  fresh_ = false;
}

void Account::note(std::string_view key, Json value) {
  if (token_.empty()) return;
  Json changed = me();
  changed.set(key, std::move(value));
  remember({server_, token_, std::move(changed)});
  if (asking_.waiting()) refresh();
}

Call Account::call(std::string_view method, std::string_view path, std::string body) {
  Call made;
  made.account_ = this;
  made.token_ = token_;
  made.fetch_ = platform_.network().fetch(method, server_ + std::string(path), std::move(body), token_);
  return made;
}

void Account::attend() {
  leaving_.take();
  if (token_.empty() || fresh_) return;
  const double now = platform_.steady_seconds();
  if (!asking_.waiting() && now >= ask_at_) asking_ = call("GET", "/api/me");
  const std::optional<Answer> answer = asking_.take();
  if (!answer) return;
  ask_at_ = now + seconds_between_tries;
  fresh_ = *answer && (**answer)["nick"].text() && (*answer)->dump().size() <= most_me_bytes;
  if (!fresh_) return;
  Json latest = **answer;
  for (const auto& [key, value] : me().members())
    if (key.starts_with("unsaved_")) latest.set(key, value);
  if (latest != me()) remember({server_, token_, std::move(latest)});
}

bool Account::sign_in(const Json& reply) {
  std::string token = token_in(reply);
  if (token.empty()) return false;
  remember({server_, std::move(token),
            Json::object({{"nick", ui::tidy_name(reply["nick"].text().value_or(""))}})});
  return true;
}

void Account::sign_out() {
  if (token_.empty()) return;
  leaving_ = call("POST", "/api/auth/logout");
  forget(token_);
}

void Account::expire(const std::string& token) {
  if (token.empty()) return;
  expired_ |= token == token_;
  forget(token);
}

void Account::forget(std::string_view token) {
  // Reloading may change the text that it views.
  const std::string ended(token);
  reload();
  std::erase_if(sign_ins_, [&ended](const SignIn& each) { return each.token == ended; });
  store();
}

void Account::remember(SignIn sign_in) {
  const bool renewal = sign_in.token == token_;
  reload();
  // Another window has signed out meanwhile.
  if (renewal && sign_in.token != token_) return;
  std::erase_if(sign_ins_, [&sign_in](const SignIn& each) { return each.server == sign_in.server; });
  if (sign_ins_.size() >= most_servers) sign_ins_.erase(sign_ins_.begin());
  sign_ins_.push_back(std::move(sign_in));
  store();
}

void Account::reload() {
  std::string bytes = platform_.storage().read(file_name).value_or("");
  if (bytes != known_) {
    const Json stored = Json::parse(bytes).value_or(Json());
    known_ = std::move(bytes);
    sign_ins_.clear();
    for (const Json& each : stored["servers"].items()) {
      SignIn read{canonical(each["server"].text().value_or("")), token_in(each), each["me"]};
      if (!read.server.empty() && !read.token.empty() && sign_ins_.size() < most_servers)
        sign_ins_.push_back(std::move(read));
    }
  }
  settle();
}

// Where nothing can be stored, the player stays signed in for this sitting.
void Account::store() {
  Json servers = Json::array();
  for (const auto& [server, token, me] : sign_ins_)
    servers.push(Json::object({{"server", server}, {"token", token}, {"me", me}}));
  std::string bytes = Json::object({{"servers", servers}}).dump() + '\n';
  if (platform_.storage().write_private(file_name, bytes)) known_ = std::move(bytes);
  settle();
}

}  // namespace qm::account
