#pragma once

#include "audio/mixer.hpp"
#include "games/shooter/net/moment.hpp"
#include "games/shooter/rules/bullets.hpp"

namespace qm::shooter {

struct Listener {
  Vec3 position;
  float yaw = 0;
};

// Things that follow one another closely enough, each a step higher than the last.
class Chain {
 public:
  explicit Chain(float patience) : patience_(patience) {}

  // Gives the pitch of this link.
  float extend(float now);
  void snap() { last_ = -1e9f; }

 private:
  float patience_;
  float last_ = -1e9f;
  std::size_t links_ = 0;
};

// All that a match sounds, placed left and right and faded by distance and walls.
class Soundscape {
 public:
  Soundscape(audio::Mixer& mixer, const World& world);

  // Once a frame, before its events: footsteps, bolts and magazines, sabres, rockets and sizzling bacon.
  void advance(const Moment& moment, const Listener& listener, float seconds);
  // Any event. The player's own hits and kills ring in their ear, rising through a chain.
  void hear(const Event& event);
  // A bullet's impacts, and its whistle if it passes close by.
  void hear(const Event& fired, const BulletPath& path);

  // For what only a mode knows the place of. It is half as loud `carry` away.
  void play_at(const audio::Effect& effect, Vec3 at, float carry) {
    play(effect, {.at = at, .carry = carry, .volume = 1.4f});
  }

  // The cup's two calls, in place of its knock and its boom.
  bool cup_calls = true;

 private:
  // How a sound leaves its source.
  struct Source {
    Vec3 at;
    // It is half as loud this far away.
    float carry = 8;
    float volume = 1;
    float pitch = 1;
    // The listener's own doing, which is heard in the head.
    bool own = false;
    audio::Bus bus = audio::Bus::effects;
  };

  struct Walker {
    std::optional<Figure> last;
    // Since the last footfall.
    float metres = 0;
    bool left_foot = false;
  };

  void play(const audio::Effect& effect, const Source& source);
  void ring(const audio::Effect& effect, float pitch = 1);
  Source from(Seat seat, Vec3 at, float carry) const;
  // Whether a beat that comes round this often fell within the last frame.
  bool on_beat(float period, int whose) const;

  void follow_feet(Seat seat, const Figure& figure);
  void follow_hands(Seat seat, const Figure& figure, const Figure& last);
  void follow_hum(Seat seat, const Figure& figure);
  void follow_thing(const Thing& thing);
  void follow_craft(const Craft& craft);
  void follow_creatures(const Creatures& creatures);
  void step_on_ground(Vec3 feet, const Source& source);

  void hear_fighter(const Event& event);
  void hear_harm(const Event& event);
  void hear_death(const Event& event);
  void hear_blast(const Event& event);
  void hear_sky(const Event& event);
  void hear_news(const Event& event);

  audio::Mixer* mixer_;
  const World* world_;
  Listener listener_;
  Seat self_ = nobody;
  std::array<Walker, max_players> walkers_;
  std::array<Act, max_creatures> acts_{};
  float clock_ = 0;
  float frame_seconds_ = 0;
  Chain hits_{0.9f};
  Chain kills_{6};
};

}  // namespace qm::shooter
