#include "games/shooter/maps/maps.hpp"
#include "games/shooter/net/room.hpp"
#include "games/shooter/net/words.hpp"

namespace qm::shooter {

void Room::handle(Guest& guest, const Commands& commands) {
  if (playing() && !match_->take(guest.seat, commands)) tell("denied", "false_command");
}

void Room::handle(Guest& guest, const Choice& choice) {
  if (playing() && !match_->choose(guest.seat, choice)) return deny(guest, Denial::banned_weapon);
  people_[guest.seat].loadout = choice.loadout;
}

void Room::handle(Guest& guest, const RoomSettings& settings) {
  if (guest.seat != lobby_.host) return deny(guest, Denial::not_host);
  if (!settings.check() || settings.max_players < lobby_.people()) return deny(guest, Denial::bad_settings);
  lobby_.settings = settings;
  lobby_.settings.fit_map();
  lobby_changed_ = true;
  fill_with_bots(lobby_.people());
  plan_next_match();
  // At once, since the host is waiting to see these very ones.
  send_changes();
}

void Room::handle(Guest& guest, const Order& order) {
  if (guest.seat != lobby_.host) return deny(guest, Denial::not_host);
  const Member* named = lobby_.find(order.member);
  // Whoever was named may have just left.
  const Seat seat = named != nullptr ? static_cast<Seat>(named - lobby_.members.data()) : guest.seat;
  switch (order.kind) {
    case Order::Kind::start: return start(false);
    case Order::Kind::start_on_next_map: return start(true);
    case Order::Kind::stop:
      if (playing()) end_match("stopped");
      return;
    case Order::Kind::remove:
      if (seat != guest.seat) remove(seat);
      return;
    case Order::Kind::make_host: lobby_changed_ |= std::exchange(lobby_.host, seat) != seat; return;
  }
}

void Room::handle(Guest& guest, const Say& say) {
  if (!lobby_.settings.chat) return deny(guest, Denial::chat_off);
  const Said said{lobby_.members[guest.seat].id, say.channel, tidied(say.text, max_chat_length)};
  if (said.text.empty()) return;
  if (!people_[guest.seat].chat.take(now_)) return deny(guest, Denial::chat_too_fast);
  // Hearers must know the speaker, by their latest name.
  send_changes();
  for (Guest& hearer : guests_) {
    if (hearer.seat == nobody) continue;
    if (say.channel == Channel::all || hearer.seat == guest.seat ||
        are_mates(team_of(guest.seat), team_of(hearer.seat)))
      hearer.send(said);
  }
}

void Room::handle(Guest& guest, const Ping& ping) {
  people_[guest.seat].round_trip_ms = ping.round_trip_ms;
  Pong pong{ping.number};
  std::ranges::transform(people_, pong.round_trips_ms.begin(), &Person::round_trip_ms);
  guest.send(pong);
}

void Room::start(bool on_next_map) {
  start_at_.reset();
  if (playing() || options_.venues == nullptr) return;
  RoomSettings& settings = lobby_.settings;
  const std::string_view last = match_ ? match_->match().setup().world->map().id : "";
  const Mode& mode = *find_mode(settings.mode);
  const bool drawn = settings.map == RoomSettings::random_map;
  std::string_view map = (drawn ? random_map(mode, random_) : map_for(mode, settings.map)).id;
  if (on_next_map && drawn && !last.empty()) map = last;
  if ((on_next_map || drawn) && map == last) map = next_map(mode, map).id;
  if (!drawn) settings.map = map;
  const Venue& venue = (*options_.venues)[map];
  begin({.world = &venue.world,
         .ways = &venue.ways,
         .mode = &mode,
         .seconds = settings.minutes * 60,
         .seed = derive_seed(options_.seed, "match", matches_ever_),
         .permits = settings.permits,
         .difficulty = settings.difficulty},
        countdown_ticks);
}

void Room::begin(const MatchSetup& setup, int countdown) {
  lobby_.match = ++matches_ever_;
  lobby_.playing = true;
  lobby_changed_ = true;
  match_.emplace(RoomMatch::Plan{lobby_.match, setup, countdown, options_.on_events});
  // Those who have chosen a team go first, and the rest even it out.
  for (const bool choosy : {true, false}) {
    for (Seat seat = 0; seat < max_players; ++seat) {
      const Member& member = lobby_.members[seat];
      if (member.id != 0 && (member.team != Team::none) == choosy)
        match_->seat_person(seat, member, people_[seat].loadout, lobby_.people());
    }
  }
  fill_with_bots(lobby_.people());
  roster_sent_ = match_->roster();
  for (Guest& guest : guests_)
    if (guest.seat != nobody) match_->brief(guest);
  tell("match_began", setup.mode->id);
}

// One that reached its result is kept, for whoever comes back to see it.
void Room::end_match(std::string_view why) {
  report();
  if (std::exchange(lobby_.playing, false)) {
    ended_at_ = now_;
    tell("match_ended", why);
  }
  if (match_ && (!match_->match().state().ended || lobby_.people() == 0)) {
    match_.reset();
    lobby_.match = 0;
  }
  lobby_changed_ = true;
  plan_next_match();
}

void Room::plan_next_match() {
  if (!lobby_.settings.auto_start || playing() || lobby_.people() == 0) {
    start_at_.reset();
  } else if (!start_at_) {
    start_at_ = now_ + seconds_between_matches;
  }
}

}  // namespace qm::shooter
