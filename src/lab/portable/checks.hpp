#pragma once

#include <string>

#include "core/replay.hpp"
#include "lab/portable/output.hpp"

// The commands that run both natively and as WebAssembly.
namespace qm::lab {

Status verify_replay(const std::string& path);
// A line of the benchmarks, under that name: the time to parse the replay and re-run it, once.
Status time_replay(const std::string& path, std::string_view name);
Status print_golden_hashes();

Json result_line(const Replay& replay, ReplayResult result);

}  // namespace qm::lab
