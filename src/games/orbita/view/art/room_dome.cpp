#include "games/orbita/view/art/rooms.hpp"

namespace qm::orbita::art::scenery {
namespace {

constexpr float springing = 130;

struct Planet {
  float orbit;
  float radians;
  float radius;
  Colour colour;
  bool ringed = false;
};

constexpr Planet planets[]{{300, 3.75f, 24, rgb(0x6FD6D0)},   {235, 5.5f, 34, rgb(0xF2A65A)},
                           {170, 4.2f, 17, rgb(0xF47FB4)},    {170, 0.55f, 22, palette::lake},
                           {235, 2.45f, 20, palette::tomato}, {300, 0.3f, 29, rgb(0xF3DC9A), true}};
// How flat the orbits look, and how far they lean.
constexpr Vec2 foreshortening{1, 0.42f};
constexpr float lean = -0.16f;

void draw_planet(const Brush& brush, const Planet& planet, float gloom) {
  const Colour colour = mix(planet.colour, deep, gloom);
  const Placed placed(brush, direction(planet.radians) * foreshortening * planet.orbit);
  brush.rod("M0 0V-24", mix(brass, deep, gloom), 5);
  const Placed raised(brush, {0, -16 - planet.radius}, planet.radius / 30);
  brush.glow({}, 70, colour.faded(0.5f * (1 - gloom)));
  brush.ball({}, 30, colour);
  brush.line("M-26 6Q0 16 27 2M-19 18Q2 25 20 15", shade(colour), 3.5f);
  if (planet.ringed) brush.rod("M-31-6C-90 16 40 30 54-8Q50-18 29-15", mix(copper, deep, gloom), 5);
}

// The far or the near half of every orbit, with its planets.
void draw_orbits(const Brush& brush, float from_angle, float gloom) {
  const Placed leaning(brush, {0, 14}, 1, lean);
  for (const float orbit : {170.f, 235.f, 300.f}) {
    brush.rod(Path().arc({}, orbit, from_angle, from_angle + pi).scaled(foreshortening),
              mix(brass, deep, gloom), 5);
  }
  for (const Planet& planet : planets) {
    if ((planet.radians >= pi) == (from_angle >= pi)) draw_planet(brush, planet, gloom);
  }
}

void draw_vault(const Brush& brush, Rect view) {
  fill_downward(brush, view, night, blue);
  const Vec2 crown{0, view.y - 260};
  const auto rib = [&](float x) {
    return Path().move_to({x, springing}).quad_to({x, mix(crown.y, springing, 0.3f)}, crown);
  };
  for (int index = std::floor(view.x / 170) - 3; index * 170 < view.right() + 510; ++index) {
    brush.rod(rib(index * 170.f + 85), mix(brass, deep, 0.6f), 7);
  }
  for (int hoop = 1; springing - hoop * 150 > view.y - 150; ++hoop) {
    const float y = springing - hoop * 150;
    brush.line(Path().move_to({view.x, y + 40}).quad_to({0, y - 60}, {view.right(), y + 40}),
               brass.faded(0.18f), 3);
  }
  const Path slit = rib(-255).quad_to({255, mix(crown.y, springing, 0.3f)}, {255, springing}).close();
  {
    const Inside inside(brush, slit);
    const Rect sky{-260, view.y, 520, springing - view.y};
    fill_downward(brush, sky, rgb(0x1B2A78), rgb(0x4A66C8));
    draw_stars(brush, sky);
  }
  brush.rod(slit, shade(brass, 0.15f), 13);
}

void draw_telescope(const Brush& brush, Vec2 foot) {
  const Placed placed(brush, foot);
  brush.contact_shadow({}, 130);
  brush.solid("M-96 0V-22H-70Q-34-90-30-270H30Q34-90 70-22H96V0Z", blue);
  brush.line("M-66-24H66M-36-150H36", brass, 4);
  {
    const Placed aimed(brush, {0, -290}, 1, 0.72f);
    brush.rod("M-150-68H-20M-120-66V-44M-50-66V-40", copper, 12);
    brush.solid("M120-20H200V-10H232V10H200V20H120Z", brass);
    brush.solid("M-330-56L140-34V34L-330 56Z", rgb(0x3F58B0));
    brush.shine("M-290-36L110-21", 4);
    brush.solid("M-380-66H-300V66H-380Q-396 0-380-66ZM-190-55H-166V55H-190ZM116-41H146V41H116Z", brass);
  }
  draw_gear(brush, {{0, -280}, 8}, brass);
}

}  // namespace

void draw_orrery(const Brush& brush, Vec2 heart, float gloom) {
  const Placed placed(brush, heart);
  const Colour metal = mix(brass, deep, gloom);
  brush.contact_shadow({0, orrery_height}, 190);
  constexpr Gear drive{{-62, 222}, 8};
  draw_gear(brush, drive, mix(copper, deep, gloom));
  draw_gear(brush, drive.driving(9, 0.05f), mix(copper, deep, gloom));
  draw_orbits(brush, pi, gloom);
  brush.solid(
      "M-12 96H12Q10 150 28 170Q8 190 20 226Q30 252 80 258H-80Q-30 252-20 226Q-8 190-28 170Q-10 150-12 96Z",
      metal);
  brush.solid(Path::rect({-124, 254, 248, 24}, 8), metal);
  brush.solid(Path::rect({-156, 276, 312, 26}, 8), mix(mahogany, deep, gloom));
  brush.solid(gfx::star_shape({}, 16, 116, 88), metal);
  brush.solid(Path::circle({}, 86), metal);
  brush.outlined(Path::circle({}, 70), gloom > 0 ? rgb(0x05071A) : light(lamplight));
  brush.both_sides([&] { brush.rod("M74 0H58", metal, 9); });
  draw_orbits(brush, 0, gloom);
}

void draw_dome(const Brush& brush, Rect view) {
  draw_vault(brush, view);
  brush.outlined(Path::rect({view.x, springing, view.w, 100}), deep);
  for (int panel = std::floor(view.x / 85); panel * 85 < view.right(); ++panel) {
    brush.line(arch_shape({panel * 85.f + 16, springing + 24, 53, 70}), brass.faded(0.4f), 2);
    brush.flat(gfx::twinkle_shape({panel * 85.f + 42.5f, springing + 56}, 10), brass.faded(0.6f));
  }
  brush.rod(Path::line({view.x, springing}, {view.right(), springing}), shade(brass), 12);
  draw_floor(brush, view, rgb(0x34468F));
  brush.line(Path::ellipse({0, 296}, {400, 46}).add(Path::ellipse({0, 296}, {340, 36})), brass.faded(0.45f),
             3);
  draw_telescope(brush, {510, 290});
}

}  // namespace qm::orbita::art::scenery
