#pragma once

#include <functional>

#include "games/shooter/net/client.hpp"
#include "games/shooter/net/codec.hpp"
#include "games/shooter/net/link.hpp"
#include "games/shooter/net/traffic.hpp"

namespace qm::shooter {

class Venues;

// Something for the chat's column: what a person said, or what became of them, or a denial.
struct Line {
  enum class Kind : std::uint8_t { said, joined, left, dropped, returned, became_host, denied };
  Kind kind = Kind::said;
  MemberId member = 0;
  std::string name;
  Channel channel = Channel::all;
  std::string text;
  Denial denial = Denial::not_host;
};

// A player's side of a room, from the first hello to the last match. When the link breaks or falls silent it
// dials again, until the seat would have been given up. Times are seconds on any steady clock.
class Connection {
 public:
  static constexpr double longest_silence = 5;

  struct Options {
    // Its token, if any, asks for a seat back.
    Hello hello;
    // Two commands to a message halve what a server has to read, at the price of a tick's delay.
    int commands_per_message = 2;
    // Saves laying out each match's map, where many clients share a program. They outlive it.
    const Venues* venues = nullptr;
  };

  enum class State : std::uint8_t {
    connecting,
    connected,
    reconnecting,
    // The rest are final. No first link could be made; the seat's time ran out; see `refusal`.
    unreachable,
    lost,
    refused,
    left,
  };

  // `dial` gives a new link to the room each time that it is called.
  Connection(std::function<std::unique_ptr<Link>()> dial, Options options, double now);

  // Takes in what the room has sent, and minds the time. Call it every frame, and while there are none.
  void attend(double now);
  // One tick of play in the current match. Without a link the player stands still.
  void tick(const Command& command);
  // Gives up the seat. Merely destroying the connection leaves it to be taken back with the token.
  void leave();

  // The loadout is fitted to each match's permits, and holds for later matches too.
  void choose(const Loadout& loadout, bool at_once);
  // The room may refuse it. It holds for later matches too.
  void side_with(Team team);
  // These two may be called on every change of a control: only the latest is sent, a few times a second.
  void restyle(const Profile& profile);
  void propose(const RoomSettings& settings);
  void order(const Order& order);
  void say(Channel channel, std::string_view text);

  State state() const { return state_; }
  bool over() const { return state_ >= State::unreachable; }
  Refusal refusal() const { return refusal_; }
  // While reconnecting.
  double seconds_left() const;

  // These mean something once it has been connected.
  const Lobby& lobby() const { return lobby_; }
  Seat seat() const { return seat_; }
  bool is_host() const { return seat_ != nobody && seat_ == lobby_.host; }
  const std::string& token() const { return options_.hello.token; }
  // The lobby's, or the ones just proposed until the room has answered.
  const RoomSettings& settings() const { return proposal_ ? *proposal_ : lobby_.settings; }
  // Until the next match starts by itself, if it will.
  std::optional<double> seconds_to_start() const;
  // The match that is being played, or the last if this player saw it to its result; otherwise null. Each
  // match has another, so a screen that holds one is never left with a dangling reference.
  std::shared_ptr<Client> match() const { return client_; }
  // Each once. Only the last hundred are kept.
  std::vector<Line> take_lines();
  const Traffic& traffic() const { return meter_.traffic(); }

 private:
  void open_link();
  void send(const ClientMessage& message);
  void receive();
  void break_off();
  void end(State state);
  void send_wishes();
  void keep_in_touch(double seconds);
  void add(Line line);
  void note_changes(const Lobby& next);

  void handle(Refusal refusal);
  void handle(Denial denial);
  void handle(const Welcome& welcome);
  void handle(const Lobby& lobby);
  void handle(const Kickoff& kickoff);
  void handle(const Roster& roster);
  void handle(Snapshot& snapshot);
  void handle(const Said& said);
  void handle(const Pong& pong);

  std::function<std::unique_ptr<Link>()> dial_;
  Options options_;
  double now_;
  State state_ = State::connecting;
  Refusal refusal_ = Refusal::bad_message;

  // All of these belong to the present link.
  std::unique_ptr<Link> link_;
  Codec codec_;
  Commands unsent_;
  std::optional<double> unanswered_seconds_;
  // The match that the room is speaking of, which becomes `client_` with its first snapshot.
  std::shared_ptr<Client> coming_;

  double broken_at_ = 0;
  double dial_at_ = 0;
  double ping_at_ = 0;
  double wishes_at_ = 0;
  bool restyled_ = false;
  std::optional<RoomSettings> proposal_;
  bool proposal_sent_ = false;

  Seat seat_ = nobody;
  Lobby lobby_;
  double lobby_at_ = 0;
  std::shared_ptr<Client> client_;
  std::vector<Line> lines_;
  TrafficMeter meter_;
};

}  // namespace qm::shooter
