#pragma once

#include <SDL3/SDL_scancode.h>

#include <string>
#include <string_view>

namespace qm::platform {

// The W3C's name for a physical key; empty if it has none.
std::string code_of_key(SDL_Scancode key);
// What the current layout prints on it.
std::string label_of_key(std::string_view code);

}  // namespace qm::platform
