#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "games/shooter/rules/rewards/deeds.hpp"

// What passes between a room and whoever keeps the accounts.
namespace qm::shooter {

// 0 for a guest.
using AccountId = std::int64_t;

// Who is this, and whose is this name?
struct Enquiry {
  // To give back with the answer.
  int number = 0;
  // The token of a signed-in player, or empty.
  std::string pass;
  // As it would be shown.
  std::string name;
};

struct Credentials {
  AccountId account = 0;
  std::string nick;
  // What the account has bought.
  std::vector<std::string> items;
  // Of a guest: their name is some account's nickname.
  bool name_taken = false;
};

// What one signed-in player did in a match, up to its end or their leaving.
struct Stint {
  AccountId account = 0;
  // Tells apart the stints of someone who leaves a match and joins it again.
  int number = 0;
  Deeds deeds;
};

}  // namespace qm::shooter
