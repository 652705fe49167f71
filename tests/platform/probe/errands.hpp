#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/json.hpp"
#include "platform/address.hpp"
#include "platform/invitation.hpp"
#include "platform/network.hpp"
#include "platform/platform.hpp"

namespace qm::platform {

// The probe's dealings with the world outside. Like the game's buttons, a key acts in the frame after it.
class Errands {
 public:
  Errands(Platform& platform, const Launch& launch)
      : platform_(platform),
        server_(launch.server.empty() ? launch.home_server : launch.server),
        room_(launch.room) {}
  Errands(const Errands&) = delete;
  Errands& operator=(const Errands&) = delete;
  ~Errands() { say_goodbye(); }

  // In the room LIFT, letting go of the mouse or the screen acts too.
  void handle(const Event& event) {
    const auto* key = std::get_if<KeyChanged>(&event);
    const auto* mouse = std::get_if<MouseButtonChanged>(&event);
    const auto* touch = std::get_if<TouchChanged>(&event);
    if (key && key->down) pressed_.push_back(key->code);
    if ((mouse && !mouse->down) || (touch && touch->phase == TouchChanged::Phase::ended))
      pressed_.emplace_back("Lift");
  }

  void run() {
    for (const std::string& key : std::exchange(pressed_, {})) act(key);
    if (const auto reply = fetch_ ? fetch_->reply() : std::nullopt) {
      replies_.push(Json::object({{"fault", std::to_underlying(reply->fault)},
                                  {"status", reply->status},
                                  {"body", brief(reply->body)}}));
      fetch_.reset();
    }
    open_ = socket_ && socket_->open();
    closed_ = socket_ && !open_;
    while (const auto message = socket_ && !deaf_ ? socket_->receive() : std::nullopt) {
      messages_.push(brief(*message));
    }
  }

  Json inspect() const {
    return Json::object({{"replies", replies_},
                         {"messages", messages_},
                         {"open", open_},
                         {"closed", closed_},
                         {"deaf", deaf_},
                         {"can_share", platform_.can_share()},
                         {"insecure", platform_.insecure()}});
  }

 private:
  // Long ones by their size, and the rest percent-encoded where they are not ASCII.
  static Json brief(const std::string& bytes) {
    if (bytes.size() > 200) return static_cast<double>(bytes.size());
    std::string text;
    for (const char byte : bytes) text += byte >= ' ' ? std::string(1, byte) : percent_encoded({&byte, 1});
    return text;
  }

  void act(std::string_view key) {
    Network& network = platform_.network();
    if (key == "KeyG") fetch_ = network.fetch("GET", http_address(server_, "/api?a=1"), "");
    if (key == "KeyP") fetch_ = network.fetch("POST", http_address(server_, "/api"), R"({"name":"Vovô"})");
    if (key == "KeyU") fetch_ = network.fetch("PUT", http_address(server_, "/api"), "{}", "t0ken");
    if (key == "KeyA") fetch_.reset();
    if (key == "KeyS") connect();
    if (key == "KeyB") say_goodbye();
    if (key == "KeyD") deaf_ = !deaf_;
    if (key == "KeyF") flood();
    if (key == "Lift" && room_ == "LIFT") {
      for (const char* each : {"KeyC", "KeyH", "KeyL"}) act(each);
    }
    if (key == "KeyC") platform_.copy_text("João Ç " + server_);
    if (key == "KeyH") platform_.share("Vem, João!", "https://fair.test/?sala=BCDF");
    if (key == "KeyL") open_links();
    if (key == "KeyM") platform_.note_whereabouts({"BCDF", server_, "secret"});
    if (key == "KeyE") platform_.note_whereabouts({"GHJK", "https://other.test", "other"});
    if (key == "KeyQ") platform_.note_whereabouts({});
  }

  void connect() {
    socket_ = platform_.network().open_socket(socket_address(server_, "/ws"));
    for (const std::string& message : {std::string("hello"), std::string("\0\xFF", 2), std::string()})
      socket_->send(message);
  }

  void say_goodbye() {
    if (socket_) socket_->send("bye");
    socket_.reset();
  }

  void flood() {
    for (int sent = 0; sent < 64 && socket_->open(); ++sent)
      socket_->send(std::string(max_received_bytes, 'x'));
  }

  // Only the last may open.
  void open_links() {
    for (const char* url :
         {"javascript:1", "file:///nothing", "http://localhost/", "--help", "wss://localhost/"})
      platform_.open_link(url);
    platform_.open_link(http_address(server_, "/?text=a%20b"));
  }

  Platform& platform_;
  std::string server_;
  std::string room_;
  std::vector<std::string> pressed_;
  std::unique_ptr<Fetch> fetch_;
  std::unique_ptr<Socket> socket_;
  Json replies_ = Json::array();
  Json messages_ = Json::array();
  bool open_ = false;
  bool closed_ = false;
  bool deaf_ = false;
};

}  // namespace qm::platform
