#include "games/farm/view/arcade/stage_result.hpp"

#include "audio/mixer.hpp"
#include "games/farm/view/arcade/mission_card.hpp"
#include "games/farm/view/arcade/stage_card.hpp"
#include "games/farm/view/art/grandpa.hpp"
#include "games/farm/view/art/mode_pictures.hpp"
#include "games/farm/view/sounds.hpp"
#include "games/farm/view/widgets.hpp"
#include "games/farm/view/wording.hpp"
#include "gfx/tween.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"

namespace qm::farm {
namespace {

constexpr float seconds_per_star = 0.22f;
constexpr std::array star_pitches{1.f, 1.26f, 1.5f};

void draw_stars(ui::Ui& ui, Rect area, int won) {
  area = area.centred({area.h * 2.8f, area.h});
  for (int i = 0; i < most_stars; ++i) {
    const bool middle = i == 1;
    const Rect place = Rect::around(area.column(i, most_stars).centre() + Vec2{0, middle ? 0 : area.h * 0.1f},
                                    Vec2{area.h, area.h} * (middle ? 1 : 0.8f));
    const float lean = (i - 1) * 0.22f;
    ui.canvas.icon(art::star_socket, place, {.rotation = lean});
    const float age = (ui.layer_age() - (i + 1) * seconds_per_star) / seconds_per_star;
    if (i >= won || age < 0) continue;
    if (std::exchange(ui.remembered("star", std::to_string(i)), 1) == 0)
      ui.mixer.play(sounds::star, {.pitch = star_pitches[i]});
    const float swell = 1 + 0.9f * (1 - gfx::overshoot(age)) * ui.motion();
    ui.canvas.icon(
        art::star, place,
        {.stretch = {swell, swell}, .rotation = lean, .flash = palette::white.faded(clamp01(1 - age))});
  }
}

// The one thing that would have helped most.
std::string_view advice_id(const StageRun& run) {
  const DayState& day = run.day().state();
  const double possible_stomps = day.tick / (day.setup.stats.stomp_cooldown * ticks_per_second);
  return day.summary.stomps < possible_stomps * 0.6 ? "stomp" : run.stage().mission.id();
}

std::string verdict(const ui::Translator& tr, const StageRun& run, const ArcadeRecord& record) {
  if (!run.won()) return tr.entry("farm.advice", advice_id(run), "text");
  const Stage& stage = run.stage();
  const int tick = run.day().state().tick;
  const std::string time = time_taken(tr, tick);
  if (run.stars() < most_stars) {
    return tr("farm.stage.sooner",
              {{"time", time}, {"gap", time_taken(tr, tick - star_deadline(stage, run.stars() + 1))}});
  }
  if (const int best = record.best_ticks(stage.number); best < tick)
    return tr("farm.stage.slower", {{"time", time}, {"best", time_taken(tr, best)}});
  if (!is_boss_stage(stage.number)) return tr("farm.stage.perfect", {{"time", time}});
  const int stars = record.stars_in_field(field_of_stage(stage.number));
  return tr("farm.stage.field_stars",
            {{"time", time}, {"stars", fraction(tr, stars, stages_per_field * most_stars)}});
}

std::string headline(const ui::Translator& tr, const StageRun& run) {
  if (!run.won()) return tr("farm.day.over");
  return is_boss_stage(run.stage().number) ? tr("farm.summary.cleared") : stage_name(tr, run.stage().number);
}

AfterStage draw_buttons(ui::Ui& ui, Rect area, bool onward) {
  const bool narrow = area.w < 400;
  const float width = narrow ? 64 : area.w * 0.3f;
  const auto side_button = [&](std::string_view key, const gfx::Art& icon) {
    return ui::Button{.text = narrow ? "" : ui.tr(key), .icon = icon, .tooltip = narrow ? ui.tr(key) : ""};
  };
  if (ui::button(ui, "path", area.cut_left(width, size::gap),
                 side_button("farm.stage.path", art::signpost)) ||
      ui.take(ui::Step::back))
    return AfterStage::path;
  ui::Button again = onward ? side_button("farm.again", art::again)
                            : ui::Button{ui.tr("farm.again"), art::again, ui::Look::primary, true, true};
  again.key = "KeyR";
  again.pad = "PadWest";
  if (ui::button(ui, "again", onward ? area.cut_left(width, size::gap) : area, again))
    return AfterStage::again;
  const ui::Button next{ui.tr("farm.stage.next"), ui::icons::play, ui::Look::primary, true, true};
  return onward && ui::button(ui, "next", area, next) ? AfterStage::next : AfterStage::none;
}

}  // namespace

AfterStage draw_stage_result(ui::Ui& ui, const StageRun& run, const ArcadeRecord& record, int best_before) {
  const std::string title = headline(ui.tr, run);
  ui::Dialog dialog(ui, "farm.stage.result",
                    {.title = title, .size = {ui.low() ? 600.f : 500.f, 420}, .closable = false});
  ui.wait_for_lull();
  Rect& content = dialog.content;
  const Rect buttons = content.cut_bottom(ui.low() ? size::control : size::big_control, size::gap);
  const Rect words = content.cut_bottom(ui.low() ? 48 : 76);
  Rect task = content.cut_bottom(44, size::gap);
  if (run.won()) {
    draw_stars(ui, content.inset(0, 4), run.stars());
    if (run.day().state().tick < best_before)
      ui::badge(ui, content.at(0.5f, 1) - Vec2{0, 8}, ui.tr("farm.stage.new_best"));
  } else {
    ui.canvas.icon(art::grandpa(art::GrandpaMood::worried), content);
  }
  ui.canvas.icon(mission_icon(run.stage().mission), task.cut_left(task.h, size::gap));
  mission_bar(ui, task.inset(0, 5), run);
  ui::label(ui, words, verdict(ui.tr, run, record), {.align = ui::Align::centre});
  return draw_buttons(ui, buttons, run.won() && run.stage().number < record.frontier());
}

}  // namespace qm::farm
