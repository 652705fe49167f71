// What a daily board asks of the server. Its drawing is in daily_board_panel.cpp.
#include "account/daily_board.hpp"

#include "account/account.hpp"
#include "account/postbag.hpp"
#include "platform/platform.hpp"
#include "ui/calendar.hpp"
#include "ui/icons.hpp"

namespace qm::account {
namespace {

constexpr double seconds_fresh = 30;

}  // namespace

void DailyBoard::keep_fresh(Sheet& sheet, const std::string& query) {
  const double now = ui_.platform.steady_seconds();
  const std::string subject = std::to_string(account_.generation()) + ui::today(ui_).text() + query;
  if (std::exchange(sheet.subject, subject) != subject) {
    sheet.board = {};
    sheet.trouble.clear();
    sheet.stale_at = 0;
    sheet.call = {};
  }
  if (!opened_ && !account_.signed_in()) return;
  if (std::optional<Answer> answer = sheet.call.take()) {
    sheet.trouble = *answer ? "" : error_text(ui_.tr, answer->error());
    if (*answer) sheet.board = std::move(**answer);
  }
  const int deliveries = account_.postbag().deliveries();
  if (std::exchange(sheet.deliveries, deliveries) != deliveries || now >= sheet.stale_at) {
    sheet.call = account_.call("GET", std::string("/api/daily/").append(game_) + query);
    sheet.stale_at = now + seconds_fresh;
  }
  if (sheet.call.waiting()) ui_.wake();
}

const Json& DailyBoard::today() {
  keep_fresh(today_, "");
  return today_.board;
}

// By the server's calendar, if that is known.
Date DailyBoard::day_shown() {
  return Date::parse(today_.board["date"].text().value_or(""))
      .value_or(ui::today(ui_))
      .plus_days(-days_back_);
}

std::string DailyBoard::standing() {
  const ui::Translator& tr = ui_.tr;
  const Json& board = today();
  const Postbag& postbag = account_.postbag();
  if (!account_.signed_in()) return tr("board.today");
  if (postbag.waiting(game_)) return tr(postbag.stuck() ? "board.unsent" : "board.sending");
  if (board["me"].is_null()) return tr("board.today");
  return tr("board.standing", {{"rank", tr.exact(board["me"]["rank"].number().value_or(0))},
                               {"total", tr.exact(board["total"].number().value_or(0))}});
}

void DailyBoard::take_replay() {
  if (replay_call_.waiting()) ui_.wake();
  const std::optional<Answer> answer = replay_call_.take();
  if (!answer) return;
  if (!*answer) return shell_.toasts.show(error_text(ui_.tr, answer->error()), ui::icons::warning);
  // One that cannot be read goes on blank, for the game to refuse as it would any other.
  showing_ = {Replay::parse((*answer)->dump()).value_or(Replay{}), replay_nick_};
}

void DailyBoard::announce(const Showing& showing, bool playable) const {
  shell_.toasts.show(
      playable ? ui_.tr("board.watching", {{"nick", showing.nick}}) : ui_.tr("board.unplayable"),
      playable ? ui::icons::play : ui::icons::warning);
}

void DailyBoard::put_away() {
  in_dialog_ = false;
  days_back_ = 0;
  replay_call_ = {};
}

}  // namespace qm::account
