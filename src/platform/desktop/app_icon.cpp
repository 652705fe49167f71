#include "platform/desktop/app_icon.hpp"

#include <array>

namespace qm::platform {
namespace {

constexpr Colour ink = rgb(0x2B1B17);
constexpr Colour corn = rgb(0xFFC93C);
constexpr Colour tomato = rgb(0xE4493F);
constexpr Colour paper = rgb(0xFFF3D6);

void outlined(Painter& painter, const Path& path, Colour colour) {
  painter.stroke(path, ink, 3.4f);
  painter.fill(path, colour);
}

void paint_bunting(Painter& painter) {
  constexpr std::array colours{rgb(0x6CC551), tomato,        corn,  rgb(0x3C9DD0),
                               rgb(0xF47FB4), rgb(0x6CC551), tomato};
  painter.stroke(Path::svg("M-75-63Q0-19 75-63"), paper, 1.6f);
  for (int flag = -3; flag <= 3; ++flag) {
    const float x = flag * 21.f;
    const Placed placed(painter, {x, -41 - x * x / 256}, 1, -x / 128);
    outlined(painter, Path::svg("M-7.5 0H7.5V19L0 13L-7.5 19Z"), colours[flag + 3]);
  }
}

void paint_bonfire(Painter& painter) {
  outlined(painter,
           Path::svg("M1-19C6-4 24 1 24 18C24 30 13 36 0 36S-24 30-24 18C-24 10-20 4-15-2C-13 3-11 5-8 "
                     "6C-10-5-6-12 1-19Z"),
           tomato);
  painter.fill(Path::svg("M2-5C6 6 17 9 17 21C17 30 9 35 0 35S-17 30-17 21C-17 17-15 13-13 11C-10 15-6 15-4 "
                         "15C-5 7-3 0 2-5Z"),
               rgb(0xFF9A2E));
  painter.fill(Path::svg("M1 12C4 19 9 21 9 27S5 35 0 35S-9 33-9 27S-1 19 1 12Z"), corn);
  for (const float lean : {-0.2f, 0.2f}) {
    const Placed placed(painter, {0, 37}, 1, lean);
    outlined(painter, Path::rect({-26, -3.5f, 52, 7}, 3.5f), lean < 0 ? rgb(0x8A5530) : rgb(0xB9773E));
  }
}

}  // namespace

void paint_app_icon(Surface& surface, int side, bool bleeds) {
  surface.begin(side, side);
  const Placed centred(surface, Vec2{0.5f, 0.5f} * side, side / 100.f);
  const Path tile = Path::rect({-50, -50, 100, 100}, bleeds ? 0 : 22);
  surface.clip(tile);
  surface.fill(tile, Paint::linear({0, -50}, {0, 50},
                                   {{0, rgb(0x241B4A)}, {0.6f, rgb(0x7A3B69)}, {1, rgb(0xF2875B)}}));
  const Placed inside(surface, {}, bleeds ? 0.76f : 1);
  paint_bunting(surface);
  paint_bonfire(surface);
}

}  // namespace qm::platform
