#include "games/farm/view/daily/screening.hpp"

#include "account/account.hpp"
#include "account/postbag.hpp"
#include "ui/calendar.hpp"

namespace qm::farm {
namespace {

account::DailyBoard::Wording write_entry(const ui::Translator& tr, Mark mark) {
  return {tr.exact(mark.score)};
}

}  // namespace

Screening::Screening(const Session& session)
    : board(session.shell, game_id, write_entry), shell_(session.shell) {}

void Screening::enter(const Recording& recording) const {
  shell_.account.postbag().post(recording.to_replay(), recording.date, {.score = recording.result.score});
}

void Screening::refuse(std::string text) {
  const ui::Translator& tr = shell_.ui.tr;
  notice_ = {tr("farm.replay"), std::move(text), tr("common.ok")};
  outdated_.reset();
}

bool Screening::check(const Recording& recording) {
  if (recording.is_true()) return true;
  const ui::Translator& tr = shell_.ui.tr;
  if (recording.rules_version == rules_version) {
    refuse(tr("farm.replay.untrue"));
    return false;
  }
  notice_ = {tr("farm.replay"),
             tr("farm.replay.outdated",
                {{"date", ui::date_text(tr, recording.date)}, {"score", tr.exact(recording.result.score)}}),
             tr("farm.share.replay.name"), tr("common.close")};
  outdated_ = recording;
  return false;
}

void Screening::watch(const Recording& recording) {
  if (!check(recording)) return;
  share_.reset();
  replay_.emplace(shell_.ui, recording);
}

void Screening::share(const Recording& recording) {
  if (check(recording)) share_.emplace(shell_, recording);
}

bool Screening::open(const platform::FileOpened& file) {
  const Result<Json> json = Json::parse(file.bytes);
  if (!json || (*json)["game"].text() != game_id) return false;
  const ui::Translator& tr = shell_.ui.tr;
  const Result<Recording> recording = Replay::parse(file.bytes).and_then(Recording::from_replay);
  if (recording) {
    watch(*recording);
  } else {
    refuse(
        tr((*json)["setup"]["mode"].text() == daily_mode ? "farm.replay.damaged" : "farm.replay.not_daily"));
  }
  return true;
}

void Screening::draw_replay() {
  const ReplayScreen::Request request = replay_->frame();
  if (request == ReplayScreen::Request::share) share(replay_->recording());
  if (request == ReplayScreen::Request::close) replay_.reset();
}

void Screening::draw_dialogs() {
  if (!replay_) board.draw_dialog();
  if (const auto showing = board.take_showing()) {
    const Result<Recording> recording = Recording::from_replay(showing->replay);
    const bool playable = recording && recording->is_true();
    if (playable) watch(*recording);
    board.announce(*showing, playable);
  }
  if (share_ && !share_->frame()) share_.reset();
  if (!notice_) return;
  const ui::Answer answer = ui::ask(shell_.ui, "farm.replay.notice", *notice_);
  if (answer == ui::Answer::yes && outdated_) export_replay(shell_.ui, *outdated_);
  if (answer != ui::Answer::none) notice_.reset();
}

void Screening::describe(Json& state) const {
  if (replay_) state.set("replay", replay_->describe());
}

}  // namespace qm::farm
