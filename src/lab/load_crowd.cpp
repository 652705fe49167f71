#include "lab/load_crowd.hpp"

#include <cmath>

#include "core/room_code.hpp"
#include "games/shooter/bots/bot.hpp"
#include "games/shooter/maps/maps.hpp"
#include "games/shooter/net/connection.hpp"
#include "games/shooter/net/sim/stand_in.hpp"
#include "lab/commands.hpp"
#include "server/system.hpp"

namespace qm::lab {
namespace {

using namespace shooter;

// The players' frames are spread over this many parts of a tick, as those of separate machines would be.
constexpr int turns_per_tick = 16;
constexpr double seconds_per_turn = 1.0 / ticks_per_second / turns_per_tick;
constexpr double most_ticks_per_frame = 6;

}  // namespace

void Durations::add(double seconds) {
  ++counts_[std::clamp<double>(std::ceil(seconds * steps_per_second), 0, counts_.size() - 1)];
  ++count_;
}

std::optional<double> Durations::milliseconds_at(double share) const {
  std::int64_t so_far = 0;
  for (std::size_t step = 0; step < counts_.size(); ++step) {
    so_far += counts_[step];
    if (so_far > 0 && so_far >= share * count_) return step * 1000.0 / steps_per_second;
  }
  return std::nullopt;
}

class Crowd::Player {
 public:
  Player(Crowd& crowd, const std::string& code, int machine)
      : crowd_(crowd),
        random_(Random::named(crowd.size(), "load")),
        connection_([this, code,
                     machine] { return crowd_.dialler_.dial("/ws/" + code, machine, [this] { listen(); }); },
                    {.hello = {.profile = {"Load " + std::to_string(crowd.size() + 1)},
                               .loadout = random_loadout(random_)},
                     .venues = &crowd.venues_},
                    server::steady_seconds()) {}

  void frame() {
    listen();
    keep_room_playing();
    const double seconds = heard_at_ - std::exchange(framed_at_, heard_at_);
    const std::shared_ptr<Client> client = connection_.match();
    if (!client || client->newest().ended) return;
    if (std::exchange(match_, client->number()) != client->number()) {
      stand_in_.emplace(crowd_.venues_[client->world().map().id].ways, random_.next());
      screen_ = client->moment(0);
    }
    ticks_owed_ = std::min(ticks_owed_ + seconds * ticks_per_second * client->pace(), most_ticks_per_frame);
    for (; ticks_owed_ >= 1; --ticks_owed_) connection_.tick(stand_in_->play(*client, screen_));
    client->take_events();
    screen_ = client->moment(ticks_owed_);
    client->note_shown(ticks_owed_);
  }

  bool under_way() const { return connection_.match() && connection_.match()->newest().countdown == 0; }
  bool dropped() const { return dropped_; }
  void leave() { connection_.leave(); }

 private:
  void listen() {
    heard_at_ = server::steady_seconds();
    connection_.attend(heard_at_);
    dropped_ |= connection_.state() > Connection::State::connected;
    for (; snapshots_ < connection_.traffic().snapshots; ++snapshots_) {
      if (snapshots_ > 0) crowd_.measures_.gaps.add(heard_at_ - snapshot_at_);
      snapshot_at_ = heard_at_;
    }
  }

  // The host starts the first match when the room is full, and each later one at once.
  void keep_room_playing() {
    const Lobby& lobby = connection_.lobby();
    const bool wanted =
        connection_.is_host() && !lobby.playing && (match_ > 0 || lobby.people() == max_players);
    if (!std::exchange(ordered_, wanted) && wanted) connection_.order({Order::Kind::start});
  }

  Crowd& crowd_;
  Random random_;
  Connection connection_;
  std::optional<StandIn> stand_in_;
  Moment screen_;
  int match_ = 0;
  double ticks_owed_ = 0;
  double heard_at_ = 0;
  double framed_at_ = 0;
  double snapshot_at_ = 0;
  std::int64_t snapshots_ = 0;
  bool ordered_ = false;
  bool dropped_ = false;
};

Crowd::Crowd(server::Dialler& dialler) : dialler_(dialler) {}

Crowd::~Crowd() = default;

namespace {

Result<std::string> make_room(server::Dialler& dialler, int index) {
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

}  // namespace

Result<> Crowd::gather(server::Dialler& maker, int rooms) {
  std::vector<std::string> codes;
  for (int index = 0; index < rooms; ++index) {
    const Result<std::string> code = make_room(maker, index);
    if (!code) return failure(code.error());
    codes.push_back(*code);
  }
  for (int index = 0; index < rooms; ++index) fill_room(codes[index], index);
  constexpr double longest_gathering = 20;
  constexpr double step = 0.25;
  for (int steps = 0; steps * step < longest_gathering && dropped() == 0; ++steps) {
    play(step);
    if (under_way()) return {};
  }
  if (dropped() == 0) return failure("the matches did not all begin");
  return failure(std::to_string(dropped()) + " of " + std::to_string(size()) +
                 " clients got no seat; see the server's limits, and that it is of this version");
}

void Crowd::fill_room(const std::string& code, int machine) {
  for (int seat = 0; seat < max_players; ++seat)
    players_.push_back(std::make_unique<Player>(*this, code, machine));
}

bool Crowd::under_way() const { return std::ranges::all_of(players_, &Player::under_way); }

Crowd::Measures Crowd::play(double seconds) {
  measures_ = {};
  const double began = server::steady_seconds();
  for (std::int64_t turn = 0; server::steady_seconds() < began + seconds; ++turn) {
    const double due = began + turn * seconds_per_turn;
    dialler_.run_for(due - server::steady_seconds());
    measures_.lateness.add(server::steady_seconds() - due);
    for (int index = turn % turns_per_tick; index < size(); index += turns_per_tick) players_[index]->frame();
  }
  return measures_;
}

void Crowd::leave() {
  for (const auto& player : players_) player->leave();
  dialler_.run_for(0.1);
}

int Crowd::size() const { return std::ssize(players_); }

int Crowd::dropped() const { return std::ranges::count_if(players_, &Player::dropped); }

}  // namespace qm::lab
