#include "games/mines/view/art/props.hpp"

#include "games/mines/view/art/colours.hpp"
#include "games/mines/view/art/tiles.hpp"

namespace qm::mines::art::props {
namespace {

using namespace palette;
using gfx::Brush;

constexpr Colour straw = rgb(0xE9BE58);
constexpr Colour loose_earth = mix(colours::soil, wood, 0.4f);
constexpr Colour foliage = rgb(0x3F8A45);
constexpr Colour pumpkin_orange = rgb(0xEE8434);
constexpr Colour petal_pink = rgb(0xF79AB8);

void hay_bale(const Brush& brush, Vec2 foot) {
  const Placed placed(brush, foot);
  brush.solid(Path::rect({-36, -42, 72, 42}, 9), straw);
  brush.line("M-30-30h8M-8-32h14M22-28h8M-29-14h7M-5-21h13M-9-11h11M23-15h7", shade(straw), 1.8f);
  brush.line("M-16-42Q-19-21-16 0M16-42Q13-21 16 0", dark_wood, 2.6f);
  brush.line("M-35-36l-7-4M34-9l9 1M35-13l7-4", straw, 2);
}

void pumpkin(const Brush& brush, Vec2 foot, float scale) {
  const Placed placed(brush, foot, scale);
  brush.rod("M0-32Q0-41 6-43", foliage, 4);
  brush.solid("M0-32C32-44 36 4 0 0C-36 4-32-44 0-32Z", pumpkin_orange);
  brush.line("M-4-31Q-16-17-5-1M4-31Q16-17 5-1", shade(pumpkin_orange), 2);
}

void flower(const Brush& brush, Vec2 head, const Colour& colour) {
  brush.line(Path().move_to({head.x * 0.4f, 0}).quad_to({head.x, -4}, head), leaf, 2.2f);
  brush.with_outline(1.2f).outlined(gfx::puff_shape(head, {4.5f, 4.5f}, 5, head.x), colour);
  brush.dot(head, 2.4f, pig);
}

}  // namespace

void hay_bales(const Brush& brush) {
  brush.contact_shadow({6, -2}, 88);
  hay_bale(brush, {-37, 0});
  hay_bale(brush, {38, 2});
  hay_bale(brush, {-4, -42});
}

void wheelbarrow(const Brush& brush) {
  brush.contact_shadow({0, -1}, 62);
  brush.rod("M-72-52L-36-30L40-16M-28-28L-32-1", wood, 5);
  brush.rod("M-6-66L-22-104M-29-102L-15-108", light(wood), 5);
  brush.solid(gfx::puff_shape({4, -58}, {34, 15}, 9), loose_earth);
  brush.solid("M-42-58H54L28-22H-30Z", tomato);
  brush.rod("M-44-58H56", light(tomato, 0.2f), 4);
  brush.outlined(Path::circle({40, -16}, 16), shade(dark_wood, 0.5f));
  brush.ball({40, -16}, 7, corn);
}

void molehill(const Brush& brush) {
  brush.contact_shadow({3, 0}, 34);
  brush.solid("M-27 0Q-29-9-19-10Q-17-21-6-20Q2-27 10-19Q20-20 21-9Q29-8 27 0Q0 6-27 0Z", loose_earth);
  brush.spot({0, -15}, {8, 3.4f}, shade(loose_earth, 0.7f));
  brush.ball({35, 2}, 2.5f, loose_earth);
}

void warning_sign(const Brush& brush) {
  brush.contact_shadow({3, 0}, 24);
  const Placed leaning(brush, {}, 1, -0.09f);
  brush.rod("M0-2V-40", wood, 7);
  brush.solid("M-6-94Q0-103 6-94L34-46Q38-37 28-37H-28Q-38-37-34-46Z", corn);
  brush.dot({-1, -55}, 12, ink);
  brush.line("M0-64L1-68", ink, 8);
  brush.line("M1-70Q3-76 0-79", ink, 2);
  brush.flat(gfx::star_shape({0, -82}, 6, 6.5f, 3), tomato);
  brush.shine("M-8-56Q-8-61-3-62", 2);
}

void hen(const Brush& brush) {
  brush.contact_shadow({0, 0}, 22);
  brush.with_outline(1.2f).rod("M-5-12V0h5M5-12V-1h5", corn, 2);
  brush.outlined(gfx::puff_shape({15, -52}, {5, 3}, 5), tomato);
  brush.outlined("M23-45L32-41L23-37Z", corn);
  brush.solid("M-27-42Q-18-42-12-32Q-2-28 4-36C4-56 27-54 24-38C30-18 14-9 0-9Q-26-10-27-42Z", paper);
  brush.spot({23, -34}, {2.6f, 4}, tomato);
  brush.line("M-12-24Q-4-13 9-23", shade(paper, 0.35f), 2);
  brush.bead_eye({17, -43}, 2);
}

void maize_patch(const Brush& brush) {
  constexpr Vec2 places[]{{-44, -92}, {16, -98}, {-68, -52}, {-10, -46}, {48, -54}};
  int variant = 0;
  for (const Vec2 place : places) brush.stamp(maize.with(variant++), place, 1.05f);
}

void pumpkins(const Brush& brush) {
  brush.contact_shadow({8, 0}, 48);
  brush.solid(gfx::leaf_shape({-14, -8}, {-50, -14}, 20, 3), foliage);
  pumpkin(brush, {-8, -2}, 1);
  pumpkin(brush, {26, 5}, 0.7f);
}

void bush(const Brush& brush) {
  brush.contact_shadow({6, -2}, 66);
  brush.solid(gfx::puff_shape({-8, -36}, {44, 28}, 10), foliage);
  brush.solid(gfx::puff_shape({30, -19}, {25, 16}, 8, 1), light(foliage, 0.08f));
  for (const Vec2 berry : {Vec2{-32, -38}, {-10, -52}, {-12, -26}, {12, -46}, {32, -22}}) {
    brush.with_outline(1.2f).ball(berry, 3.6f, tomato);
  }
}

void flowers(const Brush& brush) {
  brush.flat(gfx::leaf_shape({}, {-18, -6}, 7).add(gfx::leaf_shape({}, {19, -5}, 7)), foliage);
  flower(brush, {-13, -17}, paper);
  flower(brush, {1, -27}, petal_pink);
  flower(brush, {14, -15}, paper);
}

}  // namespace qm::mines::art::props
