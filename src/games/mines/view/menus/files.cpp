#include "games/mines/view/menus/files.hpp"

#include "games/mines/rules/replay.hpp"
#include "games/mines/view/art/icons.hpp"
#include "games/mines/view/wording.hpp"
#include "platform/platform.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/lists.hpp"
#include "ui/text.hpp"

namespace qm::mines {
namespace {

namespace size = ui::size;
using Problem = platform::FileOpened::Problem;

bool is_our_replay(const Json& json) {
  return json["game"].text() == game_id && !json["rules_version"].is_null();
}

void open_replay(Session& session, std::string_view bytes) {
  const ui::Translator& tr = session.ui.tr;
  const Result<Replay> replay = Replay::parse(bytes);
  if (replay && !replay_rules.can_run(*replay)) {
    const int ms = static_cast<int>(std::clamp<double>(replay->recorded.score, 0, Game::longest_ms));
    return session.tell(tr("mines.replay"), tr("mines.replay.other_rules", {{"time", time_text(tr, ms)}}));
  }
  Result<Game> game = replay.and_then(play_replay);
  if (!game || game->hash() != replay->recorded.hash || game->moves().empty())
    return session.tell(tr("mines.replay"), tr("mines.replay.damaged"));
  session.to_watch = *std::move(game);
}

std::string file_name(const Game& game, std::string_view ending) {
  return "minado-" + std::to_string(game.field().width()) + "x" + std::to_string(game.field().height()) +
         "-" + std::to_string(game.board().mines()) + std::string(ending);
}

void export_buttons(Session& session, Rect& column) {
  ui::Ui& ui = session.ui;
  const Game& game = session.game();
  // The file would give the mines away.
  const bool secret =
      !game.over() && (game.setup().origin != Setup::Origin::given || game.setup().ranked_date());
  const bool shaped = !game.field().is_rectangle();
  if (secret || shaped)
    ui::flow_text(ui, column, ui.tr(secret ? "mines.files.secret" : "mines.files.shaped"),
                  {.size = size::small_text, .colour = ui.theme.soft_ink});
  ui::Tiles tiles(column, {column.w > 440 ? column.w / 3 - size::gap : column.w, size::control});
  const auto pressed = [&](std::string_view id, const gfx::Art& icon, bool enabled) {
    return ui::button(ui, id, tiles.next(),
                      {.text = ui.tr.entry("mines.files", id, "name"), .icon = icon, .enabled = enabled});
  };
  if (pressed("text", ui::icons::export_save, !secret))
    ui.platform.export_file(file_name(game, ".txt"), write_grid(game.board()));
  if (pressed("mbf", ui::icons::export_save, !secret && !shaped))
    ui.platform.export_file(file_name(game, ".mbf"), *write_mbf(game.board()));
  if (pressed("replay", icons::film, game.over()))
    ui.platform.export_file(file_name(game, "-replay.json"), make_replay(game).dump());
}

}  // namespace

void files_dialog(Session& session) {
  ui::Ui& ui = session.ui;
  const std::string title = ui.tr("mines.files");
  ui::FittedDialog dialog(ui, "mines.files", {.title = title, .size = {580, 860}});
  {
    ui::Scroll scroll(ui, "choices", dialog.content);
    const ui::Button import{.text = ui.tr("mines.files.import"),
                            .icon = ui::icons::import_save,
                            .look = ui::Look::primary,
                            .preferred = true};
    if (ui::button(ui, "import", scroll.column.cut_top(56, size::gap), import)) ui.platform.pick_file();
    ui::flow_text(ui, scroll.column, ui.tr("mines.files.import.text"),
                  {.size = size::small_text, .colour = ui.theme.soft_ink});
    ui::heading(ui, scroll.column, ui.tr("mines.files.export"));
    export_buttons(session, scroll.column);
    dialog.fit(scroll);
  }
  if (dialog.closed()) session.close();
}

bool is_board_or_replay(const platform::FileOpened& file) {
  const Result<Json> json = Json::parse(file.bytes);
  if (json && json->is_object()) return is_our_replay(*json);
  // A faulty board is ours to explain, and a damaged save is not.
  using Kind = BoardFault::Kind;
  const ReadBoard board = read_board(file.bytes, file.name);
  return board || (!file.bytes.contains('{') && board.error().kind != Kind::empty &&
                   board.error().kind != Kind::oversized && board.error().kind != Kind::no_grid);
}

bool is_other_json(const platform::FileOpened& file) {
  const Result<Json> json = Json::parse(file.bytes);
  return json && json->is_object() && !is_our_replay(*json);
}

void import_file(Session& session, const platform::FileOpened& file) {
  const ui::Translator& tr = session.ui.tr;
  const auto refuse = [&](const std::string& cause) { session.tell(tr("mines.files.refused"), cause); };
  if (file.problem == Problem::too_large) return refuse(fault_text(tr, {BoardFault::Kind::oversized}));
  if (file.problem != Problem::none)
    return refuse(
        tr(file.problem == Problem::no_dialog ? "mines.files.no_dialog" : "mines.files.unreadable"));
  if (const Result<Json> json = Json::parse(file.bytes); json && json->is_object())
    return open_replay(session, file.bytes);
  ReadBoard board = read_board(file.bytes, file.name);
  if (!board) return refuse(fault_text(tr, board.error()));
  session.propose(Setup::given(*std::move(board)));
}

}  // namespace qm::mines
