#include "games/orbita/rules/cast.hpp"

namespace qm::orbita {

Cast::Cast(Turn& turn) : turn_(turn) {
  State& state = turn.state;
  for (int slot = turn.laws.asleep; slot < state.amulets.size(); ++slot) {
    const Source source{Source::Kind::amulet, state.amulets[slot].amulet, slot};
    const auto as = [&](int model) {
      Held& held = state.amulets[model];
      const Amulet& type = type_of(held);
      return Actor{&type.hooks, type.figures, source, &held.count};
    };
    amulets.push(as(slot));
    const int model = scoring_slot(state.amulets, slot);
    scorers.push(model == slot ? amulets.back() : model == none ? Actor{} : as(model));
  }
  if (const int here = state.guardian_here(); here != none && state.phase != Phase::shop)
    guardian = {&guardians()[here].hooks, guardians()[here].figures, {Source::Kind::guardian, here}};
}

Actor Cast::finish(Ball ball, int place) const {
  if (ball.finish == 0 || !turn_.laws.ornaments_work) return {};
  const Finish& type = finishes()[ball.finish];
  return {&type.hooks, type.figures, {Source::Kind::finish, ball.finish, place}};
}

Actor Cast::engraving(int cell) const {
  if (cell == none || turn_.state.engravings[cell] == none || !turn_.laws.ornaments_work) return {};
  const int row = turn_.state.engravings[cell];
  return {&engravings()[row].hooks, engravings()[row].figures, {Source::Kind::engraving, row, cell}};
}

}  // namespace qm::orbita
