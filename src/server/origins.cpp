#include "server/origins.hpp"

#include <algorithm>

#include "server/addresses.hpp"

namespace qm::server {
namespace {

bool is_made_of(std::string_view text, std::string_view letters) {
  return !text.empty() && text.find_first_not_of(letters) == text.npos;
}

std::string_view without_port(std::string_view authority) {
  const std::size_t colon = authority.rfind(':');
  const bool has_port = colon != authority.npos && authority.size() - colon <= 6 &&
                        is_made_of(authority.substr(colon + 1), "0123456789");
  return has_port ? authority.substr(0, colon) : authority;
}

// A host and perhaps a port, in lower case.
bool is_authority(std::string_view authority) {
  const std::string_view host = without_port(authority);
  if (host.starts_with('[') && host.ends_with(']'))
    return host.size() <= 47 && is_made_of(host.substr(1, host.size() - 2), "0123456789abcdef:.");
  return host.size() <= 253 && is_made_of(host, "abcdefghijklmnopqrstuvwxyz0123456789-._");
}

bool is_loopback(std::string_view origin) {
  const std::string_view host = without_port(origin.substr(origin.find("//") + 2));
  return host == "localhost" || host == "[::1]" || (host.starts_with("127.") && counted_address(host));
}

}  // namespace

std::optional<std::string> origin_of(std::string_view url) {
  using Scheme = std::pair<std::string_view, std::string_view>;
  const std::string lower = lower_case(url);
  for (const auto& [scheme, usual_port] : {Scheme{"http://", ":80"}, Scheme{"https://", ":443"}}) {
    if (!lower.starts_with(scheme)) continue;
    std::string origin = lower.substr(0, lower.find('/', scheme.size()));
    if (!is_authority(std::string_view(origin).substr(scheme.size()))) return {};
    if (origin.ends_with(usual_port)) origin.resize(origin.size() - usual_port.size());
    return origin;
  }
  return {};
}

bool is_origin_allowed(const Request& request, const Options& options) {
  if (!request.headers.contains("origin") || std::ranges::contains(options.allowed_origins, "*")) return true;
  const std::optional<std::string> origin = origin_of(request.header("origin"));
  if (!origin) return false;
  const auto is_at = [&](const std::string& url) { return origin_of(url) == origin; };
  // A proxy may have taken the TLS off, so either scheme is the server's own.
  const std::string host(request.header("host"));
  return is_at("http://" + host) || is_at("https://" + host) || is_at(options.public_url) ||
         is_loopback(*origin) || std::ranges::any_of(options.allowed_origins, is_at);
}

std::string base_url(const Request& request, const Options& options, std::string_view first_url) {
  const std::string host = lower_case(request.header("host"));
  if (!options.public_url.empty() || is_wildcard(options.host) || !is_authority(host))
    return std::string(first_url.substr(0, first_url.find_last_not_of('/') + 1));
  const bool secure = options.trust_proxy && request.header("x-forwarded-proto").ends_with("https");
  return (secure ? "https://" : "http://") + host;
}

}  // namespace qm::server
