#include "games/shooter/view/hud/name_tags.hpp"

#include "games/shooter/view/hud/hud_art.hpp"
#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/team_look.hpp"

namespace qm::shooter {
namespace {

constexpr float tag_seconds = 1;
constexpr float named_within = 22;
constexpr float tag_size = 14;

}  // namespace

std::vector<NameTag> uncovered(std::vector<NameTag> tags) {
  std::ranges::stable_sort(tags, {}, &NameTag::distance);
  std::vector<NameTag> kept;
  for (const NameTag& tag : tags) {
    if (std::ranges::none_of(kept, [&](const NameTag& nearer) { return nearer.area.overlaps(tag.area); }))
      kept.push_back(tag);
  }
  return kept;
}

void NameTags::draw(Session& session, const Client& client, const MatchView& view, float seconds) {
  const gfx::Transform& camera = view.rig().camera().frame;
  std::vector<NameTag> tags;
  for (Seat seat = 0; seat < max_players; ++seat) {
    const std::optional<Figure>& figure = view.moment().figures[seat];
    seconds_left_[seat] -= seconds;
    if (!figure || seat == view.moment().self) continue;
    const Vec3 toward = figure->position + up(1) - camera.origin;
    const bool aimed_at = dot(toward, camera.z) < 0 && length(cross(toward, camera.z)) < 1.3f;
    const bool mate = view.moment().is_mate(seat);
    if (aimed_at || mate || seat == view.rig().followed()) seconds_left_[seat] = tag_seconds;
    if (seconds_left_[seat] > 0 && !mate &&
        !in_plain_sight(view.moment(), client.world(), camera.origin, figure->eye()))
      seconds_left_[seat] = 0;
    const std::optional<Vec2> above = session.renderer.project(figure->eye() + up(0.75f));
    if (seconds_left_[seat] <= 0 || !above) continue;
    const Vec2 size{hud::text_width(session.ui, client.profile(seat).name, tag_size),
                    tag_size * session.ui.text_scale()};
    tags.push_back({seat, Rect::around(*above - Vec2{0, 8}, size), length(toward)});
  }
  for (const NameTag& tag : uncovered(std::move(tags))) {
    const auto fading = session.ui.canvas.faded(seconds_left_[tag.seat] * 3);
    const Team team = client.mode().lineup == Lineup::two_teams ? view.moment().teams[tag.seat] : Team::none;
    const bool mate = view.moment().is_mate(tag.seat);
    // A far team-mate needs only a mark.
    if (!mate || tag.distance < named_within)
      hud::text(session.ui, client.profile(tag.seat).name, tag.area.centre() - Vec2{0, mate ? 14.f : 0},
                tag_size, gfx::Align::centre, pale_colour_of(team));
    if (mate)
      session.ui.canvas.icon(team != Team::none ? emblem_of(team) : art::heart,
                             Rect::around(tag.area.centre(), {14, 14}));
  }
}

}  // namespace qm::shooter
