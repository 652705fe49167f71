#include "server/options.hpp"

#include <CLI/CLI.hpp>

namespace qm::server {
namespace {

namespace fs = std::filesystem;

// A release keeps the site beside bin/, and a checkout keeps it in the web build.
std::string default_site_folder() {
  std::error_code error;
  const fs::path home = fs::read_symlink("/proc/self/exe", error).parent_path().parent_path();
  return fs::exists(home / "site", error) ? home / "site" : home.parent_path() / "web/site";
}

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

}  // namespace

Result<Options> parse_options(int argc, const char* const* argv) {
  Options options{.site_folder = default_site_folder()};
  CLI::App flags("Serves Quermesse to browsers.", "quermesse-server");
  flags.option_defaults()->always_capture_default();
  flags.set_version_flag("--version", "quermesse-server " QUERMESSE_VERSION);
  flags.add_option("--port", options.port, "Listen on this port; 0 picks a free one")
      ->check(CLI::Range(0, 65535));
  auto* host = flags.add_option("--host", options.host, "Listen on this address")->check(check_host);
  flags.add_flag("--lan", options.lan, "Listen for the local network, and print its address")->excludes(host);
  flags.add_option("--public-url", options.public_url, "The address that players use, behind a proxy")
      ->type_name("URL")
      ->check(check_url);
  flags.add_option("--site", options.site_folder, "Serve this folder")->type_name("DIR");
  flags
      .add_option("--data", options.data_folder, "The server's data folder; serving the site stores nothing")
      ->type_name("DIR")
      ->check(check_not_a_file);
  flags.add_option("--timeout", options.limits.seconds, "Drop a client that is silent for this many seconds")
      ->check(CLI::Range(1, 3600));
  flags.add_option("--max-connections", options.limits.connections, "Turn away clients beyond this many")
      ->check(CLI::Range(1, 1000000));
  try {
    flags.parse(argc, argv);
  } catch (const CLI::ParseError& stop) {
    if (stop.get_exit_code() != 0) return failure(stop.what());
    std::ostringstream reply;
    flags.exit(stop, reply);
    options.reply = reply.str();
  }
  if (options.lan) options.host = "0.0.0.0";
  return options;
}

}  // namespace qm::server
