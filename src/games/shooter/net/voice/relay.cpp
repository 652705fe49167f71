#include "games/shooter/net/voice/relay.hpp"

#include <algorithm>
#include <limits>

namespace qm::shooter {

using Kind = VoicePacket::Kind;

void VoiceRelay::admit(std::unique_ptr<Link> link, double now) {
  if (strangers_.size() == most_strangers) {
    refuse(strangers_.front().link, "voice_no_hello");
    strangers_.erase(strangers_.begin());
  }
  strangers_.push_back({std::move(link), now});
}

void VoiceRelay::attend(double now) {
  now_ = now;
  for (Stranger& stranger : strangers_) greet(stranger, now);
  std::erase_if(strangers_, [](const Stranger& stranger) { return !stranger.link; });
  for (Seat seat = 0; seat < max_players; ++seat) listen_to(seat, now);
}

double VoiceRelay::next_call() const {
  return strangers_.empty() ? std::numeric_limits<double>::infinity()
                            : strangers_.front().arrived_at + seconds_for_hello;
}

void VoiceRelay::unseat(Seat seat) {
  hang_up(seat, "unseated");
  talkers_[seat] = {};
}

void VoiceRelay::close() {
  strangers_.clear();
  talkers_ = {};
}

void VoiceRelay::greet(Stranger& stranger, double now) {
  const std::optional<std::string> bytes = stranger.link->receive();
  if (!bytes) {
    if (now >= stranger.arrived_at + seconds_for_hello) return refuse(stranger.link, "voice_no_hello");
    if (!stranger.link->open()) stranger.link.reset();
    return;
  }
  const std::optional<VoicePacket> hello = VoicePacket::read(*bytes);
  if (!hello || hello->kind != Kind::hello || hello->number != voice_version)
    return refuse(stranger.link, "voice_bad_message");
  const Seat seat = host_.seat_with(hello->body);
  if (seat == nobody) return refuse(stranger.link, "voice_no_seat");
  hang_up(seat, "replaced");
  talkers_[seat].link = std::move(stranger.link);
  host_.tell("voice_opened", {});
}

void VoiceRelay::listen_to(Seat seat, double now) {
  Talker& talker = talkers_[seat];
  if (!talker.link) return;
  while (const std::optional<std::string> bytes = talker.link->receive()) {
    if (!talker.messages.take(now)) return refuse(talker.link, "voice_flooding");
    std::optional<VoicePacket> packet = VoicePacket::read(*bytes);
    if (!packet || packet->kind == Kind::hello) return refuse(talker.link, "voice_bad_message");
    packet->seat = seat;
    if (packet->is_speech()) {
      talker.speech.take(now) ? relay(*packet) : host_.count(VoiceFate::too_fast);
    } else {
      talker.ignored = packet->number;
      if (talker.link->backlog() <= slow_backlog) talker.link->send(packet->bytes());
    }
  }
  if (!talker.link->open()) hang_up(seat, "closed");
}

void VoiceRelay::relay(const VoicePacket& speech) {
  const std::string bytes = speech.bytes();
  for (Seat seat = 0; seat < max_players; ++seat) {
    Talker& listener = talkers_[seat];
    if (seat == speech.seat || !listener.link || (listener.ignored >> speech.seat & 1) != 0 ||
        !host_.may_hear(seat, speech.seat, speech.kind == Kind::to_team))
      continue;
    const auto has_place = [this](double until) { return now_ < until; };
    const bool crowded = !has_place(listener.heard_until[speech.seat]) &&
                         std::ranges::count_if(listener.heard_until, has_place) >= most_at_once;
    const bool slow = crowded || listener.link->backlog() > slow_backlog || host_.is_behind(seat);
    if (!slow) {
      listener.link->send(bytes);
      listener.heard_until[speech.seat] = now_ + seconds_of_pause;
    }
    host_.count(slow ? VoiceFate::slow_listener : VoiceFate::relayed);
  }
}

void VoiceRelay::refuse(std::unique_ptr<Link>& link, std::string_view why) const {
  link.reset();
  host_.tell("refused", why);
}

void VoiceRelay::hang_up(Seat seat, std::string_view why) {
  if (std::exchange(talkers_[seat].link, nullptr)) host_.tell("voice_closed", why);
}

}  // namespace qm::shooter
