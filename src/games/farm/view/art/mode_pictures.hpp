#pragma once

#include "gfx/art.hpp"

// The small pictures of Arcade and the daily challenge. Each fills a square of 100 units, like an icon.
namespace qm::farm::art {

extern const gfx::Art gate;
extern const gfx::Art star;
// The hollow where a star would go.
extern const gfx::Art star_socket;
extern const gfx::Art signpost;
// Three kinds of plant together, for a mission that takes any.
extern const gfx::Art thicket;

extern const gfx::Art calendar;
extern const gfx::Art bonfire;
extern const gfx::Art ghost;
extern const gfx::Art again;

extern const gfx::Art megaphone;
extern const gfx::Art chat_bubble;
extern const gfx::Art cross_tile;
extern const gfx::Art two_sheets;
extern const gfx::Art snapshot;

}  // namespace qm::farm::art
