#include "games/shooter/view/models/arms.hpp"

#include "games/shooter/view/models/costume/garments.hpp"
#include "games/shooter/view/models/costume/prints.hpp"

namespace qm::shooter::models {
namespace {

// Of the right trotter, round a grip that stands on the origin.
constexpr Spot wrist{-3.6f, -1.4f, 2};
// Out of the picture, in the camera's frame.
constexpr Vec3 left_elbow{-0.17f, -0.68f, -0.33f};
constexpr Vec3 right_elbow{0.42f, -0.56f, -0.04f};

// A plump palm, two toes round the front and a dewclaw for a thumb, each ending in hoof.
void add_trotter(const Bench& b, const gfx::Finish& hide) {
  const auto joint = [&](Spot from, Spot to, float radius, const gfx::Finish& finish) {
    b.kit().capsule(from.point(), to.point(), radius * centimetre, finish);
  };
  const auto hoof = [&](Spot from, Spot to, float radius) {
    const float reach = distance(from.point(), to.point()) / centimetre;
    const auto frame = b.kit().placed(gfx::facing(from.point(), to.point() - from.point()));
    b.turned({},
             {{-radius * 0.8f, 0},
              {-radius * 0.4f, radius * 0.85f},
              {0.5f, radius},
              {reach * 0.55f, radius * 0.85f},
              {reach * 0.88f, radius * 0.5f},
              {reach, 0}},
             finish::hoof);
  };
  b.oval({-1.6f, -0.6f, 1.8f}, {5.2f, 5.2f, 3.9f}, hide);
  for (const float up : {1.6f, -2.8f}) {
    joint({0, up, 3}, {3.6f, up, 1.2f}, 2.6f, hide);
    hoof({4, up, -0.6f}, {1.4f, up, -5.2f}, 2.45f);
  }
  joint({-3.8f, 1, 0.6f}, {-3, 2.8f, -2.2f}, 2.4f, hide);
  hoof({-2.2f, 3.1f, -2.7f}, {1.6f, 4, -3.4f}, 2);
}

// From the wrist, forward to the elbow. It is the pig's own arm, sleeve and cuff, made smaller.
void add_forearm(const Bench& b, const Skin& skin) {
  constexpr float scale = 0.44f;
  constexpr float end = 1.7f;
  b.turned({}, {{-3.2f, 0}, {-2, 2.5f}, {1, 3.3f}, {6, 3.8f}}, palm_of(skin));
  b.turned({}, {{6, 3.8f}, {skin.sleeves == Sleeves::none ? 60.f : 18, 4.4f}}, finish::hide);
  gfx::MeshKit& kit = b.kit();
  const auto arm = kit.placed(gfx::at(Spot{1}.point()).pitched(-gfx::pi / 2).scaled(scale));
  {
    // From behind, what is at the very wrist is hidden by the arm.
    const auto pushed_up = kit.placed(gfx::at(up(0.09f)).scaled({1.1f, 1.2f, 1.1f}));
    put_on(kit, skin.worn(WearSlot::hands));
  }
  if (skin.sleeves == Sleeves::none) return;

  const float cuff =
      skin.sleeves == Sleeves::to_elbow ? (skin.worn(WearSlot::hands).piece.empty() ? 0.2f : 0.28f) : 0.11f;
  const auto round = [](float along, float proud = 0) { return Vec2{sleeve_radius(along) + proud, along}; };
  const gfx::Finish sleeve = finish::matt(skin.sleeve_colour());
  kit.lathe({round(cuff + 0.01f, -0.03f), round(cuff, 0.004f), round(cuff + 0.02f, 0.016f),
             round(cuff + 0.06f, 0.016f), round(cuff + 0.08f)},
            finish::matt(skin.trim));
  if (skin.sleeves == Sleeves::puffy && skin.weave == Weave::plain) {
    for (const float roll : {0.24f, 0.44f})
      kit.lathe({round(roll), round(roll + 0.1f, 0.035f), round(roll + 0.2f)}, sleeve);
  }
  kit.lathe({round(cuff + 0.07f), round(end)}, sleeve);
  add_sleeve_print(kit, skin, cuff + 0.08f, end);
}

void add_arms(gfx::MeshKit& kit, const Skin& skin) {
  const auto made_of = kit.refinished(skin.refinish);
  const auto rounder = held_to_the_eye(kit);
  for (const int right : {0, 1}) {
    {
      const auto bone = kit.on_bone(right);
      const auto frame = kit.placed(mirrored(both_sides[right]));
      add_trotter(Bench(kit), palm_of(skin));
    }
    const auto bone = kit.on_bone(2 + right);
    add_forearm(Bench(kit), skin);
  }
}

// Within what the budgets leave beside a weapon.
void build_arms(gfx::MeshKit& kit, int variant) {
  build_within(kit, within_reach(kit) ? 3550 : 1180, add_arms, skin_at(variant));
}

}  // namespace

gfx::Model arms_model(const Skin& skin) { return {build_arms, index_of(skin)}; }

std::array<gfx::Transform, 4> pose_arms(const Hold& hold) {
  const Vec3 left = (hold.left * mirrored(-1)).point(wrist.point());
  const Vec3 right = hold.right.point(wrist.point());
  return {hold.left, hold.right, gfx::facing(left, left_elbow - left),
          gfx::facing(right, right_elbow - right)};
}

}  // namespace qm::shooter::models
