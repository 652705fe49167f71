#include "games/shooter/bots/crew.hpp"

#include "games/shooter/bots/bot.hpp"

namespace qm::shooter {

struct Crew::State {
  explicit State(Match& played) : match(played), pathfinder(played.ways()) {}

  Match& match;
  Pathfinder pathfinder;
  std::array<std::unique_ptr<Bot>, max_players> bots;
  int ever_added = 0;
  int stuck_events_of_the_departed = 0;
};

Crew::Crew(Match& match) : state_(std::make_unique<State>(match)) {}
Crew::~Crew() = default;

std::optional<Seat> Crew::add(Difficulty difficulty) {
  Match& match = state_->match;
  Random random = Random::named(derive_seed(match.setup().seed, "bot", state_->ever_added++), "mind");
  const auto seat = match.join(random_loadout(random, match.setup().permits));
  if (seat) state_->bots[*seat] = std::make_unique<Bot>(match, *seat, difficulty, random, state_->pathfinder);
  return seat;
}

void Crew::remove(Seat seat) {
  if (seat < 0 || seat >= max_players || !state_->bots[seat]) return;
  state_->stuck_events_of_the_departed += state_->bots[seat]->stuck_events();
  state_->bots[seat].reset();
  state_->match.leave(seat);
}

// Whoever acts first wins a dead heat, so they take turns at it.
void Crew::act() {
  const MatchState& state = state_->match.state();
  for (int turn = 0; turn < max_players && !state.ended; ++turn)
    if (const auto& bot = state_->bots[(state.tick + turn) % max_players]) bot->act();
}

void Crew::listen() {
  for (const Event& event : state_->match.events())
    for (const auto& bot : state_->bots)
      if (bot) bot->listen(event);
}

int Crew::stuck_events() const {
  int count = state_->stuck_events_of_the_departed;
  for (const auto& bot : state_->bots) count += bot ? bot->stuck_events() : 0;
  return count;
}

}  // namespace qm::shooter
