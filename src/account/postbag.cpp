#include "account/postbag.hpp"

#include <algorithm>

#include "account/account.hpp"
#include "platform/address.hpp"
#include "platform/platform.hpp"
#include "platform/storage.hpp"
#include "ui/icons.hpp"
#include "ui/toasts.hpp"

namespace qm::account {
namespace {

constexpr std::size_t most_parcels = 12;
constexpr int longest_wait_seconds = 60;

std::string text_of(const Json& json) { return std::string(json.text().value_or("")); }

std::string game_name(const ui::Ui& ui, std::string_view game) { return ui.tr.entry("game", game, "name"); }

void tell_too_late(ui::Ui& ui, ui::Toasts& toasts, std::string_view game) {
  toasts.show(ui.tr("board.too_late", {{"game", game_name(ui, game)}}), ui::icons::calendar);
}

}  // namespace

std::string Postbag::owner() const {
  return account_.signed_in() ? account_.nick() + "@" + account_.server() : "";
}

// Before every change, since another window may have made one. What cannot be read is left out.
void Postbag::load() {
  const std::string bytes = platform_.storage().read(file_name).value_or("");
  if (std::exchange(known_, bytes) == bytes) return;
  parcels_.clear();
  const Json file = Json::parse(bytes).value_or(Json());
  for (const Json& json : file["results"].items()) {
    const Result<Date> day = Date::parse(text_of(json["date"]));
    const auto whole = [&json](std::string_view key) {
      return static_cast<int>(json[key].integer().value_or(0));
    };
    const std::string game = text_of(json["replay"]["game"]);
    if (!day || game.empty() || parcels_.size() == most_parcels) continue;
    parcels_.push_back({game,
                        *day,
                        text_of(json["owner"]),
                        {whole("tier"), json["score"].number().value_or(0)},
                        json["replay"].dump(),
                        whole("overtime"),
                        json["expected"] == Json(true)});
  }
}

// If it cannot be written, the results still go during this sitting.
void Postbag::store() {
  Json results = Json::array();
  for (const Parcel& parcel : parcels_) {
    results.push(Json::object({{"date", parcel.day.text()},
                               {"owner", parcel.owner},
                               {"tier", parcel.mark.tier},
                               {"score", parcel.mark.score},
                               {"overtime", parcel.overtime},
                               {"expected", parcel.expected},
                               {"replay", Json::parse(parcel.replay).value_or(Json())}}));
  }
  const std::string bytes = Json::object({{"results", results}}).dump();
  if (bytes.size() <= platform::max_file_bytes && platform_.storage().write(file_name, bytes)) known_ = bytes;
}

void Postbag::post(const Replay& replay, Date day, Mark mark, int overtime) {
  load();
  const bool signed_in = account_.signed_in();
  Parcel parcel{replay.game, day, owner(), mark, replay.dump(), overtime, signed_in, signed_in};
  const auto rival = std::ranges::find_if(parcels_, [&parcel](const Parcel& each) {
    return each.game == parcel.game && each.day == parcel.day && each.owner == parcel.owner;
  });
  if (rival != parcels_.end()) {
    // Only the first of a timed game counts.
    if (rival->mark >= mark || overtime > 0) return;
    parcel.expected |= rival->expected;
    parcels_.erase(rival);
  }
  if (parcels_.size() == most_parcels) parcels_.pop_back();
  parcels_.insert(parcels_.begin(), std::move(parcel));
  try_at_ = 0;
  store();
}

// A better one may have been posted while it was on its way, and that stays.
void Postbag::discard(const Parcel& parcel) {
  load();
  std::erase_if(parcels_, [&parcel](const Parcel& each) {
    return each.game == parcel.game && each.day == parcel.day && each.owner == parcel.owner &&
           each.mark == parcel.mark;
  });
  store();
}

std::optional<Mark> Postbag::waiting(std::string_view game) const {
  for (const Parcel& parcel : parcels_)
    if (parcel.game == game && is_players(parcel)) return parcel.mark;
  return std::nullopt;
}

void Postbag::expect(std::string_view game) {
  const auto unexpected = [&](const Parcel& each) {
    return each.game == game && is_players(each) && !each.expected;
  };
  if (std::ranges::none_of(parcels_, unexpected)) return;
  load();
  for (Parcel& parcel : parcels_) parcel.expected |= unexpected(parcel);
  store();
}

void Postbag::receive(const Answer& answer, ui::Ui& ui, ui::Toasts& toasts) {
  const std::string code = answer ? "" : answer.error().code;
  if (!answer && (answer.error().passing() || code == "not_signed_in" || code == "not_a_server")) {
    failures_ = std::min(failures_ + 1, 8);
    try_at_ = platform_.steady_seconds() +
              std::min(1 << failures_, sending_.overtime > 0 ? 2 : longest_wait_seconds);
    for (Parcel& parcel : parcels_) parcel.prompt = false;
    return expect(sending_.game);
  }
  failures_ = 0;
  ++deliveries_;
  discard(sending_);
  const std::string game = game_name(ui, sending_.game);
  if (code == "wrong_day") {
    tell_too_late(ui, toasts, sending_.game);
  } else if (answer && !sending_.prompt) {
    const std::string rank = ui.tr.exact((*answer)["rank"].number().value_or(0));
    toasts.show(ui.tr("board.sent", {{"game", game}, {"rank", rank}}), ui::icons::trophy);
  } else if (!answer && code != "board_lost") {
    toasts.show(ui.tr("board.refused", {{"game", game}, {"why", error_text(ui.tr, answer.error())}}),
                ui::icons::warning);
  }
}

void Postbag::attend(ui::Ui& ui, ui::Toasts& toasts) {
  if (std::exchange(generation_, account_.generation()) != generation_) {
    load();
    failures_ = 0;
    try_at_ = 0;
  }
  if (const std::optional<Answer> answer = call_.take()) {
    receive(*answer, ui, toasts);
    ui.wake();
  }
  if (call_.waiting()) return;
  for (const Parcel& parcel : parcels_) {
    // The day of a timed game is the server's, so this device's clock cannot say that it is over.
    if (parcel.overtime > 0 && account_.signed_in() && is_players(parcel)) continue;
    if (parcel.day < brasilia_date(platform_.unix_seconds() - parcel.overtime)) {
      // A guest who never looked at a board is not nagged about one.
      if (parcel.expected || account_.signed_in()) tell_too_late(ui, toasts, parcel.game);
      return discard(Parcel(parcel));
    }
  }
  if (!account_.signed_in() || platform_.steady_seconds() < try_at_) return;
  // The newest, unless one is being timed.
  const Parcel* next = nullptr;
  for (const Parcel& parcel : parcels_)
    if (is_players(parcel) && (next == nullptr || parcel.overtime > next->overtime)) next = &parcel;
  if (next == nullptr) return;
  sending_ = *next;
  call_ = account_.call("POST", "/api/daily/" + platform::percent_encoded(next->game), next->replay);
}

}  // namespace qm::account
