#include "games/shooter/view/team_look.hpp"

#include "gfx/brush.hpp"

namespace qm::shooter {
namespace {

void paint_emblem(Painter& painter, int variant) {
  const gfx::Brush brush(painter, 6);
  const auto team = static_cast<Team>(variant);
  if (team == Team::none) {
    brush.stamp(emblem_of(Team::blue), {16, -12}, 0.7f);
    return brush.stamp(emblem_of(Team::red), {-12, 12}, 0.72f);
  }
  brush.outlined(team == Team::red ? Path::svg("M0 -40 L42 34 H-42 Z") : Path::circle({}, 38),
                 palette::white);
  brush.flat(team == Team::red ? Path::svg("M0 -24 L28 26 H-28 Z") : Path::circle({}, 30), colour_of(team));
}

}  // namespace

gfx::Art emblem_of(Team team) { return {.paint = paint_emblem, .variant = static_cast<int>(team)}; }

}  // namespace qm::shooter
