#include "games/orbita/view/session.hpp"

#include "account/account.hpp"
#include "account/postbag.hpp"
#include "games/orbita/rules/daily_entry.hpp"
#include "games/orbita/rules/replay.hpp"
#include "games/orbita/view/parts/blurbs.hpp"
#include "games/orbita/view/sounds.hpp"
#include "platform/platform.hpp"
#include "ui/calendar.hpp"
#include "ui/icons.hpp"
#include "ui/sounds.hpp"

namespace qm::orbita {
namespace {

// The guide begins with swapping, so the very first tray should call for it.
bool teaches_well(const Setup& setup) {
  const State state = Run(setup).state();
  const int strays = state.now.tray.count_if([&state](Ball ball) { return state.is_stray(ball); });
  return strays == 3 || strays == 4;
}

account::DailyBoard::Wording write_entry(const ui::Translator& tr, Mark mark) {
  return {tr.exact(mark.score), tr.plural("orbita.board.stops", mark.tier)};
}

}  // namespace

Session::Session(const ui::Shell& lent) : shell(lent), ui(lent.ui), board(lent, game_id, write_entry) {}

std::optional<Outcome> Session::act(const Action& action) {
  if (!announced_) announced_ = career.unlocks();
  Applied applied = career.apply(action);
  if (!applied) {
    refuse(applied.error());
    return std::nullopt;
  }
  save();
  if (action.kind == Action::Kind::collect && !watched) announce();
  // At every stop passed too, so that midnight cannot take a long run off the board.
  const bool ended = state().phase == Phase::won || state().phase == Phase::lost;
  if (ended || (applied->passes && career.journey()->begun == today())) send_daily();
  return std::move(*applied);
}

void Session::send_daily() const {
  const Journey& journey = *career.journey();
  if (journey.origin == Origin::daily && journey.log_is_whole && state().tallies.hands > 0)
    shell.account.postbag().post(make_replay(journey.setup, journey.log, run()), journey.begun,
                                 mark_of(state()));
}

void Session::close_run() {
  if (has_open_run() && state().phase != Phase::won && career.journey()->begun == today()) send_daily();
  career.close();
  board.put_away();
}

// In the shop, so that it never gives away a hand that is still being counted.
void Session::announce() {
  for (const Blurb& news : unlock_blurbs(ui.tr, announced_.value_or(career.unlocks()), career.unlocks())) {
    shell.toasts.show(ui.tr("orbita.unlocked", {{"name", news.name}}), news.picture);
    ui.play(sounds::unlock);
  }
  announced_.reset();
}

void Session::begin(const Setup& setup, Origin origin) {
  close_run();
  career.begin(setup, origin, today());
  playing = true;
  announced_.reset();
  ++sitting;
  close();
  save();
}

void Session::begin_free_run() {
  const Preferences& chosen = career.preferences;
  const auto roll = [&] {
    return career.free_setup(seed_text(ui.platform.random_seed()), chosen.globe, chosen.difficulty);
  };
  Setup setup = roll();
  for (int tries = 0; tries < 20 && !knows(Lesson::swap) && !teaches_well(setup); ++tries) setup = roll();
  begin(setup, Origin::free);
}

Date Session::today() const { return ui::today(ui); }

void Session::refuse(Refusal refusal) const {
  const std::string text = refusal_text(ui.tr, refusal);
  if (shell.toasts.showing() != text) shell.toasts.show(text, ui::icons::warning);
  ui.play(ui::sounds::refuse);
}

void Session::save() {
  if (watched) return;
  shell.saves.mark_changed(game_id);
  save_asked_ = true;
}

// Without the usual delay, so that quitting never takes an action back. Not in mid-frame either, because a
// write that finds another window's progress adopts it, and would pull the run from under the screens.
void Session::write_if_asked() {
  if (std::exchange(save_asked_, false)) shell.saves.flush();
}

void Session::open(Overlay dialog, int about) {
  overlay = dialog;
  subject = about;
}

void Session::learn(Lesson lesson) {
  if (knows(lesson)) return;
  career.preferences.lessons |= 1 << static_cast<int>(lesson);
  shell.saves.mark_changed(game_id);
}

}  // namespace qm::orbita
