#include "games/shooter/view/online/visit.hpp"

#include "games/shooter/rules/rewards/shop.hpp"
#include "games/shooter/view/hud/hud_style.hpp"
#include "platform/invitation.hpp"
#include "platform/platform.hpp"
#include "ui/icons.hpp"
#include "ui/toasts.hpp"

namespace qm::shooter {
namespace {

// By Connection::State.
constexpr std::array<std::string_view, 7> state_ids{"connecting", "connected", "reconnecting", "unreachable",
                                                    "lost",       "refused",   "left"};

class SocketLink final : public Link {
 public:
  explicit SocketLink(std::unique_ptr<platform::Socket> socket) : socket_(std::move(socket)) {}

  void send(std::string message) override { socket_->send(std::move(message)); }
  std::optional<std::string> receive() override { return socket_->receive(); }
  bool open() const override { return socket_->open(); }

 private:
  std::unique_ptr<platform::Socket> socket_;
};

auto dialler(platform::Network& network, const std::string& server, const std::string& path) {
  return [&network, address = platform::socket_address(server, "/ws/" + path)] {
    return std::make_unique<SocketLink>(network.open_socket(address));
  };
}

Connection::Options options_for(const Session& session, std::string token, const std::string& pass) {
  const int hz = std::max(1, session.shell.launch.hz);
  return {.hello = {.profile = session.profile(),
                    .loadout = session.preferences.loadout,
                    .token = std::move(token),
                    .pass = pass},
          .commands_per_message = (ticks_per_second + hz / 2) / hz};
}

std::string whole_seconds(double seconds) { return std::to_string(static_cast<int>(std::ceil(seconds))); }

}  // namespace

Visit::Visit(Session& session, VoiceChat& voice_chat, const std::string& server, const RoomCard& room,
             std::string token)
    : invitation{room.code, room.url},
      pass(session.shell.account.token_for(server)),
      connection(dialler(session.ui.platform.network(), room.node, room.code),
                 options_for(session, std::move(token), pass), session.ui.platform.steady_seconds()),
      chat_log(session.ui),
      chat_box(session.ui, connection, chat_log),
      voice(voice_chat),
      session_(session),
      loadout_sent_(session.preferences.loadout) {
  voice.enter(
      {connection, chat_log, dialler(session.ui.platform.network(), room.node, room.code + "/voice")});
}

Visit::~Visit() {
  voice.leave();
  connection.leave();
  session_.permits = {};
}

void Visit::attend() {
  connection.attend(session_.ui.platform.steady_seconds());
  if (connection.seat() == nobody) return;
  const MemberId self = connection.lobby().members[connection.seat()].id;
  for (const Line& line : connection.take_lines()) {
    chat_log.add(line, line.member == self);
    // The chat may be out of sight where teams are chosen.
    if (line.kind == Line::Kind::denied && line.denial == Denial::uneven_teams)
      session_.shell.toasts.show(session_.ui.tr("shooter.denial.uneven_teams.text"), ui::icons::warning);
  }
  const std::shared_ptr<Client> match = connection.match();
  const bool had_own_weapons = session_.loadout() == session_.preferences.loadout;
  session_.permits = match && !match->newest().ended ? match->permits() : connection.settings().permits;
  if (had_own_weapons && session_.loadout() != session_.preferences.loadout &&
      connection.seat() != connection.lobby().host)
    session_.shell.toasts.show(session_.ui.tr("shooter.permits.stand_in"), ui::icons::warning);
  if (connection.state() == Connection::State::connected) send_wishes();
}

void Visit::send_wishes() {
  connection.restyle(session_.profile());
  const Loadout& chosen = session_.preferences.loadout;
  if (connection.lobby().playing) return loadout_sent_.reset();
  if (std::exchange(loadout_sent_, chosen) != chosen) connection.choose(chosen, false);
}

void Visit::change_settings(const RoomSettings& settings) {
  const RoomSettings before = connection.settings();
  if (settings == before) return;
  connection.propose(settings);
  // Someone who inherits a quick-play room has not chosen to open their own rooms to strangers.
  RoomSettings kept = settings;
  for (const auto member : {&RoomSettings::listed, &RoomSettings::auto_start}) {
    if (settings.*member == before.*member) kept.*member = session_.network.room.*member;
  }
  session_.network.room = kept;
}

Json Visit::inspect() const {
  const Lobby& lobby = connection.lobby();
  Json members = Json::array();
  for (Seat seat = 0; seat < max_players; ++seat) {
    const Member& member = lobby.members[seat];
    if (member.id == 0) continue;
    members.push(Json::object({{"seat", seat},
                               {"name", member.profile.name},
                               {"skin", member.profile.skin},
                               {"look", look_to_json(member.profile.look())},
                               {"signed_in", member.profile.signed_in},
                               {"away", member.away},
                               {"team", team_ids[static_cast<std::size_t>(member.team)]},
                               {"muted", chat_log.muted(member.id)},
                               {"ping", connection.traffic().round_trips_ms[seat]}}));
  }
  return Json::object({{"state", state_ids[static_cast<std::size_t>(connection.state())]},
                       {"code", invitation.code},
                       {"url", invitation.url},
                       {"seat", connection.seat()},
                       {"host", lobby.host},
                       {"members", members},
                       {"settings", lobby.settings.to_json()},
                       {"chat", chat_log.inspect()},
                       {"ping", connection.traffic().round_trip_ms},
                       {"match", lobby.match},
                       {"playing", lobby.playing}});
}

std::string waiting_text(ui::Ui& ui, const Connection& connection) {
  constexpr float name_room = 130;
  const Lobby& lobby = connection.lobby();
  if (lobby.playing || lobby.host == nobody) return ui.tr("shooter.lobby.starting");
  if (const std::optional<double> seconds = connection.seconds_to_start())
    return ui.tr("shooter.lobby.starts_in", {{"n", whole_seconds(*seconds)}});
  const std::string& host = lobby.members[lobby.host].profile.name;
  return ui.tr("shooter.lobby.waiting",
               {{"name", hud::fitted_name(ui, host, ui::size::small_text, name_room)}});
}

std::string with_countdown(std::string text, const Connection& connection) {
  if (const std::optional<double> seconds = connection.seconds_to_start())
    text += " (" + whole_seconds(*seconds) + ")";
  return text;
}

}  // namespace qm::shooter
