#include "games/shooter/view/hud/scopes.hpp"

#include "gfx/tween.hpp"

namespace qm::shooter {
namespace {

constexpr Colour darkness = rgb(0x140C10);
constexpr Colour wire = rgb(0x140C10).faded(0.9f);
constexpr Colour glowing_red = rgb(0xFF3B2F);

// Posts, fine wires and range dots.
void draw_hunting_reticle(gfx::Canvas& canvas, Vec2 centre, float radius) {
  for (int i = 0; i < 4; ++i) {
    const Vec2 way = gfx::direction(i * gfx::pi / 2);
    canvas.line(centre + way * 5, centre + way * radius, 1.4f, wire);
    canvas.line(centre + way * (radius * 0.55f), centre + way * radius, 7, wire);
    for (int dot = 1; dot <= 4; ++dot)
      canvas.circle(centre + way * (radius * 0.11f * dot), 2.6f, {.fill = wire});
  }
}

// A gunner's rings, with rivets round the barrel.
void draw_gunners_reticle(gfx::Canvas& canvas, Vec2 centre, float radius) {
  canvas.ring(centre, radius * 0.12f, 2, glowing_red.faded(0.85f));
  canvas.ring(centre, radius * 0.42f, 1.6f, wire);
  for (int i = 0; i < 16; ++i) {
    const Vec2 way = gfx::direction(i * gfx::pi / 8);
    canvas.line(centre + way * (radius * (i % 4 == 0 ? 0.12f : 0.39f)),
                centre + way * (radius * (i % 4 == 0 ? 1 : 0.45f)), 2, wire);
    canvas.circle(centre + way * (radius * 1.045f), radius * 0.017f, {.fill = rgb(0xFFE9A8), .border = 1.2f});
  }
}

// A chevron over a ladder.
void draw_scouts_reticle(gfx::Canvas& canvas, Vec2 centre, float radius) {
  for (const float side : {-1.f, 1.f}) {
    canvas.line(centre + Vec2{side * 3, 5}, centre + Vec2{side * 12, 17}, 2.6f, glowing_red);
    canvas.line(centre + Vec2{side * radius * 0.2f, 0}, centre + Vec2{side * radius, 0}, 2.2f, wire);
  }
  canvas.line(centre + Vec2{0, 28}, centre + Vec2{0, radius}, 1.6f, wire);
  for (int rung = 1; rung <= 4; ++rung) {
    const Vec2 middle = centre + Vec2{0, 28 + radius * 0.1f * rung};
    const Vec2 half{radius * (0.1f - 0.017f * rung), 0};
    canvas.line(middle - half, middle + half, 1.6f, wire);
  }
}

struct Scope {
  WeaponId kind;
  // Of the screen's height.
  float radius;
  // How much of the world round it is shut out.
  float shade;
  Colour rim;
  void (*draw_reticle)(gfx::Canvas&, Vec2 centre, float radius);
};

constexpr Scope scopes[] = {
    {WeaponId::sniper, 0.46f, 1, rgb(0x4A505C), draw_hunting_reticle},
    {WeaponId::cannon, 0.42f, 1, rgb(0xC8923A), draw_gunners_reticle},
    {WeaponId::carbine, 0.44f, 0.72f, palette::wood, draw_scouts_reticle},
};

}  // namespace

void draw_scope(ui::Ui& ui, WeaponId kind, float cone) {
  const Scope* found = std::ranges::find(scopes, kind, &Scope::kind);
  const Scope& scope = found != std::end(scopes) ? *found : scopes[0];
  gfx::Canvas& canvas = ui.canvas;
  const Vec2 centre = ui.screen().centre();
  const float radius = std::min(ui.screen().h, ui.screen().w) * scope.radius;
  const float outside = length(centre);
  scope.draw_reticle(canvas, centre, radius);
  canvas.circle(centre, 2, {.fill = glowing_red});
  if (cone > 3) canvas.ring(centre, cone, 1.5f, palette::white.faded(0.6f));
  canvas.ring(centre, radius + outside / 2, outside, darkness.faded(scope.shade));
  canvas.circle(centre, radius + 1, {.border = radius * 0.06f, .border_colour = darkness.faded(0.3f)});
  canvas.circle(centre, radius * 1.09f, {.border = radius * 0.08f, .border_colour = scope.rim});
  canvas.circle(centre, radius * 1.015f, {.border = radius * 0.02f, .border_colour = darkness});
}

}  // namespace qm::shooter
