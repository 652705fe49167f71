#pragma once

#include <span>
#include <string_view>

#include "gfx/scene/mesh_kit.hpp"

namespace qm::shooter {

// What Docão wears. The pig underneath never changes.
struct Skin {
  // Its name is the text "shooter.skin.<id>.name".
  std::string_view id;
};

std::span<const Skin> skins();
// The first skin, for an id that there is none for.
const Skin& skin_or_first(std::string_view id);

// Head and shoulders, facing −Z, for portraits.
gfx::Model bust_model(const Skin& skin);

}  // namespace qm::shooter
