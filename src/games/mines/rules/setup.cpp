#include "games/mines/rules/setup.hpp"

#include <algorithm>

#include "core/json_reader.hpp"
#include "core/random.hpp"
#include "games/mines/rules/board_file.hpp"
#include "games/mines/rules/solver.hpp"

namespace qm::mines {
namespace {

constexpr std::array<std::string_view, 3> origin_ids{"free", "daily", "given"};
constexpr std::string_view daily_prefix = "daily-";
constexpr std::string_view ranked_prefix = "ranked-";
constexpr int saturday = 6;
constexpr std::size_t starts_tried = 40;

std::optional<Date> date_after(std::string_view prefix, std::string_view seed) {
  if (!seed.starts_with(prefix)) return std::nullopt;
  const Result<Date> date = Date::parse(seed.substr(prefix.size()));
  return date ? std::optional(*date) : std::nullopt;
}

Cell best_start(const Board& board) {
  struct Start {
    Cell cell;
    std::size_t bared;
  };
  Cells safe;
  std::ranges::copy_if(board.field().cells(), std::back_inserter(safe),
                       [&](Cell cell) { return !board.is_mine(cell); });
  std::ranges::stable_sort(safe, {}, [&](Cell cell) { return board.number(cell); });
  std::vector<Start> starts;
  std::vector<bool> seen(board.field().places());
  for (const Cell cell : safe)
    if (!seen[cell]) starts.push_back({cell, spread(board, cell, seen).size()});
  std::ranges::stable_sort(starts, std::greater(), &Start::bared);
  starts.resize(std::min(starts.size(), starts_tried));
  const auto fair =
      std::ranges::find_if(starts, [&](Start start) { return needs_no_guess(board, start.cell); });
  return (fair == starts.end() ? starts.front() : *fair).cell;
}

Result<Cell> read_start(const Json& json, const Field& field) {
  if (json.is_null()) return no_cell;
  const JsonReader in(json);
  int x = -1;
  int y = -1;
  in.read("x", x, 0, max_side);
  in.read("y", y, 0, max_side);
  if (field.at(x, y) == no_cell) return failure("start is not a cell of the board");
  return field.at(x, y);
}

Result<Setup> with_plan(Setup setup, const Json& json) {
  const Result<Plan> plan = Plan::from_json(json);
  if (!plan) return failure(plan.error());
  setup.plan = *plan;
  const Field field = plan->field();
  if (setup.board && (setup.board->field() != field || setup.board->mines() != plan->mines))
    return failure("board is not of this size, shape and count of mines");
  return read_start(json["start"], field).transform([&setup](Cell start) {
    setup.start = start;
    return setup;
  });
}

}  // namespace

Plan Plan::standard(const Size& size, const Shape& shape, bool no_guess) {
  return {size.width, size.height, size.mines_on(shape.field(size.width, size.height)), &shape, no_guess};
}

const Size* Plan::size() const {
  const auto found = std::ranges::find_if(sizes, [this](const Size& each) {
    return each.width == width && each.height == height && each.mines_on(field()) == mines;
  });
  return found == sizes.end() ? nullptr : &*found;
}

Json Plan::to_json() const {
  return Json::object(
      {{"width", width}, {"height", height}, {"mines", mines}, {"shape", shape->id}, {"no_guess", no_guess}});
}

Result<Plan> Plan::from_json(const Json& json) {
  const JsonReader in(json);
  Plan plan;
  for (const char* key : {"width", "height", "mines", "shape"}) in.require(key);
  in.read("width", plan.width, least_side, max_side);
  in.read("height", plan.height, least_side, max_side);
  in.read("no_guess", plan.no_guess);
  plan.shape = find_shape(json["shape"].text().value_or(""));
  if (plan.shape == nullptr) in.reject("shape", "is not a known shape");
  if (plan.shape != nullptr) in.read("mines", plan.mines, 1, plan.field().area() - 1);
  return in.result().transform([&plan] { return plan; });
}

const Shape& daily_shape(Date date) {
  const int count = std::ssize(shapes());
  return shapes()[(date.days() % count + count) % count];
}

const Size& daily_size(Date date) { return sizes[date.weekday() >= saturday ? 2 : 1]; }

Setup Setup::daily(Date date) {
  Setup setup{.plan = Plan::standard(daily_size(date), daily_shape(date), true),
              .seed = std::string(daily_prefix) + date.text(),
              .origin = Origin::daily};
  const Field field = setup.plan.field();
  Cells inland;
  std::ranges::copy_if(field.cells(), std::back_inserter(inland),
                       [&field](Cell cell) { return field.neighbours(cell).size() == 8; });
  setup.start = inland[Random::named(seed_from_text(setup.seed), "start").below(std::ssize(inland))];
  return setup;
}

Setup Setup::given(Board board, Cell start) {
  const Field& field = board.field();
  if (start == no_cell) start = best_start(board);
  Plan plan{field.width(), field.height(), board.mines()};
  plan.no_guess = needs_no_guess(board, start);
  const auto shape = std::ranges::find_if(
      shapes(), [&field](const Shape& each) { return each.field(field.width(), field.height()) == field; });
  if (shape != shapes().end()) plan.shape = &*shape;
  return {.plan = plan, .origin = Origin::given, .start = start, .board = std::move(board)};
}

std::optional<Date> Setup::date() const {
  return origin == Origin::daily ? date_after(daily_prefix, seed) : std::nullopt;
}

std::string Setup::ranked_seed(Date date) { return std::string(ranked_prefix) + date.text(); }
std::optional<Date> Setup::ranked_date(std::string_view seed) { return date_after(ranked_prefix, seed); }

Json Setup::to_json() const {
  Json json = origin == Origin::given ? Json::object() : plan.to_json();
  json.set("origin", origin_ids[static_cast<int>(origin)]);
  if (start != no_cell) {
    const Field field = board ? board->field() : plan.field();
    json.set("start", Json::object({{"x", field.column(start)}, {"y", field.row(start)}}));
  }
  if (board) json.set("board", write_grid(*board));
  return json;
}

Result<Setup> Setup::from_json(std::string_view seed, const Json& json) {
  const auto origin = std::ranges::find(origin_ids, json["origin"].text().value_or(""));
  if (origin == origin_ids.end()) return failure("origin must be free, daily or given");
  Setup setup{.seed = std::string(seed), .origin = static_cast<Origin>(origin - origin_ids.begin())};
  if (setup.origin == Origin::daily && !setup.date()) return failure("a daily seed must name its date");
  if (!json["board"].is_null() || setup.origin == Origin::given) {
    ReadBoard board = read_board(json["board"].text().value_or(""));
    if (!board) return failure("board: " + board.error().cause());
    setup.board = *std::move(board);
  }
  if (setup.origin != Origin::given) return with_plan(std::move(setup), json);
  const Result<Cell> start = read_start(json["start"], setup.board->field());
  if (!start) return failure(start.error());
  if (*start != no_cell && setup.board->is_mine(*start)) return failure("start is a mine");
  Setup read = given(*std::move(setup.board), *start);
  if (ranked_date(seed)) read.seed = seed;
  return read;
}

}  // namespace qm::mines
