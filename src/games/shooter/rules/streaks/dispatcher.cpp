#include "games/shooter/rules/streaks/dispatcher.hpp"

#include <utility>

#include "games/shooter/rules/hands.hpp"

namespace qm::shooter {
namespace {

bool adds_to_a_run(Cause cause) { return cause == Cause::missile || !streak_behind(cause); }

}  // namespace

Dispatcher::Dispatcher(Levers levers)
    : match_(levers),
      state_(levers.state()),
      airspace_(levers.world().map()),
      random_(Random::named(levers->setup().seed, "streaks")) {}

void Dispatcher::note_death(const Event& death) {
  if (is_player(death.target)) state_.players[death.target].prizes.run = 0;
  if (!is_player(death.actor) || !adds_to_a_run(death.cause)) return;
  Player& killer = state_.players[death.actor];
  if (!killer.alive && !killer.aboard) return;
  const auto rules = streak_rules();
  const auto won = std::ranges::find(rules, ++killer.prizes.run, &StreakRule::kills);
  if (won == rules.end()) return;
  killer.prizes.keep(static_cast<Streak>(won - rules.begin()));
  killer.prizes.run %= rules.back().kills;
  match_.announce(News::earned, static_cast<int>(won - rules.begin()), death.actor);
}

// A prize is spent only once it has come, so a call that is cut short costs nothing. The count alone starts
// as the radio comes out.
void Dispatcher::ask(Seat seat) {
  Player& player = state_.players[seat];
  Hands& hands = player.fighter.hands;
  const std::optional<Streak> kind = usable_prize(player.prizes, state_.crafts, state_.doom);
  if (!kind || state_.intermission || is_calling(hands.activity)) return;
  occupy(hands, rule_of(*kind).call, rule_of(*kind).call_seconds);
  calls_[seat] = kind;
  if (kind != Streak::nuke) return;
  calls_[seat].reset();
  state_.doom = {seat, rule_of(Streak::nuke).ticks};
  spend(seat, Streak::nuke);
}

void Dispatcher::deliver(Seat seat) {
  const std::optional<Streak> kind = std::exchange(calls_[seat], std::nullopt);
  if (!kind) return;
  Player& player = state_.players[seat];
  if (kind != Streak::eye && state_.crafts.size() >= max_crafts) return take_up_arms(player.fighter.hands);
  spend(seat, *kind);
  if (kind == Streak::eye)
    player.prizes.eye_ticks += rule_of(Streak::eye).ticks;
  else
    send_up(seat, *kind);
}

void Dispatcher::spend(Seat seat, Streak kind) {
  Player& player = state_.players[seat];
  std::vector<Streak>& held = player.prizes.held;
  if (const auto found = std::ranges::find(held, kind); found != held.end()) held.erase(found);
  match_.announce(News::called, static_cast<int>(kind), seat, player.fighter.body.position);
}

void Dispatcher::tick() {
  for (Player& player : state_.players) player.prizes.eye_ticks = std::max(0, player.prizes.eye_ticks - 1);
  for (Craft& craft : state_.crafts) {
    ++craft.age;
    --craft.ticks_left;
    if (craft.passage != Passage::on_station)
      depart(craft);
    else if (craft.kind == Streak::missile)
      dive(craft);
    else
      circle(craft);
  }
  std::erase_if(state_.crafts, [](const Craft& craft) { return craft.ticks_left <= 0; });
  count_down();
}

void Dispatcher::count_down() {
  Doom& doom = state_.doom;
  if (!doom.counting() || --doom.ticks_left > 0) return;
  match_.announce(News::nuked, 0, doom.caller, airspace_.centre());
  for (Craft& craft : state_.crafts) {
    if (craft.can_be_hit() && state_.are_enemies(doom.caller, craft.owner)) dismiss(craft, Passage::falling);
  }
  for (const Target& target : match_.targets_for(doom.caller)) {
    match_.inflict({.news = {.actor = doom.caller,
                             .target = target.seat,
                             .cause = Cause::nuke,
                             .at = target.position,
                             .toward = airspace_.centre()},
                    .damage = full_health,
                    .certain = true});
  }
  if (match_->setup().endless || match_->setup().mode->practice) doom = {};
}

void Dispatcher::recall(Seat seat) {
  Player& player = state_.players[seat];
  for (Craft& craft : state_.crafts) {
    if (craft.owner != seat) continue;
    if (craft.kind == Streak::missile && craft.piloted) player.prizes.keep(Streak::missile, true);
    if (craft.passage == Passage::on_station) dismiss(craft, Passage::leaving);
    craft.owner = nobody;
  }
  std::erase_if(state_.crafts,
                [](const Craft& craft) { return craft.kind == Streak::missile && craft.owner == nobody; });
  if (state_.doom.caller == seat) {
    state_.doom = {};
    player.prizes.keep(Streak::nuke, true);
  }
  player.prizes.eye_ticks = 0;
}

void Dispatcher::hash(Hasher& hasher) const {
  hasher.add(random_.state(), crafts_made_, state_.doom.caller, state_.doom.ticks_left);
  for (const Player& player : state_.players) {
    hasher.add(player.aboard, player.prizes.run, player.prizes.eye_ticks, player.prizes.held.size());
    for (const Streak kind : player.prizes.held) hasher.add(kind);
  }
  for (const Craft& craft : state_.crafts) {
    hasher.add(craft.id, craft.kind, craft.owner, craft.passage, craft.piloted, craft.position, craft.aim.yaw,
               craft.aim.pitch, craft.ticks_left, craft.health, craft.gun, craft.heat, craft.quarry);
    for (const int wait : craft.waits) hasher.add(wait);
  }
}

}  // namespace qm::shooter
