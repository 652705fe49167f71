#include "games/orbita/rules/scoring.hpp"

#include <cmath>

namespace qm::orbita {
namespace {

class Scorer {
 public:
  Scorer(Turn& turn, const Cast& cast) : turn_(turn), cast_(cast), hand_(turn.hand), laws_(turn.laws) {}

  void score(Picks picks) {
    turn_.outcome.mult = 1;
    for (Landing& landing : hand_.balls) land(landing);
    cast_.call_all(&Hooks::after_balls);
    find_patterns();
    cast_.call_all(&Hooks::sift, hand_.hits);

    if (laws_.amulets_before_patterns) score_amulets();
    for (const Hit& hit : hand_.hits) score_pattern(hit);
    score_finishes(picks);
    if (!laws_.amulets_before_patterns) score_amulets();
    cast_.guardian.call(turn_, &Hooks::on_hand);

    Outcome& outcome = turn_.outcome;
    outcome.score = std::min(max_score, std::floor(outcome.chips * std::floor(outcome.mult * 10 + 0.5) / 10));
    outcome.new_marks = hand_.fresh;
    outcome.bingos = hand_.scored(Pattern::bingo);
  }

 private:
  bool scores(Ball ball) const { return laws_.even_balls_score || ball.number % 2 == 1; }

  // Does `again` as often as the actor asks and the budget allows.
  void repeat(const Actor& actor, int times, Cells cells, const auto& again) {
    for (; times > 0 && repeats_left_ > 0; --times, --repeats_left_) {
      turn_.record(actor.source, Deed::repeats, {}, cells);
      again();
    }
  }

  void land(Landing& landing) {
    landing.cell = open_cell_for(turn_.state, laws_, landing.ball);
    cast_.call_all(&Hooks::aim, landing);
    const Cells cells = turn_.mark(landing.cell) ? bit(landing.cell) : 0;
    const Source source{Source::Kind::ball, landing.ball.number, landing.place};
    const std::array ornaments{cast_.finish(landing.ball, landing.place), cast_.engraving(landing.cell)};
    const auto score_ball = [&](Deed deed) {
      turn_.record(source, deed, {.chips = cells != 0 ? marking_chips : stray_chips}, cells);
      for (const Actor& actor : ornaments) actor.call(turn_, &Hooks::on_ball, landing);
      for (const Actor& actor : cast_.scorers) actor.call(turn_, &Hooks::on_ball, landing);
    };
    const auto repeat_for = [&](const Actor& actor) {
      repeat(actor, actor.call(turn_, &Hooks::ball_repeats, landing), cells,
             [&] { score_ball(Deed::scores); });
    };

    const Deed deed = cells != 0 ? Deed::marks : Deed::scores;
    if (scores(landing.ball)) {
      score_ball(deed);
      for (const Actor& actor : ornaments) repeat_for(actor);
      for (const Actor& actor : cast_.scorers) repeat_for(actor);
    } else {
      turn_.record(source, deed, {}, cells);
      turn_.record(cast_.guardian.source, Deed::bars, {}, cells);
    }
    for (const Actor& actor : ornaments) actor.call(turn_, &Hooks::spread, landing);
    cast_.call_all(&Hooks::spread, landing);
  }

  void find_patterns() {
    const Cells marks = turn_.marks();
    const auto completed = [&](Cells cells) { return covers(marks, cells) && (cells & hand_.fresh) != 0; };
    for (const int line : Members(laws_.lines)) {
      const Cells fresh = lines[line] & hand_.fresh;
      if (fresh == 0) continue;
      if (const int count = size_of(fresh); count >= 2)
        hand_.hits.push({count == 2   ? Pattern::duque
                         : count == 3 ? Pattern::terno
                                      : Pattern::quadra,
                         line, fresh});
      if (completed(lines[line])) hand_.hits.push({Pattern::bingo, line, lines[line]});
    }
    if (const Cells stars = turn_.state.stars(); completed(stars))
      hand_.hits.push({Pattern::constellation, none, stars});
    for (int pattern = 0; pattern < pattern_count; ++pattern) {
      const Cells shape = pattern_types[pattern].shape;
      if (completed(shape)) hand_.hits.push({static_cast<Pattern>(pattern), none, shape});
    }
  }

  void score_pattern(const Hit& hit) {
    const Points points =
        points_of(hit.pattern, laws_.levels_count ? turn_.state.level(hit.pattern) : 1, hit.cells);
    const auto score_once = [&] {
      turn_.record({Source::Kind::pattern, static_cast<int>(hit.pattern), hit.line}, Deed::scores,
                   {.chips = points.chips, .mult = points.mult}, hit.cells);
      // An engraving counts for its whole line, marked or not.
      for (const int cell : Members(hit.line != none ? lines[hit.line] : hit.cells))
        if (turn_.state.engravings[cell] != none) cast_.engraving(cell).call(turn_, &Hooks::on_pattern, hit);
      for (const Actor& actor : cast_.scorers) actor.call(turn_, &Hooks::on_pattern, hit);
    };
    score_once();
    for (const Actor& actor : cast_.scorers)
      repeat(actor, actor.call(turn_, &Hooks::pattern_repeats, hit), hit.cells, score_once);
  }

  // Those left in the tray first, since they add and the others multiply.
  void score_finishes(Picks picks) {
    int place = 0;
    for (const Ball ball : turn_.state.now.tray) {
      while (has(picks, place)) ++place;
      const Actor actor = cast_.finish(ball, place++);
      if (actor.hooks == nullptr || !scores(ball)) continue;
      int unused = 0;
      if (const auto on_wait = finishes()[ball.finish].on_wait)
        on_wait({actor.figures, turn_, actor.source, unused});
    }
    for (const Landing& landing : hand_.balls)
      if (scores(landing.ball)) cast_.finish(landing.ball, landing.place).call(turn_, &Hooks::on_hand);
  }

  // All learn first, so that a copy is worth as much as its model.
  void score_amulets() {
    for (const Actor& amulet : cast_.amulets) amulet.call(turn_, &Hooks::learn);
    for (const Actor& actor : cast_.scorers) {
      if (actor.hooks != nullptr && actor.hooks->worth != nullptr) {
        const Gain worth = actor.hooks->worth(actor.figures, *actor.count, turn_.state);
        if (worth != Gain{}) turn_.record(actor.source, Deed::scores, worth);
      }
      actor.call(turn_, &Hooks::on_hand);
    }
  }

  Turn& turn_;
  const Cast& cast_;
  Hand& hand_;
  const Laws& laws_;
  int repeats_left_ = repeat_budget;
};

}  // namespace

void score_hand(Turn& turn, const Cast& cast, Picks picks) { Scorer(turn, cast).score(picks); }

}  // namespace qm::orbita
