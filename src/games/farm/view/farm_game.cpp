#include "games/farm/view/farm_game.hpp"

#include <optional>

#include "core/hash.hpp"
#include "games/farm/rules/achievements.hpp"
#include "games/farm/view/actions.hpp"
#include "games/farm/view/arcade/arcade_mode.hpp"
#include "games/farm/view/daily/daily_mode.hpp"
#include "games/farm/view/gate_screen.hpp"
#include "games/farm/view/miniature.hpp"
#include "games/farm/view/story_mode.hpp"
#include "games/farm/view/wording.hpp"
#include "platform/platform.hpp"
#include "ui/calendar.hpp"

namespace qm::farm {
namespace {

std::optional<Mode::Id> mode_named(std::string_view name) {
  const auto found = std::ranges::find(mode_ids, name);
  if (found == mode_ids.end()) return std::nullopt;
  return static_cast<Mode::Id>(found - mode_ids.begin());
}

// Whatever was left in mid-play, and the story for a newcomer. Anyone else chooses at the gate.
std::optional<Mode::Id> mode_to_resume(const Career& career) {
  if (career.daily.attempt() != nullptr) return Mode::Id::daily;
  if (career.blank() || !career.story.day_commands().empty()) return Mode::Id::story;
  return std::nullopt;
}

// The save, the booth, and the way from the gate to each mode and back.
class FarmGame final : public ui::Game {
 public:
  explicit FarmGame(const ui::Shell& shell)
      : session_{{Story(shell.ui.platform.random_seed())}, shell},
        ui_(shell.ui),
        screening_(session_),
        asked_(mode_named(shell.launch.game == game_id ? shell.launch.mode : "")) {}

  std::string_view id() const override { return game_id; }
  std::span<const ui::Action> actions() const override { return actions::all; }
  void draw_miniature(Rect area) override { draw_farm_miniature(ui_, area); }
  std::vector<Achievement> achievements() const override { return achievements_of(session_); }
  void enter_daily() override { go_to(Mode::Id::daily); }

  std::optional<ui::Dailies> dailies(Date today) const override {
    ui::Dailies played;
    for (const DailyRecord& record : session_.daily.records()) played.days.push_back(record.date);
    if (const DailyRecord* const record = session_.daily.record(today))
      played.result = ui_.tr.exact(record->best);
    return played;
  }

  void enter() override {
    go_to(std::exchange(asked_, std::nullopt).or_else([this] { return mode_to_resume(session_); }));
  }

  ui::SaveFormat save_format() override {
    const auto read = [this](const Json& data, int /*version*/) {
      return Career::from_json(data).transform([this](const Career& career) {
        return ui::Checked{[this, career] { adopt(career); }, summary(career), career.blank()};
      });
    };
    return {.name = std::string(game_id),
            .version = save_version,
            .write = [this] { return session_.to_json(); },
            .read = read,
            .start_over = [this] { adopt({Story(ui_.platform.random_seed())}); }};
  }

  std::string progress() const override {
    const std::vector<std::string> lines = standings(session_);
    return lines.empty() ? ui_.tr("farm.booth.new") : lines.front();
  }

  bool take_file(const platform::FileOpened& file, bool /*showing*/) override {
    return screening_.open(file);
  }

  bool frame() override {
    bool staying = true;
    if (screening_.watching()) {
      screening_.draw_replay();
    } else if (mode_) {
      if (!mode_->frame()) go_to(std::nullopt);
    } else {
      const GateChoice choice = draw_gate(session_, last_mode_);
      if (choice.mode) go_to(choice.mode);
      staying = !choice.leave;
    }
    screening_.draw_dialogs();
    return staying;
  }

  void suspend() override {
    if (session_.story.day() != nullptr || session_.daily.attempt() != nullptr) session_.save();
  }

  Json inspect() const override;

 private:
  // A line for each mode that has been played.
  std::vector<std::string> standings(const Career& career) const {
    const ui::Translator& tr = ui_.tr;
    std::vector<std::string> lines;
    if (career.story.state().days > 0) lines.push_back(story_standing(tr, career.story));
    if (career.arcade.cleared() > 0)
      lines.push_back(tr("farm.booth.arcade", {{"stage", tr.exact(career.arcade.frontier())}}));
    if (!career.daily.records().empty())
      lines.push_back(tr.plural("farm.booth.daily", career.daily.records().size()));
    return lines;
  }

  std::string summary(const Career& career) const {
    std::string text;
    for (const std::string& line : standings(career)) text += (text.empty() ? "" : " • ") + line;
    return text.empty() ? ui_.tr("farm.booth.unplayed") : text;
  }

  void adopt(const Career& career) {
    const bool in_a_mode = std::exchange(mode_, nullptr) != nullptr;
    static_cast<Career&>(session_) = career;
    if (in_a_mode) go_to(last_mode_);
  }

  // Nothing stands for the gate.
  void go_to(std::optional<Mode::Id> mode) {
    last_mode_ = mode.value_or(last_mode_);
    mode_ = mode == Mode::Id::story    ? open_story(session_)
            : mode == Mode::Id::arcade ? open_arcade(session_)
            : mode == Mode::Id::daily  ? open_daily(session_, screening_)
                                       : nullptr;
  }

  Session session_;
  ui::Ui& ui_;
  Screening screening_;
  // By the link or the command line, for the first visit only.
  std::optional<Mode::Id> asked_;
  Mode::Id last_mode_ = Mode::Id::story;
  // Null at the gate.
  std::unique_ptr<Mode> mode_;
};

Json describe(const DailyBook& book, Date today) {
  const DailyRecord* const record = book.record(today);
  return Json::object({{"date", today.text()},
                       {"best", record != nullptr ? record->best : 0},
                       {"attempts", record != nullptr ? record->attempts : 0},
                       {"streak", book.streak(today)},
                       {"days", book.records().size()}});
}

Json FarmGame::inspect() const {
  const Story& story = session_.story;
  Json levels = Json::object();
  for (const Upgrade& upgrade : all_upgrades()) {
    if (story.level(upgrade) > 0) levels.set(upgrade.id, story.level(upgrade));
  }
  const StoryState& state = story.state();
  const ArcadeRecord& arcade = session_.arcade;
  Json json = Json::object(
      {{"days", state.days},
       {"field", state.place.field + 1},
       {"harvest", state.place.harvest + 1},
       {"coins", state.coins},
       {"seeds", state.seeds},
       {"levels", levels},
       {"hash", to_hex(story.hash())},
       {"arcade", Json::object({{"cleared", arcade.cleared()}, {"stars", arcade.total_stars()}})},
       {"daily", describe(session_.daily, ui::today(ui_))}});
  if (mode_) mode_->describe(json);
  screening_.describe(json);
  return json;
}

}  // namespace

std::unique_ptr<ui::Game> open_game(const ui::Shell& shell) { return std::make_unique<FarmGame>(shell); }

}  // namespace qm::farm
