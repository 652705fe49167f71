#include "lab/shared_options.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <functional>

#include "lab/portable/games.hpp"

namespace qm::lab {
namespace {

Status become_node(const std::filesystem::path& script, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"node", script.string()});
  std::vector<char*> argv(arguments.size() + 1);
  for (std::size_t i = 0; i < arguments.size(); ++i) argv[i] = arguments[i].data();
  execvp(argv.front(), argv.data());
  return failure("cannot start node; ./run lab puts it on the PATH");
}

bool passes_in_a_child(const std::function<Status()>& work) {
  std::fflush(stdout);
  const pid_t child = fork();
  if (child == 0) _exit(exit_code(work()));
  int status = 0;
  return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

}  // namespace

Option game_option() { return {.name = "GAME", .help = "The game", .required = true, .choices = game_ids()}; }

Option seed_option() {
  return {.name = "--seed",
          .help = "A number or any other short text",
          .required = true,
          .max_bytes = Replay::max_seed_bytes};
}

Option whole_option(std::string name, std::string help, std::string fallback, double most) {
  return {.name = std::move(name),
          .help = std::move(help),
          .kind = Option::Kind::whole,
          .fallback = std::move(fallback),
          .low = 1,
          .high = most};
}

Option wasm_option() {
  return {.name = "--wasm", .help = "Run as WebAssembly, under Node", .kind = Option::Kind::flag};
}

Result<> make_folder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) return failure("cannot make the folder " + in_quotes(folder.string()) + ": " + error.message());
  return {};
}

std::filesystem::path web_build_folder() {
  std::error_code ignored;
  return (std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path() / "../../web")
      .lexically_normal();
}

Status run_as_wasm(std::vector<std::string> arguments) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  const fs::path program = web_build_folder() / "bin/quermesse-lab.cjs";
  if (!fs::exists(program, ignored))
    return failure(program.string() + " is not built; ./run lab builds it for --wasm");
  return become_node(program, std::move(arguments));
}

Result<> call_as_wasm(const std::vector<std::string>& arguments) {
  if (!passes_in_a_child([&] { return run_as_wasm(arguments); })) return failure("it failed as WebAssembly");
  return {};
}

Result<> call_node(const std::string& script) {
  if (!passes_in_a_child([&] { return become_node(web_build_folder() / "../.." / script, {}); }))
    return failure(script + " failed");
  return {};
}

}  // namespace qm::lab
