#pragma once

#include <span>
#include <string>
#include <string_view>

#include "gfx/art.hpp"
#include "ui/ui.hpp"

namespace qm::ui {

enum class Look { plain, primary, accent, danger };

struct Button {
  std::string text;
  gfx::Art icon;
  Look look = Look::plain;
  // A disabled button can still be focused and pointed at, so that its tooltip can say why.
  bool enabled = true;
  bool preferred = false;
  std::string tooltip;
  // A control that presses it too, shown on it while that control's device is in use.
  std::string_view key;
  std::string_view pad;
  // The caller plays a sound of its own.
  bool silent = false;
  // Never the first to have the focus, unless nothing else can.
  bool last_resort = false;
  // Not over a game, where the keys that would press it mean something else.
  bool focusable = true;
};

bool button(Ui& ui, std::string_view id, Rect area, const Button& button);
// A button that the action's controls press too.
bool action_button(Ui& ui, std::string_view id, Rect area, const Action& action, Button button);

struct Tab {
  std::string_view id;
  std::string text;
  gfx::Art icon;
  std::string badge;
};

// Q, E and the bumpers turn them too. True when the choice changed.
bool tabs(Ui& ui, Rect area, std::span<const Tab> all, int& selected);

// A key cap or a gamepad's button. Gives its width.
float control_cap(Ui& ui, Vec2 centre, std::string_view control);
// The player's name for an action's first control on the device in use.
std::string action_label(Ui& ui, const Action& action);

}  // namespace qm::ui
