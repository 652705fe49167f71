#pragma once

#include <openssl/types.h>

#include <boost/asio/buffer.hpp>
#include <boost/asio/io_context.hpp>
#include <functional>
#include <memory>
#include <string>

#include "platform/address.hpp"
#include "platform/desktop/net/lookup.hpp"
#include "platform/network.hpp"

namespace qm::platform {

// What all wires share. Only the thread that runs `io` uses the rest.
struct Switchboard {
  boost::asio::io_context io{1};
  Resolver resolver;
  // Made for the first wire that needs it.
  std::shared_ptr<SSL_CTX> trust;
};

// A stream to a server, with or without TLS. Both kinds are one type and handlers lose theirs, so that
// Beast is instantiated once and Asio's TLS is compiled apart from it. A handler must keep the wire alive.
class Wire {
 public:
  using executor_type = boost::asio::io_context::executor_type;
  using Connected = std::move_only_function<void(NetworkFault)>;
  using Moved = std::move_only_function<void(boost::system::error_code, std::size_t)>;

  explicit Wire(Switchboard& switchboard);
  ~Wire();

  void connect(const Address& address, Connected done);
  // Whatever is under way fails.
  void close();

  executor_type get_executor() const;

  template <typename Buffers, typename Handler>
  void async_read_some(const Buffers& buffers, Handler&& done) {
    auto room = boost::asio::buffer_sequence_begin(buffers);
    const auto end = boost::asio::buffer_sequence_end(buffers);
    while (room != end && boost::asio::mutable_buffer(*room).size() == 0) ++room;
    read(room != end ? boost::asio::mutable_buffer(*room) : boost::asio::mutable_buffer(),
         std::forward<Handler>(done));
  }

  // The parts are joined, or else a frame's head and its body would each take a packet.
  template <typename Buffers, typename Handler>
  void async_write_some(const Buffers& buffers, Handler&& done) {
    outgoing_.resize(std::min(boost::asio::buffer_size(buffers), largest_write));
    boost::asio::buffer_copy(boost::asio::buffer(outgoing_), buffers);
    write(std::forward<Handler>(done));
  }

 private:
  static constexpr std::size_t largest_write = 16384;
  class Line;

  void read(boost::asio::mutable_buffer room, Moved done);
  void write(Moved done);

  std::unique_ptr<Line> line_;
  std::string outgoing_;
};

}  // namespace qm::platform
