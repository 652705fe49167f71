#pragma once

#include <array>
#include <string>
#include <string_view>

#include "platform/event.hpp"

namespace qm::platform {
class Platform;
}

// A control is anything that can be pressed, by a name that settings files keep: a physical key's code
// ("KeyW"), a mouse button ("MouseRight") or a gamepad's ("PadSouth").
namespace qm::ui {

class Translator;

std::string_view control_name(platform::MouseButton button);
std::string_view control_name(platform::PadButton button);
bool is_pad_control(std::string_view control);
// What the player would call it, on their own keyboard's layout.
std::string control_label(std::string_view control, const platform::Platform& platform, const Translator& tr);

// Two keys or mouse buttons, then a gamepad button. Any may be empty.
using Binding = std::array<std::string, 3>;
inline constexpr std::size_t pad_slot = 2;

// Something that a player does in a game, and may rebind. Its name is the text "action.<id>.name".
struct Action {
  std::string_view id;
  std::array<std::string_view, 3> defaults;
};

}  // namespace qm::ui
