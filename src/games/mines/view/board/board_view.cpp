#include "games/mines/view/board/board_view.hpp"

#include "platform/platform.hpp"

namespace qm::mines {
namespace {

// In the screen's units.
constexpr float widest_fitted_cell = 72;
constexpr float widest_cell = 80;
constexpr float zoom_step = 1.5f;
// How much ground is kept in sight round a revealed cell.
constexpr float elbow_room = 1.6f * Plot::cell_side;

bool should_turn(const ui::Ui& ui, const Field& field) {
  return ui.upright() && 4 * field.width() > 5 * field.height() && ui.screen().w < ui.screen().h * 0.85f;
}

Plot plot_for(const ui::Ui& ui, const Game& game) {
  return {game.field(), *game.setup().plan.shape, should_turn(ui, game.field())};
}

float pixels_per_unit(const ui::Ui& ui) {
  return std::max(1, ui.platform.display().pixel_width) / std::max(1.f, ui.screen().w);
}

// Cells are a whole number of pixels wide, so that they all look alike.
float fitting_zoom(const ui::Ui& ui, Rect window, Rect extent) {
  const float width =
      std::min(widest_fitted_cell, Plot::cell_side * std::min(window.w / extent.w, window.h / extent.h));
  const float pixels = width * pixels_per_unit(ui);
  return std::max(1.f, pixels < 12 ? pixels : std::floor(pixels)) / pixels_per_unit(ui) / Plot::cell_side;
}

}  // namespace

BoardView::BoardView(const ui::Ui& ui, const Game& game)
    : plot_(plot_for(ui, game)), flourishes_(game.field()) {
  if (game.phase() == Game::Phase::ready) flourishes_.lay(plot_, game.field());
}

void BoardView::update(ui::Ui& ui, const Game& game, Rect window) {
  const bool turning = should_turn(ui, game.field()) != plot_.turned();
  if (turning) plot_ = plot_for(ui, game);
  const bool placing = turning || window_ == Rect{};
  const bool whole = placing || !pans();
  const float fit = fitting_zoom(ui, window, plot_.extent());
  camera_.limits = {.least_zoom = fit, .most_zoom = widest_cell / Plot::cell_side, .confined = true};
  const bool resized = std::exchange(window_, window) != window;
  if (placing || (resized && whole) || camera_.zoom() < fit) show_all();
  camera_.update(ui, window, plot_.extent());
  if (placing) camera_.arrive();
  flourishes_.advance(ui);
}

void BoardView::show(ui::Ui& ui, const Game& game, const Outcome& outcome, const Bomb& bomb) {
  flourishes_.show(ui, plot_, game, outcome, bomb);
}

void BoardView::draw(ui::Ui& ui, const Game& game, const Bomb& bomb, const Markings& markings) const {
  const float sharpness = pixels_per_unit(ui);
  const Vec2 corner = camera_.to_window({}) * sharpness;
  const Vec2 onto_pixels = (Vec2{std::round(corner.x), std::round(corner.y)} - corner) / sharpness;
  const Vec2 from = camera_.to_world(window_.origin());
  const Vec2 to = camera_.to_world(window_.at(1, 1));
  const auto shaken = ui.canvas.placed(onto_pixels + flourishes_.shake());
  {
    const auto clip = ui.canvas.clipped(pans() || camera_.gliding() ? window_ : ui.screen());
    const auto in_plot = camera_.apply(ui.canvas);
    plot_.draw_ground(ui.canvas, ui.sway_time());
    CellPainter{ui, plot_, game, flourishes_, bomb, markings}.draw(
        {from.x, from.y, to.x - from.x, to.y - from.y});
  }
  if (pans()) ui.canvas.box(window_.inset(-3), {.radius = 8, .border = 5});
  const auto in_plot = camera_.apply(ui.canvas);
  flourishes_.draw(ui, bomb);
}

Cell BoardView::cell_at(Vec2 point) const {
  return window_.contains(point) ? plot_.cell_at(camera_.to_world(point)) : no_cell;
}

Rect BoardView::area_of(Cell cell) const {
  const Rect area = plot_.area_of(cell);
  return Rect::around(camera_.to_window(area.centre()),
                      camera_.to_window(area.at(1, 1)) - camera_.to_window(area.origin()));
}

Cell BoardView::middle_cell(Cell otherwise) const {
  const Cell cell = cell_at(window_.centre());
  return cell == no_cell ? otherwise : cell;
}

void BoardView::zoom(int steps, Cell keeping) {
  camera_.zoom_by(std::pow(zoom_step, static_cast<float>(steps)));
  if (keeping != no_cell) reveal(keeping);
}

void BoardView::reveal(Cell cell) { camera_.reveal(plot_.area_of(cell).inset(-elbow_room)); }

void BoardView::close_in(Cell cell, float least_width) {
  const float wanted = least_width / Plot::cell_side;
  if (camera_.zoom() < wanted) camera_.frame(plot_.area_of(cell), wanted, wanted);
  reveal(cell);
}

void BoardView::show_all() {
  camera_.frame(plot_.extent(), camera_.limits.least_zoom, camera_.limits.least_zoom);
}

}  // namespace qm::mines
