#include "fair/pass/pass_art.hpp"

#include <array>

#include "gfx/brush.hpp"

namespace qm::fair::art {
namespace {

using namespace palette;
using gfx::Brush;

constexpr Colour ash = rgb(0xCDBB9B);

void draw_ticket(Painter& painter, int) {
  const Placed tilted(painter, {}, 1, -0.28f);
  const Brush brush(painter, 5);
  brush.solid("M-40-25H40V-9Q29 0 40 9V25H-40V9Q-29 0-40-9Z", tomato);
  brush.line("M-21-18V-12M-21-3V3M-21 12V18", paper, 3.5f);
  brush.flat(gfx::star_shape({7, 1}, 5, 18, 8), corn);
}

void draw_campfire(Painter& painter, int out) {
  const Brush brush(painter, 5);
  brush.solid(
      "M0-43C6-24 30-14 30 10C30 26 17 34 0 34S-30 26-30 10C-30 0-25-8-19-15C-16-9-13-7-10-6C-12-20-9-33 "
      "0-43Z",
      out ? ash : rgb(0xFF7A2E));
  brush.flat("M2-8C6 3 16 7 16 19C16 28 9 32 0 32S-16 28-16 19C-16 9-3 4 2-8Z", out ? light(ash) : corn);
  brush.rod("M-30 40L30 31M-30 31L30 40", out ? shade(ash) : wood, 8);
}

void draw_rosette(Painter& painter, int variant) {
  constexpr std::array ribbons{leaf, rgb(0x5A62C9), pig, tomato, rgb(0xF47FB4)};
  const bool earned = variant != unearned_rosette;
  const Colour ribbon = earned ? ribbons[variant % ribbons.size()] : ash;
  const Brush brush(painter, 4, earned ? 0 : 0.6f);
  brush.both_sides([&] { brush.outlined("M2 10L20 4L32 38L19 35L12 45Z", shade(ribbon, 0.15f)); });
  brush.solid(gfx::puff_shape({0, -10}, {31, 31}, 12), ribbon);
  brush.with_outline(2.5f).outlined(Path::circle({0, -10}, 21), earned ? corn : light(ash));
  brush.flat(gfx::star_shape({0, -9}, 5, 16, 7), earned ? white : ash);
}

}  // namespace

const gfx::Art ticket{draw_ticket};
const gfx::Art campfire{draw_campfire};
const gfx::Art rosette{draw_rosette};

}  // namespace qm::fair::art
