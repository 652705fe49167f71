#include <fcntl.h>

#include <filesystem>
#include <future>

#include "lab/accounts_seed.hpp"
#include "lab/commands.hpp"
#include "lab/load_crowd.hpp"
#include "lab/portable/tables.hpp"
#include "lab/shared_options.hpp"
#include "server/server.hpp"
#include "server/storage/database.hpp"

namespace qm::lab {
namespace {

using server::Dialler;

constexpr int requests = 2000;
constexpr int people_signing_in = 50;

// The whole server on a thread of this process, on a free port of loopback.
class OwnServer {
 public:
  explicit OwnServer(server::Options options) : options_(std::move(options)) {
    options_.port = 0;
    options_.unix_seconds = [this] { return server::unix_seconds_now() + skipped_; };
    thread_ = std::jthread([this] {
      const Result<> served =
          serve(options_, shooter::Venues(), monitor_,
                [this](server::Listener& opened, const auto&) { ready_.set_value(&opened); });
      if (!served) ready_.set_value(failure(served.error()));
    });
    listener = ready_.get_future().get();
  }
  ~OwnServer() {
    if (listener) (*listener)->stop();
  }

  std::unique_ptr<Dialler> dialler() const {
    return Dialler::to("http://127.0.0.1:" + std::to_string((*listener)->port())).value();
  }
  void skip_a_minute() { skipped_ += 60; }
  std::int64_t ticks_skipped() const { return monitor_.metrics.ticks_skipped; }

  Result<server::Listener*> listener;

 private:
  server::Options options_;
  server::Monitor monitor_{.log{server::Level::off, -1}};
  std::atomic<std::int64_t> skipped_ = 0;
  std::promise<Result<server::Listener*>> ready_;
  std::jthread thread_;
};

bool succeeded(const Result<Dialler::Reply>& reply) { return reply && reply->status == 200; }

// Each on a connection of its own, from one of 200 addresses. Null if any fails.
Json p99_of(int count, const std::function<Result<Dialler::Reply>(int index, int machine)>& ask) {
  Durations durations;
  for (int index = 0; index < count; ++index) {
    const double began = server::steady_seconds();
    if (!succeeded(ask(index, index % 200))) return {};
    durations.add(server::steady_seconds() - began);
  }
  return rounded(*durations.milliseconds_at(0.99));
}

void measure_reads(OwnServer& own, const std::vector<std::string>& tokens, Json& figures) {
  const auto dialler = own.dialler();
  const auto ranking = [&](int index, int machine) {
    constexpr const char* modes[] = {"deathmatch", "domination", "bomb", "invasion"};
    const std::string query = std::string(modes[index % 4]) + (index / 4 % 2 == 0 ? "&by=kills" : "&by=wins");
    return dialler->fetch("GET", "/api/rank?mode=" + query, "", machine);
  };
  figures.set("me_p99_ms", p99_of(requests, [&](int index, int machine) {
                return dialler->fetch("GET", "/api/me", "", machine, tokens[index % tokens.size()]);
              }));
  figures.set("rank_p99_ms", p99_of(requests, ranking));
  figures.set("rank_uncached_p99_ms", p99_of(requests / 4, [&](int index, int machine) {
                own.skip_a_minute();
                return ranking(index, machine);
              }));
}

// Fifty people sign in, and again as soon as they are answered, for as long as the match is watched.
Result<> measure_burst(OwnServer& own, int accounts, int seconds, Json& figures) {
  const auto dialler = own.dialler();
  Crowd crowd(*dialler);
  if (const Result<> gathered = crowd.gather(*dialler, 1); !gathered) return gathered;
  figures.set("quiet_gap_p99_ms", rounded(crowd.play(seconds).gaps.milliseconds_at(0.99).value_or(0)));

  std::atomic<int> logins = 0;
  std::vector<std::jthread> people(people_signing_in);
  for (int person = 0; person < people_signing_in; ++person) {
    people[person] = std::jthread([&, person](const std::stop_token& enough) {
      const std::string body =
          Json::object({{"nick", seeded_nick(person % accounts + 1)}, {"password", seeded_password}}).dump();
      const auto own_dialler = own.dialler();
      while (!enough.stop_requested())
        logins += succeeded(own_dialler->fetch("POST", "/api/auth/login", body, person + 1));
    });
  }
  const Durations gaps = crowd.play(seconds).gaps;
  figures.set("burst_gap_p99_ms", rounded(gaps.milliseconds_at(0.99).value_or(0)));
  figures.set("burst_gap_max_ms", rounded(gaps.milliseconds_at(1).value_or(0)));
  figures.set("logins_per_s", rounded(static_cast<double>(logins) / seconds));
  figures.set("ticks_skipped", own.ticks_skipped());
  figures.set("dropped", crowd.dropped());
  for (std::jthread& person : people) person.request_stop();
  crowd.leave();
  return {};
}

Status measure(const server::Options& options, int accounts, int seconds) try {
  const auto tokens = seed_accounts(*server::connect_to(options.database_place()), accounts, requests);
  if (!tokens) return failure(tokens.error());
  OwnServer own(options);
  if (!own.listener) return failure(own.listener.error());
  Json figures = Json::object({{"accounts", accounts}});
  measure_reads(own, *tokens, figures);
  if (const Result<> played = measure_burst(own, accounts, seconds, figures); !played)
    return failure(played.error());
  print(figures);
  const bool complete = std::ranges::none_of(figures.members(), &Json::is_null, &Json::Member::value);
  return complete && figures["dropped"] == Json(0) ? Verdict::passed : Verdict::failed;
} catch (const server::StorageError& error) {
  return failure(error.what());
}

Status run(const Arguments& arguments) {
  const std::string database = arguments.text("--database");
  if (!database.empty() &&
      !(server::is_postgres_url(database) && server::is_well_formed_postgres_url(database)))
    return failure("--database: expected a postgres:// address");
  const auto folder = std::filesystem::temp_directory_path() / ("quermesse-" + server::secure_token());
  std::filesystem::create_directory(folder);
  // The server will not start without a site.
  const server::Descriptor page(creat((folder / "index.html").c_str(), 0600));
  Status status = measure({.site_folder = folder, .data_folder = folder, .database = database},
                          arguments.whole("--accounts"), arguments.whole("--seconds"));
  std::filesystem::remove_all(folder);
  return status;
}

}  // namespace

Command accounts_load_command() {
  return {.name = "accounts load",
          .summary = "Fill a new database with accounts, and print how a server of its own answers from it",
          .options = {whole_option("--accounts", "How many", "10000", 1'000'000),
                      whole_option("--seconds", "How long a match is watched, without logins and with", "15",
                                   600),
                      {.name = "--database",
                       .help = "An empty PostgreSQL database, in place of a temporary file"}},
          .run = run};
}

}  // namespace qm::lab
