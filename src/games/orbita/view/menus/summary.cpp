#include "games/orbita/view/menus/summary.hpp"

#include "games/orbita/rules/replay.hpp"
#include "games/orbita/view/art/pieces.hpp"
#include "games/orbita/view/menus/starting.hpp"
#include "games/orbita/view/parts/widgets.hpp"
#include "games/orbita/view/sounds.hpp"
#include "gfx/tween.hpp"
#include "platform/platform.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/scroll.hpp"

namespace qm::orbita {
namespace {

std::string share_text(const ui::Translator& tr, const PastRun& past) {
  std::string trail;
  for (int stop = 1; stop <= final_stop; ++stop) {
    const bool guarded = is_guarded(stop);
    trail += stop <= past.stops_passed       ? (guarded ? "⭐" : "🟡")
             : stop == past.stops_passed + 1 ? "❌"
                                             : "⚫";
    if (guarded && stop < final_stop) trail += ' ';
  }
  const std::string kind =
      past.origin == Origin::daily
          ? tr("orbita.share.daily", {{"date", date_text(tr, past.date)}})
          : globe_blurb(tr, past.setup.globe).name + " • " + difficulty_blurb(tr, past.setup.difficulty).name;
  return tr("game.orbita.name") + " • " + kind + "\n" + trail + "\n" + result_text(tr, past.stops_passed) +
         "\n" +
         tr("orbita.share.figures", {{"total", tr.exact(past.total)}, {"best", tr.exact(past.best_hand)}}) +
         "\n" + tr("orbita.share.seed", {{"code", run_code(past.setup)}});
}

Blurb headline(const ui::Translator& tr, const State& state) {
  Blurb blurb{art::sun.with(state.has_won() ? 2 : 3), result_text(tr, state.stops_passed())};
  if (state.phase == Phase::won) {
    blurb.text = tr("orbita.summary.won");
    return blurb;
  }
  blurb.text = tr(state.now.hands > 0 ? "orbita.summary.dry" : "orbita.summary.short",
                  {{"score", tr.exact(state.now.score)}, {"target", tr.exact(state.now.target)}});
  if (state.guardian_here() == none) return blurb;
  const Blurb guardian = guardian_blurb(tr, state.guardian_here());
  blurb.picture = guardian.picture;
  blurb.kind = guardian.name;
  return blurb;
}

// The locked globe that is nearest to being earned.
void draw_next_goal(Session& session, Rect& column) {
  const Career& career = session.career;
  int nearest = none;
  double best_share = -1;
  for (const int globe : Members((bit(globes().size()) - 1) & ~career.unlocks().globes)) {
    const double share = static_cast<double>(career.progress(globes()[globe].feat)) / globes()[globe].needed;
    if (share > best_share) nearest = globe;
    best_share = std::max(best_share, share);
  }
  if (nearest == none) return;
  Blurb goal = globe_choice(session.ui.tr, career, nearest);
  goal.kind = session.ui.tr("orbita.summary.next");
  goal.text.clear();
  blurb_row(session.ui, column, goal);
}

void draw_account(Session& session, Rect& column, const PastRun& past) {
  ui::Ui& ui = session.ui;
  const ui::Translator& tr = ui.tr;
  const Journey& journey = *session.career.journey();
  const State& state = session.state();
  blurb_row(ui, column, headline(tr, state), 72);
  draw_trail(ui, column.cut_top(30, size::gap), past.stops_passed);

  const double counted = ui.motion() == 0 ? 1 : gfx::ease_out(ui.layer_age() / 0.8f);
  const Rect figures = column.cut_top(60, size::gap);
  figure_tile(ui, figures.column(0, 3, 4), tr.exact(past.total * counted), tr("orbita.figure.total"));
  figure_tile(ui, figures.column(1, 3, 4), tr.exact(past.best_hand * counted), tr("orbita.figure.best_hand"));
  figure_tile(ui, figures.column(2, 3, 4), tr.exact(state.tallies.bingos * counted),
              tr("orbita.figure.bingos"));
  const float side = column.w > 400 ? 64 : 50;
  if (!past.amulets.empty())
    draw_amulet_row(ui, column.cut_top(side, size::gap).centred({(side + 4) * past.amulets.size(), side}),
                    past.amulets);

  for (Blurb& news : unlock_blurbs(tr, journey.unlocked_before, session.career.unlocks())) {
    news.status = tr("orbita.summary.unlocked");
    blurb_row(ui, column, news);
  }
  draw_next_goal(session, column);
}

// They stay out of the account's scroll, where a gamepad could not find them. True when the player asks for
// the same run again.
bool draw_tools(Session& session, Rect& content, const PastRun& past) {
  ui::Ui& ui = session.ui;
  const ui::Translator& tr = ui.tr;
  const Journey& journey = *session.career.journey();
  Rect area =
      ui.low() ? content.cut_right(170, size::margin) : content.cut_bottom(2 * size::control + size::gap, 12);
  Tiles tiles(area, {ui.low() ? area.w : area.w / 2 - size::gap, size::control});
  if (ui::button(ui, "share", tiles.next(),
                 {.text = tr("orbita.share"), .icon = art::share, .tooltip = tr("orbita.share.tip")}))
    share(session, past);
  seed_button(session, tiles.next(), past.setup);
  const bool retrying = ui::button(ui, "retry", tiles.next(), {tr("orbita.retry"), art::reroll});
  if (journey.log_is_whole &&
      ui::button(ui, "replay", tiles.next(), {tr("orbita.save_replay"), ui::icons::export_save}))
    ui.platform.export_file("orbita-" + journey.begun.text() + ".replay.json",
                            make_replay(journey.setup, journey.log, journey.run).dump());
  return retrying;
}

}  // namespace

std::string result_text(const ui::Translator& tr, int stops_passed) {
  if (stops_passed == final_stop) return tr("orbita.result.won");
  return tr(stops_passed > final_stop ? "orbita.result.endless" : "orbita.result.lost",
            {{"n", tr.amount(stops_passed + 1)}});
}

void share(Session& session, const PastRun& past) {
  session.ui.platform.copy_text(share_text(session.ui.tr, past));
  session.shell.toasts.show(session.ui.tr("orbita.copied"), ui::icons::check);
}

void seed_button(Session& session, Rect area, const Setup& setup) {
  ui::Ui& ui = session.ui;
  const std::string code = run_code(setup);
  const ui::Button look{.text = ui.tr("orbita.copy_seed"), .icon = art::seed, .tooltip = code};
  if (!ui::button(ui, "copy_seed", area, look)) return;
  ui.platform.copy_text(code);
  session.shell.toasts.show(ui.tr("orbita.copied.seed", {{"code", code}}), art::seed);
}

void draw_trail(ui::Ui& ui, Rect area, int stops_passed) {
  area = area.centred({area.h * 1.5f * final_stop, area.h});
  const float radius = std::min(area.h, area.w / final_stop) / 2;
  ui.canvas.line(area.column(0, final_stop).centre(), area.column(final_stop - 1, final_stop).centre(), 2,
                 ui.theme.frame.faded(0.6f));
  for (int stop = 1; stop <= final_stop; ++stop) {
    const Vec2 at = area.column(stop - 1, final_stop).centre();
    const Rect whole = Rect::around(at, Vec2{2, 2} * radius);
    const bool passed = stop <= stops_passed;
    if (stop == stops_passed + 1) {
      ui.canvas.icon(ui::icons::close, whole, {.tint = ui.theme.danger});
    } else if (is_guarded(stop)) {
      ui.canvas.icon(art::star, whole, {.flash = passed ? palette::clear : ui.theme.soft_ink});
    } else {
      ui.canvas.circle(at, radius * (passed ? 0.6f : 0.3f),
                       {.fill = passed ? colours::coins : ui.theme.soft_ink,
                        .border = passed ? 2.f : 0.f,
                        .border_colour = ui.theme.ink});
    }
  }
}

void draw_amulet_row(ui::Ui& ui, Rect area, std::span<const int> held) {
  for (const int amulet : held) draw_picture(ui, area.cut_left(area.h, 4), amulet_blurb(ui.tr, amulet));
}

void summary_dialog(Session& session) {
  ui::Ui& ui = session.ui;
  const bool won = session.state().phase == Phase::won;
  const PastRun past = record_of(*session.career.journey());
  const std::string title = ui.tr(won ? "orbita.summary.dawn" : "orbita.summary.over");
  const bool daily = past.origin == Origin::daily;
  const bool with_board = daily && session.board.is_wide();
  FittedDialog dialog(ui, "orbita.summary",
                      {.title = title,
                       .size = with_board ? session.board.dialog_size() : Vec2{640, 860},
                       .closable = false,
                       .sound = won ? &sounds::won : &sounds::lost});
  ui.wait_for_lull();
  if (with_board) session.board.draw_within(dialog.content);
  Rect buttons = ui.low() ? Rect{} : dialog.content.cut_bottom(56, 12);
  const bool retrying = draw_tools(session, dialog.content, past);
  if (ui.low()) buttons = dialog.content.cut_bottom(size::control, 12);
  if (daily && !with_board) session.board.draw_button(dialog.content.cut_bottom(size::control, size::gap));
  {
    ui::Scroll scroll(ui, "account", dialog.content, {.focusable = true});
    draw_account(session, scroll.column, past);
    if (!with_board) dialog.fit(scroll);
  }

  const ui::Button onward{.text = ui.tr(won ? "orbita.go_on" : "orbita.again"),
                          .icon = ui::icons::play,
                          .look = ui::Look::primary,
                          .preferred = true,
                          .tooltip = won ? ui.tr("orbita.go_on.tip") : ""};
  const bool going_on = ui::button(ui, "again", buttons.column(1, 2, size::gap), onward);
  const bool leaving = ui::button(ui, "title", buttons.column(0, 2, size::gap),
                                  {ui.tr(won ? "orbita.retire" : "orbita.to_title"), art::star});
  if (going_on && won) {
    session.act({Action::Kind::go_on});
  } else if (going_on) {
    session.begin_free_run();
  } else if (retrying) {
    const bool todays = past.origin == Origin::daily && past.date == session.today();
    session.begin(past.setup, todays ? Origin::daily : Origin::seeded);
  } else if (leaving) {
    session.close_run();
    session.playing = false;
    session.save();
  }
}

}  // namespace qm::orbita
