#pragma once

#include "lab/screens/pretend_server.hpp"
#include "lab/screens/shooter_scripts.hpp"

namespace qm::lab {

// What the game tells of online play.
Json online_of(const Rig& rig);
std::string room_code_of(const Rig& rig);

platform::PretendHeadset& headset_of(Rig& rig);

// Through the menu to the online page.
void open_online(Rig& rig, const shooter::Save& save = seasoned_shooter());
// To the lobby of a room that the player creates with these settings. Gives its code.
std::string host_a_room(Rig& rig, const shooter::RoomSettings& settings = {});
// As an invitation's link opens the game.
void follow_invitation(Rig& rig, const std::string& code);
// As a page is reloaded: with no goodbye, and with the whereabouts that it noted.
void reload(Rig& rig);

// Turns to that tab of the lobby first, in a window that has tabs.
void show_tab(Rig& rig, std::string_view tab);
// Presses Start, and waits out the countdown.
void start_match(Rig& rig);
void type(Rig& rig, std::string_view text);
// With the chat's button or key, and then Enter.
void say(Rig& rig, std::string_view text);

// From the fair to a room with a friend, chat, a lost connection, a result and a second match.
void play_online(Rig& rig);

}  // namespace qm::lab
