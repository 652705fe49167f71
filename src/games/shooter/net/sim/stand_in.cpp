#include "games/shooter/net/sim/stand_in.hpp"

#include "games/shooter/rules/shapes.hpp"

namespace qm::shooter {
namespace {

constexpr int thought_ticks = ticks(0.2);
constexpr int reaction_ticks = ticks(0.3);
constexpr float furthest_foe = 45;
// Wide enough to miss often, and to graze the edges, where a screen and a room are likeliest to differ.
constexpr float most_error = 0.7f;
constexpr float error_drift = 0.12f;
constexpr float near_enough_to_fire = 0.12f;
constexpr float sights_from = 15;

Vec3 chest_of(const Target& target) { return mix(target.position, head_of(target), 0.7f); }

}  // namespace

StandIn::StandIn(const Ways& ways, std::uint64_t seed)
    : random_(Random::named(seed, "stand-in")),
      pathfinder_(ways),
      walker_(pathfinder_, Random::named(seed, "stand-in's legs")),
      ticks_(random_.below(thought_ticks)) {}

void StandIn::think(const Client& client, const Moment& screen) {
  const Vec3 eye = client.prediction().fighter().eye();
  const Seat last = std::exchange(foe_, nobody);
  float nearest = furthest_foe;
  for (const Target& target : screen.targets_of(client.seat())) {
    const float gap = distance(eye, target.position) * (target.seat == last ? 0.5f : 1);
    if (gap >= nearest || !in_plain_sight(screen, client.world(), eye, chest_of(target))) continue;
    nearest = gap;
    foe_ = target.seat;
  }
  if (foe_ != last) foe_since_ = ticks_;
  next_error_.x = random_.range(-most_error, most_error);
  next_error_.y = random_.range(-most_error, most_error);
  next_error_.z = random_.range(-most_error, most_error);
  if (random_.chance(0.35)) strafe_ = -strafe_;
  hopping_ = random_.chance(0.08);
  if (foe_ != nobody && random_.chance(0.02)) cup_until_ = ticks_ + ticks(0.5);

  const Ways& ways = pathfinder_.ways();
  const SpotId spot = random_.below(std::ssize(ways.spots()));
  if (walker_.goal() == nowhere && ways.in_play(spot)) walker_.head_for(spot);
}

void StandIn::turn_toward(Angles wanted, float keenness) {
  look_.yaw = turn_between(0, look_.yaw + turn_between(look_.yaw, wanted.yaw) * keenness);
  look_.pitch = mix(look_.pitch, wanted.pitch, keenness);
}

void StandIn::work_trigger(const Fighter& self, bool on_target, Command& command) const {
  const Hands& hands = self.hands;
  const auto has_rounds = [](const Ammunition& rounds) { return rounds.loaded + rounds.spare > 0; };
  command.take_out(has_rounds(hands.ammunition[0])   ? Slot::primary
                   : has_rounds(hands.ammunition[1]) ? Slot::secondary
                                                     : Slot::melee);
  const int click_ticks = hands.held().draw_seconds > 0 ? ticks(0.9) : ticks(0.2);
  command.hold(Button::fire, on_target && (hands.held().automatic || ticks_ % click_ticks > 1));
  command.hold(Button::reload, foe_ == nobody && hands.rounds().loaded * 2 < hands.held().magazine);
  command.hold(Button::cup, ticks_ < cup_until_);
}

Command StandIn::play(const Client& client, const Moment& screen) {
  Command command;
  if (!client.newest().alive()) {
    walker_.halt();
    command.hold(Button::respawn);
    return command;
  }
  if (++ticks_ % thought_ticks == 0) think(client, screen);
  const Fighter& self = client.prediction().fighter();
  const std::optional<Target> foe = screen.target_at(foe_);
  error_ = mix(error_, next_error_, error_drift);
  if (foe && ticks_ >= foe_since_ + reaction_ticks) {
    const Angles wanted = angles_of(chest_of(*foe) + error_ - self.eye());
    turn_toward({wanted.yaw - self.hands.recoil.yaw, wanted.pitch - self.hands.recoil.pitch}, 0.35f);
    command.look(look_);
    command.walk({strafe_, 0});
    command.hold(Button::jump, hopping_);
    command.hold(Button::aim, distance(foe->position, self.body.position) > sights_from);
    work_trigger(self, std::abs(turn_between(self.aim().yaw, wanted.yaw)) < near_enough_to_fire, command);
    return command;
  }
  const Gait gait = walker_.walk(self.body);
  if (walker_.goal() != nowhere)
    turn_toward(angles_of(walker_.view_ahead(self.body) + error_ - self.eye()), 0.1f);
  command.look(look_);
  const Vec3 ahead = heading_of(look_.yaw);
  command.walk({dot(gait.heading, cross(ahead, up())), dot(gait.heading, ahead)});
  command.hold(Button::jump, gait.jump);
  command.hold(Button::crouch, gait.crouch);
  work_trigger(self, false, command);
  return command;
}

}  // namespace qm::shooter
