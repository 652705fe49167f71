#include "games/mines/view/ranked.hpp"

#include "account/account.hpp"
#include "account/postbag.hpp"
#include "games/mines/rules/daily_entry.hpp"
#include "games/mines/rules/replay.hpp"
#include "games/mines/view/session.hpp"
#include "games/mines/view/wording.hpp"
#include "platform/platform.hpp"

namespace qm::mines {
namespace {

constexpr std::string_view start_route = "/api/daily/mines/start";
constexpr double seconds_between_checks = 5;

account::DailyBoard::Wording write_entry(const ui::Translator& tr, Mark mark) {
  return {time_text(tr, static_cast<int>(std::clamp(mark.score, 0.0, 2.0 * Game::longest_ms))),
          mark.tier == hinted_tier ? tr("mines.records.hinted") : ""};
}

}  // namespace

Ranked::Ranked(Session& session) : board(session.shell, game_id, write_entry), session_(session) {}

bool Ranked::in_hand() const {
  return session_.game().setup().ranked_date() && session_.game().phase() == Game::Phase::playing;
}

Ranked::Status Ranked::status() {
  const std::string_view state = board.today()["attempt"].text().value_or("");
  if (session_.shell.account.postbag().waiting(game_id) || state == "won" || state == "lost")
    return Status::over;
  return state == "open" || in_hand() ? Status::open : Status::unbegun;
}

void Ranked::ask_for_board() { start_ = session_.shell.account.call("POST", start_route, Json::object()); }

void Ranked::set_clock(const Json& reply) {
  began_ = session_.ui.platform.steady_seconds() - reply["elapsed_ms"].number().value_or(0) / 1000;
  check_at_.reset();
}

void Ranked::take_board(const account::Answer& answer) {
  const ui::Translator& tr = session_.ui.tr;
  if (!answer) return session_.tell(tr("mines.ranked"), account::error_text(tr, answer.error()));
  Result<Setup> setup = Setup::from_json((*answer)["seed"].text().value_or(""), (*answer)["setup"]);
  if (!setup || !setup->ranked_date() || (*answer)["rules_version"] != Json(replay_rules.version))
    return session_.tell(tr("mines.ranked"), tr("account.error.wrong_rules_version.text"));
  set_clock(*answer);
  attempt_ = std::clamp((*answer)["started_ms"].number().value_or(0), 0.0, Career::latest_attempt);
  // Its answer would be about the game that this one replaces.
  check_ = {};
  board.put_away();
  board.refresh();
  arriving_ = true;
  disowned_ = spent_ = false;
  session_.begin(*std::move(setup));
}

// It only ever resumes, so a save from elsewhere cannot use up this account's attempt.
void Ranked::check_clock(double now) {
  account::Account& account = session_.shell.account;
  if (const std::optional<account::Answer> answer = check_.take()) {
    if (*answer) return set_clock(**answer);
    if (answer->error().passing()) return;
    disowned_ = true;
    const std::string& code = answer->error().code;
    spent_ = code == "attempt_over" || code == "wrong_day" || code == "not_started";
    const ui::Translator& tr = session_.ui.tr;
    session_.tell(tr("mines.ranked"), account::error_text(tr, answer->error()));
  }
  if (disowned_ || !check_at_ || now < *check_at_ || check_.waiting() || !account.signed_in()) return;
  check_at_ = now + seconds_between_checks;
  check_ =
      account.call("POST", start_route,
                   Json::object({{"date", session_.game().setup().ranked_date()->text()}, {"resume", true}}));
}

void Ranked::attend() {
  // A game that came from a save has a clock that stood still meanwhile.
  if (std::exchange(sitting_, session_.sitting) != session_.sitting && !std::exchange(arriving_, false)) {
    began_.reset();
    check_ = {};
    disowned_ = spent_ = false;
    doubt_clock();
  }
  if (asking()) session_.ui.wake();
  if (const std::optional<account::Answer> answer = start_.take()) return take_board(*answer);
  if (!in_hand()) return;
  const double now = session_.ui.platform.steady_seconds();
  if (!began_) began_ = now - session_.career.clock_ms() / 1000.0;
  check_clock(now);
  session_.career.pass(static_cast<int>(std::clamp<double>(1000 * (now - *began_), 0, Game::longest_ms)) -
                       session_.career.clock_ms());
}

void Ranked::send_result() {
  const Game& game = session_.game();
  if (const std::optional<Date> day = game.setup().ranked_date()) {
    session_.shell.account.postbag().post(make_replay(game), *day, {tier_of(game), 1.0 * game.ms()},
                                          overtime_seconds);
  }
}

}  // namespace qm::mines
