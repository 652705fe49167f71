#include "games/shooter/net/room.hpp"

// What the room has to say about voice, which its VoiceRelay carries.
namespace qm::shooter {

void Room::admit_voice(std::unique_ptr<Link> link, double now) { voice_.admit(std::move(link), now); }

void Room::attend_voice(double now) { voice_.attend(now); }

// While a result is on everyone's screen, the teams are still those that played for it.
bool Room::may_hear(Seat listener, Seat speaker, bool team_only) const {
  const auto side_of = [this](Seat seat) {
    if (!match_ || playing() || voice_.now() >= ended_at_ + seconds_between_matches) return team_of(seat);
    return match_->has_person(seat) ? match_->match().state().players[seat].team : Team::none;
  };
  return lobby_.settings.chat && (!team_only || are_mates(side_of(speaker), side_of(listener)));
}

// Voice gives way well before a snapshot would be skipped.
bool Room::is_behind(Seat seat) const {
  const auto guest = std::ranges::find(guests_, seat, &Guest::seat);
  return guest != guests_.end() && guest->link->backlog() > Guest::slow_backlog / 2;
}

void Room::count(VoiceFate fate) const {
  if (options_.on_voice) options_.on_voice(fate);
}

}  // namespace qm::shooter
