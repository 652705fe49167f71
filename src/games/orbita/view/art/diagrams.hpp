#pragma once

#include "games/orbita/rules/patterns.hpp"
#include "gfx/art.hpp"

// Pictures that are made from the rules' own tables.
namespace qm::orbita::art {

// A small card with an example of the pattern on it.
gfx::Art pattern(Pattern shown);
gfx::Art constellation(int row);
// The sky as the night deepens; `difficulty` counts from 1.
gfx::Art difficulty(int difficulty);

}  // namespace qm::orbita::art
