#include "games/mines/bots/sweeper.hpp"
#include "games/mines/rules/replay.hpp"
#include "lab/portable/games.hpp"
#include "lab/portable/tables.hpp"

namespace qm::lab {
namespace {

using mines::Setup;
using mines::Size;
using mines::sizes;

Json size_json(const Size& size) {
  return Json::object(
      {{"id", size.id}, {"width", size.width}, {"height", size.height}, {"mines", size.mines}});
}

Json shape_json(const mines::Shape& shape) {
  const auto at_size = [&shape](const Size& size) {
    const mines::Field field = shape.field(size.width, size.height);
    return Json::object({{"id", size.id}, {"cells", field.area()}, {"mines", size.mines_on(field)}});
  };
  return Json::object({{"id", shape.id}, {"sizes", list_of(sizes, at_size)}});
}

Json catalog() {
  return Json::object(
      {{"shapes", list_of(mines::shapes(), shape_json)}, {"sizes", list_of(sizes, size_json)}});
}

Replay record_game(Setup setup) {
  mines::Game game(std::move(setup));
  mines::sweep(game);
  return mines::make_replay(game);
}

// A board is a single round.
Replay record(std::string_view seed, int /*rounds*/) {
  return record_game({.plan = mines::Plan::standard(sizes.back(), mines::shapes().front(), true),
                      .seed = std::string(seed)});
}
Replay record_daily(Date date, int /*rounds*/) { return record_game(Setup::daily(date)); }

}  // namespace

Game mines_game() {
  return {.rules = &mines::replay_rules, .catalog = catalog, .record = record, .record_daily = record_daily};
}

}  // namespace qm::lab
