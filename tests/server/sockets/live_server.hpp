#pragma once

#include <fcntl.h>
#include <gtest/gtest.h>

#include <future>

#include "games/shooter/net/codec.hpp"
#include "games/shooter/net/venues.hpp"
#include "server/server.hpp"
#include "support/scratch_folder.hpp"
#include "wire.hpp"

namespace qm::server {

// Someone in a room, who says whatever the test likes.
struct Visitor {
  Wire wire;
  shooter::Codec codec;
  std::string token;

  Visitor(const Place& place, const std::string& code) : wire(place) {
    if (wire.upgrade(code).status != 101) throw std::runtime_error("no WebSocket");
  }

  std::string bytes_of(const shooter::ClientMessage& message) {
    return frame_bytes(binary, codec.encode(message));
  }
  void send(const shooter::ClientMessage& message) { wire.write(bytes_of(message)); }

  // Reads on to the next of this kind that is wanted. It throws if the socket closes first.
  template <typename Body>
  Body await(const std::function<bool(const Body&)>& wanted = {}) {
    for (;;) {
      const auto frame = wire.read_frame();
      if (!frame || frame->opcode == closing) throw std::runtime_error("the socket closed");
      if (frame->opcode == ping) wire.write(frame_bytes(pong, frame->payload));
      if (frame->opcode != binary) continue;
      const shooter::RoomMessage message = codec.decode_from_room(frame->payload).value();
      if (const Body* body = std::get_if<Body>(&message); body && (!wanted || wanted(*body))) return *body;
    }
  }

  void catch_up() {
    send(shooter::Ping{});
    await<shooter::Pong>();
  }
};

// The whole server, in this process, on a free port of loopback.
class LiveServer : public testing::Test {
 protected:
  void start() {
    static const shooter::Venues venues;
    serving_ = std::async(std::launch::async, [this] {
      const Result<> served = serve(options, venues, monitor,
                                    [this](Listener& listener, const auto&) { ready_.set_value(&listener); });
      if (!served) ready_.set_exception(std::make_exception_ptr(std::runtime_error(served.error())));
    });
    listener_ = ready_.get_future().get();
    here.port = listener_->port();
  }

  void stop() {
    if (listener_ != nullptr) std::exchange(listener_, nullptr)->stop();
  }

  void TearDown() override {
    stop();
    if (serving_.valid()) serving_.get();
    EXPECT_EQ(monitor.metrics.sockets, 0);
  }

  Place from(std::string source) const { return {.port = here.port, .source = std::move(source)}; }
  Place with(const std::string& header) const { return {.port = here.port, .headers = header + "\r\n"}; }

  std::string make_room(const std::string& settings = "") const {
    return std::string(Wire(here).ask("POST", "/api/rooms", settings).json()["code"].text().value());
  }

  static Visitor join(const Place& place, const std::string& code, const shooter::Hello& hello = {}) {
    Visitor visitor(place, code);
    visitor.send(hello);
    visitor.token = visitor.await<shooter::Welcome>().token;
    return visitor;
  }

  // Zero if it has not been counted yet.
  double metric(const std::string& name) const {
    const std::string text = prometheus_text(monitor.metrics, {});
    const std::size_t at = text.find("\n" + name + " ");
    return at == text.npos ? 0 : std::stod(text.substr(at + name.size() + 2));
  }
  double refusals(const std::string& reason) const {
    return metric("quermesse_refusals_total{reason=\"" + reason + "\"}");
  }

  // The limit only turns a hang into a failure.
  static bool eventually(const std::function<bool()>& holds) {
    for (const double deadline = steady_seconds() + 60; steady_seconds() < deadline;) {
      if (holds()) return true;
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return false;
  }

  ScratchFolder data;
  // Tests read only when they wait for something, so they cannot answer pings in time.
  Options options{.port = 0,
                  .threads = 3,
                  .site_folder = "tests/server/site",
                  .data_folder = data.path,
                  .limits = {.seconds = 600}};
  Descriptor nowhere{open("/dev/null", O_WRONLY)};
  Monitor monitor{.log{Level::debug, nowhere.number()}};
  Place here;

 private:
  std::promise<Listener*> ready_;
  std::future<void> serving_;
  Listener* listener_ = nullptr;
};

}  // namespace qm::server
