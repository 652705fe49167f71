#include "platform/desktop/net/wire.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/asio/steady_timer.hpp>
#include <deque>
#include <optional>

#include "platform/desktop/net/trust.hpp"

namespace qm::platform {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;
using namespace std::chrono_literals;

// A lookup's thread may outlive everything here, so it is asked and never calls back.
constexpr auto lookup_poll = 4ms;
// An address that swallows packets, as IPv6 does on a broken network, must leave time for the next.
constexpr auto patience_per_address = 2s;

}  // namespace

class Wire::Line {
 public:
  explicit Line(Switchboard& board) : switchboard(board), socket(board.io), timer_(board.io) {}

  void connect(const Address& address, Connected done) {
    address_ = address;
    if (note_address(address.host)) return try_next_address(std::move(done));
    lookup = look_up(switchboard.resolver, address.host);
    await_lookup(std::move(done));
  }

  void close() {
    closed_ = true;
    timer_.cancel();
    close_socket();
  }

  Switchboard& switchboard;
  tcp::socket socket;
  std::optional<asio::ssl::stream<tcp::socket&>> tls;
  std::future<std::vector<std::string>> lookup;

 private:
  void close_socket() {
    error_code ignored;
    std::ignore = socket.close(ignored);
  }

  bool note_address(const std::string& number) {
    error_code error;
    const auto ip = asio::ip::make_address(number, error);
    if (!error) untried_.emplace_back(ip, address_.port);
    return !error;
  }

  void await_lookup(Connected done) {
    timer_.expires_after(lookup_poll);
    timer_.async_wait([this, then = std::move(done)](error_code) mutable {
      if (closed_) return then(NetworkFault::unreachable);
      if (lookup.wait_for(0s) != std::future_status::ready) return await_lookup(std::move(then));
      for (const std::string& number : lookup.get()) note_address(number);
      try_next_address(std::move(then));
    });
  }

  void try_next_address(Connected done) {
    if (closed_ || untried_.empty()) return done(NetworkFault::unreachable);
    const tcp::endpoint endpoint = untried_.front();
    untried_.pop_front();
    close_socket();
    // The timer may ring after the attempt has ended, and even after the wire has.
    const auto attempt = std::make_shared<bool>();
    if (!untried_.empty()) {
      timer_.expires_after(patience_per_address);
      timer_.async_wait([this, watched = std::weak_ptr(attempt)](error_code cancelled) {
        if (!cancelled && !watched.expired()) close_socket();
      });
    }
    socket.async_connect(endpoint, [this, attempt, then = std::move(done)](error_code error) mutable {
      timer_.cancel();
      if (!error) std::ignore = socket.set_option(tcp::no_delay(true), error);
      if (error) return try_next_address(std::move(then));
      if (address_.secure) return shake_hands(std::move(then));
      then(NetworkFault::none);
    });
  }

  void shake_hands(Connected done) {
    if (!switchboard.trust) switchboard.trust.reset(make_trusting_context(), SSL_CTX_free);
    SSL* connection = SSL_new(switchboard.trust.get());
    if (connection == nullptr) return done(NetworkFault::unreachable);
    tls.emplace(socket, connection);
    if (!expect_host(connection, address_.host)) return done(NetworkFault::unreachable);
    tls->async_handshake(
        asio::ssl::stream_base::client, [connection, then = std::move(done)](error_code error) mutable {
          if (!error) return then(NetworkFault::none);
          then(certificate_was_refused(connection) ? NetworkFault::certificate : NetworkFault::unreachable);
        });
  }

  asio::steady_timer timer_;
  Address address_;
  std::deque<tcp::endpoint> untried_;
  bool closed_ = false;
};

Wire::Wire(Switchboard& switchboard) : line_(std::make_unique<Line>(switchboard)) {}
Wire::~Wire() = default;

void Wire::connect(const Address& address, Connected done) { line_->connect(address, std::move(done)); }
void Wire::close() { line_->close(); }
Wire::executor_type Wire::get_executor() const { return line_->switchboard.io.get_executor(); }

void Wire::read(asio::mutable_buffer room, Moved done) {
  if (!line_->tls) return line_->socket.async_read_some(room, std::move(done));
  line_->tls->async_read_some(room, [then = std::move(done)](error_code error, std::size_t size) mutable {
    // Many servers hang up without TLS's farewell. HTTP and WebSocket can tell a message that was cut short.
    then(error == asio::ssl::error::stream_truncated ? asio::error::eof : error, size);
  });
}

void Wire::write(Moved done) {
  const asio::const_buffer bytes = asio::buffer(outgoing_);
  if (!line_->tls) return line_->socket.async_write_some(bytes, std::move(done));
  line_->tls->async_write_some(bytes, std::move(done));
}

}  // namespace qm::platform
