#pragma once

namespace qm::shooter {

struct Mode;
struct Score;

// How a match ended for the player.
struct Finish {
  const Mode& mode;
  const Score& score;
  bool won = false;
  bool online = false;
  // The one that an invasion reached.
  int wave = 0;
};

// Totals and bests over finished matches.
struct Career {
  static constexpr int largest_count = 1'000'000'000;

  int matches = 0;
  int wins = 0;
  int kills = 0;
  int deaths = 0;
  // How many of the first match's hints have been followed or waited out.
  int hints_seen = 0;
  int online_matches = 0;
  int head_kills = 0;
  int most_kills = 0;
  int zones = 0;
  // Planted or defused.
  int bombs = 0;
  int best_wave = 0;

  void count(const Finish& finish);

  bool operator==(const Career&) const = default;
};

}  // namespace qm::shooter
