#include "games/farm/view/art/props.hpp"

namespace qm::farm::art::props {
namespace {

constexpr Colour cow_patch = rgb(0x54403C);
constexpr Colour pond_water = rgb(0x5FC1CF);

void draw_cow_head(const Brush& brush) {
  const Placed tilted(brush, {48, -80}, 1, 0.08f);
  brush.both_sides([&] {
    brush.solid("M10-24Q24-26 24-42Q34-22 18-14Z", straw);
    brush.solid(leaf_shape({18, -12}, {46, -6}, 15, -2), cow_patch);
  });
  const char* face = "M-22-8C-22-34 22-34 22-8L24 12H-24Z";
  brush.solid(face, white);
  {
    const Inside inside(brush, face);
    brush.spot({-16, -14}, {14, 17}, pale_wood);
  }
  brush.solid(Path::ellipse({0, 16}, {27, 17}), rgb(0xFFB9B0));
  brush.both_sides([&] {
    brush.bead_eye({10, -9}, 3.8f);
    brush.spot({10, 11}, {2.6f, 3.4f}, mouth_red);
  });
  brush.ink("M-9 22Q0 28 9 22");
}

void draw_ripple(const Brush& brush, float radius) {
  brush.line(Path::ellipse({}, {radius, radius * 0.2f}), white.faded(0.6f), 2.4f);
}

}  // namespace

void rock(const Brush& brush, const Land& land) {
  const Colour stone = mix(rgb(0xC4BFBA), land.grass, 0.2f);
  brush.contact_shadow({2, 0}, 32);
  brush.solid("M-26 0C-28-14-18-28-4-29C10-30 20-16 20 0Q-2 5-26 0Z", stone);
  brush.solid("M10 3C10-12 30-14 31 2Q20 6 10 3Z", light(stone, 0.15f));
}

void termite_mound(const Brush& brush, const Land&) {
  constexpr Colour clay = rgb(0xCC7A4B);
  brush.contact_shadow({}, 38);
  brush.solid(
      "M-32 0C-30-16-24-22-22-38C-22-50-12-48-11-42C-10-60-8-78 2-78C12-76 12-52 16-40C26-36 26-18 32 0"
      "Q0 8-32 0Z",
      clay);
  brush.line("M-11-42q2 10-2 20M15-38q-3 8-1 16", shade(clay, 0.3f), 1.8f);
  brush.line("M2-56h.1M-2-14h.1M-19-12h.1", shade(clay, 0.6f), 4.5f);
}

void pond(const Brush& brush, const Land& land) {
  const Path shore = Path::svg(
      "M-140-10C-146-60-84-84-30-76C10-70 40-92 92-76C146-58 150-8 132 26C112 72 50 86-6 76C-70 90-134 "
      "54-140-10Z");
  brush.line(shore, mix(land.grass, land.soil, 0.45f), 18);
  brush.outlined(shore, shade(pond_water, 0.2f));
  const Inside inside(brush, shore);
  brush.flat(shore.moved({2, 12}), pond_water);
  brush.flat(shore.scaled({0.7f, 0.6f}).moved({0, 14}), light(pond_water, 0.12f));
  brush.line("M-104-22h26M-92-12h30M62 48h30M78-40h24M-20 60h22", white.faded(0.55f), 3);
}

void lily_pad(const Brush& brush, const Land& land) {
  const Brush fine = brush.with_outline(1.6f);
  fine.solid("M0 0L20 7C4 17-26 12-26 0C-26-16 28-16 26 1Z", light(land.foliage, 0.2f));
  for (const Vec2 tip : {Vec2{-19, -10}, {9, -10}, {-13, -19}, {3, -19}, {-5, -22}}) {
    fine.outlined(leaf_shape({-5, -3}, tip, 7), land.bloom);
  }
}

void cow(const Brush& brush, const Land&) {
  brush.contact_shadow({}, 72);
  brush.rod("M-58-70Q-76-64-72-38", white, 4);
  brush.solid(leaf_shape({-72, -42}, {-73, -20}, 11), cow_patch);
  brush.solid(Path::ellipse({-16, -27}, {13, 9}), pink);
  for (const float x : {-34.f, 34.f, -47.f, 18.f}) {
    brush.solid(Path::rect({x - 7, -40, 14, 40}, 4), white);
    brush.flat(Path::rect({x - 7, -9, 14, 9}, 3), cow_patch);
  }
  const Path body = Path::rect({-62, -90, 114, 64}, 28);
  brush.solid(body, white);
  {
    const Inside inside(brush, body);
    brush.flat("M-50-92C-56-64-30-56-22-68S-6-78-12-92ZM-8-46C-10-62 16-64 18-48C20-34-6-32-8-46Z",
               cow_patch);
    brush.spot({-60, -44}, {13, 12}, cow_patch);
  }
  brush.ball({46, -40}, 7, gold);
  draw_cow_head(brush);
}

void frog(const Brush& brush, const Land& land) {
  constexpr Colour frog_green = rgb(0x9BDB4A);
  const Brush fine = brush.with_outline(2);
  fine.solid(Path::ellipse({}, {38, 14}), land.foliage);
  brush.both_sides([&] { fine.solid("M10-2C10-26 32-22 24-4L30 1H10Z", frog_green); });
  fine.solid("M-15 0C-26-18-22-30-18-33C-22-48-4-48-3-37H3C4-48 22-48 18-33C22-30 26-18 15 0Z", frog_green);
  brush.spot({0, -8}, {10, 8}, paper);
  brush.both_sides([&] {
    brush.eye({10.5f, -37}, {4.6f, 5});
    brush.blush({15, -24}, 3.6f);
  });
  fine.ink("M-10-26Q0-18 10-26");
}

void capybara(const Brush& brush, const Land&) {
  constexpr Colour fur = rgb(0xBC8150);
  draw_ripple(brush, 72);
  brush.solid(
      "M-56 0C-60-34-34-48-4-44C0-62 14-68 30-66L58-60C70-56 70-32 58-30L40-26Q44-12 42 0Q-6 10-56 0Z", fur);
  brush.flat("M54-60C70-58 70-32 58-30Q48-44 54-60Z", shade(fur, 0.35f));
  brush.solid(Path::ellipse({10, -65}, {6, 8}), shade(fur, 0.25f));
  brush.ink("M28-51q5 4 10 0M59-52l2 4M48-36q6 2 11-2");
  brush.blush({32, -40}, 6);
  brush.line("M-36-26l-6 6M-22-32l-6 6M-20-16l-6 6", shade(fur, 0.3f), 2);
  brush.with_outline(1.8f).ball({33, -75}, 9, orange);
  brush.with_outline(1.2f).outlined(leaf_shape({33, -84}, {44, -89}, 5), fresh_green);
}

void egret(const Brush& brush, const Land&) {
  draw_ripple(brush, 24);
  brush.line("M0 0V-44M2-44L14-28L0-24", dark_wood, 3);
  brush.with_outline(1.8f).outlined("M24-112L50-105L24-102Z", corn);
  brush.solid(
      "M-34-40C-24-70 0-72 10-68C18-76 2-88 6-106C10-122 30-118 28-104Q24-98 18-98C18-88 32-76 26-60"
      "C20-38-10-38-34-40Z",
      white);
  brush.line("M10-58Q2-44-18-48M10-114Q0-120-8-112", shade(white, 0.35f), 2);
  brush.bead_eye({19, -108}, 2.2f);
}

void owl_on_log(const Brush& brush, const Land& land) {
  constexpr Colour plumage = rgb(0xB98A66);
  brush.contact_shadow({}, 74);
  brush.solid("M-52-36H56C70-36 70 0 56 0H-52Z", land.timber);
  brush.line("M-20-24H20M8-12H46", shade(land.timber, 0.35f), 2);
  brush.outlined(Path::ellipse({-52, -18}, {13, 18}), light(land.timber));
  brush.spot({-52, -18}, {7, 11}, shade(land.timber, 0.7f));
  const Placed perched(brush, {16, -36});
  brush.solid("M-12 0C-26-10-24-34-20-42L-22-58L-9-51Q0-54 9-51L22-58L20-42C24-34 26-10 12 0Z", plumage);
  brush.spot({0, -13}, {12, 12}, light(plumage, 0.55f));
  brush.both_sides([&] {
    brush.dot({9, -37}, 10, paper);
    brush.dot({9, -37}, 7, corn);
    brush.bead_eye({9, -37}, 4);
    brush.line("M3 0v3M8 0v3", orange, 3);
  });
  brush.with_outline(1.2f).outlined("M-3-32H3L0-25Z", orange);
}

}  // namespace qm::farm::art::props
