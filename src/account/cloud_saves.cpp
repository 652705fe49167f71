#include "account/cloud_saves.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "platform/platform.hpp"
#include "platform/storage.hpp"

namespace qm::account {
namespace {

using State = CloudSaves::State;

// A run of changes costs one upload.
constexpr double seconds_until_upload = 10;
constexpr double seconds_between_tries = 20;
constexpr double seconds_after_a_race = 0.5;
// No copy has this number, so the true one is fetched.
constexpr Revision unknown_revision{-1};

// The envelope with the device's own keys taken from `local`, or left out if that is null.
Json with_device_keys(const ui::SaveFormat& format, Json envelope, const Json& local) {
  if (format.device_keys.empty() || !envelope["data"].is_object()) return envelope;
  Json data = Json::object();
  for (const auto& [key, value] : envelope["data"].members()) {
    if (!std::ranges::contains(format.device_keys, key)) data.set(key, value);
  }
  for (const auto& [key, value] : local.members()) {
    if (std::ranges::contains(format.device_keys, key)) data.set(key, value);
  }
  envelope.set("data", std::move(data));
  return envelope;
}

Json travelling(const ui::SaveFile& file) { return with_device_keys(file.format(), file.envelope(), {}); }

std::expected<ui::Checked, ui::SaveRefusal> check(const ui::SaveFile& file, const Json& copy) {
  return ui::unseal(file.format(), with_device_keys(file.format(), copy["save"], file.format().write()));
}

std::string print_of(const Json& envelope) { return to_hex(Hasher().add(envelope.dump()).value()); }

}  // namespace

CloudSaves::CloudSaves(platform::Platform& platform, Account& account, ui::Saves& saves)
    : platform_(platform), account_(account), saves_(saves), book_(platform.storage()) {
  for (std::string& game : saves.games()) {
    // A save that was lost, or came from a backup, is not a later state of the one that was agreed.
    const bool troubled = std::ranges::contains(saves.notices, game, &ui::SaveNotice::save);
    const bool gone = !platform.storage().exists(game + ".json");
    Agreement agreed = book_.read(game);
    if (troubled || gone) {
      if (agreed.revision.number > 0 || !agreed.sent.empty()) book_.write(game, {});
    } else if (!agreed.print.empty()) {
      // A file from an older version reads as other bytes, which is no progress.
      const ui::SaveFile& file = saves.file(game);
      const Json stored = Json::parse(platform.storage().read(game + ".json").value_or("")).value_or(Json());
      if (stored["version"].integer() < file.format().version &&
          print_of(with_device_keys(file.format(), stored, {})) == agreed.print) {
        agreed.print = print_of(travelling(file));
        book_.write(game, agreed);
      }
    }
    tracks_.push_back({.game = std::move(game)});
  }
}

const CloudSaves::Track& CloudSaves::track(std::string_view game) const {
  return *std::ranges::find(tracks_, game, &Track::game);
}

CloudSaves::Track& CloudSaves::track(std::string_view game) {
  return *std::ranges::find(tracks_, game, &Track::game);
}

State CloudSaves::state(std::string_view game) const { return track(game).state; }

std::string_view CloudSaves::state_id(State state) {
  constexpr std::string_view ids[] = {"checking", "empty",    "saved",     "sending", "offline",
                                      "behind",   "conflict", "restarted", "newer",   "failed"};
  return ids[static_cast<std::size_t>(state)];
}

void CloudSaves::begin_again() {
  for (Track& each : tracks_) each = {.game = each.game, .seen = each.seen};
  owner_.clear();
  listing_ = {};
  other_ = {};
  look_again();
}

void CloudSaves::attend(std::string_view in_play) {
  if (std::exchange(generation_, account_.generation()) != account_.generation()) begin_again();
  for (Track& each : tracks_) notice_changes(each);
  if (!account_.signed_in()) return;
  attend_list();
  for (Track& each : tracks_) {
    if (const std::optional<Answer> answer = each.call.take()) take_answer(each, *answer);
    // An answer may have signed the player out.
    if (owner_.empty() || generation_ != account_.generation()) return;
    const bool playing = each.game == in_play;
    const bool due =
        each.due ? platform_.steady_seconds() >= *each.due : each.state == State::behind && !playing;
    if (due && !each.call.waiting()) decide(each, playing);
  }
}

void CloudSaves::hurry(std::string_view in_play) {
  for (Track& each : tracks_) {
    notice_changes(each);
    if (each.due) each.due = 0;
  }
  attend(in_play);
}

void CloudSaves::notice_changes(Track& track) {
  const ui::Saves::Activity before = std::exchange(track.seen, saves_.activity(track.game));
  if (before.changes == track.seen.changes) return;
  Agreement agreed = book_.read(track.game);
  agreed.careful |= !account_.signed_in() || before.replacements != track.seen.replacements;
  agreed.played = platform_.unix_seconds() / 60 * 60;
  agree(track, agreed);
  if (!track.due) track.due = platform_.steady_seconds() + seconds_until_upload;
  if (track.state == State::saved) track.state = State::sending;
}

// An agreement must not outlast a save that is only in memory: the older file would then pass for progress.
void CloudSaves::agree(Track& track, const Agreement& agreement) {
  const bool left_alone =
      std::ranges::any_of(tracks_, [this](const Track& each) { return saves_.file(each.game).is_newer(); });
  book_.write(track.game, agreement, left_alone || saves_.all_stored());
}

void CloudSaves::attend_list() {
  const double now = platform_.steady_seconds();
  if (look_at_ && now >= *look_at_ && !listing_.waiting()) {
    look_at_.reset();
    listing_ = account_.call("GET", "/api/saves");
  }
  const std::optional<Answer> answer = listing_.take();
  if (!answer) return;
  if (!*answer) {
    const bool passing = answer->error().passing();
    if (passing) look_at_ = now + seconds_between_tries;
    for (Track& each : tracks_) {
      if (owner_.empty()) each.state = passing ? State::offline : State::failed;
    }
    return;
  }
  // A nickname can be taken again once its account is deleted.
  owner_ = account_.server() + " " + account_.nick() + " " + (**answer)["created"].dump();
  for (Track& each : tracks_) {
    const Json& listed = (**answer)["saves"][each.game];
    each.revision = Revision::in(listed);
    each.kept = listed["kept"].boolean().value_or(false);
    each.due = 0;
  }
}

void CloudSaves::decide(Track& track, bool in_play) {
  track.due.reset();
  // Another window may have saved, and agreed, since this one last looked.
  saves_.flush();
  saves_.refresh();
  // What it saved may have been a change of server.
  if (generation_ != account_.generation()) return;
  book_.open_for(owner_);
  const ui::SaveFile& file = saves_.file(track.game);
  if (file.is_newer()) {
    track.state = State::newer;
    return;
  }
  Agreement agreed = book_.read(track.game);
  if (agreed.owes) {
    const Json loser = Json::parse(saves_.replaced(track.game)).value_or(Json());
    return send(track, Errand::hand_over,
                Json::object({{"save", with_device_keys(file.format(), loser, {})}}));
  }
  if (track.revision.number == 0) agreed = {.played = agreed.played};
  const Json mine = travelling(file);
  const std::string print = print_of(mine);
  const bool blank = file.present().blank;
  if (track.revision != agreed.revision) return compare(track, agreed, print, blank, in_play);

  track.copy = {};
  if (blank) {
    track.state = track.revision.number > 0 ? State::restarted : State::empty;
    return;
  }
  if (print == agreed.print) {
    track.state = State::saved;
    agreed.careful = agreed.sent_carefully = false;
    return agree(track, agreed);
  }
  agreed.sent = print;
  agreed.sent_carefully |= std::exchange(agreed.careful, false);
  agree(track, agreed);
  track.state = State::sending;
  send(track, Errand::upload,
       Json::object({{"revision", agreed.revision.number}, {"keep", agreed.sent_carefully}, {"save", mine}}));
}

// The account's copy is not the one that was agreed.
void CloudSaves::compare(Track& track, Agreement agreed, const std::string& print, bool blank, bool in_play) {
  if (Revision::in(track.copy) != track.revision) return send(track, Errand::download);
  const auto theirs = check(saves_.file(track.game), track.copy);
  if (!theirs && theirs.error().fault == ui::SaveFault::newer) {
    track.state = State::newer;
    return;
  }
  const std::string their_print = print_of(track.copy["save"]);
  if (their_print == agreed.sent) {
    note_arrival(track, agreed);
    track.due = 0;
    return agree(track, agreed);
  }
  const bool ours = their_print == print;
  if (ours || !theirs || theirs->blank) {
    agreed.revision = track.revision;
    agreed.print = ours ? their_print : "";
    agreed.careful |= !theirs;
    track.due = 0;
    return agree(track, agreed);
  }
  const bool unchanged = blank || (print == agreed.print && track.revision.number > agreed.revision.number);
  track.state = unchanged ? State::behind : State::conflict;
  if (unchanged && !in_play) adopt(track, *theirs, false);
}

void CloudSaves::adopt(Track& track, const ui::Checked& theirs, bool owes) {
  const bool stored = saves_.replace(track.game, theirs.adopt);
  track.seen = saves_.activity(track.game);
  track.state = stored ? State::saved : State::failed;
  if (!stored) return;
  agree(track,
        {.revision = track.revision, .print = print_of(travelling(saves_.file(track.game))), .owes = owes});
  track.due = 0;
  arrived_.push_back(track.game);
}

void CloudSaves::send(Track& track, Errand errand, const Json& body) {
  const std::string path = "/api/saves/" + track.game + (errand == Errand::hand_over ? "/kept" : "");
  track.errand = errand;
  track.call = errand == Errand::download ? account_.call("GET", path) : account_.call("PUT", path, body);
}

void CloudSaves::take_answer(Track& track, const Answer& answer) {
  if (!answer) return take_error(track, answer.error());
  book_.open_for(owner_);
  Agreement agreed = book_.read(track.game);
  if (track.errand == Errand::hand_over) {
    agreed.owes = false;
    track.kept = true;
  } else {
    track.revision = Revision::in(*answer);
    if (track.revision.number <= 0) return take_error(track, {"not_a_server", 200});
  }
  if (track.errand == Errand::download) track.copy = *answer;
  if (track.errand == Errand::upload) {
    note_arrival(track, agreed);
    if (!track.due) track.state = State::saved;
  } else {
    track.due = 0;
  }
  agree(track, agreed);
}

// The account has the last upload. What has changed since waits its turn, and may be a replacement.
void CloudSaves::note_arrival(Track& track, Agreement& agreed) {
  track.kept |= agreed.sent_carefully && agreed.revision.number > 0;
  agreed = {
      .revision = track.revision, .print = agreed.sent, .careful = agreed.careful, .played = agreed.played};
}

void CloudSaves::take_error(Track& track, const Error& error) {
  const double now = platform_.steady_seconds();
  if (error.passing()) {
    track.state = State::offline;
    track.due = now + seconds_between_tries;
    // It may have arrived all the same.
    if (track.errand == Errand::upload) track.revision = unknown_revision;
  } else if (error.code == "save_changed" || error.code == "no_save") {
    track.revision = error.code == "no_save" ? Revision{} : unknown_revision;
    track.due = now + seconds_after_a_race;
  } else if (track.errand == Errand::hand_over && error.status != 401) {
    // It is still on this device, and must not hold up the save in use.
    Agreement agreed = book_.read(track.game);
    agreed.owes = false;
    agree(track, agreed);
    track.due = 0;
  } else {
    track.state = error.code == "save_newer" ? State::newer : State::failed;
  }
}

std::optional<CloudSaves::Choice> CloudSaves::choice(std::string_view game) {
  const Track& about = track(game);
  const bool other = other_.game == game && !other_.copy.is_null();
  if (!other && about.state != State::behind && about.state != State::conflict) return std::nullopt;
  const Json& copy = other ? other_.copy : about.copy;
  const auto theirs = check(saves_.file(game), copy);
  if (!theirs) return std::nullopt;
  return Choice{saves_.file(game).present().summary, theirs->summary, book_.read(game).played,
                Revision::in(copy)};
}

void CloudSaves::choose(std::string_view game, bool theirs, const Choice& shown) {
  Track& about = track(game);
  const ui::SaveFile& file = saves_.file(game);
  if (other_.game == game && !other_.copy.is_null()) {
    // As with an import, the copy that it replaces is set aside in turn.
    const auto other = check(file, std::exchange(other_, {}).copy);
    if (theirs && other && saves_.replace(game, other->adopt)) arrived_.emplace_back(game);
    about.due = 0;
    return;
  }
  const auto checked = check(file, about.copy);
  if (!checked || Revision::in(about.copy) != shown.there) return;
  about.revision = Revision::in(about.copy);
  if (theirs) return adopt(about, *checked, about.state != State::behind && !file.present().blank);
  agree(about, {.revision = about.revision, .careful = true, .played = book_.read(game).played});
  about.state = State::sending;
  about.due = 0;
}

bool CloudSaves::has_other(std::string_view game) const {
  return track(game).kept || state(game) == State::restarted;
}

void CloudSaves::fetch_other(std::string_view game) {
  const std::string name(game);
  other_ = {name,
            account_.call("GET", "/api/saves/" + name + (state(game) == State::restarted ? "" : "/kept"))};
}

std::optional<std::expected<std::string, Error>> CloudSaves::take_other() {
  const std::optional<Answer> answer = other_.call.take();
  if (!answer) return std::nullopt;
  if (!*answer) return std::unexpected(answer->error());
  const auto checked = check(saves_.file(other_.game), **answer);
  if (!checked || checked->blank)
    return std::unexpected(
        Error{!checked && checked.error().fault == ui::SaveFault::newer ? "save_newer" : "bad_save", 200});
  other_.copy = **answer;
  return other_.game;
}

}  // namespace qm::account
