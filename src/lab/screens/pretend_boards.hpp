#pragma once

#include <map>

#include "core/daily_entry.hpp"
#include "games/mines/rules/game.hpp"
#include "lab/screens/rig.hpp"

namespace qm::lab {

// Daily boards on a rig's PretendServer, with a few regulars on each. Entries are judged by the real rules.
struct PretendBoards {
  // Today's, by game.
  std::map<std::string, Mark, std::less<>> own;
  // Minado's attempt: its state, and when it began on the window's clock.
  std::string attempt;
  double started = 0;
  bool deserted = false;
};

// They last as long as the rig.
PretendBoards& serve_boards(Rig& rig);
// The board that it deals.
mines::Setup pretend_ranked_board(Date day);

}  // namespace qm::lab
