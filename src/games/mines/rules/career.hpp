#pragma once

#include "games/mines/rules/game.hpp"

namespace qm::mines {

inline constexpr int save_version = 2;

struct BestTime {
  Plan plan;
  bool hinted = false;
  int ms = 0;
  Date date;
  // As `store_game` wrote it. Null if it was too long to keep.
  Json game;
};

// What became of one day's board. Only the first win counts, since the mines stay where they were.
struct DailyResult {
  Date date;
  int tries = 0;
  std::optional<int> ms;
  bool hinted = false;

  // Its time was set after the board had been seen.
  bool won_on_a_retry() const { return ms && tries > 1; }
};

// Given boards count toward none of these, and neither does a day's board once it has been won.
struct Statistics {
  int played = 0;
  int won = 0;
  int streak = 0;
  int best_streak = 0;
};

struct Preferences {
  std::string bomb;
  // The next free game's.
  Plan plan;
  // A bit for each thing that the player has shown they know.
  int lessons = 0;
};

// All that is saved: the game on the table, and the records.
class Career {
 public:
  // These keep a full save under two thirds of the limit on a file.
  static constexpr int custom_times_kept = 12;
  static constexpr int days_kept = 400;
  static constexpr std::size_t longest_kept_game = 5000;
  static constexpr double latest_attempt = 1e15;
  // The bytes that a best time's game may take: on a standard board, enough for more than a click a cell.
  static std::size_t room_for_game(const Plan& plan);

  Preferences preferences;

  const Game& game() const { return game_; }
  // Walking away from a game that has begun ends the streak.
  void begin(Setup setup);
  // At the time on the clock.
  Outcome apply(Move::Kind kind, Cell cell, Date today);
  // Digs the opening cell of the ranked board on the table. An attempt is known by when the server began it,
  // and taking one up afresh does not undo its hints.
  void open_ranked(double attempt, Date today);
  // Runs the clock, while the game is being played.
  void pass(int ms);
  int clock_ms() const { return clock_ms_; }

  // The most recently set come last.
  const std::vector<BestTime>& best_times() const { return best_times_; }
  // Null if there is none.
  const BestTime* best_time(const Plan& plan, bool hinted) const;
  // The game on the table was won in the best time of its kind.
  bool set_best_time() const { return set_best_time_; }
  // Null if that day's board was never begun.
  const DailyResult* daily(Date date) const;
  // A ranked attempt puts its day here too, with no tries.
  const std::vector<DailyResult>& dailies() const { return dailies_; }
  // Days in a row whose board was won, up to today or yesterday.
  int daily_streak(Date today) const;
  const Statistics& statistics() const { return statistics_; }
  // The wins in a row that walking away now would end.
  int streak_at_stake() const;

  Json to_json() const;
  static Result<Career> from_json(const Json& json);

 private:
  DailyResult& daily_entry(Date date);
  bool game_counts() const;
  bool has_won(Date date) const;
  void note_start();
  void note_win(Date today);
  void note_time(Date today);

  Game game_;
  int clock_ms_ = 0;
  bool set_best_time_ = false;
  // The latest ranked attempt, and the latest in which a hint was taken. 0 for none.
  double attempt_ = 0;
  double hinted_attempt_ = 0;
  std::vector<BestTime> best_times_;
  std::vector<DailyResult> dailies_;
  Statistics statistics_;
};

}  // namespace qm::mines
