#include "games/farm/view/status.hpp"

#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/plants.hpp"
#include "games/farm/view/art/upgrade_icons.hpp"
#include "games/farm/view/widgets.hpp"
#include "games/farm/view/wording.hpp"
#include "ui/panels.hpp"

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

}  // namespace

void draw_equipment(ui::Ui& ui, Rect& column, std::string_view heading, const DayState& day) {
  std::vector<Figure> figures = equipment(ui.tr, day.setup.stats);
  figures.push_back({art::plant_portrait("stump"), ui.tr("farm.pause.toughness"),
                     stat_value(ui.tr, Unit::multiplier, day.difficulty())});
  draw_figures(ui, column, heading, figures);
}

void draw_story_status(ui::Ui& ui, Rect& column, const Story& story) {
  const DayState today = story.day() != nullptr ? story.day()->state() : Day(plan_day(story.state())).state();
  field_card(ui, column.cut_top(size::big_control, size::gap), story.field(), story.state().place,
             today.progress());
  draw_equipment(ui, column, ui.tr("farm.pause.today"), today);
  draw_figures(ui, column, ui.tr("farm.pause.totals"), totals(ui.tr, story.state()));
}

}  // namespace qm::farm
