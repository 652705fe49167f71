#include "games/shooter/bots/bot.hpp"

#include <utility>

namespace qm::shooter {
namespace {

WeaponId random_weapon(Slot slot, Random& random, const Permits& permits) {
  std::array<int, weapon_count> fits{};
  for (const WeaponId kind : permits.weapons_for(slot)) fits[static_cast<std::size_t>(kind)] = 1;
  return static_cast<WeaponId>(random.weighted(fits));
}

// Over a whole magazine and its reload.
float damage_per_second(WeaponId kind) {
  const Weapon& arm = weapon(kind);
  const float reload = arm.opening > 0 ? arm.opening + arm.reload * arm.magazine : arm.reload;
  return arm.damage * arm.pellets * arm.magazine / (arm.magazine * arm.interval + reload);
}

// Any that keeps up at least half the damage of the best, since a horde leaves no time for a slow gun.
WeaponId gun_for_hordes(Slot slot, Random& random, const Permits& permits) {
  const std::vector<WeaponId> allowed = permits.weapons_for(slot);
  const float best = damage_per_second(std::ranges::max(allowed, {}, damage_per_second));
  std::array<int, weapon_count> fits{};
  for (const WeaponId kind : allowed)
    fits[static_cast<std::size_t>(kind)] = damage_per_second(kind) > best / 2;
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
  const MatchState& state = match_.state();
  if (const Craft* craft = craft_flown_by(state.crafts, self_.seat)) {
    starts_afresh_ = true;
    return match_.act(self_.seat, aviator_.fly(*craft));
  }
  match_.act(self_.seat, state.players[self_.seat].alive ? live() : wait_to_be_born());
}

void Bot::listen(const Event& event) {
  senses_.listen(event);
  starts_afresh_ |=
      event.is(News::round_began) || (event.kind == EventKind::died && event.target == self_.seat);
}

// At the weapon panel, once before each wave.
void Bot::arm_for_wave() {
  const Siege* siege = std::get_if<Siege>(&match_.state().objective);
  if (siege == nullptr || !match_.state().intermission || siege->wave == armed_for_wave_) return;
  armed_for_wave_ = siege->wave;
  if (!self_.random.chance(self_.skill.cunning)) return;
  Loadout loadout = self_.hands().loadout;
  for (const Slot slot : {Slot::primary, Slot::secondary})
    loadout[slot] = gun_for_hordes(slot, self_.random, match_.setup().permits);
  match_.choose(self_.seat, loadout, true);
}

// In a quiet moment, and not while its team needs it on the ground.
bool Bot::calls_streak() const {
  const MatchState& state = match_.state();
  const std::optional<Streak> prize =
      usable_prize(state.players[self_.seat].prizes, state.crafts, state.doom);
  if (!prize || prize == Streak::nuke) return prize.has_value();
  const Round* round = std::get_if<Round>(&state.objective);
  if (round != nullptr &&
      (round->phase == Round::Phase::over || (round->carrier == self_.seat && rule_of(*prize).boarded)))
    return false;
  const Foe* foe = senses_.foe();
  return !tactician_.working() && !senses_.danger() && (foe == nullptr || !foe->visible);
}

Command Bot::live() {
  alive_ = true;
  if (std::exchange(starts_afresh_, false)) {
    senses_.forget_all();
    gunner_.begin_life();
    tactician_.begin_life();
  }
  arm_for_wave();
  Command command;
  // Each seat thinks on a tick of its own, which spreads the work.
  if ((self_.now() + self_.seat) % thought_ticks == 0) {
    senses_.glance();
    tactician_.think();
    gunner_.think(senses_.foe(), tactician_.retreating());
    if (const std::optional<Button> button = power_button(self_, senses_)) command.hold(*button);
    command.hold(Button::streak, calls_streak());
  }
  gunner_.work(tactician_.working() ? nullptr : senses_.foe(), senses_.aircraft(), tactician_.view(),
               command);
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
    starts_afresh_ = true;
    back_at_ = self_.soon(0, ticks(0.8)) + match_.vitals(self_.seat).respawn_ticks;
    if (armed_for_wave_ == 0)
      match_.choose(self_.seat, random_loadout(self_.random, match_.setup().permits), false);
  }
  Command command;
  command.hold(Button::respawn, self_.now() >= back_at_);
  return command;
}

}  // namespace qm::shooter
