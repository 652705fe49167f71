#include "games/shooter/net/voice/gate.hpp"

#include <algorithm>
#include <utility>

namespace qm::shooter {

std::vector<VoicePacket> VoiceGate::pass(std::string frame, float level, Opening opening) {
  // What was said before a key was pressed was not meant for the room.
  if (!opening.by_sound) held_back_.clear();
  held_back_.push_back({.number = number_++, .body = std::move(frame)});
  frames_left_ = std::max({frames_left_ - 1, opening.key_held ? after_key + 1 : 0,
                           opening.by_sound && level >= opening_level ? after_sound + 1 : 0});
  if (is_open()) return std::exchange(held_back_, {});
  if (held_back_.size() > lead_in) held_back_.erase(held_back_.begin());
  return {};
}

void VoiceGate::shut() {
  held_back_.clear();
  frames_left_ = 0;
}

}  // namespace qm::shooter
