#pragma once

#include <span>
#include <string_view>

#include "lab/screens/rig.hpp"

namespace qm::lab {

// A screen in a lived-in state. Every screen of the fair has one.
struct Scene {
  // "<game>-<screen>"
  std::string_view name;
  // The layer that must be on top once it is staged.
  std::string_view layer;
  void (*stage)(Rig&);
};

std::span<const Scene> scenes();

// Stages it on empty storage. Whatever went wrong is in the rig's trouble.
void stage(Rig& rig, const Scene& scene, bool large_text);

}  // namespace qm::lab
