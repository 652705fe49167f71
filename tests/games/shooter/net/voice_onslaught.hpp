#pragma once

#include <span>

#include "games/shooter/net/connection.hpp"
#include "games/shooter/net/room.hpp"
#include "games/shooter/net/voice/line.hpp"

// Any bytes at all on a voice link, in both directions. Shared by the property test and the fuzzer.
namespace qm::shooter {

inline std::vector<std::string> honest_speech() {
  using enum VoicePacket::Kind;
  return {VoicePacket{.kind = ignoring, .number = 4}.bytes(), VoicePacket{to_all, 0, 1, "hello"}.bytes(),
          VoicePacket{to_team, 0, 2, "psst"}.bytes(), VoicePacket{to_all, 0, 3, "again"}.bytes()};
}

// How many of a rival's packets a player heard, or nothing if they heard what they should not have, or lost
// their line.
inline std::optional<int> assail_voice(std::span<const std::string> messages) {
  Room room({.settings = {.mode = "domination", .bots = 0}}, 0);
  const auto dial_by = [&room](void (Room::*admit)(std::unique_ptr<Link>, double)) {
    return [&room, admit] {
      auto [near, far] = make_loopback();
      (room.*admit)(std::move(far), 0);
      return std::move(near);
    };
  };
  Connection rival(dial_by(&Room::admit), {.hello = {.team = Team::red}}, 0);
  Connection player(dial_by(&Room::admit), {.hello = {.team = Team::blue}}, 0);
  room.attend(0);
  rival.attend(0);
  player.attend(0);
  const std::unique_ptr<Link> mouth = dial_by(&Room::admit_voice)();
  mouth->send(VoicePacket{.number = voice_version, .body = rival.token()}.bytes());
  VoiceLine ear(dial_by(&Room::admit_voice), player.token());
  ear.attend(0);

  auto [near, false_room] = make_loopback();
  VoiceLine deceived([&near] { return std::move(near); }, "token");
  for (const std::string& message : messages) {
    mouth->send(message);
    false_room->send(message);
  }
  room.attend(0);
  const std::vector<VoicePacket> heard = ear.attend(0);
  const auto is_fair = [&](const VoicePacket& speech) {
    return speech.kind == VoicePacket::Kind::to_all && speech.seat == rival.seat();
  };
  const auto is_playable = [](const VoicePacket& speech) {
    return is_player(speech.seat) && !speech.body.empty();
  };
  const bool sound = ear.ready() && std::ranges::all_of(heard, is_fair) &&
                     std::ranges::all_of(deceived.attend(0), is_playable);
  return sound ? std::optional<int>(heard.size()) : std::nullopt;
}

}  // namespace qm::shooter
