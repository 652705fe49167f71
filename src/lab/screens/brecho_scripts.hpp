#pragma once

#include "lab/screens/online_scripts.hpp"

namespace qm::lab {

// Gives the pretend server the Brechó's routes, over its `me`. The ranking has this many rows, of which the
// fourth is the account's, and each challenge is `share` of the way done.
void open_pretend_brecho(PretendServer& server, int ranked = 100, float share = 0.6f);
// Signed in, with these in the backpack, at the next start.
void sign_in_with(Rig& rig, int coins, std::initializer_list<std::string_view> items,
                  const shooter::Attire& look);
shooter::Attire look_of(std::string_view skin, std::initializer_list<std::string_view> pieces);
// The server writes that a match has paid this much, and has finished the day's challenges.
void pay_for_match(PretendServer& server, int coins);

}  // namespace qm::lab
