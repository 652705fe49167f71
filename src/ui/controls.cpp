#include "ui/controls.hpp"

#include "platform/platform.hpp"
#include "ui/translator.hpp"

namespace qm::ui {
namespace {

constexpr std::string_view mouse_names[] = {"MouseLeft", "MouseRight", "MouseMiddle", "MouseBack",
                                            "MouseForward"};
constexpr std::string_view pad_names[] = {
    "PadSouth",       "PadEast",         "PadWest",   "PadNorth", "PadLeftBumper", "PadRightBumper",
    "PadLeftTrigger", "PadRightTrigger", "PadSelect", "PadStart", "PadLeftStick",  "PadRightStick",
    "PadUp",          "PadDown",         "PadLeft",   "PadRight"};

// Keys that print no character, and whose names differ between languages.
constexpr std::string_view named_keys[] = {"Space",     "Escape",     "Backspace", "ArrowUp",   "ArrowDown",
                                           "ArrowLeft", "ArrowRight", "ShiftLeft", "ShiftRight"};

}  // namespace

std::string_view control_name(platform::MouseButton button) {
  return mouse_names[static_cast<std::size_t>(button)];
}

std::string_view control_name(platform::PadButton button) {
  return pad_names[static_cast<std::size_t>(button)];
}

bool is_pad_control(std::string_view control) { return control.starts_with("Pad"); }

std::string control_label(std::string_view control, const platform::Platform& platform,
                          const Translator& tr) {
  const auto among = [control](const auto& names) { return std::ranges::contains(names, control); };
  if (among(mouse_names) || among(pad_names) || among(named_keys))
    return tr.entry("control", control, "name");
  if (control.starts_with("Numpad")) return tr("control.numpad", {{"key", std::string(control.substr(6))}});
  if (std::string printed = platform.key_label(control); !printed.empty()) return printed;
  for (const std::string_view prefix : {"Key", "Digit"}) {
    if (control.starts_with(prefix)) control.remove_prefix(prefix.size());
  }
  return std::string(control);
}

}  // namespace qm::ui
