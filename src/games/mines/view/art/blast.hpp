#pragma once

#include <span>

#include "gfx/brush.hpp"
#include "gfx/canvas.hpp"

namespace qm::mines::bomb_parts {

// A stretch of a blast's progress.
struct Spell {
  float from = 0;
  float to = 1;
};

// Pieces thrown out all round, which rise and fall again.
struct Debris {
  gfx::Art art;
  int count = 8;
  int variants = 1;
  Spell spell{0.02f, 0.8f};
  float reach = 250;
  float lift = 90;
  float size = 1;
  // Radians in a flight. With none, each piece points the way that it is going.
  float spin = 9;
  // Light things rock and turn over as they come down.
  bool flutters = false;
  // Dealt to the pieces in turn.
  std::span<const Colour> tints;
};

// A ring of puffs that swells, drifts and thins.
struct Cloud {
  gfx::Art art;
  int count = 7;
  Spell spell;
  Vec2 spread{100, 100};
  // Where its middle ends up.
  Vec2 drift;
  float size = 1;
  Colour tint = palette::white;
};

// One moment of an explosion, and the moves that all five are made from. Each move takes the same random
// numbers whether or not it is showing, so that no piece jumps when another comes or goes.
class Blast {
 public:
  Blast(gfx::Canvas& canvas, float progress, int variety)
      : canvas_(canvas), progress_(progress), scatter_(variety), side_(variety % 2 == 0 ? 1 : -1) {}

  // From 0 to 1 over the spell, and outside that range before and after it.
  float age(Spell spell) const { return (progress_ - spell.from) / (spell.to - spell.from); }
  // 1 or -1, for what goes off to one side.
  float side() const { return side_; }
  float random(float low, float high) { return scatter_.between(low, high); }

  // Draws a sprite while its age is between 0 and 1, and fades it at the end of that.
  void show(const gfx::Art& art, float age, Vec2 at, const gfx::SpriteStyle& style) const;

  void flash(Colour colour, float radius, Spell spell) const;
  void wave(Colour colour, float radius, Spell spell) const;
  // Snaps open white, passes its size, and dies away to `last_size`.
  void burst(const gfx::Art& art, Spell spell, float last_size);
  void fling(const Debris& debris);
  void billow(const Cloud& cloud);
  // One large piece, which tumbles over an arc to `landing`.
  void toss(const gfx::Art& art, Vec2 landing, float lift, float spin, Spell spell) const;

 private:
  gfx::Canvas& canvas_;
  float progress_;
  gfx::Scatter scatter_;
  float side_;
};

constexpr Vec2 evenly(float size) { return {size, size}; }
// From 0 at `from` to 1 at `to`, and level outside them.
constexpr float ramp(float value, float from, float to) { return clamp01((value - from) / (to - from)); }

}  // namespace qm::mines::bomb_parts
