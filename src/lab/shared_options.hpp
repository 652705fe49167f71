#pragma once

#include <filesystem>

#include "lab/command.hpp"

namespace qm::lab {

// GAME: one of the table in portable/games.cpp.
Option game_option();
// --seed: any short text.
Option seed_option();
// A whole number, from 1.
Option whole_option(std::string name, std::string help, std::string fallback, double most);
// --wasm: the command then calls run_as_wasm.
Option wasm_option();

// With those above it. One that exists will do.
Result<> make_folder(const std::filesystem::path& folder);

// build/web, found from where this program is.
std::filesystem::path web_build_folder();

// Becomes Node, running the web build's lab. It returns only if that cannot start.
Status run_as_wasm(std::vector<std::string> arguments);
// The same in a process of its own, which it waits for.
Result<> call_as_wasm(const std::vector<std::string>& arguments);
// Likewise any script, by its path in the repository.
Result<> call_node(const std::string& script);

}  // namespace qm::lab
