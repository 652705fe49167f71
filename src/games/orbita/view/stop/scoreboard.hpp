#pragma once

#include <span>

#include "games/orbita/view/session.hpp"

// The figures of a stop: the score against its target, and a hand's chips × mult.
namespace qm::orbita {

// `coming` is what the picked balls would add.
void draw_score(Session& session, Rect area, const State& state, double shown, double coming);

// The hands and the swaps that are left.
void draw_chances(Session& session, Rect area, const State& state);

// A hand's figures, foreseen or as far as they have been counted.
struct Reckoning {
  enum class Verdict { idle, short_of_target, passes, loses, counting };

  double chips = 0;
  double mult = 0;
  double score = 0;
  Verdict verdict = Verdict::idle;
  // What would still be missing after it.
  double missing = 0;
  // From 1 to 0 after each has changed.
  float chips_jolt = 0;
  float mult_jolt = 0;
  float score_jolt = 0;
};

// True when pressed, which asks for the steps.
bool draw_reckoning(ui::Ui& ui, Rect area, const Reckoning& reckoning);

// As many steps as fit beside the card, or the patterns' points when there are none.
void draw_step_list(Session& session, Rect area, const State& state, std::span<const Step> steps);
// All of them, with the running figures. True when it is closed.
bool steps_dialog(ui::Ui& ui, const Outcome& outcome, bool foreseen);

}  // namespace qm::orbita
