#include "games/shooter/view/models/pig_body.hpp"

#include <vector>

#include "games/shooter/view/models/finishes.hpp"
#include "games/shooter/view/models/motifs.hpp"
#include "gfx/tween.hpp"

namespace qm::shooter::models {
namespace {

using finish::matt;
using gfx::at;
using gfx::MeshKit;

// The shirt's outline as (radius, height), from the hem to the collar.
constexpr Vec2 shirt_profile[] = {{0.425f, 0.62f}, {0.425f, 0.72f}, {0.416f, 0.82f}, {0.399f, 0.92f},
                                  {0.374f, 1.02f}, {0.338f, 1.12f}, {0.285f, 1.22f}, {0.17f, 1.33f}};
constexpr int shirt_bands = static_cast<int>(std::size(shirt_profile)) - 1;
// A bust starts at this band.
constexpr int chest_band = 4;

void wear(MeshKit& kit, const Skin& skin, WearSlot slot) {
  const Worn& worn = skin.worn(slot);
  // What goes round the trunk must have as many sides as it does.
  const auto scope = slot == WearSlot::waist ? kit.magnified(1) : minor(kit);
  if (const Garment* garment = find_garment(worn.piece))
    garment->build(kit, matt(worn.colour), matt(worn.trim));
}

// Strips that lie just over the shirt, clear of the emblems.
void add_stripes(MeshKit& kit, const Skin& skin, int first_band) {
  constexpr int stripes = 6;
  const int step = close_up(kit) ? 1 : 2;
  for (int stripe = 0; stripe < stripes; ++stripe) {
    const auto scope =
        kit.placed(gfx::Transform{}.turned((static_cast<float>(stripe) + 0.5f) * gfx::full_turn / stripes));
    const auto corner = [](int band, float side) {
      const Vec2 point = shirt_profile[band];
      return Vec3{0.15f * side * point.x, point.y, -point.x - 0.002f};
    };
    for (int band = first_band; band + step < shirt_bands; band += step)
      kit.face({corner(band, 1), corner(band, -1), corner(band + step, -1), corner(band + step, 1)},
               matt(skin.trim));
  }
}

void add_shirt(MeshKit& kit, const Skin& skin, int first_band) {
  const std::span<const Vec2> profile = std::span(shirt_profile).subspan(first_band);
  if (skin.weave == Weave::hoops) {
    for (std::size_t band = 0; band + 1 < profile.size(); ++band)
      kit.lathe(profile.subspan(band, 2), matt(band % 2 == 0 ? skin.shirt : skin.trim));
  } else {
    kit.lathe(profile, matt(skin.shirt));
  }
  if (skin.weave == Weave::stripes) add_stripes(kit, skin, first_band);
  if (skin.worn(WearSlot::neck).piece.empty() && close_up(kit))
    kit.lathe({{0.28f, 1.23f}, {0.285f, 1.27f}, {0.2f, 1.33f}}, matt(skin.trim));
  wear(kit, skin, WearSlot::neck);
}

void add_trunk(MeshKit& kit, const Skin& skin) {
  add_shirt(kit, skin, 0);
  kit.lathe({{0, joint::seat.y}, {0.23f, 0.24f}, {0.365f, 0.35f}, {0.414f, 0.5f}, {0.418f, 0.64f}},
            matt(skin.shorts));
  wear(kit, skin, WearSlot::body);
  wear(kit, skin, WearSlot::waist);
  if (!close_up(kit)) return;
  if (skin.emblem.a > 0) {
    for (const float yaw : {0.f, gfx::pi})
      add_emblem(kit, gfx::Transform{}.turned(yaw).moved({0, 0.88f, -0.412f}).pitched(0.17f), 0.28f,
                 matt(skin.emblem), matt(palette::corn));
  }
  const auto bone = kit.on_bone(bone_index(Bone::tail));
  const auto root = kit.placed(at(joint::tail));
  const auto small = minor(kit);
  kit.tube({{},
            {0.05f, 0.01f, 0.09f},
            {0.04f, 0.11f, 0.13f},
            {-0.05f, 0.09f, 0.15f},
            {-0.02f, 0.01f, 0.18f},
            {0.08f, 0.07f, 0.23f}},
           0.036f, 0.016f, finish::hide);
}

void add_head(MeshKit& kit, const Skin& skin) {
  const auto bone = kit.on_bone(bone_index(Bone::head));
  const auto frame = kit.placed(at(joint::head));
  add_pig_head(kit);
  wear(kit, skin, WearSlot::head);
  wear(kit, skin, WearSlot::face);
}

// Round at its upper end, which is a joint.
void add_limb(MeshKit& kit, Vec3 from, Vec3 to, float from_radius, float to_radius,
              const gfx::Finish& finish) {
  const auto frame = kit.placed(gfx::facing(from, to - from).pitched(-gfx::pi / 2));
  const float r = from_radius;
  const float reach = distance(from, to);
  if (close_up(kit)) {
    kit.lathe({{0, -r},
               {0.55f * r, -0.83f * r},
               {0.92f * r, -0.4f * r},
               {r, 0.1f * r},
               {to_radius, reach},
               {0, reach}},
              finish);
  } else {
    kit.lathe({{0, -r}, {r * 1.1f, -0.2f * r}, {to_radius * 1.1f, reach}}, finish);
  }
}

void add_arm(MeshKit& kit, const Skin& skin, float side) {
  const gfx::Finish sleeve = matt(skin.weave == Weave::hoops ? skin.trim : skin.shirt);
  {
    const auto bone = kit.on_bone(bone_index(Bone::upper_arm, side));
    add_limb(kit, joint::shoulder, joint::elbow, 0.125f, 0.11f,
             skin.sleeves == Sleeves::none ? finish::hide : sleeve);
  }
  {
    const auto bone = kit.on_bone(bone_index(Bone::forearm, side));
    const bool sleeved = skin.sleeves == Sleeves::to_wrist;
    add_limb(kit, joint::elbow, mix(joint::elbow, joint::hand, sleeved ? 0.8f : 1), sleeved ? 0.108f : 0.098f,
             sleeved ? 0.098f : 0.075f, sleeved ? matt(skin.shirt) : finish::hide);
  }
  const auto bone = kit.on_bone(bone_index(Bone::hand, side));
  const auto frame = kit.placed(at(joint::hand));
  if (skin.worn(WearSlot::hands).piece.empty()) kit.ball({0.02f, 0, 0.02f}, 0.095f, finish::hide);
  wear(kit, skin, WearSlot::hands);
  for (const float height : {0.04f, -0.04f}) {
    if (close_up(kit))
      kit.tube({{0.035f, height, -0.04f}, {-0.045f, height, -0.085f}}, 0.05f, 0.028f, finish::hoof);
  }
}

void add_leg(MeshKit& kit, const Skin& skin, float side) {
  {
    const auto bone = kit.on_bone(bone_index(Bone::leg, side));
    kit.cone(joint::hip, mix(joint::hip, joint::ankle, 0.66f), 0.19f, 0.17f, matt(skin.shorts));
    kit.cone(mix(joint::hip, joint::ankle, 0.5f), joint::ankle, 0.13f, 0.11f, finish::hide);
  }
  const auto bone = kit.on_bone(bone_index(Bone::foot, side));
  const auto frame = kit.placed(at(level(joint::ankle)));
  if (!skin.worn(WearSlot::feet).piece.empty()) return wear(kit, skin, WearSlot::feet);
  if (!close_up(kit)) return kit.cone({0, 0, -0.03f}, up(0.14f), 0.16f, 0.12f, finish::hoof);
  for (const float toe : both_sides) {
    const auto half = kit.placed(at({0.058f * toe, 0, -0.035f}).turned(0.14f * toe).scaled({0.52f, 1, 1}));
    kit.lathe({{0, 0}, {0.17f, 0}, {0.16f, 0.07f}, {0.11f, 0.13f}, {0, 0.15f}}, finish::hoof);
  }
}

void build_pig(MeshKit& kit, int variant) {
  const Skin& skin = skin_at(variant);
  add_trunk(kit, skin);
  add_head(kit, skin);
  for (const float side : both_sides) {
    const auto scope = kit.placed(mirrored(side));
    const auto limbs = minor(kit);
    add_arm(kit, skin, side);
    add_leg(kit, skin, side);
  }
}

void build_bust(MeshKit& kit, int variant) {
  const Skin& skin = skin_at(variant);
  const Vec2 cut = shirt_profile[chest_band];
  kit.lathe({{0, cut.y - 0.05f}, {cut.x * 0.8f, cut.y - 0.04f}, cut}, matt(skin.shirt));
  add_shirt(kit, skin, chest_band);
  for (const float side : both_sides) kit.ball(joint::on(side, joint::shoulder), 0.125f, matt(skin.shirt));
  add_head(kit, skin);
}

}  // namespace

gfx::Model pig_model(const Skin& skin) { return {build_pig, index_of(skin)}; }

}  // namespace qm::shooter::models

namespace qm::shooter {

gfx::Model bust_model(const Skin& skin) { return {models::build_bust, index_of(skin)}; }

}  // namespace qm::shooter
