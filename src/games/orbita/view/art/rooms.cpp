#include "games/orbita/view/art/rooms.hpp"

#include "games/orbita/view/art/scenery.hpp"

namespace qm::orbita::art {

using namespace scenery;

namespace {

constexpr std::array room_tints{rgb(0x0E124A), rgb(0x032430), rgb(0x1E0A42), rgb(0x070B26)};
constexpr Colour shop_tint = rgb(0x280C0C);

// Sinks a room into its own colour, so that ivory text can be read anywhere over it.
void draw_veil(const Brush& brush, Rect view, const Colour& tint, float opacity) {
  brush.flat(Path::rect(view), tint.faded(opacity));
  draw_vignette(brush, view, mix(tint, rgb(0), 0.5f).faded(0.5f));
}

void draw_veiled_room(const Brush& brush, Rect view, int room) {
  if (room == 0) draw_map_room(brush, view, Charts::starry);
  if (room == 1) draw_clock_room(brush, view);
  if (room == 2) draw_lens_gallery(brush, view);
  if (room == 3) {
    draw_dome(brush, view);
    draw_orrery(brush, {view.w > view.h ? -400.f : 0.f, 0}, 0.05f);
  }
  draw_veil(brush, view, room_tints[room], room == 3 ? 0.56f : 0.66f);
}

}  // namespace

void paint_room(Painter& painter, Vec2 size, int room) {
  paint_staged(painter, size, std::clamp<int>(room, 0, room_tints.size() - 1), draw_veiled_room);
}

void paint_shop(Painter& painter, Vec2 size) {
  paint_staged(painter, size, 0, [](const Brush& brush, Rect view, int) {
    draw_shop(brush, view);
    draw_veil(brush, view, shop_tint, 0.63f);
    brush.both_sides([&] { brush.glow({404, -150}, 260, palette::pig.faded(0.16f)); });
  });
}

}  // namespace qm::orbita::art
