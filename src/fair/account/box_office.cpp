#include "fair/account/box_office.hpp"

#include "fair/account/pieces.hpp"
#include "platform/platform.hpp"
#include "ui/icons.hpp"

namespace qm::fair {
namespace {

using account::CloudSaves;
using State = CloudSaves::State;
using Task = AccountForm::Task;

constexpr double seconds_of_arrival = 4;

}  // namespace

BoxOffice::BoxOffice(const ui::Shell& shell)
    : shell_(shell),
      cloud_(shell.ui.platform, shell.account, shell.saves),
      form_(shell.ui, shell.toasts, shell.account) {
  shell.settings_page.account_rows = [this](Rect& column) {
    draw_settings_rows(shell_.ui, column, shell_.account);
  };
}

std::string_view BoxOffice::in_play(const ui::Game* game) const {
  return game != nullptr && (begun_ || !game->can_be_interrupted()) ? game->id() : "";
}

void BoxOffice::arrive() {
  cloud_.look_again();
  may_ask_until_ = shell_.ui.platform.steady_seconds() + seconds_of_arrival;
}

void BoxOffice::come_back() {
  shell_.account.reload();
  shell_.account.refresh();
  arrive();
}

void BoxOffice::move_to(const ui::Game* game) {
  begun_ = false;
  if (game == nullptr) {
    shell_.account.refresh();
    return cloud_.hurry("");
  }
  std::erase(put_off_, game->id());
  arrive();
}

void BoxOffice::attend(const ui::Game* game) {
  account::Account& account = shell_.account;
  ui::Ui& ui = shell_.ui;
  account.attend();
  form_.attend();
  if (std::exchange(generation_, account.generation()) != account.generation()) {
    page_open_ = false;
    question_.reset();
    put_off_.clear();
    arrive();
    ui.wake();
  }
  cloud_.attend(in_play(game));
  if (account.take_expiry()) shell_.toasts.show(ui.tr("account.error.not_signed_in.text"), ui::icons::person);
  for (const std::string& arrived : cloud_.take_arrivals()) {
    shell_.toasts.show(ui.tr("account.arrived", {{"game", ui.tr.entry("game", arrived, "name")}}),
                       ui::icons::cloud);
  }
  if (const auto other = cloud_.take_other()) {
    if (!*other) shell_.toasts.show(account::error_text(ui.tr, other->error()), ui::icons::warning);
    *other&& page_open_ ? ask(**other, "other") : cloud_.drop_other();
  }
  if (!showing() && account.signed_in()) ask_if_undecided(game);
  if (showing()) ui.wake();
}

void BoxOffice::ask(const std::string& game, std::string_view reason) {
  if (auto choice = cloud_.choice(game)) question_ = {game, reason, *std::move(choice)};
}

// In a game, the only question is about that game, and only before the player has settled in.
void BoxOffice::ask_if_undecided(const ui::Game* game) {
  if (game != nullptr &&
      (!game->can_be_interrupted() || shell_.ui.platform.steady_seconds() > may_ask_until_))
    return;
  for (const std::string& each : shell_.saves.games()) {
    const State state = cloud_.state(each);
    const bool undecided = state == State::conflict || state == State::behind;
    if (!undecided || (game != nullptr && game->id() != each) || std::ranges::contains(put_off_, each))
      continue;
    return ask(each, CloudSaves::state_id(state));
  }
}

void BoxOffice::draw(ui::Game* game) {
  ui::Ui& ui = shell_.ui;
  if (shell_.account.take_screen_request() && !showing()) {
    page_open_ = shell_.account.signed_in();
    if (page_open_) {
      come_back();
    } else {
      form_.open(Task::sign_in);
    }
  }
  if (std::exchange(covering_, showing()) != showing() && covering_ && game != nullptr) game->suspend();
  if (!showing()) {
    begun_ |= !ui.input.pressed().empty() || ui.input.pointer().pressed;
    return;
  }
  const ui::Theme games_own = std::exchange(ui.theme, {});
  if (page_open_ && !form_.showing() && !question_) draw_page();
  form_.draw();
  if (question_) draw_question();
  ui.theme = games_own;
}

void BoxOffice::draw_page() {
  using Kind = PageRequest::Kind;
  const auto [kind, game] = account_page(shell_, cloud_);
  if (kind == Kind::close) page_open_ = false;
  if (kind == Kind::password) form_.open(Task::password);
  if (kind == Kind::erase) form_.open(Task::erase);
  if (kind == Kind::choose) ask(game, CloudSaves::state_id(cloud_.state(game)));
  if (kind == Kind::other_copy) cloud_.fetch_other(game);
  if (kind != Kind::sign_out) return;
  shell_.account.sign_out();
  shell_.toasts.show(shell_.ui.tr("account.signed_out"), ui::icons::door);
}

void BoxOffice::draw_question() {
  const Pick pick = save_choice(shell_.ui, question_->game, question_->reason, question_->choice);
  if (pick == Pick::none) return;
  if (pick == Pick::later) {
    cloud_.drop_other();
    put_off_.push_back(question_->game);
  } else {
    cloud_.choose(question_->game, pick == Pick::there, question_->choice);
  }
  question_.reset();
}

Json BoxOffice::inspect() const {
  Json saves = Json::object();
  if (shell_.account.signed_in()) {
    for (const std::string& game : shell_.saves.games())
      saves.set(game, CloudSaves::state_id(cloud_.state(game)));
  }
  Json json = Json::object({{"server", shell_.account.server()},
                            {"me", shell_.account.me()},
                            {"problem", form_.problem()},
                            {"saves", saves}});
  if (question_)
    json.set("choice", Json::object({{"game", question_->game},
                                     {"here", question_->choice.summary_here},
                                     {"there", question_->choice.summary_there}}));
  return json;
}

}  // namespace qm::fair
