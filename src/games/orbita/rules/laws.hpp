#pragma once

#include "games/orbita/rules/state.hpp"

namespace qm::orbita {

// The standing rules, as the globe, the difficulty, the guardian and the amulets have bent them.
struct Laws {
  int hands = 4;
  int swaps = 3;
  int tray = 8;
  int hand_size = 4;
  // Holds whatever is added to the hand's size.
  int hand_limit = 6;
  int swap_size = 4;
  // A swap of this many strays, and nothing else, costs no swap.
  int free_swap_strays = Tray::capacity + 1;
  bool refills_after_hand = true;
  int extra_strays = 0;
  double target_factor = 1;
  // Compounds with each room after the first.
  double room_factor = 1;

  bool sun_free = true;
  Cells sealed = 0;
  LineSet lines = rows | columns | diagonals;
  bool levels_count = true;
  // Special balls and engravings.
  bool ornaments_work = true;
  bool even_balls_score = true;
  bool amulets_before_patterns = false;
  // How many amulets, from the left, do nothing.
  int asleep = 0;

  int slots = 5;
  int stop_pay = 3;
  int guardian_pay = 2;
  int coins_per_interest = 5;
  int interest_cap = 2;
  int price_change = 0;
  int free_rerolls = 0;

  Cells free_cells() const { return sun_free ? bit(sun_cell) : 0; }
};

// The guardian counts from the stop's start until its coins are collected.
Laws laws_of(const State& state);
// The same, with the guardian of the stop to come counted in the shop too.
Laws laws_of_stop(const State& state);

// Where a ball would land by itself, or none for a stray, a repeat or a sealed cell.
int open_cell_for(const State& state, const Laws& laws, Ball ball);

// What a stop of the present room opens with.
double target_of(const State& state, int stop);

}  // namespace qm::orbita
