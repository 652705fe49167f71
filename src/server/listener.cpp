#include "server/listener.hpp"

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>
#include <cstdio>
#include <ctime>
#include <list>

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

Response answer(Message& message, const Handler& handler) {
  auto request = parse_target(message.target());
  if (!request) return error_response(400, "bad_request", "The address is malformed.");
  request->method = message.method_string();
  request->body = std::move(message.body());
  for (const auto& field : message) {
    std::string& value = request->headers[lower_case(field.name_string())];
    value.append(value.empty() ? "" : ", ").append(field.value());
  }
  try {
    return handler(*request);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "quermesse-server: %s failed: %s\n", request->path.c_str(), error.what());
    return error_response(500, "internal", "The server could not answer.");
  }
}

class Connection {
 public:
  Connection(tcp::socket socket, const Limits& limits)
      : stream_(std::move(socket)), buffer_(std::size_t{4} * limits.header_bytes), limits_(limits) {}

  Task converse(const Handler& handler) {
    while (!stopping_) {
      http::request_parser<http::string_body> parser;
      if (const beast::error_code error = co_await receive(parser)) {
        if (const auto refusal = refusal_for(error)) co_await refuse(*refusal);
        co_return;
      }
      Message& message = parser.get();
      stopping_ = stopping_ || !message.keep_alive();
      const Response response = answer(message, handler);
      if (!co_await send(response, message.method() != http::verb::head)) co_return;
    }
  }

  Task refuse(const Response& refusal) {
    stopping_ = true;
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
  asio::awaitable<beast::error_code> receive(http::request_parser<http::string_body>& parser) {
    parser.header_limit(limits_.header_bytes);
    parser.body_limit(limits_.body_bytes);
    stream_.expires_after(std::chrono::seconds(limits_.seconds));
    const auto [error, size] = co_await http::async_read_header(stream_, buffer_, parser, with_error);
    if (error || parser.is_done()) co_return error;
    if (beast::iequals(parser.get()[http::field::expect], "100-continue")) {
      constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
      co_await asio::async_write(stream_, asio::buffer(go_on), with_error);
    }
    co_return std::get<0>(co_await http::async_read(stream_, buffer_, parser, with_error));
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
  const Limits& limits_;
  bool sending_ = false;
  bool stopping_ = false;
};

class Listener {
 public:
  Listener(const Listening& listening, const Handler& handler)
      : limits_(listening.limits), handler_(handler) {
    const auto found = tcp::resolver(context_).resolve(listening.host, std::to_string(listening.port));
    acceptor_ = tcp::acceptor(context_, found.begin()->endpoint());
  }

  int port() const { return acceptor_.local_endpoint().port(); }

  void run() {
    signals_.async_wait([this](beast::error_code, int) { context_.stop(); });
    asio::co_spawn(context_, accept(), asio::detached);
    context_.run();

    acceptor_.close();
    for (Connection& connection : connections_) connection.stop();
    context_.restart();
    context_.run_for(time_to_finish);
  }

 private:
  Task accept() {
    asio::steady_timer pause(context_);
    while (acceptor_.is_open()) {
      tcp::socket socket(context_);
      const auto [error] = co_await acceptor_.async_accept(socket, with_error);
      if (!error) {
        asio::co_spawn(context_, attend(std::move(socket)), asio::detached);
      } else if (acceptor_.is_open()) {
        // Most likely no descriptors are left, and trying again at once would spin.
        pause.expires_after(std::chrono::milliseconds(50));
        co_await pause.async_wait(with_error);
      }
    }
  }

  Task attend(tcp::socket socket) {
    socket.set_option(tcp::no_delay(true));
    const auto connection = connections_.emplace(connections_.end(), std::move(socket), limits_);
    if (connections_.size() > limits_.connections) {
      const Response busy = error_response(503, "busy", "The server is full. Try again shortly.");
      co_await connection->refuse(busy);
    } else {
      co_await connection->converse(handler_);
    }
    connections_.erase(connection);
  }

  const Limits& limits_;
  const Handler& handler_;
  asio::io_context context_{1};
  asio::signal_set signals_{context_, SIGINT, SIGTERM};
  tcp::acceptor acceptor_{context_};
  std::list<Connection> connections_;
};

}  // namespace

Result<> listen(const Listening& listening, const Handler& handler) {
  try {
    Listener listener(listening, handler);
    listening.on_ready(listener.port());
    listener.run();
    return {};
  } catch (const boost::system::system_error& error) {
    const char* advice = error.code() == asio::error::address_in_use ? "; choose another with --port" : "";
    return failure("cannot listen on " + listening.host + " port " + std::to_string(listening.port) + ": " +
                   error.code().message() + advice);
  }
}

}  // namespace qm::server
