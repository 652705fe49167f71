#include "games/shooter/rules/handling.hpp"
#include "games/shooter/view/sound/effects.hpp"
#include "games/shooter/view/sound/mode_sounds.hpp"
#include "games/shooter/view/sound/soundscape.hpp"
#include "games/shooter/view/sound/streak_sounds.hpp"
#include "games/shooter/view/sound/weapon_sounds.hpp"
#include "games/shooter/view/wording.hpp"

namespace qm::shooter {
namespace {

constexpr float small_carry = 5;
constexpr float voice_carry = 11;
constexpr float call_carry = 22;
constexpr float blast_carry = 36;
constexpr float heavy_blast_radius = 10;
constexpr float whistle_within = 2.2f;

// An event's amount comes over the wire, so it may name nothing.
const sounds::ThingVoice& voice_of_thing(const Event& event) {
  const bool known = event.amount >= 0 && event.amount < thing_kind_count;
  return sounds::voice_of(known ? static_cast<ThingKind>(event.amount) : ThingKind::cloud);
}

const audio::Effect& pickup_sound(int kind) {
  constexpr std::array effects{&sounds::health_pickup, &sounds::ammo_pickup, &sounds::cup_pickup};
  return *effects[static_cast<std::size_t>(kind) % effects.size()];
}

// Each pig has a voice of his own.
float throat_of(Seat seat) { return 0.86f + 0.035f * static_cast<float>(seat * 7 % max_players); }

}  // namespace

void Soundscape::hear(const Event& event) {
  if (is_predicted(event.kind)) return hear_fighter(event);
  const Source actor = from(event.actor, event.at + up(0.3f), small_carry);
  switch (event.kind) {
    case EventKind::hurt: return hear_harm(event);
    case EventKind::died: return hear_death(event);
    case EventKind::exploded: return hear_blast(event);
    case EventKind::announced: return hear_news(event);
    case EventKind::strafed:
    case EventKind::dented: return hear_sky(event);
    case EventKind::spawned: return play(sounds::birth, actor);
    case EventKind::picked_up: return play(pickup_sound(event.amount), actor);
    case EventKind::ate_bacon: return play(sounds::munch, actor);
    case EventKind::zapped: return play(sounds::zap, {.at = actor.at, .carry = voice_carry});
    case EventKind::bounced:
      if (const audio::Effect* effect = voice_of_thing(event).bounce)
        play(*effect,
             {.at = event.at, .carry = voice_carry, .volume = std::clamp(event.power / 6, 0.3f, 1.3f)});
      return;
    case EventKind::broke:
      if (const audio::Effect* effect = voice_of_thing(event).end)
        play(*effect, {.at = event.at, .carry = voice_carry});
      return;
    default: return;
  }
}

void Soundscape::hear_fighter(const Event& event) {
  const sounds::WeaponVoice& voice = sounds::voice_of(event.weapon);
  Source source = from(event.actor, event.at, small_carry);
  const auto handle = [&](const audio::Effect* effect) {
    source.pitch = voice.pitch;
    if (effect) play(*effect, source);
  };
  switch (event.kind) {
    case EventKind::fired:
    case EventKind::swung:
      source.carry = handling(event.weapon).carry;
      return play(event.has(Mark::heavy) ? sounds::stab : *voice.shot, source);
    case EventKind::jumped: return play(sounds::jump, source);
    case EventKind::landed:
      source.volume = std::clamp(event.power / 11, 0.25f, 1.4f);
      if (event.actor >= 0 && event.actor < max_players) {
        if (const auto& figure = walkers_[event.actor].last) step_on_ground(figure->position, source);
      }
      return play(sounds::land, source);
    case EventKind::dry_fired: return handle(&sounds::dry_fire);
    case EventKind::raised: return handle(voice.handling->raise);
    case EventKind::began_draw: return handle(voice.handling->draw);
    case EventKind::threw:
      play(sounds::toss, source);
      if (event.cause != Cause::cup) return;
      source.carry = cup_calls ? call_carry : small_carry;
      source.bus = cup_calls ? audio::Bus::voice : audio::Bus::effects;
      return play(cup_calls ? sounds::throw_call : sounds::cup_knock, source);
    default: return;
  }
}

void Soundscape::hear_harm(const Event& event) {
  const bool head = event.has(Mark::head);
  const bool by_weapon = event.cause == Cause::weapon;
  Source victim = from(event.target, event.at, voice_carry);
  if (by_weapon && weapon(event.weapon).delivery == Delivery::blade) play(sounds::blade_hit, victim);
  if (victim.own) {
    ring(sounds::wound);
  } else if (event.actor == self_ && self_ != nobody) {
    const float pitch = hits_.extend(clock_);
    ring(head ? sounds::head_ding : sounds::hit_marker, head ? 1 : pitch);
  }
  if (is_creature(event.target)) return play(sounds::thud, victim);
  victim.pitch = throat_of(event.target);
  victim.volume = victim.own ? 0.6f : 1;
  play(head ? sounds::squeal : event.tick % 3 == 0 ? sounds::snort : sounds::oink, victim);
}

void Soundscape::hear_death(const Event& event) {
  Source victim = from(event.target, event.at + up(), call_carry);
  if (is_player(event.target)) victim.pitch = throat_of(event.target);
  play(is_player(event.target) ? sounds::death_pop
                               : *sounds::voice_of(static_cast<CreatureKind>(event.creature)).death,
       victim);
  if (victim.own) return kills_.snap();
  if (event.actor != self_ || self_ == nobody) return;
  ring(sounds::kill, kills_.extend(clock_));
  if (event.has(Mark::head)) ring(sounds::head_ding);
  hits_.snap();
}

void Soundscape::hear_blast(const Event& event) {
  const Source blast{.at = event.at + up(0.2f), .carry = blast_carry, .volume = 1.4f};
  if (event.cause == Cause::gas)
    return play(sounds::gas_burst, {.at = blast.at, .carry = call_carry, .volume = 1.4f});
  if (event.cause == Cause::bomb || event.power > heavy_blast_radius)
    return play(sounds::bomb_blast, {.at = blast.at, .carry = 4 * blast_carry, .volume = 1.4f});
  if (event.cause == Cause::smoke) return play(sounds::smoke_hiss, {.at = blast.at, .carry = voice_carry});
  if (event.cause == Cause::weapon && event.weapon == WeaponId::corn)
    return play(sounds::popcorn, {.at = blast.at, .carry = voice_carry, .volume = 1.4f});
  if (event.cause == Cause::cup) play(sounds::foam, blast);
  if (event.cause == Cause::cup && cup_calls)
    return play(sounds::blast_call,
                {.at = blast.at, .carry = call_carry, .volume = 1.4f, .bus = audio::Bus::voice});
  play(sounds::boom, blast);
}

void Soundscape::hear_sky(const Event& event) {
  if (event.kind == EventKind::dented) {
    if (event.actor == self_ || event.target == self_) ring(sounds::dent);
    return;
  }
  const bool aboard = event.actor == self_ && event.cause != Cause::hawk;
  if (event.amount >= 0 && event.amount < ordnance_count)
    play(sounds::shot_of(static_cast<Ordnance>(event.amount)),
         {.at = event.at, .carry = 1.5f * blast_carry, .own = aboard});
  play(sounds::near_miss, {.at = event.toward + up(0.3f), .carry = small_carry});
}

// Only what has a place. A mode's own screen sounds the rest.
void Soundscape::hear_news(const Event& event) {
  const Source source = from(event.actor, event.at + up(), call_carry);
  if (event.is(News::nuked)) ring(sounds::doomsday);
  if (event.is(News::downed))
    play(sounds::mayday, {.at = event.at, .carry = 2 * blast_carry, .volume = 1.4f});
  if (event.is(News::slammed)) play(sounds::slam, source);
  if (event.is(News::looted) || event.is(News::bomb_taken))
    play(sounds::loot, from(event.actor, source.at, small_carry));
  if (event.is(News::bomb_dropped)) play(sounds::can_clank, {.at = source.at, .carry = voice_carry});
  if (const audio::Effect* effect = event.is(News::used_power) ? sounds::sound_of(power_in(event)) : nullptr)
    play(*effect, source);
}

void Soundscape::hear(const Event& fired, const BulletPath& path) {
  bool struck_listener = false;
  for (const Strike& strike : path.strikes) {
    struck_listener |= strike.seat != nobody && strike.seat == self_;
    if (strike.kind != Strike::Kind::entry || !strike.solid) continue;
    const sounds::SurfaceVoice& voice = sounds::voice_of(strike.solid->stuff);
    play(*voice.impact, {.at = strike.point, .carry = 9, .pitch = voice.pitch});
  }
  if (fired.actor == self_ || struck_listener) return;

  const Vec3 along = normalised(path.end - fired.at);
  const float passes_at = dot(listener_.position - fired.at, along);
  const Vec3 nearest = fired.at + along * passes_at;
  if (passes_at > whistle_within && passes_at < distance(fired.at, path.end) &&
      distance(nearest, listener_.position) < whistle_within)
    play(sounds::near_miss, {.at = nearest, .carry = whistle_within, .volume = 1.4f});
}

}  // namespace qm::shooter
