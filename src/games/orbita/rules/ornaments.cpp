#include "games/orbita/rules/ornaments.hpp"

namespace qm::orbita {
namespace {

void pay(const Cue& cue, const Landing& /*landing*/) { cue.pay(cue.a); }
void ruby(const Cue& cue, const Landing& /*landing*/) { cue.mult(cue.a); }
void add_chips(const Cue& cue, const Landing& /*landing*/) { cue.chips(cue.a); }
void crystal(const Cue& cue) { cue.times(cue.a); }
void pearl(const Cue& cue) { cue.mult(cue.a); }

void binary(const Cue& cue, const Landing& landing) {
  if (landing.cell != none) cue.mark(opposite(landing.cell));
}

constexpr Finish finish_table[] = {
    {"plain"},
    {"gold", 4, {3}, {.on_ball = pay}},
    {"ruby", 4, {20}, {.on_ball = ruby}},
    {"sapphire", 4, {160}, {.on_ball = add_chips}},
    {"crystal", 6, {3}, {.on_hand = crystal}},
    {.id = "pearl", .price = 3, .figures = {15}, .on_wait = pearl},
    {"binary", 2, {}, {.spread = binary}},
    {.id = "feather", .price = 3, .figures = {70}, .hooks = {.on_ball = add_chips}, .leads = true},
};

void gem(const Cue& cue, const Hit& /*hit*/) { cue.chips(cue.a, bit(cue.source.place)); }
void flame(const Cue& cue, const Hit& /*hit*/) { cue.mult(cue.a, bit(cue.source.place)); }
int ring(const Cue& cue, const Landing& /*landing*/) { return cue.a; }
void sunspot(const Cue& cue, const Marks& /*last*/) { cue.mark(cue.source.place); }

void bolt(const Cue& cue, const Landing& landing) {
  int& swaps = cue.state().now.swaps;
  swaps = std::min(max_count, swaps + static_cast<int>(cue.a));
  cue.note(Deed::acts, bit(landing.cell));
}

constexpr Engraving engraving_table[] = {
    {"gem", 5, {30}, {.on_pattern = gem}},     {"flame", 5, {3}, {.on_pattern = flame}},
    {"coin", 4, {2}, {.on_ball = pay}},        {"ring", 4, {4}, {.ball_repeats = ring}},
    {"sunspot", 6, {}, {.on_start = sunspot}}, {"bolt", 5, {1}, {.spread = bolt}},
};

}  // namespace

std::span<const Finish> finishes() { return finish_table; }
std::span<const Engraving> engravings() { return engraving_table; }

}  // namespace qm::orbita
