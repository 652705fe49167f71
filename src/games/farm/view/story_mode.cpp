#include "games/farm/view/story_mode.hpp"

#include <optional>

#include "games/farm/view/art/mode_pictures.hpp"
#include "games/farm/view/day/day_screen.hpp"
#include "games/farm/view/ending_screen.hpp"
#include "games/farm/view/letter_dialog.hpp"
#include "games/farm/view/pause_menu.hpp"
#include "games/farm/view/shed/replant_dialog.hpp"
#include "games/farm/view/shed/shed_screen.hpp"
#include "games/farm/view/status.hpp"
#include "ui/icons.hpp"

namespace qm::farm {
namespace {

class StoryMode final : public Mode {
 public:
  explicit StoryMode(Session& session) : session_(session), ui_(session.shell.ui) {}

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
    return !leaving_;
  }

  void describe(Json& state) const override {
    if (session_.story.day() != nullptr && day_)
      state.set("day", day_->clock().describe(session_.story.day()->state()));
  }

 private:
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
    if (!pause_) pause_.emplace(session_.shell);
    if (session_.story.day() != nullptr) session_.save();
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
    const bool in_field = session_.story.day() != nullptr;
    const PauseMenu::Request request =
        pause_->frame({.title = ui_.tr(in_field ? "farm.pause" : "farm.menu"),
                       .status = [this](Rect& column) { draw_story_status(ui_, column, session_.story); },
                       .lessons = PauseMenu::Lessons::story,
                       .leave = {ui_.tr("farm.gate"), art::gate},
                       .other_id = in_field ? "end_day" : "letters",
                       .other = in_field ? ui::Button{ui_.tr("farm.pause.end_day")}
                                         : ui::Button{ui_.tr("farm.pause.letters"), ui::icons::envelope}});
    if (request == PauseMenu::Request::other && in_field) day_->finish();
    if (request == PauseMenu::Request::other && !in_field) rereading_ = letters().size();
    if (request != PauseMenu::Request::none) pause_.reset();
    leaving_ = request == PauseMenu::Request::leave;
  }

  Session& session_;
  ui::Ui& ui_;
  std::optional<DayScreen> day_;
  std::optional<ShedScreen> shed_;
  std::optional<EndingScreen> ending_;
  std::optional<PauseMenu> pause_;
  std::optional<int> rereading_;
  bool replanting_ = false;
  bool leaving_ = false;
};

}  // namespace

std::unique_ptr<Mode> open_story(Session& session) { return std::make_unique<StoryMode>(session); }

}  // namespace qm::farm
