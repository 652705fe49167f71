#include "games/orbita/rules/stop.hpp"

#include <numeric>

#include "core/random.hpp"
#include "games/orbita/rules/scoring.hpp"

namespace qm::orbita {
namespace {

// No stream is stored: each is named by the stop and by how far into it the run is.
Random dice(const State& state, std::string_view purpose, int occasion = 0) {
  return {derive_seed(state.seed, purpose, state.stop), static_cast<std::uint64_t>(occasion)};
}

Ball plain(int number) { return {static_cast<std::uint8_t>(number)}; }

std::array<int, highest_number> shuffled_numbers(Random random) {
  std::array<int, highest_number> numbers{};
  std::iota(numbers.begin(), numbers.end(), 1);
  random.shuffle(numbers);
  return numbers;
}

void add_strays(auto& balls, int wanted, const State& state, Random random) {
  for (const int number : shuffled_numbers(random)) {
    const bool owned = std::ranges::find(state.balls, number, &Ball::number) != state.balls.end();
    if (!owned && state.is_stray(plain(number)) && wanted-- > 0) balls.insert_sorted(plain(number));
  }
}

void refill(State& state, const Laws& laws) {
  StopState& now = state.now;
  if (now.tray.size() >= laws.tray) return;
  Random random(derive_seed(derive_seed(state.seed, "draws", state.stop), "draw", now.draws), 0);
  count_up(now.draws);
  while (now.tray.size() < laws.tray && !now.globe.empty())
    now.tray.insert_sorted(now.globe.take(random.below(now.globe.size())));
}

void deal_leaders(StopState& now, const Laws& laws) {
  for (int index = now.globe.size() - 1; index >= 0 && now.tray.size() < laws.tray; --index)
    if (laws.ornaments_work && finishes()[now.globe[index].finish].leads)
      now.tray.insert_sorted(now.globe.take(index));
}

void lift(Turn& turn, Picks picks) {
  Tray& tray = turn.state.now.tray;
  for (const int place : Members(picks)) {
    const int order = turn.hand.balls.size();
    const Ball ball = tray.take(place - order);
    turn.hand.balls.push({.ball = ball, .place = place, .order = order, .stray = turn.state.is_stray(ball)});
  }
}

std::optional<Refusal> picks_refusal(const State& state, Picks picks, int most) {
  if (picks == 0) return Refusal::no_balls;
  if (picks >= bit(state.now.tray.size())) return Refusal::no_such_thing;
  if (size_of(picks) > most) return Refusal::too_many_balls;
  return std::nullopt;
}

void tally_hand(Turn& turn) {
  StopState& now = turn.state.now;
  Tallies& tallies = turn.state.tallies;
  const double score = turn.outcome.score;
  --now.hands;
  count_up(now.hands_played);
  now.last_score = score;
  for (const Hit& hit : turn.hand.hits) {
    count_up(now.times_scored[static_cast<int>(hit.pattern)]);
    if (hit.line != none) now.scored_lines |= bit(hit.line);
  }
  tallies.total = std::min(max_score, tallies.total + score);
  tallies.best_hand = std::max(tallies.best_hand, score);
  count_up(tallies.hands);
  count_up(tallies.bingos, turn.outcome.bingos);
  count_up(tallies.constellations, turn.hand.scored(Pattern::constellation));
}

}  // namespace

State deal_run(const Setup& setup) {
  const Globe& globe = globes()[setup.globe];
  State state{.seed = seed_from_text(setup.seed),
              .globe = setup.globe,
              .difficulty = setup.difficulty,
              .shelves = setup.shelves,
              .opening_guardian = setup.guardian,
              .coins = globe.coins};
  state.engravings.fill(none);
  state.levels.fill(1);

  Random random = dice(state, "card");
  std::array<int, card_side> filled{};
  for (const int number : shuffled_numbers(dice(state, "numbers"))) {
    const int column = column_of_number(number);
    if (cell_at(filled[column], column) == sun_cell) ++filled[column];
    if (filled[column] == card_side) continue;
    state.card[cell_at(filled[column]++, column)] = number;
    Ball ball = plain(number);
    if (state.balls.size() < globe.special_balls) ball.finish = random.between(1, std::ssize(finishes()) - 1);
    state.balls.insert_sorted(ball);
  }
  add_strays(state.balls, globe.strays, state, dice(state, "strays"));

  for (const std::string_view id : globe.amulets)
    if (!id.empty()) state.amulets.push({index_of(amulets(), id)});
  for (const int amulet : setup.amulets) state.amulets.push({amulet});
  announce_stop(state);
  return state;
}

// The constellations come round in a shuffled order, so none comes twice in twelve stops.
void announce_stop(State& state) {
  std::array<int, constellations.size()> order{};
  std::iota(order.begin(), order.end(), 0);
  Random::named(state.seed, "constellations").shuffle(order);
  state.constellation = order[(state.stop - 1) % order.size()];
  if ((state.stop - 1) % stops_per_room == 0) state.guardian = guardian_of_room(state.seed, state.room());
}

void begin_stop(State& state, Outcome& outcome) {
  const Marks last = state.now.marks;
  state.phase = Phase::stop;
  state.shop = {};
  StopState& now = state.now = {};
  Turn turn{state, laws_of(state), outcome};
  now.hands = turn.laws.hands;
  now.swaps = turn.laws.swaps;
  now.target = target_of(state, state.stop);

  const Cast cast(turn);
  for (const int cell : Members(numbered_cells)) cast.engraving(cell).call(turn, &Hooks::on_start, last);
  cast.call_all(&Hooks::on_start, last);
  // A ball whose cell starts marked would only be a repeat, so it sits the stop out.
  const Cells marked = state.marked();
  for (const Ball ball : state.balls) {
    const int cell = cell_of(state.card, ball.number);
    if (cell == none || !has(marked, cell)) now.globe.push(ball);
  }
  add_strays(now.globe, turn.laws.extra_strays, state, dice(state, "extra strays"));
  deal_leaders(now, turn.laws);
  refill(state, turn.laws);
  if (now.tray.empty()) state.phase = Phase::lost;
}

std::optional<Refusal> play_refusal(const State& state, const Laws& laws, Picks picks) {
  return picks_refusal(state, picks, laws.hand_size);
}

std::optional<Refusal> swap_refusal(const State& state, const Laws& laws, Picks picks) {
  if (state.now.swaps == 0 && !swap_is_free(state, laws, picks)) return Refusal::no_swaps;
  if (const auto refusal = picks_refusal(state, picks, laws.swap_size)) return refusal;
  if (size_of(picks) > state.now.globe.size()) return Refusal::globe_runs_dry;
  return std::nullopt;
}

bool swap_is_free(const State& state, const Laws& laws, Picks picks) {
  for (const int place : Members(picks))
    if (!state.now.tray.has_index(place) || !state.is_stray(state.now.tray[place])) return false;
  return size_of(picks) >= laws.free_swap_strays;
}

void play(Turn& turn, Picks picks) {
  State& state = turn.state;
  StopState& now = state.now;
  const Cast cast(turn);
  lift(turn, picks);
  score_hand(turn, cast, picks);
  now.score = std::min(max_score, now.score + turn.outcome.score);
  // A target at the ceiling cannot be reached, which ends even a run whose scores are there too.
  turn.outcome.passes = now.score >= now.target && now.target < max_score;

  for (const Actor& amulet : cast.amulets) amulet.call(turn, &Hooks::after_hand);
  if (!turn.outcome.passes && now.hands > 1) cast.guardian.call(turn, &Hooks::after_hand);
  tally_hand(turn);
  state.amulets.erase_if([](Held held) { return held.count == used_up; });

  if (turn.outcome.passes) {
    state.phase = state.stop == final_stop ? Phase::won : Phase::payout;
    return;
  }
  if (now.hands > 0 && (turn.laws.refills_after_hand || now.tray.empty())) refill(state, turn.laws);
  turn.outcome.missing = now.target - now.score;
  turn.outcome.loses = now.hands == 0 || now.tray.empty();
  if (turn.outcome.loses) state.phase = Phase::lost;
}

void swap(Turn& turn, Picks picks) {
  if (!swap_is_free(turn.state, turn.laws, picks)) --turn.state.now.swaps;
  lift(turn, picks);
  Cast(turn).call_all(&Hooks::on_swap);
  refill(turn.state, turn.laws);
}

void collect(Turn& turn) {
  State& state = turn.state;
  const Laws& laws = turn.laws;
  const auto pay = [&turn](Source::Kind kind, int what, int coins) {
    if (coins > 0) turn.record({kind, what}, Deed::scores, {.coins = coins});
  };
  const int interest = std::min(laws.interest_cap, state.coins / laws.coins_per_interest);
  pay(Source::Kind::stop, state.stop, laws.stop_pay);
  if (state.guardian_here() != none) pay(Source::Kind::guardian, state.guardian_here(), laws.guardian_pay);
  pay(Source::Kind::hands, state.now.hands, state.now.hands);
  pay(Source::Kind::interest, state.coins, interest);
  // With the guardian beaten, every amulet is awake.
  turn.laws.asleep = 0;
  Cast(turn).call_all(&Hooks::on_pass);
}

}  // namespace qm::orbita
