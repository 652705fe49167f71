#include "games/orbita/rules/guardians.hpp"

#include <cmath>

#include "core/random.hpp"

namespace qm::orbita {
namespace {

void bar(const Cue& cue, Hits& hits, const auto& barred) {
  Cells cells = 0;
  for (const Hit& hit : hits)
    if (barred(hit)) cells |= hit.cells;
  if (hits.erase_if(barred) > 0) cue.note(Deed::bars, cells);
}

// Moves each mark to the cell that `destination` gives, or wipes it for none.
void move_marks(const Cue& cue, const auto& destination) {
  State& state = cue.state();
  const Cells before = state.marked();
  Marks moved;
  for (const int cell : state.now.marks) {
    const int to = destination(cell);
    if (to != none && has(numbered_cells, to)) moved.push(to);
  }
  state.now.marks = moved;
  if (state.marked() != before) cue.note(Deed::acts, before ^ state.marked());
}

void surveyor(const Cue& cue, Hits& hits) {
  bar(cue, hits, [](const Hit& hit) { return hit.on(diagonals | broken_diagonals); });
}

void gatekeeper(Laws& laws, Figures /*figures*/, const State& /*state*/) { laws.sealed |= column_cells(1); }

void moth(const Cue& cue) {
  const Marks& marks = cue.state().now.marks;
  const int oldest = marks.empty() ? none : marks[0];
  move_marks(cue, [oldest](int cell) { return cell == oldest ? none : cell; });
}

void miller(const Cue& cue) {
  move_marks(cue, [](int cell) { return cell_at(column_of(cell), card_side - 1 - row_of(cell)); });
}

void armadillo(Laws& laws, Figures figures, const State& /*state*/) { laws.tray -= figures.a; }
void mule(Laws& laws, Figures figures, const State& /*state*/) { laws.swaps -= figures.a; }
void hare(Laws& laws, Figures figures, const State& /*state*/) { laws.hands -= figures.a; }
void rhea(Laws& laws, Figures figures, const State& /*state*/) { laws.hand_limit = figures.a; }
void taxman(const Cue& cue) { cue.pay(-std::min<double>(cue.a, cue.state().coins)); }
void rain_cloud(Laws& laws, Figures /*figures*/, const State& /*state*/) { laws.sun_free = false; }

void jaguar(const Cue& cue, Hits& hits) {
  bar(cue, hits, [](const Hit& hit) { return hit.pattern == Pattern::duque; });
}

void librarian(Laws& laws, Figures /*figures*/, const State& /*state*/) { laws.levels_count = false; }
void cuca(Laws& laws, Figures /*figures*/, const State& /*state*/) { laws.asleep = 1; }

void anteater(const Cue& cue) {
  Tray& tray = cue.state().now.tray;
  int eaten = 0;
  for (int place = tray.size() - 1; place >= 0 && eaten < cue.a; --place) {
    if (open_cell_for(cue.state(), cue.turn.laws, tray[place]) == none) continue;
    tray.take(place);
    ++eaten;
  }
  if (eaten > 0) cue.note(Deed::acts);
}

void capybara(Laws& laws, Figures figures, const State& /*state*/) { laws.target_factor *= figures.a; }
void curupira(Laws& laws, Figures /*figures*/, const State& /*state*/) {
  laws.amulets_before_patterns = true;
}
void boto(Laws& laws, Figures /*figures*/, const State& /*state*/) { laws.even_balls_score = false; }

void iara(const Cue& cue) {
  move_marks(cue, [](int cell) { return cell + card_side; });
}

void saci(Laws& laws, Figures figures, const State& /*state*/) { laws.extra_strays += figures.a; }

// The best line is the one whose own patterns give the most mult, and then the first.
void toucan(const Cue& cue, Hits& hits) {
  std::array<double, lines.size()> mult{};
  for (const Hit& hit : hits)
    if (hit.line != none) mult[hit.line] += points_of(hit.pattern, cue.state().level(hit.pattern)).mult;
  const int best = std::ranges::max_element(mult) - mult.begin();
  bar(cue, hits, [best](const Hit& hit) { return hit.line != none && hit.line != best; });
}

// It holds back the mult, and if need be the chips, so that the score is still chips × mult.
void tortoise(const Cue& cue) {
  const Outcome& outcome = cue.turn.outcome;
  const double most = std::floor(cue.state().now.target * cue.a / 100);
  if (outcome.chips * outcome.mult <= most) return;
  const double chips = std::clamp(most, 1.0, outcome.chips);
  const double mult = std::floor(most / chips * 10) / 10;
  cue.turn.record(cue.source, Deed::bars, {.chips = chips - outcome.chips, .times = mult / outcome.mult});
}

void werewolf(const Cue& cue) {
  double& target = cue.state().now.target;
  target = std::min(max_score, std::floor(target * (100 + cue.a) / 100));
  cue.note(Deed::grows);
}

void spider(const Cue& cue, Hits& hits) {
  bar(cue, hits, [&cue](const Hit& hit) { return hit.on(cue.state().now.scored_lines); });
}

void frog(Laws& laws, Figures figures, const State& /*state*/) { laws.swap_size = figures.a; }
void tamarin(Laws& laws, Figures /*figures*/, const State& /*state*/) { laws.ornaments_work = false; }

void boitata(const Cue& cue) {
  move_marks(cue, [](int /*cell*/) { return none; });
}

void mapinguari(Laws& laws, Figures /*figures*/, const State& /*state*/) { laws.refills_after_hand = false; }

void clockmaker(Laws& laws, Figures /*figures*/, const State& state) {
  laws.asleep = state.phase == Phase::stop ? state.now.hands_played : 0;
}

void night(const Cue& cue) {
  const int worthy = cue.hand().hits.count_if([](const Hit& hit) {
    return hit.pattern == Pattern::terno || hit.pattern == Pattern::quadra || hit.pattern == Pattern::bingo;
  });
  if (worthy == 0) cue.turn.record(cue.source, Deed::bars, {.times = 0});
}

constexpr Guardian table[] = {
    {"surveyor", {}, {.sift = surveyor}},
    {"gatekeeper", {}, {.bend = gatekeeper}, 1},
    {"moth", {}, {.after_hand = moth}},
    {"miller", {}, {.after_hand = miller}, 1},
    {"armadillo", {2}, {.bend = armadillo}, 1},
    {"mule", {2}, {.bend = mule}, 1},
    {"hare", {1}, {.bend = hare}, 1},
    {"rhea", {3}, {.bend = rhea}, 1},
    {"taxman", {3}, {.on_swap = taxman}},
    {"rain_cloud", {}, {.bend = rain_cloud}},
    {"jaguar", {}, {.sift = jaguar}},
    {"librarian", {}, {.bend = librarian}, 1},
    {"cuca", {}, {.bend = cuca}, 1},
    {"anteater", {2}, {.after_hand = anteater}},
    {"capybara", {1.5}, {.bend = capybara}},
    {"curupira", {}, {.bend = curupira}, 1},
    {"boto", {}, {.bend = boto}},
    {"iara", {}, {.after_hand = iara}, 1},
    {"saci", {8}, {.bend = saci}},
    {"toucan", {}, {.sift = toucan}, 1},
    {"tortoise", {40}, {.on_hand = tortoise}, 1},
    {"werewolf", {12}, {.after_hand = werewolf}},
    {"spider", {}, {.sift = spider}},
    {"frog", {2}, {.bend = frog}},
    {"tamarin", {}, {.bend = tamarin}, 2},
    {.id = "boitata", .hooks = {.after_hand = boitata}, .final = true},
    {.id = "mapinguari", .hooks = {.bend = mapinguari}, .final = true},
    {.id = "clockmaker", .hooks = {.bend = clockmaker}, .final = true},
    {.id = "night", .hooks = {.on_hand = night}, .final = true},
};

int pick_guardian(std::uint64_t seed, int room, std::uint32_t taken) {
  std::array<int, std::size(table)> weights{};
  for (int index = 0; index < std::ssize(table); ++index) {
    const Guardian& guardian = table[index];
    weights[index] =
        guardian.final == (room == room_count - 1) && guardian.first_room <= room && !has(taken, index);
  }
  return Random::named(derive_seed(seed, "room", room), "guardian").weighted(weights);
}

}  // namespace

std::span<const Guardian> guardians() { return table; }

int guardian_of_room(std::uint64_t seed, int room) {
  std::uint32_t taken = 0;
  for (int earlier = 0; earlier < std::min(room, room_count); ++earlier)
    taken |= bit(pick_guardian(seed, earlier, taken));
  return pick_guardian(seed, room, taken);
}

}  // namespace qm::orbita
