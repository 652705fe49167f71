#include "core/maths.hpp"
#include "games/shooter/rules/flight.hpp"
#include "games/shooter/rules/lives.hpp"
#include "games/shooter/rules/shapes.hpp"
#include "games/shooter/rules/streaks/dispatcher.hpp"

namespace qm::shooter {
namespace {

constexpr float sky_gun_range = 260;
constexpr float cooling_per_tick = tick_seconds / 2.5f;
// A hawk takes this long over each new quarry, which is their chance to find a roof.
constexpr int lock_ticks = ticks(1);
constexpr float hawk_sight = 70;
constexpr float miss_by = 1.1f;

}  // namespace

Craft Dispatcher::as_seen(const Craft& craft, std::int32_t seen) const {
  const float ago = static_cast<float>(rewinding(state_.tick, seen)) / Command::parts_of_a_tick;
  return airspace_.placed(craft, std::max(0.f, craft.age - ago));
}

Dispatcher::Interception Dispatcher::first_craft_on(Seat shooter, Vec3 from, Vec3 to, std::int32_t seen) {
  const Vec3 direction = normalised(to - from);
  float reach = distance(from, to);
  Interception first;
  for (Craft& craft : state_.crafts) {
    if (!craft.can_be_hit() || !state_.are_enemies(shooter, craft.owner)) continue;
    const auto entry = into_ball(as_seen(craft, seen).position - from, direction, rule_of(craft.kind).radius);
    if (!entry || *entry > reach) continue;
    reach = *entry;
    first = {&craft, from + direction * reach};
  }
  return first;
}

// A roof that keeps its guns off keeps bullets from it too.
void Dispatcher::catch_bullet(const Event& fired, const BulletPath& path, std::int32_t seen) {
  const Vec3 end = path.strikes.empty() ? path.end : path.strikes.front().point;
  const auto [craft, point] = first_craft_on(fired.actor, fired.at, end, seen);
  if (craft == nullptr) return;
  const Weapon& gun = weapon(fired.weapon);
  harm(*craft, {.actor = fired.actor, .weapon = fired.weapon, .at = point, .toward = fired.at},
       gun.damage * fired.power * gun.falloff.at(distance(fired.at, point)));
}

bool Dispatcher::catch_thing(const Thing& thing) {
  if (!is_player(thing.owner)) return false;
  const Vec3 before = thing.position - thing.velocity * tick_seconds;
  const auto [craft, point] = first_craft_on(thing.owner, before, thing.position, 0);
  if (craft == nullptr) return false;
  const Nature& nature = nature_of(thing.kind);
  harm(*craft, {.actor = thing.owner, .weapon = nature.weapon, .at = point, .toward = before},
       nature.full_damage() * thing.power);
  return true;
}

void Dispatcher::harm(Craft& craft, Event news, float damage) {
  craft.health = std::max(0.f, craft.health - damage);
  news.kind = EventKind::dented;
  news.target = craft.owner;
  news.cause = rule_of(craft.kind).cause;
  news.amount = maths::round_to_int(damage);
  match_.tell(news);
  if (shown_health(craft.health) > 0) return;
  state_.players[news.actor].score.points += downing_points;
  match_.tell({.kind = EventKind::announced,
               .actor = news.actor,
               .target = craft.owner,
               .amount = static_cast<int>(News::downed),
               .power = static_cast<float>(craft.kind),
               .at = craft.position});
  dismiss(craft, Passage::falling);
}

// It stays with its quarry for as long as it can see them, and otherwise takes the nearest.
void Dispatcher::hunt(Craft& hawk) {
  const SkyGun& gun = sky_gun(hawk.ordnance());
  int& wait = hawk.waits.front();
  if (--wait > 0) return;
  wait = gun.interval_ticks;
  const Vec3 from = hawk.port();
  std::optional<Target> quarry;
  Vec3 mark;
  float least = hawk_sight;
  for (const Target& target : match_.targets_for(hawk.owner)) {
    const float gap = target.seat == hawk.quarry ? 0 : distance(from, target.position);
    if (gap >= least || (is_player(target.seat) && state_.players[target.seat].fighter.shield_ticks > 0))
      continue;
    const Vec3 point =
        match_.world().clear_between(from, belly_of(target)) ? belly_of(target) : head_of(target);
    if (!match_.world().clear_between(from, point) || smoke_between(state_.things, from, point)) continue;
    quarry = target;
    mark = point;
    least = gap;
  }
  const Seat last = std::exchange(hawk.quarry, quarry ? quarry->seat : nobody);
  if (!quarry) return;
  hawk.aim = angles_of(mark - from);
  if (last != hawk.quarry) {
    wait = lock_ticks;
    return;
  }
  if (random_.chance(hawk_miss_chance))
    mark += normalised(cross(mark - from, up())) * (random_.chance(0.5) ? miss_by : -miss_by);
  fire(hawk, from, normalised(mark - from), 0);
}

// Its clocks count the gunner's commands, as their hands' do.
void Dispatcher::man_guns(Craft& craft, const Command& command) {
  if (!command.held(Button::cancel)) craft.aim = pilots_aim(craft.kind, command.angles());
  if (command.draw >= 1 && command.draw <= rule_of(craft.kind).gun_count) craft.gun = command.draw - 1;
  for (int& wait : craft.waits) wait = std::max(0, wait - 1);
  const SkyGun& gun = sky_gun(craft.ordnance());
  const bool heats = gun.heat_per_shot > 0;
  const bool firing = command.held(Button::fire) && !(heats && craft.jammed);
  if (!firing || !heats) craft.heat = std::max(0.f, craft.heat - cooling_per_tick);
  craft.jammed &= craft.heat > 0;
  if (!firing || craft.waits[craft.gun] > 0) return;

  craft.waits[craft.gun] = gun.interval_ticks;
  craft.heat = std::min(1.f, craft.heat + gun.heat_per_shot);
  craft.jammed |= heats && craft.heat > 1 - gun.heat_per_shot / 2;
  const Event scatter{.amount = random_.below(1 << 16),
                      .spread = gun.scoped && command.held(Button::aim) ? 0 : gun.spread,
                      .toward = direction_of(craft.aim)};
  fire(craft, as_seen(craft, command.seen).port(), pellet_direction(scatter, 0), command.seen);
}

// Nothing from the sky passes through a roof.
void Dispatcher::fire(const Craft& craft, Vec3 from, Vec3 direction, std::int32_t seen) {
  const SkyGun& gun = sky_gun(craft.ordnance());
  const auto wall = match_.world().trace(from, direction, sky_gun_range);
  float reach = wall ? wall->distance : sky_gun_range;
  std::optional<Hit> pig;
  for (const Target& target : gun.shell ? Targets{} : match_.targets_for(craft.owner, seen)) {
    if (const auto hit = hit_on(target, from, direction, reach)) {
      pig = hit;
      reach = hit->distance;
    }
  }
  const Vec3 end = from + direction * reach;
  const Interception other = gun.shell ? Interception{} : first_craft_on(craft.owner, from, end, seen);
  const Cause cause = rule_of(craft.kind).cause;
  match_.tell({.kind = EventKind::strafed,
               .actor = craft.owner,
               .cause = cause,
               .amount = static_cast<int>(craft.ordnance()),
               .at = from,
               .toward = other.craft != nullptr ? other.point : end});
  if (gun.shell) {
    match_.add({.kind = *gun.shell,
                .owner = craft.owner,
                .position = from,
                .velocity = direction * gun.shell_speed});
  } else if (other.craft != nullptr) {
    harm(*other.craft, {.actor = craft.owner, .at = other.point, .toward = from}, gun.damage);
  } else if (pig) {
    match_.inflict({.news = {.actor = craft.owner,
                             .target = pig->seat,
                             .cause = cause,
                             .at = pig->point,
                             .toward = from,
                             .rewound = rewinding(state_.tick, seen)},
                    .damage = gun.damage});
  }
}

}  // namespace qm::shooter
