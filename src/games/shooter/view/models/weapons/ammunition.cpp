#include "games/shooter/view/models/weapons/ammunition.hpp"

#include "gfx/tween.hpp"

namespace qm::shooter::models::ammunition {

using namespace finish;

void add_carrot_rocket(const Bench& bench, Spot at) {
  bench.turned(at, {{0, 0}, {0.8f, 4}, {4, 6.4f}, {9, 6.3f}, {18, 4.2f}, {27, 1.3f}, {29, 0}}, orange);
  if (bench.close_up()) {
    const gfx::Finish crease = matt(rgb(0xC9540F));
    bench.turned(at, {{8, 6.3f}, {8.5f, 6.5f}, {9, 6.3f}}, crease);
    bench.turned(at, {{14, 5.1f}, {14.4f, 5.3f}, {14.8f, 4.9f}}, crease);
    bench.turned(at, {{20, 3.5f}, {20.3f, 3.7f}, {20.7f, 3.3f}}, crease);
  }
  for (int leaf = 0; leaf < 3; ++leaf) {
    const auto scope =
        bench.kit().placed(gfx::at(at.point()).rolled(static_cast<float>(leaf) * gfx::full_turn / 3));
    bench.plate({{1, 0}, {-5, 3.4f}, {-11, 4.6f}, {-17, 4}, {-11, 0.6f}}, 1, green);
  }
}

void add_saucer(const Bench& bench, Spot at, float radius) {
  gfx::MeshKit& kit = bench.kit();
  const auto scope = kit.placed(gfx::at(at.point()));
  const float r = radius * centimetre;
  kit.lathe({{0, -0.14f * r}, {0.55f * r, -0.14f * r}, {r, 0}, {0.86f * r, 0.07f * r}}, red);
  kit.lathe({{0.86f * r, 0.07f * r}, {0.4f * r, 0.17f * r}}, cream);
  kit.lathe({{0.4f * r, 0.17f * r}, {0.33f * r, 0.31f * r}, {0.18f * r, 0.39f * r}, {0, 0.41f * r}}, glass);
  for (int lamp = 0; lamp < 5 && bench.close_up(); ++lamp) {
    const Vec2 place = gfx::direction(static_cast<float>(lamp) * gfx::full_turn / 5) * (0.65f * r);
    kit.cone({place.x, 0.09f * r, place.y}, {place.x, 0.18f * r, place.y}, 0.11f * r, 0.07f * r,
             lit(palette::corn));
  }
}

void add_egg(const Bench& bench, Spot at, float length) {
  const float l = length;
  bench.turned(at,
               {{0, 0},
                {0.06f * l, 0.2f * l},
                {0.22f * l, 0.35f * l},
                {0.42f * l, 0.39f * l},
                {0.68f * l, 0.33f * l},
                {0.91f * l, 0.17f * l},
                {l, 0}},
               shiny(rgb(0xFFF6E4)));
}

void add_shell(const Bench& bench, Spot at) {
  bench.pipe(at, at.forward + 1.8f, 1.6f, brass);
  bench.pipe({at.forward + 1.8f, at.up, at.right}, at.forward + 7, 1.45f, red);
}

void add_arrow(const Bench& bench, Spot at, float length, const gfx::Finish& feathers) {
  bench.pipe(at, at.forward + length - 5, 0.6f, matt(pale_wood.colour));
  bench.turned(at, {{length - 7, 0}, {length - 6, 1.8f}, {length, 0}}, tin);
  for (int feather = 0; feather < 3; ++feather) {
    const auto scope = bench.kit().placed(
        gfx::at(at.point()).rolled(gfx::pi + static_cast<float>(feather) * gfx::full_turn / 3));
    bench.plate({{3, 0}, {2, 2.6f}, {8, 2.4f}, {12, 0}}, 0.3f, feather == 0 ? cream : feathers);
  }
}

void add_cob(const Bench& bench, Spot at, float length, float radius) {
  const float core = bench.close_up() ? radius * 0.8f : radius;
  bench.turned(at, {{0, 0}, {0, core}, {length * 0.6f, core}, {length, core * 0.7f}, {length + core / 2, 0}},
               bench.close_up() ? matt(rgb(0xD98E1C)) : yellow);
  if (!bench.close_up()) return;
  constexpr int rows = 8;
  const int rings = static_cast<int>(length / (radius * 0.85f));
  const float step = length / static_cast<float>(rings);
  for (int i = 0; i < rings * rows; ++i) {
    const int ring = i / rows;
    const float forward = step * (static_cast<float>(ring) + 0.5f);
    const float girth = radius * std::min(1.f, 1.4f - 0.66f * forward / length);
    const auto scope =
        bench.kit().placed(gfx::at(at.point()).rolled(static_cast<float>(i) * gfx::full_turn / rows));
    const Colour colour = palette::light(palette::corn, static_cast<float>(i * 7 % 5) * 0.08f);
    // A kernel is a blunt pyramid.
    const auto corner = [&](float along, float across, float height, float spread) {
      return Spot{forward + along * step * spread, girth * height, across * girth * 0.64f * spread}.point();
    };
    constexpr Vec2 square[] = {{-1, -1}, {-1, 1}, {1, 1}, {1, -1}, {-1, -1}};
    const auto top = [&](int k) { return corner(square[k].x, square[k].y, 1, 0.36f); };
    const auto foot = [&](int k) { return corner(square[k].x, square[k].y, 0.76f, 0.5f); };
    bench.kit().face({top(0), top(1), top(2), top(3)}, shiny(colour));
    for (int k = 0; k < 4; ++k) bench.kit().face({foot(k), foot(k + 1), top(k + 1), top(k)}, shiny(colour));
  }
}

void build_cartridge(gfx::MeshKit& kit, int length) {
  const float half = static_cast<float>(length) / 2;
  const float radius = 0.55f + half / 5;
  Bench(kit).turned({}, {{-half, 0}, {-half, radius}, {half / 2, radius}, {half, radius * 0.7f}, {half, 0}},
                    brass);
}

void build_shell(gfx::MeshKit& kit, int /*variant*/) { add_shell(Bench(kit), {-3.5f}); }
void build_arrow(gfx::MeshKit& kit, int /*variant*/) {
  add_arrow(Bench(kit), {-arrow_length}, arrow_length, red);
}
void build_bolt(gfx::MeshKit& kit, int /*variant*/) {
  add_arrow(Bench(kit), {-bolt_length}, bolt_length, blue);
}

void build_nail(gfx::MeshKit& kit, int /*variant*/) {
  Bench(kit).turned({}, {{-16, 0}, {-16, 1.8f}, {-15.3f, 1.8f}, {-15.3f, 0.6f}, {-2, 0.6f}, {0, 0}}, tin);
}

}  // namespace qm::shooter::models::ammunition
