#include "games/farm/view/art/keepsake.hpp"

#include "games/farm/rules/day.hpp"
#include "games/farm/view/art/colours.hpp"
#include "games/farm/view/art/grandpa.hpp"
#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/plants.hpp"
#include "games/farm/view/art/scenery.hpp"

namespace qm::farm::art {
namespace {

constexpr Rect board{56, 120, 428, 428};
constexpr Rect sign{50, 14, 440, 86};
constexpr Rect plaque{124, 570, 316, 74};

struct Lettering {
  float size = 0;
  Colour colour;
  float outline = 0;
};

// In the middle of the area, and smaller if it must be.
void write(Painter& painter, std::string_view text, Rect area, Lettering style) {
  Font font{Face::display, style.size};
  font.size *= std::min(1.f, area.w / std::max(1.f, painter.measure_text(text, font)));
  const Vec2 baseline = area.centre() + Vec2{-painter.measure_text(text, font) / 2, font.size * 0.35f};
  if (style.outline > 0) painter.stroke_text(text, baseline, font, ink, style.outline);
  painter.fill_text(text, baseline, font, style.colour);
}

void draw_circle(const Brush& brush, const Keepsake& keepsake) {
  const Vec2 at = keepsake.day.farmer.position;
  const float radius = keepsake.day.setup.stats.radius;
  for (std::size_t i = 0; i < keepsake.track.size(); i += 3) {
    const float recent = static_cast<float>(i) / keepsake.track.size();
    brush.dot(keepsake.track[i].cursor(), 1.5f + 3 * recent, paper.faded(0.25f + 0.6f * recent));
  }
  brush.dot(at, radius, paper.faded(0.2f));
  brush.line(Path::circle(at, radius), ink.faded(0.5f), 7);
  brush.line(Path::circle(at, radius), white, 3.5f);
  brush.line(Path::circle(at, radius * sweet_spot), corn, 2.5f);
  brush.stamp(hoe, at - Vec2{50, 0}, 0.55f, 0.7f);
}

void draw_moment(const Brush& brush, const Keepsake& keepsake) {
  const DayState& day = keepsake.day;
  const Placed on_board(brush, board.origin(), board.w / board_size);
  const float scale = static_cast<float>(usual_grid) / day.setup.grid;
  std::vector<Plant> plants = day.plants;
  std::ranges::sort(plants, {}, &Plant::plot);
  for (const Plant& each : plants)
    brush.stamp(plant_portrait(type_of(each.kind).id), each.position + Vec2{0, 22 * scale}, scale);
  if (day.boss)
    brush.stamp(boss_portrait(type_of(day.boss->kind).id), day.boss->position + Vec2{0, 36}, 2.1f);
  for (const Coin& each : day.coins) brush.stamp(coin, each.position - Vec2{0, each.height()}, 0.22f);
  draw_circle(brush, keepsake);
}

}  // namespace

void paint_keepsake(Painter& painter, const Keepsake& keepsake) {
  paint_field(painter, {.look = keepsake.look,
                        .size = Keepsake::size,
                        .board = board,
                        .plots_per_side = keepsake.day.setup.grid});
  const Brush brush(painter, 3);
  draw_moment(brush, keepsake);

  brush.outlined(Path::rect(sign, 14), tomato);
  brush.line(Path::rect(sign.inset(6), 9), light(tomato, 0.55f), 1.5f);
  Rect lines = sign.inset(22, 9);
  write(painter, keepsake.title, lines.cut_top(42), {36, paper, 7});
  write(painter, keepsake.subtitle, lines, {19, paper, 4});

  brush.outlined(Path::rect(plaque, 20), paper);
  brush.stamp(grandpa(GrandpaMood::proud), plaque.at(0, 0.5f) + Vec2{-34, 12}, 0.56f);
  Rect figure = plaque.inset(16, 0);
  figure = figure.inset(16, 0);
  brush.stamp(coin, figure.cut_left(60, 4).centre(), 0.58f);
  write(painter, keepsake.score, figure, {54, corn, 9});
  write(painter, keepsake.fair, {plaque.x, plaque.bottom() + 4, plaque.w, 24}, {19, paper, 5});
  if (keepsake.medal) brush.stamp(keepsake.medal, plaque.at(1, 0.5f) + Vec2{24, 6}, 1.05f, 0.12f);
}

}  // namespace qm::farm::art
