// The parts of props that move. Each is a function of the time alone.

#include "games/shooter/view/world/props.hpp"
#include "games/shooter/view/world/scenery.hpp"

namespace qm::shooter::props {
namespace {

constexpr float wheel_radius = 11;
constexpr int gondolas = 12;

struct Moment {
  gfx::Renderer& renderer;
  Transform frame;
  Colour colour;
  // Set off by where the prop stands, so that no two move in step.
  float seconds = 0;
};

Finish dyed(float glow = 0) { return {.colour = palette::white, .glow = glow, .dyed = true}; }
float wrapped(float turns) { return turns - std::floor(turns); }

void build_hen(MeshKit& kit, int /*variant*/) {
  const Finish comb{palette::tomato};
  kit.ellipsoid(up(0.3f), {0.17f, 0.17f, 0.23f}, dyed());
  kit.ball({0, 0.52f, -0.16f}, 0.1f, dyed());
  kit.cone({0, 0.32f, 0.1f}, {0, 0.56f, 0.3f}, 0.12f, 0.03f, dyed());
  kit.cone({0, 0.51f, -0.24f}, {0, 0.49f, -0.33f}, 0.035f, 0, {palette::corn});
  kit.box({0, 0.63f, -0.16f}, {0.03f, 0.08f, 0.11f}, comb);
  kit.box({0, 0.44f, -0.24f}, {0.03f, 0.06f, 0.04f}, comb);
  kit.box({0, 0.55f, -0.2f}, {0.19f, 0.025f, 0.025f}, rubber);
  for (const float side : both_sides)
    stand(kit, {side * 0.06f, 0, 0}, {0.025f, 0.16f, 0.025f}, {palette::corn});
}

// It struts round a small circle, and stops to peck.
void hen(const Moment& now) {
  const float round = now.seconds / 5;
  const float walked = std::floor(round) + clamp01(wrapped(round) * 2);
  const bool walking = wrapped(round) < 0.5f;
  const float peck = walking ? 0 : std::max(0.f, std::sin(wrapped(round) * 6 * full_turn));
  const Transform place = now.frame.turned(walked * 1.7f).moved({-0.7f, 0, 0});
  now.renderer.decal(place.origin, up(), 0.3f, {.colour = palette::ink.faded(0.35f)});
  now.renderer.draw({build_hen},
                    place.pitched(-0.9f * peck).rolled(walking ? 0.12f * std::sin(now.seconds * 14) : 0),
                    {.dye = now.colour});
}

void build_sails(MeshKit& kit, int /*variant*/) {
  constexpr int blades = 14;
  kit.torus({}, {0, 0, 1}, 2, 0.05f, iron);
  for (int blade = 0; blade < blades; ++blade) {
    const auto turned = kit.placed(Transform{}.rolled(full_turn * blade / blades));
    cloth(kit, {{0, 0.2f, 0}, {0.5f, 3, -0.15f}, {-0.5f, 3, 0.15f}}, blade % 2 == 0 ? dyed() : whitewash);
  }
}

void sails(const Moment& now) {
  now.renderer.draw({build_sails}, now.frame.moved(windmill_hub).rolled(now.seconds * 0.9f),
                    {.dye = now.colour});
}

void build_wheel(MeshKit& kit, int /*variant*/) {
  for (int spoke = 0; spoke < gondolas; ++spoke) {
    const Transform turn = Transform{}.rolled(full_turn * spoke / gondolas);
    const Transform next = turn.rolled(full_turn / gondolas);
    beam(kit, {}, turn.point(up(wheel_radius)), {0.2f, 0.2f}, whitewash);
    for (const float radius : {wheel_radius, wheel_radius * 0.6f})
      beam(kit, turn.point(up(radius)), next.point(up(radius)), {0.26f, 0.26f},
           {party_colours[spoke % 4], Pattern::none, 0, 0.8f});
  }
  kit.cylinder({0, 0, -1.4f}, {0, 0, 1.4f}, 1.1f, bulb);
}

void build_gondola(MeshKit& kit, int /*variant*/) {
  kit.cone(up(-2.6f), up(-1.7f), 0.8f, 1.1f, dyed(0.4f));
  kit.cone(up(-0.7f), {}, 1.2f, 0.1f, dyed(0.4f));
  stand(kit, up(-1.8f), {0.14f, 1.2f, 0.14f}, whitewash);
}

void big_wheel(const Moment& now) {
  const Transform turning = now.frame.moved(big_wheel_hub).rolled(now.seconds * 0.09f);
  now.renderer.draw({build_wheel}, turning);
  for (int i = 0; i < gondolas; ++i)
    now.renderer.draw({build_gondola}, at(turning.rolled(full_turn * i / gondolas).point(up(wheel_radius))),
                      {.dye = party_colours[i % party_colours.size()]});
}

void build_balloon(MeshKit& kit, int /*variant*/) {
  kit.lathe({{0.2f, -1.3f}, {0.8f, -0.5f}, {1, 0}}, dyed(0.6f));
  kit.lathe({{1, 0}, {1, 0.35f}}, {palette::paper, Pattern::none, 0, 0.6f});
  kit.lathe({{1, 0.35f}, {0.85f, 0.75f}, {0.5f, 1.05f}, {0, 1.18f}}, dyed(0.5f));
  stand(kit, up(-1.7f), {0.3f, 0.22f, 0.3f}, pale_wood);
  stand(kit, up(-1.5f), {0.14f, 0.24f, 0.14f}, bulb);
}

void balloon(const Moment& now) {
  now.renderer.draw({build_balloon},
                    now.frame.moved(around(now.seconds / 140, 2) + up(0.3f * std::sin(now.seconds / 4))),
                    {.dye = now.colour});
}

void build_vulture(MeshKit& kit, int /*variant*/) {
  for (const float side : both_sides)
    cloth(kit, {{0, 0, -0.3f}, {side * 1.3f, 0.3f, -0.2f}, {side * 1.1f, 0.26f, 0.2f}, {0, 0, 0.25f}},
          rubber);
  kit.cone({0, 0, 0.6f}, {0, 0, -0.6f}, 0.16f, 0.06f, rubber);
}

void vultures(const Moment& now) {
  for (int bird = 0; bird < 4; ++bird)
    now.renderer.draw({build_vulture}, now.frame.turned(now.seconds * (0.2f - bird * 0.02f) + bird * 2)
                                           .moved({-11.f - bird * 3, bird * 2.f, 0})
                                           .rolled(0.3f));
}

// Calls `draw` with each of a stream of puffs: its age, from 0 to 1, and its number.
void stream(const Moment& now, int puffs, float lifetime, const auto& draw) {
  for (int puff = 0; puff < puffs; ++puff)
    draw(wrapped(now.seconds / lifetime + static_cast<float>(puff) / puffs), puff);
}

void smoke(const Moment& now) {
  stream(now, 7, 6, [&](float age, int puff) {
    now.renderer.billboard(
        now.frame.origin + Vec3{age * age * 2.4f, 0.6f + age * 4.5f, age}, 0.2f + age * 0.9f,
        {gfx::Blot::puff, palette::white.faded(std::min(age * 10, 0.8f * (1 - age))), puff + age});
  });
}

void flames(const Moment& now) {
  constexpr Colour ember = rgb(0xF04828);
  constexpr Colour heart = rgb(0xFFE468);
  stream(now, 14, 0.9f, [&](float age, int puff) {
    now.renderer.billboard(now.frame.point(around(puff * 0.38f, 0.4f * (1 - age)) + up(1.4f + age * 1.9f)),
                           0.62f * (1 - age) * clamp01(age * 8),
                           {gfx::Blot::puff, mix(heart, ember, age), puff + age * 2, 0.3f});
  });
  stream(now, 6, 2.3f, [&](float age, int spark) {
    now.renderer.billboard(
        now.frame.point(around(spark * 0.38f + age * 0.4f, 0.3f + age * 0.7f) + up(2 + age * 3.5f)),
        0.09f * (1 - age), {gfx::Blot::star, heart, 0, 0.5f});
  });
}

void sizzle(const Moment& now) {
  stream(now, 4, 4, [&](float age, int puff) {
    now.renderer.billboard(
        now.frame.point({puff * 0.6f - 0.9f + age, 1.5f + age * 3, 0}), 0.25f + age * 0.7f,
        {gfx::Blot::puff, rgb(0xE8D0C8).faded(std::min(age * 4, 0.4f * (1 - age))), puff + age});
  });
  stream(now, 5, 0.8f, [&](float age, int flame) {
    now.renderer.billboard(now.frame.point({flame * 2 % 5 * 0.55f - 1.1f, 1.15f + age * 0.5f, 0}),
                           0.3f * (1 - age) * clamp01(age * 8),
                           {gfx::Blot::puff, mix(rgb(0xFFE468), rgb(0xF04828), age), flame + age, 0.4f});
  });
}

void build_bat(MeshKit& kit, int /*variant*/) {
  const Finish fur{rgb(0x181020)};
  for (const float side : both_sides) {
    cloth(kit, {{0, 0, -0.15f}, {side * 0.4f, 0.3f, -0.25f}, {side * 0.35f, 0.15f, 0.15f}, {0, 0, 0.2f}},
          fur);
    cloth(kit, {{side * 0.4f, 0.3f, -0.25f}, {side * 0.85f, 0.2f, 0.15f}, {side * 0.35f, 0.15f, 0.15f}}, fur);
  }
  kit.ellipsoid({}, {0.1f, 0.1f, 0.22f}, fur);
}

// Stretching one up and down beats its wings.
void bats(const Moment& now) {
  for (int bat = 0; bat < 6; ++bat)
    now.renderer.draw({build_bat}, now.frame.turned(now.seconds * (0.9f - bat * 0.07f) + bat * 2)
                                       .moved({-4.f - bat * 0.8f, std::sin(now.seconds * 1.7f + bat), 0})
                                       .rolled(0.4f)
                                       .scaled({1, 1.1f + 0.9f * std::sin(now.seconds * 16 + bat), 1}));
}

void wisps(const Moment& now) {
  stream(now, 4, 7, [&](float age, int wisp) {
    const Vec3 place =
        now.frame.point(around(wisp * 0.38f + age * 0.6f, 1 + wisp * 0.5f) + up(0.6f + age * 2.6f));
    const float size = std::sin(age * pi);
    now.renderer.billboard(place, 0.6f * size, {gfx::Blot::soft, now.colour.faded(0.7f), 0, 1});
    now.renderer.billboard(place, 0.1f * size, {gfx::Blot::disc, palette::light(now.colour, 0.7f), 0, 0.5f});
  });
}

// It is made of blots, which the fog does not hide.
void moon(const Moment& now) {
  const float radius = now.frame.largest_scale();
  const Transform face = gfx::facing(now.frame.origin, -now.frame.origin).scaled(radius);
  now.renderer.decal(face.origin, -normalised(face.z), radius, {gfx::Blot::disc, now.colour});
  for (const Vec3 crater : {Vec3{0.35f, 0.3f, 0.24f}, Vec3{-0.4f, 0.1f, 0.16f}, Vec3{0.05f, -0.45f, 0.2f}})
    now.renderer.decal(face.point({crater.x, crater.y, -0.3f}), -normalised(face.z), radius * crater.z,
                       {gfx::Blot::disc, mix(now.colour, rgb(0x88A098), 0.35f)});
}

// The spots that a mirror ball throws on the ground.
void glitter(const Moment& now) {
  for (int spot = 0; spot < 18; ++spot)
    now.renderer.decal(
        level(now.frame.point(around(spot * 0.38f + now.seconds / 24, 2 + spot * 0.3f))) + up(0.05f), up(),
        0.3f, {gfx::Blot::soft, palette::light(party_colours[std::size_t{2} * (spot % 3)], 0.4f), 0, 1});
}

struct Life {
  std::string_view kind;
  void (*draw)(const Moment& now) = nullptr;
};

constexpr std::array lives_of_props{
    Life{"grill_pit", sizzle},  Life{"bats", bats},           Life{"wisps", wisps},
    Life{"moon", moon},         Life{"mirror_ball", glitter}, Life{"hen", hen},
    Life{"windmill", sails},    Life{"big_wheel", big_wheel}, Life{"balloon", balloon},
    Life{"vultures", vultures}, Life{"chimney_pot", smoke},   Life{"bonfire", flames}};

}  // namespace

bool lives(std::string_view name) {
  return std::ranges::find(lives_of_props, name, &Life::kind) != lives_of_props.end();
}

}  // namespace qm::shooter::props

namespace qm::shooter {

void draw_map_life(gfx::Renderer& renderer, const Map& map, float seconds) {
  for (const Prop& prop : map.props) {
    for (const props::Life& life : props::lives_of_props) {
      if (life.kind != prop.kind) continue;
      life.draw({renderer, gfx::at(prop.at).turned(prop.yaw).scaled(prop.size), rgb(prop.colour),
                 seconds + std::abs(prop.at.x * 1.7f + prop.at.z)});
    }
  }
}

}  // namespace qm::shooter
