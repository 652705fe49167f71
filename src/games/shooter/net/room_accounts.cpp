// Who people are, and what they have done. A room never waits for the accounts' keeper: a hello is set aside
// until the answer comes, and anyone whom the keeper cannot vouch for in time plays as a guest meanwhile.
#include <algorithm>

#include "games/shooter/net/room.hpp"
#include "games/shooter/net/words.hpp"
#include "games/shooter/rules/rewards/earnings.hpp"
#include "games/shooter/rules/rewards/shop.hpp"

namespace qm::shooter {
namespace {

constexpr std::string_view guest_mark = " (conv)";

std::string name_of(const Profile& wanted, const Credentials& credentials) {
  if (credentials.account != 0) return credentials.nick;
  if (!credentials.name_taken) return wanted.name;
  return tidied(name_apart(wanted.name, {}), max_name_length - guest_mark.size()).append(guest_mark);
}

std::vector<std::string> whole_shop() {
  std::vector<std::string> ids;
  for (const Item& item : shop_items()) ids.emplace_back(item.id);
  return ids;
}

}  // namespace

int Room::enquire(const std::string& pass, const Profile& wanted) {
  options_.on_enquiry({++enquiries_ever_, pass, name_apart(wanted.name, {})});
  return enquiries_ever_;
}

void Room::vouch(int enquiry, const std::optional<Credentials>& credentials, double now) {
  now_ = now;
  for (Guest& guest : guests_)
    if (guest.hello && guest.enquiry == enquiry && !guest.leaving) let_in(guest, credentials);
  for (Seat seat = 0; seat < max_players; ++seat) {
    Person& person = people_[seat];
    if (!person.enquiry || person.enquiry->number != enquiry) continue;
    const Profile vouched = std::exchange(person.enquiry, {})->about;
    if (!credentials || !adopt(seat, *credentials)) person.ask_at = now_ + seconds_between_enquiries;
    restyle(seat, vouched);
    if (vouched != person.wanted) ask_about(seat);
  }
  attend(now);
}

// False if that must wait.
bool Room::adopt(Seat seat, const Credentials& credentials) {
  Credentials& present = people_[seat].credentials;
  // What they have done in a match stays that account's, even if its token ends meanwhile.
  if (playing() && present.account != 0 && present.account != credentials.account) return false;
  // The account may have been left on another seat while it could not be read.
  const Seat held = seat_of(credentials.account);
  const bool free = held == nobody || held == seat;
  present = free ? credentials : Credentials{.name_taken = true};
  return free;
}

// One enquiry at a time for each, however fast they change their mind.
void Room::ask_about(Seat seat) {
  Person& person = people_[seat];
  person.ask_at.reset();
  if (!person.enquiry) person.enquiry = {enquire(person.pass, person.wanted), person.wanted};
}

Seat Room::seat_of(AccountId account) const {
  const auto found =
      std::ranges::find(people_, account, [](const Person& person) { return person.credentials.account; });
  return account == 0 || found == people_.end() ? nobody : static_cast<Seat>(found - people_.begin());
}

Profile Room::presentable(const Profile& wanted, Seat seat) const {
  const Credentials& credentials = people_[seat].credentials;
  std::vector<std::string> taken;
  for (Seat other = 0; other < max_players; ++other) {
    if (other != seat)
      taken.push_back((playing() ? match_->roster().profiles[other] : lobby_.members[other].profile).name);
  }
  const Attire look = wearable(wanted.look(), options_.trusts_looks ? whole_shop() : credentials.items);
  return {.name = name_apart(name_of(wanted, credentials), taken),
          .skin = look.skin,
          .dance = look.dance,
          .pieces = look.pieces,
          .signed_in = credentials.account != 0};
}

void Room::restyle(Seat seat, const Profile& wanted) {
  const Profile shown = presentable(wanted, seat);
  lobby_changed_ |= std::exchange(lobby_.members[seat].profile, shown) != shown;
  if (playing()) match_->restyle(seat, shown);
}

// They may have bought something since, or chosen a name that is taken.
void Room::handle(Guest& guest, const Profile& profile) {
  people_[guest.seat].wanted = profile;
  options_.on_enquiry ? ask_about(guest.seat) : restyle(guest.seat, profile);
}

void Room::report(std::optional<Seat> only) {
  if (!playing() || !options_.on_stints || !is_rewarded(*match_->match().setup().mode)) return;
  std::vector<Stint> stints;
  for (Seat seat = 0; seat < max_players; ++seat) {
    const AccountId account = people_[seat].credentials.account;
    if (account != 0 && only.value_or(seat) == seat && match_->deeds_of(seat) != Deeds{})
      stints.push_back({account, lobby_.members[seat].id, match_->deeds_of(seat)});
  }
  if (!stints.empty()) options_.on_stints(match_->number(), *match_->match().setup().mode, stints);
}

}  // namespace qm::shooter
