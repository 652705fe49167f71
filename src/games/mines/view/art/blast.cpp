#include "games/mines/view/art/blast.hpp"

#include "games/mines/view/art/bomb_parts.hpp"

namespace qm::mines::bomb_parts {

using namespace gfx;

void Blast::show(const Art& art, float age, Vec2 at, const SpriteStyle& style) const {
  if (age < 0 || age >= 1) return;
  const auto dying = canvas_.faded(ramp(age, 1, 0.8f));
  canvas_.sprite(art, at, style);
}

void Blast::flash(Colour colour, float radius, Spell spell) const {
  const float t = age(spell);
  show(glow, t, {},
       {.stretch = evenly(radius / glow.bounds.right() * mix(0.6f, 1, ease_out(3 * t))),
        .tint = colour.faded(1 - ease_in(t))});
}

void Blast::wave(Colour colour, float radius, Spell spell) const {
  const float t = age(spell);
  show(shock_wave, t, {},
       {.stretch = evenly(radius / shock_wave.bounds.right() * ease_out(t)),
        .tint = colour.faded(1 - ease_in(t))});
}

void Blast::burst(const Art& art, Spell spell, float last_size) {
  const float t = age(spell);
  const float size = mix(0.25f, 1, overshoot(t * 3)) * mix(1, last_size, ease_in(ramp(t, 0.5f, 1)));
  show(art, t, {},
       {.stretch = evenly(size),
        .rotation = random(-0.5f, 0.5f) + 0.12f * side_ * t,
        .flash = palette::white.faded(ramp(t, 0.14f, 0.04f))});
}

void Blast::fling(const Debris& debris) {
  for (int piece = 0; piece < debris.count; ++piece) {
    const Vec2 way = direction(full_turn * (piece + random(0, 1)) / debris.count);
    // The ground is seen at a slant, so a throw covers less of the screen up and down.
    const Vec2 landing = way * Vec2{1, 0.8f} * (debris.reach * random(debris.flutters ? 0.3f : 0.55f, 1));
    const float lift = debris.lift * random(0.6f, 1);
    const float spin = debris.spin * random(0.5f, 1) * (way.x < 0 ? -1 : 1);
    const float size = debris.size * random(0.7f, 1.15f);
    const float t = age(debris.spell) * random(1, 1.12f);

    const auto place = [&](float when) {
      const float height = hop(debris.flutters ? std::sqrt(clamp01(when)) : when);
      return landing * mix(when, ease_out(debris.flutters ? 1.6f * when : when), 0.8f) -
             Vec2{0, lift * height};
    };
    const Vec2 heading = place(t + 0.01f) - place(t);
    const float rocking = debris.flutters ? std::sin(t * 11 + piece) : 0;
    show(debris.art.with(piece % debris.variants), t, place(t) + Vec2{14 * t * rocking, 0},
         {.stretch = Vec2{1, 1 - 0.6f * rocking * rocking} * (size * mix(1, 0.5f, ramp(t, 0.7f, 1))),
          .rotation = spin == 0 ? std::atan2(heading.y, heading.x) : piece + spin * t,
          .tint = debris.tints.empty() ? palette::white : debris.tints[piece % debris.tints.size()]});
  }
}

// The last puff fills the middle of the ring.
void Blast::billow(const Cloud& cloud) {
  for (int index = 0; index < cloud.count; ++index) {
    const bool middle = index == cloud.count - 1;
    const Vec2 way = direction(full_turn * (index + random(0, 0.5f)) / (cloud.count - 1));
    const Vec2 offset = way * cloud.spread * (middle ? 0 : random(0.8f, 1.05f));
    const float size = cloud.size * random(0.8f, 1.1f) * (middle ? 1.2f : 1);
    const float t = age(cloud.spell) * random(1, 1.08f);
    const float thinning = ramp(t, 0.55f, 1);
    show(cloud.art.with(index % 2), t,
         offset * (0.8f * ease_out(t * 3) + 0.4f * t) + cloud.drift * ease_in_out(0.1f + 0.9f * t),
         {.stretch = evenly(size * overshoot(t * 4) * (1 - 0.75f * ease_in(thinning))),
          .rotation = way.x * t,
          .tint = cloud.tint.faded(1 - 0.4f * ease_in(thinning))});
  }
}

void Blast::toss(const Art& art, Vec2 landing, float lift, float spin, Spell spell) const {
  const float t = age(spell);
  const Vec2 at = landing * Vec2{side_, 1} * mix(t, ease_out(t), 0.5f) - Vec2{0, lift * hop(t)};
  show(art, t, at, {.stretch = evenly(1 + 0.2f * hop(t)), .rotation = spin * side_ * t});
}

}  // namespace qm::mines::bomb_parts
