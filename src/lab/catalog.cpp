#include "lab/commands.hpp"
#include "lab/portable/games.hpp"
#include "lab/shared_options.hpp"

namespace qm::lab {
namespace {

Status run(const Arguments& arguments) {
  print(find_game(arguments.text("GAME"))->catalog());
  return Verdict::passed;
}

}  // namespace

Command catalog_command() {
  return {.name = "catalog", .summary = "Print a game's tables", .options = {game_option()}, .run = run};
}

}  // namespace qm::lab
