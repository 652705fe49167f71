#pragma once

#include <memory>
#include <vector>

#include "games/shooter/bots/crew.hpp"
#include "games/shooter/net/codec.hpp"
#include "games/shooter/net/command_queue.hpp"
#include "games/shooter/net/link.hpp"

namespace qm::shooter {

struct RoomOptions {
  MatchSetup match;
  // Ignored by a mode that has none.
  int bots = 0;
  Difficulty difficulty = Difficulty::hog;
  // The ids of the skins that bots may wear.
  std::vector<std::string> skins;
};

// A match with links in and out. It believes nothing but commands, and has no clock or socket of its own.
class Room {
 public:
  explicit Room(const RoomOptions& options);

  // Whoever is at the other end gets a seat once they have said hello.
  void admit(std::unique_ptr<Link> link);
  void tick();

  const Match& match() const { return match_; }

 private:
  struct Guest {
    std::unique_ptr<Link> link;
    Codec codec;
    Seat seat = nobody;
    CommandQueue commands;
    int acknowledged = 0;
    Events events;
    bool leaving = false;

    void send(const RoomMessage& message) { link->send(codec.encode(message)); }
    void refuse(Refusal refusal);
  };

  void seat_bots(const RoomOptions& options);
  void listen_to(Guest& guest);
  void handle(Guest& guest, const Hello& hello);
  void handle(Guest& guest, const Commands& commands);
  void handle(Guest& guest, const Choice& choice);
  void see_off();
  void play_tick();
  void send_snapshots();
  void send_roster();

  Match match_;
  std::optional<Crew> crew_;
  Roster roster_;
  std::vector<Guest> guests_;
};

}  // namespace qm::shooter
