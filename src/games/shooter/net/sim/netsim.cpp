#include "games/shooter/net/sim/netsim.hpp"

#include <cmath>
#include <list>

#include "games/shooter/bots/bot.hpp"
#include "games/shooter/net/connection.hpp"
#include "games/shooter/net/room.hpp"
#include "games/shooter/net/sim/route.hpp"
#include "games/shooter/net/sim/stand_in.hpp"

namespace qm::shooter {
namespace {

// The clock moves in parts of a tick, so that nobody's frames keep step with the room's.
constexpr int steps_per_tick = 4;
constexpr double seconds_per_tick = 1.0 / ticks_per_second;

// One machine: it draws sixty frames a second, by a clock that is slightly wrong.
class Machine {
 public:
  Machine(Room& room, const NetsimPlan& plan, const Venues& venues, int index)
      : seed_(derive_seed(plan.seed, "player", index)),
        random_(Random::named(seed_, "machine")),
        route_(seed_),
        stand_in_(venues[plan.map].ways, seed_),
        connection_([this, &room] { return dial(room); },
                    {.hello = {.loadout = random_loadout(random_)}, .venues = &venues}, now_),
        stall_(plan.stall),
        stall_phase_(random_.range(0, NetsimPlan::seconds_between_stalls)),
        clock_rate_(random_.range(0.999f, 1.001f)),
        ticks_owed_(random_.unit()) {
    route_.weather = {plan.round_trip, plan.jitter};
  }

  void carry(double now) {
    now_ = now;
    route_.weather.stalled = std::fmod(now + stall_phase_, NetsimPlan::seconds_between_stalls) < stall_;
    route_.carry(now);
  }

  void frame(NetsimReport& report) {
    attend(report);
    const std::shared_ptr<Client> client = connection_.match();
    if (!client) return;
    for (ticks_owed_ += clock_rate_ * client->pace(); ticks_owed_ >= 1; --ticks_owed_) {
      connection_.tick(stand_in_.play(*client, screen_));
      for (const Event& event : client->take_events()) {
        if (event.kind == EventKind::fired && event.actor == client->seat())
          ledger_.fired(event, *client, screen_);
      }
    }
    screen_ = client->moment(ticks_owed_);
    client->note_shown(ticks_owed_);
  }

  void witness(const Events& events) { ledger_.witness(events, connection_.seat()); }
  const Traffic& traffic() const { return connection_.traffic(); }

 private:
  std::unique_ptr<Link> dial(Room& room) {
    auto [near, far] = route_.lay();
    room.admit(std::move(far), now_);
    return std::move(near);
  }

  void attend(NetsimReport& report) {
    const bool was_connected = connection_.state() == Connection::State::connected;
    connection_.attend(now_);
    report.breaks += was_connected && connection_.state() != Connection::State::connected;
    const std::shared_ptr<Client> client = connection_.match();
    if (!client) return;
    bool hurt = false;
    for (const Event& event : client->take_events()) {
      if (event.target != client->seat()) continue;
      hurt |= event.kind == EventKind::hurt;
      if (event.kind == EventKind::died) connection_.choose(random_loadout(random_), false);
    }
    const int corrections = client->prediction().corrections();
    (hurt ? report.knockbacks : report.corrections) +=
        std::max(0, corrections - std::exchange(corrections_, corrections));
    ledger_.settle(*client, report.hits);
  }

  std::uint64_t seed_;
  Random random_;
  Route route_;
  StandIn stand_in_;
  double now_ = 0;
  Connection connection_;
  double stall_;
  double stall_phase_;
  double clock_rate_;
  double ticks_owed_;
  Moment screen_;
  HitLedger ledger_;
  int corrections_ = 0;
};

}  // namespace

NetsimReport run_netsim(const NetsimPlan& plan, const Venues& venues) {
  std::list<Machine> machines;
  const auto witness = [&machines](const Match& match) {
    for (Machine& machine : machines) machine.witness(match.events());
  };
  Room room({.settings = {.bots = 0}, .seed = plan.seed, .on_events = witness}, 0);
  room.begin({.world = &venues[plan.map].world,
              .ways = &venues[plan.map].ways,
              .mode = find_mode(plan.mode),
              .seconds = plan.seconds + 1,
              .seed = plan.seed,
              .endless = true,
              .first_wave = plan.first_wave});
  for (int index = 0; index < plan.players; ++index) machines.emplace_back(room, plan, venues, index);

  NetsimReport report;
  for (int step = 0; step < plan.seconds * ticks_per_second * steps_per_tick; ++step) {
    const double now = step * seconds_per_tick / steps_per_tick;
    for (Machine& machine : machines) machine.carry(now);
    step % steps_per_tick == 0 ? room.tick(now) : room.attend(now);
    if (step % steps_per_tick == 0)
      report.creatures += std::ranges::count(room.match()->state().creatures, true, &Creature::present);
    for (int index = 0; Machine& machine : machines) {
      machine.carry(now);
      if (index++ % steps_per_tick == step % steps_per_tick) machine.frame(report);
      machine.carry(now);
    }
  }
  for (const Machine& machine : machines) {
    report.bytes_down += machine.traffic().bytes_down;
    report.bytes_up += machine.traffic().bytes_up;
    report.most_bytes_down = std::max(report.most_bytes_down, machine.traffic().bytes_down);
    report.round_trip_ms += static_cast<double>(machine.traffic().round_trip_ms) / plan.players;
  }
  for (const Player& player : room.match()->state().players) report.kills += player.score.kills;
  return report;
}

}  // namespace qm::shooter
