#include "games/mines/view/miniature.hpp"

#include "games/mines/rules/board_file.hpp"
#include "games/mines/view/art/cast.hpp"
#include "games/mines/view/art/colours.hpp"
#include "games/mines/view/art/tiles.hpp"
#include "games/mines/view/board/cells.hpp"

namespace qm::mines {
namespace {

constexpr std::string_view grid = "....*..\n......*\n....*..\n.*...*.\n";
constexpr float round_seconds = 7;
// The digging spreads so far from the top left corner, and then is covered over again.
constexpr float farthest = 5.4f;

}  // namespace

void draw_miniature(ui::Ui& ui, Rect area, const Bomb& bomb) {
  static const Board board = *read_board(grid);
  const Field& field = board.field();
  constexpr float side = Plot::cell_side;
  gfx::Canvas& canvas = ui.canvas;
  canvas.box(area, {.fill = colours::soil});
  const float scale = std::min(area.w / field.width(), area.h / field.height()) / side;
  const auto inside =
      canvas.placed(area.centre() - Vec2{field.width() * side, field.height() * side} * (scale / 2), scale);
  const float round = std::fmod(ui.sway_time() / round_seconds + 0.5f, 1.f);
  const float reach = std::min({farthest, 1 + round * 14, 1 + (1 - round) * 50});
  for (const Cell cell : field.cells()) {
    const Vec2 place{field.column(cell) + 0.5f, field.row(cell) + 0.5f};
    const float dug = clamp01(3 * (reach - std::floor(length(place)) - 0.2f));
    const int variant = (field.column(cell) + field.row(cell)) % 2 + 2 * (cell % 5);
    const bool mine = board.is_mine(cell);
    const bool bared = !mine || field.row(cell) == 2;
    if (bared) canvas.sprite(art::dug.with(variant), place * side);
    if (!mine) draw_number(canvas, place * side, board.number(cell));
    if (mine && bared) canvas.sprite(bomb.picture, place * side, {.stretch = {0.86f, 0.86f}});
    const float turf = bared ? 1 - dug : 1;
    canvas.sprite(art::sod.with(variant), place * side, {.stretch = {turf, turf}});
    if (!bared)
      canvas.sprite(art::flag.with(static_cast<int>(ui.sway_time() * 2.5f) % 2), place * side + Vec2{0, 32},
                    {.stretch = {dug, dug}});
  }
  const int laughing = reach == farthest ? 1 + static_cast<int>(ui.sway_time() * 7) % 2 : 0;
  canvas.sprite(art::barriguinha.with(laughing), {side * 5.85f, side * 3.7f}, {.scale = 1.15f});
}

}  // namespace qm::mines
