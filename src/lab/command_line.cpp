// The only file that includes CLI11, which is slow to compile.
#include <CLI/CLI.hpp>

#include "lab/command.hpp"

namespace qm::lab {
namespace {

std::string placeholder(const Option& option) {
  if (!option.name.starts_with('-')) return "";
  if (option.kind == Option::Kind::whole) return "N";
  return option.kind == Option::Kind::real ? "X" : "TEXT";
}

void declare(CLI::App& app, const Option& option) {
  if (option.kind == Option::Kind::flag) {
    app.add_flag(option.name, option.help)->disable_flag_override();
    return;
  }
  const std::string choices = option.choices.empty() ? "" : ": " + alternatives(option.choices);
  CLI::Option* const declared = app.add_option(option.name)->description(option.help + choices);
  declared->required(option.required)->default_str(option.fallback)->type_name(placeholder(option));
  if (option.kind == Option::Kind::list) declared->expected(0, -1)->allow_extra_args()->take_all();
}

// A group's summary lists its commands.
CLI::App* group_named(CLI::App& root, const std::string& name, const std::string& member) {
  if (CLI::App* const group = root.get_subcommand_no_throw(name))
    return group->description(group->get_description() + ", " + member);
  return root.add_subcommand(name, "Commands: " + member)->require_subcommand(0, 1);
}

CLI::App* declare(CLI::App& root, const Command& command) {
  const std::size_t space = command.name.find(' ');
  const std::string word = command.name.substr(space + 1);
  CLI::App* const parent =
      space == std::string::npos ? &root : group_named(root, command.name.substr(0, space), word);
  CLI::App* const app = parent->add_subcommand(word, command.summary);
  for (const Option& option : command.options) declare(*app, option);
  return app;
}

Status run(const Command& command, const CLI::App& app) {
  Arguments arguments;
  for (const Option& option : command.options) {
    const Result<> added = arguments.add(option, app.get_option(option.name)->results());
    if (!added) return failure(added.error());
  }
  return command.run(arguments);
}

}  // namespace

int run_command_line(std::span<const Command> commands, int argc, const char* const* argv) {
  CLI::App root("Quermesse's headless workbench. It prints JSON, one object a line.", "quermesse-lab");
  root.require_subcommand(0, 1);
  std::vector<const CLI::App*> apps;
  for (const Command& command : commands) apps.push_back(declare(root, command));
  try {
    root.parse(argc, argv);
  } catch (const CLI::Success& help) {
    return root.exit(help);
  } catch (const CLI::ParseError& error) {
    return exit_code(failure(std::string(error.what()) + "; see --help"));
  }
  for (std::size_t i = 0; i < commands.size(); ++i)
    if (apps[i]->parsed()) return exit_code(run(commands[i], *apps[i]));
  return exit_code(failure("a command is required; see --help"));
}

}  // namespace qm::lab
