#include "games/orbita/view/orbita_game.hpp"

#include "core/hash.hpp"
#include "games/orbita/rules/achievements.hpp"
#include "games/orbita/view/actions.hpp"
#include "games/orbita/view/art/scenery.hpp"
#include "games/orbita/view/menus/pause_menu.hpp"
#include "games/orbita/view/menus/records.hpp"
#include "games/orbita/view/menus/reference.hpp"
#include "games/orbita/view/menus/run_dialogs.hpp"
#include "games/orbita/view/menus/starting.hpp"
#include "games/orbita/view/menus/story.hpp"
#include "games/orbita/view/menus/summary.hpp"
#include "games/orbita/view/menus/title.hpp"
#include "games/orbita/view/parts/widgets.hpp"
#include "games/orbita/view/replay_screen.hpp"
#include "games/orbita/view/shop/shop_screen.hpp"
#include "games/orbita/view/stop/coach.hpp"
#include "games/orbita/view/stop/payout.hpp"
#include "games/orbita/view/stop/stop_screen.hpp"
#include "platform/event.hpp"

namespace qm::orbita {
namespace {

bool is_blank(const Career& career) { return career.statistics().hands == 0; }

// Which screen shows follows from the career, so that any save, however it arrives, opens in the right place.
class OrbitaGame final : public ui::Game {
 public:
  explicit OrbitaGame(const ui::Shell& shell) : session_(shell), ui_(shell.ui) {}

  std::string_view id() const override { return game_id; }
  std::span<const ui::Action> actions() const override { return actions::all; }
  ui::Theme theme() const override { return observatory_theme(); }
  void draw_miniature(Rect area) override { draw_orbita_miniature(ui_, area); }
  std::string progress() const override { return standing(session_.career); }
  std::vector<Achievement> achievements() const override { return achievements_of(session_.career); }
  // Every action is saved as it is made, and nothing runs against a clock.
  void suspend() override {}

  ui::SaveFormat save_format() override {
    const auto read = [this](const Json& data, int /*version*/) {
      return Career::from_json(data).transform([this](const Career& career) {
        return ui::Checked{[this, career] { adopt(career); }, standing(career), is_blank(career)};
      });
    };
    return {.name = std::string(game_id),
            .version = save_version,
            .write = [this] { return session_.career.to_json(); },
            .read = read,
            .start_over = [this] { adopt(Career()); }};
  }

  // A newcomer is dealt straight in, and anyone with a run in hand is returned to it.
  void enter() override {
    close_screens();
    session_.board.put_away();
    session_.playing = session_.career.journey() != nullptr;
    if (!session_.playing && is_blank(session_.career)) session_.begin_free_run();
  }

  void enter_daily() override {
    close_screens();
    session_.board.put_away();
    const Journey* const journey = session_.career.journey();
    session_.playing =
        journey != nullptr && journey->origin == Origin::daily && journey->begun == session_.today();
    if (!session_.playing) session_.open(Overlay::daily);
  }

  std::optional<ui::Dailies> dailies(Date today) const override {
    ui::Dailies played;
    for (const DailyResult& day : session_.career.dailies()) played.days.push_back(day.date);
    // A run may take days to finish, and counts from its first hand.
    const Journey* const journey = session_.career.journey();
    if (journey != nullptr && journey->origin == Origin::daily && journey->run.state().tallies.hands > 0)
      played.days.push_back(journey->begun);
    if (const DailyResult* const day = session_.career.daily(today)) played.result = ui_.tr.exact(day->total);
    return played;
  }

  bool take_file(const platform::FileOpened& file, bool /*showing*/) override {
    const Result<Replay> replay = Replay::parse(file.bytes);
    if (!replay || replay->game != game_id) return false;
    showing_ = {*replay};
    return true;
  }

  bool frame() override {
    if (sitting_ != session_.sitting) close_screens();
    if (const auto showing = std::exchange(showing_, std::nullopt)) watch(*showing);
    if (replay_) {
      if (!replay_->busy()) ui_.allow_rest();
      if (!replay_->frame()) replay_.reset();
      return true;
    }
    // A dialog that a screen opens waits a frame, since the screen may have more to do with its input.
    const Overlay overlay = session_.overlay;
    bool staying = true;
    if (rereading_ != none) {
      reread();
    } else if (session_.playing) {
      draw_run();
    } else {
      const TitleRequest request = title_screen(session_);
      if (request == TitleRequest::story) rereading_ = 0;
      staying = request != TitleRequest::leave;
    }
    if (overlay == session_.overlay) staying &= draw_overlay();
    session_.board.draw_dialog();
    showing_ = session_.board.take_showing();
    session_.tips.draw(ui_);
    if (!std::exchange(busy_, false)) ui_.allow_rest();
    session_.write_if_asked();
    return staying;
  }

  Json inspect() const override;

 private:
  std::string standing(const Career& career) const {
    const Journey* journey = career.journey();
    if (is_blank(career)) return ui_.tr("orbita.booth.new");
    if (journey != nullptr && journey->run.state().phase != Phase::lost)
      return stop_name(ui_.tr, journey->run.state().stop);
    const Statistics& figures = career.statistics();
    return figures.wins > 0 ? ui_.tr.plural("orbita.booth.wins", figures.wins)
                            : ui_.tr("orbita.booth.best", {{"n", ui_.tr.amount(figures.most_stops + 1)}});
  }

  void adopt(const Career& career) {
    session_.career = career;
    session_.playing &= career.journey() != nullptr;
    // The settings may be what brought it, and are the one dialog that does not depend on the run.
    if (session_.overlay != Overlay::settings) session_.close();
    ++session_.sitting;
  }

  void close_screens() {
    sitting_ = session_.sitting;
    stop_.reset();
    shop_.reset();
    rereading_ = none;
  }

  void watch(const account::DailyBoard::Showing& showing) {
    Result<Rerun> rerun = play_replay(showing.replay);
    if (!rerun || !replay_rules.can_run(showing.replay) || rerun->run.hash() != showing.replay.recorded.hash)
      return session_.board.announce(showing, false);
    replay_.emplace(session_.shell, *std::move(rerun), showing.nick);
  }

  void draw_run() {
    const bool counting = stop_ && stop_->counting();
    if (const int page = counting ? none : page_due(session_); page != none) {
      if (story_screen(session_, page, false) == 0) return;
      session_.career.preferences.pages |= 1 << page;
      return session_.save();
    }
    if (session_.state().phase == Phase::shop) {
      stop_.reset();
      if (!shop_) shop_.emplace(session_);
      shop_->frame();
      busy_ = shop_->busy();
      return;
    }
    shop_.reset();
    if (!stop_) stop_.emplace(session_);
    stop_->frame();
    busy_ = stop_->busy();
    if (stop_->counting() || page_due(session_) != none) return;
    if (session_.state().phase == Phase::payout) return payout_dialog(session_);
    if (session_.state().phase != Phase::stop) summary_dialog(session_);
  }

  // Only the pages that have been reached.
  void reread() {
    const int turn = story_screen(session_, rereading_, true);
    if (turn == 0) return;
    do {
      rereading_ += turn;
    } while (rereading_ > 0 && rereading_ < art::story_pages &&
             !has(session_.career.preferences.pages, rereading_));
    if (rereading_ == art::story_pages) rereading_ = none;
  }

  // False when the player leaves for the fair.
  bool draw_overlay() {
    switch (session_.overlay) {
      case Overlay::closed: break;
      case Overlay::menu: return !pause_menu(session_);
      case Overlay::give_up: give_up_question(session_); break;
      case Overlay::rules: rules_dialog(session_); break;
      case Overlay::globe: globe_dialog(session_, dialog_card_, false); break;
      case Overlay::remove: globe_dialog(session_, dialog_card_, true); break;
      case Overlay::engrave: engrave_dialog(session_, dialog_card_); break;
      case Overlay::amulet: amulet_dialog(session_); break;
      case Overlay::new_run: new_run_dialog(session_); break;
      case Overlay::seed: seed_dialog(session_, typed_seed_); break;
      case Overlay::daily: daily_dialog(session_); break;
      case Overlay::collection: collection_dialog(session_); break;
      case Overlay::logbook: logbook_dialog(session_, typed_seed_); break;
      case Overlay::settings: settings_dialog(session_); break;
    }
    return true;
  }

  Session session_;
  ui::Ui& ui_;
  int sitting_ = 0;
  // Something is moving on the screen that this frame drew.
  bool busy_ = false;
  std::optional<StopScreen> stop_;
  std::optional<ShopScreen> shop_;
  std::optional<account::DailyBoard::Showing> showing_;
  std::optional<ReplayScreen> replay_;
  CardView dialog_card_;
  std::string typed_seed_;
  int rereading_ = none;
};

Json OrbitaGame::inspect() const {
  const Statistics& figures = session_.career.statistics();
  Json json = Json::object(
      {{"runs", figures.runs}, {"wins", figures.wins}, {"speed", session_.career.preferences.speed}});
  if (replay_) json.set("replay", replay_->inspect());
  const Journey* journey = session_.career.journey();
  if (journey == nullptr) return json;
  json.set("code", run_code(journey->setup));
  json.set("run", journey->run.to_json());
  if (!stop_) return json;
  json.set("counting", stop_->counting());
  json.set("proclaiming", stop_->proclaiming());
  json.set("picked", Action::play(stop_->picked()).to_json()["balls"]);
  if (is_teaching(session_, session_.state()) && session_.state().phase == Phase::stop)
    json.set("pointing_at", advise(session_, stop_->picked()).control);
  if (stop_->preview()) json.set("preview", to_json(*stop_->preview()));
  return json;
}

}  // namespace

std::unique_ptr<ui::Game> open_game(const ui::Shell& shell) { return std::make_unique<OrbitaGame>(shell); }

}  // namespace qm::orbita
