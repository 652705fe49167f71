#include "games/shooter/bots/bot.hpp"

namespace qm::shooter {
namespace {

WeaponId random_weapon(Slot slot, Random& random, const Permits& permits) {
  std::array<int, weapon_count> fits{};
  for (const WeaponId kind : permits.weapons_for(slot)) fits[static_cast<std::size_t>(kind)] = 1;
  return static_cast<WeaponId>(random.weighted(fits));
}

}  // namespace

Loadout random_loadout(Random& random, const Permits& permits) {
  Loadout loadout;
  for (const Slot slot : {Slot::primary, Slot::secondary, Slot::melee})
    loadout[slot] = random_weapon(slot, random, permits);
  loadout.saber_colour = static_cast<SaberColour>(random.below(saber_colour_ids.size()));
  return loadout;
}

Bot::Bot(Match& match, Seat seat, Difficulty difficulty, Random random, Pathfinder& pathfinder)
    : match_(match),
      self_{match, seat, skills[static_cast<std::size_t>(difficulty)], random},
      tactician_(self_, senses_, pathfinder) {}

void Bot::act() {
  match_.act(self_.seat, match_.state().players[self_.seat].alive ? live() : wait_to_be_born());
}

void Bot::listen(const Event& event) {
  senses_.listen(event);
  if (event.is(News::round_began)) alive_ = false;
}

Command Bot::live() {
  if (!alive_) {
    alive_ = true;
    senses_.forget_all();
    gunner_.begin_life();
    tactician_.begin_life();
  }
  Command command;
  // Each seat thinks on a tick of its own, which spreads the work.
  if ((self_.now() + self_.seat) % thought_ticks == 0) {
    senses_.glance();
    tactician_.think();
    gunner_.think(senses_.foe(), tactician_.retreating());
    if (const std::optional<Button> button = power_button(self_, senses_)) command.hold(*button);
  }
  gunner_.work(tactician_.working() ? nullptr : senses_.foe(), tactician_.view(), command);
  if (tactician_.working()) {
    command.buttons = 0;
    for (const Button button : {Button::use, Button::cancel}) command.hold(button);
  }
  const Gait gait = tactician_.gait(gunner_.wants_stillness());
  if (gait.heading != Vec3{}) {
    const Vec3 ahead = heading_of(command.angles().yaw);
    command.walk({dot(gait.heading, cross(ahead, up())), dot(gait.heading, ahead)});
  }
  command.hold(Button::jump, gait.jump);
  command.hold(Button::crouch, gait.crouch);
  return command;
}

Command Bot::wait_to_be_born() {
  if (alive_) {
    alive_ = false;
    back_at_ = self_.soon(0, ticks(0.8)) + match_.vitals(self_.seat).respawn_ticks;
    match_.choose(self_.seat, random_loadout(self_.random, match_.setup().permits), false);
  }
  Command command;
  command.hold(Button::respawn, self_.now() >= back_at_);
  return command;
}

}  // namespace qm::shooter
