#pragma once

#include <span>
#include <string_view>

#include "games/shooter/view/online/invitation.hpp"

namespace qm::shooter {

// A way of passing an invitation on. Its name is the text "shooter.invite.<id>".
struct InvitationWay {
  std::string_view id;
  const gfx::Art& icon;
  void (*send)(const ui::Shell&, const Invitation&);
  bool needs_share_sheet = false;
};

// Those that are the player's own computer's, and then the messengers.
std::span<const InvitationWay> own_ways();
std::span<const InvitationWay> messenger_ways();

}  // namespace qm::shooter
