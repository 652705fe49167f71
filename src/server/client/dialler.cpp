#include "server/client/dialler.hpp"

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <charconv>
#include <deque>

#include "games/shooter/net/codec.hpp"

namespace qm::server {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::ip::tcp;
using beast::error_code;
using Clock = std::chrono::steady_clock;
using Stream = asio::basic_stream_socket<tcp, asio::io_context::executor_type>;

constexpr std::chrono::seconds longest_fetch{5};

struct Destination {
  tcp::endpoint endpoint;
  // For the Host header.
  std::string authority;

  // A failure here shows when the socket connects.
  Stream socket_on(asio::io_context& context, int machine) const {
    Stream socket(context.get_executor());
    error_code ignored;
    std::ignore = socket.open(endpoint.protocol(), ignored);
    std::ignore = socket.set_option(tcp::no_delay(true), ignored);
    constexpr std::uint32_t first_source = 127U << 24 | 1U << 16 | 1U;
    if (endpoint.address().is_v4() && endpoint.address().is_loopback())
      std::ignore = socket.bind({asio::ip::address_v4(first_source + machine), 0}, ignored);
    return socket;
  }
};

class Socket : public std::enable_shared_from_this<Socket> {
 public:
  Socket(Stream stream, std::function<void()> on_news)
      : stream_(std::move(stream)), on_news_(std::move(on_news)) {
    stream_.binary(true);
    stream_.read_message_max(shooter::max_room_message_bytes);
    // Masks guard proxies against pages, and secure ones would cost more than the rest of a write.
    stream_.secure_prng(false);
  }

  void connect(const Destination& destination, std::string_view path) {
    auto on_connected = [self = shared_from_this(), host = destination.authority,
                         target = std::string(path)](error_code error) {
      if (error) return self->hang_up();
      self->stream_.async_handshake(host, target, [self](error_code refused) {
        if (refused) return self->hang_up();
        self->read_next();
        self->write_next();
      });
    };
    stream_.next_layer().async_connect(destination.endpoint, std::move(on_connected));
  }

  void send(std::string message) {
    outbox_.push_back(std::move(message));
    if (!busy_) write_next();
  }

  std::optional<std::string> receive() {
    if (inbox_.empty()) return {};
    std::string message = std::move(inbox_.front());
    inbox_.pop_front();
    return message;
  }

  bool open() const { return stream_.next_layer().is_open(); }

  void let_go() {
    wanted_ = false;
    if (!stream_.is_open()) return hang_up();
    if (!busy_) write_next();
  }

 private:
  void read_next() {
    stream_.async_read(buffer_, [self = shared_from_this()](error_code error, std::size_t size) {
      if (error) return self->hang_up();
      if (!self->wanted_) return;
      self->inbox_.emplace_back(static_cast<const char*>(self->buffer_.data().data()), size);
      self->buffer_.clear();
      self->read_next();
      self->on_news_();
    });
  }

  void write_next() {
    busy_ = !outbox_.empty() || !wanted_;
    if (!outbox_.empty()) {
      stream_.async_write(asio::buffer(outbox_.front()),
                          [self = shared_from_this()](error_code error, std::size_t) {
                            self->outbox_.pop_front();
                            if (!error) self->write_next();
                          });
    } else if (!wanted_) {
      stream_.async_close(beast::websocket::close_code::normal, [self = shared_from_this()](error_code) {});
    }
  }

  void hang_up() {
    error_code ignored;
    std::ignore = stream_.next_layer().close(ignored);
    if (wanted_) on_news_();
  }

  beast::websocket::stream<Stream, false> stream_;
  std::function<void()> on_news_;
  beast::flat_buffer buffer_;
  std::deque<std::string> inbox_;
  std::deque<std::string> outbox_;
  // With the handshake, a write or the closing.
  bool busy_ = true;
  bool wanted_ = true;
};

class SocketLink final : public shooter::Link {
 public:
  explicit SocketLink(std::shared_ptr<Socket> socket) : socket_(std::move(socket)) {}
  ~SocketLink() override { socket_->let_go(); }

  void send(std::string message) override { socket_->send(std::move(message)); }
  std::optional<std::string> receive() override { return socket_->receive(); }
  bool open() const override { return socket_->open(); }

 private:
  std::shared_ptr<Socket> socket_;
};

class BeastDialler final : public Dialler {
 public:
  explicit BeastDialler(Destination destination) : destination_(std::move(destination)) {}

  Result<Reply> fetch(std::string_view method, std::string_view path, std::string body, int machine,
                      std::string_view token) override {
    http::request<http::string_body> request(http::string_to_verb(method), path, 11, std::move(body));
    request.set(http::field::host, destination_.authority);
    if (!token.empty()) request.set(http::field::authorization, "Bearer " + std::string(token));
    request.keep_alive(false);
    request.prepare_payload();
    http::response<http::string_body> response;
    beast::flat_buffer buffer;
    Stream socket = destination_.socket_on(context_, machine);

    const auto deadline = Clock::now() + longest_fetch;
    error_code error =
        await(socket, deadline, [&](auto done) { socket.async_connect(destination_.endpoint, done); });
    if (!error) error = await(socket, deadline, [&](auto done) { http::async_write(socket, request, done); });
    if (!error)
      error = await(socket, deadline, [&](auto done) { http::async_read(socket, buffer, response, done); });
    if (error) return failure("no server answers at " + destination_.authority + ": " + error.message());
    return Reply{static_cast<int>(response.result_int()), std::move(response.body())};
  }

  std::unique_ptr<shooter::Link> dial(std::string_view path, int machine,
                                      std::function<void()> on_news) override {
    auto socket = std::make_shared<Socket>(destination_.socket_on(context_, machine), std::move(on_news));
    socket->connect(destination_, path);
    return std::make_unique<SocketLink>(std::move(socket));
  }

  void run_for(double seconds) override {
    context_.run_for(
        std::chrono::duration_cast<std::chrono::nanoseconds>(std::chrono::duration<double>(seconds)));
    context_.poll();
  }

 private:
  template <typename Begin>
  error_code await(Stream& socket, Clock::time_point deadline, const Begin& begin) {
    std::optional<error_code> outcome;
    begin([&outcome](error_code error, auto...) { outcome = error; });
    while (!outcome && Clock::now() < deadline) context_.run_one_until(deadline);
    if (outcome) return *outcome;
    socket.close();
    while (!outcome) context_.run_one();
    return asio::error::timed_out;
  }

  Destination destination_;
  asio::io_context context_{1};
  asio::executor_work_guard<asio::io_context::executor_type> staying_{context_.get_executor()};
};

}  // namespace

Result<std::unique_ptr<Dialler>> Dialler::to(std::string_view url) {
  if (!url.starts_with("ws://") && !url.starts_with("http://"))
    return failure("the address must be like ws://127.0.0.1:8124");
  url.remove_prefix(url.find("//") + 2);
  const std::string authority(url.substr(0, url.find('/')));
  const std::size_t colon = authority.ends_with(']') ? authority.npos : authority.rfind(':');
  std::string host = authority.substr(0, colon);
  std::erase_if(host, [](char letter) { return letter == '[' || letter == ']'; });
  const std::string port = colon == authority.npos ? "80" : authority.substr(colon + 1);
  std::uint16_t number = 0;
  const auto [end, fault] = std::from_chars(port.data(), port.data() + port.size(), number);
  if (host.empty() || fault != std::errc() || *end != '\0')
    return failure("the address must have a host, and a port up to 65535");

  asio::io_context context;
  error_code error;
  const auto found = tcp::resolver(context).resolve(host, port, error);
  if (error) return failure("cannot find " + authority + ": " + error.message());
  // The server listens on IPv4 unless it is told otherwise.
  const auto four =
      std::find_if(found.begin(), found.end(), [](auto& each) { return each.endpoint().address().is_v4(); });
  return std::make_unique<BeastDialler>(
      Destination{*(four != found.end() ? four : found.begin()), authority});
}

}  // namespace qm::server
