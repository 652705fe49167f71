// Halloween: the haunted farm's own props, and those that dress the other maps.

#include "games/shooter/view/world/props.hpp"
#include "games/shooter/view/world/strings.hpp"

namespace qm::shooter::props {
namespace {

constexpr Finish candlelight{rgb(0xFFF080), Pattern::none, 0, 1};
constexpr Finish slime{rgb(0x8CF850), Pattern::none, 0, 0.75f};
constexpr Finish bone{rgb(0xECE8D4), Pattern::none, 0, 0.35f};
constexpr Finish soot{rgb(0x282034)};
constexpr Finish stalk{rgb(0x587838)};

// An open shape, since nobody sees the end of a branch or a stalk.
void spike(MeshKit& kit, Vec3 from, Vec3 to, float radius, const Finish& finish) {
  const Transform along = gfx::facing(from, to - from);
  const auto corner = [&](int i) {
    return along.point({std::cos(i * full_turn / 3) * radius, std::sin(i * full_turn / 3) * radius, 0});
  };
  for (int i = 0; i < 3; ++i) kit.face({corner(i + 1), corner(i), to}, finish);
}

// Of a pumpkin 1 m in radius, on the plane that touches its front.
void carve(MeshKit& kit) {
  for (const float side : both_sides) {
    const auto cheek = kit.placed(at({0, 0, -1.04f}).scaled({side, 1, 1}).turned(0.24f));
    kit.face({{0.56f, 0.82f, 0}, {0.1f, 0.82f, 0}, {0.42f, 1.18f, 0}}, candlelight);
    kit.face({{0.34f, 0.36f, 0}, {0, 0.3f, 0}, {0, 0.56f, 0}, {0.62f, 0.68f, 0}}, candlelight);
    kit.face({{0.26f, 0.58f, 0}, {0.08f, 0.55f, 0}, {0.17f, 0.7f, 0}}, candlelight);
  }
}

void jack_o_lantern(MeshKit& kit, Look& look) {
  const auto small = kit.placed(Transform{}.scaled(0.34f));
  const auto coarse = kit.coarser(0.6f);
  kit.lathe({{0.6f, 0}, {1, 0.42f}, {0.96f, 1.12f}, {0.5f, 1.48f}, {0, 1.4f}},
            {look.colour, Pattern::tin, 0, 0.65f});
  spike(kit, up(1.38f), {0.15f, 1.95f, 0}, 0.2f, stalk);
  carve(kit);
}

void great_pumpkin(MeshKit& kit, Look& look) {
  const auto large = kit.placed(Transform{}.scaled(2));
  const auto coarse = kit.coarser(0.6f);
  for (int lobe = 0; lobe < 8; ++lobe)
    kit.ellipsoid(around(lobe / 8.f, 0.4f) + up(0.74f), {0.6f, 0.78f, 0.6f},
                  {palette::shade(look.colour, lobe % 2 * 0.16f), Pattern::none, 0, 0.55f});
  kit.tube({up(1.3f), {0.05f, 1.7f, 0}, {0.3f, 1.95f, 0}}, 0.17f, 0.08f, stalk);
  for (const float yaw : {0.f, pi}) {
    const auto side = kit.placed(Transform{}.turned(yaw));
    carve(kit);
  }
}

void headstone(MeshKit& kit, Look& look) {
  const Finish stone{palette::shade(look.colour, look.luck.between(0, 0.2f)), Pattern::plaster, 0, 0.15f};
  const float crown = look.luck.between(1.3f, 1.55f);
  {
    const auto across = kit.placed(Transform{}.turned(pi / 2));
    kit.slab({{-0.5f, 0}, {0.5f, 0}, {0.5f, 1.12f}, {0.22f, crown}, {-0.22f, crown}, {-0.5f, 1.12f}}, 0.3f,
             stone);
  }
  for (const float yaw : {0.f, pi}) {
    const auto side = kit.placed(Transform{}.turned(yaw));
    panel(kit, {0, 0.78f, -0.17f}, {0.12f, 0.66f}, soot);
    panel(kit, {0, 0.9f, -0.17f}, {0.44f, 0.12f}, soot);
  }
}

// Knee high, and leaning.
void little_grave(MeshKit& kit, Look& look) {
  if (!fine(kit)) return;
  const auto leaning = kit.placed(at(up(-0.04f)).rolled(look.luck.between(-0.25f, 0.25f)).scaled(0.42f));
  headstone(kit, look);
}

void tomb(MeshKit& kit, Look& look) {
  stand(kit, {}, {1.2f, 0.92f, 2.3f}, {look.colour, Pattern::brick});
  stand(kit, up(0.92f), {1.16f, 0.05f, 2.26f}, slime);
  const auto ajar = kit.placed(at(up(0.97f)).turned(0.05f));
  stand(kit, {}, {1.36f, 0.15f, 2.46f}, {palette::light(look.colour), Pattern::plaster});
  stand(kit, up(0.15f), {0.14f, 0.04f, 1.4f}, soot);
  stand(kit, {0, 0.15f, -0.3f}, {0.7f, 0.04f, 0.14f}, soot);
}

void coffin(MeshKit& kit, Look& look) {
  {
    const auto lying = kit.placed(at(up(0.35f)).rolled(pi / 2));
    kit.slab({{-1.1f, 0.28f}, {0.5f, 0.46f}, {1.1f, 0.28f}, {1.1f, -0.28f}, {0.5f, -0.46f}, {-1.1f, -0.28f}},
             0.7f, {look.colour, Pattern::grain});
  }
  stand(kit, up(0.7f), {0.1f, 0.03f, 1.2f}, bone);
  stand(kit, {0, 0.7f, -0.3f}, {0.5f, 0.03f, 0.1f}, bone);
}

void skull(MeshKit& kit, Look& /*look*/) {
  const auto coarse = kit.coarser(0.5f);
  kit.lathe({{0.1f, 0}, {0.17f, 0.12f}, {0.15f, 0.26f}, {0, 0.32f}}, bone);
  for (const float side : both_sides) panel(kit, {side * 0.06f, 0.17f, -0.172f}, {0.075f, 0.085f}, soot);
}

void bones(MeshKit& kit, Look& look) {
  if (!fine(kit)) return;
  skull(kit, look);
  for (const float side : both_sides) {
    const auto lying = kit.placed(at({0.1f, 0.04f, -0.42f}).turned(side * 0.5f).pitched(pi / 2));
    panel(kit, {}, {0.66f, 0.07f}, bone);
    for (const float end : both_sides) panel(kit, {end * 0.33f, 0, 0}, {0.1f, 0.15f}, bone);
  }
}

// It hangs from a top corner, and reaches forward.
void cobweb(MeshKit& kit, Look& /*look*/) {
  constexpr int spokes = 4;
  const auto knot = [](int spoke, float reach) {
    const float angle = (spoke + 0.1f) * pi / 2 / (spokes - 0.8f);
    return Vec3{0, -std::sin(angle), -std::cos(angle)} * reach;
  };
  for (int spoke = 0; spoke < spokes && fine(kit); ++spoke) {
    cloth(kit, {knot(spoke, 1.05f), {0, -0.035f, 0}, {0, 0, -0.035f}}, bone);
    for (int ring = 1; ring <= 3 && spoke > 0; ++ring)
      cloth(kit, {knot(spoke - 1, ring * 0.3f), knot(spoke, ring * 0.3f), knot(spoke, ring * 0.3f - 0.04f)},
            bone);
  }
}

void dead_tree(MeshKit& kit, Look& look) {
  const Finish bark{look.colour, Pattern::grain};
  const auto coarse = kit.coarser(0.5f);
  kit.lathe({{0.6f, 0}, {0.33f, 0.6f}, {0.26f, 3}, {0, 6.2f}}, bark);
  for (int bough = 0; bough < (fine(kit) ? 5 : 4); ++bough) {
    const float turn = bough * 0.38f + look.luck.between(0, 0.1f);
    const Vec3 fork = up(2.4f + bough * 0.42f);
    const Vec3 elbow = fork + around(turn, 1.5f) + up(0.7f);
    spike(kit, fork, mix(fork, elbow, 1.6f), 0.24f, bark);
    spike(kit, elbow, elbow + around(turn + 0.15f, 0.6f) + up(1.7f), 0.12f, bark);
    if (fine(kit)) spike(kit, elbow, elbow + around(turn - 0.2f, 1.1f) - up(0.3f), 0.09f, bark);
  }
}

void dry_maize(MeshKit& kit, Look& look) {
  // A thick heart, since the row stops sight.
  stand(kit, {}, {4.8f, 1.6f, 0.36f}, {palette::shade(look.colour, 0.15f), Pattern::leaves});
  const int stalks = fine(kit) ? 20 : 10;
  for (int i = 0; i < stalks; ++i) {
    const float side = both_sides[i % 2];
    const Vec3 root{(i + 0.5f) * 4.9f / stalks - 2.45f, 0, side * 0.24f};
    const Vec3 tip = root + Vec3{look.luck.between(-0.25f, 0.25f), look.luck.between(2.2f, 2.8f), 0};
    const Finish husk{palette::light(look.colour, look.luck.between(0, 0.3f)), Pattern::none, 0, 0.15f};
    spike(kit, root, tip, 0.1f, husk);
    for (int leaf = 0; leaf < (fine(kit) ? 5 : 3); ++leaf) {
      const Vec3 joint = mix(root, tip, 0.8f - leaf * 0.15f);
      const Vec3 reach{both_sides[leaf % 2] * 0.55f, 0, side * look.luck.between(0.1f, 0.4f)};
      cloth(kit, {joint, joint + reach * 0.5f + up(0.3f), joint + reach - up(0.1f)}, husk);
    }
  }
}

void cauldron(MeshKit& kit, Look& look) {
  kit.lathe({{0.78f, 0}, {1.02f, 0.5f}, {0.85f, 1.1f}, {0.98f, 1.3f}, {0.8f, 1.3f}}, glossy(look.colour));
  kit.lathe({{0.82f, 1.26f}, {0, 1.34f}}, slime);
  for (int log = 0; log < 6; ++log)
    spike(kit, around(log / 6.f, 0.9f), around(log / 6.f, 1.08f) + up(0.55f), 0.2f,
          {rgb(0xFF9830), Pattern::none, 0, 1});
}

void pipe_organ(MeshKit& kit, Look& look) {
  stand(kit, {}, {2.6f, 2, 0.7f}, {look.colour, Pattern::planks});
  stand(kit, {0, 0.9f, -0.42f}, {2, 0.1f, 0.25f}, bone);
  for (int pipe = -4; pipe <= 4; ++pipe)
    stand(kit, {pipe * 0.27f, 1.15f, -0.33f}, {0.17f, 1.8f - std::abs(pipe) * 0.2f, 0.17f},
          {rgb(0xB8D890), Pattern::none, 0.6f, 0.4f});
}

void candles(MeshKit& kit, Look& /*look*/) {
  for (int i = 0; i < 3; ++i) {
    const Vec3 top = around(i / 3.f, 0.16f) + up(0.22f + i * 0.11f);
    stand(kit, level(top), {0.1f, top.y, 0.1f}, bone);
    spike(kit, top, top + up(0.2f), 0.06f, candlelight);
  }
}

// A pointed window on a wall, aglow from within.
void lancet(MeshKit& kit, Look& look) {
  const auto layer = [&](float half, float depth, const Finish& finish) {
    kit.face({{half, 0.5f - half, depth},
              {-half, 0.5f - half, depth},
              {-half, 1.4f, depth},
              {0, 1.4f + half * 1.5f, depth},
              {half, 1.4f, depth}},
             finish);
  };
  layer(0.62f, -0.04f, soot);
  layer(0.48f, -0.06f, {look.colour, Pattern::tiles, 0, 0.75f});
  panel(kit, {0, 1.05f, -0.08f}, {0.08f, 2.1f}, soot);
  panel(kit, {0, 1.2f, -0.08f}, {1, 0.08f}, soot);
}

// It bends at the tip, like a witch's hat.
void spire(MeshKit& kit, Look& look) {
  const Finish slates{look.colour, Pattern::tiles};
  const auto coarse = kit.coarser(0.35f);
  kit.lathe({{0, 0}, {3.6f, 0}, {2, 1.2f}, {0.7f, 5}}, slates);
  kit.cone(up(4.8f), {1.5f, 7.6f, 0}, 0.75f, 0, slates);
}

// Only ever seen from the front.
void spiked_fence(MeshKit& kit, Look& look) {
  const float height = look.size.y;
  const int bars = std::lround(look.size.x / 0.5f);
  for (int bar = 0; bar <= bars; ++bar) {
    const float x = look.size.x * bar / bars - look.size.x / 2;
    if (bar % 19 == 0) stand(kit, {x, 0, 0.3f}, {0.7f, height + 0.3f, 0.7f}, {look.colour, Pattern::brick});
    panel(kit, {x, height / 2, 0}, {0.06f, height}, soot);
    kit.face({{x + 0.11f, height, 0}, {x - 0.11f, height, 0}, {x, height + 0.4f, 0}}, soot);
  }
  for (const float rail : {1.4f, height - 0.4f}) panel(kit, up(rail), {look.size.x, 0.1f}, soot);
  stand(kit, {0, 0, 0.2f}, {look.size.x, 0.6f, 0.44f}, {look.colour, Pattern::brick});
}

void bog(MeshKit& kit, Look& look) {
  for (int pool = 0; pool < 4; ++pool) {
    const auto lying = kit.placed(at(around(pool * 0.27f, 1.6f) + up(0.03f)).pitched(pi / 2));
    disc(kit, {0, 0, 0.012f}, {2.5f - pool * 0.2f, 2}, {rgb(0x345830)});
    disc(kit, {}, {2.2f - pool * 0.2f, 1.7f}, {look.colour, Pattern::leaves, 0, 0.7f});
  }
}

void halloween_bunting(MeshKit& kit, Look& look) {
  pennants(kit, look, std::array{rgb(0xFF8420), rgb(0x9C48E0), rgb(0x201828)});
}

constexpr std::array kinds{
    Kind{"jack_o_lantern", jack_o_lantern},
    Kind{"great_pumpkin", great_pumpkin},
    Kind{"headstone", headstone},
    Kind{"little_grave", little_grave},
    Kind{"tomb", tomb},
    Kind{"coffin", coffin},
    Kind{"skull", skull},
    Kind{"bones", bones},
    Kind{"cobweb", cobweb},
    Kind{"dead_tree", dead_tree},
    Kind{"dry_maize", dry_maize},
    Kind{"cauldron", cauldron},
    Kind{"pipe_organ", pipe_organ},
    Kind{"candles", candles},
    Kind{"lancet", lancet},
    Kind{"crooked_spire", spire},
    Kind{"bog", bog},
    Kind{"spiked_fence", spiked_fence, Sizing::measured},
    Kind{"halloween_bunting", halloween_bunting, Sizing::measured},
};

}  // namespace

std::span<const Kind> spooky_kinds() { return kinds; }

}  // namespace qm::shooter::props
