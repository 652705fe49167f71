#include "games/orbita/rules/staging.hpp"

namespace qm::orbita {
namespace {

constexpr double out_of_reach = 1e12;

int number_at(int place) { return numbers_per_column * column_of(place) + row_of(place) + 1; }

}  // namespace

int cell(int number) { return cell_at((number - 1) % numbers_per_column, column_of_number(number)); }

Cells cells(const Numbers& numbers) {
  Cells set = 0;
  for (const int number : numbers) set |= bit(cell(number));
  return set;
}

Numbers from(int first, double count) {
  Numbers numbers;
  for (int index = 0; index < count; ++index) numbers.push_back(first + index);
  return numbers;
}

Numbers numbers_in(Cells set) {
  Numbers numbers;
  for (const int place : Members(set)) numbers.push_back(number_at(place));
  return numbers;
}

StagedBall special(int number, std::string_view finish) {
  StagedBall ball(number);
  ball.finish = row(finishes(), finish);
  return ball;
}

Stage::Stage(const Ids& held, std::string_view guardian) : state(Run(Setup{.seed = "STAGE"}).state()) {
  state.balls = {};
  for (const int place : Members(numbered_cells)) state.card[place] = number_at(place);
  for (const Numbers& numbers : {numbers_in(numbered_cells), from(6, 8), from(21, 8)})
    for (const int number : numbers) state.balls.insert_sorted(StagedBall(number));
  for (const std::string_view id : held) state.amulets.push({row(amulets(), id)});
  if (!guardian.empty()) state.opening_guardian = row(guardians(), guardian);
  state.coins = 0;
  state.phase = Phase::shop;
  next_stop();
}

Stage& Stage::marks(const Numbers& numbers) {
  for (const int number : numbers) state.now.marks.push(cell(number));
  return *this;
}

Stage& Stage::coins(int amount) {
  state.coins = amount;
  return *this;
}

Stage& Stage::level(Pattern pattern, int to) {
  state.levels[static_cast<int>(pattern)] = to;
  return *this;
}

Stage& Stage::engrave(int number, std::string_view engraving) {
  state.engravings[cell(number)] = row(engravings(), engraving);
  return *this;
}

Picks Stage::deal(const Balls& hand, const Balls& waiting) {
  StopState& now = state.now;
  while (!now.tray.empty()) now.globe.insert_sorted(now.tray.take(0));
  for (const Balls& balls : {hand, waiting}) {
    for (const Ball ball : balls) {
      now.globe.erase_if([ball](Ball other) { return other.number == ball.number; });
      now.tray.insert_sorted(ball);
    }
  }
  Picks picks = 0;
  for (int place = 0; place < now.tray.size(); ++place)
    for (const Ball ball : hand)
      if (ball == now.tray[place]) picks |= bit(place);
  return picks;
}

Outcome Stage::act(const Action& action) {
  Run run(state);
  const Applied applied = run.apply(action);
  if (!applied) ADD_FAILURE() << action.to_json().dump() << " is refused: " << applied.error();
  state = run.state();
  return applied.value_or(Outcome{});
}

int Stage::collect() {
  const int before = state.coins;
  state.phase = Phase::payout;
  act({Action::Kind::collect});
  return state.coins - before;
}

Stage& Stage::shop(int amount) {
  collect();
  return coins(amount);
}

Stage& Stage::next_stop() {
  if (state.phase != Phase::shop) collect();
  // The guardian that the seed happens to bring would get in the way.
  if (state.stop % stops_per_room == 0) ++state.stop;
  act({Action::Kind::leave});
  state.constellation = row(constellations, "cassiopeia");
  state.now.target = out_of_reach;
  return *this;
}

bool operator==(const Outcome& outcome, Scores expected) {
  const std::int64_t score = std::llround(expected.chips) * std::llround(expected.mult * 10) / 10;
  return outcome.chips == expected.chips && std::abs(outcome.mult - expected.mult) < 1e-9 &&
         outcome.score == static_cast<double>(score);
}

std::ostream& operator<<(std::ostream& out, Scores scores) {
  return out << scores.chips << " × " << scores.mult;
}
std::ostream& operator<<(std::ostream& out, const Outcome& outcome) { return out << to_json(outcome).dump(); }
std::ostream& operator<<(std::ostream& out, const Run& run) { return out << run.to_json().dump(); }
std::ostream& operator<<(std::ostream& out, Refusal refusal) { return out << refusal_id(refusal); }

}  // namespace qm::orbita
