#include "server/directory.hpp"

#include <algorithm>

#include "core/room_code.hpp"
#include "games/shooter/net/room.hpp"
#include "server/system.hpp"

namespace qm::server {
namespace {

std::string any_code() {
  // Seeded afresh, so that one code says nothing of the next.
  Random random(secure_number(), secure_number());
  return draw_room_code(random);
}

}  // namespace

RoomView RoomView::of(const shooter::Lobby& lobby) {
  RoomView view{.settings = lobby.settings, .players = lobby.people(), .playing = lobby.playing};
  if (lobby.host != shooter::nobody) view.host = lobby.members[lobby.host].profile.name;
  return view;
}

std::string Directory::free_code() const {
  for (;;)
    if (std::string code = any_code(); !find(code)) return code;
}

Listing Directory::add(const shooter::RoomSettings& settings, Hold makers_share, double now,
                       std::string code) {
  const std::scoped_lock lock(mutex_);
  while (code.empty() || entries_.contains(code)) code = any_code();
  const auto quietest = std::ranges::min_element(rooms_by_thread_);
  Listing listing{std::move(code), static_cast<int>(quietest - rooms_by_thread_.begin()), {settings}};
  entries_.emplace(listing.code, Entry{listing, std::move(makers_share), now});
  ++*quietest;
  return listing;
}

void Directory::update(const std::string& code, const RoomView& view, double now) {
  const std::scoped_lock lock(mutex_);
  Entry& entry = entries_.at(code);
  const int arrivals = view.players - std::exchange(entry.listing.view, view).players;
  if (arrivals < 0 && view.players == 0) entry.empty_since = now;
  auto& expected = entry.expected_until;
  std::erase_if(expected, [now](double until) { return until <= now; });
  expected.erase(expected.begin(), expected.begin() + std::clamp<int>(arrivals, 0, std::ssize(expected)));
}

void Directory::remove(const std::string& code) {
  const std::scoped_lock lock(mutex_);
  --rooms_by_thread_[entries_.at(code).listing.thread];
  entries_.erase(code);
}

std::optional<Listing> Directory::find(const std::string& code) const {
  const std::scoped_lock lock(mutex_);
  const auto found = entries_.find(code);
  return found == entries_.end() ? std::nullopt : std::optional(found->second.listing);
}

std::vector<Listing> Directory::listed() const {
  std::vector<Listing> listings;
  std::unique_lock lock(mutex_);
  for (const auto& [code, entry] : entries_) {
    const RoomView& view = entry.listing.view;
    if (view.settings.listed && view.players > 0) listings.push_back(entry.listing);
  }
  lock.unlock();
  std::ranges::stable_sort(listings, std::greater(), [](const Listing& each) { return each.view.players; });
  listings.resize(std::min(listings.size(), most_listed));
  return listings;
}

std::optional<Listing> Directory::best_for_quick_play(std::string_view avoided, double now) const {
  const std::scoped_lock lock(mutex_);
  std::optional<Listing> best;
  int most_taken = -1;
  for (const auto& [code, entry] : entries_) {
    const RoomView& view = entry.listing.view;
    const bool about_to_go =
        view.players == 0 && now + seconds_expected >= entry.empty_since + shooter::Room::seconds_empty;
    if (!view.suits_quick_play() || about_to_go || code == avoided) continue;
    const int taken = view.players + std::ranges::count_if(entry.expected_until,
                                                           [now](double until) { return now < until; });
    if (taken >= view.settings.max_players || taken <= most_taken) continue;
    most_taken = taken;
    best = entry.listing;
  }
  return best;
}

void Directory::expect_player(const std::string& code, double now) {
  const std::scoped_lock lock(mutex_);
  const auto found = entries_.find(code);
  if (found == entries_.end()) return;
  std::erase_if(found->second.expected_until, [now](double until) { return until <= now; });
  found->second.expected_until.push_back(now + seconds_expected);
}

std::map<std::string, RoomView> Directory::views() const {
  const std::scoped_lock lock(mutex_);
  std::map<std::string, RoomView> views;
  for (const auto& [code, entry] : entries_) views.emplace(code, entry.listing.view);
  return views;
}

int Directory::size() const {
  const std::scoped_lock lock(mutex_);
  return std::ssize(entries_);
}

Census Directory::census() const {
  const std::scoped_lock lock(mutex_);
  Census census;
  for (const auto& [code, entry] : entries_) {
    ++census.rooms;
    census.rooms_playing += entry.listing.view.playing;
    census.players += entry.listing.view.players;
  }
  return census;
}

}  // namespace qm::server
