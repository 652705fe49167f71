#include <sys/resource.h>

#include <chrono>
#include <cmath>
#include <ctime>

#include "core/room_code.hpp"
#include "games/shooter/maps/maps.hpp"
#include "games/shooter/net/room_settings.hpp"
#include "lab/commands.hpp"
#include "lab/load_crowd.hpp"
#include "lab/portable/tables.hpp"

namespace qm::lab {
namespace {

using server::Dialler;

constexpr double longest_gathering = 20;

// How the server and this program stand at one moment. A proxy may well withhold the server's metrics.
struct Reading {
  std::string metrics;
  std::chrono::steady_clock::time_point time = std::chrono::steady_clock::now();
  std::clock_t own_cpu = std::clock();

  static Reading from(Dialler& dialler) {
    const auto reply = dialler.fetch("GET", "/metrics", "", 0);
    return {reply && reply->status == 200 ? reply->body : ""};
  }

  double operator[](const std::string& name) const {
    const std::size_t at = metrics.find("\n" + name + " ");
    return at == metrics.npos ? NAN : std::strtod(metrics.c_str() + at + name.size() + 2, nullptr);
  }
};

Json figure(std::optional<double> value) {
  return value && std::isfinite(*value) ? Json(rounded(*value)) : Json();
}

Result<std::string> make_room(Dialler& dialler, int index) {
  const auto maps = shooter::maps_for(shooter::modes().front());
  const shooter::RoomSettings settings{.map = std::string(maps[index % maps.size()]->id),
                                       .bots = 0,
                                       .minutes = shooter::RoomSettings::most_minutes};
  const auto reply = dialler.fetch("POST", "/api/rooms", settings.to_json().dump(), index);
  if (!reply) return failure(reply.error());
  const Json room = Json::parse(reply->body).value_or(Json());
  if (const auto code = as_room_code(room["code"].text().value_or(""))) return *code;
  return failure("the server would not make room " + std::to_string(index + 1) + ": " +
                 std::to_string(reply->status) + " " +
                 in_quotes(room["error"].text().value_or("not a Quermesse server")));
}

Result<> gather(Crowd& crowd, Dialler& dialler, int rooms) {
  std::vector<std::string> codes;
  for (int index = 0; index < rooms; ++index) {
    const Result<std::string> code = make_room(dialler, index);
    if (!code) return failure(code.error());
    codes.push_back(*code);
  }
  for (int index = 0; index < rooms; ++index) crowd.fill_room(codes[index], index);
  constexpr double step = 0.25;
  for (int steps = 0; steps * step < longest_gathering && crowd.dropped() == 0; ++steps) {
    crowd.play(step);
    if (crowd.under_way()) return {};
  }
  if (crowd.dropped() == 0) return failure("the matches did not all begin");
  return failure(std::to_string(crowd.dropped()) + " of " + std::to_string(crowd.size()) +
                 " clients got no seat; see the server's limits, and that it is of this version");
}

void allow_all_open_files() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

Status measure(Crowd& crowd, Dialler& dialler, int rooms, int seconds) {
  const Reading idle = Reading::from(dialler);
  if (const Result<> gathered = gather(crowd, dialler, rooms); !gathered) return failure(gathered.error());
  const Reading before = Reading::from(dialler);
  const auto [gaps, lateness] = crowd.play(seconds);
  const Reading after = Reading::from(dialler);

  const double elapsed = std::chrono::duration<double>(after.time - before.time).count();
  const auto rate = [&](const std::string& name) { return (after[name] - before[name]) / elapsed; };
  const std::string memory = "process_resident_memory_bytes";
  print(Json::object(
      {{"clients", crowd.size()},
       {"dropped", crowd.dropped()},
       {"snapshots_per_s", figure(static_cast<double>(gaps.count()) / crowd.size() / seconds)},
       {"snapshot_gap_p99_ms", figure(gaps.milliseconds_at(0.99))},
       {"snapshot_gap_max_ms", figure(gaps.milliseconds_at(1))},
       {"server_cpu_share", figure(rate("process_cpu_seconds_total"))},
       {"server_mb_per_room", figure((after[memory] - idle[memory]) / 1e6 / rooms)},
       {"server_mb", figure(after[memory] / 1e6)},
       {"server_ticks_per_s", figure(rate("quermesse_ticks_total") / rooms)},
       {"down_bytes_per_s", figure(std::round(rate("quermesse_sent_bytes_total") / crowd.size()))},
       {"own_cpu_share", figure((after.own_cpu - before.own_cpu) / elapsed / CLOCKS_PER_SEC)},
       {"own_lateness_p99_ms", figure(lateness.milliseconds_at(0.99))}}));
  return crowd.dropped() == 0 ? Verdict::passed : Verdict::failed;
}

Status run(const Arguments& arguments) {
  const auto dialler = Dialler::to(arguments.text("--url"));
  if (!dialler) return failure("--url: " + dialler.error());
  allow_all_open_files();
  Crowd crowd(**dialler);
  Status status = measure(crowd, **dialler, arguments.whole("--rooms"), arguments.whole("--seconds"));
  crowd.leave();
  return status;
}

Option count(std::string name, std::string help, std::string fallback, double most) {
  return {.name = std::move(name),
          .help = std::move(help),
          .kind = Option::Kind::whole,
          .fallback = std::move(fallback),
          .low = 1,
          .high = most};
}

}  // namespace

Command shooter_load_command() {
  return {.name = "shooter load",
          .summary = "Fill rooms on your own server with playing clients, and print how it holds up",
          .options = {{.name = "--url", .help = "The server, such as ws://127.0.0.1:8124", .required = true},
                      count("--rooms", "How many rooms of ten", "5", 1000),
                      count("--seconds", "How long they play, once all have begun", "10", 3600)},
          .run = run};
}

}  // namespace qm::lab
