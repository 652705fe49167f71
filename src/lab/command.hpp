#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lab/portable/output.hpp"

namespace qm::lab {

// Values are checked against this before the command runs.
struct Option {
  enum class Kind { text, whole, real, flag, list };

  // "--out" for a named option, "FILE" for a positional one.
  std::string name;
  std::string help;
  Kind kind = Kind::text;
  bool required = false;
  // The value when none is given.
  std::string fallback;
  // For text; any is allowed when there are none.
  std::vector<std::string> choices;
  std::size_t max_bytes = 4096;
  // For numbers.
  double low = 0;
  double high = 1'000'000;
};

// What was given for a command's options, by their names.
class Arguments {
 public:
  // Checks the values, and keeps them.
  Result<> add(const Option& option, std::vector<std::string> values);

  bool has(std::string_view name) const { return !list(name).empty(); }
  // Empty, or zero, when there is neither a value nor a fallback.
  std::string text(std::string_view name) const;
  int whole(std::string_view name) const;
  double real(std::string_view name) const;
  std::span<const std::string> list(std::string_view name) const;

 private:
  struct Given {
    std::string name;
    std::vector<std::string> values;
  };

  std::vector<Given> given_;
};

struct Command {
  // One word, or a group and a word: "farm stats".
  std::string name;
  std::string summary;
  std::vector<Option> options;
  Status (*run)(const Arguments&) = nullptr;
};

// Runs the command that the arguments name, and returns the exit code.
int run_command_line(std::span<const Command> commands, int argc, const char* const* argv);

// Strict: the whole text must be the number.
Result<int> parse_whole(std::string_view text, int low, int high);

}  // namespace qm::lab
