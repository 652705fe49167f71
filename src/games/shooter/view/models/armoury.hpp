#pragma once

#include "games/shooter/rules/figure.hpp"
#include "games/shooter/rules/things.hpp"
#include "gfx/scene/renderer.hpp"

// The models of the weapons and of everything that flies or lies about. All point along −Z.
namespace qm::shooter {

Colour colour_of(SaberColour colour);

// Its side view, muzzle to the right, for cards and the kill feed.
void draw_weapon_picture(gfx::Renderer& renderer, WeaponId weapon, Rect area,
                         const gfx::SpriteStyle& style = {}, SaberColour colour = SaberColour::blue,
                         Camouflage camouflage = Camouflage::none);
// A square tile of it; bare tin for none.
void draw_camouflage_swatch(gfx::Renderer& renderer, Rect area, Camouflage camouflage,
                            const gfx::SpriteStyle& style = {});

// Each is built round its middle, at its size in the world. Smoke and gas have none.
gfx::Model thing_model(ThingKind kind);
gfx::Model pickup_model(PickupKind kind);
// What a bow, a crossbow or the nail gun leaves sticking in a wall, with its tip at the origin; else none.
gfx::Model dart_model(WeaponId weapon);
// What a shot throws out of the gun; none for some.
gfx::Model casing_model(WeaponId weapon);
gfx::Model popcorn_model();

}  // namespace qm::shooter
