#include "games/shooter/view/models/arms.hpp"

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

// From the wrist, forward to the elbow.
void add_forearm(const Bench& b, const Skin& skin, const gfx::Finish& hide) {
  const gfx::Finish shirt = finish::matt(skin.shirt);
  const gfx::Finish trim = finish::matt(skin.trim);
  const auto girth = [](float along) { return 4.1f + along * 0.075f; };
  b.turned({},
           {{-3.2f, 0}, {-2, 2.5f}, {1, 3.3f}, {7, 3.9f}, {skin.sleeves == Sleeves::none ? 60.f : 14, 4.4f}},
           hide);
  if (skin.sleeves == Sleeves::none) return;

  const float cuff = skin.sleeves == Sleeves::to_wrist ? 5 : 10;
  const float r = girth(cuff);
  b.turned({cuff}, {{0.6f, r - 1}, {0, r}, {0.8f, r + 0.7f}, {3, r + 0.8f}, {3.8f, r}}, trim);
  const int bands = skin.weave == Weave::hoops ? 6 : 1;
  for (int band = 0; band < bands; ++band) {
    const float from = cuff + 3 + 7 * static_cast<float>(band);
    const float to = band + 1 == bands ? 75 : from + 7;
    b.turned({}, {{from, girth(from)}, {to, girth(to)}}, band % 2 == 0 ? shirt : trim);
  }
}

void build_arms(gfx::MeshKit& kit, int variant) {
  const Skin& skin = skin_at(variant);
  const auto rounder = held_to_the_eye(kit);
  const Worn& gloves = skin.worn(WearSlot::hands);
  const gfx::Finish hide = gloves.piece.empty() ? finish::hide : finish::matt(gloves.colour);
  for (const int right : {0, 1}) {
    {
      const auto bone = kit.on_bone(right);
      const auto frame = kit.placed(mirrored(both_sides[right]));
      add_trotter(Bench(kit), hide);
    }
    const auto bone = kit.on_bone(2 + right);

    add_forearm(Bench(kit), skin, hide);
  }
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
