#pragma once

#include <vector>

#include "games/orbita/rules/state.hpp"

namespace qm::orbita {

struct Source {
  // The last three pay after a stop.
  enum class Kind : std::uint8_t {
    ball,
    finish,
    engraving,
    pattern,
    amulet,
    guardian,
    stop,
    hands,
    interest
  };

  Kind kind = Kind::ball;
  // A ball's number, or a row of the kind's table.
  int what = 0;
  // As things stood before the action: a ball's or a finish's place in the tray, an engraving's cell, an
  // amulet's slot, a pattern's line.
  int place = none;

  bool operator==(const Source&) const = default;
};

// A change to the score. Sums are applied before the factor.
struct Gain {
  double chips = 0;
  double mult = 0;
  double times = 1;
  int coins = 0;

  bool operator==(const Gain&) const = default;
};

// What a step does besides its gain.
enum class Deed : std::uint8_t {
  // Nothing more.
  scores,
  marks,
  repeats,
  grows,
  shrinks,
  // A guardian keeps something from scoring.
  bars,
  // Moves marks or balls, or gives something that is not points.
  acts,
};

struct Step {
  Source source;
  Deed deed = Deed::scores;
  Gain gain;
  // Those that it marks, or is about.
  Cells cells = 0;
  // The running figures, after it.
  double chips = 0;
  double mult = 0;
  // The count that an amulet has grown or shrunk to.
  int count = 0;

  bool operator==(const Step&) const = default;
};

// What an action did. It holds nothing that was drawn or rolled, so it is safe to show beforehand.
struct Outcome {
  // Mult is kept to tenths, and the score is chips × mult rounded down. All are 0 but for a play.
  double chips = 0;
  double mult = 0;
  double score = 0;
  std::vector<Step> steps;
  Cells new_marks = 0;
  // Lines that this hand completed and scored.
  int bingos = 0;
  // Whether a play reaches the target, or ends the run, and how much it leaves to be scored.
  bool passes = false;
  bool loses = false;
  double missing = 0;

  bool operator==(const Outcome&) const = default;
};

}  // namespace qm::orbita
