#include "games/orbita/rules/run.hpp"

#include "games/orbita/rules/shop.hpp"
#include "games/orbita/rules/stop.hpp"

namespace qm::orbita {
namespace {

using Kind = Action::Kind;

// Enough for most hands, so that a preview allocates once.
constexpr std::size_t usual_steps = 16;

bool belongs_to(Kind kind, Phase phase) {
  switch (kind) {
    case Kind::play:
    case Kind::swap: return phase == Phase::stop;
    case Kind::move: return phase == Phase::stop || phase == Phase::shop;
    case Kind::collect: return phase == Phase::payout;
    case Kind::go_on: return phase == Phase::won;
    default: return phase == Phase::shop;
  }
}

std::optional<Refusal> unless(bool holds, Refusal refusal) {
  return holds ? std::nullopt : std::optional(refusal);
}

void open_shop(State& state) {
  state.stop = std::min(max_stop, state.stop + 1);
  state.phase = Phase::shop;
  announce_stop(state);
  stock_shop(state);
}

}  // namespace

Run::Run(const Setup& setup) : state_(deal_run(setup)) {
  Outcome unseen;
  begin_stop(state_, unseen);
}

std::optional<Refusal> Run::refusal(const Action& action, const Laws& laws) const {
  if (!belongs_to(action.kind, state_.phase)) return Refusal::wrong_phase;
  const Amulets& held = state_.amulets;
  switch (action.kind) {
    case Kind::play: return play_refusal(state_, laws, action.balls);
    case Kind::swap: return swap_refusal(state_, laws, action.balls);
    case Kind::buy: return buy_refusal(state_, laws, action.index, action.to);
    case Kind::sell: return unless(held.has_index(action.index), Refusal::no_such_thing);
    case Kind::move:
      return unless(held.has_index(action.index) && held.has_index(action.to) && action.index != action.to,
                    Refusal::no_such_thing);
    case Kind::remove: return removal_refusal(state_, action.index);
    case Kind::reroll: return unless(reroll_price(state_, laws) <= state_.coins, Refusal::too_dear);
    default: return std::nullopt;
  }
}

std::vector<Action> Run::actions() const {
  const Laws in_force = laws();
  std::vector<Action> legal;
  const auto offer = [&](const Action& action) {
    if (!refusal(action, in_force)) legal.push_back(action);
  };
  if (state_.phase == Phase::stop) {
    for (const Kind kind : {Kind::play, Kind::swap})
      for (Picks picks = 1; picks < bit(state_.now.tray.size()); ++picks) offer({kind, picks});
  }
  for (const Kind kind : {Kind::collect, Kind::leave, Kind::reroll, Kind::go_on}) offer({kind});
  for (int index = 0; index < state_.shop.offers.size(); ++index)
    for (int cell = none; cell < cell_count; ++cell) offer(Action::buy(index, cell));
  for (int ball = 0; ball < state_.balls.size(); ++ball) offer(Action::remove(ball));
  for (int slot = 0; slot < state_.amulets.size(); ++slot) {
    offer(Action::sell(slot));
    for (int to = 0; to < state_.amulets.size(); ++to) offer(Action::move(slot, to));
  }
  return legal;
}

Applied Run::apply(const Action& action) {
  Outcome outcome;
  Turn turn{state_, laws(), outcome};
  if (const auto refused = refusal(action, turn.laws)) return std::unexpected(*refused);
  outcome.steps.reserve(usual_steps);
  switch (action.kind) {
    case Kind::play: play(turn, action.balls); break;
    case Kind::swap: swap(turn, action.balls); break;
    case Kind::collect:
      collect(turn);
      open_shop(state_);
      break;
    case Kind::buy: buy(turn, action.index, action.to); break;
    case Kind::sell: sell(turn, action.index); break;
    case Kind::move: state_.amulets.insert(action.to, state_.amulets.take(action.index)); break;
    case Kind::remove: remove_ball(turn, action.index); break;
    case Kind::reroll: reroll(turn); break;
    case Kind::leave: begin_stop(state_, outcome); break;
    case Kind::go_on: state_.phase = Phase::payout; break;
  }
  return outcome;
}

Run Run::with_dice(std::uint64_t seed) const {
  Run imagined = *this;
  imagined.state_.seed = seed;
  return imagined;
}

}  // namespace qm::orbita
