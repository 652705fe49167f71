#pragma once

#include <optional>
#include <string>
#include <vector>

#include "account/account.hpp"
#include "account/save_book.hpp"
#include "ui/saves.hpp"

namespace qm::account {

// Keeps each game's save in step with the account's copy. docs/saves.md has the rules.
class CloudSaves {
 public:
  enum class State {
    checking,
    // Neither side has any progress.
    empty,
    saved,
    sending,
    offline,
    // Only the account's has changed, but the game is being played.
    behind,
    conflict,
    // The player started over here, and the account still has what they had.
    restarted,
    // One side is from a newer version.
    newer,
    failed,
  };

  // A copy from the account, beside this device's.
  struct Choice {
    std::string summary_here;
    std::string summary_there;
    // Unix seconds, or 0.
    std::int64_t played_here = 0;
    Revision there;
  };

  // Every game's save has been added by now.
  CloudSaves(platform::Platform& platform, Account& account, ui::Saves& saves);

  // The save of the game `in_play` is never replaced.
  void attend(std::string_view in_play);
  // Asks the account what other devices have done.
  void look_again() { look_at_ = 0; }
  // Sends what has changed without waiting for more.
  void hurry(std::string_view in_play);

  State state(std::string_view game) const;
  static std::string_view state_id(State state);
  // The games whose saves have come from the account since this was last called.
  std::vector<std::string> take_arrivals() { return std::exchange(arrived_, {}); }

  // For a game that is behind or in conflict, or whose other copy has been fetched.
  std::optional<Choice> choice(std::string_view game);
  // Does nothing if the account's copy is no longer the one that was `shown`.
  void choose(std::string_view game, bool theirs, const Choice& shown);

  // Whether the account has a copy that is not the one in use.
  bool has_other(std::string_view game) const;
  // Gives that copy, or what went wrong, to `take_other`.
  void fetch_other(std::string_view game);
  // The game that there is now a choice for.
  std::optional<std::expected<std::string, Error>> take_other();
  void drop_other() { other_ = {}; }

 private:
  enum class Errand { download, upload, hand_over };

  struct Track {
    std::string game;
    ui::Saves::Activity seen;
    State state = State::checking;
    // When it is next to be looked at, on the steady clock.
    std::optional<double> due;
    // The account's, as far as is known.
    Revision revision;
    bool kept = false;
    // The reply that holds the account's copy, while that differs from what was agreed.
    Json copy;
    Call call;
    Errand errand = Errand::download;
  };

  // The copy that the player has asked to see.
  struct Other {
    std::string game;
    Call call;
    Json copy;
  };

  const Track& track(std::string_view game) const;
  Track& track(std::string_view game);
  void begin_again();
  void notice_changes(Track& track);
  void attend_list();
  void decide(Track& track, bool in_play);
  void compare(Track& track, Agreement agreed, const std::string& print, bool blank, bool in_play);
  void send(Track& track, Errand errand, const Json& body = {});
  void take_answer(Track& track, const Answer& answer);
  void note_arrival(Track& track, Agreement& agreed);
  void take_error(Track& track, const Error& error);
  void adopt(Track& track, const ui::Checked& theirs, bool owes);
  void agree(Track& track, const Agreement& agreement);

  platform::Platform& platform_;
  Account& account_;
  ui::Saves& saves_;
  SaveBook book_;
  std::vector<Track> tracks_;
  int generation_ = 0;
  // Empty until the account has listed its saves.
  std::string owner_;
  Call listing_;
  std::optional<double> look_at_ = 0;
  Other other_;
  std::vector<std::string> arrived_;
};

}  // namespace qm::account
