#pragma once

#include "games/shooter/net/moment.hpp"
#include "gfx/scene/renderer.hpp"

// Whatever is in the world besides the map and the pigs. `clock` is in seconds.
namespace qm::shooter {

void draw_things(gfx::Renderer& renderer, const World& world, const Moment& moment, Vec3 eye, float clock);
// `present` has a bit for each.
void draw_pickups(gfx::Renderer& renderer, std::span<const PickupSpot> spots, std::uint32_t present,
                  float clock);

// Turning in the air over a glow on the floor.
void draw_prize(gfx::Renderer& renderer, const gfx::Model& model, Vec3 floor, Colour colour, float clock);
// On the floor beneath a point, and fainter the higher that is.
void draw_shadow(gfx::Renderer& renderer, const World& world, Vec3 above, float radius);

// What a cloud is like from inside: only the weapon in hand and the nearest ground show.
void draw_fog_within(gfx::Renderer& renderer, const Moment& moment, const gfx::Camera& camera, float clock);

}  // namespace qm::shooter
