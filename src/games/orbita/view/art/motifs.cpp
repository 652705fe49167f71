#include "games/orbita/view/art/motifs.hpp"

namespace qm::orbita::art::motifs {

gfx::Art find_painting(std::span<const NamedPainting> table, std::string_view id, float reach) {
  for (const NamedPainting& painting : table) {
    if (painting.id == id) return {painting.paint, square_bounds(reach)};
  }
  return {};
}

Path symmetric(const char* right_half) {
  Path whole = Path::svg(right_half);
  const Path left = whole.scaled({-1, 1});
  const Vec2* point = &left.points().back();
  whole.line_to(*point);
  for (std::size_t verb = left.verbs().size() - 1; verb > 0; --verb) {
    if (left.verbs()[verb] == Path::Verb::curve) {
      point -= 3;
      whole.curve_to(point[2], point[1], point[0]);
    } else {
      whole.line_to(*--point);
    }
  }
  return whole.close();
}

Path gear_shape(Vec2 centre, float radius, int teeth) {
  Path path;
  for (int corner = 0; corner < 4 * teeth; ++corner) {
    const float reach = corner % 4 < 2 ? radius : radius * (1 - 2.f / teeth);
    path.line_to(centre + direction(full_turn * (corner - 0.5f) / (4 * teeth)) * reach);
  }
  return path.close();
}

Paint polished(const Colour& metal, float radius) {
  const Vec2 reach = Vec2{0.6f, 0.8f} * radius;
  return Paint::linear(-reach, reach,
                       {{0, light(metal, 0.75f)},
                        {0.35f, metal},
                        {0.62f, shade(metal, 0.28f)},
                        {0.82f, light(metal, 0.2f)},
                        {1, shade(metal, 0.35f)}});
}

void draw_sphere(const Brush& brush, Vec2 centre, float radius, const Colour& colour) {
  brush.outlined(Path::circle(centre, radius), colour);
  const Placed unit(brush, centre, radius);
  brush.wash(Path::circle({}, 1),
             Paint::radial({-0.35f, -0.45f}, 1.6f,
                           {{0, light(colour, 0.55f)}, {0.55f, colour}, {1, shade(colour, 0.5f)}}));
  brush.line(Path().arc({}, 0.9f, 0.25f, 1.5f), light(colour, 0.5f).faded(0.55f), 0.07f);
  brush.line(Path().arc({}, 0.85f, 3.65f, 4.3f), white.faded(0.85f), 0.11f);
  brush.dot(direction(4.55f) * 0.85f, 0.055f, white.faded(0.85f));
}

void draw_small_ball(const Brush& brush, Vec2 centre, float radius, const Colour& colour) {
  draw_sphere(brush.with_outline(std::min(1.6f, radius * 0.2f)), centre, radius, colour);
  brush.dot(centre, radius * 0.48f, colour == moon_rock ? shade(colour) : ivory);
}

void draw_small_coin(const Brush& brush, Vec2 centre, float radius) {
  brush.with_outline(std::min(2.4f, radius * 0.2f)).outlined(Path::circle(centre, radius), gold);
  const Placed unit(brush, centre, radius);
  brush.wash(Path::circle({}, 1), polished(gold, 1));
  brush.dot({}, 0.76f, rgb(0xB86F12));
  brush.dot({0.03f, 0.04f}, 0.7f, rgb(0xF2A91E));
  brush.flat(gfx::star_shape({0.04f, 0.09f}, 5, 0.56f, 0.26f), rgb(0xB86F12));
  brush.flat(gfx::star_shape({0, 0.03f}, 5, 0.56f, 0.26f), light(gold, 0.7f));
}

void draw_jewel(const Brush& brush, Vec2 centre, float radius, int sides, const Colour& colour) {
  const auto corner = [&](float side, float reach) {
    return centre + direction(full_turn * (side / sides - 0.25f)) * (radius * reach);
  };
  Path girdle;
  for (int side = 0; side < sides; ++side) girdle.line_to(corner(side, 1));
  brush.outlined(girdle.close(), light(colour, 0.15f));
  for (int side = 0; side < sides; ++side) {
    const float lit = dot(normalised(corner(side + 0.5f, 1) - centre), {-0.6f, -0.8f});
    const Colour facet = lit > 0 ? mix(colour, white, lit * 0.5f) : mix(colour, night, lit * -0.45f);
    const Vec2 from = corner(side, 1);
    const Vec2 to = corner(side + 1, 1);
    brush.flat(Path::polygon({from, to, corner(side + 1, 0.5f), corner(side, 0.5f)}), facet);
    const Path cut = Path::polygon({from, to, corner(side + 0.5f, 0.5f)});
    brush.flat(cut, (side % 2 == 0 ? white : colour).faded(0.2f));
    brush.line(cut, white.faded(0.4f), radius * 0.02f);
  }
}

void draw_flame(const Brush& brush, Vec2 centre, float radius, float radians) {
  const Placed placed(brush, centre, radius / 44, radians);
  const char* tongue =
      "M2-44C8-28 22-24 22-8Q28-12 29-20C46 10 32 44 0 44C-34 44-44 12-24-16Q-22-8-16-6C-20-22-8-30 2-44Z";
  brush.outlined(tongue, mult);
  brush.flat(
      "M1-20C6-6 16-2 14 12Q20 10 23 5C28 26 16 40 0 40C-20 40-28 24-21 8Q-17 13-11 14C-14 0-6-8 1-20Z",
      rgb(0xFF9A2E));
  brush.flat("M0 8C6 18 13 22 12 30C10 42-11 42-12 30C-12 22-4 18 0 8Z", starlight);
}

void draw_glint(const Brush& brush, Vec2 centre, float radius, const Colour& colour) {
  brush.flat(gfx::twinkle_shape(centre, radius), colour);
}

}  // namespace qm::orbita::art::motifs
