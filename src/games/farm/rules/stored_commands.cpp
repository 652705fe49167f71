#include "games/farm/rules/stored_commands.hpp"

namespace qm::farm {

Json stored_commands(std::span<const Command> commands) {
  return Json::object({{"rules_version", rules_version}, {"input", encode_commands(commands)}});
}

std::vector<Command> read_stored_commands(const JsonReader& in, int most_ticks) {
  int version = 0;
  in.read("rules_version", version, 0, largest_count);
  if (version != rules_version) return {};
  std::string input;
  in.read("input", input, most_encoded_bytes(most_ticks));
  Result<std::vector<Command>> commands = decode_commands(input);
  if (commands) return std::move(*commands);
  in.reject("input", commands.error());
  return {};
}

}  // namespace qm::farm
