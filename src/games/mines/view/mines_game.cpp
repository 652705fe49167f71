#include "games/mines/view/mines_game.hpp"

#include "audio/mixer.hpp"
#include "games/mines/rules/achievements.hpp"
#include "games/mines/rules/replay.hpp"
#include "games/mines/view/actions.hpp"
#include "games/mines/view/board/play_screen.hpp"
#include "games/mines/view/board/replay_screen.hpp"
#include "games/mines/view/menus/boards_dialog.hpp"
#include "games/mines/view/menus/dialogs.hpp"
#include "games/mines/view/menus/files.hpp"
#include "games/mines/view/menus/records_dialog.hpp"
#include "games/mines/view/miniature.hpp"
#include "games/mines/view/sounds.hpp"
#include "games/mines/view/wording.hpp"

namespace qm::mines {
namespace {

bool is_running(const Career& career) { return career.game().phase() == mines::Game::Phase::playing; }

// A ranked or imported board leaves no statistics, and yet its end must reach the account as its start did.
bool is_blank(const Career& career) {
  return career.statistics().played == 0 && !is_running(career) &&
         (career.preferences.lessons & bit_of(Lesson::dig)) == 0;
}

// There is no title screen: the game opens on a board.
class MinesGame final : public ui::Game {
 public:
  explicit MinesGame(const ui::Shell& shell) : session_(shell), ui_(shell.ui) {}

  std::string_view id() const override { return game_id; }
  std::span<const ui::Action> actions() const override { return actions::all; }
  ui::Theme theme() const override {
    return {.frame = rgb(0xA66A38), .dark_frame = rgb(0x54301A), .sign = rgb(0x3F8A35)};
  }
  void draw_miniature(Rect area) override { mines::draw_miniature(ui_, area, session_.bomb()); }
  std::string progress() const override { return standing(session_.career); }
  std::vector<Achievement> achievements() const override { return achievements_of(session_.career); }

  ui::SaveFormat save_format() override {
    const auto read = [this](const Json& data, int /*version*/) {
      return Career::from_json(data).transform([this](const Career& career) {
        return ui::Checked{[this, career] { adopt(career); }, summary(career), is_blank(career)};
      });
    };
    return {.name = std::string(game_id),
            .version = save_version,
            .write = [this] { return session_.career.to_json(); },
            .read = read,
            .start_over = [this] { adopt(Career()); }};
  }

  void enter() override {
    replay_.reset();
    session_.ranked.board.put_away();
    session_.ranked.doubt_clock();
    session_.overlay = is_running(session_.career) ? Overlay::menu : Overlay::closed;
  }

  void enter_daily() override {
    enter();
    session_.open(Overlay::daily);
  }

  std::optional<ui::Dailies> dailies(Date today) const override {
    ui::Dailies played;
    for (const DailyResult& day : session_.career.dailies()) played.days.push_back(day.date);
    const DailyResult* const day = session_.career.daily(today);
    if (day != nullptr && day->ms) played.result = time_text(ui_.tr, *day->ms);
    return played;
  }

  void suspend() override {
    if (!is_running(session_.career)) return;
    if (session_.overlay == Overlay::closed) session_.open(Overlay::menu);
    session_.ranked.doubt_clock();
    session_.save();
  }

  bool can_be_interrupted() const override { return !session_.ranked.in_hand(); }

  bool take_file(const platform::FileOpened& file, bool showing) override {
    // The settings' own Import button is for saves.
    const bool expected = showing && session_.overlay != Overlay::settings;
    if (expected ? is_other_json(file) : !is_board_or_replay(file)) return false;
    dropped_ = file;
    return true;
  }

  bool frame() override {
    ui_.mixer.play_tune(&sounds::meadow_tune);
    prepare();
    bool staying = true;
    if (replay_) {
      if (!replay_->frame()) replay_.reset();
    } else {
      // A dialog that the screen opens waits a frame, since the screen may have more to do with its input.
      const Overlay overlay = session_.overlay;
      play_->frame();
      if (overlay == session_.overlay) staying = draw_overlay();
      session_.ranked.board.draw_dialog();
    }
    if (!busy()) ui_.allow_rest();
    session_.end_frame();
    return staying;
  }

  Json inspect() const override {
    const Statistics& figures = session_.career.statistics();
    Json json = play_ && sitting_ == session_.sitting ? play_->inspect() : Json::object();
    json.set("setup", session_.game().setup().plan.to_json());
    json.set("bomb", session_.bomb().id);
    json.set("played", figures.played);
    json.set("won", figures.won);
    json.set("best_times", session_.career.best_times().size());
    if (session_.overlay == Overlay::notice) json.set("notice", session_.notice_text);
    if (replay_) json.set("replay", replay_->inspect());
    return json;
  }

 private:
  std::string standing(const Career& career) const {
    if (is_running(career) && career.game().setup().ranked_date()) return ui_.tr("mines.booth.ranked");
    if (is_running(career))
      return ui_.tr.plural("mines.booth.running", std::max(0, career.game().mines_left()));
    const int won = career.statistics().won;
    return won > 0 ? ui_.tr.plural("mines.booth.won", won) : ui_.tr("mines.booth.new");
  }

  // Enough to tell two saves apart by.
  std::string summary(const Career& career) const {
    if (!is_running(career)) return standing(career);
    return ui_.tr.plural("mines.booth.won", career.statistics().won) + " • " + standing(career);
  }

  void adopt(const Career& career) {
    session_.career = career;
    // The settings may be what brought it, and are the one dialog that does not depend on the game.
    if (session_.overlay != Overlay::settings)
      session_.overlay = is_running(career) ? Overlay::menu : Overlay::closed;
    ++session_.sitting;
  }

  // Brings the screens into line with the session.
  void prepare() {
    if (const auto file = std::exchange(dropped_, std::nullopt)) {
      replay_.reset();
      import_file(session_, *file);
    }
    // A fresh career's board has no seed yet.
    const Setup& setup = session_.game().setup();
    if (setup.seed.empty() && !setup.board) {
      session_.career.begin(session_.free_setup(session_.career.preferences.plan));
      ++session_.sitting;
    }
    if (std::exchange(sitting_, session_.sitting) != session_.sitting || !play_) play_.emplace(session_);
    session_.ranked.attend();
    if (const auto showing = session_.ranked.board.take_showing()) watch(*showing);
    if (const auto game = std::exchange(session_.to_watch, std::nullopt)) replay_.emplace(session_, *game);
    if (session_.overlay != Overlay::boards) boards_.reset();
    if (session_.overlay == Overlay::boards && !boards_) boards_.emplace(session_);
  }

  void watch(const account::DailyBoard::Showing& showing) {
    const Result<mines::Game> game = play_replay(showing.replay);
    const bool playable = game && replay_rules.can_run(showing.replay);
    if (playable) session_.to_watch = *game;
    session_.ranked.board.announce(showing, playable);
  }

  bool busy() const {
    if (replay_) return replay_->busy();
    if (boards_) return boards_->busy();
    return session_.overlay == Overlay::closed && play_->busy();
  }

  // False when the player leaves for the fair.
  bool draw_overlay() {
    switch (session_.overlay) {
      case Overlay::closed: break;
      case Overlay::menu: return !pause_menu(session_);
      case Overlay::boards: boards_->frame(); break;
      case Overlay::daily: daily_dialog(session_); break;
      case Overlay::ranked: ranked_dialog(session_); break;
      case Overlay::records: records_dialog(session_); break;
      case Overlay::files: files_dialog(session_); break;
      case Overlay::help: help_dialog(session_); break;
      case Overlay::settings: settings_dialog(session_); break;
      case Overlay::abandon: abandon_question(session_); break;
      case Overlay::too_dense: too_dense_question(session_); break;
      case Overlay::notice: notice_dialog(session_); break;
    }
    return true;
  }

  Session session_;
  ui::Ui& ui_;
  int sitting_ = 0;
  std::optional<PlayScreen> play_;
  std::optional<ReplayScreen> replay_;
  std::optional<BoardsDialog> boards_;
  std::optional<platform::FileOpened> dropped_;
};

}  // namespace

std::unique_ptr<ui::Game> open_game(const ui::Shell& shell) { return std::make_unique<MinesGame>(shell); }

}  // namespace qm::mines
