#pragma once

#include <map>
#include <mutex>

#include "games/shooter/net/messages.hpp"
#include "server/metrics.hpp"
#include "server/quotas.hpp"

namespace qm::server {

// What a room shows to those outside it.
struct RoomView {
  shooter::RoomSettings settings;
  int players = 0;
  bool playing = false;
  std::optional<std::string> host;

  static RoomView of(const shooter::Lobby& lobby);
  // It is public, and needs nobody's word to play.
  bool suits_quick_play() const { return settings.listed && (playing || settings.auto_start); }
  bool operator==(const RoomView&) const = default;
};

struct Listing {
  std::string code;
  // The one that runs the room.
  int thread = 0;
  RoomView view;
};

// Every room, by its code. The rooms' threads keep it up to date, so that the API never waits for one.
class Directory {
 public:
  static constexpr std::size_t most_listed = 50;
  // Quick play counts someone whom it has sent to a room for this long, or until they arrive.
  static constexpr double seconds_expected = 10;

  explicit Directory(int threads) : rooms_by_thread_(threads) {}

  // One that no room here has.
  std::string free_code() const;
  // Gives it the thread that has fewest rooms, and a new code unless this one is free. The hold lasts as
  // long as the room.
  Listing add(const shooter::RoomSettings& settings, Hold makers_share, double now, std::string code = {});
  void update(const std::string& code, const RoomView& view, double now);
  void remove(const std::string& code);

  std::optional<Listing> find(const std::string& code) const;
  // Public rooms with somebody in, fullest first.
  std::vector<Listing> listed() const;
  // The fullest that suits it and has a free seat.
  std::optional<Listing> best_for_quick_play(std::string_view avoided, double now) const;
  void expect_player(const std::string& code, double now);
  std::map<std::string, RoomView> views() const;
  int size() const;
  Census census() const;

 private:
  struct Entry {
    Listing listing;
    Hold makers_share;
    double empty_since = 0;
    std::vector<double> expected_until;
  };

  mutable std::mutex mutex_;
  std::map<std::string, Entry> entries_;
  std::vector<int> rooms_by_thread_;
};

}  // namespace qm::server
