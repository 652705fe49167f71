#pragma once

#include "games/shooter/maps/maps.hpp"
#include "gfx/art.hpp"
#include "gfx/scene/renderer.hpp"

namespace qm::shooter {

// A map that is not in the table of weathers has a fine day.
gfx::Atmosphere weather_of(std::string_view map);
// The map's solids and props, its weather and the country round it. The map must outlive it. A `haunted`
// one is dressed for Halloween, and it is night there.
gfx::Stage stage_of(const Map& map, bool haunted = false);
// What moves but changes nothing: a windmill's sails, hens, smoke from a chimney.
void draw_map_life(gfx::Renderer& renderer, const Map& map, float seconds);
// A picture of the map that needs no stage, filling a 160 by 100 card.
gfx::Art map_thumbnail(const MapEntry& entry);

}  // namespace qm::shooter
