#include "games/mines/view/board/result_panel.hpp"

#include "account/account.hpp"
#include "account/postbag.hpp"
#include "games/mines/view/actions.hpp"
#include "games/mines/view/art/icons.hpp"
#include "games/mines/view/wording.hpp"
#include "ui/buttons.hpp"
#include "ui/calendar.hpp"
#include "ui/lists.hpp"
#include "ui/text.hpp"
#include "ui/tooltip.hpp"

namespace qm::mines {
namespace {

namespace size = ui::size;

// The time is the server's, once it has given one.
std::string ranked_praise(Session& session) {
  const ui::Translator& tr = session.ui.tr;
  account::DailyBoard& board = session.ranked.board;
  if (const account::Postbag& postbag = session.shell.account.postbag(); postbag.waiting(game_id))
    return tr(postbag.stuck() ? "mines.ranked.stuck" : "mines.ranked.sending");
  const std::optional<std::int64_t> ms = board.today()["me"]["score"].integer();
  if (!ms || session.game().setup().ranked_date() != ui::today(session.ui)) return "";
  return tr("mines.ranked.timed",
            {{"time", time_text(tr, static_cast<int>(*ms))}, {"standing", board.standing()}});
}

std::string praise(Session& session) {
  const ui::Translator& tr = session.ui.tr;
  const Game& game = session.game();
  const bool hinted = game.hints() > 0;
  if (game.setup().ranked_date()) return ranked_praise(session);
  if (game.setup().origin == Setup::Origin::given) return tr("mines.won.practice");
  if (game.setup().date())
    return tr.plural("mines.won.daily", std::max(1, session.career.daily_streak(*game.setup().date()))) +
           " " + ui::countdown_text(session.ui) + ".";
  if (session.career.set_best_time()) return tr(hinted ? "mines.won.best_hinted" : "mines.won.best");
  const BestTime* const best = session.career.best_time(game.setup().plan, hinted);
  return best == nullptr ? ""
                         : tr(hinted ? "mines.won.slower_hinted" : "mines.won.slower",
                              {{"time", time_text(tr, best->ms)}});
}

void draw_headline(Session& session, Rect row, bool lost) {
  ui::Ui& ui = session.ui;
  constexpr int sulking = 3;
  const int laughing = 1 + static_cast<int>(ui.sway_time() * 7) % 2;
  const gfx::Art picture = lost                             ? art::barriguinha.with(laughing)
                           : session.career.set_best_time() ? icons::trophy
                                                            : art::barriguinha.with(sulking);
  ui.canvas.icon(picture, row.cut_left(std::min(row.h, 112.f), size::gap));
  ui::label(ui, row, ui.tr(lost ? "mines.lost" : "mines.won"),
            {.size = row.h > 60 ? 24.f : 19,
             .face = Face::display,
             .colour = lost ? ui.theme.bad_ink : ui.theme.good_ink});
}

void draw_buttons(Session& session, Rect& area, bool two_rows, bool lost, bool& figures) {
  ui::Ui& ui = session.ui;
  Rect row = area.cut_bottom(size::control, size::gap);
  const bool narrow = !two_rows && row.w < 300;
  const Rect third =
      row.cut_right(two_rows ? (row.w - size::gap) / 2 : size::control, two_rows ? size::gap : 4);
  const Rect second = two_rows ? row : row.cut_right(narrow ? size::control : row.w * 0.48f, 4);
  const Rect first = two_rows ? area.cut_bottom(56, size::gap) : row;
  const auto pressed = [&ui](std::string_view id, Rect place, const gfx::Art& icon, const std::string& name) {
    const bool wordy = place.w > 2 * size::control;
    return ui::button(ui, id, place, {.text = wordy ? name : "", .icon = icon, .tooltip = wordy ? "" : name});
  };
  // There is no second try at a ranked board, so its standings are what comes next.
  if (session.game().setup().ranked_date()) {
    account::DailyBoard& board = session.ranked.board;
    if (ui::button(ui, "again", first,
                   {.text = two_rows ? board.standing() : ui.tr("board.title"),
                    .icon = two_rows ? icons::trophy : gfx::Art{},
                    .look = ui::Look::primary,
                    .preferred = true}))
      board.open_dialog();
  } else if (ui::action_button(ui, "again", first, actions::again,
                               {.text = ui.tr(two_rows ? "mines.again" : "mines.again.short"),
                                .icon = icons::again,
                                .look = ui::Look::primary,
                                .preferred = true})) {
    session.play_again();
  }
  if (lost && pressed("chances", second, figures ? session.bomb().picture : icons::odds,
                      ui.tr(figures ? "mines.show_bombs" : "mines.show_chances")))
    figures = !figures;
  if (pressed("watch", lost ? third : second, icons::film, ui.tr("mines.watch")))
    session.to_watch = session.game();
  if (!lost && pressed("records", third, icons::trophy, ui.tr("mines.records")))
    session.open(Overlay::records);
}

}  // namespace

void score_tiles(ui::Ui& ui, Rect& column, const Score& score, bool two_rows) {
  const ui::Translator& tr = ui.tr;
  const int across = two_rows ? 2 : 4;
  ui::Tiles tiles(column, {column.w / across - 4, ui.low() ? 44.f : 52}, 4);
  const std::string done = score.bbbv_done < score.bbbv ? tr.amount(score.bbbv_done) + "/" : "";
  ui::figure_tile(ui, tiles.next(), time_text(tr, score.ms), tr("mines.time"));
  const auto explained = [&](std::string_view key, const std::string& value) {
    const Rect area = tiles.next();
    ui::figure_tile(ui, area, value, tr(key));
    ui::tooltip(ui, ui.interact(key, area, {.focusable = false, .passive = true}), area,
                tr("mines.help.score.text"));
  };
  explained("mines.bbbv", done + tr.amount(score.bbbv));
  explained("mines.bbbv_per_second", score.ms > 0 ? tr.decimal(score.bbbv_per_second()) : "–");
  explained("mines.efficiency", tr.percent(std::round(100 * score.efficiency()) / 100));
}

void result_panel(Session& session, const Layout& layout, const Score& score, const Chances* chances,
                  bool& figures) {
  ui::Ui& ui = session.ui;
  const bool lost = chances != nullptr;
  const bool ranked_today = session.game().setup().ranked_date() == ui::today(ui);
  const bool on_podium = !lost && ranked_today;
  const bool tall = layout.roomy() && layout.result.h > 420 && !on_podium;
  const std::string text = !lost ? praise(session)
                           : figures
                               ? ui.tr(chances->exact ? "mines.chances.exact" : "mines.chances.estimated")
                               : verdict_text(ui.tr, session.game(), *chances);
  Rect area = sheet(ui, layout, layout.result);
  draw_headline(session,
                area.cut_top(tall ? std::min(128.f, layout.result.h - 340)
                             : layout.result.h > (ui.upright() ? 260 : 330) ? 60
                                                                            : 44,
                             4),
                lost);
  draw_buttons(session, area, layout.roomy(), lost, figures);
  ui::Scroll scroll(ui, "summary", area, {.focusable = true});
  if (lost && ranked_today)
    ui::flow_text(ui, scroll.column, ui.tr("mines.ranked.lost"),
                  {.face = Face::display, .align = ui::Align::centre}, 4);
  ui::flow_text(ui, scroll.column, text, {.size = tall ? 16 : size::small_text, .align = ui::Align::centre},
                tall ? size::gap : 4);
  if (on_podium) session.ranked.board.draw_podium(scroll.column);
  score_tiles(ui, scroll.column, score, area.w < 300);
}

}  // namespace qm::mines
