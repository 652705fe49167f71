#pragma once

#include <vector>

#include "audio/sound.hpp"
#include "games/shooter/rules/things.hpp"

// What a match sounds, apart from its weapons.
namespace qm::shooter::sounds {

// Lasting sounds are played again this often.
inline constexpr float hum_period = 0.25f;
inline constexpr float sizzle_period = 0.37f;
inline constexpr float flight_period = 0.125f;

extern const audio::Effect dry_fire, stab, saber_hum, jump, land, near_miss;
extern const audio::Effect hit_marker, head_ding, kill, wound, blade_hit, oink, snort, squeal, death_pop,
    sizzle, bacon_flop, munch;
extern const audio::Effect boom, foam, popcorn, rocket_flight, disc_flight, disc_bounce, disc_break,
    egg_splat, toss, cup_knock, can_clank, smoke_hiss, stake_in, zap, health_pickup, ammo_pickup, cup_pickup,
    birth;
// "Granada!" and "Banana!"
extern const audio::Effect throw_call, blast_call;

struct SurfaceVoice {
  const audio::Effect* step = nullptr;
  const audio::Effect* impact = nullptr;
  float pitch = 1;
};

const SurfaceVoice& voice_of(Stuff stuff);

// Any may be silent.
struct ThingVoice {
  const audio::Effect* bounce = nullptr;
  const audio::Effect* end = nullptr;
  const audio::Effect* flight = nullptr;
  const audio::Effect* rest = nullptr;
};

const ThingVoice& voice_of(ThingKind kind);

void list_match_sounds(std::vector<const audio::Effect*>& list);
void list_surface_sounds(std::vector<const audio::Effect*>& list);

}  // namespace qm::shooter::sounds
