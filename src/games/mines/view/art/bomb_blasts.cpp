// Each explosion is a list of moves, from the back of the picture to the front.
#include "games/mines/view/art/blast.hpp"
#include "games/mines/view/art/bomb_parts.hpp"

namespace qm::mines::bomb_parts {
namespace {

using namespace gfx;
using namespace palette;

constexpr Colour smoke = rgb(0x8C8087);
constexpr Colour fumes = rgb(0xC6DC4A);
constexpr Colour dust = rgb(0xF0D9B0);
constexpr Colour ember_tints[] = {flame_yellow, flame_orange};
constexpr Colour beer_tints[] = {beer, beer, foam};
constexpr Colour confetti_tints[] = {rgb(0xFF5FA2), rgb(0x38B6FF), corn, rgb(0xA66BFF), rgb(0x2FD9A0)};
constexpr Colour spark_tints[] = {electric_cyan, flame_yellow, white};
constexpr Colour yolk_tints[] = {yolk};

// The stalk of the mushroom, which grows from the ground after its cap.
void draw_smoke_stalk(Blast& blast) {
  for (int level = 0; level < 5; ++level) {
    const float t = blast.age({0.2f, 0.8f + 0.04f * level});
    const Vec2 at{blast.random(-8, 8), -level * 36 * ease_out(t * 1.3f) - 20 * t};
    blast.show(puff.with(level % 2), t, at,
               {.stretch = evenly((0.72f - 0.04f * level) * ease_out(4 * t) * mix(1, 0.3f, ramp(t, 0.6f, 1))),
                .rotation = t * blast.side(),
                .tint = mix(flame_orange, smoke, ramp(t, 0.1f, 0.45f))});
  }
}

// It leaves sideways and bends upward, weaving like a loose balloon.
void draw_runaway_cylinder(Blast& blast) {
  constexpr Spell flight{0.06f, 0.8f};
  const auto place = [&](float t) {
    return Vec2{blast.side() * (245 * ease_out(t * 0.9f) + 14 * std::sin(t * 12)), -40 * t - 190 * t * t};
  };
  for (int index = 1; index <= 6; ++index) {
    const float passed = 0.12f * index;
    const float left_at = mix(flight.from, flight.to, passed + 0.08f);
    const float t = blast.age({left_at, left_at + 0.3f});
    blast.show(puff, t, place(passed),
               {.stretch = evenly(0.32f * hop(0.2f + 0.8f * t)), .rotation = t + index});
  }
  const float t = blast.age(flight);
  const Vec2 heading = normalised(place(t + 0.02f) - place(t));
  const float angle = std::atan2(heading.y, heading.x);
  const float size = mix(1, 0.55f, ease_in(t));
  blast.show(jet, t, place(t) - heading * (36 * size),
             {.stretch = Vec2{0.9f + 0.15f * std::sin(t * 50), 1} * size, .rotation = angle + pi});
  blast.show(gas_picture, t, place(t), {.stretch = evenly(size), .rotation = angle + pi / 2});
}

// The bolts strike several times, each time by other paths.
void draw_strikes(Blast& blast) {
  constexpr int strikes = 5;
  for (int strike = 0; strike < strikes; ++strike) {
    const float t = blast.age({0.11f * strike, 0.11f * strike + 0.14f});
    const float strength = 1 - 0.5f * ease_in(strike / (strikes - 1.f));
    const int bolts = 6 - strike / 2;
    for (int bolt = 0; bolt < bolts; ++bolt) {
      const float angle = strike + full_turn * (bolt + blast.random(0, 0.5f)) / bolts;
      const float reach = strength * blast.random(0.75f, 1.05f) * mix(0.4f, 1, ease_out(3 * t));
      blast.show(lightning.with((bolt + strike) % 3), t, {},
                 {.stretch = {reach, bolt % 2 == 0 ? strength : -strength}, .rotation = angle});
    }
  }
}

void draw_whiffs(Blast& blast) {
  for (int index = -1; index <= 1; ++index) {
    const float t = blast.age({blast.random(0.3f, 0.45f), 1});
    blast.show(whiff, t, {index * (60 + 25 * t), -130 - 110 * t + 30 * index * index},
               {.stretch = {std::cos(t * 7 + index) < 0 ? -1.f : 1.f, ease_out(3 * t)}});
  }
}

}  // namespace

void draw_gas_blast(Canvas& canvas, float progress, int variety) {
  Blast blast(canvas, progress, variety);
  blast.flash(flame_orange, 290, {0, 0.45f});
  blast.wave(flame_yellow, 280, {0, 0.34f});
  blast.billow({.art = puff,
                .count = 9,
                .spell = {0.1f, 0.85f},
                .spread = {130, 34},
                .drift = {0, 25},
                .size = 0.6f,
                .tint = dust});
  draw_smoke_stalk(blast);
  blast.billow({.art = puff,
                .count = 9,
                .spell = {0.1f, 1},
                .spread = {115, 46},
                .drift = {0, -215},
                .size = 1.15f,
                .tint = smoke});
  blast.billow({.art = fireball,
                .count = 8,
                .spell = {0, 0.62f},
                .spread = {105, 85},
                .drift = {0, -130},
                .size = 1.15f});
  blast.fling({.art = droplet, .count = 12, .reach = 280, .size = 0.8f, .spin = 0, .tints = ember_tints});
  draw_runaway_cylinder(blast);
  blast.flash(white, 170, {0, 0.14f});
}

void draw_cup_blast(Canvas& canvas, float progress, int variety) {
  Blast blast(canvas, progress, variety);
  blast.flash(corn, 240, {0, 0.3f});
  blast.wave(foam, 250, {0, 0.32f});
  blast.burst(beer_splash, {0, 0.42f}, 0.55f);
  blast.billow(
      {.art = puff, .count = 7, .spell = {0.02f, 0.85f}, .spread = {70, 45}, .size = 0.75f, .tint = foam});
  blast.billow({.art = puff,
                .count = 6,
                .spell = {0.04f, 0.75f},
                .spread = {32, 75},
                .drift = {0, -170},
                .size = 0.68f,
                .tint = foam});
  blast.fling({.art = droplet,
               .count = 12,
               .spell = {0.03f, 0.7f},
               .reach = 270,
               .lift = 120,
               .size = 1.15f,
               .spin = 0,
               .tints = beer_tints});
  blast.toss(cup_picture, {-170, 40}, 230, -9, {0.04f, 0.85f});
  blast.fling({.art = confetto,
               .count = 28,
               .variants = 3,
               .spell = {0.03f, 1},
               .reach = 290,
               .lift = 85,
               .size = 1.15f,
               .spin = 5,
               .flutters = true,
               .tints = confetti_tints});
  blast.flash(white, 130, {0, 0.12f});
}

void draw_grenade_blast(Canvas& canvas, float progress, int variety) {
  Blast blast(canvas, progress, variety);
  blast.flash(flame_yellow, 270, {0, 0.25f});
  blast.wave(white, 300, {0.02f, 0.4f});
  blast.wave(dust, 240, {0.12f, 0.6f});
  blast.billow(
      {.art = puff, .count = 10, .spell = {0.1f, 0.9f}, .spread = {125, 100}, .size = 0.9f, .tint = dust});
  blast.billow({.art = puff,
                .count = 6,
                .spell = {0.14f, 1},
                .spread = {58, 50},
                .drift = {0, -80},
                .size = 0.95f,
                .tint = smoke});
  blast.fling({.art = clod,
               .count = 12,
               .variants = 2,
               .spell = {0.04f, 0.9f},
               .reach = 230,
               .lift = 150,
               .size = 1.2f});
  blast.burst(starburst, {0, 0.36f}, 0.25f);
  blast.fling({.art = shrapnel,
               .count = 14,
               .variants = 2,
               .spell = {0.02f, 0.55f},
               .reach = 300,
               .lift = 20,
               .size = 1.1f,
               .spin = 14});
  blast.toss(pull_ring, {150, 50}, 240, 13, {0.05f, 1});
}

void draw_shock_blast(Canvas& canvas, float progress, int variety) {
  Blast blast(canvas, progress, variety);
  blast.flash(electric_cyan, 290, {0, 0.7f});
  blast.wave(electric_cyan, 280, {0, 0.35f});
  blast.billow({.art = puff,
                .count = 5,
                .spell = {0.4f, 1},
                .spread = {34, 40},
                .drift = {0, -130},
                .size = 0.55f,
                .tint = mix(smoke, electric_cyan, 0.25f)});
  draw_strikes(blast);
  blast.burst(ball_lightning, {0, 0.62f}, 0.2f);
  // The stake judders in the glare.
  const float t = blast.age({0, 0.62f});
  blast.show(shock_picture, t, {5 * std::sin(t * 60), -20 * hop(t)},
             {.stretch = evenly(1 + 0.25f * hop(t)), .rotation = 0.15f * std::sin(t * 43)});
  blast.fling(
      {.art = spark, .count = 12, .spell = {0.02f, 0.6f}, .reach = 290, .lift = 40, .tints = spark_tints});
  blast.fling({.art = spark,
               .count = 12,
               .spell = {0.3f, 1},
               .reach = 200,
               .lift = 130,
               .size = 0.85f,
               .tints = spark_tints});
}

void draw_egg_blast(Canvas& canvas, float progress, int variety) {
  Blast blast(canvas, progress, variety);
  blast.flash(stink, 250, {0, 0.35f});
  blast.wave(stink, 260, {0, 0.36f});
  blast.billow(
      {.art = puff, .count = 9, .spell = {0.16f, 1}, .spread = {115, 70}, .drift = {0, -35}, .tint = fumes});
  draw_whiffs(blast);
  blast.burst(yolk_splash, {0, 0.44f}, 0.4f);
  blast.fling({.art = droplet,
               .count = 12,
               .spell = {0.03f, 0.65f},
               .reach = 280,
               .size = 1.2f,
               .spin = 0,
               .tints = yolk_tints});
  blast.toss(shell_half, {200, -20}, 210, 8, {0.02f, 0.85f});
  blast.toss(shell_half.with(1), {-210, 80}, 130, -6, {0.02f, 0.78f});
  blast.fling({.art = feather,
               .count = 10,
               .spell = {0.04f, 1},
               .reach = 250,
               .lift = 80,
               .size = 1.15f,
               .spin = 2.5f,
               .flutters = true});
}

}  // namespace qm::mines::bomb_parts
