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

// Lights, iron and the insides of barrels stay as they are, and the rest keeps a little of its tone, so
// that a weapon is still known by its parts.
template <gfx::Pattern coat>
gfx::Finish coated(gfx::Finish finish) {
  const float tone = 0.3f * finish.colour.r + 0.55f * finish.colour.g + 0.15f * finish.colour.b;
  if (finish.glow > 0 || (!finish.dyed && tone < (finish.gloss > 0 ? 0.4f : 0.15f))) return finish;
  return {mix(rgb(0xB4A69C), palette::white, clamp01(tone * 1.7f)), coat,
          coat == gfx::Pattern::gilt ? 1 : 0.25f};
}

// In the order of Camouflage.
constexpr std::array<gfx::Finish (*)(gfx::Finish), 4> coats{
    nullptr, coated<gfx::Pattern::mud>, coated<gfx::Pattern::rashers>, coated<gfx::Pattern::gilt>};

template <bool in_hand>
void build_weapon(gfx::MeshKit& kit, int variant) {
  const auto scope = in_hand ? held_to_the_eye(kit) : minor(kit);
  const auto coat = kit.refinished(coats[variant / weapon_count]);
  Bench bench(kit);
  table[variant % weapon_count]->build(bench);
}

void build_swatch(gfx::MeshKit& kit, int camouflage) {
  const auto coat = kit.refinished(coats[camouflage]);
  // Gold is at its brightest this far along.
  kit.box({0, 0, 0.25f}, {0.03f, 0.19f, 0.19f}, finish::tin, 0.015f);
}

}  // namespace

const WeaponModel& models::model_of(WeaponId weapon) { return *table[std::to_underlying(weapon)]; }
gfx::Model models::weapon_mesh(WeaponId weapon, bool in_hand, Camouflage camouflage) {
  return {in_hand ? build_weapon<true> : build_weapon<false>,
          std::to_underlying(weapon) + weapon_count * std::to_underlying(camouflage)};
}
gfx::Model dart_model(WeaponId weapon) { return model_of(weapon).dart; }
gfx::Model casing_model(WeaponId weapon) { return model_of(weapon).casing; }

Colour colour_of(SaberColour colour) {
  constexpr std::array<Colour, saber_colour_ids.size()> colours{rgb(0xFF3B3B), rgb(0x35A2FF), rgb(0x45F060),
                                                                rgb(0xB75CFF), rgb(0xFFDD33), rgb(0xF2F6FF)};
  return colours[std::to_underlying(colour)];
}

void draw_weapon_picture(gfx::Renderer& renderer, WeaponId weapon, Rect area, const gfx::SpriteStyle& style,
                         SaberColour colour, Camouflage camouflage) {
  const WeaponModel& model = model_of(weapon);
  const gfx::Transform pose = gfx::Transform{}.turned(gfx::pi / 2) * model.picture.frame();
  renderer.portrait(weapon_mesh(weapon, true, camouflage), pose, area, style,
                    model.glows() ? colour_of(colour) : palette::white);
}

void draw_camouflage_swatch(gfx::Renderer& renderer, Rect area, Camouflage camouflage,
                            const gfx::SpriteStyle& style) {
  renderer.portrait({build_swatch, std::to_underlying(camouflage)}, gfx::Transform{}.turned(gfx::pi / 2),
                    area, style);
}

}  // namespace qm::shooter
