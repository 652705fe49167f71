#include "games/shooter/view/match/bursts.hpp"

#include "games/shooter/view/models/armoury.hpp"

namespace qm::shooter {
namespace {

using gfx::Blot;
using enum Particle::Fade;

constexpr Colour cream = rgb(0xFFF8E8);
constexpr Colour spark_yellow = rgb(0xFFD86B);
constexpr Colour flame_orange = rgb(0xFF8A2B);
constexpr Colour soot = rgb(0x66565A);
constexpr Colour beer = rgb(0xFFB62E);
constexpr Colour yolk = rgb(0xFFC21F);
constexpr Colour snout_pink = rgb(0xFF8FA3);
constexpr Colour confetti_colours[] = {palette::tomato, palette::corn, palette::lake, palette::leaf,
                                       rgb(0xE86BD0)};

}  // namespace

Vec3 Bursts::anywhere() {
  const Vec3 way{between(-1, 1), between(-1, 1), between(-1, 1)};
  return normalised(way) * between(0.4f, 1);
}

void Bursts::fling(int count, const Particle& kind, float speed, float spread) {
  for (int i = 0; i < count; ++i) {
    Particle particle = kind;
    const Vec3 way = anywhere();
    particle.position += way * spread;
    particle.velocity += way * speed;
    particle.size *= between(0.7f, 1.2f);
    particle.life *= between(0.7f, 1.2f);
    particle.spin *= between(-1, 1);
    if (kind.spin != 0) particle.style.rotation = between(0, gfx::full_turn);
    particles_.add(particle);
  }
}

void Bursts::flash(Vec3 at, float radius, Colour colour, Blot shape, float life) {
  particles_.add({.position = at,
                  .life = life,
                  .size = radius,
                  .fade = thin,
                  .style = {shape, colour, between(0, 6), 0.7f}});
}

void Bursts::chips(const Strike& strike, bool sparing) {
  const Vec3 at = strike.point + strike.normal * 0.08f;
  const Colour colour = rgb(strike.solid->colour);
  fling(1,
        {.position = at,
         .velocity = strike.normal * 1.4f,
         .life = 0.42f,
         .size = 0.3f,
         .fade = thin,
         .drag = 4,
         .spin = 2,
         .style = {Blot::puff, palette::light(colour, 0.6f)}},
        0.4f);
  fling(sparing ? 1 : 4,
        {.position = at,
         .velocity = strike.normal * 3 + up(1),
         .life = 0.45f,
         .size = 0.035f,
         .gravity = 14,
         .spin = 16,
         .style = {Blot::square, palette::shade(colour, 0.15f)}},
        2.4f);
  if (strike.solid->stuff == Stuff::tin || strike.solid->stuff == Stuff::paint)
    sparks(at, spark_yellow, sparing ? 1 : 3);
  if (!sparing) flash(at, 0.22f, spark_yellow, Blot::star, 0.08f);
}

void Bursts::wound(Vec3 at, bool head) {
  flash(at, head ? 0.6f : 0.4f, head ? spark_yellow : cream, Blot::star, 0.16f);
  fling(head ? 6 : 3,
        {.position = at,
         .velocity = up(1.5f),
         .life = 0.4f,
         .size = head ? 0.11f : 0.06f,
         .gravity = 9,
         .spin = 9,
         .style = {head ? Blot::star : Blot::disc, head ? palette::corn : snout_pink}},
        3.5f);
}

void Bursts::pop_of_pig(Vec3 feet) {
  const Vec3 middle = feet + up(1);
  flash(middle, 1.9f, cream, Blot::ring, 0.28f);
  fling(11,
        {.position = middle,
         .velocity = up(0.6f),
         .life = 0.55f,
         .size = 0.42f,
         .fade = swell_and_shrink,
         .gravity = -2,
         .drag = 5,
         .style = {.colour = cream},
         .model = puff_model},
        4.5f, 0.55f);
  fling(8,
        {.position = middle,
         .velocity = up(3),
         .life = 0.7f,
         .size = 0.15f,
         .gravity = 12,
         .spin = 8,
         .style = {Blot::star, palette::corn}},
        6);
}

void Bursts::birth(Vec3 feet) {
  fling(9,
        {.position = feet + up(0.8f),
         .velocity = up(1.6f),
         .life = 0.7f,
         .size = 0.12f,
         .spin = 4,
         .style = {Blot::star, cream, 0, 0.6f}},
        0.5f, 0.8f);
  dust(feet, 1);
}

void Bursts::dust(Vec3 feet, float strength) {
  for (int i = 0; i < 5; ++i) {
    const Vec3 way = normalised(level(anywhere()));
    fling(1,
          {.position = feet + way * 0.35f + up(0.08f),
           .velocity = way * (2.6f * strength),
           .life = 0.38f,
           .size = 0.15f * strength,
           .fade = swell_and_shrink,
           .gravity = -1,
           .drag = 6,
           .style = {.colour = rgb(0xF0E2C4)},
           .model = puff_model},
          0.3f);
  }
}

void Bursts::blast(Vec3 at, float radius) {
  flash(at, radius * 0.9f, spark_yellow, Blot::star, 0.14f);
  flash(at, radius, cream, Blot::ring, 0.3f);
  Particle fire{.position = at,
                .life = 0.34f,
                .size = radius * 0.2f,
                .fade = swell_and_shrink,
                .gravity = -6,
                .drag = 7,
                .style = {.colour = spark_yellow},
                .model = fireball_model};
  fling(6, fire, radius * 1.5f, radius * 0.1f);
  fire.style.colour = flame_orange;
  fire.life = 0.48f;
  fling(9, fire, radius * 3, radius * 0.15f);
  fling(9,
        {.position = at,
         .life = 1,
         .size = radius * 0.16f,
         .fade = swell_and_shrink,
         .gravity = -7,
         .drag = 3,
         .style = {.colour = soot},
         .model = puff_model,
         .age = -0.12f},
        radius, radius * 0.3f);
  sparks(at, spark_yellow, 14);
}

void Bursts::billow(Vec3 at, float radius, Colour colour, int lumps) {
  fling(lumps,
        {.position = at,
         .velocity = up(0.6f),
         .life = 0.5f,
         .size = radius * 0.3f,
         .fade = swell_and_shrink,
         .gravity = -2,
         .drag = 5,
         .style = {.colour = colour},
         .model = puff_model},
        radius * 3.2f, radius * 0.35f);
}

void Bursts::scraps(Vec3 at, Colour colour, int count) {
  fling(count,
        {.position = at,
         .velocity = up(3.5f),
         .life = 0.7f,
         .size = 0.09f,
         .gravity = 14,
         .spin = 12,
         .style = {Blot::square, colour},
         .bounces = true},
        4.5f, 0.3f);
}

void Bursts::shock_wave(Vec3 feet, float radius, Colour colour) {
  constexpr int count = 28;
  constexpr float seconds = 0.45f;
  for (int i = 0; i < count; ++i) {
    particles_.add({.position = feet + up(0.4f),
                    .velocity = direction_of({i * gfx::full_turn / count, 0}) * (radius / seconds),
                    .life = seconds,
                    .size = 0.55f,
                    .fade = thin,
                    .spin = 3,
                    .style = {Blot::puff, colour, 0, 0.4f}});
  }
}

void Bursts::party(Vec3 at, float radius) {
  flash(at, radius * 0.8f, spark_yellow, Blot::star, 0.14f);
  flash(at, radius, cream, Blot::ring, 0.3f);
  fling(8,
        {.position = at,
         .life = 0.38f,
         .size = radius * 0.15f,
         .fade = swell_and_shrink,
         .drag = 7,
         .style = {.colour = beer},
         .model = fireball_model},
        radius * 2.2f, radius * 0.1f);
  fling(13,
        {.position = at,
         .velocity = up(5),
         .life = 0.85f,
         .size = radius * 0.11f,
         .fade = swell_and_shrink,
         .gravity = 3,
         .drag = 4,
         .style = {.colour = cream},
         .model = puff_model,
         .age = -0.04f},
        radius * 2, radius * 0.15f);
  fling(16,
        {.position = at,
         .velocity = up(7),
         .life = 0.9f,
         .size = 0.1f,
         .gravity = 20,
         .style = {Blot::disc, beer}},
        9);
  for (const Colour colour : confetti_colours) {
    fling(11,
          {.position = at,
           .velocity = up(9),
           .life = 2.2f,
           .size = 0.085f,
           .gravity = 6,
           .drag = 3.2f,
           .spin = 14,
           .style = {Blot::square, colour}},
          radius * 2.6f);
  }
}

void Bursts::popcorn(Vec3 at, float radius) {
  flash(at, radius * 0.55f, spark_yellow, Blot::star, 0.12f);
  fling(3,
        {.position = at,
         .life = 0.3f,
         .size = radius * 0.15f,
         .fade = swell_and_shrink,
         .drag = 6,
         .style = {.colour = cream},
         .model = puff_model},
        radius * 2);
  fling(4,
        {.position = at + up(0.1f),
         .velocity = up(3.5f),
         .life = 1.2f,
         .size = 1,
         .gravity = 16,
         .spin = 10,
         .model = popcorn_model(),
         .bounces = true},
        4);
}

void Bursts::splat(Vec3 at, Vec3 normal) {
  for (const Colour colour : {yolk, cream}) {
    fling(6,
          {.position = at + normal * 0.1f,
           .velocity = normal * 2 + up(1),
           .size = 0.06f,
           .gravity = 14,
           .spin = 9,
           .style = {colour == yolk ? Blot::disc : Blot::square, colour}},
          3);
  }
}

void Bursts::sparks(Vec3 at, Colour colour, int count) {
  fling(count,
        {.position = at,
         .velocity = up(2),
         .life = 0.3f,
         .size = 0.035f,
         .gravity = 14,
         .style = {.colour = colour, .glow = 0.7f},
         .trail = 0.04f},
        5 + count * 0.7f);
}

void Bursts::twinkles(Vec3 at, Colour colour) {
  fling(7,
        {.position = at,
         .velocity = up(1.6f),
         .life = 0.55f,
         .size = 0.11f,
         .spin = 5,
         .style = {Blot::star, colour, 0, 0.4f}},
        1.2f, 0.45f);
}

void Bursts::exhaust(Vec3 at) {
  fling(1,
        {.position = at,
         .life = 0.6f,
         .size = 0.15f,
         .fade = swell_and_shrink,
         .gravity = -5,
         .style = {.colour = cream},
         .model = puff_model,
         .age = -0.04f},
        0.5f);
}

void Bursts::spurt(Vec3 at, Colour colour) {
  flash(at + up(0.2f), 0.7f, spark_yellow, Blot::star, 0.1f);
  fling(2,
        {.position = at,
         .velocity = up(4),
         .life = 0.5f,
         .size = 0.32f,
         .fade = swell_and_shrink,
         .drag = 5,
         .style = {.colour = colour},
         .model = puff_model},
        1.5f);
}

void Bursts::flak(Vec3 at) {
  flash(at, 1.3f, spark_yellow, Blot::star, 0.14f);
  sparks(at, spark_yellow, 3);
}

void Bursts::plume(Vec3 at, bool sooty, bool burning) {
  Particle puff{.position = at,
                .life = 1.3f,
                .size = 0.9f,
                .fade = swell_and_shrink,
                .gravity = -1,
                .style = {.colour = sooty ? soot : cream},
                .model = puff_model};
  fling(1, puff, 0.8f, 0.5f);
  if (!burning) return;
  puff.life = 0.4f;
  puff.style.colour = flame_orange;
  puff.model = fireball_model;
  fling(1, puff, 2, 1.2f);
}

void Bursts::steam(Vec3 at) {
  fling(1,
        {.position = at,
         .velocity = up(0.9f),
         .life = 0.8f,
         .size = 0.2f,
         .fade = thin,
         .spin = 2,
         .style = {Blot::puff, cream.faded(0.7f)}},
        0.15f, 0.25f);
  fling(1,
        {.position = at,
         .velocity = up(2.2f),
         .life = 0.4f,
         .size = 0.022f,
         .gravity = 10,
         .style = {Blot::disc, spark_yellow}},
        1, 0.2f);
}

void Bursts::casing(const gfx::Model& model, Vec3 at, Vec3 velocity) {
  fling(1,
        {.position = at,
         .velocity = velocity,
         .life = 1.1f,
         .size = 1,
         .gravity = 16,
         .spin = 22,
         .model = model,
         .bounces = true},
        0.6f);
}

}  // namespace qm::shooter
