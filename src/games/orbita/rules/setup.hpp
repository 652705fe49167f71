#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/date.hpp"
#include "core/json.hpp"
#include "core/replay.hpp"
#include "games/orbita/rules/amulet.hpp"

// What a run starts from.
namespace qm::orbita {

// What unlocks a globe: a figure of the player's career reaching `needed`.
enum class Feat { nothing, runs, stops, bingos, constellations_made, amulets_met, wins };

struct Globe {
  std::string_view id;
  Figures figures;
  int strays = 16;
  int coins = 4;
  // So many of the card's balls start with a finish.
  int special_balls = 0;
  std::array<std::string_view, 2> amulets;
  void (*bend)(Laws&, Figures) = nullptr;
  Feat feat = Feat::nothing;
  int needed = 0;
};

// Each keeps all those before it.
struct Difficulty {
  std::string_view id;
  Figures figures;
  void (*bend)(Laws&, Figures) = nullptr;
};

std::span<const Globe> globes();
std::span<const Difficulty> difficulties();

struct Setup {
  static constexpr std::size_t max_seed_bytes = Replay::max_seed_bytes;

  std::string seed;
  int globe = 0;
  int difficulty = 1;
  int shelves = shelf_count;
  // For tools: amulets to start with, and a guardian for the first stop.
  std::vector<int> amulets;
  int guardian = none;

  // All but the seed, under the keys that `orbita session` takes. Reading checks the seed's size too.
  Json to_json() const;
  static Result<Setup> from_json(std::string_view seed, const Json& json);

  bool operator==(const Setup&) const = default;
};

// The text that gives anyone the same run: the seed, and unless all else is as usual, # and three digits
// for the globe, the difficulty and the shelves.
std::string run_code(const Setup& setup);
// Any text but a blank or overlong one will do. Spaces round it and the case of A to Z do not matter.
Result<Setup> parse_run_code(std::string_view typed);
// Eight letters and digits that cannot be mistaken for each other.
std::string seed_text(std::uint64_t entropy);
Setup daily_setup(Date date);

}  // namespace qm::orbita
