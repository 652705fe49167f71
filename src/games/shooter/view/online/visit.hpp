#pragma once

#include "games/shooter/view/online/chat_box.hpp"
#include "games/shooter/view/online/directory.hpp"
#include "games/shooter/view/online/invitation.hpp"
#include "games/shooter/view/online/voice_chat.hpp"

namespace qm::shooter {

// A stay in a room on a server: all that lasts from one screen there to the next.
class Visit {
 public:
  // The token, if any, asks for a seat back.
  Visit(Session& session, VoiceChat& voice_chat, const std::string& server, const RoomCard& room,
        std::string token);
  Visit(const Visit&) = delete;
  Visit& operator=(const Visit&) = delete;
  // Gives up the seat. A page that is reloaded never gets here, and so keeps it.
  ~Visit();

  // Hears the room, and tells it of changes to the player's name, look and weapons.
  void attend();
  // The host's changes, which are also remembered for the next room that they create.
  void change_settings(const RoomSettings& settings);
  Json inspect() const;

  const Invitation invitation;
  // The account's token for the server that was asked, or empty.
  const std::string pass;
  Connection connection;
  ChatLog chat_log;
  ChatBox chat_box;
  VoiceChat& voice;

 private:
  void send_wishes();

  Session& session_;
  // Nothing during a match, whose screen decides when to send it.
  std::optional<Loadout> loadout_sent_;
};

// What everyone but the host is waiting for.
std::string waiting_text(ui::Ui& ui, const Connection& connection);
// The host's button, with the seconds left if the match would start by itself.
std::string with_countdown(std::string text, const Connection& connection);

}  // namespace qm::shooter
