#include "fair/hub/fair_life.hpp"

#include "fair/rules/tickets.hpp"
#include "gfx/brush.hpp"
#include "gfx/tween.hpp"

namespace qm::fair {
namespace {

using art::festive;
using gfx::Canvas;
using gfx::direction;
using gfx::full_turn;
using gfx::Scatter;

float fraction(float value) { return value - std::floor(value); }

// Stretched, not scaled, so that it is painted only once.
void draw_glow(Canvas& canvas, Vec2 centre, float radius, Colour colour) {
  canvas.sprite(art::halo, centre,
                {.stretch = Vec2{1, 1} * (radius / art::halo.bounds.right()), .tint = colour});
}

void draw_burst(Canvas& canvas, Spot heart, Colour colour, float progress) {
  constexpr int rays = 14;
  const float reach = 84 * gfx::ease_out(progress);
  const Vec2 fall{0, 26 * progress * progress};
  const auto fading = canvas.faded(2.2f * (1 - progress));
  if (progress < 0.3f)
    draw_glow(canvas, heart.at, 70 * heart.scale, colour.faded(0.7f * (1 - progress / 0.3f)));
  for (int ray = 0; ray < 2 * rays; ++ray) {
    const bool outer = ray % 2 == 0;
    const Vec2 way = direction(full_turn * ray / (2 * rays)) * (outer ? reach : reach * 0.6f);
    const Vec2 tip = heart.to_screen(way + fall);
    canvas.line(heart.to_screen(way * mix(0.5f, 0.95f, progress) + fall * 0.8f), tip, 2.4f * heart.scale,
                outer ? colour : palette::paper);
    if (outer)
      canvas.sprite(art::twinkle, tip, {.scale = 0.6f * heart.scale, .tint = palette::light(colour)});
  }
}

void draw_stars(Canvas& canvas, const HubLayout& layout, float time) {
  Scatter scatter(5);
  for (int star = 0; star < 12; ++star) {
    const float size = 0.55f + 0.45f * std::sin(time * scatter.between(1, 2.2f) + star);
    canvas.sprite(art::twinkle, scatter.in({0, 0, layout.size.x, layout.horizon * 0.5f}),
                  {.scale = 0.7f * layout.unit, .stretch = {size, size}, .tint = palette::paper});
  }
}

void draw_wheel(Canvas& canvas, Spot stand, float time) {
  const auto placed = canvas.placed(stand.to_screen(art::wheel_hub), stand.scale);
  const float angle = time * 0.16f;
  canvas.sprite(art::wheel, {}, {.rotation = angle});
  for (int spoke = 0; spoke < art::wheel_spokes; ++spoke) {
    canvas.sprite(art::gondola.with(spoke % art::gondola_variants),
                  direction(angle + full_turn * spoke / art::wheel_spokes) * art::wheel_radius,
                  {.rotation = 0.07f * std::sin(time * 1.5f + spoke)});
  }
}

void draw_garland(Canvas& canvas, const Garland& garland, float unit, float time) {
  const bool bulbs = garland.kind == Garland::Kind::bulbs;
  const int links = std::clamp(distance(garland.from, garland.to) / ((bulbs ? 38 : 31) * unit), 1.f, 80.f);
  const auto knot = [&](float link) { return garland.at(link / links); };
  for (int link = 0; link < links; ++link) canvas.line(knot(link), knot(link + 1), 2 * unit, palette::ink);
  for (int link = 0; link < links; ++link) {
    const Vec2 at = mix(knot(link), knot(link + 1), 0.5f);
    const Vec2 along = knot(link + 1) - knot(link);
    const float breeze = std::sin(time * 2.1f - at.x / unit * 0.021f);
    if (bulbs) {
      draw_bulb(canvas, {at, unit}, link, time);
    } else if (garland.kind == Garland::Kind::pennants_and_lanterns && link % 5 == 2) {
      canvas.sprite(art::lantern.with(link / 5 % art::lantern_variants), at,
                    {.scale = 0.9f * unit, .rotation = 0.08f * breeze});
    } else {
      canvas.sprite(art::pennant, at,
                    {.scale = unit,
                     .stretch = {1, 0.93f + 0.07f * breeze},
                     .rotation = along.y / along.x + 0.07f * breeze,
                     .tint = festive(link + links)});
    }
  }
}

void draw_bonfire(Canvas& canvas, Spot hearth, float time) {
  const auto placed = canvas.placed(hearth.at, hearth.scale);
  for (int layer = 0; layer < 3; ++layer) {
    const float lick = std::sin(time * (6.3f + layer * 1.7f) + layer) + 0.6f * std::sin(time * (11 - layer));
    // Flipping a flame moves its tongues, which reads as a new drawing.
    const float facing = fraction(time * (2.3f + layer * 0.6f)) < 0.5f ? 1 : -1;
    canvas.sprite(art::flame.with(layer), {0, -12.f - layer * 8},
                  {.stretch = {facing * (1 - 0.03f * lick), 1 + 0.05f * lick},
                   .rotation = 0.04f * std::sin(time * 3.1f + layer * 2)});
  }
  canvas.sprite(art::firewood, {});
  Scatter scatter(8);
  for (int spark = 0; spark < 12; ++spark) {
    const float life = fraction(time * scatter.between(0.35f, 0.6f) + spark * 0.37f);
    const Vec2 at{scatter.between(-60, 60) * (0.4f + life) + 9 * std::sin(time * 3 + spark),
                  -110 - 170 * life};
    canvas.sprite(
        art::twinkle, at,
        {.scale = 0.6f, .stretch = Vec2{1, 1} * (1 - life), .rotation = life * 4, .tint = palette::corn});
  }
}

struct Gait {
  float travelled = 0;
  bool moving = true;
  bool leftward = false;
};

// There, a rest, back, and a rest.
Gait stroll(const Stroller& stroller, float time) {
  constexpr float rest_seconds = 2.2f;
  const float speed = (stroller.who == art::Fairgoer::piglet ? 80 : 34) * stroller.start.scale;
  const float walk_seconds = stroller.range / speed;
  const float laps = time / (walk_seconds + rest_seconds);
  const float share = fraction(laps) * (walk_seconds + rest_seconds) / walk_seconds;
  const bool leftward = static_cast<int>(laps) % 2 == 1;
  return {stroller.range * (leftward ? 1 - clamp01(share) : clamp01(share)), share < 1, leftward};
}

void draw_stroller(Canvas& canvas, const Stroller& stroller, float time) {
  constexpr std::array steps{art::Step::left, art::Step::standing, art::Step::right, art::Step::standing};
  const float own_time = time + static_cast<int>(stroller.who) * 1.37f;
  const bool dancing = stroller.range <= 0;
  const Gait gait =
      dancing ? Gait{.leftward = stroller.who == art::Fairgoer::lass} : stroll(stroller, own_time);
  const float beat = dancing ? time * 3.6f : own_time * 6;
  const float bounce = gait.moving ? gfx::hop(fraction(beat / 2)) : 0;
  const float sway = dancing ? std::sin(beat * full_turn / 4) : 0;
  const art::Step step = gait.moving ? steps[static_cast<int>(beat) % steps.size()] : art::Step::standing;
  canvas.sprite(art::fairgoer(stroller.who, step, fraction(own_time / 3.4f + 0.5f) < 0.04f),
                stroller.start.to_screen(Vec2{4 * sway, 0}) + Vec2{gait.travelled, 0},
                {.scale = stroller.start.scale,
                 .stretch = {gait.leftward ? -1.f : 1.f, 0.98f + 0.04f * bounce},
                 .rotation = 0.07f * sway});
}

// `launcher` tells apart those that go up at once.
void draw_rocket(Canvas& canvas, const HubLayout& layout, Rect sky, float time, int launcher) {
  constexpr float interval = 4.2f;
  constexpr float climb_seconds = 0.7f;
  constexpr float burst_seconds = 1.5f;
  time += launcher * 0.83f;
  const float age = std::fmod(time, interval);
  const int rocket = static_cast<int>(time / interval) + 101 * launcher;
  const Spot heart{Scatter(rocket).in(sky), layout.unit};
  if (age < climb_seconds) {
    const Vec2 at =
        mix(Vec2{heart.at.x, layout.horizon * 0.8f}, heart.at, gfx::ease_out(age / climb_seconds));
    canvas.line(at, at + Vec2{0, 14 * layout.unit}, 2.4f * layout.unit,
                palette::paper.faded(clamp01(age * 5)));
  } else if (age < climb_seconds + burst_seconds) {
    draw_burst(canvas, heart, palette::light(festive(rocket + 1), 0.2f),
               (age - climb_seconds) / burst_seconds);
  }
}

void draw_balloons(Canvas& canvas, const HubLayout& layout, float time) {
  Scatter scatter(11);
  const int count = std::clamp<int>(layout.size.x / (170 * layout.unit), 3, 10);
  for (int balloon = 0; balloon < count; ++balloon) {
    const float risen = fraction(time * scatter.between(0.012f, 0.02f) + 0.3f + balloon * 0.382f);
    const Vec2 at{
        layout.size.x * (balloon + 0.5f) / count + 18 * layout.unit * std::sin(time * 0.4f + balloon),
        mix(layout.horizon * 0.8f, -40 * layout.unit, risen)};
    canvas.sprite(art::balloon.with(balloon % art::balloon_variants), at,
                  {.scale = 0.62f * layout.unit,
                   .stretch = Vec2{1, 1} * (1 - 0.4f * risen),
                   .rotation = 0.08f * std::sin(time * 0.9f + balloon),
                   .tint = palette::white.faded(clamp01(risen * 10))});
  }
}

void draw_fireflies(Canvas& canvas, const HubLayout& layout, float time) {
  Scatter scatter(17);
  for (int fly = 0; fly < 26; ++fly) {
    const Vec2 home = scatter.in({0, layout.size.y - 130 * layout.unit, layout.size.x, 110 * layout.unit});
    const Vec2 at =
        home + Vec2{34 * std::sin(time * 0.5f + fly), 14 * std::sin(time * 0.9f + fly * 2.3f)} * layout.unit;
    const Colour light = rgb(0xEBFF8A).faded(0.6f + 0.4f * std::sin(time * 2.2f + fly * 1.7f));
    draw_glow(canvas, at, 14 * layout.unit, light);
    canvas.circle(at, 2.2f * layout.unit, {.fill = palette::light(light)});
  }
}

void draw_ox(Canvas& canvas, Spot stage, float time) {
  const float sway = std::sin(time * 0.7f);
  canvas.sprite(art::ox.with(static_cast<int>(time * 3.6f) % 2),
                stage.to_screen(Vec2{40 * sway, -6 * gfx::hop(fraction(time * 1.8f))}),
                {.scale = stage.scale,
                 .stretch = {std::cos(time * 0.7f) < 0 ? -1.f : 1.f, 1},
                 .rotation = 0.08f * std::sin(time * 5.65f)});
}

// Lamps chase one another along both edges of the sign.
void draw_marquee(Canvas& canvas, Spot sign, float time) {
  constexpr int lamps = 17;
  for (const Garland& edge : {Garland{{-196, -40}, {196, -40}, -22}, Garland{{-210, 58}, {210, 58}, -16}}) {
    for (int lamp = 0; lamp < lamps; ++lamp) {
      const Vec2 at = sign.to_screen(edge.at(lamp / (lamps - 1.f)));
      const float lit = 0.5f + 0.5f * std::sin(lamp * 2.1f - time * 6);
      draw_glow(canvas, at, 15 * sign.scale, palette::corn.faded(0.4f + 0.6f * lit));
      canvas.circle(at, 5 * sign.scale,
                    {.fill = mix(palette::corn, palette::white, lit), .border = sign.scale});
    }
  }
}

}  // namespace

void draw_fireworks(Canvas& canvas, const HubLayout& layout, float time, int tickets) {
  draw_rocket(canvas, layout, layout.fireworks, time, 0);
  if (!is_up(Decoration::fireworks, tickets)) return;
  const Rect sky{0, layout.fireworks.y - 40 * layout.unit, layout.size.x, layout.fireworks.h};
  for (int launcher = 1; launcher <= 4; ++launcher)
    draw_rocket(canvas, layout, sky.column(launcher * 3 % 4, 4), time, launcher);
}

void draw_skyline(Canvas& canvas, const HubLayout& layout, float time, int tickets, int language) {
  draw_stars(canvas, layout, time);
  if (is_up(Decoration::balloons, tickets)) draw_balloons(canvas, layout, time);
  draw_wheel(canvas, layout.wheel, time);
  if (is_up(Decoration::lights, tickets)) {
    for (const Garland& lights : layout.lights) draw_garland(canvas, lights, layout.unit, time);
  }
  if (is_up(Decoration::mast, tickets))
    canvas.sprite(art::mast, layout.mast.at, {.scale = layout.mast.scale});
  for (const Garland& garland : layout.garlands) draw_garland(canvas, garland, layout.unit, time);
  canvas.sprite(art::sign.with(language), layout.sign.at,
                {.scale = layout.sign.scale, .rotation = 0.008f * std::sin(time)});
  if (is_up(Decoration::marquee, tickets)) draw_marquee(canvas, layout.sign, time);
}

void draw_yard(Canvas& canvas, const HubLayout& layout, float time, int tickets) {
  draw_bonfire(canvas, layout.bonfire, time);
  if (is_up(Decoration::ox, tickets)) draw_ox(canvas, layout.ox, time);
  canvas.sprite(art::popcorn_cart, layout.cart.at, {.scale = layout.cart.scale});
  for (const Stroller& stroller : layout.crowd) draw_stroller(canvas, stroller, time);
  if (is_up(Decoration::fireflies, tickets)) draw_fireflies(canvas, layout, time);
}

void draw_bulb(Canvas& canvas, Spot socket, int number, float time) {
  const float brightness = 0.5f + 0.5f * std::sin(time * 2.6f - number * 2.1f);
  const Colour glass = number % 2 == 0 ? palette::corn : festive(number / 2);
  canvas.sprite(art::bulb, socket.at,
                {.scale = socket.scale, .tint = palette::light(glass, 0.15f + 0.6f * brightness)});
}

}  // namespace qm::fair
