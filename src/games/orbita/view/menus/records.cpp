#include "games/orbita/view/menus/records.hpp"

#include "games/orbita/rules/guardians.hpp"
#include "games/orbita/view/art/pictures.hpp"
#include "games/orbita/view/art/pieces.hpp"
#include "games/orbita/view/menus/starting.hpp"
#include "games/orbita/view/menus/summary.hpp"
#include "games/orbita/view/parts/widgets.hpp"

#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/scroll.hpp"

namespace qm::orbita {
namespace {

Blurb collected(const Session& session, bool amulet, int row) {
  const ui::Translator& tr = session.ui.tr;
  const Acquaintance known =
      (amulet ? session.career.amulets_known() : session.career.guardians_known())[row];
  Blurb blurb = amulet ? amulet_blurb(tr, row) : guardian_blurb(tr, row);
  if (known.met) {
    if (amulet)
      blurb.kind +=
          " • " + tr.entry("orbita.family", family_ids[static_cast<int>(amulets()[row].family)], "name");
    blurb.status = tr(amulet ? "orbita.collection.amulet" : "orbita.collection.guardian",
                      {{"tries", tr.amount(known.tries)}, {"wins", tr.amount(known.wins)}});
    return blurb;
  }
  const int shelf = amulet ? amulets()[row].shelf : 0;
  if (shelf <= session.career.unlocks().shelves)
    return {ui::icons::info, tr("orbita.collection.unmet"), "",
            tr(amulet ? "orbita.collection.in_shop" : "orbita.collection.on_stairs")};
  return {ui::icons::lock, tr("orbita.locked"), "",
          tr("orbita.collection.shelved", {{"n", tr.amount(stop_that_opens(shelf))}})};
}

void draw_cabinet(Session& session, Rect& column, bool amulet) {
  ui::Ui& ui = session.ui;
  const std::vector<Acquaintance>& known =
      amulet ? session.career.amulets_known() : session.career.guardians_known();
  const float side = amulet ? (column.w > 600 ? 70 : 52) : column.w > 600 ? 112 : 64;
  Tiles tiles(column, {amulet && column.w > 600 ? 80 : side, side}, amulet ? 4 : size::gap);
  for (int row = 0; row < std::ssize(known); ++row) {
    const Rect area = tiles.next().centred({side, side});
    session.tips.spot(ui, (amulet ? "amulet." : "guardian.") + std::to_string(row), area,
                      [&] { return collected(session, amulet, row); });
    if (!ui.canvas.to_screen(area).overlaps(ui.canvas.clip_on_screen())) continue;
    const gfx::Art picture = amulet ? art::amulet(amulets()[row].id) : art::guardian(guardians()[row].id);
    if (!known[row].met) {
      ui::well(ui, area);
      ui.canvas.icon(picture, area.inset(side * 0.12f),
                     {.flash = mix(ui.theme.inset, ui.theme.soft_ink, 0.35f)});
      if (amulet && amulets()[row].shelf > session.career.unlocks().shelves)
        ui.canvas.icon(ui::icons::lock, area.centred({24, 24}));
      continue;
    }
    draw_picture(ui, area,
                 {.picture = picture, .rarity = amulet ? static_cast<int>(amulets()[row].rarity) : none});
    if (known[row].wins > 0)
      ui.canvas.icon(art::star, Rect::around(area.at(0.88f, 0.88f), Vec2{0.32f, 0.32f} * side));
  }
}

std::string met_count(const ui::Translator& tr, const std::vector<Acquaintance>& known) {
  return tr("orbita.collection.count", {{"n", tr.amount(std::ranges::count_if(known, &Acquaintance::met))},
                                        {"of", tr.amount(known.size())}});
}

void draw_statistics(Session& session, Rect& column) {
  ui::Ui& ui = session.ui;
  const ui::Translator& tr = ui.tr;
  const Statistics& figures = session.career.statistics();
  const std::pair<std::string_view, double> all[] = {
      {"orbita.figure.runs", figures.runs},
      {"orbita.figure.wins", figures.wins},
      {"orbita.figure.streak", figures.best_win_streak},
      {"orbita.figure.stops", figures.most_stops},
      {"orbita.figure.best_hand", figures.best_hand},
      {"orbita.figure.best_total", figures.best_total},
      {"orbita.figure.hands", figures.hands},
      {"orbita.figure.bingos", figures.bingos},
      {"orbita.figure.constellations", figures.constellations}};
  Tiles tiles(column, {column.w > 420 ? column.w / 3 - size::gap : 120, 68});
  for (const auto& [key, value] : all) figure_tile(ui, tiles.next(), tr.exact(value), tr(key));

  const std::vector<Acquaintance>& known = session.career.amulets_known();
  const auto favourite = std::ranges::max_element(known, {}, &Acquaintance::tries);
  if (favourite->tries == 0) return;
  heading(ui, column, tr("orbita.logbook.favourite"));
  blurb_row(ui, column, collected(session, true, favourite - known.begin()));
}

// True when the player asks to play it again.
bool draw_past_run(Session& session, Rect& column, const PastRun& past, int index) {
  ui::Ui& ui = session.ui;
  const ui::Translator& tr = ui.tr;
  const bool wide = column.w > 520;
  const Rect area = column.cut_top(wide ? 108 : 136, size::gap);
  Rect inside = ui::well(ui, area).inset(-4, -2);
  const Rect buttons = inside.cut_right(44, size::gap).centred({44, 94});
  const std::string id = std::to_string(index);
  const bool again = ui::button(
      ui, "again." + id, buttons.row(0, 2, 6),
      {.icon = art::seed, .tooltip = tr("orbita.logbook.again", {{"code", run_code(past.setup)}})});
  if (ui::button(ui, "share." + id, buttons.row(1, 2, 6),
                 {.icon = art::share, .tooltip = tr("orbita.share.tip")}))
    share(session, past);
  if (!ui.canvas.to_screen(area).overlaps(ui.canvas.clip_on_screen())) return again;

  draw_amulet_row(ui, wide ? inside.cut_right(220, size::gap).centred({220, 40}) : inside.cut_bottom(36, 4),
                  past.amulets);
  if (wide)
    ui.canvas.icon(past.lost_to != none ? art::guardian(guardians()[past.lost_to].id)
                                        : art::globe(globes()[past.setup.globe].id),
                   inside.cut_left(64, size::gap));
  const std::string kind =
      past.origin == Origin::daily ? tr("orbita.daily") : difficulty_blurb(tr, past.setup.difficulty).name;
  figure(ui, inside.row(0, 4), result_text(tr, past.stops_passed), size::body_text,
         past.won() ? ui.theme.good_ink : ui.theme.ink, Align::left);
  figure(ui, inside.row(1, 4), date_text(tr, past.date) + " • " + kind, size::small_text, ui.theme.soft_ink,
         Align::left);
  figure(ui, inside.row(2, 4),
         tr("orbita.share.figures", {{"total", tr.exact(past.total)}, {"best", tr.exact(past.best_hand)}}),
         size::small_text, ui.theme.ink, Align::left);
  draw_trail(ui, inside.row(3, 4).cut_left(240), past.stops_passed);
  return again;
}

}  // namespace

void collection_dialog(Session& session) {
  ui::Ui& ui = session.ui;
  const ui::Translator& tr = ui.tr;
  const Career& career = session.career;
  const std::string title = tr("orbita.collection");
  ui::Dialog dialog(ui, "orbita.collection", {.title = title, .size = {1010, 860}});
  const ui::Tab tabs[] = {{"amulets", tr("orbita.collection.amulets"), art::amulet("telescope")},
                          {"guardians", tr("orbita.collection.guardians"), art::guardian("jaguar")},
                          {"globes", tr("orbita.collection.globes"), art::globe("brass")}};
  int& page = session.subject = std::max(0, session.subject);
  ui::tabs(ui, dialog.content.cut_top(size::control, 12), tabs, page);
  {
    ui::Scroll scroll(ui, tabs[page].id, dialog.content, {.focusable = page == 2});
    if (page < 2) {
      ui::flow_text(ui, scroll.column,
                    met_count(tr, page == 0 ? career.amulets_known() : career.guardians_known()),
                    {.face = Face::display, .colour = ui.theme.soft_ink, .align = Align::centre});
      draw_cabinet(session, scroll.column, page == 0);
    }
    for (int globe = 0; page == 2 && globe < std::ssize(globes()); ++globe)
      blurb_row(ui, scroll.column, globe_choice(tr, career, globe), 72);
  }
  if (dialog.closed()) session.close();
}

void logbook_dialog(Session& session, std::string& typed) {
  ui::Ui& ui = session.ui;
  const ui::Translator& tr = ui.tr;
  const std::vector<PastRun>& history = session.career.history();
  const std::string title = tr("orbita.logbook");
  ui::Dialog dialog(ui, "orbita.logbook", {.title = title, .size = {760, 860}});
  const ui::Tab tabs[] = {{"history", tr("orbita.logbook.history"), art::logbook},
                          {"statistics", tr("orbita.logbook.statistics"), art::sum}};
  int page = std::max(0, session.subject);
  ui::tabs(ui, dialog.content.cut_top(size::control, size::margin), tabs, page);
  session.subject = page;
  {
    ui::Scroll scroll(ui, tabs[page].id, dialog.content, {.focusable = page == 1});
    if (page == 1) draw_statistics(session, scroll.column);
    if (page == 0 && history.empty())
      blurb_row(ui, scroll.column,
                {art::guide, tr("orbita.logbook.empty"), "", tr("orbita.logbook.empty.text")});
    for (int index = 0; page == 0 && index < std::ssize(history); ++index) {
      if (!draw_past_run(session, scroll.column, history[index], index)) continue;
      typed = run_code(history[index].setup);
      session.open(Overlay::seed);
    }
  }
  if (dialog.closed()) session.close();
}

}  // namespace qm::orbita
