#pragma once

#include "games/shooter/net/party.hpp"
#include "games/shooter/rules/staging.hpp"

namespace qm::shooter {

// A real room on open ground, whose people each send one command until it is changed, and can be put
// anywhere. With two teams, the even seats are red.
class Airfield : public Party {
 protected:
  struct Setup {
    const char* mode = "deathmatch";
    int people = 2;
    // Seat 0's.
    Prizes prizes;
    std::vector<Solid> solids;
    int seconds = 0;
    Permits permits;
    // One way.
    int delay = 0;
  };

  void begin(const Setup& setup) {
    open_lobby();
    Map map = Staging::ground(setup.solids);
    // Their own walking is all that clients predict, and these tests read the room's word on that.
    map.id = "arena";
    world.emplace(std::move(map));
    MatchSetup match{.world = &*world,
                     .mode = find_mode(setup.mode),
                     .seconds = setup.seconds,
                     .seed = 5,
                     .steady = true,
                     .permits = setup.permits};
    match.head_starts[0] = setup.prizes;
    room->begin(match);
    commands = {};
    for (Seat seat = 0; seat < setup.people; ++seat) connect({.team = both_teams[seat % 2]}, setup.delay);
    play(state().intermission ? Round::preparing_ticks : shield_time);
    heard = {};
  }
  void begin(Streak kind) { begin({.prizes = {.held = {kind}}}); }

  void play(int count) {
    run(count, [this](Client& client) {
      for (const Event& event : client.take_events()) heard[client.seat()].push_back(event);
      return commands[client.seat()];
    });
  }
  // How many ticks it took, or −1 after two minutes.
  int play_until(const auto& done) {
    for (int count = 0; count < ticks(120); ++count, play(1))
      if (done()) return count;
    return -1;
  }
  void press(Seat seat, Button button) {
    commands[seat].hold(button);
    play(2);
    commands[seat].buttons &= ~holding(button).buttons;
    play(2);
  }
  // Uses seat 0's oldest prize, and waits until it is in the sky.
  void call() {
    const std::size_t before = state().crafts.size();
    press(0, Button::streak);
    ASSERT_GE(play_until([&] { return state().crafts.size() > before; }), 0);
  }

  Visitor& visitor(Seat seat) { return *std::next(visitors.begin(), seat); }
  const Snapshot& told(Seat seat) { return visitor(seat).client().newest(); }
  Levers levers() { return Levers(const_cast<Match&>(*room->match())); }  // NOLINT(*-const-cast)
  const Prizes& prizes(Seat seat = 0) const { return state().players[seat].prizes; }
  const Craft& craft() const { return state().crafts.at(0); }
  int health(Seat seat) const { return room->match()->vitals(seat).health; }
  Vec3 feet(Seat seat) const { return state().players[seat].fighter.body.position; }

  void put(Seat seat, Vec3 at) {
    levers().state().players[seat].fighter.body = {.position = stand_at(at, *world)};
  }
  void fell(Seat target, Seat actor, Cause cause = Cause::weapon) {
    levers().inflict(
        {.news = {.actor = actor, .target = target, .cause = cause}, .damage = 1e5f, .certain = true});
  }
  // Of a pig that is born again at once. They are kept off the score, which would end the match.
  void score(int kills, Cause cause = Cause::weapon) {
    for (int kill = 0; kill < kills; ++kill) {
      fell(1, 0, cause);
      levers().spawn(1);
      levers().state().players[0].score.kills = 0;
    }
    play(4);
  }
  Events heard_by(Seat seat, EventKind kind) const { return only(heard[seat], kind); }
  int heard_by(Seat seat, News what) const {
    return std::ranges::count_if(heard[seat], [what](const Event& event) { return event.is(what); });
  }

  std::array<Command, max_players> commands{};
  std::array<Events, max_players> heard;
};

}  // namespace qm::shooter
