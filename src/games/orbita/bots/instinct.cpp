#include "games/orbita/bots/instinct.hpp"

#include "games/orbita/rules/stop.hpp"

namespace qm::orbita {
namespace {

// A count of marks for every line, in three bits each, so that one addition counts them all.
using LineCounts = std::uint64_t;
constexpr int count_bits = 3;

constexpr LineCounts one_on_each(LineSet set) {
  LineCounts counts = 0;
  for (const int line : Members(set)) counts |= LineCounts{1} << (count_bits * line);
  return counts;
}

constexpr auto lines_through = [] {
  std::array<LineCounts, cell_count> all{};
  for (int line = 0; line < std::ssize(lines); ++line)
    for (const int cell : Members(lines[line])) all[cell] |= one_on_each(bit(line));
  return all;
}();

constexpr LineCounts holding(LineCounts counts, int marks) {
  constexpr LineCounts ones = one_on_each(bit(lines.size()) - 1);
  const LineCounts differing = counts ^ ones * marks;
  return ~(differing | differing >> 1 | differing >> 2) & ones;
}

constexpr int how_many(LineCounts flags) {
  int count = 0;
  for (; flags != 0; flags &= flags - 1) ++count;
  return count;
}

// Shares of a bingo, for a line that is left one or two marks short with a hand still to come.
constexpr double one_short = 0.45;
constexpr double two_short = 0.2;
// In mult, like all else here.
constexpr double ornament_appeal = 2;

class HunchSearch {
 public:
  HunchSearch(const State& state, const Laws& laws)
      : state_(state), in_play_(one_on_each(laws.lines)), marks_(state.marked() | laws.free_cells()) {
    for (const int cell : Members(marks_)) marked_ += lines_through[cell];
    for (int place = 0; place < state.now.tray.size(); ++place)
      cells_[place] = open_cell_for(state, laws, state.now.tray[place]);
  }

  // Tries every way to add `more` of the balls in `left` to those picked.
  void extend(Picks picks, Picks left, int more, LineCounts fresh = 0, Cells cells = 0, int ornaments = 0) {
    if (more == 0) return consider(picks, appeal(fresh, cells) + ornament_appeal * ornaments);
    for (const int place : Members(left)) {
      left &= ~bit(place);
      const int cell = cells_[place];
      extend(picks | bit(place), left, more - 1, fresh + lines_through[cell], cells | bit(cell),
             ornaments + (state_.now.tray[place].finish != 0) + (state_.engravings[cell] != none));
    }
  }

  const Hunches& best() const { return best_; }

 private:
  double mult_of(Pattern pattern, Cells cells = 1) const {
    return points_of(pattern, state_.level(pattern), cells).mult;
  }

  double appeal(LineCounts fresh, Cells cells) const {
    const LineCounts touched = in_play_ & ~holding(fresh, 0);
    const auto lines_with = [touched](LineCounts counts, int marks) {
      return how_many(holding(counts, marks) & touched);
    };
    const LineCounts all = marked_ + fresh;
    double bingos = lines_with(all, 5);
    if (state_.now.hands > 1) bingos += one_short * lines_with(all, 4) + two_short * lines_with(all, 3);
    const bool starry = (cells & stars_) != 0 && covers(marks_ | cells, stars_);
    return duque_ * lines_with(fresh, 2) + terno_ * lines_with(fresh, 3) + quadra_ * lines_with(fresh, 4) +
           bingo_ * bingos + (starry ? mult_of(Pattern::constellation, stars_) : 0);
  }

  void consider(Picks picks, double appeal) {
    int rank = best_.size();
    while (rank > 0 && appeals_[rank - 1] < appeal) --rank;
    if (rank == Hunches::capacity) return;
    if (best_.full()) {
      best_.take(best_.size() - 1);
      appeals_.take(appeals_.size() - 1);
    }
    best_.insert(rank, picks);
    appeals_.insert(rank, appeal);
  }

  const State& state_;
  LineCounts in_play_;
  Cells marks_;
  LineCounts marked_ = 0;
  Cells stars_ = state_.stars();
  double duque_ = mult_of(Pattern::duque);
  double terno_ = mult_of(Pattern::terno);
  double quadra_ = mult_of(Pattern::quadra);
  double bingo_ = mult_of(Pattern::bingo);
  std::array<int, Tray::capacity> cells_{};
  Hunches best_;
  List<double, Hunches::capacity> appeals_;
};

}  // namespace

std::vector<Play> plays_by_score(const Run& run) {
  const int most = run.laws().hand_size;
  std::vector<Play> plays;
  for (Picks picks = 1; picks < bit(run.state().now.tray.size()); ++picks) {
    if (size_of(picks) > most) continue;
    Run played = run;
    if (const Applied outcome = played.apply(Action::play(picks)))
      plays.push_back({picks, outcome->score, played.state().coins, outcome->passes});
  }
  std::ranges::stable_sort(plays, std::ranges::greater(), &Play::score);
  return plays;
}

Picks idle_balls(const State& state, const Laws& laws) {
  Cells taken = state.marked() | laws.sealed;
  Picks idle = 0;
  for (int place = state.now.tray.size() - 1; place >= 0; --place) {
    const int cell = cell_of(state.card, state.now.tray[place].number);
    if (cell == none || has(taken, cell)) idle |= bit(place);
    if (cell != none) taken |= bit(cell);
  }
  return idle;
}

Picks first_of(Picks picks, int count) {
  Picks rest = picks;
  for (; count > 0 && rest != 0; --count) rest &= rest - 1;
  return picks & ~rest;
}

// The scarcer swaps are, the more each must throw out.
Picks habitual_swap(const State& state, const Laws& laws) {
  const StopState& now = state.now;
  const Picks idle = idle_balls(state, laws);
  const Picks picks = first_of(idle, std::min(laws.swap_size, now.globe.size()));
  if (swap_refusal(state, laws, picks)) return 0;
  const int enough = 1 + std::clamp(now.hands - now.swaps, 0, 2);
  return size_of(idle) >= enough || swap_is_free(state, laws, picks) ? picks : 0;
}

Hunches hunches(const State& state, const Laws& laws, int size) {
  const Picks idle = idle_balls(state, laws);
  const Picks live = (bit(state.now.tray.size()) - 1) & ~idle;
  const int marking = std::min(size, size_of(live));
  HunchSearch search(state, laws);
  search.extend(first_of(idle, size - marking), live, marking);
  return search.best();
}

}  // namespace qm::orbita
