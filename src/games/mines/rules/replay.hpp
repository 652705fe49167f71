#pragma once

#include "core/replay.hpp"
#include "games/mines/rules/game.hpp"

namespace qm::mines {

// Its score is the game's milliseconds. A dealt board is left out, and is dealt again from the seed.
Replay make_replay(const Game& game);
// The game as its last command left it.
Result<Game> play_replay(const Replay& replay);

extern const ReplayRules replay_rules;

// For saves. These keep the board itself, so that they open whatever becomes of the generator.
Json store_game(const Game& game);
Result<Game> restore_game(const Json& json);

}  // namespace qm::mines
