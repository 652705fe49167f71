#include "server/listener.hpp"

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>
#include <ctime>
#include <list>

#include "server/drain.hpp"
#include "server/service.hpp"

namespace qm::server {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::ip::tcp;
using Message = http::request<http::string_body>;
using Task = asio::awaitable<void>;

// Awaiting with this gives an error code in place of an exception.
constexpr auto with_error = asio::as_tuple(asio::deferred);
constexpr std::chrono::seconds time_to_finish{3};
// Beyond this many that are waiting to see why they were turned away, the rest are not told.
constexpr int most_being_refused = 128;

std::string http_date() {
  const std::time_t now = std::time(nullptr);
  std::tm utc{};
  char text[32];
  return {text, std::strftime(text, sizeof text, "%a, %d %b %Y %T GMT", gmtime_r(&now, &utc))};
}

// Nothing, when the client has simply gone.
std::optional<Response> refusal_for(beast::error_code error) {
  if (error == http::error::header_limit)
    return error_response(431, "headers_too_large", "The request's headers are too large.");
  if (error == http::error::body_limit || error == http::error::buffer_overflow)
    return error_response(413, "body_too_large", "The request's body is too large.");
  if (error == http::error::end_of_stream ||
      error.category() != make_error_code(http::error::bad_method).category())
    return {};
  return error_response(400, "bad_request", "The request is not valid HTTP.");
}

std::optional<Request> request_in(const Message& message) {
  auto request = parse_target(message.target());
  if (!request) return {};
  request->method = message.method_string();
  for (const auto& field : message) {
    std::string& value = request->headers[lower_case(field.name_string())];
    value.append(value.empty() ? "" : ", ").append(field.value());
  }
  return request;
}

class Connection {
 public:
  Connection(tcp::socket socket, std::string peer, const Limits& limits, Service& service)
      : stream_(std::move(socket)),
        buffer_(std::size_t{4} * Limits::header_bytes),
        peer_(std::move(peer)),
        limits_(limits),
        service_(service) {}

  Task converse(std::vector<Hold> holds) {
    while (!stopping_) {
      http::request_parser<http::string_body> parser;
      std::optional<Request> request;
      if (const beast::error_code error = co_await receive(parser, request)) {
        if (const auto refusal = refusal_for(error)) co_await refuse(*refusal);
        co_return;
      }
      if (!request) {
        const Response refusal = error_response(400, "bad_request", "The address is malformed.");
        co_await refuse(refusal);
        co_return;
      }
      request->body = std::move(parser.get().body());
      stopping_ = stopping_ || !parser.get().keep_alive();
      const Response response = service_.answer(*request, peer_);
      if (response.take_over) {
        holds.push_back(response.hold);
        response.take_over({Descriptor(stream_.release_socket().release()),
                            std::string(request->header("sec-websocket-key")), request->address,
                            std::move(holds)});
        co_return;
      }
      const Response ready = co_await when_ready(response);
      if (!co_await send(ready, request->method != "HEAD")) co_return;
    }
  }

  Task refuse(const Response& refusal) {
    stopping_ = true;
    service_.note_refusal(refusal, peer_);
    if (!co_await send(refusal, true)) co_return;
    // Closing with input unread would reset the connection, and the client might never see why.
    beast::error_code ignored;
    std::ignore = stream_.socket().shutdown(tcp::socket::shutdown_send, ignored);
    stream_.expires_after(time_to_finish);
    char unwanted[4096];
    while (!std::get<0>(co_await stream_.async_read_some(asio::buffer(unwanted), with_error))) {
    }
  }

  // Hangs up now, or after the reply that is being sent.
  void stop() {
    stopping_ = true;
    if (!sending_) stream_.close();
  }

 private:
  asio::awaitable<beast::error_code> receive(http::request_parser<http::string_body>& parser,
                                             std::optional<Request>& request) {
    parser.header_limit(Limits::header_bytes);
    parser.body_limit(Limits::body_bytes);
    stream_.expires_after(std::chrono::seconds(limits_.seconds));
    const auto [error, size] = co_await http::async_read_header(stream_, buffer_, parser, with_error);
    if (!error) request = request_in(parser.get());
    if (!request || parser.is_done()) co_return error;
    const std::uint64_t body_limit = Service::body_limit(request->path);
    if (parser.content_length().value_or(0) > body_limit) co_return http::error::body_limit;
    parser.body_limit(body_limit);
    if (beast::iequals(parser.get()[http::field::expect], "100-continue")) {
      constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
      co_await asio::async_write(stream_, asio::buffer(go_on), with_error);
    }
    co_return std::get<0>(co_await http::async_read(stream_, buffer_, parser, with_error));
  }

  asio::awaitable<Response> when_ready(const Response& response) {
    if (!response.later) co_return response;
    struct Awaited {
      asio::steady_timer bell;
      std::optional<Response> response;
    };
    const auto executor = stream_.get_executor();
    const auto awaited = std::make_shared<Awaited>(asio::steady_timer(executor, std::chrono::hours(1)));
    sending_ = true;
    // The other thread has no share in it, which it might outlive this one's context with.
    response.later([executor, weak = std::weak_ptr(awaited)](Response given) {
      asio::post(executor, [weak, given = std::move(given)]() mutable {
        const std::shared_ptr<Awaited> waiting = weak.lock();
        if (!waiting) return;
        waiting->response = std::move(given);
        waiting->bell.cancel();
      });
    });
    co_await awaited->bell.async_wait(with_error);
    co_return std::move(awaited->response).value_or(internal_error());
  }

  asio::awaitable<bool> send(const Response& response, bool with_body) {
    http::response<http::span_body<const char>> message;
    message.result(response.status);
    for (const auto& [name, value] : response.headers) message.set(name, value);
    message.set(http::field::date, http_date());
    message.set("X-Content-Type-Options", "nosniff");
    message.keep_alive(!stopping_);
    if (response.status != 304 && response.status != 204)
      message.content_length(response.body ? response.body->size() : 0);
    if (response.body && with_body) message.body() = {response.body->data(), response.body->size()};

    sending_ = true;
    // The time limit starts again with each piece, so a slow line gets a large file in the end.
    for (http::serializer<false, http::span_body<const char>> pieces(message); !pieces.is_done();) {
      stream_.expires_after(std::chrono::seconds(limits_.seconds));
      if (std::get<0>(co_await http::async_write_some(stream_, pieces, with_error))) co_return false;
    }
    sending_ = false;
    co_return true;
  }

  beast::tcp_stream stream_;
  beast::flat_buffer buffer_;
  std::string peer_;
  const Limits& limits_;
  Service& service_;
  bool sending_ = false;
  bool stopping_ = false;
};

class BeastListener final : public Listener {
 public:
  explicit BeastListener(const Options& options) : limits_(options.limits) {
    const auto found = tcp::resolver(context_).resolve(options.host, std::to_string(options.port));
    acceptor_ = tcp::acceptor(context_, found.begin()->endpoint());
    port_ = acceptor_.local_endpoint().port();
  }

  int port() const override { return port_; }

  void mind_signals() override {
    signals_.add(SIGINT);
    signals_.add(SIGTERM);
    signals_.add(SIGUSR1);
    await_signal();
  }

  void run(Service& service, Drain& drain) override {
    drain_ = &drain;
    asio::co_spawn(context_, accept(service), asio::detached);
    while (!stopping_) context_.run_one();
  }

  void stop() override {
    asio::post(context_, [this] { stopping_ = true; });
  }

  void finish() override {
    acceptor_.close();
    signals_.cancel();
    for (Connection& connection : connections_) connection.stop();
    context_.run_for(time_to_finish);
  }

 private:
  void await_signal() {
    signals_.async_wait([this](beast::error_code cancelled, int signal) {
      if (cancelled || signal != SIGUSR1) return stop();
      drain_->begin();
      await_signal();
    });
  }

  Task accept(Service& service) {
    asio::steady_timer pause(context_);
    while (acceptor_.is_open()) {
      tcp::socket socket(context_);
      tcp::endpoint peer;
      const auto [error] = co_await acceptor_.async_accept(socket, peer, with_error);
      if (!error) {
        asio::co_spawn(context_, attend(std::move(socket), peer.address().to_string(), service),
                       asio::detached);
      } else if (acceptor_.is_open()) {
        // Most likely no descriptors are left, and trying again at once would spin.
        pause.expires_after(std::chrono::milliseconds(50));
        co_await pause.async_wait(with_error);
      }
    }
  }

  Task attend(tcp::socket socket, std::string peer, Service& service) {
    socket.set_option(tcp::no_delay(true));
    auto holds = service.admit(peer);
    const auto connection =
        connections_.emplace(connections_.end(), std::move(socket), peer, limits_, service);
    if (holds) {
      co_await connection->converse(std::move(*holds));
    } else if (being_refused_ < most_being_refused) {
      ++being_refused_;
      co_await connection->refuse(holds.error());
      --being_refused_;
    } else {
      service.note_refusal(holds.error(), peer);
    }
    connections_.erase(connection);
  }

  Limits limits_;
  asio::io_context context_{1};
  asio::signal_set signals_{context_};
  tcp::acceptor acceptor_{context_};
  std::list<Connection> connections_;
  Drain* drain_ = nullptr;
  int port_ = 0;
  int being_refused_ = 0;
  bool stopping_ = false;
};

}  // namespace

Result<std::unique_ptr<Listener>> Listener::open(const Options& options) {
  try {
    return std::make_unique<BeastListener>(options);
  } catch (const boost::system::system_error& error) {
    const char* advice = error.code() == asio::error::address_in_use ? "; choose another with --port" : "";
    return failure("cannot listen on " + options.host + " port " + std::to_string(options.port) + ": " +
                   error.code().message() + advice);
  }
}

}  // namespace qm::server
