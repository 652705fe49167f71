#include "games/shooter/view/hud/cup_line.hpp"

#include "games/shooter/rules/things.hpp"
#include "games/shooter/view/hud/hud_art.hpp"
#include "games/shooter/view/hud/hud_style.hpp"

namespace qm::shooter {
namespace {

constexpr float bead_spacing = 0.7f;
constexpr float hidden_opacity = 0.4f;

// They run along it toward the end, and start clear of the player's face.
std::vector<Vec3> beads_along(const std::vector<Vec3>& path, float clock) {
  std::vector<Vec3> beads;
  float until_bead = 0.5f + std::fmod(clock * 1.5f, bead_spacing);
  for (std::size_t i = 1; i < path.size(); ++i) {
    const float stretch = distance(path[i - 1], path[i]);
    while (until_bead < stretch) {
      beads.push_back(mix(path[i - 1], path[i], until_bead / stretch));
      until_bead += bead_spacing;
    }
    until_bead -= stretch;
  }
  return beads;
}

}  // namespace

void draw_cup_line(Session& session, const Fighter& thrower, const World& world, Vec3 eye) {
  ui::Ui& ui = session.ui;
  const std::vector<Vec3> path = cup_path(thrower, world);
  if (path.empty()) return;
  const auto opacity = [&](Vec3 point) { return world.clear_between(eye, point) ? 1 : hidden_opacity; };
  const std::vector<Vec3> beads = beads_along(path, ui.sway_time());
  // The furthest first, so that the nearer cover them.
  for (std::size_t i = beads.size(); i-- > 0;) {
    const std::optional<Vec2> at = session.renderer.project(beads[i]);
    const auto dimmed = ui.canvas.faded(opacity(beads[i]));
    if (at)
      ui.canvas.circle(*at, 3 + 9 / std::max(1.5f, distance(eye, beads[i])),
                       {.fill = hud::cream, .border = 1.5f});
  }
  const std::optional<Vec2> end = session.renderer.project(path.back());
  if (!end) return;
  const auto dimmed = ui.canvas.faded(std::max(0.7f, opacity(path.back())));
  const float radius = 19 + 2 * std::sin(ui.sway_time() * 9);
  ui.canvas.ring(*end, radius, 7, palette::ink);
  ui.canvas.ring(*end, radius, 4, palette::corn);
  ui.canvas.icon(art::cup, Rect::around(*end, {24, 24}));
}

}  // namespace qm::shooter
