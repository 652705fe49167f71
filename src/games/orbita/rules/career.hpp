#pragma once

#include <optional>
#include <vector>

#include "games/orbita/rules/run.hpp"

namespace qm::orbita {

enum class Origin { free, seeded, daily };

// Passing it puts that shelf's amulets in the shop.
constexpr int stop_that_opens(int shelf) { return shelf * stops_per_room; }

// What a player may choose for a free run.
struct Unlocks {
  // One bit for each globe.
  std::uint32_t globes = 1;
  int difficulty = 1;
  int shelves = 0;

  bool operator==(const Unlocks&) const = default;
};

// The run in hand.
struct Journey {
  Setup setup;
  Origin origin = Origin::free;
  // For a daily run, its day.
  Date begun;
  Run run;
  // Empty once the run has outgrown a replay.
  std::vector<Action> log;
  bool log_is_whole = true;
  Unlocks unlocked_before;

  bool operator==(const Journey&) const = default;
};

struct PastRun {
  Setup setup;
  Origin origin = Origin::free;
  Date date;
  int stops_passed = 0;
  double total = 0;
  double best_hand = 0;
  std::vector<int> amulets;
  // The guardian that ended it, or none.
  int lost_to = none;

  bool won() const { return stops_passed >= final_stop; }
  bool operator==(const PastRun&) const = default;
};

PastRun record_of(const Journey& journey);

// The best of a day's attempts: the furthest, and then the highest total.
struct DailyResult {
  Date date;
  int attempts = 0;
  int stops_passed = 0;
  double total = 0;

  bool operator==(const DailyResult&) const = default;
};

struct Statistics {
  // Those that have ended or been won.
  int runs = 0;
  int wins = 0;
  int win_streak = 0;
  int best_win_streak = 0;
  int most_stops = 0;
  int hands = 0;
  int bingos = 0;
  int constellations = 0;
  double best_hand = 0;
  double best_total = 0;

  bool operator==(const Statistics&) const = default;
};

// How well the player knows an amulet or a guardian.
struct Acquaintance {
  bool met = false;
  // An amulet's: times bought, and runs won with it. A guardian's: times faced, and times beaten.
  int tries = 0;
  int wins = 0;

  bool operator==(const Acquaintance&) const = default;
};

// Kept for the screens; no rule reads it.
struct Preferences {
  static constexpr int speeds = 4;

  // From the slowest to instant.
  int speed = 1;
  // One bit for each hint that has been learnt, and each page of the story that has been read.
  int lessons = 0;
  int pages = 0;
  // The last choice for a free run.
  int globe = 0;
  int difficulty = 1;

  bool operator==(const Preferences&) const = default;
};

// All that is saved: the run in hand, and what the runs before it have left.
class Career {
 public:
  static constexpr int max_history = 50;
  static constexpr int max_dailies = 400;

  Career();

  const Journey* journey() const { return journey_ ? &*journey_ : nullptr; }
  // A run that is still in hand is given up first.
  void begin(const Setup& setup, Origin origin, Date today);
  // There must be a journey.
  Applied apply(const Action& action);
  // Puts the run away. One that had not ended counts as lost, unless no hand of it was played.
  void close();

  // The setup of a free run, held to what is unlocked.
  Setup free_setup(std::string seed, int globe, int difficulty) const;
  Unlocks unlocks() const;
  int progress(Feat feat) const;

  const Statistics& statistics() const { return statistics_; }
  // Newest first.
  const std::vector<PastRun>& history() const { return history_; }
  const std::vector<DailyResult>& dailies() const { return dailies_; }
  const DailyResult* daily(Date date) const;
  // Days in a row with an attempt, up to today or yesterday.
  int daily_streak(Date today) const;
  // In the order of their tables.
  const std::vector<Acquaintance>& amulets_known() const { return amulets_; }
  const std::vector<Acquaintance>& guardians_known() const { return guardians_; }
  // The hardest difficulty won with each globe, or 0.
  const std::vector<int>& hardest_wins() const { return hardest_wins_; }

  Preferences preferences;

  Json to_json() const;
  static Result<Career> from_json(const Json& json);

  bool operator==(const Career&) const = default;

 private:
  void meet(const State& state);
  void count_action(const State& before, const Action& action, const Outcome& outcome);
  void count_end(const Journey& journey);
  void write_history(const Journey& journey, bool again);

  std::optional<Journey> journey_;
  Statistics statistics_;
  std::vector<PastRun> history_;
  std::vector<DailyResult> dailies_;
  std::vector<Acquaintance> amulets_;
  std::vector<Acquaintance> guardians_;
  std::vector<int> hardest_wins_;
};

}  // namespace qm::orbita
