#include "platform/desktop/options.hpp"

#include <CLI/CLI.hpp>
#include <charconv>

#include "platform/desktop/files.hpp"
#include "platform/invitation.hpp"

namespace qm::platform {
namespace {

constexpr int shortest_side = 320;
constexpr int longest_side = 8192;

std::optional<int> parse_side(std::string_view text) {
  int side = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), side);
  if (error != std::errc() || end != text.end() || side < shortest_side || side > longest_side) return {};
  return side;
}

Vec2 parse_size(const std::string& text) {
  const std::size_t cross = text.find('x');
  const auto width = parse_side(text.substr(0, cross));
  const auto height = cross == std::string::npos ? std::nullopt : parse_side(text.substr(cross + 1));
  if (!width || !height) throw CLI::ValidationError("--size", "expected WxH, each from 320 to 8192");
  return Vec2(*width, *height);
}

std::string check_server(const std::string& address) {
  return is_server_address(address) ? "" : "expected an http:// or https:// address";
}

std::string check_folder(const std::string& path) {
  std::error_code error;
  const auto status = std::filesystem::status(path, error);
  return path.empty() || (exists(status) && !is_directory(status)) ? "'" + path + "' is not a folder" : "";
}

void accept_invitation(const std::string& option, const std::string& text, Launch& launch) {
  const auto destination = parse_invitation(text);
  if (!destination) throw CLI::ValidationError(option, "expected four letters, or a link with ?sala=CODE");
  launch.room = destination->room;
  if (launch.server.empty()) launch.server = destination->server;
}

// A code alone would not do here, since "farm" is one.
void choose_game(const std::string& text, const Program& program, Launch& launch) {
  if (text.contains('/')) return accept_invitation("LINK", text, launch);
  if (const std::string fault = CLI::IsMember(program.games)(text); !fault.empty())
    throw CLI::ValidationError("GAME", fault);
  launch.game = text;
}

}  // namespace

Result<Options> parse_options(int argc, const char* const* argv, const Program& program) {
  Options options{.data_folder = default_data_folder()};
  CLI::App flags("Quermesse, a Brazilian country fair of games.", "quermesse");
  flags.set_version_flag("--version", "quermesse " QUERMESSE_VERSION);
  const auto set_game = [&](const std::string& text) { choose_game(text, program, options.launch); };
  flags
      .add_option_function<std::string>("GAME", set_game, "Go straight to this game, or follow an invitation")
      ->type_name(CLI::IsMember(program.games).get_description() + "|LINK");
  flags.add_option("--mode", options.launch.mode, "With farm as the GAME, open this mode")
      ->check(CLI::IsMember(program.modes));
  flags.add_option("--lang", options.launch.language, "Play in this language")
      ->transform(CLI::IsMember(program.languages, CLI::ignore_case));
  flags.add_option("--data", options.data_folder, "Keep saves and settings here")
      ->type_name("DIR")
      ->check(check_folder)
      ->capture_default_str();
  flags.add_option("--server", options.launch.server, "Use this server for online play")
      ->type_name("URL")
      ->check(check_server);
  const auto set_room = [&](const std::string& text) { accept_invitation("--room", text, options.launch); };
  flags.add_option_function<std::string>("--room", set_room, "Join this room; a link also names its server")
      ->type_name("CODE|LINK");
  flags.add_option("--hz", options.launch.hz, "Send a room this many messages a second")
      ->check(CLI::Range(least_hz, most_hz))
      ->capture_default_str();
  const auto set_size = [&](const std::string& text) { options.size = parse_size(text); };
  flags.add_option_function<std::string>("--size", set_size, "The window's size in points")->type_name("WxH");
  flags.add_option("--inspect", options.inspect_file, "Keep the screen described here as JSON, for tests")
      ->type_name("FILE");
  try {
    flags.parse(argc, argv);
  } catch (const CLI::CallForHelp&) {
    options.reply = flags.help();
  } catch (const CLI::CallForVersion&) {
    options.reply = flags.version() + "\n";
  } catch (const CLI::ParseError& error) {
    return failure(error.what());
  }
  return options;
}

}  // namespace qm::platform
