#include "games/shooter/view/match/afterglow.hpp"

namespace qm::shooter {
namespace {

// Through the rules' own movement, with nothing pressed.
void coast(Figure& figure, const World& world) {
  Fighter fighter{.body = {figure.position, figure.velocity, figure.crouch, figure.grounded}};
  Command idle;
  idle.hold(Button::crouch, figure.crouch > 0.5f);
  Events unheard;
  step(fighter, idle, world, unheard);
  figure.position = fighter.body.position;
  figure.velocity = fighter.body.velocity;
  figure.grounded = fighter.body.grounded;
  figure.progress = clamp01(figure.progress + tick_seconds);
}

}  // namespace

float Afterglow::advance(const World& world, float real_seconds) {
  const float seconds = real_seconds * (slow() ? slow_rate : 1);
  age_ += real_seconds;
  ahead_ -= seconds;
  while (ahead_ < 0) {
    ahead_ += tick_seconds;
    for (Seat seat = 0; seat < max_players; ++seat) {
      // The player's own view stays where it was while the slow motion lasts.
      if (moment_.figures[seat] && (seat != moment_.self || !slow())) coast(*moment_.figures[seat], world);
    }
    std::vector<Thing> flying;
    for (Thing& thing : moment_.things) {
      if (fly(thing, world)) flying.push_back(thing);
    }
    moment_.things = std::move(flying);
  }
  return seconds;
}

Moment Afterglow::moment() const {
  Moment moment = moment_;
  for (Seat seat = 0; seat < max_players; ++seat) {
    std::optional<Figure>& figure = moment.figures[seat];
    if (figure && seat == moment.self && slow()) figure->velocity = {};
    if (figure) figure->position -= figure->velocity * ahead_;
  }
  for (Creature& creature : moment.creatures) creature.body.velocity = {};
  for (Thing& thing : moment.things) {
    if (!thing.resting) thing.position -= thing.velocity * ahead_;
  }
  return moment;
}

}  // namespace qm::shooter
