#include "games/mines/view/art/bombs.hpp"
#include "games/shooter/view/models/skins.hpp"
#include "lab/commands.hpp"
#include "lab/portable/games.hpp"
#include "lab/portable/tables.hpp"
#include "lab/shared_options.hpp"

namespace qm::lab {
namespace {

Status run(const Arguments& arguments) {
  const Game& game = *find_game(arguments.text("GAME"));
  Json tables = game.catalog();
  // Bombs and skins are only looks, so the rules do not know them.
  const auto id_of = [](const auto& look) { return Json::object({{"id", look.id}}); };
  if (game.id() == "mines") tables.set("bombs", list_of(mines::bombs(), id_of));
  if (game.id() == "shooter") tables.set("skins", list_of(shooter::skins(), id_of));
  print(tables);
  return Verdict::passed;
}

}  // namespace

Command catalog_command() {
  return {.name = "catalog", .summary = "Print a game's tables", .options = {game_option()}, .run = run};
}

}  // namespace qm::lab
