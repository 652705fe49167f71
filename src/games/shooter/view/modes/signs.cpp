#include "games/shooter/view/modes/signs.hpp"

#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/modes/mode_art.hpp"
#include "games/shooter/view/team_look.hpp"

namespace qm::shooter {

using gfx::Align;

void Banner::show(std::string title, std::string line, Colour colour, float seconds) {
  title_ = std::move(title);
  line_ = std::move(line);
  colour_ = colour;
  age_ = 0;
  lifetime_ = seconds;
}

bool Banner::draw(ui::Ui& ui, float seconds) {
  if (!showing()) return false;
  age_ += seconds;
  const float size = ui.low() ? 24 : 36;
  const Vec2 centre = headline_place(ui);
  const auto fading = ui.canvas.faded(std::min(age_ * 8, (lifetime_ - age_) * 4));
  const auto popping = ui.canvas.zoomed(centre, 1 + 0.35f * (1 - gfx::overshoot(age_ * 5)) * ui.motion());
  ui.canvas.box(Rect::around(centre, {hud::text_width(ui, title_, size) + size * 1.6f, size * 1.5f}),
                {.fill = colour_, .fill_bottom = palette::shade(colour_), .radius = size / 3, .border = 3});
  hud::text(ui, title_, centre, size, Align::centre);
  if (!line_.empty()) hud::notice(ui, line_, centre + Vec2{0, size * 1.55f}, ui.low() ? 13 : 18);
  return true;
}

std::string metres_text(const ui::Translator& tr, float metres) {
  return tr("shooter.unit.metres", {{"n", std::to_string(std::lround(metres))}});
}

Vec2 draw_marker(Session& session, const MatchView& view, const Marker& marker, std::optional<Vec2> taken) {
  ui::Ui& ui = session.ui;
  const gfx::Transform& camera = view.rig().camera().frame;
  const float radius = ui.low() ? 13 : 17;
  // An oval that keeps clear of the corners and the foot, where the rest of the HUD is.
  const Vec2 reach = ui.screen().size() * Vec2{ui.low() ? 0.3f : 0.4f, ui.low() ? 0.26f : 0.31f};
  const Vec3 toward = marker.at - camera.origin;
  const std::optional<Vec2> seen = session.renderer.project(marker.at);
  const Vec2 offset =
      seen ? *seen - ui.screen().centre() : Vec2{dot(toward, camera.x), dot(toward, camera.z) * 0.6f + 0.01f};
  const float outward = length(Vec2{offset.x / reach.x, offset.y / (reach.y * (offset.y > 0 ? 0.55f : 1))});
  const bool astray = !seen || outward > 1;
  Vec2 centre = ui.screen().centre() + (astray ? offset / outward : offset);
  if (const float room = 2 * radius + 24; taken && distance(centre, *taken) < room)
    centre = *taken + (centre == *taken ? Vec2{0, -1} : normalised(centre - *taken)) * room;

  // It gives way to whatever is being aimed at.
  const auto fading = ui.canvas.faded(mix(0.3f, 1, clamp01(distance(centre, ui.screen().centre()) / 70)));
  if (astray)
    ui.canvas.icon(art::pointer, Rect::around(centre + normalised(offset) * (radius + 11), {18, 18}),
                   {.rotation = std::atan2(offset.x, -offset.y), .tint = marker.colour});
  ui.canvas.circle(centre, radius,
                   {.fill = hud::plate_colour, .border = 2.5f, .border_colour = marker.colour});
  if (marker.progress > 0) ui.canvas.arc(centre, radius + 2, 5, marker.colour, 0, marker.progress);
  if (marker.icon != nullptr) ui.canvas.icon(*marker.icon, Rect::around(centre, Vec2{1.4f, 1.4f} * radius));
  hud::text(ui, marker.letter, centre, radius * 1.15f / ui.text_scale(), Align::centre, marker.colour);
  const float side = astray && offset.y > std::abs(offset.x) / 2 ? -1 : 1;
  hud::text(ui, metres_text(ui.tr, length(level(toward))), centre + Vec2{0, side * (radius + 11)},
            ui.low() ? 11 : 13, Align::centre);
  return centre;
}

Rect top_plate(const ui::Ui& ui) {
  return Rect::around({ui.screen().centre().x, ui.low() ? 30.f : 42.f},
                      ui.low() ? Vec2{96, 44} : Vec2{124, 56});
}

Vec2 headline_place(const ui::Ui& ui) {
  return {ui.screen().centre().x, std::max(ui.screen().h * 0.22f, ui.low() ? 104.f : 138.f)};
}

void draw_top_figure(ui::Ui& ui, std::string_view figure, Colour colour, std::string_view caption) {
  const Rect area = top_plate(ui);
  const float size = ui.low() ? 24 : 30;
  std::string widest(figure);
  std::ranges::replace_if(widest, [](char digit) { return digit >= '0' && digit <= '9'; }, '0');
  hud::plate(ui, area);
  hud::text(ui, figure, area.at(0.5f, 0.36f) - Vec2{hud::text_width(ui, widest, size) / 2, 0}, size,
            Align::left, colour);
  ui::figure(ui, Rect::around(area.at(0.5f, 0.8f), {area.w - 8, 16}), caption, ui.low() ? 11 : 13, hud::own);
}

void draw_team_scores(ui::Ui& ui, const Client& client, const std::array<std::string, 2>& captions) {
  const Rect middle = top_plate(ui);
  const float width = ui.low() ? 62 : 92;
  for (const int side : {0, 1}) {
    const Team team = side == 0 ? client.team() : rival_of(client.team());
    const int score = client.newest().team_scores[team];
    Rect area{side == 0 ? middle.x - width - 4 : middle.right() + 4, middle.y, width, middle.h};
    const float fresh =
        clamp01(score - ui.eased(team_ids[static_cast<std::size_t>(team)], "score", score, 4));
    const auto popping = ui.canvas.zoomed(area.centre(), 1 + 0.3f * fresh * ui.motion());
    ui.canvas.box(area, {.fill = colour_of(team),
                         .fill_bottom = palette::shade(colour_of(team), 0.4f),
                         .radius = 12,
                         .border = side == 0 ? 2.5f : 0,
                         .border_colour = hud::cream});
    ui::figure(ui, Rect::around(area.at(0.5f, 0.8f), {width - 8, 16}), captions[side], ui.low() ? 11 : 13,
               hud::cream);
    ui.canvas.icon(emblem_of(team),
                   Rect::around(area.at(side == 0 ? 0.22f : 0.78f, 0.36f), Vec2{0.4f, 0.4f} * area.h));
    hud::text(ui, std::to_string(score), area.at(side == 0 ? 0.65f : 0.35f, 0.36f), ui.low() ? 24 : 30,
              Align::centre);
  }
}

}  // namespace qm::shooter
