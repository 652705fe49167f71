#include "games/farm/view/arcade/mission_card.hpp"

#include "games/farm/view/arcade/stage_card.hpp"
#include "games/farm/view/art/mode_pictures.hpp"
#include "games/farm/view/day/field_view.hpp"
#include "games/farm/view/widgets.hpp"
#include "games/farm/view/wording.hpp"
#include "gfx/tween.hpp"
#include "ui/panels.hpp"

namespace qm::farm {
namespace {

bool star_in_danger(const StageRun& run) {
  return !run.over() && run.seconds_to_lose_star() <= last_gasp_seconds;
}

// The one at stake trembles, and falls out of its socket when it is lost.
void draw_stars(ui::Ui& ui, Rect area, const StageRun& run) {
  for (int i = 0; i < most_stars; ++i) {
    const Rect place = area.column(i, most_stars);
    const float held = ui.eased("star", std::to_string(i), i < run.stars() ? 1 : 0, 6);
    const bool at_stake = i + 1 == run.stars() && star_in_danger(run);
    const float fall = (1 - held) * ui.motion();
    ui.canvas.icon(art::star_socket, place);
    ui.canvas.icon(art::star, place.moved({0, 40 * fall * fall}),
                   {.rotation = at_stake ? 0.2f * std::sin(ui.sway_time() * 24) : fall,
                    .tint = palette::white.faded(held < 0.05f ? 0 : held)});
  }
}

std::string countdown(const ui::Translator& tr, const StageRun& run) {
  if (run.over()) return tr(run.won() ? "farm.stage.won" : "farm.day.over");
  return tr(run.stars() > 1 ? "farm.stage.star_goes" : "farm.stage.time_goes",
            {{"time", seconds_text(tr, std::ceil(run.seconds_to_lose_star()))}});
}

}  // namespace

void mission_bar(ui::Ui& ui, Rect area, const StageRun& run) {
  const Mission& mission = run.stage().mission;
  const double done = std::min<double>(mission.progress(run.day().state()), mission.target);
  const float share = static_cast<float>(done / mission.target);
  ui::progress_bar(ui, area, ui.eased("mission", "share", share, 14),
                   run.won() ? palette::corn : palette::leaf);
  const std::string text = mission.kind == Mission::Kind::boss ? ui.tr.percent(std::floor(done * 100) / 100)
                                                               : fraction(ui.tr, done, mission.target);
  ui.canvas.text(text, area.centre() - Vec2{0, 0.5f},
                 {size::heading_text - 2, Face::display, ui.theme.paper, ui.theme.ink, ui::Align::centre});
}

Vec2 mission_card(ui::Ui& ui, Rect area, const StageRun& run, float pulse) {
  Rect content = ui::card(ui, area);
  const bool tall = content.h > 140;
  Rect foot = content.cut_bottom(tall ? 64 : 30, 2);
  mission_bar(ui, content.cut_bottom(tall ? 36 : 30, 2), run);
  const Rect icon = content.cut_left(std::min(content.h, content.w * 0.27f), 6);
  ui.canvas.icon(mission_icon(run.stage().mission), icon,
                 {.stretch = Vec2{1, 1} * (1 + 0.25f * pulse * ui.motion())});
  ui::label(ui, content, mission_text(ui.tr, run.stage().mission),
            {.size = content.w > 150 ? size::heading_text - 2 : size::body_text - 1, .face = Face::display});

  draw_stars(ui, tall ? foot.cut_top(42).centred({132, 40}) : foot.cut_left(92, size::gap), run);
  ui::figure(ui, foot, countdown(ui.tr, run), size::body_text,
             star_in_danger(run) ? ui.theme.bad_ink : ui.theme.ink,
             tall ? ui::Align::centre : ui::Align::right);
  return icon.centre();
}

void mark_stars(ui::Ui& ui, Rect bar, const StageRun& run) {
  for (int stars = 2; stars <= most_stars; ++stars) {
    const Vec2 at = bar.inset(size::outline).at(star_percents[stars - 1] / 100.f, 0.5f);
    const bool held = run.stars() >= stars;
    ui.canvas.line(at - Vec2{0, bar.h / 2 - 2}, at + Vec2{0, bar.h / 2 - 2}, 2.5f, ui.theme.ink);
    ui.canvas.icon(
        art::star, Rect::around(at, {24, 24}),
        {.tint = palette::white.faded(held ? 1 : 0.5f), .flash = palette::dark_wood.faded(held ? 0 : 0.8f)});
  }
}

}  // namespace qm::farm
