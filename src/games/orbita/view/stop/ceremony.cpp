#include "games/orbita/view/stop/ceremony.hpp"

#include "games/orbita/view/parts/blurbs.hpp"

namespace qm::orbita {
namespace {

constexpr float total_seconds = 0.7f;

// A long hand gathers speed, so that it is a drum roll and not a wait.
float seconds_of(const Step& step, std::size_t index) {
  const float hurry = std::max(0.25f, 1 - 0.035f * index);
  if (is_bingo(step) || is_shape(step)) return 0.85f * std::max(hurry, 0.5f);
  return hurry * (step.gain.times != 1 ? 0.5f : step.source.kind == Source::Kind::ball ? 0.22f : 0.36f);
}

}  // namespace

bool is_bingo(const Step& step) {
  return step.source.kind == Source::Kind::pattern && step.source.what == static_cast<int>(Pattern::bingo);
}
bool is_shape(const Step& step) {
  return step.source.kind == Source::Kind::pattern && step.source.place == none;
}

Ceremony::Ceremony(const State& before, Picks played, Outcome outcome)
    : shown_(before), played_(played), outcome_(std::move(outcome)) {
  --shown_.now.hands;
}

const Step* Ceremony::take_step() {
  if (wait_ > 0 || taken_ == outcome_.steps.size()) return nullptr;
  const Step& step = outcome_.steps[taken_];
  wait_ += seconds_of(step, taken_++);
  shown_.coins += step.gain.coins;
  if (step.source.kind == Source::Kind::ball) flown_ |= bit(step.source.place);
  if (changes_worth(step)) shown_.amulets[step.source.place].count = step.count;
  if (step.deed == Deed::marks)
    for (const int cell : Members(step.cells)) shown_.now.marks.push(cell);
  return &step;
}

bool Ceremony::take_total() {
  if (wait_ > 0 || totalled_ || taken_ < outcome_.steps.size()) return false;
  wait_ += total_seconds * (is_knockout(outcome_, shown_) ? 2.2f : outcome_.passes ? 1.5f : 1);
  shown_.now.score = std::min(max_score, shown_.now.score + outcome_.score);
  totalled_ = true;
  return true;
}

}  // namespace qm::orbita
