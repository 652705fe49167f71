#include "games/shooter/view/models/pig_body.hpp"

#include "games/shooter/view/models/costume/garments.hpp"
#include "games/shooter/view/models/costume/prints.hpp"

namespace qm::shooter::models {
namespace {

using finish::matt;
using gfx::at;
using gfx::MeshKit;

// From afar, it has a third as many bands.
constexpr Vec2 far_shirt_profile[] = {shirt_profile[0], shirt_profile[3], shirt_profile[5], shirt_profile[7]};
// A bust starts at this band.
constexpr int chest_band = 4;

void wear(MeshKit& kit, const Skin& skin, WearSlot slot) {
  // What goes round the trunk must have as many sides as it does.
  const auto scope = slot == WearSlot::waist ? kit.magnified(1) : minor(kit);
  put_on(kit, skin.worn(slot));
}

void add_shirt(MeshKit& kit, const Skin& skin, int first_band) {
  const auto profile =
      close_up(kit) ? std::span<const Vec2>(shirt_profile).subspan(first_band) : far_shirt_profile;
  if (skin.weave == Weave::hoops) {
    for (std::size_t band = 0; band + 1 < profile.size(); ++band)
      kit.lathe(profile.subspan(band, 2), matt(band % 2 == 0 ? skin.shirt : skin.trim));
  } else {
    kit.lathe(profile, matt(skin.shirt));
  }
  add_shirt_print(kit, skin, profile.front().y);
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
    // A footballer's back is for his number.
    for (const float way : {0.f, gfx::pi}) {
      if (way == 0 || skin.weave != Weave::football)
        add_emblem(kit, Cloth(kit, Form::trunk).over(0.005f).frame({way, 0.88f}), 0.28f, matt(skin.emblem),
                   matt(skin.emblem == palette::corn ? skin.shirt : palette::corn));
    }
  }
  const auto bone = kit.on_bone(bone_index(Bone::tail));
  const auto root = kit.placed(at(joint::tail));
  const auto thin = slender(kit);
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
  add_pig_head(kit, skin.iris);
  add_face_paint(kit, skin);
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
  const gfx::Finish sleeve = matt(skin.sleeve_colour());
  const float puff = skin.sleeves == Sleeves::puffy ? 1.22f : 1;
  {
    const auto bone = kit.on_bone(bone_index(Bone::upper_arm, side));
    add_limb(kit, joint::shoulder, joint::elbow, 0.125f * puff, 0.11f * puff,
             skin.sleeves == Sleeves::none   ? finish::hide
             : skin.weave == Weave::hoops    ? matt(skin.trim)
             : skin.weave == Weave::chequers ? matt(mix(skin.shirt, skin.trim, 0.45f))
                                             : sleeve);
  }
  {
    const auto bone = kit.on_bone(bone_index(Bone::forearm, side));
    const bool sleeved = skin.sleeves >= Sleeves::to_wrist;
    add_limb(kit, joint::elbow, mix(joint::elbow, joint::hand, sleeved ? 0.8f : 1),
             sleeved ? 0.108f * puff : 0.098f, sleeved ? 0.098f : 0.075f, sleeved ? sleeve : finish::hide);
    const auto wrist = kit.placed(
        gfx::facing(mix(joint::elbow, joint::hand, 0.74f), joint::elbow - joint::hand).pitched(-gfx::pi / 2));
    wear(kit, skin, WearSlot::hands);
    // It is a little fuller than the player's own.
    const auto fuller = kit.placed(gfx::Transform{}.scaled({1.07f, 1, 1.07f}));
    if (skin.sleeves == Sleeves::to_wrist && within_reach(kit)) add_sleeve_print(kit, skin, -0.02f, 0.2f);
  }
  const auto bone = kit.on_bone(bone_index(Bone::hand, side));
  const auto frame = kit.placed(at(joint::hand));
  kit.ball({0.02f, 0, 0.02f}, 0.098f, palm_of(skin));
  const auto thin = kit.coarser(0.75f);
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
  skin.worn(WearSlot::feet).piece.empty() ? add_hoof(kit) : wear(kit, skin, WearSlot::feet);
}

void add_pig(MeshKit& kit, const Skin& skin) {
  const auto made_of = kit.refinished(skin.refinish);
  add_trunk(kit, skin);
  add_head(kit, skin);
  for (const float side : both_sides) {
    const auto scope = kit.placed(mirrored(side));
    const auto limbs = minor(kit);
    add_arm(kit, skin, side);
    add_leg(kit, skin, side);
  }
}

void build_pig(MeshKit& kit, int variant) {
  // What each distance's budget leaves beside a weapon.
  const int most_triangles = close_up(kit) ? 4430 : shows_faces(kit) ? 1200 : 800;
  build_within(kit, most_triangles, add_pig, skin_at(variant));
}

void build_piece(MeshKit& kit, int number) {
  const Worn& worn = piece_table()[number - 1];
  const WearSlot slot = find_garment(worn.piece)->slot;
  const gfx::Finish dummy = matt(rgb(0x8F7FA3));
  if (slot == WearSlot::face) add_pig_head(kit);
  if (slot == WearSlot::neck) {
    kit.lathe({{0, 0.8f}, {0.3f, 0.83f}, shirt_profile[3]}, dummy);
    kit.lathe(std::span(shirt_profile).subspan(3), dummy);
    kit.lathe({{0.17f, 1.33f}, {0.15f, 1.4f}, {0, 1.42f}}, finish::wood);
  }
  if (slot == WearSlot::body) {
    kit.lathe({{0, 0.38f}, {0.3f, 0.43f}, shirt_profile[0]}, dummy);
    kit.lathe(shirt_profile, dummy);
    kit.lathe({{0.17f, 1.33f}, {0.15f, 1.4f}, {0, 1.42f}}, finish::wood);
  }
  if (slot == WearSlot::waist)
    kit.lathe({{0.36f, 0.42f}, {0.418f, 0.56f}, {0.418f, 0.76f}, {0, 0.8f}}, dummy);
  if (slot < WearSlot::hands) return put_on(kit, worn);
  for (const float side : both_sides) {
    const gfx::Transform place = mirrored(side).moved({0.2f, 0, 0});
    const auto frame = kit.placed(slot == WearSlot::feet ? place.turned(0.3f).pitched(-0.25f)
                                                         : place.rolled(gfx::pi + 0.15f));
    put_on(kit, worn);
    if (slot == WearSlot::feet) continue;
    kit.cylinder(up(-0.05f), up(0.2f), 0.09f, finish::hide);
    if (!find_garment(worn.piece)->covers) kit.ball(up(-0.09f), 0.105f, finish::hide);
  }
}

void build_bust(MeshKit& kit, int variant) {
  const Skin skin = skin_at(variant);
  const auto made_of = kit.refinished(skin.refinish);
  const Vec2 cut = shirt_profile[chest_band];
  kit.lathe({{0, cut.y - 0.05f}, {cut.x * 0.8f, cut.y - 0.04f}, cut}, matt(skin.shirt));
  add_shirt(kit, skin, chest_band);
  for (const float side : both_sides)
    kit.ball(joint::on(side, joint::shoulder), 0.125f,
             skin.sleeves == Sleeves::none ? finish::hide : matt(skin.sleeve_colour()));
  add_head(kit, skin);
}

}  // namespace

gfx::Model pig_model(const Skin& skin) { return {build_pig, index_of(skin)}; }

}  // namespace qm::shooter::models

namespace qm::shooter {

gfx::Model bust_model(const Skin& skin) { return {models::build_bust, index_of(skin)}; }
gfx::Model piece_model(int number) { return {models::build_piece, number}; }

}  // namespace qm::shooter
