#include "games/mines/view/menus/dialogs.hpp"

#include "account/account.hpp"
#include "games/mines/view/actions.hpp"
#include "games/mines/view/art/icons.hpp"
#include "games/mines/view/board/plot.hpp"
#include "games/mines/view/wording.hpp"
#include "ui/buttons.hpp"
#include "ui/calendar.hpp"
#include "ui/icons.hpp"
#include "ui/lists.hpp"
#include "ui/text.hpp"

namespace qm::mines {
namespace {

namespace size = ui::size;

bool main_button(ui::Ui& ui, std::string_view id, Rect& content, std::string text) {
  return ui::action_button(
      ui, id, content.cut_bottom(ui.low() ? size::control : 56, 12), actions::menu,
      {.text = std::move(text), .icon = ui::icons::play, .look = ui::Look::primary, .preferred = true});
}

void picture_row(ui::Ui& ui, Rect& column, const gfx::Art& picture, float width, const std::string& name,
                 const std::string& text) {
  const ui::Label name_style{.size = 18, .face = Face::display};
  const ui::Label text_style{.size = column.w > 400 ? 16 : size::small_text};
  const float room = column.w - 36 - width;
  const float words =
      ui::text_height(ui, name, room, name_style) + ui::text_height(ui, text, room, text_style);
  Rect row = ui::well(ui, column.cut_top(std::max(width * 0.75f, words) + 2 * size::gap + 1, size::gap));
  ui.canvas.icon(picture, row.cut_left(width, 12));
  row = row.centred({row.w, words + 1});
  ui::flow_text(ui, row, name, name_style, 0);
  ui::flow_text(ui, row, text, text_style, 0);
}

// For a player who is signed in. True when the day's unranked board is chosen.
bool ranked_or_not(Session& session, Rect& content) {
  ui::Ui& ui = session.ui;
  const Ranked::Status status = session.ranked.status();
  const bool over = status == Ranked::Status::over;
  const Rect row = content.cut_bottom(ui.low() ? size::control : 56, 12);
  const ui::Button ranked{.text = ui.tr(over                             ? "mines.ranked.done"
                                        : status == Ranked::Status::open ? "mines.resume"
                                                                         : "mines.ranked.play"),
                          .look = ui::Look::primary,
                          .enabled = !over,
                          .preferred = !over};
  if (ui::button(ui, "ranked", row.column(1, 2, size::gap), ranked)) {
    if (session.ranked.in_hand()) {
      session.overlay = Overlay::closed;
    } else {
      session.open(Overlay::ranked);
    }
  }
  return ui::button(ui, "start", row.column(0, 2, size::gap),
                    {.text = ui.tr("mines.unranked"), .preferred = over});
}

}  // namespace

bool pause_menu(Session& session) {
  ui::Ui& ui = session.ui;
  const ui::Translator& tr = ui.tr;
  const Game& game = session.game();
  const bool paused = game.phase() == Game::Phase::playing;
  const std::string title = tr(session.ranked.in_hand() ? "mines.ranked.running"
                               : paused                 ? "mines.paused"
                                                        : "game.mines.name");
  ui::FittedDialog dialog(ui, "mines.menu", {.title = title, .size = {560, 860}});
  if (main_button(ui, "resume", dialog.content, tr(paused ? "mines.resume" : "mines.to_board")))
    session.overlay = Overlay::closed;
  bool leaving = false;
  {
    ui::Scroll scroll(ui, "choices", dialog.content);
    const std::string promise = tr(game.is_no_guess() ? "mines.no_guess" : "mines.may_guess");
    ui::flow_text(ui, scroll.column, board_name(tr, game.setup()) + " • " + promise,
                  {.size = size::small_text, .colour = ui.theme.soft_ink, .align = ui::Align::centre});
    ui::Tiles tiles(scroll.column, {220, size::control});
    const auto opens = [&](std::string_view id, const std::string& name, const gfx::Art& icon,
                           Overlay overlay) {
      if (ui::button(ui, id, tiles.next(), {name, icon})) session.open(overlay);
    };
    opens("boards", tr("mines.boards"), icons::plot, Overlay::boards);
    opens("daily", tr("mines.daily"), icons::calendar, Overlay::daily);
    opens("records", tr("mines.records"), icons::trophy, Overlay::records);
    opens("files", tr("mines.files"), ui::icons::import_save, Overlay::files);
    const ui::Button retry{.text = tr("mines.retry"),
                           .icon = icons::again,
                           .enabled = game.over(),
                           .tooltip = tr("mines.retry.tip")};
    if (ui::button(ui, "retry", tiles.next(), retry))
      session.begin(Setup::given(game.board(), game.moves().front().cell));
    opens("help", tr("mines.help"), icons::book, Overlay::help);
    opens("settings", tr("game.settings.name"), ui::icons::gear, Overlay::settings);
    leaving = ui::button(ui, "leave", tiles.next(), {tr("mines.to_fair"), ui::icons::home});
    dialog.fit(scroll);
  }
  if (dialog.closed()) session.close();
  return leaving;
}

void daily_dialog(Session& session) {
  ui::Ui& ui = session.ui;
  const ui::Translator& tr = ui.tr;
  const Date today = ui::today(ui);
  const Setup setup = Setup::daily(today);
  const DailyResult* const found = session.career.daily(today);
  const DailyResult result = found != nullptr ? *found : DailyResult{};
  const bool in_hand = session.game().setup().date() == today && !session.game().over();
  const std::string title = tr("mines.daily");
  account::DailyBoard& board = session.ranked.board;
  const bool signed_in = session.shell.account.signed_in();
  ui::FittedDialog dialog(ui, "mines.daily", {.title = title, .size = board.dialog_size()});
  if (board.is_wide()) board.draw_within(dialog.content);
  const bool starting = signed_in ? ranked_or_not(session, dialog.content)
                                  : main_button(ui, "start", dialog.content,
                                                tr(in_hand            ? "mines.resume"
                                                   : result.tries > 0 ? "mines.again"
                                                                      : "common.play"));
  if (!board.is_wide()) board.draw_button(dialog.content.cut_bottom(size::control, size::gap));
  {
    ui::Scroll scroll(ui, "about", dialog.content, {.focusable = true});
    const Plan& plan = setup.plan;
    picture_row(ui, scroll.column, shape_picture(*plan.shape, plan.width, plan.height),
                scroll.column.w > 400 && !ui.low() ? 140 : 84,
                size_name(tr, plan) + " • " + shape_name(tr, *plan.shape),
                ui::date_text(tr, today) + "\n" + ui::countdown_text(ui));
    if (signed_in) {
      picture_row(ui, scroll.column, ui::icons::trophy, 48, tr("mines.ranked"), tr("mines.ranked.text"));
      ui::heading(ui, scroll.column, tr("mines.unranked"));
    }
    ui::Tiles tiles(scroll.column, {scroll.column.w / 3 - 4, 60}, 4);
    ui::figure_tile(ui, tiles.next(), result.ms ? time_text(tr, *result.ms) : "–",
                    tr(result.won_on_a_retry() ? "mines.daily.retried"
                       : result.hinted         ? "mines.records.hinted"
                                               : "mines.time"));
    ui::figure_tile(ui, tiles.next(), tr.amount(result.tries), tr("mines.daily.tries"));
    ui::figure_tile(ui, tiles.next(), tr.amount(session.career.daily_streak(today)),
                    tr("mines.daily.streak"));
    ui::flow_text(ui, scroll.column,
                  (signed_in ? "" : tr("mines.ranked.guest") + "\n") + tr("mines.daily.text"),
                  {.size = size::small_text, .colour = ui.theme.soft_ink, .align = ui::Align::centre}, 0);
    if (!board.is_wide()) dialog.fit(scroll);
  }
  if (dialog.closed()) session.close();
  if (starting && in_hand) session.overlay = Overlay::closed;
  if (starting && !in_hand) session.propose(setup);
}

void ranked_dialog(Session& session) {
  ui::Ui& ui = session.ui;
  const ui::Translator& tr = ui.tr;
  const bool asking = session.ranked.asking();
  const bool begun = session.ranked.status() == Ranked::Status::open;
  const std::string title = tr("mines.ranked");
  ui::FittedDialog dialog(ui, "mines.ranked", {.title = title, .size = {560, 860}, .closable = !asking});
  ui.wait_for_lull();
  const ui::Button begin{.text = tr(asking  ? "mines.ranked.dealing"
                                    : begun ? "mines.resume"
                                            : "mines.ranked.begin"),
                         .icon = icons::stopwatch,
                         .look = ui::Look::primary,
                         .enabled = !asking,
                         .preferred = true};
  if (ui::button(ui, "begin", dialog.content.cut_bottom(ui.low() ? size::control : 56, 12), begin))
    session.ranked.ask_for_board();
  {
    ui::Scroll scroll(ui, "terms", dialog.content, {.focusable = true});
    if (session.game().phase() == Game::Phase::playing)
      ui::flow_text(ui, scroll.column, tr("mines.ranked.replaces"),
                    {.size = size::small_text, .colour = ui.theme.bad_ink, .align = ui::Align::centre});
    const std::pair<std::string_view, gfx::Art> terms[] = {
        {"once", session.bomb().picture}, {"clock", icons::stopwatch}, {"hints", icons::bulb}};
    for (const auto& [id, picture] : terms)
      picture_row(ui, scroll.column, picture, 48, tr.entry("mines.ranked", id, "name"),
                  tr.entry("mines.ranked", id, "text"));
    dialog.fit(scroll);
  }
  if (dialog.closed()) session.open(Overlay::daily);
}

void help_dialog(Session& session) {
  ui::Ui& ui = session.ui;
  const std::string title = ui.tr("mines.help");
  ui::FittedDialog dialog(ui, "mines.help", {.title = title, .size = {720, 860}});
  {
    ui::Scroll scroll(ui, "topics", dialog.content, {.focusable = true});
    const std::pair<std::string_view, gfx::Art> topics[] = {
        {"dig", icons::spade},         {"flag", icons::flag},      {"chord", ui::icons::star},
        {"no_guess", icons::shield},   {"hint", icons::bulb},      {"pan", ui::icons::fit},
        {"keys", ui::icons::keyboard}, {"score", icons::stopwatch}};
    const auto key = [&ui](const ui::Action& action) { return ui::action_label(ui, action); };
    for (const auto& [id, picture] : topics)
      picture_row(ui, scroll.column, picture, 48, ui.tr.entry("mines.help", id, "name"),
                  ui.tr.entry("mines.help", id, "text",
                              {{"dig", key(actions::dig)},
                               {"flag", key(actions::flag)},
                               {"hint", key(actions::hint)},
                               {"again", key(actions::again)},
                               {"zoom_in", key(actions::zoom_in)},
                               {"zoom_out", key(actions::zoom_out)}}));
    dialog.fit(scroll);
  }
  if (dialog.closed()) session.close();
}

void settings_dialog(Session& session) {
  const std::string title = session.ui.tr("game.settings.name");
  ui::Dialog dialog(session.ui, "mines.settings", {.title = title, .size = {780, 860}});
  session.shell.settings_page.draw(dialog.content);
  if (dialog.closed()) session.close();
}

void abandon_question(Session& session) {
  const ui::Translator& tr = session.ui.tr;
  const int streak = session.career.streak_at_stake();
  const std::string cost = session.ranked.in_hand() ? tr("mines.ranked.abandon")
                           : streak > 0             ? tr.plural("mines.abandon.streak", streak)
                                                    : tr("mines.abandon.text");
  const ui::Answer answer =
      ui::ask(session.ui, "mines.abandon",
              {tr("mines.abandon"), cost, tr("mines.abandon.yes"), tr("common.cancel"), true});
  if (answer == ui::Answer::yes) session.begin(session.proposed);
  if (answer == ui::Answer::no) session.close();
}

void too_dense_question(Session& session) {
  const ui::Translator& tr = session.ui.tr;
  Plan plan = session.game().setup().plan;
  const ui::Answer answer =
      ui::ask(session.ui, "mines.too_dense",
              {tr("mines.too_dense"), tr("mines.too_dense.text", {{"mines", tr.amount(plan.mines)}}),
               tr("mines.too_dense.classic"), tr("mines.too_dense.change")});
  if (answer == ui::Answer::no) session.open(Overlay::boards);
  if (answer != ui::Answer::yes) return;
  plan.no_guess = false;
  session.begin(session.free_setup(plan));
}

void notice_dialog(Session& session) {
  if (ui::ask(session.ui, "mines.notice",
              {session.notice_title, session.notice_text, session.ui.tr("common.ok")}) == ui::Answer::none)
    return;
  session.close();
  if (session.ranked.spent()) session.begin(session.free_setup(session.career.preferences.plan));
}

}  // namespace qm::mines
