#include "games/shooter/rules/match.hpp"

#include "games/shooter/rules/hands.hpp"
#include "games/shooter/rules/journal.hpp"
#include "games/shooter/rules/lives.hpp"
#include "games/shooter/rules/paths/ways.hpp"
#include "games/shooter/rules/referees/referee.hpp"
#include "games/shooter/rules/streaks/dispatcher.hpp"
#include "games/shooter/rules/supplies.hpp"

namespace qm::shooter {
namespace {

constexpr int change_wait = ticks(10);
constexpr float regeneration_per_tick = 10 * tick_seconds;
constexpr int restock_interval = ticks(3);
// A shield counts its owner's commands, so the match ends that of someone who has stopped sending any.
constexpr int longest_shield = shield_time + ticks(0.5);

Command within_mode(Command command, const Mode& mode) {
  if (!mode.has_dances) command.buttons &= ~(1U << static_cast<int>(Button::dance));
  return command;
}

void restock(Hands& hands, const Permits& permits) {
  for (int* stock : {&hands.cups, &hands.smokes, &hands.stakes}) *stock = std::max(*stock, 1);
  confiscate(hands, permits);
}

}  // namespace

Change change_for(const Mode& mode, const Fighter& fighter, const Vitals& vitals, const Loadout& wanted) {
  if (vitals.health == 0 || vitals.aboard || wanted == fighter.hands.loadout) return Change::later;
  if (mode.arming == Arming::in_intermissions) return vitals.intermission ? Change::free : Change::later;
  if (mode.arming == Arming::at_any_time || fighter.shield_ticks > 0) return Change::free;
  return vitals.change_ticks > 0 ? Change::later : Change::fatal;
}

Figure figure_of(const Player& player) {
  Figure figure = figure_of(player.fighter);
  figure.camouflage = camouflage_for(player.kills_with[static_cast<std::size_t>(figure.weapon)]);
  return figure;
}

bool MatchState::are_enemies(Seat one, Seat other) const {
  return shooter::are_enemies(one, other, [this](Seat seat) { return players[seat].team; });
}

std::optional<Target> MatchState::target_at(Seat seat) const {
  if (is_player(seat))
    return players[seat].alive ? std::optional(target_of(seat, players[seat].fighter)) : std::nullopt;
  const int index = seat - max_players;
  if (index < 0 || index >= std::ssize(creatures) || !creatures[index].present) return std::nullopt;
  return target_of(seat, creatures[index]);
}

Tally MatchState::team_sizes() const {
  Tally sizes;
  for (const Player& player : players)
    if (player.team != Team::none) ++sizes[player.team];
  return sizes;
}

Match::Match(const MatchSetup& setup)
    : setup_(setup),
      random_(Random::named(setup.seed, "match")),
      pickups_(pickups_for(*setup.mode, setup.world->map())) {
  if (const int usual = setup.mode->usual_seconds; usual > 0)
    state_.ticks_left =
        (setup.seconds > 0 ? std::min(setup.seconds, max_match_seconds) : usual) * ticks_per_second;
  for (const PickupSpot& spot : pickups_)
    state_.pickup_waits.push_back(setup.permits.allows(spot.kind) ? 0 : -1);
  if (has_streaks(*setup.mode, setup.permits)) dispatcher_ = std::make_unique<Dispatcher>(Levers(*this));
  referee_ = setup.mode->make_referee(Levers(*this));
}

Match::~Match() = default;

const Ways& Match::ways() const {
  if (setup_.ways == nullptr && !own_ways_) own_ways_ = std::make_unique<Ways>(*setup_.world);
  return setup_.ways != nullptr ? *setup_.ways : *own_ways_;
}

bool Match::seated(Seat seat) const { return is_player(seat) && state_.players[seat].present; }

void Match::tell(Event event) {
  event.tick = state_.tick;
  events_.push_back(event);
}

std::optional<Seat> Match::join(const Loadout& loadout, Seat first, Team team) {
  const auto free =
      std::ranges::find(state_.players.begin() + first, state_.players.end(), false, &Player::present);
  if (state_.ended || free == state_.players.end() || !setup_.permits.allows(loadout)) return std::nullopt;
  if (journal_) journal_->joined(loadout, first, team);
  const auto seat = static_cast<Seat>(free - state_.players.begin());
  if (team == Team::none) team = rival_of(state_.team_sizes().leader());
  free->team = team_in(setup_.mode->lineup, team);
  free->present = true;
  free->prizes = setup_.head_starts[seat];
  free->fighter.hands.loadout = loadout;
  records_[seat] = {.next_loadout = loadout};
  spawn(seat);
  referee_->joined(seat);
  return seat;
}

void Match::leave(Seat seat) {
  if (state_.ended || !seated(seat)) return;
  if (journal_) journal_->left(seat);
  if (dispatcher_) dispatcher_->recall(seat);
  referee_->leaving(seat);
  state_.players[seat] = {};
  records_[seat] = {};
  disown_things(seat);
}

bool Match::change_team(Seat seat, Team team) {
  if (state_.ended || !seated(seat) || setup_.mode->lineup != Lineup::two_teams) return false;
  Player& player = state_.players[seat];
  if (team != rival_of(player.team)) return false;
  if (journal_) journal_->changed_team(seat);
  const bool sheltered = state_.intermission || (player.fighter.shield_ticks > 0 && !player.aboard);
  if (dispatcher_) dispatcher_->recall(seat);
  referee_->leaving(seat);
  disown_things(seat);
  if (player.alive && !sheltered)
    fell({.actor = seat, .target = seat, .cause = Cause::change_of_team, .toward = player.fighter.eye()});
  player.team = team;
  if (player.alive) spawn(seat);
  referee_->joined(seat);
  return true;
}

// Neither the next to sit here nor the other team must inherit a rocket.
void Match::disown_things(Seat seat) {
  std::erase_if(state_.things, [&](const Thing& thing) {
    return thing.owner == seat && thing.kind != ThingKind::cloud && thing.kind != ThingKind::bacon;
  });
  for (Thing& thing : state_.things)
    if (thing.owner == seat) thing.owner = nobody;
}

bool Match::choose(Seat seat, const Loadout& loadout, bool at_once) {
  if (state_.ended || !seated(seat) || !setup_.permits.allows(loadout)) return false;
  const Player& player = state_.players[seat];
  Record& record = records_[seat];
  const Change change =
      at_once ? change_for(*setup_.mode, player.fighter, vitals(seat), loadout) : Change::later;
  if (at_once && player.alive && change == Change::later) return false;
  if (journal_) journal_->chose(seat, loadout, at_once);
  record.next_loadout = loadout;
  if (change == Change::free) rearm(seat);
  if (change != Change::fatal) return true;
  const bool unhurt = shown_health(record.health) == full_health;
  fell({.actor = seat, .target = seat, .cause = Cause::change_of_weapons, .toward = player.fighter.eye()});
  if (unhurt) spawn(seat);
  record.change_at = state_.tick + change_wait;
  return true;
}

void Match::act(Seat seat, const Command& command) {
  if (state_.ended || !seated(seat)) return;
  if (journal_) journal_->acted(seat, command);
  Player& player = state_.players[seat];
  const Command pressed{command.buttons & ~player.fighter.buttons};
  if (player.alive) return act_alive(seat, within_mode(command, *setup_.mode), pressed);
  if (player.aboard) {
    player.fighter.buttons = command.buttons;
    dispatcher_->pilot(seat, command, pressed);
    return judge();
  }
  if (!command.held(Button::respawn) || state_.tick < records_[seat].respawn_at ||
      !referee_->may_return(seat))
    return;
  spawn(seat);
  // The key that asked for this life is not also its first jump.
  player.fighter.buttons = command.buttons;
}

void Match::act_alive(Seat seat, const Command& command, const Command& pressed) {
  Player& player = state_.players[seat];
  const std::size_t first = events_.size();
  const bool call_ends = ends_call(player.fighter.hands);
  shooter::step(player.fighter, command, *setup_.world, events_);
  for (std::size_t i = first, end = events_.size(); i < end; ++i) {
    events_[i].tick = state_.tick;
    events_[i].actor = seat;
    if (setup_.steady) events_[i].spread = 0;
    carry_out(events_[i], command.seen);
  }
  if (!player.alive || state_.ended) return;
  if (pressed.buttons != 0) referee_->pressed(seat, pressed);
  if (!dispatcher_) return;
  dispatcher_->pilot(seat, command, pressed);
  if (call_ends)
    dispatcher_->deliver(seat);
  else if (pressed.held(Button::streak))
    dispatcher_->ask(seat);
}

// By value, because it adds to the list that the deed is in.
void Match::carry_out(Event deed, std::int32_t seen) {
  if (deed.kind != EventKind::fired && deed.kind != EventKind::swung && deed.kind != EventKind::threw) return;
  if (state_.ended) return;
  ++shots_made_;
  if (deed.kind == EventKind::swung)
    swing(deed, seen);
  else if (deed.kind == EventKind::fired && weapon(deed.weapon).delivery == Delivery::bullet)
    shoot(deed, seen);
  else
    launch(deed);
  judge();
}

void Match::step() {
  if (state_.ended) return;
  if (journal_) journal_->stepped();
  ++state_.tick;
  if (state_.ticks_left > 0) --state_.ticks_left;
  move_things();
  hand_out_pickups();
  if (dispatcher_) dispatcher_->tick();
  if (!state_.doom.has_fallen()) referee_->tick();
  follow_creatures();
  for (Seat seat = 0; seat < max_players; ++seat)
    if (state_.players[seat].present) tend(seat);
  judge();
}

void Match::tend(Seat seat) {
  Player& player = state_.players[seat];
  Record& record = records_[seat];
  if (!player.alive) {
    if (setup_.mode->respawns_unasked && !player.aboard && state_.tick >= record.respawn_at) spawn(seat);
    return;
  }
  if (record.heals_at && state_.tick > *record.heals_at) heal(seat, regeneration_per_tick);
  if (state_.tick - record.born_at > longest_shield) player.fighter.shield_ticks = 0;
  if (setup_.mode->practice && state_.tick % restock_interval == 0)
    restock(player.fighter.hands, setup_.permits);
  record.trail.extend(state_.tick, target_of(seat, player.fighter));
}

void Match::judge() {
  const auto winner = state_.doom.has_fallen() ? state_.doom.caller : referee_->verdict();
  if (!winner) return;
  state_.ended = true;
  state_.winner = *winner;
  tell({.kind = EventKind::ended, .actor = *winner});
}

Vitals Match::vitals(Seat seat) const {
  if (!seated(seat)) return {};
  const Record& record = records_[seat];
  const Player& player = state_.players[seat];
  const bool alive = player.alive;
  const auto until = [&](int tick) { return std::max(0, tick - state_.tick); };
  Vitals vitals{.health = shown_health(record.health),
                .regenerating = alive && record.heals_at && state_.tick >= *record.heals_at,
                .egg_ticks = alive ? until(record.egg_until) : 0,
                .respawn_ticks = alive ? 0 : until(record.respawn_at),
                .change_ticks = until(record.change_at),
                .intermission = state_.intermission,
                .aboard = player.aboard};
  for (int slot = 0; slot < slot_count; ++slot)
    vitals.kills_with[slot] =
        player.kills_with[static_cast<std::size_t>(player.fighter.hands.loadout.weapons[slot])];
  return vitals;
}

}  // namespace qm::shooter
