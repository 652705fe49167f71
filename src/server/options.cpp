#include "server/options.hpp"

#include <CLI/CLI.hpp>
#include <thread>

#include "server/origins.hpp"
#include "server/storage/sql.hpp"

namespace qm::server {
namespace {

namespace fs = std::filesystem;

// A release keeps the site beside bin/, and a checkout keeps it in the web build.
std::string default_site_folder() {
  std::error_code error;
  const fs::path home = fs::read_symlink("/proc/self/exe", error).parent_path().parent_path();
  return fs::exists(home / "site", error) ? home / "site" : home.parent_path() / "web/site";
}

std::string default_data_folder() {
  const auto variable = [](const char* name) { return fs::path(std::getenv(name) ? std::getenv(name) : ""); };
  const fs::path shared = variable("XDG_DATA_HOME");
  return (shared.is_absolute() ? shared : variable("HOME") / ".local/share") / "quermesse-server";
}

// It never repeats the address, which may hold a password.
Result<std::string> as_database(const std::string& url) {
  constexpr std::string_view sqlite = "sqlite:";
  if (url.empty() || (url.size() <= 2048 && is_postgres_url(url) && is_well_formed_postgres_url(url)))
    return url;
  std::string_view path = std::string_view(url).substr(url.starts_with(sqlite) ? sqlite.size() : 0);
  if (url.starts_with(sqlite) && path.starts_with("//")) path.remove_prefix(2);
  if (!url.starts_with(sqlite) || path.empty() || url.size() > 2048)
    return failure(
        "expected postgres://USER:PASSWORD@HOST:PORT/NAME, with any / or @ in the password percent-encoded, "
        "or sqlite:FILE");
  return fs::absolute(path).string();
}

std::string check_node(const std::string& name) {
  const auto plain = [](unsigned char letter) {
    return std::isalnum(letter) || letter == '-' || letter == '.';
  };
  const bool valid = !name.empty() && name.size() <= 64 && std::ranges::all_of(name, plain);
  return valid ? "" : "expected up to 64 letters, digits, hyphens and full stops";
}

std::string check_not_empty(const std::string& path) { return path.empty() ? "expected a file's name" : ""; }

std::string check_url(const std::string& url) {
  const bool valid = (url.starts_with("http://") || url.starts_with("https://")) && !url.ends_with("//") &&
                     url.size() <= 2048 && url.find_first_of(" \t\r\n?#") == url.npos;
  return valid ? "" : "expected an http:// or https:// address with no query";
}

std::string check_not_a_file(const std::string& path) {
  std::error_code error;
  const bool usable = !path.empty() && (fs::is_directory(path, error) || !fs::exists(path, error));
  return usable ? "" : "'" + path + "' is not a folder";
}

std::string check_host(const std::string& host) {
  return host.empty() ? "expected a name or an address" : "";
}

std::string check_origin(const std::string& origin) {
  return origin == "*" || origin_of(origin) ? "" : "expected * or an origin such as https://fair.example";
}

int default_threads() { return std::clamp<int>(std::thread::hardware_concurrency(), 1, 8); }

void declare_places(CLI::App& flags, Options& options) {
  flags.add_option("--port", options.port, "Listen on this port; 0 picks a free one")
      ->check(CLI::Range(0, 65535));
  flags.add_option("--host", options.host, "Listen on this address")->check(check_host);
  flags.add_flag("--lan", options.lan, "Listen for the local network, and put its address in invitations");
  flags.add_option("--public-url", options.public_url, "The address that players use, behind a proxy")
      ->type_name("URL")
      ->check(check_url);
  flags.add_flag("--trust-proxy", options.trust_proxy, "Take each client's address from X-Forwarded-For");
  flags.add_option("--allow-origin", options.allowed_origins, "Let pages from these origins in; * for any")
      ->type_name("ORIGIN")
      ->delimiter(',')
      ->default_str("")
      ->check(check_origin);
  flags.add_option("--site", options.site_folder, "Serve this folder")->type_name("DIR");
  flags.add_option("--data", options.data_folder, "For the SQLite file, and results that wait")
      ->type_name("DIR")
      ->check(check_not_a_file);
}

void declare_storage(CLI::App& flags, Options& options) {
  flags
      .add_option("--database", options.database,
                  "postgres://… or sqlite:FILE, in place of the data folder's")
      ->type_name("URL");
  flags.add_option("--node", options.node, "Its name among the servers that share the database")
      ->type_name("NAME")
      ->check(check_node);
  CLI::Option* backup =
      flags.add_option("--backup", options.backup_file, "Copy the database to this new file, and exit")
          ->type_name("FILE")
          ->check(check_not_empty);
  CLI::Option* restore =
      flags.add_option("--restore", options.restore_file, "Fill an empty database from a backup, and exit")
          ->type_name("FILE")
          ->check(check_not_empty)
          ->excludes(backup);
  flags
      .add_option("--drain", options.node_to_drain, "Ask that node to finish its matches and stop, and exit")
      ->type_name("NAME")
      ->check(check_node)
      ->excludes(backup, restore);
}

void declare_limits(CLI::App& flags, Options& options) {
  const auto count = [&flags](const char* name, int& value, int most, const char* help) {
    flags.add_option(name, value, help)->check(CLI::Range(1, most));
  };
  Limits& limits = options.limits;
  count("--threads", options.threads, 64, "Spread the rooms over this many threads");
  count("--timeout", limits.seconds, 3600, "Drop a client that is silent for this many seconds");
  count("--max-connections", limits.connections, 1000000, "Turn away clients beyond this many");
  count("--max-connections-per-address", limits.connections_per_address, 1000000,
        "The same, for one address");
  // Most codes must stay free, or they would be easy to guess and slow to draw.
  count("--max-rooms", limits.rooms, 10000, "Make no rooms beyond this many");
  count("--max-rooms-per-address", limits.rooms_per_address, 10000, "The same, for one address");
  count("--max-requests-per-second", limits.requests_per_second, 100000,
        "API requests, and sockets opened, from one address");
  count("--max-wrong-passwords-per-address", limits.wrong_passwords_per_address, 1000000, "In 15 minutes");
  count("--max-sign-ups-per-address", limits.sign_ups_per_address, 1000000, "New accounts in an hour");
  count("--password-threads", options.password_threads, 64,
        "Hash this many passwords at once, in 64 MiB each");
  count("--drain-seconds", options.drain_seconds, 86400, "The longest that a drain waits for matches");
}

std::string variable_for(const std::string& flag) {
  std::string name = "QUERMESSE_";
  for (const char letter : flag) name.push_back(letter == '-' ? '_' : std::toupper(letter));
  return name;
}

// CLI11's own reading of variables passes over a bad value in silence.
Result<> read_variables(CLI::App& flags) {
  constexpr std::string_view errands[] = {"help", "version", "backup", "restore", "drain"};
  const bool placed = flags.count("--host") + flags.count("--lan") > 0;
  for (CLI::Option* flag : flags.get_options()) {
    const std::string& name = flag->get_single_name();
    if (flag->count() > 0 || std::ranges::contains(errands, name)) continue;
    if (placed && (name == "host" || name == "lan")) continue;
    const char* value = std::getenv(variable_for(name).c_str());
    if (value == nullptr || *value == '\0') continue;
    try {
      flag->add_result(std::string(value));
      flag->run_callback();
    } catch (const CLI::ParseError& error) {
      return failure(variable_for(name) + ": " + error.what());
    }
  }
  return {};
}

}  // namespace

Result<Options> parse_options(int argc, const char* const* argv) {
  Options options{.threads = default_threads(),
                  .site_folder = default_site_folder(),
                  .data_folder = default_data_folder(),
                  .password_threads = std::max(1, default_threads() / 2)};
  std::string level = "info";
  CLI::App flags("Serves Quermesse to browsers, and runs its rooms and accounts.", "quermesse-server");
  flags.footer("Each setting is also a variable: QUERMESSE_MAX_ROOMS for --max-rooms. The option wins.");
  flags.option_defaults()->always_capture_default();
  flags.set_version_flag("--version", "quermesse-server " QUERMESSE_VERSION);
  declare_places(flags, options);
  declare_storage(flags, options);
  declare_limits(flags, options);
  flags.add_option("--log-level", level, "Log this and what is graver, on standard error")
      ->check(CLI::IsMember(std::vector<std::string>(level_ids.begin(), level_ids.end())));
  try {
    flags.parse(argc, argv);
  } catch (const CLI::ParseError& stop) {
    if (stop.get_exit_code() != 0) return failure(stop.what());
    std::ostringstream reply;
    flags.exit(stop, reply);
    return Options{.reply = reply.str()};
  }
  const bool database_by_flag = flags.count("--database") > 0;
  if (const Result<> read = read_variables(flags); !read) return failure(read.error());
  if (options.lan && flags.count("--host") > 0) return failure("--host excludes --lan");
  if (options.lan) options.host = "0.0.0.0";
  const Result<std::string> database = as_database(options.database);
  if (!database)
    return failure((database_by_flag ? "--database: " : "QUERMESSE_DATABASE: ") + database.error());
  options.database = *database;
  options.log_level = static_cast<Level>(std::ranges::find(level_ids, level) - level_ids.begin());
  return options;
}

}  // namespace qm::server
