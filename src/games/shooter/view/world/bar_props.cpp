// A bar at night: its neon, its furniture and the city round it.

#include "games/shooter/view/world/props.hpp"

namespace qm::shooter::props {
namespace {

constexpr Colour pink = rgb(0xFF48B0);
constexpr Colour cyan = rgb(0x38E0F8);
constexpr Colour amber = rgb(0xFFB840);
constexpr std::array neons{pink, cyan, amber};
constexpr Finish midnight{rgb(0x242850)};
constexpr Finish porcelain{rgb(0xF0F4F8), Pattern::none, 0.6f, 0.2f};

// Lamplight is always warm, so only what is amber casts any: it would muddy the other colours.
Finish neon(Colour colour) { return {colour, Pattern::none, 0, colour.r > colour.b * 2 ? 1 : 0.78f}; }

// Along a wall, with a haze of its colour on the wall.
void neon_strip(MeshKit& kit, Look& look) {
  kit.box({0, 0, -0.06f}, {look.size.x, 0.08f, 0.07f}, neon(palette::light(look.colour, 0.35f)));
  for (int haze = 0; haze < 2; ++haze)
    panel(kit, {0, 0, -0.024f + haze * 0.01f}, {look.size.x, 0.24f + haze * 0.34f},
          {mix(look.colour, midnight.colour, 0.25f + haze * 0.35f), Pattern::none, 0, 0.7f});
}

void neon_doorway(MeshKit& kit, Look& look) {
  const Finish tube{look.colour, Pattern::none, 0, 0.7f};
  const float depth = look.size.z + 0.1f;
  for (const float side : both_sides)
    stand(kit, {side * (look.size.x / 2 + 0.02f), 0, 0}, {0.1f, look.size.y, depth}, tube);
  kit.box(up(look.size.y + 0.02f), {look.size.x + 0.14f, 0.1f, depth}, tube);
}

// Round the edge of a roof.
void neon_coping(MeshKit& kit, Look& look) {
  const Finish tube{look.colour, Pattern::none, 0, 0.78f};
  for (const float side : both_sides) {
    stand(kit, {side * look.size.x / 2, 0, 0}, {0.25f, look.size.y, look.size.z}, tube);
    stand(kit, {0, 0, side * look.size.z / 2}, {look.size.x, look.size.y, 0.25f}, tube);
  }
}

// A record over a level meter, in a lit case.
void gig_poster(MeshKit& kit, Look& look) {
  const int first = look.luck.below(3);
  kit.box({0, 0, -0.02f}, {1.2f, 1.6f, 0.06f}, midnight);
  panel(kit, {0, 0, -0.06f}, {1.06f, 1.46f}, {neons[first], Pattern::none, 0, 0.8f});
  disc(kit, {0, 0.26f, -0.07f}, {0.4f, 0.4f}, midnight);
  disc(kit, {0, 0.26f, -0.08f}, {0.14f, 0.14f}, neon(neons[(first + 1) % 3]));
  for (int bar = -2; bar <= 2; ++bar) {
    const float height = look.luck.between(0.12f, 0.44f);
    panel(kit, {bar * 0.18f, height / 2 - 0.65f, -0.07f}, {0.13f, height}, midnight);
  }
}

// Bends tubes into a picture about 2 m across, on a dark board.
class NeonSign {
 public:
  NeonSign(MeshKit& kit, Colour haze) : kit_(kit) {
    kit.box({0, 0, -0.03f}, {2.3f, 2.3f, 0.08f}, {mix(haze, midnight.colour, 0.85f), Pattern::none, 0, 0.6f});
  }

  void line(std::initializer_list<Vec2> points, Colour colour) {
    depth_ -= 0.012f;
    for (const Vec2* from = points.begin(); from + 1 < points.end(); ++from) stroke(from[0], from[1], colour);
  }

  void ring(Vec2 centre, Vec2 radii, Colour colour) {
    const int sides = radii.x > 0.4f ? 14 : 8;
    const auto rim = [&](int i) { return centre + gfx::direction(full_turn * i / sides) * radii; };
    depth_ -= 0.012f;
    for (int i = 0; i < sides; ++i) stroke(rim(i), rim(i + 1), colour);
  }

 private:
  void stroke(Vec2 from, Vec2 to, Colour colour) {
    const Vec2 middle = mix(from, to, 0.5f);
    const auto laid =
        kit_.placed(at({-middle.x, middle.y, depth_}).rolled(std::atan2(to.y - from.y, to.x - from.x)));
    panel(kit_, {}, {length(to - from) + 0.05f, 0.085f}, neon(palette::light(colour, 0.2f)));
  }

  MeshKit& kit_;
  float depth_ = -0.08f;
};

void neon_cocktail(MeshKit& kit, Look& /*look*/) {
  NeonSign sign(kit, cyan);
  sign.line({{0, -0.1f}, {-0.7f, 0.6f}, {0.7f, 0.6f}, {0, -0.1f}, {0, -0.85f}, {-0.4f, -0.9f}, {0.4f, -0.9f}},
            cyan);
  sign.line({{0, 0.2f}, {0.5f, 0.95f}, {0.8f, 0.95f}}, pink);
  sign.ring({-0.62f, 0.7f}, {0.22f, 0.22f}, amber);
}

void neon_pig(MeshKit& kit, Look& /*look*/) {
  NeonSign sign(kit, pink);
  sign.ring({0, -0.12f}, {0.88f, 0.76f}, pink);
  sign.ring({0, -0.36f}, {0.34f, 0.23f}, amber);
  for (const float side : both_sides) {
    sign.line({{side * 0.3f, 0.62f}, {side * 0.85f, 0.95f}, {side * 0.78f, 0.28f}}, pink);
    sign.line({{0, 0.22f}, {side * 0.62f, 0.26f}, {side * 0.5f, 0}, {side * 0.16f, 0}, {side * 0.08f, 0.2f}},
              cyan);
    sign.line({{side * 0.11f, -0.4f}, {side * 0.11f, -0.32f}}, amber);
  }
}

void neon_notes(MeshKit& kit, Look& /*look*/) {
  NeonSign sign(kit, pink);
  sign.line({{-0.25f, -0.55f}, {-0.25f, 0.65f}, {0.75f, 0.9f}, {0.75f, -0.35f}}, pink);
  sign.ring({-0.52f, -0.6f}, {0.28f, 0.22f}, cyan);
  sign.ring({0.48f, -0.4f}, {0.28f, 0.22f}, cyan);
}

void neon_eight_ball(MeshKit& kit, Look& /*look*/) {
  NeonSign sign(kit, cyan);
  sign.ring({}, {0.92f, 0.92f}, cyan);
  sign.ring({0, 0.25f}, {0.23f, 0.23f}, amber);
  sign.ring({0, -0.25f}, {0.29f, 0.28f}, amber);
}

void neon_crown(MeshKit& kit, Look& /*look*/) {
  NeonSign sign(kit, amber);
  sign.line({{-0.7f, -0.5f},
             {-0.9f, 0.5f},
             {-0.4f, 0.05f},
             {0, 0.75f},
             {0.4f, 0.05f},
             {0.9f, 0.5f},
             {0.7f, -0.5f},
             {-0.7f, -0.5f}},
            amber);
  sign.line({{-0.7f, -0.75f}, {0.7f, -0.75f}}, pink);
}

void neon_drop(MeshKit& kit, Look& /*look*/) {
  NeonSign sign(kit, cyan);
  sign.line(
      {{0, 0.9f}, {-0.55f, -0.15f}, {-0.5f, -0.6f}, {0, -0.85f}, {0.5f, -0.6f}, {0.55f, -0.15f}, {0, 0.9f}},
      cyan);
}

void drink(MeshKit& kit, Vec3 foot, Colour colour) {
  if (fine(kit)) kit.cone(foot, foot + up(0.24f), 0.04f, 0.09f, {colour, Pattern::none, 0.6f, 0.7f});
}

void bar_counter(MeshKit& kit, Look& look) {
  stand(kit, {}, {3.96f, 1.05f, 0.8f}, {rgb(0x403884), Pattern::tin});
  stand(kit, up(1.05f), {4, 0.1f, 0.96f}, {rgb(0xD09858), Pattern::grain, 0.6f, 0.2f});
  for (const float height : {0.14f, 0.9f}) stand(kit, up(height), {3.98f, 0.08f, 0.86f}, neon(look.colour));
  for (int i = -1; i <= 1; ++i) drink(kit, {i * 1.2f, 1.15f, look.luck.between(-0.2f, 0.2f)}, neons[i + 1]);
}

void bottle_shelves(MeshKit& kit, Look& look) {
  stand(kit, {0, 0, 0.06f}, {3, 2.5f, 0.28f}, midnight);
  panel(kit, {0, 1.65f, -0.09f}, {2.8f, 1.5f}, neon(look.colour));
  for (int shelf = 0; shelf < 3; ++shelf) {
    const float height = 0.9f + shelf * 0.5f;
    stand(kit, {0, height - 0.06f, -0.14f}, {2.9f, 0.06f, 0.14f}, midnight);
    for (int i = -4; i <= 4; ++i) {
      const Finish bottle{palette::shade(party_colours[look.luck.below(5)], 0.35f), Pattern::none, 0, 0.6f};
      panel(kit, {i * 0.3f, height + 0.12f, -0.16f}, {0.14f, 0.24f}, bottle);
      if (fine(kit)) panel(kit, {i * 0.3f, height + 0.31f, -0.16f}, {0.05f, 0.14f}, bottle);
    }
  }
}

void snooker_table(MeshKit& kit, Look& look) {
  stand(kit, {}, {3.04f, 0.7f, 1.64f}, midnight);
  stand(kit, up(0.68f), {3.2f, 0.25f, 1.8f}, dark_wood, 0.05f);
  stand(kit, up(0.92f), {2.9f, 0.025f, 1.5f}, {look.colour, Pattern::none, 0, 0.5f});
  for (int pocket = 0; pocket < 6; ++pocket) {
    const auto lying =
        kit.placed(at({pocket % 3 * 1.4f - 1.4f, 0.955f, pocket < 3 ? -0.7f : 0.7f}).pitched(pi / 2));
    disc(kit, {}, {0.09f, 0.09f}, rubber);
    const float x = look.luck.between(0.1f, 0.5f);
    if (fine(kit))
      kit.ball({pocket % 3 == 2 ? -x : x, pocket < 3 ? x : -x, -0.05f}, 0.06f, glossy(party_colours[pocket]));
  }
}

void speaker_stack(MeshKit& kit, Look& look) {
  stand(kit, {}, {1.2f, 2.2f, 1}, {rgb(0x302C44)});
  for (const float yaw : {0.f, pi}) {
    const auto side = kit.placed(Transform{}.turned(yaw));
    for (const Vec2 cone : {Vec2{0.65f, 0.47f}, Vec2{1.65f, 0.3f}}) {
      disc(kit, {0, cone.x, -0.51f}, {cone.y, cone.y}, neon(look.colour));
      disc(kit, {0, cone.x, -0.52f}, Vec2{cone.y, cone.y} * 0.86f, rubber);
    }
  }
}

void arcade_cabinet(MeshKit& kit, Look& look) {
  stand(kit, {}, {1, 2, 0.86f}, {palette::shade(look.colour, 0.45f), Pattern::none, 0, 0.3f});
  panel(kit, {0, 1.82f, -0.44f}, {0.9f, 0.24f}, neon(look.colour));
  panel(kit, {0, 1.33f, -0.44f}, {0.84f, 0.62f}, midnight);
  for (int i = 0; i < 5; ++i)
    panel(kit, {i * 0.15f - 0.3f, look.luck.between(1.12f, 1.54f), -0.452f}, {0.1f, 0.1f},
          neon(neons[i % 3]));
  stand(kit, {0, 0.86f, -0.48f}, {0.94f, 0.1f, 0.2f}, porcelain);
}

void cocktail_table(MeshKit& kit, Look& look) {
  const auto coarse = kit.coarser(0.7f);
  kit.lathe({{0.5f, 0}, {0.42f, 0.5f}, {0.5f, 1}},
            {palette::shade(look.colour, 0.3f), Pattern::tin, 0, 0.55f});
  kit.cylinder(up(1), up(1.1f), 0.6f, porcelain);
  drink(kit, {0.2f, 1.1f, 0.1f}, pink);
  stand(kit, {-0.15f, 1.1f, 0}, {0.1f, 0.14f, 0.1f}, bulb);
}

void toilet(MeshKit& kit, Look& /*look*/) {
  kit.lathe({{0.22f, 0}, {0.34f, 0.5f}, {0.22f, 0.52f}}, porcelain);
  kit.lathe({{0.23f, 0.5f}, {0, 0.5f}}, water);
  stand(kit, {0, 0.3f, 0.36f}, {0.56f, 0.7f, 0.2f}, porcelain);
}

void wash_basins(MeshKit& kit, Look& look) {
  stand(kit, {}, {2.8f, 0.95f, 0.7f}, {porcelain.colour, Pattern::tiles});
  for (const float side : both_sides) {
    stand(kit, {side * 0.7f, 0.95f, -0.04f}, {0.7f, 0.02f, 0.42f}, water);
    stand(kit, {side * 0.7f, 0.95f, 0.25f}, {0.06f, 0.22f, 0.1f}, chrome);
    panel(kit, {side * 0.7f, 1.8f, 0.31f}, {1.1f, 1.1f}, neon(look.colour));
    panel(kit, {side * 0.7f, 1.8f, 0.3f}, {0.98f, 0.98f}, glass);
  }
}

void manager_desk(MeshKit& kit, Look& look) {
  stand(kit, {}, {2.3f, 0.8f, 1}, {look.colour, Pattern::planks});
  stand(kit, up(0.8f), {2.4f, 0.1f, 1.1f}, midnight);
  stand(kit, {0.3f, 0.9f, 0}, {0.8f, 0.55f, 0.1f}, rubber);
  panel(kit, {0.3f, 1.18f, -0.06f}, {0.7f, 0.44f}, neon(cyan));
  stand(kit, {-0.7f, 0.9f, 0}, {0.4f, 0.14f, 0.5f}, porcelain);
}

void air_cooler(MeshKit& kit, Look& look) {
  stand(kit, {}, {2.2f, 1.5f, 1.4f}, {look.colour, Pattern::tin});
  for (const float side : both_sides) {
    const auto lying = kit.placed(at({side * 0.53f, 1.52f, 0}).pitched(pi / 2));
    disc(kit, {}, {0.46f, 0.46f}, rubber);
  }
}

void dance_floor(MeshKit& kit, Look& look) {
  const auto lying = kit.placed(at(up(0.03f)).pitched(pi / 2));
  for (int tile = 0; tile < 48; ++tile) {
    const int row = tile / 8;
    const Colour colour = (tile + row) % 2 == 0 ? neons[look.luck.below(3)] : rgb(0x483890);
    panel(kit, {tile % 8 - 3.5f, row - 2.5f, 0}, {0.92f, 0.92f},
          {palette::shade(colour, 0.15f), Pattern::none, 0, 0.7f});
  }
}

void mirror_ball(MeshKit& kit, Look& /*look*/) {
  stand(kit, up(-1), {0.04f, 1, 0.04f}, iron);
  kit.ball(up(-1.6f), 0.7f, {rgb(0xD8E8FF), Pattern::brick, 1, 0.8f});
}

void drum_kit(MeshKit& kit, Look& look) {
  const auto coarse = kit.coarser(0.7f);
  kit.cylinder({0, 0.45f, -0.2f}, {0, 0.45f, 0.2f}, 0.45f, glossy(look.colour));
  disc(kit, {0, 0.45f, -0.21f}, {0.38f, 0.38f}, porcelain);
  for (const float side : both_sides) {
    kit.cylinder({side * 0.3f, 0.88f, 0}, {side * 0.32f, 1.1f, 0.05f}, 0.2f, glossy(look.colour));
    stand(kit, {side * 0.85f, 0, 0}, {0.04f, 1.4f, 0.04f}, chrome);
    kit.cone({side * 0.85f, 1.38f, 0}, {side * 0.85f, 1.46f, 0}, 0.36f, 0, glossy(amber));
  }
}

// Flush with a ceiling.
void downlight(MeshKit& kit, Look& look) {
  stand(kit, up(-0.06f), {0.9f, 0.06f, 0.9f}, neon(look.colour));
  // Too small to see: it puts the light clear of the ceiling.
  panel(kit, up(-0.5f), {0.01f, 0.01f}, bulb);
}

void city_block(MeshKit& kit, Look& look) {
  const Vec3 size = look.size;
  stand(kit, {}, size, {look.colour, Pattern::concrete});
  stand(kit, up(size.y - 0.6f), {size.x + 0.2f, 0.25f, size.z + 0.2f}, neon(neons[look.luck.below(3)]));
  const int columns = size.x / 2.6f;
  for (int floor = 0; floor * 3.2f + 3.6f < size.y; ++floor) {
    for (int column = 0; column < columns; ++column) {
      const int luck = look.luck.below(10);
      if (luck > 4 && (floor > 3 || !fine(kit))) continue;
      const Colour light = luck == 0 ? pink : luck == 1 ? cyan : rgb(0xFFD890);
      panel(kit, {((column + 0.5f) / columns - 0.5f) * size.x, 1.9f + floor * 3.2f, -size.z / 2 - 0.08f},
            {1.4f, 1.5f}, luck > 4 ? midnight : Finish{light, Pattern::none, 0, 0.7f});
    }
  }
}

constexpr std::array kinds{
    Kind{"neon_strip", neon_strip, Sizing::measured},
    Kind{"neon_doorway", neon_doorway, Sizing::measured},
    Kind{"city_block", city_block, Sizing::measured},
    Kind{"neon_coping", neon_coping, Sizing::measured},
    Kind{"gig_poster", gig_poster},
    Kind{"neon_cocktail", neon_cocktail},
    Kind{"neon_pig", neon_pig},
    Kind{"neon_notes", neon_notes},
    Kind{"neon_eight_ball", neon_eight_ball},
    Kind{"neon_crown", neon_crown},
    Kind{"neon_drop", neon_drop},
    Kind{"bar_counter", bar_counter},
    Kind{"bottle_shelves", bottle_shelves},
    Kind{"snooker_table", snooker_table},
    Kind{"speaker_stack", speaker_stack},
    Kind{"arcade_cabinet", arcade_cabinet},
    Kind{"cocktail_table", cocktail_table},
    Kind{"toilet", toilet},
    Kind{"wash_basins", wash_basins},
    Kind{"manager_desk", manager_desk},
    Kind{"air_cooler", air_cooler},
    Kind{"dance_floor", dance_floor},
    Kind{"mirror_ball", mirror_ball},
    Kind{"drum_kit", drum_kit},
    Kind{"downlight", downlight},
};

}  // namespace

std::span<const Kind> bar_kinds() { return kinds; }

}  // namespace qm::shooter::props
