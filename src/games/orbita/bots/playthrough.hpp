#pragma once

#include <functional>
#include <vector>

#include "games/orbita/bots/bot.hpp"

namespace qm::orbita {

struct PlayOptions {
  // Asked before each action; play stops once it holds.
  std::function<bool(const Run&)> until;
  // Goes on after a win, until the run is lost.
  bool endless = false;
  // Each action is added to it.
  std::vector<Action>* log = nullptr;
  // Called with each action and the run that it is about to change.
  std::function<void(const Run&, const Action&)> watch;
};

// Plays until the run is won or lost. The bot is never shown the run's dice.
void play_run(Run& run, Bot& bot, const PlayOptions& options = {});
// The same, with a new bot of that seed.
void play_run(Run& run, Policy policy, std::uint64_t bot_seed, const PlayOptions& options = {});

}  // namespace qm::orbita
