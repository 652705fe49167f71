#include "games/orbita/rules/amulets/families.hpp"

namespace qm::orbita {
namespace {

using enum Rarity;

void signpost(const Cue& cue) {
  LineSet scoring = 0;
  for (const Hit& hit : cue.hand().hits)
    if (hit.line != none) scoring |= bit(hit.line);
  Cells crossed_once = 0;
  Cells crossed_twice = 0;
  for (const int line : Members(scoring)) {
    crossed_twice |= crossed_once & lines[line];
    crossed_once |= lines[line];
  }
  for (const int cell : Members(crossed_twice & cue.hand().fresh)) cue.times(cue.a, bit(cell));
}

void broken_mirror(Laws& laws, Figures /*figures*/, const State& /*state*/) {
  laws.lines |= broken_diagonals;
}

int spirit_level(const Cue& /*cue*/, const Hit& hit) { return hit.on(rows) ? 1 : 0; }

void plumb_bob(const Cue& cue) {
  const Cells marks = cue.turn.marks();
  for (const int line : Members(columns))
    if (size_of(marks & lines[line]) >= cue.b) cue.mult(cue.a, marks & lines[line]);
}

void kite(const Cue& cue, const Hit& hit) {
  if (hit.on(diagonals | broken_diagonals)) cue.mult(cue.a, hit.cells);
}

void quilt(const Cue& cue) {
  constexpr Cells top_left_corners = drawn("****. ****. ****. ****. .....");
  const Cells marks = cue.turn.marks();
  for (const int corner : Members(top_left_corners & marks)) {
    const Cells square = drawn("**... **...") << corner;
    if (covers(marks, square) && (square & cue.hand().fresh) != 0)
      cue.gain({.chips = cue.a, .mult = cue.b}, square);
  }
}

void hobby_horse(const Cue& cue) {
  each_pair(cue.hand().fresh, [&cue](int from, int to) {
    const int leap = (row_of(to) - row_of(from)) * (column_of(to) - column_of(from));
    if (leap == 2 || leap == -2) cue.mult(cue.a, bit(from) | bit(to));
  });
}

void butterfly(const Cue& cue) {
  each_pair(cue.hand().fresh, [&cue](int left, int right) {
    if (row_of(left) == row_of(right) && column_of(left) + column_of(right) == card_side - 1)
      cue.times(cue.a, bit(left) | bit(right));
  });
}

void sundial(const Cue& cue, const Landing& landing) {
  if (landing.cell != none && has(inner_orbit, landing.cell)) cue.mult(cue.a, bit(landing.cell));
}

void accordion(const Cue& cue, Hits& hits) {
  if (cue.hand().scored(Pattern::duque) > 0) cue.note(Deed::acts);
  for (Hit& hit : hits)
    if (hit.pattern == Pattern::duque) hit.pattern = Pattern::terno;
}

void telescope(const Cue& cue) {
  if (cue.hand().scored(Pattern::constellation) > 0) cue.times(cue.a, cue.state().stars());
}

void chapel_bell(const Cue& cue) {
  for (const Hit& hit : cue.hand().hits)
    if (hit.pattern == Pattern::bingo && !hit.old) cue.times(cue.a, hit.cells);
}

void picture_frame(const Cue& cue) {
  const Cells edge = cue.turn.marks() & outer_orbit;
  cue.chips(cue.a * size_of(edge), edge);
}

constexpr Amulet table[] = {
    {"signpost", uncommon, 8, {1.2}, {.on_hand = signpost}},
    {"broken_mirror", rare, 7, {}, {.bend = broken_mirror}, 2},
    {"spirit_level", uncommon, 6, {}, {.pattern_repeats = spirit_level}},
    {"plumb_bob", common, 4, {3, 3}, {.on_hand = plumb_bob}},
    {"kite", common, 4, {14}, {.on_pattern = kite}},
    {"quilt", common, 5, {40, 3}, {.on_hand = quilt}},
    {"hobby_horse", common, 4, {8}, {.on_hand = hobby_horse}, 1},
    {"butterfly", uncommon, 6, {1.8}, {.on_hand = butterfly}},
    {"sundial", common, 4, {4}, {.on_ball = sundial}},
    {"accordion", rare, 8, {}, {.sift = accordion}},
    {"telescope", uncommon, 5, {6}, {.on_hand = telescope}},
    {"chapel_bell", uncommon, 7, {1.4}, {.on_hand = chapel_bell}},
    {"picture_frame", common, 4, {10}, {.on_hand = picture_frame}},
};

}  // namespace

std::span<const Amulet> geometry_amulets() { return table; }

}  // namespace qm::orbita
