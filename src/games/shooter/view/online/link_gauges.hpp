#pragma once

#include "games/shooter/net/connection.hpp"
#include "ui/ui.hpp"

// How the link to the room is faring.
namespace qm::shooter {

inline constexpr float ping_width = 74;

// Bars and milliseconds, at the right of the area.
void draw_ping(ui::Ui& ui, Rect area, int round_trip_ms, Colour ink);
// The gaps between snapshots, and the figures beside them.
void draw_network_graph(ui::Ui& ui, Vec2 top_right, const Traffic& traffic, const Client& client);
// Empty while all is well.
std::string link_warning(const ui::Translator& tr, const Connection& connection);
void draw_link_banner(ui::Ui& ui, const Connection& connection);

}  // namespace qm::shooter
