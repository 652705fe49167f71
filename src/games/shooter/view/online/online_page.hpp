#pragma once

#include "games/shooter/view/menu/backdrop.hpp"
#include "games/shooter/view/online/directory.hpp"
#include "games/shooter/view/online/voice_chat.hpp"

namespace qm::shooter {

// The ways into a room, and the choice of server.
class OnlinePage {
 public:
  struct Request {
    std::optional<Errand> errand;
    bool back = false;
  };

  OnlinePage(Session& session, VoiceChat& voice);

  Request frame(std::optional<Backdrop>& backdrop);
  Json inspect_rooms() const;

 private:
  void draw_top_bar(Rect bar);
  void draw_ways_in(Rect& column, bool small);
  void draw_join(Rect& column);
  void draw_server(Rect row);
  void draw_rooms(Rect& column);
  void draw_voice(Rect area);
  void draw_server_dialog();

  Session& session_;
  ui::Ui& ui_;
  VoiceChat& voice_;
  RoomList list_;
  Request request_;
  std::string code_;
  bool code_refused_ = false;
  // While its dialog is open.
  std::optional<std::string> server_typed_;
  bool server_refused_ = false;
};

}  // namespace qm::shooter
