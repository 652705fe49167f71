#include "games/mines/rules/board_file.hpp"
#include "games/mines/rules/setup.hpp"
#include "lab/commands.hpp"
#include "lab/portable/files.hpp"

namespace qm::lab {
namespace {

using namespace mines;

Status run(const Arguments& arguments) {
  const std::string path = arguments.text("FILE");
  const Result<std::string> bytes = read_file(path, max_board_file_bytes);
  if (!bytes) return failure(bytes.error());
  const ReadBoard board = read_board(*bytes, path);
  if (!board) return failure(board.error().cause());
  const Field& field = board->field();
  const Measure work = measure(*board);
  const Setup setup = Setup::given(*board);
  print(Json::object({{"width", field.width()},
                      {"height", field.height()},
                      {"mines", board->mines()},
                      {"bbbv", work.bbbv},
                      {"openings", work.openings},
                      {"cells", field.area()},
                      {"start", setup.to_json()["start"]},
                      {"no_guess", setup.plan.no_guess}}));
  return Verdict::passed;
}

}  // namespace

Command mines_analyze_command() {
  return {.name = "mines analyze",
          .summary = "Print a board's size, 3BV and openings",
          .options = {{.name = "FILE", .help = "A text grid, an MBF or a RAWVF", .required = true}},
          .run = run};
}

}  // namespace qm::lab
