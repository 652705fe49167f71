// A shooting club's boards.

#include "games/shooter/view/world/props.hpp"

namespace qm::shooter::props {
namespace {

// With a radius of 1.
void bullseye(MeshKit& kit, Look& look) {
  kit.cylinder({0, 0, 0.1f}, {}, 1, whitewash);
  for (int ring = 0; ring < 5; ++ring) {
    const float radius = 0.92f - ring * 0.19f;
    disc(kit, {0, 0, -0.006f * (ring + 1)}, {radius, radius},
         ring % 2 == 0 ? Finish{look.colour} : whitewash);
  }
}

// Of seven strokes: the top one, then clockwise, then the middle.
void digit(MeshKit& kit, Vec3 centre, int value) {
  constexpr std::array<unsigned, 6> lit{0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D};
  constexpr std::array<Vec2, 7> strokes{{{0, 2}, {1, 1}, {1, -1}, {0, -2}, {-1, -1}, {-1, 1}, {0, 0}}};
  constexpr float unit = 0.18f;
  for (std::size_t i = 0; i < strokes.size(); ++i) {
    if ((lit.at(value) >> i & 1) == 0) continue;
    panel(kit, centre + Vec3{-strokes[i].x, strokes[i].y, 0} * unit,
          strokes[i].x == 0 ? Vec2{0.5f, 0.14f} : Vec2{0.14f, 0.5f}, whitewash);
  }
}

template <int tens>
void distance_board(MeshKit& kit, Look& look) {
  stand(kit, {}, {1.8f, 1.2f, 0.14f}, {look.colour}, 0.05f);
  digit(kit, {0.36f, 0.6f, -0.08f}, tens);
  digit(kit, {-0.36f, 0.6f, -0.08f}, 0);
}

constexpr std::array kinds{Kind{"bullseye", bullseye}, Kind{"ten_metres", distance_board<1>},
                           Kind{"twenty_metres", distance_board<2>}, Kind{"thirty_metres", distance_board<3>},
                           Kind{"fifty_metres", distance_board<5>}};

}  // namespace

std::span<const Kind> range_kinds() { return kinds; }

}  // namespace qm::shooter::props
