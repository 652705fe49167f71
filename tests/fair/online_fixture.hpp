#pragma once

#include "fair/fixture.hpp"
#include "lab/screens/online_scripts.hpp"

namespace qm::lab {

// The whole app beside a pretend server. Rooms have no bots unless a test asks, so nobody is hurt by chance.
class OnlineTest : public FairTest {
 protected:
  // The player hosts, and Ana is the guest.
  Friend& host(const Rig::Options& options = monitor) {
    open(options);
    code = host_a_room(*rig, settings);
    return invite("Ana");
  }
  // Ana hosts, and the player comes by her link.
  Friend& visit(const Rig::Options& options = monitor) {
    open(options);
    code = server().open_room(settings);
    Friend& ana = server().seat_friend(code, {"Ana"});
    follow_invitation(*rig, code);
    return ana;
  }
  Friend& invite(const std::string& name) {
    Friend& guest = server().seat_friend(code, {name});
    rig->wait(0.2);
    return guest;
  }
  void press(std::initializer_list<std::string_view> controls) {
    for (const std::string_view control : controls) rig->activate(control);
  }

  PretendServer& server() { return rig->server(); }
  const shooter::Lobby& lobby() { return server().room(code).lobby(); }
  Json online(std::string_view key) const { return online_of(*rig)[key]; }
  Json match(std::string_view key) const { return match_of(*rig)[key]; }
  bool locked() const { return rig->window().lock == platform::PointerLock::held; }

  using Texts = std::vector<std::string>;
  Texts chat_lines() const {
    Texts texts;
    for (const Json lines = online("chat"); const Json& line : lines.items())
      texts.emplace_back(*line["text"].text());
    return texts;
  }
  static Texts heard_by(Friend& hearer) {
    Texts texts;
    for (const shooter::Line& line : hearer->take_lines()) {
      if (line.kind == shooter::Line::Kind::said) texts.push_back(line.text);
    }
    return texts;
  }

  static inline const Rig::Options monitor{.size = {1280, 720}};
  static inline const Rig::Options phone_on_its_side{.size = {640, 360}, .touch = true};
  shooter::RoomSettings settings{.bots = 0, .minutes = 1};
  std::string code;
};

}  // namespace qm::lab
