#pragma once

#include <string_view>

#include "gfx/art.hpp"

// The pictures of the tables' entries, by id; an unknown id gives none. Each is about 100 units square with
// the origin in its middle, and reads at 48 pixels on the deep blues and on ivory.
namespace qm::orbita::art {

// The object alone: the screens set it on a plaque.
gfx::Art amulet(std::string_view id);
// A bust in a round brass frame of radius 50. Variant 0 is watchful, 1 blinks and 2 is beaten.
gfx::Art guardian(std::string_view id);
// A bingo cage on its stand.
gfx::Art globe(std::string_view id);
// An emblem, which must also read at 20 pixels in the corner of a cell.
gfx::Art engraving(std::string_view id);
// A ball of radius 46 with a blank pale face of radius 28 for its number. The variant is its column, or 5
// for one that would mark nothing, which is dull and cratered.
gfx::Art ball(std::string_view finish);

}  // namespace qm::orbita::art
