#include "platform/web/page_network.hpp"

#include "platform/address.hpp"
#include "platform/web/host.hpp"

QM_HOST(void, setNetworkLimits, (int received_bytes, int queued_bytes, int message_toll, int patience_ms))
QM_HOST(int, openSocket, (const char* url, int size))
QM_HOST(void, sendMessage, (int socket, const char* bytes, int size))
QM_HOST(bool, postMessageFrom, (int socket))
QM_HOST(bool, isSocketOpen, (int socket))
QM_HOST(void, closeSocket, (int socket))
QM_HOST(int, beginFetch,
        (const char* method, int method_size, const char* url, int url_size, const char* body, int size,
         const char* token, int token_size))
// Gives -1 while it waits, 0 for a failure, or the status of a reply, whose body it posts.
QM_HOST(int, postReply, (int fetch))
QM_HOST(void, endFetch, (int fetch))
QM_HOST(bool, cameByHttps, ())

namespace qm::platform {
namespace {

class PageSocket final : public Socket {
 public:
  explicit PageSocket(std::string_view url) : number_(host_openSocket(url.data(), url.size())) {}
  ~PageSocket() override { host_closeSocket(number_); }

  void send(std::string message) override { host_sendMessage(number_, message.data(), message.size()); }

  std::optional<std::string> receive() override {
    if (!host_postMessageFrom(number_)) return std::nullopt;
    return take_text();
  }

  bool open() const override { return host_isSocketOpen(number_); }

 private:
  int number_;
};

class PageFetch final : public Fetch {
 public:
  PageFetch(int number, NetworkFault if_failed) : number_(number), if_failed_(if_failed) {}
  ~PageFetch() override { host_endFetch(number_); }

  std::optional<Reply> reply() override {
    if (reply_) return reply_;
    const int status = host_postReply(number_);
    if (status == 0) reply_ = Reply{if_failed_};
    if (status > 0) reply_ = Reply{.status = status, .body = take_text()};
    return reply_;
  }

 private:
  int number_;
  NetworkFault if_failed_;
  std::optional<Reply> reply_;
};

}  // namespace

PageNetwork::PageNetwork() {
  host_setNetworkLimits(max_received_bytes, max_queued_bytes, queued_message_toll, network_patience_ms);
}

std::unique_ptr<Socket> PageNetwork::open_socket(std::string_view url) {
  const auto address = parse_address(url);
  if (!address || !address->socket) return no_network().open_socket(url);
  return std::make_unique<PageSocket>(url);
}

std::unique_ptr<Fetch> PageNetwork::fetch(std::string_view method, std::string_view url, std::string body,
                                          std::string_view token) {
  const auto address = parse_address(url);
  if (!address || address->socket || !is_sendable_token(token)) return no_network().fetch(method, url, {});
  // Browsers never say why they failed, and differ in what mixed content they let through, so it is tried.
  const bool mixed = host_cameByHttps() && !address->secure && !address->loopback();
  return std::make_unique<PageFetch>(host_beginFetch(method.data(), method.size(), url.data(), url.size(),
                                                     body.data(), body.size(), token.data(), token.size()),
                                     mixed ? NetworkFault::insecure : NetworkFault::unreachable);
}

}  // namespace qm::platform
