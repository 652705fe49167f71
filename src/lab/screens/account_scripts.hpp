#pragma once

#include <map>

#include "lab/screens/pretend_server.hpp"
#include "lab/screens/rig.hpp"

// The routes behind the account's screens, in memory, and the gestures that work those screens.
namespace qm::lab {

inline constexpr std::string_view pretend_password = "pão de queijo";

// What the account has of one game.
struct PretendSave {
  int revision = 0;
  std::int64_t at = 0;
  Json current;
  Json kept;
};
using PretendSaves = std::map<std::string, PretendSave>;

// Any nickname signs in with the pretend password. Gives the account's saves, which last as the server does.
PretendSaves& serve_accounts(Rig& rig);
// As another device would, two hours ago.
void save_elsewhere(Rig& rig, PretendSaves& saves, const std::string& game, const Json& data,
                    int version = 1);

void type_into(Rig& rig, std::string_view field, std::string_view text);
// From the hub.
void sign_in_on_screen(Rig& rig, std::string_view nick, std::string_view password = pretend_password);

}  // namespace qm::lab
