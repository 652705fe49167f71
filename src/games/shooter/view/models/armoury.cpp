#include "games/shooter/view/models/armoury.hpp"

#include <utility>

#include "games/shooter/view/models/weapons/model.hpp"

namespace qm::shooter {
namespace {

using namespace models;

// In the order of WeaponId.
constexpr std::array<const WeaponModel*, weapon_count> table{
    &rifle,    &commando, &smg,          &p90,     &burst, &pump,       &sniper, &cannon,
    &carbine,  &lmg,      &semi_shotgun, &bazooka, &corn,  &disc,       &pistol, &nailgun,
    &crossbow, &bow,      &slingshot,    &knife,   &saber, &twin_sabers};

template <bool in_hand>
void build_weapon(gfx::MeshKit& kit, int variant) {
  const auto scope = in_hand ? held_to_the_eye(kit) : minor(kit);
  Bench bench(kit);
  table[variant]->build(bench);
}

}  // namespace

const WeaponModel& models::model_of(WeaponId weapon) { return *table[std::to_underlying(weapon)]; }
gfx::Model models::weapon_mesh(WeaponId weapon, bool in_hand) {
  return {in_hand ? build_weapon<true> : build_weapon<false>, std::to_underlying(weapon)};
}
gfx::Model dart_model(WeaponId weapon) { return model_of(weapon).dart; }
gfx::Model casing_model(WeaponId weapon) { return model_of(weapon).casing; }

Colour colour_of(SaberColour colour) {
  constexpr std::array<Colour, saber_colour_ids.size()> colours{rgb(0xFF3B3B), rgb(0x35A2FF), rgb(0x45F060),
                                                                rgb(0xB75CFF), rgb(0xFFDD33), rgb(0xF2F6FF)};
  return colours[std::to_underlying(colour)];
}

void draw_weapon_picture(gfx::Renderer& renderer, WeaponId weapon, Rect area, const gfx::SpriteStyle& style,
                         SaberColour colour) {
  const WeaponModel& model = model_of(weapon);
  const gfx::Transform pose = gfx::Transform{}.turned(gfx::pi / 2) * model.picture.frame();
  renderer.portrait(weapon_mesh(weapon, true), pose, area, style,
                    model.glows() ? colour_of(colour) : palette::white);
}

}  // namespace qm::shooter
