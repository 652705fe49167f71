#include "games/shooter/rules/hands.hpp"

#include "games/shooter/rules/dances.hpp"
#include "games/shooter/rules/handling.hpp"
#include "games/shooter/rules/sights.hpp"

namespace qm::shooter {
namespace {

constexpr int click_memory = ticks(0.15);
constexpr float throw_seconds = 0.25f;
constexpr float inspect_seconds = 2.5f;
// Keys that were down as a dance began do not end it before this.
constexpr float shortest_dance = 0.5f;
constexpr int seed_mask = 0xFFFF;

constexpr float weakest_cup_speed = 8;
constexpr float strongest_cup_speed = 21;
constexpr float toss_speed = 15;
constexpr float lob_speed = 3;

// One tick of one fighter's hands.
class Work {
 public:
  Work(Fighter& fighter, const Command& command, const World& world, Events& events)
      : fighter_(fighter), hands_(fighter.hands), command_(command), world_(world), events_(events) {}

  void run() {
    if (command_.held(Button::cancel)) flinch();
    // Before the clocks move, so that the cup follows the very line that was on the screen.
    if (doing(Activity::winding_up) && !command_.held(Button::cup) && !shocked())
      let_go(Cause::cup, hands_.cups);
    run_clocks();
    dance();
    if (is_unarmed(hands_.activity)) return;
    change_weapon();
    if (shocked()) {
      flinch();
    } else {
      throw_things();
      attack();
    }
    reload();
    inspect();
  }

 private:
  bool pressed(Button button) const {
    return command_.held(button) && !Command{fighter_.buttons}.held(button);
  }
  bool doing(Activity activity) const { return hands_.activity == activity; }
  bool idle() const { return doing(Activity::ready) || doing(Activity::inspecting); }
  bool loading_shells() const { return doing(Activity::opening) || doing(Activity::loading_shell); }
  bool shocked() const { return fighter_.shock_ticks > 0; }

  Event& tell(EventKind kind) {
    return events_.emplace_back(Event{.kind = kind, .weapon = hands_.held().kind, .at = fighter_.eye()});
  }

  // `late` is how long ago the last activity really ended.
  void begin(Activity activity, float seconds = 0, Jiffies late = 0) {
    hands_.activity = activity;
    hands_.duration = jiffies(seconds);
    hands_.remaining = hands_.duration - late;
    hands_.burst_left = 0;
  }

  void run_clocks() {
    // What a cooldown overshoots by is kept for one tick, for a shot on that tick to carry.
    for (Jiffies& cooldown : hands_.cooldowns) cooldown = cooldown > 0 ? cooldown - jiffies_per_tick : 0;
    hands_.click_ticks = pressed(Button::fire) ? click_memory : std::max(0, hands_.click_ticks - 1);
    if (hands_.remaining <= 0) return;
    hands_.remaining -= jiffies_per_tick;
    if (hands_.remaining <= 0) finish();
  }

  void finish() {
    const Weapon& held = hands_.held();
    const Jiffies late = -hands_.remaining;
    switch (hands_.activity) {
      case Activity::drawing:
      case Activity::winding_up:
      case Activity::inspecting:
      case Activity::operating: return;
      case Activity::calling:
      case Activity::dancing:
      case Activity::throwing: return raise();
      case Activity::reloading: load(held.magazine); break;
      case Activity::loading_shell: load(1); [[fallthrough]];
      case Activity::opening:
        if (can_load()) return begin(Activity::loading_shell, held.reload, late);
        break;
      default: break;
    }
    begin(Activity::ready);
  }

  void raise() {
    take_up_arms(hands_);
    tell(EventKind::raised);
  }

  void dance() {
    if (!doing(Activity::dancing)) {
      const bool free = !is_calling(hands_.activity) && !shocked() && fighter_.body.grounded;
      if (free && pressed(Button::dance)) occupy(hands_, Activity::dancing, dance_seconds);
      return;
    }
    const bool restless =
        command_.forward != 0 || command_.right != 0 || command_.held(Button::jump) || pressed(Button::dance);
    if (shocked() || (restless && progress_of(hands_) * dance_seconds >= shortest_dance)) raise();
  }

  void change_weapon() {
    Slot slot = hands_.slot;
    if (pressed(Button::quick_swap)) slot = slot == Slot::melee ? hands_.last_gun : Slot::melee;
    if (command_.draw >= 1 && command_.draw <= slot_count) slot = static_cast<Slot>(command_.draw - 1);
    if (slot == hands_.slot) return;
    hands_.slot = slot;
    if (slot != Slot::melee) hands_.last_gun = slot;
    hands_.aim = 0;
    hands_.streak = 0;
    hands_.backhand = false;
    raise();
  }

  // A shock costs the draw or the charge, but not the arrow or the cup.
  void flinch() {
    if (doing(Activity::drawing) || doing(Activity::winding_up)) begin(Activity::ready);
    hands_.burst_left = 0;
  }

  void throw_things() {
    if (doing(Activity::winding_up) || doing(Activity::throwing) || doing(Activity::stabbing)) return;
    if (pressed(Button::cup) && hands_.cups > 0)
      begin(Activity::winding_up, cup_charge_seconds);
    else if (pressed(Button::smoke) && hands_.smokes > 0)
      let_go(Cause::smoke, hands_.smokes);
    else if (pressed(Button::stake) && hands_.stakes > 0)
      let_go(Cause::stake, hands_.stakes);
  }

  void let_go(Cause cause, int& stock) {
    events_.push_back(throw_of(fighter_, cause, world_));
    stock = std::max(0, stock - 1);
    if (cause != Cause::smoke) fighter_.shield_ticks = 0;
    begin(Activity::throwing, throw_seconds);
  }

  void attack() {
    const Weapon& held = hands_.held();
    if (doing(Activity::drawing)) {
      if (!command_.held(Button::fire)) fire(mix(held.pull.slack, held.pull.taut, progress_of(hands_)));
      return;
    }
    const bool interrupts = loading_shells() && hands_.rounds().loaded > 0;
    if (!(idle() || interrupts) || hands_.cooldown() > 0) return;
    const bool repeats = held.automatic || held.draw_seconds > 0;
    const bool pulled =
        hands_.click_ticks > 0 || hands_.burst_left > 0 || (repeats && command_.held(Button::fire));
    if (held.stab.damage > 0 && command_.held(Button::aim))
      swing(true);
    else if (pulled)
      pull_trigger();
  }

  void pull_trigger() {
    const Weapon& held = hands_.held();
    const bool clicked = hands_.click_ticks > 0;
    hands_.click_ticks = 0;
    if (held.delivery == Delivery::blade) {
      swing(false);
    } else if (hands_.rounds().loaded == 0) {
      if (clicked) tell(EventKind::dry_fired);
    } else if (held.draw_seconds > 0) {
      begin(Activity::drawing, held.draw_seconds);
      tell(EventKind::began_draw);
    } else {
      fire(1);
    }
  }

  void fire(float power) {
    Event& fired = tell(EventKind::fired);
    fired.toward = direction_of(fighter_.aim());
    fired.spread = spread_of(fighter_);
    fired.power = power;
    fired.amount = hands_.seed;
    hands_.seed = (hands_.seed + 1) & seed_mask;

    const int burst = hands_.burst_left > 0 ? hands_.burst_left : hands_.held().burst.rounds;
    int& loaded = hands_.rounds().loaded;
    loaded = std::max(0, loaded - 1);
    begin(Activity::ready);
    hands_.burst_left = std::min(burst - 1, loaded);
    hands_.cooldown() += jiffies(pause_after_shot(hands_));
    fighter_.shield_ticks = 0;
    kick(hands_);
  }

  void swing(bool heavy) {
    const Weapon& held = hands_.held();
    Event& swung = tell(EventKind::swung);
    swung.toward = direction_of(fighter_.aim());
    swung.mark(Mark::heavy, heavy);
    if (heavy) {
      begin(Activity::stabbing, held.stab.interval);
    } else {
      begin(Activity::ready);
      hands_.backhand = !hands_.backhand;
    }
    hands_.cooldown() += jiffies(heavy ? held.stab.interval : held.interval);
    fighter_.shield_ticks = 0;
  }

  bool can_load() const {
    return hands_.rounds().loaded < hands_.held().magazine &&
           (hands_.bottomless || hands_.rounds().spare > 0);
  }

  void load(int most) {
    Ammunition& rounds = hands_.rounds();
    int count = std::min(most, hands_.held().magazine - rounds.loaded);
    if (!hands_.bottomless) {
      count = std::min(count, rounds.spare);
      rounds.spare -= count;
    }
    rounds.loaded += count;
    tell(EventKind::loaded);
  }

  void reload() {
    const bool wanted = hands_.rounds().loaded == 0 || command_.held(Button::reload);
    if (!wanted || !idle() || hands_.burst_left > 0 || !can_load()) return;
    const Weapon& held = hands_.held();
    if (held.opening > 0)
      begin(Activity::opening, held.opening);
    else
      begin(Activity::reloading, held.reload);
    tell(EventKind::began_reload);
  }

  void inspect() {
    const bool free = !command_.held(Button::aim) && !command_.held(Button::fire) && hands_.cooldown() <= 0;
    if (doing(Activity::inspecting) && !(free && command_.held(Button::inspect)))
      begin(Activity::ready);
    else if (doing(Activity::ready) && free && pressed(Button::inspect))
      begin(Activity::inspecting, inspect_seconds);
  }

  Fighter& fighter_;
  Hands& hands_;
  const Command& command_;
  const World& world_;
  Events& events_;
};

// Forward, right and down from the eye, but short of any wall in the way.
Vec3 throwing_hand(const Fighter& fighter, Vec3 forward, const World& world) {
  constexpr float clearance = 0.1f;
  const Vec3 right = normalised(cross(forward, up()));
  const Vec3 arm = forward * 0.45f + right * 0.28f - up(0.2f);
  const auto wall = world.trace(fighter.eye(), normalised(arm), length(arm) + clearance);
  return fighter.eye() + (wall ? normalised(arm) * std::max(0.f, wall->distance - clearance) : arm);
}

}  // namespace

void work_hands(Fighter& fighter, const Command& command, const World& world, Events& events) {
  Work(fighter, command, world, events).run();
}

void occupy(Hands& hands, Activity activity, float seconds) {
  hands.activity = activity;
  hands.remaining = hands.duration = jiffies(seconds);
  hands.burst_left = 0;
}

void take_up_arms(Hands& hands) {
  occupy(hands, Activity::raising, handling(hands.held().kind).raise_seconds);
}

Event throw_of(const Fighter& fighter, Cause cause, const World& world) {
  const Hands& hands = fighter.hands;
  const float charge = hands.activity == Activity::winding_up ? progress_of(hands) : 0;
  const float speed = cause == Cause::cup ? mix(weakest_cup_speed, strongest_cup_speed, charge) : toss_speed;
  const Vec3 forward = direction_of(fighter.aim());
  return {.kind = EventKind::threw,
          .cause = cause,
          .weapon = hands.held().kind,
          .at = throwing_hand(fighter, forward, world),
          .toward = forward * speed + up(lob_speed)};
}

Hands fresh_hands(const Loadout& loadout) {
  Hands hands{.loadout = loadout, .cups = 1, .smokes = 1, .stakes = 1};
  for (int slot = 0; slot < slot_count; ++slot) {
    const Weapon& carried = weapon(loadout.weapons[slot]);
    hands.ammunition[slot] = {carried.magazine, carried.reserve};
  }
  take_up_arms(hands);
  return hands;
}

}  // namespace qm::shooter
