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

// The same ground stays in the middle, at the same size.
void BoardView::turn(const ui::Ui& ui, const Game& game) {
  const Vec2 middle = camera_.to_world(window_.centre());
  const Cell nearest = std::ranges::min(game.field().cells(), {},
                                        [&](Cell cell) { return distance(plot_.centre_of(cell), middle); });
  plot_ = plot_for(ui, game);
  camera_.frame(plot_.area_of(nearest), camera_.zoom(), camera_.zoom());
}

void BoardView::update(ui::Ui& ui, const Game& game, Rect window) {
  const bool turning = should_turn(ui, game.field()) != plot_.turned();
  const bool placing = turning || window_ == Rect{};
  const bool whole = window_ == Rect{} || !pans();
  if (turning) turn(ui, game);
  const float fit = fitting_zoom(ui, window, plot_.extent());
  camera_.limits = {.least_zoom = fit, .most_zoom = widest_cell / Plot::cell_side, .confined = true};
  const bool resized = std::exchange(window_, window) != window;
  if (((placing || resized) && whole) || camera_.zoom() < fit) show_all();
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
  if (pans()) draw_frame(ui.canvas);
  const auto in_plot = camera_.apply(ui.canvas);
  flourishes_.draw(ui, bomb);
}

// With a bar along each side that has more to show, to say where in the board the window is.
void BoardView::draw_frame(gfx::Canvas& canvas) const {
  constexpr float thickness = 9;
  canvas.box(window_.inset(-3), {.radius = 8, .border = 5});
  const Rect extent = plot_.extent();
  const Vec2 from = camera_.to_world(window_.origin()) - extent.origin();
  const Vec2 to = camera_.to_world(window_.at(1, 1)) - extent.origin();
  const Rect track = window_.inset(1);
  const Vec2 start = track.at(from.x / extent.w, from.y / extent.h);
  const Vec2 length = track.at(to.x / extent.w, to.y / extent.h) - start;
  const auto bar = [&canvas](Rect area) {
    canvas.box(area, {.fill = palette::corn, .radius = thickness, .border = 2});
  };
  if (length.x < track.w - 1) bar({start.x, track.bottom() - thickness / 2, length.x, thickness});
  if (length.y < track.h - 1) bar({track.right() - thickness / 2, start.y, thickness, length.y});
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

void BoardView::take_in(Cell one, Cell other) {
  const Vec2 apart = plot_.centre_of(other) - plot_.centre_of(one);
  const Rect both = Rect::around(plot_.centre_of(one) + apart / 2, {std::abs(apart.x), std::abs(apart.y)});
  camera_.frame(both.inset(-elbow_room), camera_.limits.least_zoom, camera_.zoom());
}

void BoardView::show_all() {
  camera_.frame(plot_.extent(), camera_.limits.least_zoom, camera_.limits.least_zoom);
}

}  // namespace qm::mines
