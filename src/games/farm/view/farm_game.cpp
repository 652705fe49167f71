#include "games/farm/view/farm_game.hpp"

#include <optional>

#include "core/hash.hpp"
#include "games/farm/view/actions.hpp"
#include "games/farm/view/day/day_screen.hpp"
#include "games/farm/view/ending_screen.hpp"
#include "games/farm/view/letter_dialog.hpp"
#include "games/farm/view/miniature.hpp"
#include "games/farm/view/pause_menu.hpp"
#include "games/farm/view/shed/replant_dialog.hpp"
#include "games/farm/view/shed/shed_screen.hpp"
#include "games/farm/view/wording.hpp"
#include "platform/platform.hpp"

namespace qm::farm {
namespace {

// Which screen shows follows from the story, so that any save, however it arrives, opens in the right place.
class FarmGame final : public ui::Game {
 public:
  explicit FarmGame(const ui::Shell& shell)
      : session_{shell, Story(shell.ui.platform.random_seed())}, ui_(shell.ui) {}

  std::string_view id() const override { return game_id; }
  std::span<const ui::Action> actions() const override { return actions::all; }
  void draw_miniature(Rect area) override { draw_farm_miniature(ui_, area); }
  void enter() override { close_screens(); }

  ui::SaveFormat save_format() override {
    const auto read = [this](const Json& data, int /*version*/) {
      return Story::from_json(data["story"]).transform([this](const Story& story) {
        const bool blank = story.state().days == 0;
        return ui::Checked{[this, story] { adopt(story); },
                           blank ? ui_.tr("farm.booth.unplayed") : standing(story), blank};
      });
    };
    return {.name = std::string(game_id),
            .version = save_version,
            .write = [this] { return save_data(session_.story); },
            .read = read,
            .start_over = [this] { adopt(Story(ui_.platform.random_seed())); }};
  }

  std::string progress() const override {
    return session_.story.state().days == 0 ? ui_.tr("farm.booth.new") : standing(session_.story);
  }

  bool frame() override {
    const Story& story = session_.story;
    if (story.state().days == 0 && story.day() == nullptr) begin_day();
    if (story.day() != nullptr && !day_) day_.emplace(session_);
    if (day_) {
      draw_day();
    } else if (story.state().ending_pending && story.pending_letter() == nullptr) {
      draw_ending();
    } else {
      draw_shed();
    }
    draw_dialogs();
    return !std::exchange(leaving_, false);
  }

  void suspend() override {
    if (session_.story.day() != nullptr) session_.shell.saves.mark_changed(game_id);
  }

  Json inspect() const override;

 private:
  std::string standing(const Story& story) const {
    return ui_.tr("farm.booth.progress", {{"day", ui_.tr.amount(story.day_number())},
                                          {"place", place_name(ui_.tr, story.state().place)}});
  }

  void adopt(const Story& story) {
    session_.story = story;
    close_screens();
  }

  void close_screens() {
    day_.reset();
    shed_.reset();
    ending_.reset();
    pause_.reset();
    rereading_.reset();
    replanting_ = false;
  }

  void begin_day() {
    close_screens();
    session_.commit(session_.story.begin_day());
  }

  void open_pause() {
    if (!pause_) pause_.emplace(session_);
    suspend();
  }

  void draw_day() {
    switch (day_->frame()) {
      case DayScreen::Request::pause: return open_pause();
      case DayScreen::Request::shed: return close_screens();
      case DayScreen::Request::next_day: return begin_day();
      case DayScreen::Request::none: break;
    }
  }

  void draw_shed() {
    if (!shed_) shed_.emplace(session_);
    switch (shed_->frame()) {
      case ShedScreen::Request::menu: return open_pause();
      case ShedScreen::Request::leave: leaving_ = true; break;
      case ShedScreen::Request::new_day: return begin_day();
      case ShedScreen::Request::replant: replanting_ = true; break;
      case ShedScreen::Request::none: break;
    }
  }

  void draw_ending() {
    if (!ending_) ending_.emplace(session_);
    const EndingScreen::Request request = ending_->frame();
    replanting_ |= request == EndingScreen::Request::replant;
    if (request == EndingScreen::Request::go_on) session_.commit(session_.story.continue_after_ending());
  }

  void draw_dialogs() {
    const Letter* letter = session_.story.pending_letter();
    const bool showing_summary = day_ && session_.story.day() == nullptr;
    if (pause_) return draw_pause();
    if (letter != nullptr && !showing_summary) {
      if (letter_dialog(ui_, *letter)) session_.commit(session_.story.read_letter());
    } else if (rereading_) {
      if (letter_drawer(ui_, session_.story.state(), *rereading_)) rereading_.reset();
    } else if (replanting_) {
      const ui::Answer answer = replant_dialog(session_);
      replanting_ = answer == ui::Answer::none;
      // The new seeds are the first thing to spend.
      if (answer == ui::Answer::yes) shed_.emplace(session_, ShedScreen::Page::seed_bank);
    }
  }

  void draw_pause() {
    const PauseMenu::Request request = pause_->frame();
    if (request == PauseMenu::Request::end_day && day_) day_->finish();
    if (request == PauseMenu::Request::letters) rereading_ = letters().size();
    if (request != PauseMenu::Request::none) pause_.reset();
    leaving_ = request == PauseMenu::Request::leave;
  }

  Session session_;
  ui::Ui& ui_;
  std::optional<DayScreen> day_;
  std::optional<ShedScreen> shed_;
  std::optional<EndingScreen> ending_;
  std::optional<PauseMenu> pause_;
  std::optional<int> rereading_;
  bool replanting_ = false;
  bool leaving_ = false;
};

Json describe(Vec2 point) { return Json::object({{"x", point.x}, {"y", point.y}}); }

Json describe(const DayState& day) {
  Json plants = Json::array();
  for (const Plant& plant : day.plants) plants.push(describe(plant.position));
  return Json::object({{"tick", day.tick},
                       {"cursor", describe(day.farmer.position)},
                       {"stomps", day.summary.stomps},
                       {"pulled", day.summary.pulled.total()},
                       {"plants", plants}});
}

Json FarmGame::inspect() const {
  const Story& story = session_.story;
  Json levels = Json::object();
  for (const Upgrade& upgrade : all_upgrades()) {
    if (story.level(upgrade) > 0) levels.set(upgrade.id, story.level(upgrade));
  }
  const StoryState& state = story.state();
  Json json = Json::object({{"days", state.days},
                            {"field", state.place.field + 1},
                            {"harvest", state.place.harvest + 1},
                            {"coins", state.coins},
                            {"seeds", state.seeds},
                            {"levels", levels},
                            {"hash", to_hex(story.hash())}});
  if (story.day() != nullptr && day_) {
    const Rect board = day_->board().scaled(1 / ui_.units_per_point());
    Json& day = json.set("day", describe(story.day()->state()));
    day.set("waiting", day_->waiting());
    day.set("board", Json::object({{"x", board.x}, {"y", board.y}, {"scale", board.w / board_size}}));
  }
  return json;
}

}  // namespace

Json save_data(const Story& story) { return Json::object({{"story", story.to_json()}}); }

std::unique_ptr<ui::Game> open_game(const ui::Shell& shell) { return std::make_unique<FarmGame>(shell); }

}  // namespace qm::farm
