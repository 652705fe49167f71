#include "games/shooter/view/brecho/payout.hpp"

#include "games/shooter/rules/rewards/earnings.hpp"
#include "games/shooter/view/brecho/quests.hpp"
#include "games/shooter/view/sound/jingles.hpp"
#include "platform/platform.hpp"
#include "ui/icons.hpp"
#include "ui/text.hpp"

namespace qm::shooter {
namespace {

// By then the match before this one has been written, and this one's countdown is not over.
constexpr double seconds_to_settle = 2;
constexpr int most_tries = 6;
constexpr float headline_height = 34;
constexpr float quest_height = 24;

}  // namespace

Payout::Payout(Session& session)
    : session_(session),
      state_(session.shell.account.signed_in() ? State::playing : State::guest),
      ask_at_(session.ui.platform.steady_seconds() + seconds_to_settle),
      quests_before_(session.patron.quests()) {}

void Payout::attend(bool ended) {
  const double now = session_.ui.platform.steady_seconds();
  if (state_ == State::playing && !ended) quests_before_ = session_.patron.quests();
  if (state_ == State::playing && ended) {
    state_ = last_entry_ ? State::counting : State::unpaid;
    asking_ = {};
    ask_at_ = now + 0.5;
  }
  if (state_ != State::counting && (state_ != State::playing || last_entry_)) return;
  if (!asking_.waiting() && now >= ask_at_) asking_ = session_.shell.account.call("GET", "/api/me/ledger");
  const std::optional<account::Answer> answer = asking_.take();
  if (!answer) return;
  ask_at_ = now + (ended ? ++tries_ : 10);
  if (*answer) read_ledger((**answer)["entries"], ended);
  if (state_ == State::counting && tries_ == most_tries) state_ = State::unpaid;
}

// Someone who left and came back has an entry for each stay.
void Payout::read_ledger(const Json& entries, bool ended) {
  int newest = 0;
  const Json* match = nullptr;
  for (const Json& entry : entries.items()) {
    newest = std::max(newest, count_in(entry["number"]));
    if (!ended || entry["reason"].text() != "match") continue;
    if (match == nullptr && count_in(entry["number"]) > last_entry_) match = &entry["subject"];
    if (match != nullptr && entry["subject"] == *match)
      coins_ = std::min(coins_ + count_in(entry["amount"]), most_coins_a_day);
  }
  if (!ended) last_entry_ = newest;
  if (match == nullptr) return;
  state_ = State::paid;
  session_.patron.refresh();
}

std::vector<Quest> Payout::advanced() const {
  std::vector<Quest> list;
  for (std::size_t i = 0; i < quests_before_.size(); ++i) {
    const Quest& quest = session_.patron.quests()[i];
    if (quest.progress > (quest.challenge == quests_before_[i].challenge ? quests_before_[i].progress : 0))
      list.push_back(quest);
  }
  return list;
}

float Payout::height() const {
  if (session_.ui.low()) return 22;
  return headline_height + quest_height * (lists_quests() ? advanced().size() : 1);
}

std::string Payout::headline(int coins) const {
  const ui::Translator& tr = session_.ui.tr;
  std::string text = tr.plural("shooter.payout.coins", coins);
  if (count_in(session_.shell.account.me()["earned_today"]) >= most_coins_a_day) {
    text += " • " + tr("shooter.payout.daily_cap", {{"n", tr.exact(most_coins_a_day)}});
  } else if (coins_ >= most_coins_a_match) {
    text += " • " + tr("shooter.payout.match_cap");
  }
  const std::vector<Quest> quests = lists_quests() ? std::vector<Quest>() : advanced();
  if (quests.empty()) return text;
  const int done = std::ranges::count_if(quests, &Quest::done);
  return text + " • " +
         (done > 0 ? tr.plural("shooter.payout.done", done)
                   : tr.plural("shooter.payout.advanced", quests.size()));
}

void Payout::draw(Rect area) {
  ui::Ui& ui = session_.ui;
  if (state_ != State::paid) {
    return ui::label(ui, area,
                     ui.tr(state_ == State::guest    ? "shooter.payout.guest"
                           : state_ == State::unpaid ? "shooter.payout.unpaid"
                                                     : "shooter.payout.counting"),
                     {.size = 13, .colour = ui.theme.soft_ink, .align = ui::Align::centre});
  }
  if (!std::exchange(rung_, true) && coins_ > 0) ui.play(jingles::till);
  ui.canvas.box(area, {.fill = palette::light(palette::corn, 0.6f),
                       .radius = 10,
                       .border = 1.5f,
                       .border_colour = ui.theme.frame});
  area = area.inset(8, 0);
  Rect top = lists_quests() ? area.cut_top(headline_height) : area;
  ui.canvas.icon(ui::icons::coin, top.cut_left(std::min(top.h, headline_height), 4).inset(2));
  const int coins = std::lround(shown_.follow(coins_, ui.seconds() / 3));
  if (ui.low() || lists_quests()) {
    ui::figure(ui, top, headline(coins), ui.low() ? 13 : 18, ui.theme.ink, ui::Align::left);
  } else {
    ui::label(ui, top, headline(coins), {.size = 14, .face = Face::display});
  }
  for (const Quest& quest : lists_quests() ? advanced() : std::vector<Quest>()) {
    Rect row = area.cut_top(quest_height).inset(0, 2).moved({0, -2});
    ui.canvas.icon(quest.done() ? ui::icons::check : ui::icons::star, row.cut_left(headline_height, 4));
    const Rect end = row.cut_right(68, 4);
    if (quest.done()) draw_docoins(ui, end, "+" + ui.tr.exact(quest.challenge->prize()));
    if (!quest.done())
      ui::figure(ui, end, ui.tr.exact(quest.progress) + " / " + ui.tr.exact(quest.challenge->goal), 13,
                 ui.theme.soft_ink);
    ui::figure(ui, row, challenge_text(ui.tr, *quest.challenge), 13,
               quest.done() ? ui.theme.good_ink : ui.theme.soft_ink, ui::Align::left);
  }
}

Json Payout::inspect() const {
  constexpr std::string_view state_ids[] = {"guest", "playing", "counting", "paid", "unpaid"};
  Json ids = Json::array();
  for (const Quest& quest : advanced()) ids.push(quest.challenge->id);
  return Json::object({{"state", state_ids[std::to_underlying(state_)]},
                       {"coins", coins_},
                       {"text", headline(coins_)},
                       {"advanced", ids}});
}

}  // namespace qm::shooter
