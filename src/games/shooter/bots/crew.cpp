#include "games/shooter/bots/crew.hpp"

namespace qm::shooter {

struct Crew::State {
  Match& match;
  std::array<bool, max_players> seated{};
};

Crew::Crew(Match& match) : state_(std::make_unique<State>(match)) {}
Crew::~Crew() = default;

std::optional<Seat> Crew::add(Difficulty /*difficulty*/) {
  const auto seat = state_->match.join({});
  if (seat) state_->seated[*seat] = true;
  return seat;
}

void Crew::remove(Seat seat) {
  state_->seated[seat] = false;
  state_->match.leave(seat);
}

// Each runs at the nearest pig and fires when it can see it.
void Crew::act() {
  Match& match = state_->match;
  for (Seat seat = 0; seat < max_players; ++seat) {
    if (!state_->seated[seat]) continue;
    const Vec3 eye = match.state().players[seat].fighter.eye();
    Vec3 prey = eye + Vec3{0, 0, 1000};
    for (const Player& other : match.state().players)
      if (other.alive && other.fighter.eye() != eye &&
          distance(eye, other.fighter.eye()) < distance(eye, prey))
        prey = other.fighter.eye();
    const int beat = match.state().tick + seat * 17;
    Command command;
    command.look(angles_of(prey - up(0.9f) - eye));
    command.walk({beat % 120 < 60 ? 1.f : -1.f, 1});
    command.hold(Button::respawn);
    command.hold(Button::jump, beat % 100 == 0);
    command.hold(Button::fire, beat % 60 < 10 && match.setup().world->clear_between(eye, prey));
    match.act(seat, command);
  }
}

void Crew::listen() {}

}  // namespace qm::shooter
