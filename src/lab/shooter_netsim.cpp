#include "games/shooter/maps/maps.hpp"
#include "games/shooter/net/sim/netsim.hpp"
#include "lab/commands.hpp"
#include "lab/portable/tables.hpp"
#include "lab/shared_options.hpp"
#include "lab/shooter_options.hpp"

namespace qm::lab {
namespace {

Json share(int part, int whole) {
  return whole > 0 ? Json(rounded(static_cast<double>(part) / whole)) : Json();
}

Status run(const Arguments& arguments) {
  const shooter::Mode& mode = *shooter::find_mode(arguments.text("--mode"));
  const shooter::NetsimPlan plan{.players = arguments.whole("--players"),
                                 .seconds = arguments.whole("--seconds"),
                                 .round_trip = arguments.real("--rtt") / 1000,
                                 .jitter = arguments.real("--jitter") / 1000,
                                 .stall = arguments.real("--stall") / 1000,
                                 .map = shooter::map_for(mode, arguments.text("--map")).id,
                                 .mode = mode.id,
                                 .first_wave = arguments.whole("--wave"),
                                 .seed = seed_from_text(arguments.text("--seed"))};
  const shooter::NetsimReport report = shooter::run_netsim(plan, shooter::Venues());
  const double player_seconds = plan.players * plan.seconds;
  const auto per_minute = [&](int count) { return rounded(count * 60 / player_seconds); };
  const auto& [confirmed, denied, too_late] = report.hits;
  print(Json::object({{"down_bytes_per_s", std::round(report.bytes_down / player_seconds)},
                      {"most_down_bytes_per_s", report.most_bytes_down / plan.seconds},
                      {"up_bytes_per_s", std::round(report.bytes_up / player_seconds)},
                      {"corrections_per_minute", per_minute(report.corrections)},
                      {"knockbacks_per_minute", per_minute(report.knockbacks)},
                      {"hit_agreement", share(confirmed, confirmed + denied)},
                      {"hit_agreement_with_the_fallen", share(confirmed, confirmed + denied + too_late)},
                      {"hits", confirmed + denied},
                      {"kills", report.kills},
                      {"creatures", rounded(static_cast<double>(report.creatures) / plan.seconds /
                                            shooter::ticks_per_second)},
                      {"ping_ms", std::round(report.round_trip_ms)},
                      {"disconnections", report.breaks}}));
  return Verdict::passed;
}

Option milliseconds(std::string name, std::string help, std::string fallback) {
  return {.name = std::move(name),
          .help = std::move(help),
          .kind = Option::Kind::real,
          .fallback = std::move(fallback),
          .high = 4000};
}

}  // namespace

Command shooter_netsim_command() {
  return {.name = "shooter netsim",
          .summary = "Play real clients in a real room over a simulated network, and print how they fare",
          .options = {{.name = "--players",
                       .help = "How many clients play",
                       .kind = Option::Kind::whole,
                       .fallback = "10",
                       .low = 1,
                       .high = shooter::max_players},
                      milliseconds("--rtt", "The round trip, in milliseconds", "100"),
                      milliseconds("--jitter", "The most by which a message is early or late", "0"),
                      milliseconds("--stall", "How long each link stalls, once in five seconds", "0"),
                      {.name = "--seconds",
                       .help = "How long they play",
                       .kind = Option::Kind::whole,
                       .fallback = "120",
                       .low = 1,
                       .high = 3600},
                      shooter_mode_option("deathmatch"),
                      shooter_map_option("arena"),
                      shooter_wave_option(),
                      optional_seed_option()},
          .run = run};
}

}  // namespace qm::lab
