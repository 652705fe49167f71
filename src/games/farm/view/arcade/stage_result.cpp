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

std::string verdict(const ui::Translator& tr, const StageRun& run) {
  if (!run.won()) return tr.entry("farm.advice", advice_id(run), "text");
  const int tick = run.day().state().tick;
  const auto time = [&tr](int tick_count) {
    return seconds_text(tr, std::ceil(tick_count * 10.0 / ticks_per_second) / 10);
  };
  if (run.stars() == most_stars) return tr("farm.stage.perfect", {{"time", time(tick)}});
  return tr("farm.stage.sooner",
            {{"time", time(tick)}, {"gap", time(tick - star_deadline(run.stage(), run.stars() + 1))}});
}

AfterStage draw_buttons(ui::Ui& ui, Rect area, bool won, bool may_go_on) {
  const bool onward = won && may_go_on;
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

AfterStage draw_stage_result(ui::Ui& ui, const StageRun& run, bool may_go_on) {
  const std::string title = stage_name(ui.tr, run.stage().number);
  ui::Dialog dialog(ui, "farm.stage.result",
                    {.title = title, .size = {ui.low() ? 600.f : 500.f, 420}, .closable = false});
  ui.wait_for_lull();
  Rect& content = dialog.content;
  const Rect buttons = content.cut_bottom(ui.low() ? size::control : size::big_control, size::gap);
  const Rect words = content.cut_bottom(ui.low() ? 48 : 76);
  Rect task = content.cut_bottom(44, size::gap);
  if (run.won()) {
    draw_stars(ui, content.inset(0, 4), run.stars());
  } else {
    ui.canvas.icon(art::grandpa(art::GrandpaMood::worried), content);
  }
  ui.canvas.icon(mission_icon(run.stage().mission), task.cut_left(task.h, size::gap));
  mission_bar(ui, task.inset(0, 5), run);
  ui::label(ui, words, verdict(ui.tr, run), {.align = ui::Align::centre});
  return draw_buttons(ui, buttons, run.won(), may_go_on);
}

}  // namespace qm::farm
