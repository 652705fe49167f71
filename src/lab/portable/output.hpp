#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/json.hpp"
#include "core/result.hpp"

namespace qm::lab {

// How a command ends: all is well (exit 0), a check did not hold (1), or the input was bad (a failure, 2).
enum class Verdict { passed, failed };
using Status = Result<Verdict>;

// Also reports a failure's cause.
int exit_code(const Status& status);

// One line of standard output.
void print(const Json& object);
// One line of standard error, whatever the text holds.
void complain(std::string_view text);

// Someone's input, fit to stand in a message.
std::string in_quotes(std::string_view text);
// "a, b or c"
std::string alternatives(std::span<const std::string> choices);

}  // namespace qm::lab
