#pragma once

#include <optional>
#include <string>

#include "server/http.hpp"

// A client that is made by hand, so that it can break any rule of HTTP or of WebSockets.
namespace qm::server {

// Where a client connects from and to. Both are on loopback.
struct Place {
  int port = 0;
  std::string source = "127.0.0.1";
  // Whole lines.
  std::string headers;
  // Zero is the system's choice.
  int receive_buffer = 0;
};

struct Answer {
  int status = 0;
  std::string head;
  std::string body;

  Json json() const { return Json::parse(body).value(); }
  // Such as "429 too_many_rooms".
  std::string refusal() const;
};

enum Opcode : std::uint8_t { continuation = 0, text = 1, binary = 2, closing = 8, ping = 9, pong = 10 };

struct Frame {
  int opcode = 0;
  std::string payload;
};

std::string frame_bytes(int opcode, std::string_view payload, bool last = true);

// Reading waits, and throws if that takes a minute.
class Wire {
 public:
  explicit Wire(Place place);

  // False if the server has gone.
  bool write(std::string_view bytes);
  Answer ask(const std::string& method, const std::string& path, const std::string& body = "");
  Answer upgrade(const std::string& code);
  Answer read_answer();
  // Nothing at the end of the stream.
  std::optional<Frame> read_frame();
  // Reads on to the closing frame. Zero if the stream ends without one.
  int close_code();

 private:
  bool fill(std::size_t bytes);
  std::string take(std::size_t bytes);

  Place place_;
  Descriptor socket_;
  std::string unread_;
};

}  // namespace qm::server
