#include "core/hash.hpp"
#include "games/shooter/net/room.hpp"
#include "games/shooter/net/seating.hpp"

namespace qm::shooter {
namespace {

constexpr std::size_t most_bars = 64;
constexpr std::size_t most_origins = 64;

// Takes as long however much of it is right.
bool is_same_secret(std::string_view given, std::string_view kept) {
  if (kept.empty() || given.size() != kept.size()) return false;
  int differences = 0;
  for (std::size_t i = 0; i < kept.size(); ++i) differences |= given[i] ^ kept[i];
  return differences == 0;
}

// Whoever has been there longest, and is there now if anyone is.
Seat heir_in(const Lobby& lobby) {
  const auto claim = [](const Member& member) { return std::tuple(member.id == 0, member.away, member.id); };
  const auto heir = std::ranges::min_element(lobby.members, {}, claim);
  return heir->id == 0 ? nobody : static_cast<Seat>(heir - lobby.members.begin());
}

}  // namespace

Seat Room::seat_with(std::string_view token) const {
  const auto known = std::ranges::find_if(
      people_, [&](const Person& person) { return is_same_secret(token, person.token); });
  return known == people_.end() ? nobody : static_cast<Seat>(known - people_.begin());
}

void Room::handle(Guest& guest, const Hello& hello) {
  if (hello.version != protocol_version)
    return refuse(guest,
                  hello.version < protocol_version ? Refusal::client_too_old : Refusal::server_too_old);
  if (!options_.on_enquiry || seat_with(hello.token) != nobody) return give_seat(guest, hello, {});
  guest.hello = hello;
  guest.asked_at = now_;
  guest.enquiry = enquire(hello.pass, hello.profile);
}

void Room::let_in(Guest& guest, const std::optional<Credentials>& credentials) {
  give_seat(guest, *std::exchange(guest.hello, {}), credentials.value_or(Credentials{}));
  if (!credentials && guest.seat != nobody) people_[guest.seat].ask_at = now_ + seconds_between_enquiries;
  for (const ClientMessage& message : std::exchange(guest.early, {}))
    if (!guest.leaving) act_on(guest, message);
}

// An account has one seat, which follows it from one tab or device to another.
void Room::give_seat(Guest& guest, const Hello& hello, const Credentials& credentials) {
  Seat seat = seat_with(hello.token);
  if (seat == nobody) seat = seat_of(credentials.account);
  const std::string address = guest.link->address();
  if (seat != nobody) {
    take_back(seat, hello);
    if (credentials.account != 0) {
      people_[seat].token = new_token();
      people_[seat].credentials = credentials;
      people_[seat].wanted = hello.profile;
      restyle(seat, hello.profile);
    }
    // They have signed in or out since.
    if (std::exchange(people_[seat].pass, hello.pass) != hello.pass && options_.on_enquiry) {
      people_[seat].enquiry.reset();
      ask_about(seat);
    }
  } else if (is_barred(hello.token, address)) {
    return refuse(guest, Refusal::removed);
  } else if (!address.empty() && !origin_of(address).seats.take(now_)) {
    return refuse(guest, Refusal::flooding);
  } else if (!make_room()) {
    return refuse(guest, Refusal::full);
  } else {
    seat = seat_newcomer(hello, credentials);
    if (!address.empty()) people_[seat].chat = origin_of(address).chat;
  }
  guest.seat = seat;
  people_[seat].address = address;
  guest.send(Welcome{seat, people_[seat].token});
  if (match_ && match_->has_person(seat) && (playing() || hello.match == match_->number()))
    match_->brief(guest);
  lobby_changed_ = true;
}

// An address may be a whole household's, so it bars nobody while one of them is still in the room.
bool Room::is_barred(const std::string& token, const std::string& address) const {
  const bool by_address =
      !address.empty() && std::ranges::find(people_, address, &Person::address) == people_.end();
  return std::ranges::any_of(bars_, [&](const Bar& bar) {
    return now_ < bar.until && (is_same_secret(token, bar.token) || (by_address && address == bar.address));
  });
}

// The one that was asked for longest ago is the first to be forgotten.
Room::Origin& Room::origin_of(const std::string& address) {
  auto found = std::ranges::find(origins_, address, &Origin::address);
  if (found == origins_.end()) found = origins_.insert(origins_.end(), {address});
  origins_.splice(origins_.begin(), origins_, found);
  if (origins_.size() > most_origins) origins_.pop_back();
  return origins_.front();
}

bool Room::make_room() {
  const auto full = [this] { return lobby_.people() >= lobby_.settings.max_players; };
  for (Seat seat = 0; seat < max_players && full(); ++seat)
    if (lobby_.members[seat].away && people_[seat].fleeting) vacate(seat, "displaced");
  return !full();
}

std::string Room::new_token() {
  return options_.make_token ? options_.make_token()
                             : to_hex(derive_seed(options_.seed, "token", ++tokens_ever_));
}

Seat Room::seat_newcomer(const Hello& hello, const Credentials& credentials) {
  fill_with_bots(lobby_.people() + 1);
  Seat seat = 0;
  while (lobby_.members[seat].id != 0 || (playing() && match_->roster().profiles[seat].bot)) ++seat;

  ++members_ever_;
  people_[seat] = {.token = new_token(),
                   .loadout = hello.loadout,
                   .wanted = hello.profile,
                   .pass = hello.pass,
                   .credentials = credentials};
  lobby_.members[seat] = {members_ever_, presentable(hello.profile, seat)};
  if (hello.team != Team::none && has_room_on(hello.team, seat)) lobby_.members[seat].team = hello.team;
  if (playing()) match_->seat_person(seat, lobby_.members[seat], hello.loadout, lobby_.people());
  fill_with_bots(lobby_.people());
  if (lobby_.host == nobody) {
    lobby_.host = seat;
    if (lobby_.settings.auto_start && !playing()) start_at_ = now_;
  }
  tell("joined");
  return seat;
}

void Room::take_back(Seat seat, const Hello& hello) {
  if (Guest* old = guest_at(seat)) {
    old->seat = nobody;
    refuse(*old, Refusal::replaced);
  }
  lobby_.members[seat].away = false;
  people_[seat].loadout = hello.loadout;
  if (playing()) match_->choose(seat, {match_->match().setup().permits.fit(hello.loadout)});
  tell("returned");
}

void Room::handle(Guest& guest, Goodbye /*goodbye*/) {
  guest.leaving = true;
  vacate(std::exchange(guest.seat, nobody), "goodbye");
}

Team Room::team_of(Seat seat) const {
  return playing() ? match_->match().state().players[seat].team : lobby_.team_of(seat);
}

// Between matches, those who have not chosen are counted on the other side, where they would be put.
bool Room::has_room_on(Team team, Seat seat) const {
  const bool in_teams = playing() && match_->match().setup().mode->lineup == Lineup::two_teams;
  int already = 0;
  for (Seat other = 0; other < max_players; ++other) {
    const Member& member = lobby_.members[other];
    already += other != seat && member.id != 0 && (in_teams ? team_of(other) : member.team) == team;
  }
  return may_join(already, lobby_.people());
}

void Room::handle(Guest& guest, Siding siding) {
  const bool staying = siding.team == Team::none || siding.team == team_of(guest.seat);
  if (!staying && !has_room_on(siding.team, guest.seat)) return deny(guest, Denial::uneven_teams);
  lobby_changed_ |= std::exchange(lobby_.members[guest.seat].team, siding.team) != siding.team;
  if (playing() && !staying) match_->change_team(guest.seat, siding.team);
}

void Room::remove(Seat seat) {
  if (bars_.size() == most_bars) bars_.erase(bars_.begin());
  bars_.push_back({people_[seat].token, people_[seat].address, now_ + seconds_barred});
  if (Guest* guest = guest_at(seat)) return refuse(*guest, Refusal::removed);
  vacate(seat, "refused");
}

void Room::vacate(Seat seat, std::string_view why) {
  report(seat);
  if (const Person& person = people_[seat]; !person.address.empty())
    origin_of(person.address).chat = person.chat;
  lobby_.members[seat] = {};
  people_[seat] = {};
  voice_.unseat(seat);
  lobby_changed_ = true;
  if (lobby_.host == seat) lobby_.host = heir_in(lobby_);
  if (match_) match_->unseat(seat);
  tell("left", why);
  if (lobby_.people() > 0) return fill_with_bots(lobby_.people());
  empty_since_ = now_;
  end_match("deserted");
}

void Room::fill_with_bots(int people) {
  if (!playing()) return;
  // The settings may already name the next match's mode.
  RoomSettings settings = lobby_.settings;
  settings.mode = match_->match().setup().mode->id;
  match_->keep_bots(bots_beside(people, settings), settings.difficulty);
}

Guest* Room::guest_at(Seat seat) {
  const auto found = std::ranges::find(guests_, seat, &Guest::seat);
  return found == guests_.end() ? nullptr : &*found;
}

}  // namespace qm::shooter
