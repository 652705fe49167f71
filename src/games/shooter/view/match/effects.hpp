#pragma once

#include <deque>

#include "games/shooter/net/moment.hpp"
#include "games/shooter/view/match/bursts.hpp"

namespace qm::shooter {

// What shots, blasts and deaths leave in the air and on the walls. None of it touches the rules.
class Effects {
 public:
  explicit Effects(const World& world) : world_(world) {}
  Effects(const Effects&) = delete;
  Effects& operator=(const Effects&) = delete;

  void notice(const Event& event, Seat self);
  // Tracers are drawn from the muzzle, though bullets leave from the eye.
  void show_shot(const Event& fired, Vec3 muzzle, std::span<const BulletPath> paths, const Moment& moment);
  void advance(const Moment& moment, float seconds);
  void draw(gfx::Renderer& renderer) const;

 private:
  struct Tracer {
    Vec3 from;
    Vec3 to;
    float speed = 0;
    float width = 0;
    // Hangs in the air after a sniper's bullet.
    bool vapour = false;
    // Flies in place of a streak, and stays if it has a wall to stick in.
    gfx::Model dart;
    bool sticks = false;
    float age = 0;

    float flight_seconds() const { return distance(from, to) / speed; }
    float life() const;
    void draw(gfx::Renderer& renderer) const;
  };
  struct Stain {
    Vec3 at;
    Vec3 normal;
    float radius = 0;
    gfx::BlotStyle style;
    float age = 0;
  };
  struct Glow {
    Vec3 at;
    float radius = 0;
    Colour colour;
    float life = 0;
    float age = 0;
  };

  void show_death(const Event& event);
  void show_news(const Event& event);
  void explode(const Event& event);
  void show_break(const Event& event);
  void show_strafing(const Event& event, bool own);
  void trail(const Craft& craft, Seat self);
  void show_cut(const Event& swing);
  void stain(Vec3 at, Vec3 normal, float radius, gfx::Blot shape, Colour colour);
  void stain_nearest(Vec3 at, float radius, gfx::Blot shape, Colour colour);

  const World& world_;
  Particles particles_;
  Bursts bursts_{particles_};
  std::deque<Tracer> tracers_;
  std::deque<Stain> stains_;
  std::vector<Glow> glows_;
  float until_trails_ = 0;
};

}  // namespace qm::shooter
