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

struct ButtonAreas {
  Rect leave, other, resume;
};

// They take from whichever side of the dialog has room to spare.
ButtonAreas cut_buttons(const ui::Ui& ui, Rect& content) {
  constexpr float height = size::control;
  if (ui.low()) {
    const Rect column = content.cut_right(152, size::margin).cut_bottom(3 * height + 2 * size::margin);
    return {column.row(0, 3, size::margin), column.row(1, 3, size::margin), column.row(2, 3, size::margin)};
  }
  if (ui.upright()) {
    const Rect resume = content.cut_bottom(height, size::gap);
    const Rect row = content.cut_bottom(height, size::margin);
    return {row.column(0, 2, size::gap), row.column(1, 2, size::gap), resume};
  }
  const Rect row = content.cut_bottom(height, size::margin);
  return {row.column(0, 3, size::gap), row.column(1, 3, size::gap), row.column(2, 3, size::gap)};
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
  ui::Dialog dialog(ui, "farm.pause", {.title = title, .size = {ui.low() ? 900.f : 780.f, 860}});
  const ui::Tab tabs[] = {{"status", ui.tr("farm.pause.status"), art::sprout},
                          {"how_to_play", ui.tr("farm.pause.how_to_play"), ui::icons::info},
                          {"settings", ui.tr("farm.pause.settings"), ui::icons::gear}};
  Rect& content = dialog.content;
  const ButtonAreas areas = cut_buttons(ui, content);
  ui::tabs(ui, content.cut_top(size::control, size::margin), tabs, page_);
  if (page_ == 0) draw_status(content);
  if (page_ == 1) draw_how_to_play(content);
  if (page_ == 2) session_.shell.settings_page.draw(content);

  if (ui::button(ui, "leave", areas.leave, {ui.tr("farm.pause.leave"), ui::icons::home}))
    return Request::leave;
  if (in_field && ui::button(ui, "end_day", areas.other, {.text = ui.tr("farm.pause.end_day")}))
    return Request::end_day;
  if (!in_field && ui::button(ui, "letters", areas.other, {ui.tr("farm.pause.letters"), ui::icons::envelope}))
    return Request::letters;
  const ui::Button resume{.text = ui.tr("farm.continue"),
                          .icon = ui::icons::play,
                          .look = ui::Look::primary,
                          .preferred = true,
                          .pad = "PadStart"};
  const bool resumed =
      ui::button(ui, "resume", areas.resume, resume) || dialog.closed() || ui.take(actions::pause);
  return resumed ? Request::resume : Request::none;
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
