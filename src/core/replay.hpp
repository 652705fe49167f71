#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/json.hpp"
#include "core/result.hpp"

namespace qm {

struct ReplayResult {
  double score = 0;
  std::uint64_t hash = 0;

  bool operator==(const ReplayResult&) const = default;
};

// A recorded game of any kind. Only that game's rules know what `setup` and `commands` mean.
struct Replay {
  static constexpr int format_version = 1;
  static constexpr std::size_t max_bytes = std::size_t{4} << 20;
  static constexpr std::size_t max_seed_bytes = 64;

  std::string game;
  int rules_version = 0;
  std::string seed;
  Json setup = Json::object();
  Json commands = Json::array();
  ReplayResult recorded;

  // Opens replays of any game and any rules version.
  static Result<Replay> parse(std::string_view bytes);
  std::string dump() const;

  bool operator==(const Replay&) const = default;
};

// What a game provides so that its replays can be checked.
struct ReplayRules {
  std::string_view game;
  int version = 0;
  Result<ReplayResult> (*run)(const Replay&) = nullptr;

  bool can_run(const Replay& replay) const { return replay.game == game && replay.rules_version == version; }
  // Plays the commands again, or says why that cannot be done.
  Result<ReplayResult> rerun(const Replay& replay) const;
};

}  // namespace qm
