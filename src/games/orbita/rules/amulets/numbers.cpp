#include "games/orbita/rules/amulets/families.hpp"

namespace qm::orbita {
namespace {

using enum Rarity;

bool is_prime(int number) {
  for (int divisor = 2; divisor * divisor <= number; ++divisor)
    if (number % divisor == 0) return false;
  return number > 1;
}

int number_at(const Cue& cue, int order) { return cue.hand().balls[order].ball.number; }
int lowest(const Cue& cue) { return number_at(cue, 0); }
int highest(const Cue& cue) { return cue.hand().balls.back().ball.number; }

void sieve(const Cue& cue, const Landing& landing) {
  if (is_prime(landing.ball.number)) cue.mult(cue.a);
}

void ladder(const Cue& cue) {
  for (int order = 1; order < cue.hand().balls.size(); ++order)
    if (number_at(cue, order) == number_at(cue, order - 1) + 1) cue.times(cue.a);
}

void ducklings(const Cue& cue, const Landing& landing) {
  if (landing.ball.number % 11 == 0) cue.gain({.chips = cue.a, .mult = cue.b});
}

void abacus(const Cue& cue) { cue.chips(highest(cue)); }

void scales(const Cue& cue) {
  const int odd = cue.hand().balls.count_if([](const Landing& each) { return each.ball.number % 2 == 1; });
  if (2 * odd == cue.hand().balls.size()) cue.times(cue.a);
}

void odd_sock(const Cue& cue, const Landing& landing) {
  if (landing.ball.number % 2 == 1) cue.chips(cue.a);
}

void viola(const Cue& cue) {
  std::uint32_t endings = 0;
  for (const Landing& landing : cue.hand().balls) endings |= bit(landing.ball.number % 10);
  if (size_of(endings) < cue.hand().balls.size()) cue.mult(cue.a);
}

void starfish(const Cue& cue) {
  int sum = 0;
  for (const Landing& landing : cue.hand().balls) sum += landing.ball.number;
  if (sum % static_cast<int>(cue.b) == 0) cue.times(cue.a);
}

void prism(const Cue& cue) {
  std::uint32_t seen = 0;
  for (const Landing& landing : cue.hand().balls) seen |= bit(column_of_number(landing.ball.number));
  cue.mult(cue.a * size_of(seen));
}

void calipers(const Cue& cue) {
  if (cue.hand().balls.size() >= 3 && highest(cue) - lowest(cue) <= cue.b) cue.times(cue.a);
}

void seven_keys(const Cue& cue, const Landing& landing) {
  if (landing.ball.number % 10 == 7 || landing.ball.number / 10 == 7) cue.pay(cue.a);
}

constexpr Amulet table[] = {
    {"sieve", common, 4, {5}, {.on_ball = sieve}},
    {"ladder", uncommon, 6, {2.5}, {.on_hand = ladder}},
    {"ducklings", common, 4, {70, 7}, {.on_ball = ducklings}},
    {"abacus", common, 4, {}, {.on_hand = abacus}},
    {"scales", uncommon, 6, {1.8}, {.on_hand = scales}},
    {"odd_sock", common, 4, {25}, {.on_ball = odd_sock}},
    {"viola", common, 4, {10}, {.on_hand = viola}},
    {"starfish", uncommon, 6, {2, 5}, {.on_hand = starfish}, 1},
    {"prism", common, 4, {3}, {.on_hand = prism}},
    {"calipers", uncommon, 6, {2.5, 25}, {.on_hand = calipers}, 2},
    {"seven_keys", common, 5, {2}, {.on_ball = seven_keys}},
};

}  // namespace

std::span<const Amulet> number_amulets() { return table; }

}  // namespace qm::orbita
