#include "games/shooter/view/session.hpp"

namespace qm::shooter {

Profile Session::profile() const {
  const Attire look = patron.look();
  return {.name = patron.name(), .skin = look.skin, .dance = look.dance, .pieces = look.pieces};
}

void Session::follow_account() {
  shell.account.set_usual_server(network.server);
  shell.account.set_linked_server(!visited_server.empty() || server_chosen ? visited_server
                                                                           : shell.launch.server);
  patron.attend();
}

}  // namespace qm::shooter
