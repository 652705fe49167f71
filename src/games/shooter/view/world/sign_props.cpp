// Round boards with a picture each, which need no translating. All have a radius of 1.

#include "games/shooter/view/world/props.hpp"

namespace qm::shooter::props {
namespace {

constexpr Finish ink{palette::ink};
constexpr Finish yolk{palette::corn};
constexpr Finish green{rgb(0x7CC85C)};
constexpr Finish pink{rgb(0xF8B4BC)};
constexpr Finish deep_pink{rgb(0xE8808C)};

// Lays each shape over the last.
class Board {
 public:
  Board(MeshKit& kit, Colour colour) : kit_(kit) {
    kit.cylinder({0, 0, 0.02f}, {0, 0, front_}, 1, whitewash);
    oval({}, {0.86f, 0.86f}, {colour});
  }

  void oval(Vec2 centre, Vec2 radii, const Finish& finish) {
    disc(kit_, {-centre.x, centre.y, next()}, radii, finish);
  }
  // Convex, and anticlockwise as it is seen.
  void shape(std::initializer_list<Vec2> corners, const Finish& finish) {
    const float depth = next();
    std::vector<Vec3> face;
    for (const Vec2 corner : corners) face.push_back({-corner.x, corner.y, depth});
    kit_.face(face, finish);
  }

 private:
  float next() { return front_ -= 0.008f; }

  MeshKit& kit_;
  float front_ = -0.09f;
};

void pig(MeshKit& kit, Look& look) {
  Board board(kit, look.colour);
  board.shape({{-0.58f, 0.58f}, {-0.52f, 0.1f}, {-0.12f, 0.4f}}, deep_pink);
  board.shape({{0.58f, 0.58f}, {0.12f, 0.4f}, {0.52f, 0.1f}}, deep_pink);
  board.oval({0, -0.06f}, {0.6f, 0.52f}, pink);
  board.oval({0, -0.2f}, {0.26f, 0.19f}, deep_pink);
  for (const float side : both_sides) {
    board.oval({side * 0.09f, -0.2f}, {0.04f, 0.07f}, ink);
    board.oval({side * 0.26f, 0.1f}, {0.06f, 0.08f}, ink);
  }
}

void egg(MeshKit& kit, Look& look) {
  Board board(kit, look.colour);
  board.oval({-0.1f, 0.08f}, {0.52f, 0.5f}, whitewash);
  board.oval({0.2f, -0.18f}, {0.44f, 0.38f}, whitewash);
  board.oval({0, 0}, {0.26f, 0.26f}, yolk);
  board.oval({-0.09f, 0.09f}, {0.06f, 0.05f}, whitewash);
}

void corn(MeshKit& kit, Look& look) {
  Board board(kit, look.colour);
  board.oval({0, 0.1f}, {0.26f, 0.6f}, yolk);
  for (const float height : {0.f, 0.2f, 0.4f})
    board.shape({{-0.19f, height}, {0.19f, height}, {0.19f, height + 0.03f}, {-0.19f, height + 0.03f}},
                darker(yolk.colour));
  board.shape({{0.06f, -0.68f}, {-0.06f, -0.2f}, {-0.55f, 0.2f}, {-0.34f, -0.42f}}, green);
  board.shape({{-0.06f, -0.68f}, {0.34f, -0.42f}, {0.55f, 0.2f}, {0.06f, -0.2f}},
              {palette::light(green.colour)});
}

void milk(MeshKit& kit, Look& look) {
  Board board(kit, look.colour);
  board.shape({{-0.3f, -0.62f}, {0.3f, -0.62f}, {0.3f, 0.1f}, {0.14f, 0.38f}, {-0.14f, 0.38f}, {-0.3f, 0.1f}},
              whitewash);
  board.shape({{-0.14f, 0.36f}, {0.14f, 0.36f}, {0.14f, 0.54f}, {-0.14f, 0.54f}}, whitewash);
  board.shape({{-0.19f, 0.52f}, {0.19f, 0.52f}, {0.19f, 0.65f}, {-0.19f, 0.65f}}, {palette::tomato});
  board.oval({0, -0.24f}, {0.19f, 0.19f}, {palette::lake});
}

void wheat_ear(MeshKit& kit, Look& look) {
  Board board(kit, look.colour);
  board.shape({{-0.03f, -0.72f}, {0.03f, -0.72f}, {0.03f, 0.4f}, {-0.03f, 0.4f}}, yolk);
  board.oval({0, 0.52f}, {0.1f, 0.2f}, yolk);
  for (const float y : {-0.42f, -0.14f, 0.14f}) {
    board.shape({{0.03f, y}, {0.26f, y + 0.07f}, {0.36f, y + 0.32f}, {0.1f, y + 0.22f}}, yolk);
    board.shape({{-0.03f, y}, {-0.1f, y + 0.22f}, {-0.36f, y + 0.32f}, {-0.26f, y + 0.07f}}, yolk);
  }
}

void grapes(MeshKit& kit, Look& look) {
  Board board(kit, look.colour);
  board.shape({{0, 0.3f}, {0.34f, 0.4f}, {0.44f, 0.64f}, {0.08f, 0.6f}}, green);
  for (int row = 0; row < 3; ++row) {
    for (int grape = 0; grape <= row; ++grape)
      board.oval({grape * 0.34f - row * 0.17f, row * 0.3f - 0.44f}, {0.16f, 0.16f}, whitewash);
  }
}

void flask(MeshKit& kit, Look& look) {
  Board board(kit, look.colour);
  board.shape({{-0.48f, -0.52f}, {0.48f, -0.52f}, {0.13f, 0.2f}, {-0.13f, 0.2f}}, whitewash);
  board.shape({{-0.13f, 0.2f}, {0.13f, 0.2f}, {0.13f, 0.6f}, {-0.13f, 0.6f}}, whitewash);
  board.shape({{-0.36f, -0.45f}, {0.36f, -0.45f}, {0.2f, -0.12f}, {-0.2f, -0.12f}}, green);
}

void espresso(MeshKit& kit, Look& look) {
  Board board(kit, look.colour);
  board.oval({0.4f, 0}, {0.2f, 0.2f}, whitewash);
  board.oval({0.42f, 0}, {0.1f, 0.1f}, {look.colour});
  board.shape({{-0.26f, -0.38f}, {0.22f, -0.38f}, {0.38f, 0.28f}, {-0.42f, 0.28f}}, whitewash);
  board.oval({-0.02f, 0.28f}, {0.38f, 0.1f}, ink);
  board.oval({0, -0.44f}, {0.54f, 0.07f}, whitewash);
}

// The fair's emblem.
void star(MeshKit& kit, Look& look) {
  Board board(kit, look.colour);
  board.shape({{-0.48f, 0.55f}, {-0.48f, -0.64f}, {0.48f, 0}, {0.48f, 0.55f}}, whitewash);
  board.shape({{-0.48f, 0.55f}, {-0.48f, 0}, {0.48f, -0.64f}, {0.48f, 0.55f}}, whitewash);
  const Vec2 middle{0, 0.12f};
  for (int point = 0; point < 5; ++point) {
    const auto spoke = [&](float step, float reach) {
      return middle + gfx::direction(pi / 2 + (point + step) * full_turn / 5) * reach;
    };
    board.shape({middle, spoke(-0.5f, 0.16f), spoke(0, 0.37f), spoke(0.5f, 0.16f)}, {palette::tomato});
  }
}

void spanner(MeshKit& kit, Look& look) {
  Board board(kit, look.colour);
  board.shape({{-0.26f, -0.42f}, {0.42f, 0.26f}, {0.26f, 0.42f}, {-0.42f, -0.26f}}, whitewash);
  for (const float side : both_sides) {
    board.oval(Vec2{0.34f, 0.34f} * side, {0.27f, 0.27f}, whitewash);
    board.shape({Vec2{0.38f, 0.22f} * side, Vec2{0.64f, 0.48f} * side, Vec2{0.48f, 0.64f} * side,
                 Vec2{0.22f, 0.38f} * side},
                {look.colour});
  }
}

constexpr Finish grilled{rgb(0xE07844)};

void skewer(MeshKit& kit, Look& look) {
  Board board(kit, look.colour);
  board.shape({{-0.5f, -0.58f}, {0.58f, 0.58f}, {-0.58f, -0.5f}}, whitewash);
  for (int i = -1; i <= 1; ++i) board.oval(Vec2{0.26f, 0.26f} * i, {0.2f, 0.2f}, i == 0 ? green : yolk);
}

void sausage(MeshKit& kit, Look& look) {
  Board board(kit, look.colour);
  board.oval({0, -0.02f}, {0.66f, 0.42f}, grilled);
  board.oval({0, 0.26f}, {0.42f, 0.3f}, {look.colour});
  for (const float side : both_sides) board.oval({side * 0.49f, 0.14f}, {0.18f, 0.2f}, grilled);
}

void rib(MeshKit& kit, Look& look) {
  Board board(kit, look.colour);
  for (const float x : {-0.34f, 0.f, 0.34f}) board.oval({x, 0}, {0.08f, 0.6f}, whitewash);
  board.shape({{-0.58f, -0.3f}, {0.58f, -0.34f}, {0.54f, 0.26f}, {-0.54f, 0.32f}}, grilled);
}

void farofa(MeshKit& kit, Look& look) {
  Board board(kit, look.colour);
  board.shape({{-0.52f, 0}, {0.52f, 0}, {0.14f, 0.48f}, {-0.14f, 0.48f}}, yolk);
  board.shape({{-0.32f, -0.48f}, {0.32f, -0.48f}, {0.66f, 0}, {-0.66f, 0}}, whitewash);
}

constexpr std::array kinds{
    Kind{"sign_skewer", skewer},   Kind{"sign_sausage", sausage},  Kind{"sign_rib", rib},
    Kind{"sign_farofa", farofa},   Kind{"sign_pig", pig},          Kind{"sign_egg", egg},
    Kind{"sign_corn", corn},       Kind{"sign_milk", milk},        Kind{"sign_star", star},
    Kind{"sign_spanner", spanner}, Kind{"sign_wheat", wheat_ear},  Kind{"sign_grapes", grapes},
    Kind{"sign_flask", flask},     Kind{"sign_espresso", espresso}};

}  // namespace

std::span<const Kind> sign_kinds() { return kinds; }

}  // namespace qm::shooter::props
