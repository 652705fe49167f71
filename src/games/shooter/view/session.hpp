#pragma once

#include "games/shooter/net/messages.hpp"
#include "games/shooter/view/brecho/patron.hpp"
#include "gfx/scene/renderer.hpp"
#include "platform/platform.hpp"
#include "ui/game.hpp"

namespace qm::shooter {

inline constexpr std::string_view game_id = "shooter";

// What all of the shooter's screens share. A change to the save is written by itself.
struct Session {
  ui::Shell shell;
  ui::Ui& ui;
  gfx::Renderer renderer;
  Preferences preferences;
  Career career;
  NetworkChoices network;

  // None of the rest is saved. What the room allows; offline, everything.
  Permits permits;
  // Wished for offline. A room remembers its own.
  Team team = Team::none;
  // The last seat online, whose token is shown again to that room alone.
  platform::Whereabouts last_seat;
  // The player has picked a server in this sitting, which outranks the launch's.
  bool server_chosen = false;
  // That of the room that the player is in or on the way to, which a link may have chosen.
  std::string visited_server;
  Patron patron{shell, preferences};

  // The player's choice, with a stand-in for each weapon that is banned.
  Loadout loadout() const { return permits.fit(preferences.loadout); }
  const std::string& server() const {
    if (!server_chosen && !shell.launch.server.empty()) return shell.launch.server;
    return network.server.empty() ? shell.launch.home_server : network.server;
  }
  // As a room is to show the player.
  Profile profile() const;
  // Tells the account which server is in use, and keeps up with it.
  void follow_account();
};

}  // namespace qm::shooter
