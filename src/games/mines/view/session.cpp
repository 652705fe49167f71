#include "games/mines/view/session.hpp"

#include "core/hash.hpp"
#include "games/mines/view/sounds.hpp"
#include "platform/platform.hpp"
#include "ui/calendar.hpp"

namespace qm::mines {
namespace {

// Quick players restart all the time, so a game short of both of these is dropped without a question.
constexpr int worth_asking_ms = 20'000;
constexpr int worth_asking_moves = 10;
// A crash takes no more than this off the clock.
constexpr int clock_saved_every_ms = 10'000;

}  // namespace

Outcome Session::apply(Move::Kind kind, Cell cell) {
  Outcome outcome = career.apply(kind, cell, ui::today(ui));
  if (outcome.effect == Outcome::Effect::too_dense) open(Overlay::too_dense);
  if (!outcome.accepted()) return outcome;
  if (game().phase() != Game::Phase::ready) learn(Lesson::dig);
  if (outcome.effect == Outcome::Effect::flagged) learn(Lesson::flag);
  if (outcome.effect == Outcome::Effect::chorded) learn(Lesson::chord);
  ended_ = game().over();
  if (ended_) ranked.send_result();
  save();
  return outcome;
}

void Session::learn(Lesson lesson) {
  if (knows(lesson)) return;
  career.preferences.lessons |= bit_of(lesson);
  save();
}

void Session::run_clock(float seconds) {
  if (ranked.in_hand()) return;
  const int before = career.clock_ms();
  const double whole = std::floor(unspent_ms_ += 1000.0 * seconds);
  unspent_ms_ -= whole;
  career.pass(static_cast<int>(whole));
  if (career.clock_ms() / clock_saved_every_ms != before / clock_saved_every_ms) save();
}

Setup Session::free_setup(const Plan& plan) const {
  return {.plan = plan, .seed = to_hex(ui.platform.random_seed())};
}

void Session::begin(Setup setup) { next_ = std::move(setup); }

void Session::open(Overlay dialog) {
  from_menu_ = overlay == Overlay::menu || (from_menu_ && overlay != Overlay::closed);
  overlay = dialog;
}

void Session::close() { overlay = from_menu_ && overlay != Overlay::menu ? Overlay::menu : Overlay::closed; }

void Session::propose(Setup setup) {
  const bool young = career.clock_ms() < worth_asking_ms && std::ssize(game().moves()) < worth_asking_moves;
  // A gamepad's button for this is easily pressed just to see what it does.
  const bool sure = ui.input.device() != ui::Device::gamepad;
  const bool cheap = young && sure && career.streak_at_stake() == 0 && !game().setup().date() &&
                     !ranked.in_hand() && setup.origin != Setup::Origin::given;
  if (game().phase() != Game::Phase::playing || cheap) return begin(std::move(setup));
  proposed = std::move(setup);
  open(Overlay::abandon);
}

void Session::play_again() {
  const Setup& setup = game().setup();
  const bool won = game().phase() == Game::Phase::won;
  if (setup.date() == ui::today(ui) && !won) return propose(Setup::daily(*setup.date()));
  propose(free_setup(setup.origin == Setup::Origin::free ? setup.plan : career.preferences.plan));
}

void Session::tell(std::string title, std::string text) {
  notice_title = std::move(title);
  notice_text = std::move(text);
  open(Overlay::notice);
}

void Session::end_frame() {
  // Without the usual delay, so that quitting never takes a bomb back. Not in mid-frame either, because a
  // write that finds another window's progress adopts it.
  if (std::exchange(ended_, false)) shell.saves.flush();
  if (!next_) return;
  career.begin(*std::exchange(next_, std::nullopt));
  // The server's clock is running already.
  if (game().setup().ranked_date()) {
    career.open_ranked(ranked.attempt(), ui::today(ui));
    learn(Lesson::dig);
  }
  overlay = Overlay::closed;
  ++sitting;
  ui.play(sounds::fresh_turf);
  save();
}

}  // namespace qm::mines
