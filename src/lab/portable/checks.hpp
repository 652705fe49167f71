#pragma once

#include <string>

#include "core/replay.hpp"
#include "lab/portable/output.hpp"

// The two commands that run both natively and as WebAssembly.
namespace qm::lab {

Status verify_replay(const std::string& path);
Status print_golden_hashes();

Json result_line(const Replay& replay, ReplayResult result);

}  // namespace qm::lab
