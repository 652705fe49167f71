#include "games/orbita/rules/amulets/families.hpp"

namespace qm::orbita {
namespace {

using enum Rarity;

int strays_in(const auto& balls, const State& state) {
  return balls.count_if([&state](Ball ball) { return state.is_stray(ball); });
}

// Of two that are equally near, the upper.
void magnet(const Cue& cue, Landing& landing) {
  const int earlier = cue.hand().balls.count_if(
      [&landing](const Landing& each) { return each.order < landing.order && each.stray; });
  if (!landing.stray || earlier > 0) return;
  int least_gap = highest_number;
  for (const int cell :
       Members(cue.turn.open_cells() & column_cells(column_of_number(landing.ball.number)))) {
    const int gap = std::abs(cue.state().card[cell] - landing.ball.number);
    if (gap >= least_gap) continue;
    least_gap = gap;
    landing.cell = cell;
  }
  if (landing.cell != none) cue.note(Deed::acts, bit(landing.cell));
}

void caramel_dog(const Cue& cue) { cue.mult(cue.a * strays_in(cue.state().now.tray, cue.state())); }

void meteorite(const Cue& cue, const Landing& landing) {
  if (landing.stray) cue.chips(cue.a);
}

void black_hole_pays(const Cue& cue, const Landing& landing) {
  if (landing.stray) cue.pay(cue.a);
}

void black_hole_swallows(const Cue& cue) {
  auto& owned = cue.state().balls;
  for (const Landing& landing : cue.hand().balls) {
    const int index = std::ranges::find(owned, landing.ball) - owned.begin();
    if (!landing.stray || !owned.has_index(index) || owned.size() <= fewest_balls) continue;
    owned.take(index);
    cue.note(Deed::acts);
  }
}

void broom_sweeps(const Cue& cue) { cue.grow(cue.hand().strays()); }
void broom_empties(const Cue& cue) { cue.count = 0; }

void black_sheep(const Cue& cue) {
  if (cue.hand().strays() == 1) cue.times(cue.a);
}

void firefly_jar(const Cue& cue) { cue.chips(cue.a * strays_in(cue.state().now.globe, cue.state())); }

void fishing_rod(Laws& laws, Figures figures, const State& /*state*/) { laws.free_swap_strays = figures.a; }

constexpr Amulet table[] = {
    {"magnet", common, 3, {}, {.aim = magnet}},
    {"caramel_dog", common, 4, {4}, {.on_hand = caramel_dog}},
    {"meteorite", common, 4, {170}, {.on_ball = meteorite}},
    {"black_hole",
     uncommon,
     4,
     {5, fewest_balls},
     {.on_ball = black_hole_pays, .after_hand = black_hole_swallows},
     2},
    {"broom", common, 4, {3}, {.worth = grown_mult, .after_hand = broom_empties, .on_swap = broom_sweeps}},
    {"black_sheep", uncommon, 6, {2.5}, {.on_hand = black_sheep}},
    {"firefly_jar", common, 4, {7}, {.on_hand = firefly_jar}},
    {"fishing_rod", uncommon, 7, {2}, {.bend = fishing_rod}, 1},
};

}  // namespace

std::span<const Amulet> stray_amulets() { return table; }

}  // namespace qm::orbita
