#include "games/shooter/net/voice/line.hpp"

#include <algorithm>

namespace qm::shooter {

using Kind = VoicePacket::Kind;

std::vector<VoicePacket> VoiceLine::attend(double now, std::uint16_t ignored) {
  if (!link_ && now < dial_at_) return {};
  if (!link_) {
    link_ = dial_();
    link_->send(VoicePacket{.kind = Kind::hello, .number = voice_version, .body = token_}.bytes());
    check_at_ = now;
  }
  std::vector<VoicePacket> speech = receive(ignored);
  stalled_ = now - unanswered_since_.value_or(now) > seconds_to_stall;
  if (!link_->open() || now - unanswered_since_.value_or(now) > longest_silence) {
    link_.reset();
    unanswered_since_.reset();
    ready_ = false;
    pause_ = std::clamp(2 * pause_, 0.5, longest_pause);
    dial_at_ = now + pause_;
  } else if (std::exchange(ignored_, ignored) != ignored || now >= check_at_) {
    link_->send(VoicePacket{.kind = Kind::ignoring, .number = ignored}.bytes());
    check_at_ = now + seconds_between_checks;
    unanswered_since_ = unanswered_since_.value_or(now);
  }
  return speech;
}

std::vector<VoicePacket> VoiceLine::receive(std::uint16_t ignored) {
  std::vector<VoicePacket> speech;
  while (const std::optional<std::string> bytes = link_->receive()) {
    std::optional<VoicePacket> packet = VoicePacket::read(*bytes);
    if (!packet) continue;
    ready_ = true;
    pause_ = 0;
    unanswered_since_.reset();
    if (packet->is_speech() && (ignored >> packet->seat & 1) == 0) speech.push_back(std::move(*packet));
  }
  return speech;
}

void VoiceLine::send(const VoicePacket& speech) {
  if (ready_ && !stalled_ && !speech.body.empty() && speech.body.size() <= max_voice_body_bytes)
    link_->send(speech.bytes());
}

}  // namespace qm::shooter
