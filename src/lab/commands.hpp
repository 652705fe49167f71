#pragma once

#include "lab/command.hpp"

// To add a command: write its file, declare it here and list it in main.cpp.
namespace qm::lab {

Command smoke_command();
Command shots_command();
Command bench_command();
Command film_command();
Command guide_command();
Command catalog_command();
Command replay_record_command();
Command replay_verify_command();
Command sounds_command();
Command golden_command();
Command farm_stats_command();
Command farm_balance_command();
Command farm_arcade_command();
Command orbita_session_command();
Command orbita_balance_command();
Command mines_analyze_command();
Command mines_generate_command();
Command shooter_range_command();
Command shooter_match_command();
Command shooter_plan_command();
Command shooter_netsim_command();
Command shooter_load_command();
Command accounts_load_command();

}  // namespace qm::lab
