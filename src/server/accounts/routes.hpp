#pragma once

#include "server/accounts/desk.hpp"

// docs/accounts-api.md describes them.
namespace qm::server {

// Registering, signing in and out, the password, and deleting the account.
std::vector<Route> sign_in_routes(Desk& desk);
// What an account has, the Brechó and the challenges.
std::vector<Route> shop_routes(Desk& desk);
std::vector<Route> ranking_routes(Desk& desk);
// docs/saves.md describes these.
std::vector<Route> save_routes(Desk& desk);

}  // namespace qm::server
