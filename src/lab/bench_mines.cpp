#include "games/mines/bots/sweeper.hpp"
#include "games/mines/rules/chances.hpp"
#include "games/mines/rules/generator.hpp"
#include "games/mines/rules/hint.hpp"
#include "lab/bench.hpp"

namespace qm::lab {
namespace {

using namespace mines;

constexpr int classic_games = 200;
constexpr int tangled_games = 5;

struct Batch {
  Size size;
  int boards = 0;
};

constexpr Batch batches[] = {{{"16x16_40", 16, 16, 40}, 2000},
                             {{"30x16_99", 30, 16, 99}, 2000},
                             {{"30x16_170", 30, 16, 170}, 500},
                             {{"100x100_2060", 100, 100, 2060}, 50}};

double milliseconds_taken(const std::function<void()>& work) { return 1000 * seconds_taken(work); }

// From a first dig anywhere on the rectangle.
Result<> time_generation(const Batch& batch) {
  const Field field(batch.size.width, batch.size.height);
  const std::string name = "mines_generate_" + std::string(batch.size.id);
  Random random = mine_stream("bench");
  double total = 0;
  double longest = 0;
  for (int count = 0; count < batch.boards; ++count) {
    const Cell first = field.cells()[random.below(field.area())];
    bool made = false;
    const double ms = milliseconds_taken(
        [&] { made = no_guess_board(field, batch.size.mines, first, random).has_value(); });
    if (!made) return failure(name + " gave up on a board");
    total += ms;
    longest = std::max(longest, ms);
  }
  report(name, total / batch.boards, "ms");
  report(name + "_max", longest, "ms");
  return {};
}

// Narrow shapes are seldom solvable by luck, so they use up their deals before they are mended.
double longest_shaped_ms() {
  constexpr int boards = 50;
  double longest = 0;
  Random random = mine_stream("bench");
  for (const Shape& shape : shapes()) {
    const Field field = shape.field(sizes.back().width, sizes.back().height);
    for (int count = 0; count < boards; ++count) {
      const Cell first = field.cells()[random.below(field.area())];
      longest = std::max(longest, milliseconds_taken([&] {
                           no_guess_board(field, sizes.back().mines_on(field), first, random);
                         }));
    }
  }
  return longest;
}

double longest_refusal_ms() {
  double longest = 0;
  Random random = mine_stream("bench");
  for (const Field& field : {Field(9, 9), Field(30, 16), Field(40, 40), Field(100, 100), Field(100, 2)}) {
    for (const int percent : {25, 40, 55, 70, 85, 95}) {
      bool made = false;
      const double ms = milliseconds_taken([&] {
        made = no_guess_board(field, field.area() * percent / 100, field.at(1, 1), random).has_value();
      });
      if (!made) longest = std::max(longest, ms);
    }
  }
  return longest;
}

struct Thinking {
  double longest_hint_ms = 0;
  double longest_chances_ms = 0;

  // The bot's every move is a hint. The chances are timed where it stops, as after a player's loss.
  void time(Game game) {
    Sweeper sweeper;
    while (!game.over()) {
      Move move;
      longest_hint_ms = std::max(longest_hint_ms, milliseconds_taken([&] { move = sweeper.next(game); }));
      if (!game.apply(move).accepted()) break;
    }
    longest_chances_ms =
        std::max(longest_chances_ms, milliseconds_taken([&game] { work_out_chances(game.sight()); }));
  }
};

// Lucky digs all over a large, dense board leave one web of numbers that is too tangled to count.
Game tangled_game(int number) {
  Game game({.plan = {max_side, max_side, 3500, shapes().data(), false}, .seed = std::to_string(number)});
  for (int y = 0; y < max_side; y += 2) {
    for (int x = 0; x < max_side; x += 2)
      if (const Cell cell = game.field().at(x, y); !game.board().is_mine(cell)) game.apply({.cell = cell});
  }
  return game;
}

}  // namespace

Result<> bench_mines() {
  for (const Batch& batch : batches)
    if (const Result<> timed = time_generation(batch); !timed) return timed;
  report("mines_generate_shapes_max", longest_shaped_ms(), "ms");
  report("mines_give_up_max", longest_refusal_ms(), "ms");
  Thinking usual;
  for (int number = 0; number < classic_games; ++number)
    usual.time(Game(
        {.plan = Plan::standard(sizes.back(), shapes().front(), false), .seed = std::to_string(number)}));
  report("mines_hint_max", usual.longest_hint_ms, "ms");
  report("mines_chances_max", usual.longest_chances_ms, "ms");
  Thinking tangled;
  for (int number = 0; number < tangled_games; ++number) tangled.time(tangled_game(number));
  report("mines_tangled_hint_max", tangled.longest_hint_ms, "ms");
  report("mines_tangled_chances_max", tangled.longest_chances_ms, "ms");
  return {};
}

}  // namespace qm::lab
