#pragma once

#include "games/shooter/net/connection.hpp"
#include "games/shooter/view/session.hpp"

namespace qm::shooter {

struct Placing {
  Seat seat = nobody;
  // From 1. Equal merit shares a place.
  int place = 1;
  Score score;
  Team team = Team::none;
  int merit = 0;
};

std::vector<Placing> placings(const Snapshot& snapshot, const Mode& mode);
inline std::vector<Placing> placings(const Client& client) {
  return placings(client.newest(), client.mode());
}

// Its team, where there are two.
inline Team side_of(const Client& client, Seat seat) {
  return client.mode().lineup == Lineup::two_teams ? client.newest().standings[seat].team : Team::none;
}

// The leaders and the player, from the area's top left. Gives the area that they took.
Rect draw_live_score(ui::Ui& ui, const Client& client, Vec2 corner);
// The time left and the race to the winning number of kills.
void draw_clock(ui::Ui& ui, const Client& client);

Colour clock_colour(int ticks_left);
// Everyone's row, on paper. With a connection to a server, it has pings and marks too.
void draw_score_table(Session& session, const Client& client, const Connection* online, Rect area);
float score_table_height(const Client& client);
// The table in a panel of its own, for as long as a key is held.
void draw_score_board(Session& session, const Client& client, const Connection* online);

}  // namespace qm::shooter
