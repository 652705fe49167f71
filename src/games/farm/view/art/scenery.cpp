#include "games/farm/view/art/scenery.hpp"

#include "games/farm/view/art/biomes.hpp"

namespace qm::farm::art {
namespace {

// The scene is laid out as if the board were this wide, then scaled to the real one.
constexpr float board_side = 620;
constexpr float frame_width = board_side * frame_share;
constexpr float horizon_gap = 62;

struct Layout {
  Rect screen;
  Rect board;
  float horizon = 0;
  std::array<Rect, 2> stages;
};

Layout lay_out(Vec2 size, Rect board) {
  Layout layout{{0, 0, size.x, size.y}, board, board.y - horizon_gap};
  const Rect framed = board.inset(-frame_width);
  const Rect below{0, framed.bottom(), size.x, size.y - framed.bottom()};
  const bool beside = std::max(framed.x, size.x - framed.right()) > below.h;
  const std::array<Rect, 2> rooms{
      beside ? Rect{0, 0, framed.x, size.y} : below.column(0, 2),
      beside ? Rect{framed.right(), 0, size.x - framed.right(), size.y} : below.column(1, 2)};
  for (int side = 0; side < 2; ++side) {
    const Rect room = rooms[side];
    const Vec2 extent =
        stage_size * std::clamp(std::min(room.w / stage_size.x, room.h / stage_size.y), 0.3f, 1.15f);
    layout.stages[side] = {room.centre().x - extent.x / 2, room.bottom() - extent.y, extent.x, extent.y};
  }
  return layout;
}

void draw_ground(const Brush& brush, const Land& land, const Layout& layout, Scatter& scatter) {
  const Rect area = layout.screen;
  brush.flat(Path::rect(area.inset(-2)), land.grass);
  const int patches = area.w * area.h / 30000;
  for (int patch = 0; patch < patches; ++patch) {
    const Vec2 at = scatter.in(area);
    draw_patch(brush, land, at, scatter.between(40, 100), patch);
  }
  for (int detail = 0; detail < patches * 10; ++detail) {
    const Vec2 at = scatter.in(area);
    if (!layout.board.contains(at)) draw_tuft(brush, land, at, detail);
  }
}

void draw_sky(const Brush& brush, const Land& land, const Layout& layout, Scatter& scatter) {
  const float horizon = layout.horizon;
  const float width = layout.screen.w;
  brush.wash(Path::rect({-2, -2, width + 4, horizon + 2}),
             Paint::linear({}, {0, horizon}, {{0, land.sky}, {0.85f, land.haze}}));
  const Inside sky(brush, Path::rect({-2, -2, width + 4, horizon + 2}));
  for (int cloud = 0; cloud * 230 < width; ++cloud) {
    const Vec2 at = scatter.in({cloud * 230.f + 40, horizon * 0.15f, 130, horizon * 0.4f});
    brush.flat(cloud_shape(at, scatter.between(40, 60)), light(land.haze, 0.7f).faded(0.7f));
  }
  for (int hill = 0; hill * 200 < width + 200; ++hill) {
    brush.spot({hill * 200.f, horizon + 20}, {190, scatter.between(80, 125)},
               mix(land.haze, land.foliage, hill % 2 == 0 ? 0.4f : 0.55f));
  }
}

void draw_hedge(const Brush& brush, const Land& land, const Layout& layout, Scatter& scatter) {
  for (int clump = 0; clump * 64 < layout.screen.w + 64; ++clump) {
    const Vec2 at{clump * 64.f, layout.horizon + scatter.between(-6, 6)};
    const Colour colour = light(land.foliage, scatter.between(0, 0.14f));
    brush.outlined(puff_shape(at, {42, 24}, 9, at.y), shade(colour, 0.14f));
    brush.flat(puff_shape(at - Vec2{3, 5}, {35, 18}, 8, at.y), colour);
  }
}

// Rows run from back to front, so that nearer things cover farther ones.
void draw_fillers(const Brush& brush, const BiomeLook& biome, const Land& land, const Layout& layout,
                  Scatter& scatter) {
  constexpr Vec2 cell{150, 120};
  for (int row = 0; layout.horizon + row * cell.y < layout.screen.h; ++row) {
    for (int column = 0; column * cell.x < layout.screen.w + cell.x; ++column) {
      const Vec2 at =
          scatter.in({(column + row % 2 * 0.5f) * cell.x - 20, layout.horizon + (row + 1) * cell.y, 50, 40});
      const Prop prop = biome.fillers[(row * 2 + column + scatter.below(2)) % biome.fillers.size()];
      const float scale = scatter.between(0.65f, 0.85f);
      const Rect room{at.x - 50, at.y - 110, 100, 110};
      if (at.y > layout.screen.h || room.overlaps(layout.board.inset(-frame_width)) ||
          room.overlaps(layout.stages[0].inset(20)) || room.overlaps(layout.stages[1].inset(20))) {
        continue;
      }
      place(brush, land, {prop, at, column % 2 == 0 ? scale : -scale});
    }
  }
}

void draw_fireflies(const Brush& brush, Rect area, Scatter& scatter) {
  for (int firefly = 0; firefly < area.w * area.h / 14000; ++firefly) draw_firefly(brush, scatter.in(area));
}

void draw_place(const Brush& brush, FieldLook look, const Layout& layout, Scatter& scatter) {
  const BiomeLook& biome = biome_of(look);
  const Land land = land_of(look);
  draw_ground(brush, land, layout, scatter);
  if (layout.horizon > 0) draw_sky(brush, land, layout, scatter);
  draw_hedge(brush, land, layout, scatter);
  draw_fillers(brush, biome, land, layout, scatter);
  for (int side = 0; side < 2; ++side) draw_vignette(brush, land, biome.vignettes[side], layout.stages[side]);
  if (biome.dusky) draw_fireflies(brush, layout.screen, scatter);
}

void draw_plot(const Brush& brush, Colour soil, Rect plot, Scatter& scatter) {
  const Rect bed = plot.inset(plot.w * 0.03f);
  brush.flat(Path::rect(bed, plot.w * 0.15f), light(soil, 0.09f));
  brush.flat(Path::rect({bed.x, bed.y + 2.5f, bed.w, bed.h - 2.5f}, plot.w * 0.15f), soil);
  Path furrows;
  for (const float down : {0.28f, 0.52f, 0.76f}) {
    const Vec2 sag = bed.at(0.5f, down + scatter.between(-0.04f, 0.04f));
    furrows.move_to(bed.at(scatter.between(0.12f, 0.24f), down));
    furrows.quad_to(sag, bed.at(scatter.between(0.76f, 0.88f), down));
  }
  brush.line(furrows.moved({0, 2.5f}), light(soil, 0.05f), plot.w * 0.04f);
  brush.line(furrows, shade(soil, 0.11f), plot.w * 0.04f);
  if (scatter.below(3) == 0) brush.spot(scatter.in(bed.inset(10)), {3, 2.2f}, light(soil, 0.18f));
}

void draw_frame(const Brush& brush, Colour timber, Rect board) {
  constexpr float reach = board_side / 2;
  for (int side = 0; side < 4; ++side) {
    const Placed turned(brush, board.centre(), 1, full_turn * side / 4);
    brush.outlined(Path::rect({-reach, -reach - frame_width + 2, board_side, frame_width - 4}), timber);
    const Placed along(brush, {0, -reach - frame_width / 2});
    brush.line("M-306-5H306", light(timber), 2.6f);
    brush.line("M-270 2h70M-170 0h34M-70 3h90M50 0h30M140 2h110M-104-7V7M104-7V7", shade(timber, 0.25f),
               1.5f);
    brush.line("M-112 0h.1M-96 0h.1M96 0h.1M112 0h.1", shade(timber, 0.55f), 3);
  }
  const Rect posts = board.inset(-frame_width / 2);
  for (const Vec2 corner : {posts.at(0, 0), posts.at(1, 0), posts.at(0, 1), posts.at(1, 1)}) {
    brush.solid(Path::rect(Rect::around(corner, {26, 26}), 7), timber);
    brush.line(Path::circle(corner, 5.5f), shade(timber, 0.3f), 1.6f);
  }
}

void draw_board(const Brush& brush, const Land& land, Rect board, int plots, Scatter& scatter) {
  brush.flat(Path::rect(board.inset(-frame_width - 3).moved({3, 7}), 14), ink.faded(0.2f));
  brush.flat(Path::rect(board.inset(-2)), shade(land.soil, 0.2f));
  for (int row = 0; row < plots; ++row) {
    for (int column = 0; column < plots; ++column) {
      const Colour soil = light(land.soil, (row + column) % 2 * 0.035f);
      draw_plot(brush, soil, board.row(row, plots).column(column, plots), scatter);
    }
  }
  brush.flat(Path::rect({board.x, board.y, board.w, 8}).add(Path::rect({board.x, board.y, 5, board.h})),
             ink.faded(0.18f));
  draw_frame(brush, land.timber, board);
}

}  // namespace

void paint_field(Painter& painter, const FieldScene& scene) {
  // The floor bounds the amount of scenery when a window is so small that the board all but vanishes.
  const float unit = std::max(scene.board.w, std::max(scene.size.x, scene.size.y) / 8) / board_side;
  if (unit <= 0) return;
  const Layout layout =
      lay_out(scene.size / unit, Rect::around(scene.board.centre() / unit, {board_side, board_side}));
  const Placed scaled(painter, {}, unit);
  const Brush brush = scenery_brush(painter);
  Scatter scatter(scene.seed);
  draw_place(brush, scene.look, layout, scatter);
  draw_board(brush, land_of(scene.look), layout.board, scene.plots_per_side, scatter);
}

void paint_meadow(Painter& painter, FieldLook look, Vec2 size) {
  const float unit = std::max(std::min(size.x, size.y) / 720, std::max(size.x, size.y) / 4000);
  if (unit <= 0) return;
  const Rect screen{0, 0, size.x / unit, size.y / unit};
  const auto stage_at = [&](float x) {
    return Rect{x, screen.bottom() - stage_size.y, stage_size.x, stage_size.y};
  };
  const Layout layout{.screen = screen,
                      .horizon = screen.h * 0.3f,
                      .stages = {stage_at(0), stage_at(screen.w - stage_size.x)}};
  const Placed scaled(painter, {}, unit);
  Scatter scatter(1);
  draw_place(scenery_brush(painter), look, layout, scatter);
}

}  // namespace qm::farm::art
