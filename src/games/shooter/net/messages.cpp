#include "games/shooter/net/messages.hpp"

namespace qm::shooter {

int Lobby::people() const {
  return std::ranges::count_if(members, [](const Member& member) { return member.id != 0; });
}

Team Lobby::team_of(Seat seat) const { return team_in(find_mode(settings.mode)->lineup, members[seat].team); }

const Member* Lobby::find(MemberId id) const {
  const auto found = std::ranges::find(members, id, &Member::id);
  return id == 0 || found == members.end() ? nullptr : &*found;
}

}  // namespace qm::shooter
