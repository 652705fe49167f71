#include "games/shooter/view/brecho/patron.hpp"

#include "games/shooter/rules/rewards/shop.hpp"
#include "platform/platform.hpp"
#include "ui/calendar.hpp"
#include "ui/icons.hpp"

namespace qm::shooter {
namespace {

constexpr double seconds_between_tries = 10;
// Kept beside the account's last known state, so that a change made offline outlives the sitting.
constexpr std::string_view unsaved_key = "unsaved_look";

}  // namespace

int count_in(const Json& number) {
  return std::clamp<std::int64_t>(number.integer().value_or(0), 0, 999'999'999);
}

Patron::Patron(const ui::Shell& shell, Preferences& guest)
    : ui_(shell.ui), toasts_(shell.toasts), account_(shell.account), guest_(guest) {
  start_afresh();
}

std::string Patron::name() const { return account_.signed_in() ? account_.nick() : ui_.settings.player_name; }

Attire Patron::look() const {
  if (unsaved_) return *unsaved_;
  if (account_.me()["has_look"].boolean() != true) return {.skin = guest_.skin, .dance = guest_.dance};
  return look_from_json(account_.me()["look"]).value_or(Attire{});
}

void Patron::wear(const Attire& look) {
  const Attire allowed = wearable(look, account_.items());
  if (!account_.signed_in()) {
    guest_.skin = allowed.skin;
    guest_.dance = allowed.dance;
    return;
  }
  unsaved_ = allowed;
  save_at_ = 0;
  account_.note(unsaved_key, look_to_json(allowed));
}

bool Patron::has(std::string_view id) const { return find_item(id) == nullptr || account_.owns(id); }

void Patron::refresh() {
  account_.refresh();
  asking_ = {};
  ask_at_ = 0;
  quests_due_ = account_.signed_in();
}

void Patron::expect_results() {
  refreshes_owed_ = 3;
  refresh_at_ = ui_.platform.steady_seconds() + 1;
}

void Patron::start_afresh() {
  if (generation_ != account_.generation()) {
    generation_ = account_.generation();
    saving_ = {};
    save_at_ = 0;
    unsaved_.reset();
    const Json& left_over = account_.me()[unsaved_key];
    if (const Result<Attire> look = look_from_json(left_over); look && left_over.is_object())
      unsaved_ = *look;
  }
  day_ = ui::today(ui_);
  std::ranges::transform(challenges_of(day_), quests_.begin(),
                         [](const Challenge* each) { return Quest{each}; });
  asking_ = {};
  ask_at_ = 0;
  quests_due_ = account_.signed_in();
}

void Patron::attend() {
  if (generation_ != account_.generation() || day_ != ui::today(ui_)) start_afresh();
  if (!account_.signed_in()) return;
  const double now = ui_.platform.steady_seconds();
  if (refreshes_owed_ > 0 && now >= refresh_at_) {
    refresh_at_ = now + (--refreshes_owed_ == 2 ? 2 : 6);
    refresh();
  }
  follow_quests(now);
  send_look(now);
}

void Patron::send_look(double now) {
  // An account that has never been dressed takes the guest's look.
  if (!unsaved_ && now >= save_at_ && account_.fresh() && account_.me()["has_look"].boolean() == false)
    unsaved_ = look();
  if (!unsaved_) return;
  if (!saving_.waiting() && now >= save_at_) {
    sent_ = *unsaved_;
    saving_ = account_.call("PUT", "/api/me/skin", look_to_json(sent_));
  }
  const std::optional<account::Answer> answer = saving_.take();
  if (!answer) return;
  if (!*answer) save_at_ = now + seconds_between_tries;
  if (*answer) {
    account_.note("look", look_to_json(sent_));
    account_.note("has_look", true);
  }
  if ((!*answer && answer->error().passing()) || unsaved_ != sent_) return;
  unsaved_.reset();
  const bool chosen = !account_.me()[unsaved_key].is_null();
  account_.note(unsaved_key, Json());
  if (*answer || !chosen) return;
  toasts_.show(account::error_text(ui_.tr, answer->error()), ui::icons::warning);
  account_.refresh();
}

// The server's day outranks this machine's.
void Patron::follow_quests(double now) {
  if (quests_due_ && !asking_.waiting() && now >= ask_at_) asking_ = account_.call("GET", "/api/challenges");
  const std::optional<account::Answer> answer = asking_.take();
  if (!answer) return;
  ask_at_ = now + seconds_between_tries;
  quests_due_ = !*answer && answer->error().passing();
  if (!*answer) return;
  for (const Json& each : (**answer)["challenges"].items()) {
    if (const Challenge* challenge = find_challenge(each["id"].text().value_or("")))
      quests_[std::to_underlying(challenge->tier)] = {challenge,
                                                      std::min(challenge->goal, count_in(each["progress"]))};
  }
}

Json Patron::inspect() const {
  Json list = Json::array();
  for (const auto& [challenge, progress] : quests_) list.push(challenge->to_json()).set("progress", progress);
  return Json::object({{"name", name()},
                       {"signed_in", account_.signed_in()},
                       {"coins", account_.me()["coins"]},
                       {"items", account_.me()["items"]},
                       {"look", look_to_json(look())},
                       {"look_saved", !unsaved_},
                       {"challenges", list}});
}

}  // namespace qm::shooter
