#include "games/mines/view/board/flourishes.hpp"

#include "audio/mixer.hpp"
#include "games/mines/view/art/tiles.hpp"
#include "games/mines/view/sounds.hpp"

namespace qm::mines {
namespace {

using Effect = Outcome::Effect;

constexpr float wave_speed = 42 * Plot::cell_side;
// The longest that any one cell's animation lasts.
constexpr float settling_seconds = 0.5f;
constexpr int least_clearing = 9;
constexpr int most_followers = 9;
constexpr float follower_size = 0.42f;
constexpr int debris_variants = 3;
constexpr int most_debris_spots = 10;
constexpr int confetti_spots = 14;
// A pentatonic scale, a note for each number.
constexpr std::array dig_pitches{1.f, 1.f, 1.122f, 1.26f, 1.498f, 1.682f, 2.f, 2.245f, 2.52f};
constexpr std::array confetti_colours{palette::tomato, palette::corn, palette::lake, palette::paper,
                                      palette::pig};

gfx::Burst debris(const gfx::Art& art, int variety, int count) {
  return {.art = art.with(variety % debris_variants),
          .count = count,
          .speed = 330,
          .lift = 330,
          .gravity = 1900,
          .seconds = 0.45f};
}

Cells mines_of(const Game& game, bool unflagged_only) {
  Cells mines;
  std::ranges::copy_if(game.field().cells(), std::back_inserter(mines), [&](Cell cell) {
    return game.board().is_mine(cell) && (!unflagged_only || game.cover(cell) != Game::Cover::flag);
  });
  return mines;
}

}  // namespace

void Flourishes::change(const Plot& plot, const Cells& cells, Vec2 from, float delay, float seconds) {
  float farthest = 1;
  for (const Cell cell : cells) farthest = std::max(farthest, distance(from, plot.centre_of(cell)));
  for (const Cell cell : cells)
    changed_at_[cell] = now_ + delay + seconds * distance(from, plot.centre_of(cell)) / farthest;
  busy_until_ = std::max(busy_until_, now_ + delay + seconds + settling_seconds);
}

void Flourishes::lay(const Plot& plot, const Field& field) {
  change(plot, Cells(field.cells().begin(), field.cells().end()), {}, 0, 0.22f);
}

void Flourishes::show(ui::Ui& ui, const Plot& plot, const Game& game, const Outcome& outcome,
                      const Bomb& bomb) {
  if (!outcome.accepted()) return;
  const Vec2 at = plot.centre_of(outcome.cell);
  if (outcome.effect == Effect::hinted) return ui.play(sounds::hint);
  if (outcome.effect == Effect::wasted) return ui.play(sounds::dud);
  if (outcome.effect == Effect::flagged) {
    change(plot, {outcome.cell}, at, 0, 0);
    // Wide enough to be seen round a finger.
    if (ui.input.device() == ui::Device::touch)
      particles_.ripple(at, {.from_radius = 60, .to_radius = 190, .width = 16});
    return ui.play(sounds::plant_flag);
  }
  if (outcome.effect == Effect::unflagged) {
    if (ui.motion() > 0)
      particles_.burst(
          at + Vec2{0, 30},
          {.art = art::flag, .count = 1, .speed = 200, .lift = 520, .gravity = 2200, .seconds = 0.4f});
    return ui.play(sounds::pull_flag);
  }
  if (game.over()) ended_at_ = now_;
  if (game.phase() == Game::Phase::lost) return show_loss(ui, plot, game, bomb);
  show_digging(ui, plot, game, outcome);
  if (game.phase() == Game::Phase::won) show_win(ui, plot, game, at);
}

void Flourishes::show_digging(ui::Ui& ui, const Plot& plot, const Game& game, const Outcome& outcome) {
  const Vec2 at = plot.centre_of(outcome.cell);
  const int count = std::ssize(outcome.opened);
  const bool clearing = count >= least_clearing;
  const float reach = distance(at, plot.centre_of(outcome.opened.back()));
  change(plot, outcome.opened, at, 0, clearing ? std::min(0.45f, reach / wave_speed) * ui.motion() : 0);
  const int number = game.board().number(outcome.opened.front());
  ui.mixer.play(outcome.effect == Effect::chorded ? sounds::chord : sounds::dig,
                {.pitch = dig_pitches[number]});
  if (clearing) ui.play(sounds::clearing);
  if (ui.motion() == 0) return;
  if (count >= 4 * least_clearing) shake_.kick(3);
  for (int index = 0; index < count; index += 1 + count / most_debris_spots) {
    const Cell cell = outcome.opened[index];
    particles_.burst(plot.centre_of(cell), debris(art::clod, cell, count == 1 ? 3 : 1));
    particles_.burst(plot.centre_of(cell), debris(art::grass_blade, cell, count == 1 ? 3 : 2));
  }
}

void Flourishes::show_loss(ui::Ui& ui, const Plot& plot, const Game& game, const Bomb& bomb) {
  const Vec2 at = plot.centre_of(game.blasted().front());
  Cells others = mines_of(game, true);
  std::erase_if(others, [&game](Cell cell) { return std::ranges::contains(game.blasted(), cell); });
  change(plot, others, at, 0.35f, 1.1f * ui.motion());
  // The blast draws its own bomb, so the one that stays comes up after it.
  change(plot, game.blasted(), at, 0.75f * blast_seconds, 0);
  for (const Cell cell : game.blasted()) blasts_.push_back({plot.centre_of(cell), now_});
  ui.play(*bomb.sound);
  if (ui.motion() == 0) return;
  shake_.kick(12);
  std::ranges::stable_sort(others, {}, [this](Cell cell) { return changed_at_[cell]; });
  for (std::size_t index = 0; index < others.size(); index += 1 + others.size() / (most_followers + 1))
    blasts_.push_back({plot.centre_of(others[index]), changed_at_[others[index]], follower_size});
}

void Flourishes::show_win(ui::Ui& ui, const Plot& plot, const Game& game, Vec2 from) {
  change(plot, mines_of(game, true), from, 0.1f, 0.5f * ui.motion());
  ui.play(sounds::won);
  const float bulk = std::max(1.f, plot.extent().h / (10 * Plot::cell_side));
  for (int spot = 0; spot < confetti_spots * ui.motion(); ++spot) {
    const Cell cell = game.field().cells()[(2 * spot + 1) * game.field().area() / (2 * confetti_spots)];
    particles_.burst(plot.centre_of(cell), {.art = art::confetti.with(spot % debris_variants),
                                            .colour = confetti_colours[spot % confetti_colours.size()],
                                            .count = 9,
                                            .size = bulk,
                                            .speed = 420 * bulk,
                                            .lift = 480 * bulk,
                                            .gravity = 800 * bulk,
                                            .seconds = 1.5f});
  }
}

void Flourishes::advance(ui::Ui& ui) {
  const float before = std::exchange(now_, now_ + ui.seconds());
  for (const Blast& blast : blasts_) {
    if (blast.size < 1 && before <= blast.starts_at && blast.starts_at < now_)
      ui.mixer.play(sounds::pop, {.pitch = 0.8f + 0.4f * since_end()});
    busy_until_ = std::max(busy_until_, blast.starts_at + blast_seconds);
  }
  std::erase_if(blasts_, [this](const Blast& blast) { return now_ > blast.starts_at + blast_seconds; });
  particles_.advance(ui.seconds());
  shake_.advance(ui.seconds());
}

void Flourishes::draw(ui::Ui& ui, const Bomb& bomb) const {
  particles_.draw(ui.canvas);
  for (const Blast& blast : blasts_) {
    if (now_ < blast.starts_at) continue;
    const auto placed = ui.canvas.placed(blast.at);
    const auto smaller = ui.canvas.zoomed({}, blast.size);
    bomb.draw_blast(ui.canvas, (now_ - blast.starts_at) / blast_seconds,
                    static_cast<int>(blast.at.x + 7 * blast.at.y) / 100);
  }
}

}  // namespace qm::mines
