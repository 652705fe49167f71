#pragma once

#include <span>
#include <string_view>

#include "games/orbita/rules/hooks.hpp"

namespace qm::orbita {

struct Guardian {
  std::string_view id;
  Figures figures;
  Hooks hooks;
  // From 0. Some would be harmless, or hopeless, before there is a build.
  int first_room = 0;
  // Only ever at the final stop.
  bool final = false;
};

std::span<const Guardian> guardians();

// None comes twice in the first four rooms.
int guardian_of_room(std::uint64_t seed, int room);

}  // namespace qm::orbita
