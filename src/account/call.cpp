#include "account/call.hpp"

#include <cmath>

#include <algorithm>

#include "account/account.hpp"
#include "ui/translator.hpp"

namespace qm::account {
namespace {

Answer answer_in(const platform::Reply& reply) {
  constexpr const char* faults[] = {"", "unreachable", "certificate", "insecure"};
  if (reply.fault != platform::NetworkFault::none)
    return std::unexpected(Error{faults[static_cast<int>(reply.fault)]});
  Json body = Json::parse(reply.body).value_or(Json());
  if (reply.status / 100 == 2 && body.is_object()) return body;
  std::string code(body["error"].text().value_or("not_a_server"));
  return std::unexpected(Error{std::move(code), reply.status, std::move(body)});
}

}  // namespace

std::optional<Answer> Call::take() {
  const std::optional<platform::Reply> reply = fetch_ ? fetch_->reply() : std::nullopt;
  if (!reply) return std::nullopt;
  fetch_.reset();
  Answer answer = answer_in(*reply);
  if (!answer && reply->status == 401 && answer.error().code == "not_signed_in") account_->expire(token_);
  return answer;
}

std::string error_text(const ui::Translator& tr, const Error& error) {
  // A proxy in front of a server that is down answers with a page of its own.
  const bool down = error.status >= 502 && error.status <= 504;
  const std::string key = "account.error." + (down ? "unavailable" : error.code) + ".text";
  const bool known = std::ranges::any_of(tr.catalogue().messages,
                                         [&key](const ui::Message& each) { return each.key == key; });
  if (!known) return tr("account.error.other", {{"status", std::to_string(error.status)}});
  const double seconds = std::clamp(error.body["seconds"].number().value_or(60), 1.0, 86'400.0);
  return tr(key, {{"minutes", tr.exact(std::ceil(seconds / 60))}});
}

}  // namespace qm::account
