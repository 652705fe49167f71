#include "platform/desktop/net/internet.hpp"

#include <atomic>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <future>

#include "platform/desktop/net/message_queue.hpp"
#include "platform/desktop/net/wire.hpp"

namespace qm::platform {

namespace asio = boost::asio;
namespace beast = boost::beast;
using boost::system::error_code;

// Beast finds these two by the wire's type.
void beast_close_socket(Wire& wire) { wire.close(); }

template <typename Handler>
void async_teardown(beast::role_type /*role*/, Wire& wire, Handler&& done) {
  wire.close();
  asio::post(wire.get_executor(), [then = std::forward<Handler>(done)] mutable { then(error_code()); });
}

namespace {

std::string target_of(const Address& address) {
  return (address.path.empty() ? "/" : address.path) + (address.query.empty() ? "" : "?") + address.query;
}

// The network thread's side of a socket or a request. Handlers keep it alive.
class Call : public std::enable_shared_from_this<Call> {
 public:
  Call(Switchboard& switchboard, Address address, const InternetOptions& options)
      : address_(std::move(address)), patience_(options.patience), deadline_(switchboard.io) {}
  virtual ~Call() = default;

  // These two may be called from any thread.
  bool ended() const { return ended_; }
  void post(std::function<void()> step) {
    asio::post(deadline_.get_executor(), [alive = shared_from_this(), then = std::move(step)] { then(); });
  }

  void start() {
    set_deadline();
    wire().connect(address_, [this, alive = shared_from_this()](NetworkFault fault) {
      fault == NetworkFault::none ? connected() : end(fault);
    });
  }

  // Nobody will ask about it again.
  virtual void abandon() { end(); }

  void end(NetworkFault fault = NetworkFault::unreachable) {
    if (ended_) return;
    fault_ = fault;
    deadline_.cancel();
    wire().close();
    hung_up();
    ended_ = true;
  }

 protected:
  virtual Wire& wire() = 0;
  virtual void connected() = 0;
  virtual void hung_up() {}

  void set_deadline() {
    deadline_.expires_after(patience_);
    deadline_.async_wait([this, alive = shared_from_this()](error_code cancelled) {
      if (!cancelled) end();
    });
  }
  void lift_deadline() { deadline_.cancel(); }

  // A handler that goes on with `step` if all went well, and otherwise ends the call.
  auto then(std::function<void()> step) {
    return [this, alive = shared_from_this(), next = std::move(step)](error_code error, std::size_t = 0) {
      error || ended_ ? end() : next();
    };
  }

  const Address address_;
  // Settled once it has ended.
  NetworkFault fault_ = NetworkFault::none;

 private:
  std::chrono::milliseconds patience_;
  asio::steady_timer deadline_;
  std::atomic<bool> ended_ = false;
};

class HttpCall final : public Call {
 public:
  HttpCall(Switchboard& switchboard, const Address& address, const InternetOptions& options,
           std::string_view method, const std::string& body, std::string_view token)
      : Call(switchboard, address, options), wire_(switchboard), lingers_(method == "PUT") {
    request_ = std::string(method) + " " + target_of(address) + " HTTP/1.1\r\nHost: " + address.authority +
               "\r\nUser-Agent: quermesse\r\nConnection: close\r\n";
    if (!token.empty()) request_.append("Authorization: Bearer ").append(token).append("\r\n");
    if (!body.empty()) request_ += "Content-Type: application/json\r\n";
    if (!body.empty() || method != "GET")
      request_ += "Content-Length: " + std::to_string(body.size()) + "\r\n";
    request_ += "\r\n" + body;
    parser_.body_limit(max_received_bytes);
    parser_.skip(method == "HEAD");
  }

  void abandon() override {
    if (!lingers_) end();
  }

  std::optional<Reply> reply() const {
    if (!ended()) return std::nullopt;
    if (fault_ != NetworkFault::none) return Reply{fault_};
    return Reply{.status = static_cast<int>(parser_.get().result_int()), .body = parser_.get().body()};
  }

 private:
  Wire& wire() override { return wire_; }

  void connected() override {
    asio::async_write(wire_, asio::buffer(request_), then([this] {
                        beast::http::async_read(wire_, buffer_, parser_,
                                                then([this] { end(NetworkFault::none); }));
                      }));
  }

  Wire wire_;
  bool lingers_;
  std::string request_;
  beast::flat_buffer buffer_{max_received_bytes};
  beast::http::response_parser<beast::http::string_body> parser_;
};

class SocketCall final : public Call {
 public:
  SocketCall(Switchboard& switchboard, const Address& address, const InternetOptions& options)
      : Call(switchboard, address, options), stream_(switchboard) {
    stream_.binary(true);
    stream_.auto_fragment(false);
    stream_.read_message_max(max_received_bytes);
    limit_silence(options.silence);
  }

  // These three are the game's.
  void send(std::string message) {
    if (!open()) return;
    overflowed_ = !outbox_.push(std::move(message));
    if (!write_asked_.exchange(true) || overflowed_) post([this] { overflowed_ ? end() : write_next(); });
  }
  std::optional<std::string> receive() { return inbox_.pop(); }
  bool open() const { return !ended() && !overflowed_; }

  void abandon() override {
    if (!shaken_) return end();
    if (ended() || std::exchange(leaving_, true)) return;
    set_deadline();
    write_next();
  }

 private:
  using Timeouts = beast::websocket::stream_base::timeout;

  Wire& wire() override { return stream_.next_layer(); }

  void limit_silence(std::chrono::steady_clock::duration silence) {
    stream_.set_option(Timeouts{beast::websocket::stream_base::none(), silence, true});
  }

  // Beast's own timer would keep the thread at work.
  void hung_up() override { limit_silence(beast::websocket::stream_base::none()); }

  void connected() override {
    stream_.async_handshake(address_.authority, target_of(address_), then([this] {
                              shaken_ = true;
                              lift_deadline();
                              read_next();
                              write_next();
                            }));
  }

  // Reading goes on while it leaves: to close with bytes unread resets the line, and may lose what was sent.
  void read_next() {
    stream_.async_read(buffer_, then([this] {
                         std::string message(static_cast<const char*>(buffer_.data().data()), buffer_.size());
                         buffer_.clear();
                         leaving_ || inbox_.push(std::move(message)) ? read_next() : end();
                       }));
  }

  void write_next() {
    write_asked_ = false;
    if (!shaken_ || writing_ || ended()) return;
    if (auto message = outbox_.pop()) {
      writing_ = true;
      outgoing_ = std::move(*message);
      stream_.async_write(asio::buffer(outgoing_), written());
    } else if (leaving_) {
      writing_ = true;
      stream_.async_close(beast::websocket::close_code::normal, then([this] { end(); }));
    }
  }

  // A write that fails leaves the ending to the reader, which may yet have the server's last words to take.
  Wire::Moved written() {
    return [this, alive = shared_from_this()](error_code error, std::size_t) {
      writing_ = error.failed();
      write_next();
    };
  }

  // Without compression, whose code is large.
  beast::websocket::stream<Wire, false> stream_;
  beast::flat_buffer buffer_;
  MessageQueue inbox_;
  MessageQueue outbox_;
  std::string outgoing_;
  std::atomic<bool> write_asked_ = false;
  std::atomic<bool> overflowed_ = false;
  bool shaken_ = false;
  bool writing_ = false;
  bool leaving_ = false;
};

// The game's hold on a call, which keeps the switchboard for as long as the call needs it.
template <typename Kind>
struct Hold {
  ~Hold() {
    call->post([held = call.get()] { held->abandon(); });
  }

  std::shared_ptr<Switchboard> switchboard;
  std::shared_ptr<Kind> call;
};

class HeldSocket final : public Socket {
 public:
  HeldSocket(std::shared_ptr<Switchboard> switchboard, std::shared_ptr<SocketCall> call)
      : hold_{std::move(switchboard), std::move(call)} {}

  void send(std::string message) override { hold_.call->send(std::move(message)); }
  std::optional<std::string> receive() override { return hold_.call->receive(); }
  bool open() const override { return hold_.call->open(); }

 private:
  Hold<SocketCall> hold_;
};

class HeldFetch final : public Fetch {
 public:
  HeldFetch(std::shared_ptr<Switchboard> switchboard, std::shared_ptr<HttpCall> call)
      : hold_{std::move(switchboard), std::move(call)} {}

  std::optional<Reply> reply() override { return hold_.call->reply(); }

 private:
  Hold<HttpCall> hold_;
};

class Internet final : public Network {
 public:
  explicit Internet(InternetOptions options) : options_(std::move(options)) {
    switchboard_->resolver = options_.resolver;
  }

  ~Internet() override {
    if (!running_.valid()) return;
    for (const auto& call : calls()) call->post([held = call.get()] { held->abandon(); });
    work_.reset();
    if (running_.wait_for(options_.farewell) == std::future_status::timeout) switchboard_->io.stop();
    running_.wait();
    for (const auto& call : calls()) call->end();
  }

  std::unique_ptr<Socket> open_socket(std::string_view url) override {
    const auto address = parse_address(url);
    if (!address || !address->socket) return no_network().open_socket(url);
    auto call = std::make_shared<SocketCall>(*switchboard_, *address, options_);
    start(call);
    return std::make_unique<HeldSocket>(switchboard_, std::move(call));
  }

  std::unique_ptr<Fetch> fetch(std::string_view method, std::string_view url, std::string body,
                               std::string_view token) override {
    const auto address = parse_address(url);
    if (!address || address->socket || !is_sendable_token(token) ||
        beast::http::string_to_verb(method) == beast::http::verb::unknown)
      return no_network().fetch(method, url, {});
    auto call = std::make_shared<HttpCall>(*switchboard_, *address, options_, method, body, token);
    start(call);
    return std::make_unique<HeldFetch>(switchboard_, std::move(call));
  }

 private:
  void start(const std::shared_ptr<Call>& call) {
    std::erase_if(calls_, [](const std::weak_ptr<Call>& each) { return each.expired(); });
    calls_.push_back(call);
    call->post([held = call.get()] { held->start(); });
    if (!running_.valid()) running_ = std::async(std::launch::async, [this] { switchboard_->io.run(); });
  }

  std::vector<std::shared_ptr<Call>> calls() const {
    std::vector<std::shared_ptr<Call>> alive;
    for (const auto& each : calls_) {
      if (auto call = each.lock()) alive.push_back(std::move(call));
    }
    return alive;
  }

  InternetOptions options_;
  std::shared_ptr<Switchboard> switchboard_ = std::make_shared<Switchboard>();
  asio::executor_work_guard<Wire::executor_type> work_{switchboard_->io.get_executor()};
  std::vector<std::weak_ptr<Call>> calls_;
  std::future<void> running_;
};

}  // namespace

std::unique_ptr<Network> make_internet(const InternetOptions& options) {
  return std::make_unique<Internet>(options);
}

}  // namespace qm::platform
