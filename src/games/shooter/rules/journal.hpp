#pragma once

#include <array>
#include <string>
#include <string_view>

#include "core/result.hpp"
#include "games/shooter/rules/match.hpp"

namespace qm::shooter {

// Raise it when the same commands on the same map would give another result.
inline constexpr int rules_version = 1;

// Every call that changed a match, in order and in few bytes. Each entry starts with a byte that holds its
// kind and its seat, and a command is written as its differences from that seat's last.
class Journal {
 public:
  void joined(const Loadout& loadout, Seat first, Team team);
  void changed_team(Seat seat);
  void left(Seat seat);
  void chose(Seat seat, const Loadout& loadout, bool at_once);
  void acted(Seat seat, const Command& command);
  void stepped();

  const std::string& bytes() const { return bytes_; }

 private:
  std::string bytes_;
  std::array<Command, max_players> last_;
};

// Makes the same calls on a fresh match. Fails if they are damaged, or go on for more than `max_ticks`.
Result<> play_journal(std::string_view bytes, Match& match, int max_ticks);

}  // namespace qm::shooter
