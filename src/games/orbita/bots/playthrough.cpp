#include "games/orbita/bots/playthrough.hpp"

namespace qm::orbita {

void play_run(Run& run, Bot& bot, const PlayOptions& options) {
  while (run.state().phase != Phase::lost && (options.endless || run.state().phase != Phase::won)) {
    if (options.until && options.until(run)) return;
    const Action action = bot.next(run.with_dice(0));
    if (options.watch) options.watch(run, action);
    if (!run.apply(action)) return;
    if (options.log != nullptr) options.log->push_back(action);
  }
}

void play_run(Run& run, Policy policy, std::uint64_t bot_seed, const PlayOptions& options) {
  Bot bot(policy, bot_seed);
  play_run(run, bot, options);
}

}  // namespace qm::orbita
