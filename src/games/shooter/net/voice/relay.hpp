#pragma once

#include <array>
#include <vector>

#include "games/shooter/net/link.hpp"
#include "games/shooter/net/ration.hpp"
#include "games/shooter/net/voice/packet.hpp"

namespace qm::shooter {

// What became of a packet of speech. The first two count once for each listener.
enum class VoiceFate : std::uint8_t { relayed, slow_listener, too_fast };
inline constexpr std::array<std::string_view, 3> voice_fate_ids{"relayed", "slow_listener", "too_fast"};

// Passes each seat's speech to those who may hear it, on links of its own. It decodes nothing and keeps
// nothing: what a listener cannot take now is lost.
class VoiceRelay {
 public:
  static constexpr double seconds_for_hello = 5;
  // Links that have yet to say hello. One more displaces the oldest.
  static constexpr std::size_t most_strangers = 16;
  // With this much unsent on their voice link, a listener misses speech.
  static constexpr std::size_t slow_backlog = 2 << 10;

  // So many are relayed to one listener at once, which bounds what voice takes of their line. The first to
  // speak keep their places until they pause for this long.
  static constexpr int most_at_once = 4;
  static constexpr double seconds_of_pause = 0.3;

  // What it asks of its room.
  class Host {
   public:
    // Nobody, for a token that holds no seat.
    virtual Seat seat_with(std::string_view token) const = 0;
    virtual bool may_hear(Seat listener, Seat speaker, bool team_only) const = 0;
    // Their snapshots are waiting to go, and voice must leave the line to those.
    virtual bool is_behind(Seat seat) const = 0;
    virtual void tell(std::string_view what, std::string_view why) const = 0;
    virtual void count(VoiceFate fate) const = 0;

   protected:
    ~Host() = default;
  };

  explicit VoiceRelay(const Host& host) : host_(host) {}

  void admit(std::unique_ptr<Link> link, double now);
  // Call it when a link has a message or has closed, and at `next_call`.
  void attend(double now);
  double next_call() const;
  // As of the last `attend`.
  double now() const { return now_; }
  // The seat has been given up or taken away.
  void unseat(Seat seat);
  void close();

 private:
  struct Stranger {
    std::unique_ptr<Link> link;
    double arrived_at = 0;
  };

  // The rations belong to the seat, so dialling again renews nothing.
  struct Talker {
    std::unique_ptr<Link> link;
    std::uint16_t ignored = 0;
    // By speaker: until when they have a place in this listener's ear.
    std::array<double, max_players> heard_until{};
    // Speech comes at 50 packets a second. Any beyond the first ration are dropped, and beyond the second
    // the link is.
    Ration speech{60, 50};
    Ration messages{150, 300};
  };

  void greet(Stranger& stranger, double now);
  void listen_to(Seat seat, double now);
  void relay(const VoicePacket& speech);
  void refuse(std::unique_ptr<Link>& link, std::string_view why) const;
  void hang_up(Seat seat, std::string_view why);

  const Host& host_;
  double now_ = 0;
  std::vector<Stranger> strangers_;
  std::array<Talker, max_players> talkers_;
};

}  // namespace qm::shooter
