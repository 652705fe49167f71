#include "server/websocket.hpp"

#include <linux/sockios.h>
#include <sys/ioctl.h>

#include <boost/asio/append.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/basic_stream.hpp>
#include <boost/beast/core/flat_static_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>
#include <limits>

#include "games/shooter/net/codec.hpp"

namespace qm::server {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace websocket = beast::websocket;
using asio::ip::tcp;
using beast::error_code;
using Executor = asio::io_context::executor_type;

constexpr int kernel_send_bytes = 16 << 10;
// The kernel is asked what it has yet to send once in this many bytes, and while it has any.
constexpr std::size_t bytes_between_asking = 1 << 10;

// Sees every byte that passes. Beast deals with control frames and fragments unseen, so they are bounded
// here: all that is read is charged for, and what turns out to be a whole message is refunded.
struct Meter {
  Metrics* metrics = nullptr;
  std::function<void()> on_overdrawn;
  double credit = Limits::framing_bytes_at_once;
  double heard_at = steady_seconds();
  bool overdrawn = false;

  void refund(std::size_t message_bytes) {
    const std::size_t header_bytes = message_bytes < 126 ? 6 : 8;
    credit += message_bytes + header_bytes;
  }

  // The rest is Beast's RatePolicy.
  void transfer_read_bytes(std::size_t bytes) {
    metrics->bytes_received += bytes;
    const double now = steady_seconds();
    const double earned = (now - std::exchange(heard_at, now)) * Limits::framing_bytes_per_second;
    credit = std::min(credit + earned, Limits::framing_bytes_at_once) - bytes;
    if (credit < 0 && !std::exchange(overdrawn, true)) on_overdrawn();
  }
  void transfer_write_bytes(std::size_t bytes) const { metrics->bytes_sent += bytes; }
  // Beast reads a byte a second from a stream that has none available.
  std::size_t available_read_bytes() const { return overdrawn ? 0 : 2 * shooter::max_client_message_bytes; }
  static std::size_t available_write_bytes() { return std::numeric_limits<std::size_t>::max(); }
  void on_timer() {}
};

struct MeteredStream : beast::basic_stream<tcp, Executor, Meter> {
  using basic_stream::basic_stream;
};

// Beast's own would read for as long as the client cared to write, and only then say what had been wrong.
template <typename Handler>
void async_teardown(beast::role_type /*role*/, MeteredStream& stream, Handler&& handler) {
  error_code ignored;
  std::ignore = stream.socket().shutdown(tcp::socket::shutdown_send, ignored);
  asio::post(stream.get_executor(), asio::append(std::forward<Handler>(handler), error_code()));
}

// It lives for as long as a link or an operation holds it.
class Socket : public std::enable_shared_from_this<Socket> {
 public:
  Socket(asio::io_context& context, Upgrade upgrade, const Limits& limits, Monitor& monitor,
         SocketHooks hooks)
      : upgrade_(std::move(upgrade)),
        monitor_(monitor),
        hooks_(std::move(hooks)),
        longest_silence_(limits.seconds),
        stream_(context.get_executor()),
        timer_(context) {
    meter().metrics = &monitor.metrics;
    meter().on_overdrawn = [this] {
      asio::post(stream_.get_executor(), [self = shared_from_this()] {
        self->refuse("too_many_frames", websocket::close_code::policy_error);
      });
    };
    ++monitor_.metrics.sockets;
    monitor_.metrics.voice_sockets += upgrade_.voice;
  }
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;
  ~Socket() {
    monitor_.metrics.voice_sockets -= upgrade_.voice;
    --monitor_.metrics.sockets;
  }

  void accept();

  void send(std::string message) {
    if (!open_) return;
    queued_bytes_ += message.size();
    outbox_.push_back(std::move(message));
    write_next();
  }

  std::optional<std::string> receive() { return std::exchange(inbox_, {}); }
  bool open() const { return open_; }
  const std::string& address() const { return upgrade_.address; }

  // However small its buffer, the kernel goes on adding to its last segment, up to many seconds of play.
  std::size_t backlog() {
    if (unsent_by_kernel_ > 0 || bytes_since_asking_ >= bytes_between_asking) {
      bytes_since_asking_ = 0;
      if (ioctl(socket().native_handle(), SIOCOUTQNSD, &unsent_by_kernel_) != 0) unsent_by_kernel_ = 0;
    }
    return queued_bytes_ + unsent_by_kernel_;
  }

  // After what is waiting has gone out, or its time has run out.
  void close(websocket::close_code code) {
    if (!std::exchange(open_, false)) return;
    farewell_ = code;
    wake_in(Limits::seconds_to_flush);
    write_next();
  }

 private:
  asio::basic_stream_socket<tcp, Executor>& socket() { return stream_.next_layer().socket(); }
  Meter& meter() { return stream_.next_layer().rate_policy(); }

  void read_next() {
    stream_.async_read(buffer_, [self = shared_from_this()](error_code error, std::size_t) {
      error ? self->on_read_failed(error) : self->on_message();
    });
  }

  void on_message() {
    // Closing reads whatever is left.
    if (!open_) return;
    if (stream_.got_text()) return refuse("text_message", websocket::close_code::unknown_data);
    ++monitor_.metrics.messages_received;
    meter().refund(buffer_.size());
    inbox_.emplace(static_cast<const char*>(buffer_.data().data()), buffer_.size());
    buffer_.clear();
    hooks_.on_news();
    if (open_) read_next();
  }

  void on_read_failed(error_code error) {
    if (error == websocket::error::message_too_big) return refuse("message_too_large", {});
    if (error == websocket::condition::protocol_violation || error == websocket::error::bad_frame_payload)
      return refuse("bad_frame", {});
    hang_up();
  }

  // With no code, Beast has sent one. The socket stays for a while, since closing it with input unread would
  // reset the connection, and the client might never see why.
  void refuse(std::string_view reason, websocket::close_code code) {
    if (!open_) return;
    monitor_.refused(reason, address());
    close(code);
    hooks_.on_news();
  }

  void write_next() {
    if (writing_ || !stream_.is_open()) return;
    if (!outbox_.empty()) {
      writing_ = true;
      stream_.async_write(
          asio::buffer(outbox_.front()),
          [self = shared_from_this()](error_code error, std::size_t) { self->on_written(error); });
    } else if (farewell_ != websocket::close_code::none) {
      writing_ = true;
      stream_.async_close(farewell_, [self = shared_from_this()](error_code) { self->hang_up(); });
    }
  }

  // After a failure nothing more is written. Reading ends the link, once it has had the client's last words.
  void on_written(error_code error) {
    if (error) return;
    ++monitor_.metrics.messages_sent;
    queued_bytes_ -= outbox_.front().size();
    bytes_since_asking_ += outbox_.front().size();
    outbox_.pop_front();
    writing_ = false;
    write_next();
  }

  void wake_in(double seconds) {
    timer_.expires_after(
        std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds)));
    timer_.async_wait([self = shared_from_this(), turn = ++timer_turn_](error_code) {
      if (turn == self->timer_turn_) self->on_timer();
    });
  }

  void on_timer() {
    if (!open_) return hang_up();
    const double silence = steady_seconds() - meter().heard_at;
    if (silence >= longest_silence_) {
      monitor_.refused("silent", address());
      return hang_up();
    }
    const double before_ping = longest_silence_ / 2;
    if (silence >= before_ping && !std::exchange(pinging_, true))
      stream_.async_ping({}, [self = shared_from_this()](error_code) { self->pinging_ = false; });
    wake_in((silence < before_ping ? before_ping : longest_silence_) - silence);
  }

  void hang_up() {
    ++timer_turn_;
    timer_.cancel();
    stream_.next_layer().close();
    if (std::exchange(open_, false)) hooks_.on_news();
  }

  Upgrade upgrade_;
  Monitor& monitor_;
  SocketHooks hooks_;
  double longest_silence_;
  websocket::stream<MeteredStream, false> stream_;
  asio::steady_timer timer_;
  // A wait that has already fired cannot be cancelled, so each is numbered and only the latest counts.
  int timer_turn_ = 0;

  // One byte more than a message, so that it is the limit and not the buffer that stops one.
  beast::flat_static_buffer<shooter::max_client_message_bytes + 1> buffer_;
  std::optional<std::string> inbox_;
  std::deque<std::string> outbox_;
  std::size_t queued_bytes_ = 0;
  std::size_t bytes_since_asking_ = 0;
  int unsent_by_kernel_ = 0;
  websocket::close_code farewell_ = websocket::close_code::none;
  bool open_ = false;
  bool writing_ = false;
  bool pinging_ = false;
};

class SocketLink final : public shooter::Link {
 public:
  explicit SocketLink(std::shared_ptr<Socket> socket) : socket_(std::move(socket)) {}
  ~SocketLink() override { socket_->close(websocket::close_code::normal); }

  void send(std::string message) override { socket_->send(std::move(message)); }
  std::optional<std::string> receive() override { return socket_->receive(); }
  bool open() const override { return socket_->open(); }
  std::size_t backlog() const override { return socket_->backlog(); }
  std::string address() const override { return socket_->address(); }

 private:
  std::shared_ptr<Socket> socket_;
};

void Socket::accept() {
  error_code failed;
  // The family matters only for making addresses, which is never done with this socket.
  if (socket().assign(tcp::v4(), upgrade_.socket.number(), failed)) return;
  upgrade_.socket.release();
  std::ignore = socket().set_option(asio::socket_base::send_buffer_size(kernel_send_bytes), failed);
  stream_.binary(true);
  stream_.auto_fragment(false);
  stream_.read_message_max(shooter::max_client_message_bytes);
  stream_.set_option(websocket::stream_base::decorator(
      [](websocket::response_type& response) { response.set(beast::http::field::server, "quermesse"); }));

  // The API has checked the real request, and only its key bears on the answer.
  websocket::request_type request(beast::http::verb::get, "/", 11);
  request.set(beast::http::field::host, "quermesse");
  request.set(beast::http::field::connection, "upgrade");
  request.set(beast::http::field::upgrade, "websocket");
  request.set(beast::http::field::sec_websocket_version, "13");
  request.set(beast::http::field::sec_websocket_key, upgrade_.key);
  wake_in(Limits::seconds_to_flush);
  stream_.async_accept(request, [self = shared_from_this()](error_code error) {
    if (error || !self->socket().is_open()) return self->hang_up();
    self->open_ = true;
    self->on_timer();
    self->hooks_.on_open(std::make_unique<SocketLink>(self));
    if (self->open_) self->read_next();
  });
}

}  // namespace

void accept_websocket(asio::io_context& context, Upgrade upgrade, const Limits& limits, Monitor& monitor,
                      SocketHooks hooks) {
  std::make_shared<Socket>(context, std::move(upgrade), limits, monitor, std::move(hooks))->accept();
}

}  // namespace qm::server
