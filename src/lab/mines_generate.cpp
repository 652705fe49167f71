#include "games/mines/rules/generator.hpp"
#include "games/mines/rules/shapes.hpp"
#include "lab/commands.hpp"
#include "lab/portable/tables.hpp"
#include "lab/shared_options.hpp"

namespace qm::lab {
namespace {

using namespace mines;

constexpr int most_boards = 100'000;

// Two whole numbers, either side of one of the `separators`.
std::optional<std::pair<int, int>> parse_pair(std::string_view text, std::string_view separators, int low,
                                              int high) {
  const std::size_t between = text.find_first_of(separators);
  if (between == std::string_view::npos) return std::nullopt;
  const Result<int> first = parse_whole(text.substr(0, between), low, high);
  const Result<int> second = parse_whole(text.substr(between + 1), low, high);
  return first && second ? std::optional(std::pair(*first, *second)) : std::nullopt;
}

Result<Field> chosen_field(const Arguments& arguments) {
  const std::string text = arguments.text("--size");
  const auto size = parse_pair(text, "xX", 1, max_side);
  if (!size)
    return failure("--size must be WxH with sides from 1 to " + std::to_string(max_side) + ", not " +
                   in_quotes(text));
  return find_shape(arguments.text("--shape"))->field(size->first, size->second);
}

Result<Cell> first_cell(const Arguments& arguments, const Field& field) {
  const auto place = [](int x, int y) { return std::to_string(x) + "," + std::to_string(y); };
  const std::string text = arguments.text("--first");
  const auto first = parse_pair(text, ",", std::numeric_limits<int>::min(), std::numeric_limits<int>::max());
  if (!first) return failure("--first must be X,Y, not " + in_quotes(text));
  const auto [x, y] = *first;
  if (x < 0 || x >= field.width() || y < 0 || y >= field.height())
    return failure("--first " + text + " is off the board, which runs from 0,0 to " +
                   place(field.width() - 1, field.height() - 1));
  const Cell nearest = field.nearest(x, y);
  if (nearest == field.at(x, y)) return nearest;
  return failure("--first " + text + " is outside the " + arguments.text("--shape") +
                 "; the nearest cell inside is " + place(field.column(nearest), field.row(nearest)));
}

Status run(const Arguments& arguments) {
  const Result<Field> field = chosen_field(arguments);
  if (!field) return failure(field.error());
  const Result<Cell> first = first_cell(arguments, *field);
  if (!first) return failure(first.error());
  const int count = arguments.whole("--mines");
  const std::string crowding =
      std::to_string(count) + " mines on " + std::to_string(field->area()) + " cells";
  if (count >= field->area()) return failure("too many mines: " + crowding + " leave none safe");

  Random random = mine_stream(arguments.text("--seed"));
  for (int made = 0; made < arguments.whole("--count"); ++made) {
    const std::optional<Board> board = arguments.has("--no-guess")
                                           ? no_guess_board(*field, count, *first, random)
                                           : classic_board(*field, count, *first, random);
    if (!board)
      return failure("too dense: the search found no no-guess board with " + crowding + "; use fewer mines");
    print(Json::object({{"rows", list_of(board->rows(), std::identity())}}));
  }
  return Verdict::passed;
}

}  // namespace

Command mines_generate_command() {
  Option shape{.name = "--shape", .help = "The shape", .fallback = std::string(shapes().front().id)};
  for (const Shape& each : shapes()) shape.choices.emplace_back(each.id);
  Option seed = seed_option();
  seed.required = false;
  seed.fallback = "1";
  return {.name = "mines generate",
          .summary = "Deal boards as the game does, and print their rows",
          .options =
              {{.name = "--size", .help = "Width and height, as WxH", .required = true},
               {.name = "--mines",
                .help = "How many mines, whatever the shape",
                .kind = Option::Kind::whole,
                .required = true},
               {.name = "--first", .help = "The first cell to be dug, as X,Y from 0", .required = true},
               shape,
               {.name = "--no-guess", .help = "Only boards that need no guess", .kind = Option::Kind::flag},
               seed,
               {.name = "--count",
                .help = "How many boards, up to " + std::to_string(most_boards),
                .kind = Option::Kind::whole,
                .fallback = "1",
                .low = 1,
                .high = most_boards}},
          .run = run};
}

}  // namespace qm::lab
