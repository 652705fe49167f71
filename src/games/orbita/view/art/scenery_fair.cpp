#include "games/orbita/view/art/scenery_hill.hpp"

namespace qm::orbita::art::scenery {
namespace {

void draw_big_wheel(const Brush& brush, Vec2 foot) {
  const Placed placed(brush, foot - Vec2{0, 112});
  brush.glow({}, 150, festive[3].faded(0.25f));
  brush.line(ticks_shape(10, 0, 84).add(Path::circle({}, 84)).add(Path::circle({}, 52)), mist, 2.5f);
  brush.rod("M-40 112L0 0L40 112", mist, 4);
  for (int car = 0; car < 10; ++car) {
    const Vec2 at = direction(full_turn * car / 10) * 84;
    brush.outlined(Path::svg("M-11 6H11Q11 20 0 20T-11 6Z").moved(at), festive[car % festive.size()]);
    draw_twinkle(brush, at, 7);
  }
}

void draw_chapel(const Brush& brush, Vec2 foot) {
  const Placed placed(brush, foot);
  brush.solid("M-44 0V-62L-16-80V-122H16V-80L44-62V0Z", rgb(0xE8CFC0));
  brush.solid("M-22-120L0-148L22-120Z", copper);
  brush.line("M0-148V-168M-7-161H7", pale_brass, 3);
  brush.outlined(
      arch_shape({-12, -40, 24, 40}).add(arch_shape({-6, -110, 12, 20})).add(Path::circle({0, -62}, 7)),
      lamplight);
}

void draw_dancer(const Brush& brush, Vec2 foot, const Colour& colour) {
  const Placed placed(brush, foot);
  brush.line("M-3 0V-8M4 0V-8M-12-27L0-20L12-27", copper, 3);
  brush.outlined("M-9-6L-3-24H3L9-6Z", colour);
  brush.dot({0, -29}, 5.5f, copper);
  brush.flat("M-10-31L-4-34Q0-42 4-34L10-31Z", pale_brass);
}

}  // namespace

void draw_stall(const Brush& brush, Vec2 foot, float scale, const Colour& colour) {
  const Placed placed(brush, foot, scale);
  const Brush fine = brush.with_outline(1.3f);
  brush.glow({0, -36}, 96, lamplight.faded(0.45f));
  fine.outlined(Path::rect({-40, -66, 80, 66}), shade(lamplight, 0.1f));
  brush.glow({0, -46}, 36, ivory);
  for (int prize = 0; prize < 4; ++prize) fine.ball({prize * 16.f - 24, -33}, 5, festive[prize]);
  fine.rod("M-40 0V-64M40 0V-64", palette::wood, 4);
  fine.solid(Path::rect({-44, -27, 88, 27}, 2), shade(colour, 0.2f));
  fine.rod("M-46-27H46", palette::wood, 3);
  for (int stripe = 0; stripe < 7; ++stripe) {
    const float x = stripe * 14.f - 42;
    fine.outlined(Path().move_to({x / 8, -102}).arc({x, -64}, 7, 0, pi).close(),
                  stripe % 2 == 0 ? colour : palette::paper);
  }
  fine.ball({0, -103}, 4, brass);
}

void draw_bonfire(const Brush& brush, Vec2 foot, float scale) {
  const Placed placed(brush, foot, scale);
  brush.glow({0, -44}, 170, palette::pig.faded(0.6f));
  const Path flame = Path::svg(
      "M-24 0C-44-24-30-44-27-62Q-20-54-16-48C-18-76-2-84 2-108C22-86 14-68 20-54Q28-60 29-72C42-44 42-20 24 "
      "0Z");
  brush.flat(flame.moved({0, -14}), rgb(0xF2572F));
  brush.flat(flame.scaled({-0.74f, 0.74f}).moved({0, -14}), palette::pig);
  brush.flat(flame.scaled({0.46f, 0.5f}).moved({0, -14}), light(palette::corn));
  for (const char* log : {"M-26-24L30-17", "M26-25L-32-13", "M-36-4H36"})
    brush.with_outline(1.4f).rod(log, mahogany, 8);
  Scatter scatter(6);
  for (int spark = 0; spark < 14; ++spark)
    brush.dot(scatter.in({-36, -180, 76, 90}), 0.8f + spark % 3 * 0.5f, lamplight);
}

void draw_fair(const Brush& brush, Vec2 foot, float scale) {
  const Placed placed(brush, foot, scale);
  {
    const Placed flattened(brush, {}, Vec2{1, 0.22f});
    brush.glow({}, 600, lamplight.faded(0.6f));
  }
  draw_big_wheel(brush, {330, -22});
  draw_chapel(brush, {-250, -26});
  int stall = 0;
  for (const Vec2 at : {Vec2{-130, -20}, {130, -20}, {-370, -4}, {230, 4}, {430, 8}})
    draw_stall(brush, at, 0.8f, festive[stall++]);
  brush.both_sides([&] {
    brush.line("M190 0V-124M480 10V-104", palette::wood, 3);
    draw_bunting(brush, {0, -150}, {190, -122}, 12);
    draw_bunting(brush, {190, -122}, {480, -102}, 12);
  });
  brush.line("M0-30V-160", palette::wood, 3);
  draw_bonfire(brush, {0, 16}, 0.9f);
  for (const Vec2 at : {Vec2{-300, 22},
                        {-200, 14},
                        {-176, 20},
                        {-92, 24},
                        {-62, 36},
                        {66, 34},
                        {98, 22},
                        {160, 28},
                        {320, 26}}) {
    draw_dancer(brush.with_outline(1), at, festive[stall++ % festive.size()]);
  }
}

}  // namespace qm::orbita::art::scenery
