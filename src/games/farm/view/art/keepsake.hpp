#pragma once

#include <span>
#include <string>

#include "games/farm/rules/command.hpp"
#include "games/farm/rules/day_state.hpp"
#include "games/farm/view/art/field_look.hpp"
#include "gfx/art.hpp"

namespace qm {
class Painter;
}

namespace qm::farm::art {

// The picture that a player shares: one moment of the board, with its score.
struct Keepsake {
  static constexpr Vec2 size{540, 675};

  FieldLook look;
  const DayState& day;
  // The moves that led up to it.
  std::span<const Command> track;
  std::string title;
  std::string subtitle;
  std::string score;
  // Empty if none was won.
  gfx::Art medal;
  // Where it can be played.
  std::string fair;
};

// Opaque, from (0, 0) to its size.
void paint_keepsake(Painter& painter, const Keepsake& keepsake);

}  // namespace qm::farm::art
