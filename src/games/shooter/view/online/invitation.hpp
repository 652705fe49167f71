#pragma once

#include <string>

#include "ui/game.hpp"

namespace qm::shooter {

struct Invitation {
  std::string code;
  std::string url;
};

// A dialog, on the layer "shooter.invite", with every way of passing it on. False once it is closed.
bool draw_invitation(const ui::Shell& shell, const Invitation& invitation);

// What the host should know before sending it, which the dialog shows. Mostly nothing.
std::string invitation_warnings(const ui::Ui& ui, const Invitation& invitation);

// Copies it, and says so.
void copy_invitation_link(const ui::Shell& shell, const Invitation& invitation);

}  // namespace qm::shooter
