// What piles up in a scrapyard.

#include "games/shooter/view/world/props.hpp"

namespace qm::shooter::props {
namespace {

constexpr Finish caution{rgb(0xF2D84C)};

void open_container(MeshKit& kit, Look& look) {
  constexpr float bar = 0.24f;
  const Finish frame = darker(look.colour, 0.22f);
  const Vec3 size = look.size + Vec3{0.08f, -0.01f, 0.08f};
  legs(kit, {size.x - bar, size.z - bar}, size.y, bar, frame);
  for (const float side : both_sides) {
    for (const float height : {0.f, size.y - 0.16f})
      stand(kit, {side * (size.x / 2 - 0.05f), height, 0}, {0.08f, 0.16f, size.z - 2 * bar}, frame);
    stand(kit, {0, size.y - 0.18f, side * (size.z / 2 - 0.05f)}, {size.x - 2 * bar, 0.18f, 0.08f}, frame);
    const auto on_side = kit.placed(Transform{}.turned(side * pi / 2));
    panel(kit, {size.z / 2 - 1, 2.1f, -look.size.x / 2 - 0.012f}, {0.9f, 0.4f}, whitewash);
  }
}

void container(MeshKit& kit, Look& look) {
  open_container(kit, look);
  for (const float end : both_sides) {
    for (const float x : {-0.8f, -0.25f, 0.25f, 0.8f})
      stand(kit, {x, 0.1f, end * (look.size.z / 2 + 0.02f)}, {0.05f, look.size.y - 0.3f, 0.05f}, chrome);
  }
}

void drum(MeshKit& kit, Look& look) {
  kit.lathe({{0.42f, 0}, {0.42f, 1.2f}, {0.37f, 1.2f}, {0.37f, 1.16f}, {0, 1.16f}},
            {look.colour, Pattern::plaster, 0.4f});
  band(kit, 0.428f, 0.44f, 0.76f, whitewash);
  for (const float height : {0.38f, 0.76f}) band(kit, 0.44f, height, height + 0.06f, darker(look.colour));
}

void tyres(MeshKit& kit, Look& look) {
  for (int tyre = 0; tyre < 4; ++tyre) {
    const Vec3 middle = around(look.luck.between(0, 1), 0.05f) + up(0.16f + tyre * 0.325f);
    kit.torus(middle, up(), 0.4f, 0.18f, tyre == 2 ? whitewash : Finish{look.colour});
  }
}

void fuel_tank(MeshKit& kit, Look& look) {
  for (const float end : both_sides)
    stand(kit, {0, 0, end * 1.7f}, {2.2f, 1, 0.6f}, {rgb(0xA8ACB0), Pattern::concrete}, 0.06f);
  stand(kit, {}, {1.2f, 0.5f, 5}, iron);
  kit.cylinder(up(2.7f), up(2.9f), 0.42f, iron);
  const auto lying = kit.placed(at(up(1.55f)).pitched(pi / 2));
  kit.lathe({{0, -2.85f}, {0.8f, -2.72f}, {1.25f, -2.35f}, {1.25f, 2.35f}, {0.8f, 2.72f}, {0, 2.85f}},
            {look.colour, Pattern::plaster, 0.4f});
  for (const float end : both_sides) band(kit, 1.27f, end * 1.7f - 0.1f, end * 1.7f + 0.1f, iron);
  band(kit, 1.265f, -0.35f, 0.35f, caution);
}

void generator(MeshKit& kit, Look& look) {
  stand(kit, {}, {1.3f, 0.2f, 2.2f}, iron);
  stand(kit, up(0.16f), {1.24f, 1.24f, 2.12f}, glossy(look.colour), 0.12f);
  kit.cylinder({0.3f, 1.4f, 0.7f}, {0.3f, 1.9f, 0.7f}, 0.08f, iron);
  for (const float side : both_sides) {
    const auto on_side = kit.placed(Transform{}.turned(side * pi / 2));
    for (int slot = 0; slot < 4; ++slot)
      panel(kit, {0.35f, 0.5f + slot * 0.18f, -0.628f}, {0.9f, 0.08f}, rubber);
    disc(kit, {-0.55f, 1, -0.628f}, {0.16f, 0.16f}, whitewash);
    panel(kit, {-0.55f, 0.55f, -0.628f}, {0.3f, 0.24f}, caution);
  }
}

void spool(MeshKit& kit, Look& look) {
  for (const float height : {0.f, 0.98f})
    kit.cylinder(up(height), up(height + 0.12f), 0.84f, {look.colour, Pattern::planks});
  kit.lathe({{0.6f, 0.1f}, {0.7f, 0.25f}, {0.7f, 0.85f}, {0.6f, 1}}, {rgb(0x4A6478), Pattern::straw});
}

void pallets(MeshKit& kit, Look& look) {
  for (int layer = 0; layer < 5; ++layer) {
    const auto laid = kit.placed(at(up(layer * 0.22f)).turned(look.luck.between(-0.07f, 0.07f)));
    stand(kit, up(0.15f), {1.6f, 0.07f, 1.4f},
          {palette::shade(look.colour, look.luck.between(0, 0.15f)), Pattern::planks});
    for (const float x : {-0.7f, 0.f, 0.7f})
      stand(kit, {x, 0, 0}, {0.14f, 0.15f, 1.34f}, darker(look.colour));
  }
}

// Warning stripes along an edge.
void chevrons(MeshKit& kit, Look& look) {
  const int stripes = look.size.x / 0.35f;
  const float width = look.size.x / stripes;
  const Vec3 slant{0.1f, look.size.y / 2, 0};
  for (int stripe = 0; stripe < stripes; ++stripe) {
    const Vec3 left{stripe * width - look.size.x / 2, 0, -0.02f};
    const Vec3 right = left + Vec3{width, 0, 0};
    kit.face({right - slant, left - slant, left + slant, right + slant},
             stripe % 2 == 0 ? Finish{look.colour} : rubber);
  }
}

void tool_board(MeshKit& kit, Look& look) {
  kit.box({}, {2.2f, 1.1f, 0.06f}, {look.colour, Pattern::tiles});
  for (int tool = -2; tool <= 2; ++tool) {
    const float height = look.luck.between(0.4f, 0.7f);
    kit.box({tool * 0.4f, 0.3f - height / 2, -0.05f}, {0.06f, height, 0.04f},
            tool % 2 == 0 ? chrome : pale_wood);
    kit.box({tool * 0.4f, 0.3f, -0.06f}, {tool % 2 == 0 ? 0.14f : 0.26f, 0.13f, 0.08f},
            tool % 2 == 0 ? chrome : iron);
  }
}

void pipes(MeshKit& kit, Look& look) {
  for (const Vec2 end :
       {Vec2{-0.78f, 0.39f}, Vec2{0, 0.39f}, Vec2{0.78f, 0.39f}, Vec2{-0.39f, 1.05f}, Vec2{0.39f, 1.05f}}) {
    const auto lying = kit.placed(at({end.x, end.y, look.luck.between(-0.08f, 0.08f)}).pitched(pi / 2));
    kit.lathe({{0.28f, -2}, {0.39f, -2}, {0.39f, 2}, {0.28f, 2}},
              {palette::shade(look.colour, look.luck.between(0, 0.12f)), Pattern::plaster});
    kit.cylinder(up(-1.95f), up(1.95f), 0.3f, rubber);
  }
}

void scrap(MeshKit& kit, Look& look) {
  kit.lathe({{3.6f, 0}, {2.2f, 2.2f}, {0, 3.4f}}, {palette::shade(look.colour, 0.1f), Pattern::leaves});
  for (int piece = 0; piece < (fine(kit) ? 16 : 6); ++piece) {
    const float reach = look.luck.between(0.2f, 2.6f);
    const auto thrown = kit.placed(at(around(piece * 0.38f, reach) + up(3.5f - reach * 0.66f))
                                       .turned(piece)
                                       .pitched(look.luck.between(-1, 1))
                                       .rolled(piece * 0.7f));
    const Colour colour = mix(party_colours[piece % party_colours.size()], rgb(0x8890A0), 0.55f);
    if (piece % 5 == 4) {
      kit.torus({}, up(), 0.45f, 0.19f, rubber);
    } else {
      kit.box({}, {look.luck.between(0.2f, 1.2f), look.luck.between(0.15f, 0.8f), look.luck.between(1, 2.2f)},
              {colour, Pattern::tin});
    }
  }
}

constexpr std::array kinds{
    Kind{"container", container, Sizing::measured},
    Kind{"open_container", open_container, Sizing::measured},
    Kind{"drum", drum},
    Kind{"tyres", tyres},
    Kind{"fuel_tank", fuel_tank},
    Kind{"generator", generator},
    Kind{"spool", spool},
    Kind{"pallets", pallets},
    Kind{"chevrons", chevrons, Sizing::measured},
    Kind{"tool_board", tool_board},
    Kind{"pipes", pipes},
    Kind{"scrap", scrap},
};

}  // namespace

std::span<const Kind> scrap_kinds() { return kinds; }

}  // namespace qm::shooter::props
