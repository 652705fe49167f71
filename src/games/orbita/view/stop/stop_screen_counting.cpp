// How the stop's screen shows a hand being counted.
#include "games/orbita/rules/ornaments.hpp"
#include "games/orbita/view/art/pictures.hpp"
#include "games/orbita/view/art/pieces.hpp"
#include "games/orbita/view/parts/widgets.hpp"
#include "games/orbita/view/sounds.hpp"
#include "games/orbita/view/stop/stop_screen.hpp"

namespace qm::orbita {
namespace {

// For each of Preferences::speed but the last, which is instant.
constexpr std::array paces{0.6f, 1.f, 2.2f};
constexpr float for_ever = 1e6f;

}  // namespace

void StopScreen::run_ceremony() {
  if (!ceremony_) return;
  const int speed = session_.career.preferences.speed;
  // Any press hurries it to its end, and does nothing else.
  const bool hurried = ui_.active() && (ui_.input.pointer().pressed || !ui_.input.pressed().empty());
  if (hurried) ui_.drop_press();
  const bool at_once = hurried || speed >= std::ssize(paces);
  const float pace = session_.pace * paces[std::min<int>(speed, paces.size() - 1)];
  if (ui_.active() || session_.watched) ceremony_->advance(at_once ? for_ever : ui_.seconds() * pace);

  while (const Step* step = ceremony_->take_step()) {
    if (!at_once) perform(*step, ceremony_->steps_so_far().size() - 1);
    celebrate(*step);
  }
  if (ceremony_->take_total()) show_total(at_once);
  if (!ceremony_->over()) return;
  tray_.release(ceremony_->played());
  ceremony_.reset();
}

Vec2 StopScreen::origin_of(const Step& step) const {
  using enum Source::Kind;
  const Source source = step.source;
  if (source.kind == amulet) return rack_.slot_area(source.place).at(0.5f, 1) + Vec2{0, 30};
  if (source.kind == guardian) return at_.guardian.at(0.5f, 1) + Vec2{0, at_.guardian.h < 60 ? 44.f : 0.f};
  // A special ball speaks from the cell that it has flown to.
  if (source.kind == finish && ceremony_) {
    for (const Step& earlier : ceremony_->steps_so_far())
      if (earlier.source.kind == ball && earlier.source.place == source.place) return origin_of(earlier);
  }
  if (source.kind == finish || step.cells == 0) return tray_.place_area(source.place).at(0.5f, 0);
  Vec2 sum;
  for (const int cell : Members(step.cells)) sum += card_.centre_of(cell);
  return sum / size_of(step.cells) - Vec2{0, card_.pitch() * 0.42f};
}

void StopScreen::perform(const Step& step, int index) {
  const Source source = step.source;
  const Vec2 origin = origin_of(step);
  fanfare_.step(ui_, step, index, origin);
  card_.flash(step.cells);
  if (step.gain.chips != 0) chips_jolt_.start();
  if (step.gain.mult != 0 || step.gain.times != 1) mult_jolt_.start();
  if (step.gain.coins > 0) fanfare_.fly(art::coin, origin, at_.purse.centre(), 28, 0.45f);
  if (source.kind == Source::Kind::amulet) rack_.jolt(source.place);
  if (source.kind == Source::Kind::guardian) guardian_stir_.start();
  if (step.deed != Deed::marks) return;

  const Vec2 cell = card_.centre_of(*Members(step.cells));
  fanfare_.ripple(cell, card_.pitch() * 0.8f, colours::starlight);
  fanfare_.sparks(ui_, cell, colours::starlight, 4);
  if (source.kind != Source::Kind::ball) return;
  const Ball ball = shown().now.tray[source.place];
  fanfare_.fly(art::ball(finishes()[ball.finish].id).with(column_of_number(ball.number)),
               tray_.place_area(source.place).centre(), cell, 2 * tray_.radius(), 0.14f);
}

// Even at instant speed, a bingo is an event.
void StopScreen::celebrate(const Step& step) {
  if (!is_bingo(step) && !is_shape(step)) return;
  card_.cheer();
  card_.flash(step.cells);
  for (const int cell : Members(step.cells))
    fanfare_.sparks(ui_, card_.centre_of(cell), colours::starlight, 3);
  // Across whichever half of the card hides less of what is being cheered.
  constexpr Cells upper_half = row_cells(0) | row_cells(1);
  constexpr Cells lower_half = row_cells(3) | row_cells(4);
  const bool above = size_of(step.cells & upper_half) < size_of(step.cells & lower_half);
  const Rect stage = at_.card.moved({0, card_.pitch() * (above ? -1.3f : 1.7f)});
  if (is_bingo(step)) {
    const int bingos = std::ranges::count_if(ceremony_->steps_so_far(), is_bingo);
    fanfare_.proclaim(
        ui_, stage,
        bingos > 1 ? ui_.tr("orbita.bingo.many", {{"n", ui_.tr.amount(bingos)}}) : ui_.tr("orbita.bingo"),
        true);
    return ui_.play(sounds::bingo);
  }
  const bool stars = step.source.what == static_cast<int>(Pattern::constellation);
  if (ceremony_->outcome().bingos == 0 || session_.career.preferences.speed < std::ssize(paces))
    fanfare_.proclaim(ui_, stage,
                      stars ? constellation_blurb(ui_.tr, shown()).name : source_blurb(ui_.tr, step).name,
                      false);
  ui_.play(sounds::constellation);
}

void StopScreen::show_total(bool at_once) {
  const Outcome& outcome = ceremony_->outcome();
  score_jolt_.start();
  ui_.play(sounds::total);
  fanfare_.shake(std::min(8.0, 10 * outcome.score / shown().now.target));
  fanfare_.fly(art::star, at_.preview.centre(), at_.score.centre(), 44, 0.3f);
  if (is_knockout(outcome, shown()) && (outcome.bingos == 0 || !at_once))
    fanfare_.proclaim(ui_, at_.card, ui_.tr.exact(outcome.score), true);
  if (!outcome.passes) return;
  ui_.play(sounds::target_fell);
  card_.cheer();
  fanfare_.ripple(at_.score.centre(), 160, colours::good);
  fanfare_.sparks(ui_, at_.score.centre(), colours::good, 18);
}

}  // namespace qm::orbita
