#pragma once

#include "games/orbita/rules/laws.hpp"
#include "games/orbita/rules/outcome.hpp"

// How amulets, guardians, special balls and engravings take part in the rules.
namespace qm::orbita {

// An entry's own numbers, which also fill the {a} and {b} of its text.
struct Figures {
  double a = 0;
  double b = 0;
};

// A ball of the hand.
struct Landing {
  Ball ball;
  // In the tray, before the hand.
  int place = 0;
  // In the hand.
  int order = 0;
  bool stray = false;
  // The cell that it marks, or none.
  int cell = none;
};

struct Hit {
  Pattern pattern = Pattern::duque;
  // None for a shape.
  int line = none;
  Cells cells = 0;
  // Completed by an earlier hand.
  bool old = false;

  bool on(LineSet set) const { return line != none && has(set, line); }
};
// Two for each line, and each shape.
using Hits = List<Hit, 2 * lines.size() + pattern_count>;

// The balls being played or swapped, and what has come of them so far.
struct Hand {
  List<Landing, 6> balls;
  Cells fresh = 0;
  Hits hits;

  int strays() const {
    return balls.count_if([](const Landing& landing) { return landing.stray; });
  }
  int scored(Pattern pattern) const {
    return hits.count_if([pattern](const Hit& hit) { return hit.pattern == pattern && !hit.old; });
  }
};

// An action under way.
struct Turn {
  State& state;
  Laws laws;
  Outcome& outcome;
  Hand hand;

  // With the Sun, while it is free.
  Cells marks() const { return state.marked() | laws.free_cells(); }
  Cells open_cells() const { return numbered_cells & ~state.marked() & ~laws.sealed; }
  // Applies the gain, and writes the step down.
  void record(Source source, Deed deed, Gain gain = {}, Cells cells = 0);
  // False if the cell is not open.
  bool mark(int cell);
};

// What a hook is handed: the turn, and the means to act in its owner's name.
struct Cue : Figures {
  Turn& turn;
  Source source;
  // An amulet's own, or that of the one that it copies.
  int& count;

  State& state() const { return turn.state; }
  const Hand& hand() const { return turn.hand; }

  // Each of these leaves no step when it would change nothing.
  void gain(Gain gain, Cells cells = 0) const;
  void chips(double amount, Cells cells = 0) const { gain({.chips = amount}, cells); }
  void mult(double amount, Cells cells = 0) const { gain({.mult = amount}, cells); }
  void times(double factor, Cells cells = 0) const { gain({.times = factor}, cells); }
  void pay(double coins) const { gain({.coins = static_cast<int>(coins)}); }
  void mark(int cell) const;
  void grow(int steps = 1) const;
  void reset() const;
  void note(Deed deed, Cells cells = 0) const;
};

// In the order that they are called. Any may be null.
struct Hooks {
  void (*bend)(Laws&, Figures, const State&) = nullptr;
  // As a stop starts, with the marks that the last one ended with.
  void (*on_start)(const Cue&, const Marks& last) = nullptr;

  // For each ball. `aim` may give it another cell, `spread` may mark more, and `ball_repeats` says how many
  // more times it scores.
  void (*aim)(const Cue&, Landing&) = nullptr;
  void (*on_ball)(const Cue&, const Landing&) = nullptr;
  void (*spread)(const Cue&, const Landing&) = nullptr;
  int (*ball_repeats)(const Cue&, const Landing&) = nullptr;
  void (*after_balls)(const Cue&) = nullptr;

  // May change which patterns score.
  void (*sift)(const Cue&, Hits&) = nullptr;
  void (*on_pattern)(const Cue&, const Hit&) = nullptr;
  int (*pattern_repeats)(const Cue&, const Hit&) = nullptr;

  // An amulet's own turn: it may grow, gives what it is worth, and looks at the hand. Its worth does not
  // depend on the hand, so the screens show it at any time.
  void (*learn)(const Cue&) = nullptr;
  Gain (*worth)(Figures, int count, const State&) = nullptr;
  void (*on_hand)(const Cue&) = nullptr;
  // Once the score is known.
  void (*after_hand)(const Cue&) = nullptr;

  void (*on_swap)(const Cue&) = nullptr;
  // As a stop's coins are collected.
  void (*on_pass)(const Cue&) = nullptr;
  void (*on_spend)(const Cue&, int coins) = nullptr;

  // Whether it has any of those that an amulet's copy takes over.
  bool score() const { return on_ball || ball_repeats || on_pattern || pattern_repeats || worth || on_hand; }
};

// A count that takes its amulet away at the end of the action.
inline constexpr int used_up = -1;

}  // namespace qm::orbita
