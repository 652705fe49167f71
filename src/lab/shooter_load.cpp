#include <sys/resource.h>

#include <chrono>
#include <cmath>
#include <ctime>

#include "lab/commands.hpp"
#include "lab/load_crowd.hpp"
#include "lab/portable/tables.hpp"
#include "lab/shared_options.hpp"

namespace qm::lab {
namespace {

using server::Dialler;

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

void allow_all_open_files() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

Status measure(Crowd& crowd, Dialler& dialler, int rooms, int seconds) {
  const Reading idle = Reading::from(dialler);
  if (const Result<> gathered = crowd.gather(dialler, rooms); !gathered) return failure(gathered.error());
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
  const std::string make_at = arguments.text("--make-at");
  const auto maker = Dialler::to(make_at.empty() ? arguments.text("--url") : make_at);
  if (!maker) return failure("--make-at: " + maker.error());
  allow_all_open_files();
  Crowd crowd(**dialler);
  Status status = measure(crowd, **maker, arguments.whole("--rooms"), arguments.whole("--seconds"));
  crowd.leave();
  return status;
}

}  // namespace

Command shooter_load_command() {
  return {.name = "shooter load",
          .summary = "Fill rooms on your own server with playing clients, and print how it holds up",
          .options = {{.name = "--url", .help = "The server, such as ws://127.0.0.1:8124", .required = true},
                      {.name = "--make-at", .help = "One node behind that address, to make all the rooms"},
                      whole_option("--rooms", "How many rooms of ten", "5", 1000),
                      whole_option("--seconds", "How long they play, once all have begun", "10", 3600)},
          .run = run};
}

}  // namespace qm::lab
