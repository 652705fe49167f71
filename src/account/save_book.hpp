#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/json.hpp"

namespace qm::platform {
class Storage;
}

namespace qm::account {

// One upload of a game's save. The time tells it from another of the same number, in a restored database.
struct Revision {
  std::int64_t number = 0;
  std::int64_t at = 0;

  static Revision in(const Json& json);
  bool operator==(const Revision&) const = default;
};

// Where this device and the account last agreed about one game.
struct Agreement {
  Revision revision;
  // The fingerprint of this device's save at that point.
  std::string print;
  // That of the last upload, whose answer may never have come.
  std::string sent;
  // The save here may not descend from the account's, so the next upload sets that aside.
  bool careful = false;
  // The last upload did so, and its repeats must until one is known to have arrived.
  bool sent_carefully = false;
  // The copy that lost a conflict has yet to be handed to the account.
  bool owes = false;
  // When the game was last played here, to the minute. 0 if that is not known.
  std::int64_t played = 0;
};

// The agreements with one account, in a file that every window shares. Those with any other are dropped,
// so that one person's progress is never taken for a later state of another's.
class SaveBook {
 public:
  static constexpr std::string_view file_name = "cloud.json";

  explicit SaveBook(platform::Storage& storage) : storage_(storage) {}

  void open_for(const std::string& owner);
  Agreement read(std::string_view game);
  // Does nothing on a device that has never had an account. Unless it is `lasting`, it stays in memory.
  void write(std::string_view game, const Agreement& agreement, bool lasting = true);

 private:
  void load();

  platform::Storage& storage_;
  std::string known_;
  Json json_;
};

}  // namespace qm::account
