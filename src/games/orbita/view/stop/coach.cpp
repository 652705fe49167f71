#include "games/orbita/view/stop/coach.hpp"

namespace qm::orbita {
namespace {

Picks best_hand(const Run& run) {
  Picks best = 0;
  double best_score = -1;
  for (const Action& action : run.actions()) {
    if (action.kind != Action::Kind::play) continue;
    const double score = run.preview(action)->score;
    if (score <= best_score) continue;
    best_score = score;
    best = action.balls;
  }
  return best;
}

// The next ball to press on the way from one choice to another.
std::string next_press(Picks picked, Picks wanted) {
  const Picks wrong = picked & ~wanted;
  return "ball." + std::to_string(*Members(wrong != 0 ? wrong : wanted & ~picked));
}

}  // namespace

Picks balls_to_swap(const State& state) {
  const Laws laws = laws_of(state);
  const int most = std::min(laws.swap_size, state.now.globe.size());
  Picks idle = 0;
  for (int place = 0; place < state.now.tray.size() && size_of(idle) < most; ++place)
    if (const Ball ball = state.now.tray[place]; ball.finish == 0 && open_cell_for(state, laws, ball) == none)
      idle |= bit(place);
  return idle;
}

bool is_teaching(const Session& session, const State& state) {
  return state.stop == 1 && state.amulets.empty() && !session.knows(Lesson::first_stop);
}

Advice advise(const Session& session, Picks picked) {
  const ui::Translator& tr = session.ui.tr;
  const State& state = session.state();
  const Picks idle = balls_to_swap(state);
  const bool worth_swapping = state.now.swaps > 0 && size_of(idle) >= 3;
  if (!session.knows(Lesson::swap) && state.now.swaps > 0 && size_of(idle) >= 2) {
    if (picked == idle) return {tr("orbita.hint.swap"), "swap"};
    return {tr("orbita.hint.strays", {{"n", tr.exact(state.now.target)}}), next_press(picked, idle)};
  }
  if (!session.knows(Lesson::line)) {
    const Picks best = best_hand(session.run());
    const bool own_idea = size_of(picked) >= laws_of(state).hand_size && (picked & idle) == 0;
    if (picked == best || own_idea) return {tr("orbita.hint.play"), "play"};
    return {tr("orbita.hint.line"), (picked & ~best) != 0 ? "" : next_press(picked, best)};
  }
  if (worth_swapping && (picked & ~idle) == 0) return {tr("orbita.hint.swap_again"), "swap"};
  if (!session.knows(Lesson::bingo)) return {tr("orbita.hint.bingo")};
  return {tr("orbita.hint.target", {{"n", tr.exact(state.now.target)}})};
}

void note_action(Session& session, const Action& action) {
  if (action.kind == Action::Kind::swap) return session.learn(Lesson::swap);
  session.learn(session.knows(Lesson::line) ? Lesson::bingo : Lesson::line);
}

}  // namespace qm::orbita
