#include "games/shooter/view/sound/soundscape.hpp"

#include <cmath>

#include <utility>
#include "games/shooter/view/models/beats.hpp"
#include "games/shooter/view/sound/effects.hpp"
#include "games/shooter/view/sound/mode_sounds.hpp"
#include "games/shooter/view/sound/streak_sounds.hpp"
#include "games/shooter/view/sound/weapon_sounds.hpp"

// Placing sounds, and those that follow from how things stand. What follows from events is in hearing.cpp.
namespace qm::shooter {
namespace {

constexpr float faintest = 0.03f;
// Even at arm's length, what others do is quieter than what the player does.
constexpr float others_volume = 0.7f;
constexpr float widest_pan = 0.9f;
constexpr float through_wall_volume = 0.55f;
constexpr float through_wall_muffle = 0.65f;
constexpr float behind_volume = 0.85f;
constexpr float behind_muffle = 0.35f;
constexpr float muffle_per_metre = 0.007f;
// A sound on a surface is not behind it.
constexpr float surface_clearance = 0.3f;

constexpr float step_carry = 7;
constexpr float handling_carry = 4;

}  // namespace

float Chain::extend(float now) {
  // Up a major scale.
  constexpr std::array<float, 8> semitones{0, 2, 4, 5, 7, 9, 11, 12};
  links_ = now - last_ > patience_ ? 0 : std::min(links_ + 1, semitones.size() - 1);
  last_ = now;
  return std::exp2(semitones[links_] / 12);
}

Soundscape::Soundscape(audio::Mixer& mixer, const World& world) : mixer_(&mixer), world_(&world) {}

void Soundscape::play(const audio::Effect& effect, const Source& source) {
  audio::Playback playback{.volume = source.volume, .pitch = source.pitch, .bus = source.bus};
  if (!source.own) {
    const float metres = distance(listener_.position, source.at);
    playback.volume *= others_volume / (1 + std::pow(metres / source.carry, 1.6f));
    if (playback.volume < faintest) return;

    const Vec3 toward = (source.at - listener_.position) / std::max(metres, 1.f);
    const float behind = std::max(0.f, -dot(toward, direction_of({listener_.yaw, 0})));
    playback.pan = widest_pan * (toward.x * std::cos(listener_.yaw) + toward.z * std::sin(listener_.yaw));
    playback.volume *= mix(1, behind_volume, behind);
    playback.muffle = behind * behind_muffle + metres * muffle_per_metre;
    if (!world_->clear_between(listener_.position, source.at - toward * surface_clearance)) {
      playback.volume *= through_wall_volume;
      playback.muffle += through_wall_muffle;
    }
  }
  mixer_->play(effect, playback);
}

void Soundscape::ring(const audio::Effect& effect, float pitch) { mixer_->play(effect, {.pitch = pitch}); }

Soundscape::Source Soundscape::from(Seat seat, Vec3 at, float carry) const {
  return {.at = at, .carry = carry, .own = seat != nobody && seat == self_};
}

bool Soundscape::on_beat(float period, int whose) const {
  const float now = clock_ / period + static_cast<float>(whose % 16) * 0.382f;
  return std::floor(now) != std::floor(now - frame_seconds_ / period);
}

void Soundscape::advance(const Moment& moment, const Listener& listener, float seconds) {
  listener_ = listener;
  self_ = moment.self;
  clock_ += seconds;
  frame_seconds_ = seconds;
  for (Seat seat = 0; seat < max_players; ++seat) {
    const std::optional<Figure>& figure = moment.figures[seat];
    std::optional<Figure>& last = walkers_[seat].last;
    if (figure && last) {
      follow_feet(seat, *figure);
      follow_hands(seat, *figure, *last);
      follow_hum(seat, *figure);
    }
    last = figure;
  }
  for (const Thing& thing : moment.things) follow_thing(thing);
  for (const Craft& craft : moment.crafts) follow_craft(craft);
  follow_creatures(moment.creatures);
}

void Soundscape::follow_craft(const Craft& craft) {
  if (!on_beat(sounds::engine_period, craft.id)) return;
  const bool aboard = craft.piloted && craft.owner == self_;
  play(sounds::engine_of(craft.kind), {.at = craft.position,
                                       .carry = std::max(30.f, 14 * rule_of(craft.kind).radius),
                                       .volume = aboard ? 0.6f : 1.4f,
                                       .pitch = craft.boosted ? 1.4f : 1,
                                       .own = aboard});
}

void Soundscape::follow_creatures(const Creatures& creatures) {
  for (std::size_t i = 0; i < creatures.size(); ++i) {
    const Creature& creature = creatures[i];
    const Act act = creature.present ? creature.act : Act::walking;
    const bool begins = std::exchange(acts_[i], act) != act;
    const sounds::CreatureVoice& voice = sounds::voice_of(creature.kind);
    if (!creature.present || voice.call == nullptr) continue;
    const float size = species(creature.kind).size;
    const Source source{.at = creature.body.position + up(size), .carry = 7 * size * size, .volume = 1.2f};
    if (const audio::Effect* effect = begins ? sounds::sound_of(act) : nullptr) play(*effect, source);
    if (act == Act::walking && on_beat(voice.seconds_between_calls, creature.id)) play(*voice.call, source);
  }
}

void Soundscape::follow_feet(Seat seat, const Figure& figure) {
  Walker& walker = walkers_[seat];
  if (!figure.grounded) return;
  walker.metres += length(level(figure.velocity)) * frame_seconds_;
  if (walker.metres < beat::stride) return;
  walker.metres = std::fmod(walker.metres, beat::stride);
  walker.left_foot = !walker.left_foot;

  Source source = from(seat, figure.position + up(0.5f), mix(step_carry, 2, figure.crouch));
  source.volume = (source.own ? 0.5f : 1.7f) * mix(1, 0.3f, figure.crouch);
  source.pitch = walker.left_foot ? 0.94f : 1.06f;
  step_on_ground(figure.position, source);
}

void Soundscape::step_on_ground(Vec3 feet, const Source& source) {
  const auto ground = world_->trace(feet + up(0.3f), up(-1), 1);
  const sounds::SurfaceVoice& voice =
      sounds::voice_of(ground && ground->solid ? ground->solid->stuff : Stuff::concrete);
  Source step = source;
  step.pitch *= voice.pitch;
  play(*voice.step, step);
}

void Soundscape::follow_hands(Seat seat, const Figure& figure, const Figure& last) {
  const sounds::WeaponVoice& voice = sounds::voice_of(figure.weapon);
  const sounds::Handling& parts = *voice.handling;
  // A correction from the room may set progress back a little, which is no new start.
  const bool goes_on = figure.weapon == last.weapon && figure.activity == last.activity &&
                       figure.progress > last.progress - 0.3f;
  const float before = goes_on ? last.progress : 0;
  Source source = from(seat, figure.eye(), handling_carry);
  source.pitch = voice.pitch;
  const auto cue = [&](Activity activity, float moment, const audio::Effect* effect) {
    if (effect && figure.activity == activity && before < moment && figure.progress >= moment)
      play(*effect, source);
  };
  cue(Activity::reloading, beat::unload, parts.unload);
  cue(Activity::reloading, beat::load, parts.load);
  cue(Activity::reloading, beat::rack, parts.rack);
  cue(Activity::loading_shell, beat::shell, parts.load);
  cue(Activity::recovering, beat::back, parts.back);
  cue(Activity::recovering, beat::home, parts.home);
  source.pitch = 1;
  if (figure.activity != last.activity && is_calling(figure.activity))
    play(figure.activity == Activity::calling ? sounds::radio_call : sounds::laptop, source);
}

void Soundscape::follow_hum(Seat seat, const Figure& figure) {
  const sounds::WeaponVoice& voice = sounds::voice_of(figure.weapon);
  if (!voice.handling->hums || !on_beat(sounds::hum_period, seat)) return;
  Source source = from(seat, figure.eye(), handling_carry);
  source.pitch = voice.pitch;
  play(sounds::saber_hum, source);
}

void Soundscape::follow_thing(const Thing& thing) {
  const sounds::ThingVoice& voice = sounds::voice_of(thing.kind);
  const audio::Effect* effect = thing.resting ? voice.rest : voice.flight;
  if (!effect || !on_beat(thing.resting ? sounds::sizzle_period : sounds::flight_period, thing.id)) return;
  // The Doppler shift, with sound slowed down so that it can be heard.
  const float closing = dot(thing.velocity, normalised(listener_.position - thing.position));
  play(*effect,
       {.at = thing.position, .carry = thing.resting ? 3.5f : 6, .volume = 1.4f, .pitch = 1 + closing / 150});
}

}  // namespace qm::shooter
