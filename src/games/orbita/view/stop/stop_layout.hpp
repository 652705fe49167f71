#pragma once

#include "games/orbita/rules/state.hpp"
#include "ui/ui.hpp"

namespace qm::orbita {

// Where the parts of a stop go. One that has no room on this screen has an empty area.
struct StopLayout {
  Rect route, score, chances, guardian, rule, constellation, purse;
  Rect rack, card, tray, swap, play;
  Rect preview, steps, hint;
  Rect globe, rules, menu;
};

// While the guide is teaching there are no amulets yet, and on small screens she takes their place.
StopLayout lay_out_stop(ui::Ui& ui, const State& state, bool teaching);

}  // namespace qm::orbita
