#include "lab/shared_options.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>

#include "lab/portable/games.hpp"

namespace qm::lab {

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
  arguments.insert(arguments.begin(), {"node", program.string()});
  std::vector<char*> argv(arguments.size() + 1);
  for (std::size_t i = 0; i < arguments.size(); ++i) argv[i] = arguments[i].data();
  execvp(argv.front(), argv.data());
  return failure("cannot start node; ./run lab puts it on the PATH");
}

Result<> call_as_wasm(const std::vector<std::string>& arguments) {
  std::fflush(stdout);
  const pid_t child = fork();
  if (child == 0) _exit(exit_code(run_as_wasm(arguments)));
  int status = 0;
  if (child < 0 || waitpid(child, &status, 0) != child || status != 0)
    return failure("it failed as WebAssembly");
  return {};
}

}  // namespace qm::lab
