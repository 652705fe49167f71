#include "games/farm/view/pause_menu.hpp"

#include "games/farm/view/actions.hpp"
#include "games/farm/view/art/creatures.hpp"
#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/plants.hpp"
#include "games/farm/view/art/upgrade_icons.hpp"
#include "games/farm/view/day/hints.hpp"
#include "games/farm/view/widgets.hpp"
#include "games/farm/view/wording.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/scroll.hpp"

namespace qm::farm {
namespace {

struct Figure {
  gfx::Art icon;
  std::string name;
  std::string value;
};

// Every stat that an upgrade changes and that is more than nothing, under the first such upgrade's picture.
std::vector<Figure> equipment(const ui::Translator& tr, const Stats& stats) {
  std::vector<Figure> figures;
  std::vector<const Stat*> listed;
  for (const Upgrade& upgrade : all_upgrades()) {
    for (const Effect& effect : upgrade.effects) {
      const Stat& stat = *effect.stat;
      const double value = stats.*stat.member;
      const bool dormant =
          value == 0 || (upgrade.currency == Currency::seeds && value == Stats{}.*stat.member);
      if (dormant || std::ranges::contains(listed, &stat)) continue;
      listed.push_back(&stat);
      figures.push_back({art::upgrade_icon(upgrade.id), tr.entry("farm.stat", stat.id, "name"),
                         stat_value(tr, stat.unit, value)});
    }
  }
  return figures;
}

std::vector<Figure> totals(const ui::Translator& tr, const StoryState& state) {
  const auto total = [&tr](const gfx::Art& icon, std::string_view id, double amount) {
    return Figure{icon, tr.entry("farm.total", id, "name"), tr.amount(amount)};
  };
  const Lifetime& lifetime = state.lifetime;
  return {total(art::sun, "days", state.days),
          total(art::plant_portrait("weed"), "pulled", lifetime.pulled.total()),
          total(art::coin, "coins", lifetime.coins_earned),
          total(art::trophy, "best_day", lifetime.best_day_coins),
          total(art::crown, "bosses", lifetime.bosses_defeated),
          total(art::boot, "stomps", lifetime.stomps)};
}

void draw_figures(ui::Ui& ui, Rect& column, std::string_view heading, const std::vector<Figure>& figures) {
  ui::label(ui, column.cut_top(40), heading, {.size = size::heading_text, .face = Face::display});
  const int across = column.w > 560 ? 2 : 1;
  Rect row;
  for (int i = 0; const auto& [icon, name, value] : figures) {
    if (i % across == 0) row = column.cut_top(44, 4);
    figure_row(ui, ui::well(ui, row.column(i++ % across, across, size::gap)).inset(-4, -4), icon, name, value,
               ui.theme.ink);
  }
}

void draw_lesson(ui::Ui& ui, Rect& column, const gfx::Art& icon, std::string_view id,
                 const std::string& controls = "") {
  constexpr float picture = 56;
  const ui::Label heading{.face = Face::display};
  const std::string title = ui.tr.entry("farm.lesson", id, "title");
  const std::string text = (controls.empty() ? "" : controls + " ") + ui.tr.entry("farm.lesson", id, "text");
  const float width = column.w - 24 - picture - 12;
  const float height = ui::text_height(ui, title, width, heading) + ui::text_height(ui, text, width);
  Rect lesson = ui::well(ui, column.cut_top(std::max(picture, height) + 2 * size::gap + 2, size::gap));
  ui.canvas.icon(icon, lesson.cut_left(picture, 12));
  ui::flow_text(ui, lesson, title, heading, 0);
  ui::flow_text(ui, lesson, text);
}

}  // namespace

PauseMenu::Request PauseMenu::frame() {
  ui::Ui& ui = session_.shell.ui;
  const bool in_field = session_.story.day() != nullptr;
  const std::string title = ui.tr(in_field ? "farm.pause" : "farm.menu");
  ui::Dialog dialog(ui, "farm.pause", {.title = title, .size = {780, 860}});
  const ui::Tab tabs[] = {{"status", ui.tr("farm.pause.status"), art::sprout},
                          {"how_to_play", ui.tr("farm.pause.how_to_play"), ui::icons::info},
                          {"settings", ui.tr("farm.pause.settings"), ui::icons::gear}};
  const float gap = ui.screen().h < 500 ? size::gap : size::margin;
  ui::tabs(ui, dialog.content.cut_top(size::control, gap), tabs, page_);
  Rect buttons = dialog.content.cut_bottom(size::control, gap);
  const Rect resume_area =
      ui.upright() && in_field
          ? std::exchange(buttons, dialog.content.cut_bottom(size::control, gap).moved({0, gap - size::gap}))
          : buttons.cut_right(buttons.w / (in_field ? 3 : 2), size::gap);

  if (page_ == 0) draw_status(dialog.content);
  if (page_ == 1) draw_how_to_play(dialog.content);
  if (page_ == 2) session_.shell.settings_page.draw(dialog.content);

  const int others = in_field ? 2 : 1;
  if (ui::button(ui, "leave", buttons.column(0, others, size::gap),
                 {.text = ui.tr("farm.pause.leave"), .icon = ui::icons::home}))
    return Request::leave;
  if (in_field &&
      ui::button(ui, "end_day", buttons.column(1, others, size::gap), {.text = ui.tr("farm.pause.end_day")}))
    return Request::end_day;
  const ui::Button resume{.text = ui.tr("farm.continue"),
                          .icon = ui::icons::play,
                          .look = ui::Look::primary,
                          .preferred = true,
                          .pad = "PadStart"};
  return ui::button(ui, "resume", resume_area, resume) || dialog.closed() || ui.take(actions::pause)
             ? Request::resume
             : Request::none;
}

void PauseMenu::draw_status(Rect area) {
  ui::Ui& ui = session_.shell.ui;
  const Story& story = session_.story;
  const DayState today = story.day() != nullptr ? story.day()->state() : Day(plan_day(story.state())).state();
  ui::Scroll scroll(ui, "status", area, {.focusable = true});
  field_card(ui, scroll.column.cut_top(size::big_control, size::gap), story.field(), story.state().place,
             today.progress());
  std::vector<Figure> figures = equipment(ui.tr, story.stats());
  const double toughness = today.difficulty();
  figures.push_back({art::plant_portrait("stump"), ui.tr("farm.pause.toughness"),
                     stat_value(ui.tr, Unit::multiplier, toughness)});
  draw_figures(ui, scroll.column, ui.tr("farm.pause.today"), figures);
  draw_figures(ui, scroll.column, ui.tr("farm.pause.totals"), totals(ui.tr, story.state()));
}

void PauseMenu::draw_how_to_play(Rect area) {
  ui::Ui& ui = session_.shell.ui;
  ui::Scroll scroll(ui, "how_to_play", area, {.focusable = true});
  draw_lesson(ui, scroll.column, art::upgrade_icon("width"), "circle", moving_instructions(ui));
  draw_lesson(ui, scroll.column, art::boot, "stomp", stomping_instructions(ui));
  draw_lesson(ui, scroll.column, art::coin, "coins");
  draw_lesson(ui, scroll.column, art::stamina, "stamina");
  draw_lesson(ui, scroll.column, art::field_flag, "fields");
  draw_lesson(ui, scroll.column, art::crown, "bosses");
  draw_lesson(ui, scroll.column, art::rare_seed, "seeds");
}

}  // namespace qm::farm
