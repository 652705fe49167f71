#include "games/shooter/view/models/costume/blocks.hpp"

namespace qm::shooter::models {

using gfx::at;
using gfx::Finish;
using gfx::MeshKit;
using gfx::pi;

MeshKit::Scope on_the_crown(MeshKit& kit) { return kit.placed(at({0, 0.215f, 0.035f}).pitched(0.3f)); }

void add_skullcap(MeshKit& kit, const Finish& cloth) {
  const auto round = kit.magnified(close_up(kit) ? 0.8f : 0.5f);
  kit.lathe({{0.345f, -0.01f}, {0.31f, 0.11f}, {0.2f, 0.21f}, {0, 0.25f}}, cloth);
}

void add_rim(MeshKit& kit, const Finish& finish) {
  const auto round = kit.magnified(0.8f);
  if (close_up(kit)) kit.lathe({{0.33f, -0.03f}, {0.365f, -0.015f}, {0.345f, 0.06f}, {0.32f, 0.07f}}, finish);
}

void add_cowl(MeshKit& kit, Row hem, const Finish& cloth, const Hems& hems) {
  const auto round = kit.magnified(close_up(kit) ? 0.7f : 1);
  if (!close_up(kit))
    return add_drape(kit, {hem, {0.46f, 0.04f, 1.05f}, {0.31f, 0.34f, 0}, {0, 0.45f, 0}}, cloth, hems);
  add_drape(kit,
            {hem,
             {0.41f, -0.16f, 1.05f},
             {0.435f, 0.02f, 1.05f},
             {0.4f, 0.18f, 0.92f},
             {0.33f, 0.285f, 0.55f},
             {0.29f, 0.325f, 0},
             {0.16f, 0.41f, 0},
             {0, 0.44f, 0}},
            cloth, hems);
}

void add_spectacles(MeshKit& kit, const Finish& frame, void (*lens)(MeshKit&, const Finish&, const Finish&),
                    const Finish& glass) {
  for (const float side : both_sides) {
    const auto half = kit.placed(mirrored(side));
    if (const auto thin = slender(kit); close_up(kit)) {
      kit.tube({{0, 0.15f, -0.375f}, {0.06f, 0.14f, -0.375f}}, 0.016f, 0.016f, frame);
      kit.tube({{0.255f, 0.14f, -0.3f}, {0.365f, 0.13f, -0.04f}}, 0.016f, 0.016f, frame);
    }
    const auto eye = kit.placed(at({0.155f, 0.125f, -0.345f}).turned(0.33f).pitched(0.16f));
    lens(kit, frame, glass);
  }
}

void add_girdle(MeshKit& kit, float half_width, const Finish& finish) {
  const float low = 0.65f - half_width;
  const float high = 0.65f + half_width;
  if (!close_up(kit)) return kit.lathe({{0.44f, low}, {0.44f, high}}, finish);
  kit.lathe({{0.42f, low}, {0.445f, low + 0.01f}, {0.445f, high - 0.01f}, {0.42f, high}}, finish);
}

void add_cuff(MeshKit& kit, float low, float high, float radius, const Finish& finish) {
  if (close_up(kit))
    kit.lathe({{0.07f, low}, {radius, low + 0.012f}, {radius, high - 0.012f}, {0.08f, high}}, finish);
}

void add_shoe(MeshKit& kit, const Finish& upper, const Finish& sole) {
  const auto last = kit.placed(at({0, 0, -0.06f}).scaled({0.7f, 1, 1}));
  if (!close_up(kit)) return kit.lathe({{0.23f, 0}, {0.17f, 0.13f}, {0, 0.17f}}, upper);
  kit.lathe({{0, 0}, {0.225f, 0}, {0.22f, 0.045f}, {0.2f, 0.047f}}, sole);
  kit.lathe({{0.21f, 0.04f}, {0.19f, 0.11f}, {0.12f, 0.165f}, {0, 0.18f}}, upper);
}

void add_pod(MeshKit& kit, Vec3 from, Vec3 to, float radius, const Finish& finish, float flat) {
  const auto frame = kit.placed(gfx::facing(from, to - from).pitched(-pi / 2).scaled({1, 1, flat}));
  const auto lumpy = kit.coarser(0.65f);
  const float reach = distance(from, to);
  if (!close_up(kit)) return kit.lathe({{0, 0}, {radius, reach / 2}, {0, reach}}, finish);
  kit.lathe({{0, 0},
             {0.8f * radius, 0.15f * reach},
             {radius, reach / 2},
             {0.8f * radius, 0.82f * reach},
             {0, reach}},
            finish);
}

void add_feather(MeshKit& kit, Vec2 root, float angle, float reach, float width, const Finish& finish,
                 float z) {
  const auto frame = kit.placed(at({root.x, root.y, z}).rolled(angle).scaled({1, 1, 0.35f}));
  const auto lumpy = kit.coarser(0.5f);
  kit.lathe({{0, 0}, {0.85f * width, 0.4f * reach}, {width, 0.75f * reach}, {0, reach}}, finish);
}

void add_bead(MeshKit& kit, Vec3 centre, float radius, const Finish& finish) {
  const auto lumpy = kit.coarser(0.65f);
  if (close_up(kit)) kit.ball(centre, radius, finish);
}

void add_cord(MeshKit& kit, std::initializer_list<Vec3> points, float radius, const Finish& finish) {
  const auto thin = kit.coarser(0.5f);
  if (close_up(kit)) kit.tube(points, radius, radius, finish);
}

void add_frill(MeshKit& kit, std::initializer_list<Vec3> rows, int waves, Vec2 swing, const Finish& finish) {
  const int sides = kit.sides(std::ranges::max(rows, {}, &Vec3::x).x);
  const bool waved = close_up(kit) || waves <= 3;
  const int columns = waved ? 2 * waves * std::max(1, (sides + waves) / (2 * waves)) : sides;
  std::vector<Vec3> points;
  for (const Vec3& row : rows) {
    for (int column = 0; column <= columns; ++column) {
      const float round = round_by(column, columns);
      const Vec2 place = Vec2{row.x, row.y} + swing * (waved ? row.z * std::cos(waves * round) : 0);
      points.push_back({std::sin(round) * place.x, place.y, std::cos(round) * place.x});
    }
  }
  kit.sheet(points, columns + 1, finish, true);
}

void add_gores(MeshKit& kit, std::initializer_list<Row> rows, int count) {
  const Colour colours[] = {palette::tomato, palette::corn, palette::leaf, palette::lake};
  const int across = close_up(kit) ? 3 : 2;
  for (int gore = 0; gore < count; ++gore) {
    std::vector<Vec3> points;
    for (const Row& row : rows) {
      for (int column = 0; column < across; ++column) {
        const Vec2 way = gfx::direction(round_by(gore + column / (across - 1.f), count)) * row.radius;
        points.push_back({way.y, row.height + row.gap * (across == 3 && column == 1), way.x});
      }
    }
    kit.sheet(points, across, finish::matt(colours[gore % std::size(colours)]), true);
  }
}

void add_disc(MeshKit& kit, const gfx::Transform& frame, float radius, const Finish& finish) {
  const auto upright = kit.placed(frame.pitched(-pi / 2));
  kit.lathe({{radius, 0}, {0, 0.12f * radius}}, finish);
}

void add_plate(MeshKit& kit, const gfx::Transform& frame, std::initializer_list<Vec2> outline,
               float thickness, const Finish& finish) {
  const auto across = kit.placed(frame.turned(pi / 2));
  kit.slab(outline, thickness, finish);
}

void add_kernels(MeshKit& kit, std::span<const Vec2> profile, int count, const Finish& finish) {
  const auto lumpy = kit.coarser(kit.detail() > 0.9f ? 0.6f : 1);
  for (std::size_t row = 0; row + 1 < profile.size() && close_up(kit); ++row) {
    const Vec2 middle = mix(profile[row], profile[row + 1], 0.5f);
    const Vec2 rise = profile[row + 1] - profile[row];
    for (int kernel = 0; kernel < count; ++kernel) {
      const auto seat = kit.placed(gfx::Transform{}
                                       .turned(round_by(kernel + 0.5f * row, count))
                                       .moved({0, middle.y, -middle.x})
                                       .pitched(std::atan2(-rise.x, rise.y) - pi / 2)
                                       .scaled({middle.x * pi / count / (length(rise) / 2), 1, 1.1f}));
      kit.lathe({{length(rise) / 2, 0.002f}, {0, 0.022f}}, finish);
    }
  }
}

}  // namespace qm::shooter::models
