#include <array>

#include "lab/command.hpp"
#include "lab/commands.hpp"

int main(int argc, char** argv) {
  using namespace qm::lab;
  // In the order of --help.
  const std::array commands{
      smoke_command(),         shots_command(),          bench_command(),          catalog_command(),
      replay_record_command(), replay_verify_command(),  golden_command(),         farm_stats_command(),
      farm_balance_command(),  farm_arcade_command(),    orbita_session_command(), orbita_balance_command(),
      mines_analyze_command(), mines_generate_command(), shooter_range_command(),  shooter_match_command(),
      shooter_plan_command(),  shooter_netsim_command(), shooter_load_command(),   accounts_load_command(),
      sounds_command(),        film_command(),           guide_command(),
  };
  return run_command_line(commands, argc, argv);
}
