#include "games/mines/view/menus/records_dialog.hpp"

#include "games/mines/rules/replay.hpp"
#include "games/mines/view/art/icons.hpp"
#include "games/mines/view/board/plot.hpp"
#include "games/mines/view/wording.hpp"
#include "ui/buttons.hpp"
#include "ui/calendar.hpp"
#include "ui/lists.hpp"
#include "ui/text.hpp"

namespace qm::mines {
namespace {

namespace size = ui::size;

void watch(Session& session, const BestTime& time) {
  Result<Game> game = restore_game(time.game);
  if (!game) return session.tell(session.ui.tr("mines.replay"), session.ui.tr("mines.replay.damaged"));
  session.to_watch = *std::move(game);
}

void time_row(Session& session, Rect& column, const BestTime& time, bool custom) {
  ui::Ui& ui = session.ui;
  const ui::Translator& tr = ui.tr;
  Rect row = ui::well(ui, column.cut_top(60, 4)).inset(-6, -2);
  const ui::Button film{.icon = icons::film,
                        .enabled = !time.game.is_null(),
                        .tooltip = tr(time.game.is_null() ? "mines.replay.not_kept" : "mines.watch")};
  const std::string id = "watch." + std::to_string(&time - session.career.best_times().data());
  if (ui::button(ui, id, row.cut_right(size::control, size::gap), film)) watch(session, time);
  ui::figure(ui, row.cut_right(row.w * 0.3f, 4), time_text(tr, time.ms), size::heading_text, ui.theme.ink,
             ui::Align::right);
  if (row.w > 200)
    ui.canvas.icon(shape_picture(*time.plan.shape, time.plan.width, time.plan.height),
                   row.cut_left(64, size::gap));
  const std::string shape = shape_name(tr, *time.plan.shape);
  ui::figure(ui, row.row(0, 2), custom ? size_name(tr, time.plan) + " • " + shape : shape, size::body_text,
             ui.theme.ink, ui::Align::left);
  ui::figure(
      ui, row.row(1, 2),
      tr(time.plan.no_guess ? "mines.no_guess" : "mines.classic") + " • " + ui::date_text(tr, time.date),
      size::small_text - 1, ui.theme.soft_ink, ui::Align::left);
}

// False if there are none.
bool list_times(Session& session, Rect& column, int tab, bool hinted) {
  std::vector<const BestTime*> times;
  for (const BestTime& time : session.career.best_times())
    if (time.hinted == hinted && size_tab(time.plan) == tab) times.push_back(&time);
  std::ranges::stable_sort(
      times, {}, [](const BestTime* time) { return std::pair(time->plan.shape, !time->plan.no_guess); });
  if (!times.empty())
    ui::heading(session.ui, column, session.ui.tr(hinted ? "mines.records.hinted" : "mines.records.unaided"));
  for (const BestTime* time : times) time_row(session, column, *time, tab == std::ssize(sizes));
  return !times.empty();
}

}  // namespace

bool size_tabs(ui::Ui& ui, Rect& column, int& selected) {
  std::vector<ui::Tab> tabs;
  tabs.reserve(sizes.size() + 1);
  // A phone has room for the figures, but not for the names.
  for (const Size& each : sizes) {
    tabs.push_back({each.id, column.w > 480
                                 ? ui.tr.entry("mines.size", each.id, "name")
                                 : std::to_string(each.width) + "×" + std::to_string(each.height)});
  }
  tabs.push_back({"custom", ui.tr("mines.custom")});
  return ui::tabs(ui, column.cut_top(size::control, 12), tabs, selected);
}

int size_tab(const Plan& plan) {
  const Size* const standard = plan.size();
  return standard != nullptr ? standard - sizes.data() : std::ssize(sizes);
}

void records_dialog(Session& session) {
  ui::Ui& ui = session.ui;
  const ui::Translator& tr = ui.tr;
  const std::string title = tr("mines.records");
  ui::Dialog dialog(ui, "mines.records", {.title = title, .size = {640, 660}});
  float& remembered_tab = ui.remembered("records", "tab", size_tab(session.career.preferences.plan));
  int tab = static_cast<int>(remembered_tab);
  size_tabs(ui, dialog.content, tab);
  remembered_tab = tab;
  {
    ui::Scroll scroll(ui, "times", dialog.content);
    const Statistics& figures = session.career.statistics();
    ui::Tiles tiles(scroll.column, {scroll.column.w / (scroll.column.w > 400 ? 4 : 2) - 4, 56}, 4);
    ui::figure_tile(ui, tiles.next(), tr.amount(figures.played), tr("mines.played"));
    ui::figure_tile(ui, tiles.next(), tr.amount(figures.won), tr("mines.wins"));
    ui::figure_tile(ui, tiles.next(), tr.amount(figures.streak), tr("mines.streak"));
    ui::figure_tile(ui, tiles.next(), tr.amount(figures.best_streak), tr("mines.best_streak"));
    const bool unaided = list_times(session, scroll.column, tab, false);
    if (!list_times(session, scroll.column, tab, true) && !unaided) {
      ui.canvas.icon(icons::trophy, scroll.column.cut_top(ui.low() ? 48 : 140).inset(0, ui.low() ? 2 : 24),
                     {.flash = ui.theme.inset.faded(0.6f)});
      ui::flow_text(ui, scroll.column, tr("mines.records.none"),
                    {.colour = ui.theme.soft_ink, .align = ui::Align::centre});
    }
  }
  if (dialog.closed()) session.close();
}

}  // namespace qm::mines
