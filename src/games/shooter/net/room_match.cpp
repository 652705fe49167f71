#include "games/shooter/net/room_match.hpp"

#include "games/shooter/net/words.hpp"
#include "games/shooter/rules/wardrobe.hpp"

namespace qm::shooter {
namespace {

// A player predicts their own deeds, and sees another's hits on a creature from its health.
bool is_news_to(Seat seat, const Event& event) {
  if (event.kind == EventKind::hurt && is_creature(event.target)) return event.actor == seat;
  if (event.is(News::earned)) return event.actor == seat;
  return event.actor != seat || !is_predicted(event.kind);
}

// Stands as it stood, and lets go of nothing that would fly.
Command idling(const Fighter& fighter) {
  Command command;
  command.look(fighter.look);
  command.hold(Button::crouch, Command{fighter.buttons}.held(Button::crouch));
  command.hold(Button::cancel);
  return command;
}

}  // namespace

RoomMatch::RoomMatch(Plan plan)
    : number_(plan.number),
      on_events_(std::move(plan.on_events)),
      match_(plan.setup),
      looks_(Random::named(plan.setup.seed, "bots' looks")),
      countdown_(plan.countdown_ticks) {
  looks_.shuffle(bot_names_);
}

void RoomMatch::seat_person(Seat seat, const Member& member, const Loadout& loadout, int people) {
  Tally seated;
  for (Seat other = 0; other < max_players; ++other)
    if (places_[other]) ++seated[match_.state().players[other].team];
  Team team = member.team;
  if (team == Team::none || !may_join(seated[team], people))
    team = seated.leader() == Team::none ? Team::none : rival_of(seated.leader());
  match_.join(match_.setup().permits.fit(loadout), seat,
              match_.setup().mode->lineup == Lineup::two_teams ? team : Team::none);
  roster_.profiles[seat] = member.profile;
  places_[seat] = Place{.witness{match_, seat}};
}

void RoomMatch::change_team(Seat seat, Team team) {
  if (match_.change_team(seat, team)) even_out();
}

void RoomMatch::unseat(Seat seat) {
  places_[seat].reset();
  // The final board keeps those who were on it.
  if (match_.state().ended) return;
  if (crew_) crew_->remove(seat);
  match_.leave(seat);
  roster_.profiles[seat] = {};
}

void RoomMatch::keep_bots(int count, Difficulty difficulty) {
  if (match_.state().ended || !match_.setup().mode->has_bots) return;
  const int present = std::ranges::count(roster_.profiles, true, &Profile::bot);
  for (int i = present; i < count; ++i) add_bot(difficulty);
  for (int i = count; i < present; ++i) unseat(least_bot());
  even_out();
}

// On the larger team if that has one.
Seat RoomMatch::least_bot() const {
  const MatchState& state = match_.state();
  const Team larger = state.team_sizes().leader();
  const auto claim = [&](Seat seat) {
    return std::pair(state.players[seat].team != larger, state.players[seat].score.points);
  };
  Seat least = nobody;
  for (Seat seat = 0; seat < max_players; ++seat)
    if (roster_.profiles[seat].bot && (least == nobody || claim(seat) <= claim(least))) least = seat;
  return least;
}

void RoomMatch::even_out() {
  while (true) {
    const Tally sizes = match_.state().team_sizes();
    const Seat bot = least_bot();
    if (std::abs(sizes.red - sizes.blue) < 2 || bot == nobody ||
        !match_.change_team(bot, rival_of(sizes.leader())))
      return;
  }
}

void RoomMatch::add_bot(Difficulty difficulty) {
  if (!crew_) crew_.emplace(match_);
  const std::optional<Seat> seat = crew_->add(difficulty);
  if (!seat) return;
  std::array<std::string, max_players> taken;
  std::ranges::transform(roster_.profiles, taken.begin(), &Profile::name);
  const std::string_view skin = skin_ids[looks_.below(skin_ids.size())];
  const std::string_view dance = dances[looks_.below(free_dance_count)].id;
  roster_.profiles[*seat] = {name_apart(bot_names_[*seat], taken), std::string(skin), true,
                             std::string(dance)};
}

void RoomMatch::brief(Guest& guest) {
  hand_out_events();
  Place& place = *places_[guest.seat];
  Event turn = place.turn_of_life;
  if (turn.kind == EventKind::spawned) turn.power = match_.state().players[guest.seat].fighter.look.yaw;
  place.events = {turn};
  place.acknowledged = 0;
  place.commands.relink();

  const MatchSetup& setup = match_.setup();
  guest.send(
      Kickoff{number_, std::string(setup.world->map().id), std::string(setup.mode->id), setup.permits});
  guest.send(roster_);
  RoomMessage snapshot = shared_snapshot();
  send_snapshot(guest, snapshot);
}

bool RoomMatch::take(Seat seat, const Commands& commands) {
  // These were on their way when the last match ended.
  if (commands.match != number_ || !places_[seat] || match_.state().ended) return true;
  bool honest = countdown_ == 0;
  for (const NumberedCommand& command : commands.list)
    honest &= countdown_ == 0 && places_[seat]->commands.push(command, match_.state().tick);
  return honest;
}

bool RoomMatch::choose(Seat seat, const Choice& choice) {
  if (!match_.setup().permits.allows(choice.loadout)) return false;
  // A change that may not be made at once still holds for the next life.
  if (!match_.choose(seat, choice.loadout, choice.at_once)) match_.choose(seat, choice.loadout, false);
  return true;
}

bool RoomMatch::tick() {
  if (countdown_ > 0) {
    hand_out_events();
    return --countdown_ % ticks_per_snapshot == 0;
  }
  // Whoever acts first wins a dead heat, so they take turns at it.
  for (int turn = 0; turn < max_players; ++turn) {
    const Seat seat = (match_.state().tick + turn) % max_players;
    if (places_[seat]) run_commands(seat, *places_[seat]);
  }
  if (crew_) crew_->act();
  match_.step();
  hand_out_events();
  return match_.state().ended || match_.state().tick % ticks_per_snapshot == 0;
}

void RoomMatch::run_commands(Seat seat, Place& place) {
  place.commands.begin_tick();
  if (place.commands.overdue()) match_.act(seat, idling(match_.state().players[seat].fighter));
  while (const std::optional<NumberedCommand> next = place.commands.take()) {
    match_.act(seat, next->command);
    place.acknowledged = next->sequence;
  }
}

void RoomMatch::hand_out_events() {
  if (crew_) crew_->listen();
  if (on_events_) on_events_(match_);
  std::array<bool, max_players> are_people{};
  for (Seat seat = 0; seat < max_players; ++seat) are_people[seat] = has_person(seat);
  for (Seat seat = 0; seat < max_players; ++seat) {
    if (!places_[seat]) continue;
    Place& place = *places_[seat];
    place.witness.watch(match_, are_people);
    for (const Event& event : match_.events()) {
      if (is_turn_of_life(event, seat)) place.turn_of_life = event;
      if (is_news_to(seat, event) && place.events.size() < max_events_per_snapshot)
        place.events.push_back(event);
    }
  }
  match_.clear_events();
}

Snapshot RoomMatch::shared_snapshot() const {
  const MatchState& state = match_.state();
  Snapshot snapshot{.tick = state.tick,
                    .countdown = countdown_,
                    .ticks_left = state.ticks_left,
                    .ended = state.ended,
                    .winner = state.winner};
  for (std::size_t i = 0; i < state.pickup_waits.size(); ++i)
    snapshot.pickups |= static_cast<std::uint32_t>(state.pickup_waits[i] == 0) << i;
  for (Seat seat = 0; seat < max_players; ++seat) {
    const Player& player = state.players[seat];
    snapshot.standings[seat] = {.present = player.present, .score = player.score, .team = player.team};
    if (player.present && player.alive) snapshot.standings[seat].figure = figure_of(player);
  }
  snapshot.team_scores = state.team_scores;
  snapshot.objective = state.objective;
  snapshot.doom = state.doom;
  snapshot.crafts = state.crafts;
  snapshot.creatures = state.creatures;
  snapshot.things = state.things;
  return snapshot;
}

void RoomMatch::send_snapshot(Guest& guest, RoomMessage& shared) {
  Place& place = *places_[guest.seat];
  auto& snapshot = std::get<Snapshot>(shared);
  snapshot.acknowledged = place.acknowledged;
  snapshot.crowded = place.commands.crowded();
  snapshot.own = match_.state().players[guest.seat].fighter;
  snapshot.vitals = match_.vitals(guest.seat);
  snapshot.prizes = match_.state().players[guest.seat].prizes;
  snapshot.events = std::exchange(place.events, {});
  // Their own figure follows from their fighter.
  std::optional<Figure>& own_figure = snapshot.standings[guest.seat].figure;
  const std::optional<Figure> for_others = std::exchange(own_figure, std::nullopt);
  guest.send(shared);
  own_figure = for_others;
}

}  // namespace qm::shooter
