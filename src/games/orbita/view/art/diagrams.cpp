#include "games/orbita/view/art/diagrams.hpp"

#include "games/orbita/view/art/colours.hpp"
#include "gfx/brush.hpp"

namespace qm::orbita::art {
namespace {

constexpr float pitch = 16.5f;

Vec2 place_of(int cell) { return Vec2{column_of(cell) - 2.f, row_of(cell) - 2.f} * pitch; }

void paint_plate(const gfx::Brush& brush, Cells except) {
  brush.outlined(Path::rect({-46, -46, 92, 92}, 14), colours::brass);
  brush.wash(Path::rect({-43, -43, 86, 86}, 11),
             Paint::linear({0, -43}, {0, 43}, {{0, colours::blue}, {1, colours::night}}));
  for (const int cell : Members(whole_card & ~except))
    brush.dot(place_of(cell), 2.6f, colours::mist.faded(0.45f));
}

void paint_constellation(Painter& painter, int row) {
  const Constellation& figure = constellations[row];
  const gfx::Brush brush(painter, 3);
  paint_plate(brush, figure.cells());
  Path thread;
  thread.move_to(place_of(figure.path[0]));
  for (int i = 1; i < figure.path_length; ++i) thread.line_to(place_of(figure.path[i]));
  brush.line(thread, colours::glass, 2.5f);
  for (const int cell : Members(figure.cells())) {
    brush.glow(place_of(cell), 14, colours::starlight.faded(0.5f));
    brush.flat(gfx::star_shape(place_of(cell), 5, 9.5f, 4.4f), colours::starlight);
  }
}

void paint_pattern(Painter& painter, int row) {
  // For those that can be anywhere, in the order of Pattern.
  constexpr Cells examples[] = {drawn("..... .*.*."), drawn(".*... .*... ..... .*..."),
                                drawn("..... ..... ..... **.**"), lines[10]};
  constexpr int example_lines[] = {1, 6, 3, 10};
  const gfx::Brush brush(painter, 3);
  const Cells cells = row < std::ssize(examples) ? examples[row] : pattern_types[row].shape;
  paint_plate(brush, cells);
  if (row < std::ssize(examples)) {
    const Cells line = lines[example_lines[row]];
    brush.line(Path::line(place_of(*Members(line)), place_of(std::bit_width(line) - 1)), colours::chips, 11);
  }
  for (const int cell : Members(cells)) brush.with_outline(1.2f).ball(place_of(cell), 8, colours::starlight);
}

void paint_difficulty(Painter& painter, int difficulty) {
  const float depth = (difficulty - 1) / 5.f;
  const gfx::Brush brush(painter, 3);
  const Path sky = Path::circle({}, 41);
  brush.outlined(Path::circle({}, 46), colours::brass);
  brush.wash(sky, Paint::linear({0, -41}, {0, 30},
                                {{0, mix(palette::dusk_middle, colours::night, clamp01(depth * 2))},
                                 {1, mix(palette::dusk_horizon, colours::deep, clamp01(depth * 1.3f))}}));
  const gfx::Inside inside(painter, sky);
  brush.dot({0, mix(18, 50, depth * 2)}, 17, palette::corn);
  // As many stars as the difficulty's number.
  for (int star = 0; star < difficulty; ++star) {
    const Vec2 at = gfx::direction(-gfx::pi / 2 + (star - (difficulty - 1) / 2.f) * 0.62f) * 28;
    brush.flat(gfx::star_shape(at + Vec2{0, 3}, 5, 8.5f, 3.8f), colours::starlight);
  }
  brush.flat("M-44 30 Q-20 14 2 26 Q22 34 44 20 V44 H-44Z", colours::night);
}

}  // namespace

gfx::Art pattern(Pattern shown) {
  if (shown == Pattern::constellation) return constellation(index_of(constellations, "cassiopeia"));
  return gfx::Art{paint_pattern}.with(static_cast<int>(shown));
}

gfx::Art constellation(int row) { return gfx::Art{paint_constellation}.with(row); }
gfx::Art difficulty(int difficulty) { return gfx::Art{paint_difficulty}.with(difficulty); }

}  // namespace qm::orbita::art
