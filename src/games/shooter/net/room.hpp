#pragma once

#include <functional>
#include <list>

#include "games/shooter/net/credentials.hpp"
#include "games/shooter/net/guest.hpp"
#include "games/shooter/net/room_match.hpp"
#include "games/shooter/net/venues.hpp"
#include "games/shooter/net/voice/relay.hpp"

namespace qm::shooter {

struct RoomOptions {
  // They have passed their check.
  RoomSettings settings;
  // They outlive the room. Without them, only `begin` can start a match.
  const Venues* venues = nullptr;
  std::uint64_t seed = 0;
  // Text that nobody could guess, of at most `max_id_bytes`. Without it, tokens come from the seed.
  std::function<std::string()> make_token;
  // For logs and counters. `what` is joined, returned, dropped, left, refused, denied, match_began,
  // match_ended, voice_opened or voice_closed, and `why` is an id from a short fixed list, or empty. Neither
  // holds what a player typed.
  std::function<void(std::string_view what, std::string_view why)> on_news;
  // Sees all of a match's events, once each.
  std::function<void(const Match&)> on_events;
  std::function<void(VoiceFate)> on_voice;
  // Each is to be answered through `vouch`, once, and not from within this call. Without it all are guests.
  std::function<void(Enquiry)> on_enquiry;
  // In one batch when a rewarded match ends, and for each who leaves it sooner.
  std::function<void(int match, const Mode&, std::span<const Stint>)> on_stints;
  // Offline there is nobody to check a backpack, or to impress.
  bool trusts_looks = false;
};

// People, their settings and their matches, with links in and out. It believes nothing but commands, and has
// no clock, socket or thread of its own. Times are seconds on any steady clock.
class Room final : VoiceRelay::Host {
 public:
  static constexpr double seconds_for_hello = 5;
  // For an enquiry's answer, after which a newcomer is seated as a guest and asked about again later.
  static constexpr double seconds_for_vouching = 2;
  static constexpr double seconds_between_enquiries = 5;
  static constexpr double seconds_empty = 120;
  static constexpr int countdown_ticks = ticks(3);
  // From a result to the next match, where they start by themselves.
  static constexpr double seconds_between_matches = 15;
  static constexpr double seconds_barred = 600;
  // A link must have lasted this long for its seat to be kept against a newcomer to a full room.
  static constexpr double seconds_to_settle = 5;
  // Links that have yet to say hello. One more displaces the oldest.
  static constexpr std::size_t most_strangers = 16;

  Room(RoomOptions options, double now);
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;

  // Whoever is at the other end gets a seat once they have said hello.
  void admit(std::unique_ptr<Link> link, double now);
  // Reads the links and minds the time. Call it when a link has a message or has closed, and at `next_call`.
  void attend(double now);
  // A second link of someone who has a seat, for speech alone. `attend` reads these too, with all the rest.
  void admit_voice(std::unique_ptr<Link> link, double now);
  void attend_voice(double now);
  // Nothing, if the accounts cannot be read just now.
  void vouch(int enquiry, const std::optional<Credentials>& credentials, double now);
  // One sixtieth of a second of the match. Only a room that is `playing` needs it.
  void tick(double now);
  // Tells everyone that the server is closing, and lets their links go.
  void close();

  // When `attend` next has work that no link will announce; infinity for never.
  double next_call() const;
  bool playing() const { return lobby_.playing; }
  // Nobody has had a seat for `seconds_empty`.
  bool abandoned(double now) const;
  const Lobby& lobby() const { return lobby_; }

  // Starts any match, whatever the settings say: for offline play and the lab. See RoomMatch::Plan.
  void begin(const MatchSetup& setup, int countdown = 0);
  // Null before the first, and after one has been stopped.
  const Match* match() const { return match_ ? &match_->match() : nullptr; }

 private:
  static inline const Ration fresh_chat{0.5, 4};

  // What the room knows of a member and tells nobody else.
  struct Person {
    struct Asking {
      int number = 0;
      Profile about;
    };

    std::string token;
    std::string address;
    Loadout loadout;
    double away_since = 0;
    // Their last link was too brief for them to keep anyone else out.
    bool fleeting = false;
    int round_trip_ms = 0;
    Ration chat = fresh_chat;
    // As they asked for it. The lobby has it as it is shown.
    Profile wanted;
    std::string pass;
    Credentials credentials;
    std::optional<Asking> enquiry;
    // When to ask again, after an enquiry that went unanswered.
    std::optional<double> ask_at;
  };

  // What an address has lately used, so that leaving and joining again renews nothing.
  struct Origin {
    std::string address;
    Ration seats{0.2, 2 * max_players};
    Ration chat = fresh_chat;
  };

  // Keeps out someone whom the host has removed.
  struct Bar {
    std::string token;
    std::string address;
    double until = 0;
  };

  // room.cpp
  void listen_to(Guest& guest);
  void act_on(Guest& guest, const ClientMessage& message);
  void refuse(Guest& guest, Refusal refusal);
  void deny(Guest& guest, Denial denial);
  void drop(Guest& guest, std::string_view why);
  void see_off();
  void mind_the_time();
  void send_snapshots();
  void send_changes();
  void tell(std::string_view what, std::string_view why = {}) const override;

  // room_voice.cpp
  bool may_hear(Seat listener, Seat speaker, bool team_only) const override;
  bool is_behind(Seat seat) const override;
  void count(VoiceFate fate) const override;

  // room_accounts.cpp
  int enquire(const std::string& pass, const Profile& wanted);
  bool adopt(Seat seat, const Credentials& credentials);
  void ask_about(Seat seat);
  Seat seat_of(AccountId account) const;
  Profile presentable(const Profile& wanted, Seat seat) const;
  void restyle(Seat seat, const Profile& wanted);
  void handle(Guest& guest, const Profile& profile);
  void report(std::optional<Seat> only = {});

  // room_seats.cpp
  Seat seat_with(std::string_view token) const override;
  void handle(Guest& guest, const Hello& hello);
  void let_in(Guest& guest, const std::optional<Credentials>& credentials);
  void give_seat(Guest& guest, const Hello& hello, const Credentials& credentials);
  void handle(Guest& guest, Goodbye goodbye);
  void handle(Guest& guest, Siding siding);
  Team team_of(Seat seat) const;
  bool has_room_on(Team team, Seat seat) const;
  bool is_barred(const std::string& token, const std::string& address) const;
  Origin& origin_of(const std::string& address);
  bool make_room();
  std::string new_token();
  Seat seat_newcomer(const Hello& hello, const Credentials& credentials);
  void take_back(Seat seat, const Hello& hello);
  void remove(Seat seat);
  void vacate(Seat seat, std::string_view why);
  void fill_with_bots(int people);
  Guest* guest_at(Seat seat);

  // room_requests.cpp
  void handle(Guest& guest, const Commands& commands);
  void handle(Guest& guest, const Choice& choice);
  void handle(Guest& guest, const RoomSettings& settings);
  void handle(Guest& guest, const Order& order);
  void handle(Guest& guest, const Say& say);
  void handle(Guest& guest, const Ping& ping);
  void start(bool on_next_map);
  void end_match(std::string_view why);
  void plan_next_match();

  RoomOptions options_;
  double now_;
  Random random_;
  Lobby lobby_;
  std::array<Person, max_players> people_;
  std::list<Guest> guests_;
  VoiceRelay voice_{*this};
  std::vector<Bar> bars_;
  std::list<Origin> origins_;
  std::optional<RoomMatch> match_;
  Roster roster_sent_;
  bool lobby_changed_ = false;
  int members_ever_ = 0;
  int matches_ever_ = 0;
  int tokens_ever_ = 0;
  int enquiries_ever_ = 0;
  double empty_since_;
  double ended_at_ = 0;
  std::optional<double> start_at_;
};

}  // namespace qm::shooter
