#pragma once

#include "games/shooter/rules/bullets.hpp"
#include "games/shooter/view/match/particles.hpp"
#include "gfx/brush.hpp"

namespace qm::shooter {

// The recipes of particles, each named for what it shows.
class Bursts {
 public:
  explicit Bursts(Particles& particles) : particles_(particles) {}

  void chips(const Strike& strike, bool sparing);
  void wound(Vec3 at, bool head);
  void pop_of_pig(Vec3 feet);
  void birth(Vec3 feet);
  void dust(Vec3 feet, float strength);
  void blast(Vec3 at, float radius);
  // The cup's: beer, foam and confetti.
  void party(Vec3 at, float radius);
  // Lumps of one colour that billow out and rise: gas, a zombie's end, the earth that it comes up through.
  void billow(Vec3 at, float radius, Colour colour, int lumps = 7);
  void scraps(Vec3 at, Colour colour, int count);
  // Runs out along the ground.
  void shock_wave(Vec3 feet, float radius, Colour colour);
  void popcorn(Vec3 at, float radius);
  void splat(Vec3 at, Vec3 normal);
  void sparks(Vec3 at, Colour colour, int count);
  void twinkles(Vec3 at, Colour colour);
  void exhaust(Vec3 at);
  // Where a bullet from the sky lands, where one hits an aircraft, and what that leaves behind it.
  void spurt(Vec3 at, Colour colour);
  void flak(Vec3 at);
  void plume(Vec3 at, bool sooty, bool burning);
  void steam(Vec3 at);
  void casing(const gfx::Model& model, Vec3 at, Vec3 velocity);

  float between(float low, float high) { return scatter_.between(low, high); }
  // Within a ball of radius 1, and not near its middle.
  Vec3 anywhere();

 private:
  // Copies of `kind`, each flung another way at up to `speed`, and of another size and life.
  void fling(int count, const Particle& kind, float speed, float spread = 0);
  void flash(Vec3 at, float radius, Colour colour, gfx::Blot shape, float life);

  Particles& particles_;
  gfx::Scatter scatter_{1};
};

}  // namespace qm::shooter
