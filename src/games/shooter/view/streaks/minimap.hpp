#pragma once

#include "games/shooter/net/moment.hpp"
#include "ui/ui.hpp"

namespace qm::shooter {

// The ground round `eye` with the way that it faces up, and everyone on it. `left` is the share of its time
// that is to come.
void draw_minimap(ui::Ui& ui, Rect area, const Map& map, const Moment& moment, Vec3 eye, float yaw,
                  float left);

}  // namespace qm::shooter
