#include "wire.hpp"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <stdexcept>

namespace qm::server {
namespace {

sockaddr_in address_of(const std::string& host, int port) {
  sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port)};
  inet_pton(AF_INET, host.c_str(), &address.sin_addr);
  return address;
}

int two_bytes(std::string_view bytes) {
  return static_cast<unsigned char>(bytes[0]) << 8 | static_cast<unsigned char>(bytes[1]);
}

}  // namespace

std::string Answer::refusal() const {
  return std::to_string(status) + " " + std::string(json()["error"].text().value_or(""));
}

// Its mask is zero, which leaves the payload as it is.
std::string frame_bytes(int opcode, std::string_view payload, bool last) {
  std::string bytes{static_cast<char>((last ? 0x80 : 0) | opcode),
                    static_cast<char>(0x80 | std::min<std::size_t>(payload.size(), 126))};
  if (payload.size() >= 126)
    bytes += {static_cast<char>(payload.size() >> 8), static_cast<char>(payload.size())};
  return bytes.append(4, '\0').append(payload);
}

Wire::Wire(Place place) : place_(std::move(place)), socket_(socket(AF_INET, SOCK_STREAM, 0)) {
  const int number = socket_.number();
  const timeval patience{.tv_sec = 60};
  const int yes = 1;
  setsockopt(number, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  setsockopt(number, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
  setsockopt(number, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
  if (place_.receive_buffer > 0)
    setsockopt(number, SOL_SOCKET, SO_RCVBUF, &place_.receive_buffer, sizeof(int));
  const sockaddr_in from = address_of(place_.source, 0);
  const sockaddr_in to = address_of("127.0.0.1", place_.port);
  if (bind(number, reinterpret_cast<const sockaddr*>(&from), sizeof from) != 0 ||
      connect(number, reinterpret_cast<const sockaddr*>(&to), sizeof to) != 0)
    throw std::runtime_error("cannot connect");
}

bool Wire::write(std::string_view bytes) {
  return send(socket_.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
}

Answer Wire::ask(const std::string& method, const std::string& path, const std::string& body) {
  write(method + " " + path + " HTTP/1.1\r\nHost: fair.example\r\n" + place_.headers +
        "Content-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body);
  return read_answer();
}

Answer Wire::upgrade(const std::string& code) {
  write("GET /ws/" + code + " HTTP/1.1\r\nHost: fair.example\r\n" + place_.headers +
        "Connection: keep-alive, Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
  return read_answer();
}

Answer Wire::read_answer() {
  while (!unread_.contains("\r\n\r\n"))
    if (!fill(unread_.size() + 1)) return {};
  Answer answer{.head = take(unread_.find("\r\n\r\n") + 4)};
  answer.status = std::stoi(answer.head.substr(answer.head.find(' ')));
  constexpr std::string_view length = "Content-Length:";
  if (const std::size_t at = answer.head.find(length); at != std::string::npos)
    answer.body = take(std::stoi(answer.head.substr(at + length.size())));
  return answer;
}

std::optional<Frame> Wire::read_frame() {
  if (!fill(2)) return {};
  const int header = two_bytes(take(2));
  const std::size_t size = (header & 127) == 126 && fill(2) ? two_bytes(take(2)) : header & 127;
  if (!fill(size)) return {};
  return Frame{header >> 8 & 15, take(size)};
}

int Wire::close_code() {
  while (const auto frame = read_frame())
    if (frame->opcode == closing) return two_bytes(frame->payload);
  return 0;
}

bool Wire::fill(std::size_t bytes) {
  while (unread_.size() < bytes) {
    char piece[4096];
    const ssize_t size = recv(socket_.number(), piece, sizeof piece, 0);
    if (size < 0 && errno == EAGAIN) throw std::runtime_error("the server said nothing for a minute");
    if (size <= 0) return false;
    unread_.append(piece, size);
  }
  return true;
}

std::string Wire::take(std::size_t bytes) {
  fill(bytes);
  std::string taken = unread_.substr(0, bytes);
  unread_.erase(0, bytes);
  return taken;
}

}  // namespace qm::server
