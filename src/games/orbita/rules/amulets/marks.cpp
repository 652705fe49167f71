#include "games/orbita/rules/amulets/families.hpp"

namespace qm::orbita {
namespace {

using enum Rarity;

void boomerang(const Cue& cue, const Landing& landing) {
  if (landing.cell != none && has(corner_cells, landing.cell)) cue.mark(opposite(landing.cell));
}

void amber(const Cue& cue, const Marks& last) {
  for (int index = std::max(0, last.size() - static_cast<int>(cue.a)); index < last.size(); ++index)
    cue.mark(last[index]);
}

void comet(const Cue& cue, const Landing& landing) {
  const int earlier = cue.hand().balls.count_if(
      [&landing](const Landing& each) { return each.order < landing.order && each.cell != none; });
  if (landing.cell != none && earlier == 0 && column_of(landing.cell) < card_side - 1)
    cue.mark(landing.cell + 1);
}

void needle(const Cue& cue) {
  const Cells marks = cue.turn.marks();
  for (const int line : Members(cue.turn.laws.lines)) {
    const Cells gap = lines[line] & ~marks;
    if (size_of(gap) == 1 && (lines[line] & cue.hand().fresh) != 0 && covers(cue.turn.open_cells(), gap))
      return cue.mark(*Members(gap));
  }
}

void beans(const Cue& cue) {
  const int heaps = size_of(cue.turn.marks()) / static_cast<int>(cue.b);
  cue.mult(cue.a * heaps);
}

void rooster(const Cue& cue, const Marks& /*last*/) {
  cue.mark(sun_cell - card_side);
  cue.mark(sun_cell + card_side);
}

void hermit_crab(const Cue& cue) {
  const Cells marks = cue.turn.marks();
  for (const int cell : Members(cue.hand().fresh))
    if ((neighbours(cell) & marks) == 0) cue.chips(cue.a, bit(cell));
}

void bonfire(const Cue& cue) {
  const Cells marks = cue.turn.marks();
  for (const int cell : Members(cue.hand().fresh))
    cue.mult(cue.a * size_of(neighbours(cell) & marks), bit(cell));
}

void gramophone(const Cue& cue, Hits& hits) {
  const Cells before = cue.turn.marks() & ~cue.hand().fresh;
  const int found = hits.size();
  for (const int line : Members(cue.turn.laws.lines))
    if (covers(before, lines[line])) hits.push({Pattern::bingo, line, lines[line], true});
  if (hits.size() > found) cue.note(Deed::repeats);
}

constexpr Amulet table[] = {
    {"boomerang", uncommon, 6, {}, {.spread = boomerang}},
    {"amber", uncommon, 6, {3}, {.on_start = amber}, 1},
    {"comet", uncommon, 6, {}, {.spread = comet}},
    {"needle", rare, 10, {}, {.after_balls = needle}},
    {"beans", common, 4, {2, 3}, {.on_hand = beans}},
    {"rooster", common, 4, {}, {.on_start = rooster}},
    {"hermit_crab", common, 4, {55}, {.on_hand = hermit_crab}},
    {"bonfire", common, 5, {1.2}, {.on_hand = bonfire}},
    {"gramophone", uncommon, 3, {}, {.sift = gramophone}, 3},
};

}  // namespace

std::span<const Amulet> mark_amulets() { return table; }

}  // namespace qm::orbita
