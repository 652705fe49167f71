#pragma once

#include "games/shooter/view/match/match_screen.hpp"
#include "games/shooter/view/online/lobby_screen.hpp"
#include "games/shooter/view/online/online_page.hpp"

namespace qm::shooter {

// Online play from the first page to the last match. The screen follows from the state of the connection,
// so whatever has happened while nothing was drawn, the next frame is the right one.
class OnlinePlay {
 public:
  explicit OnlinePlay(Session& session);

  // To the room that the launch named, with no click.
  void follow_launch();
  // False when the player goes back to the menu.
  bool frame();
  // All that must go on without frames.
  void attend();

  MatchScreen* match() { return match_ ? &*match_ : nullptr; }
  const MatchScreen* match() const { return match_ ? &*match_ : nullptr; }
  Json inspect() const;

 private:
  void set_out(const Errand& errand);
  void arrive(const RoomCard& room);
  void attend_room();
  void note_seat();
  bool room_has_gone();
  void close_room();
  void give_up();
  void follow_match();
  void draw_room();
  bool draw_page();
  void draw_waiting();

  Session& session_;
  ui::Ui& ui_;
  std::optional<Backdrop> backdrop_;
  VoiceChat voice_;
  OnlinePage page_;
  Errand errand_;
  std::optional<RoomRequest> request_;
  std::optional<Problem> problem_;
  std::optional<Visit> visit_;
  bool seat_noted_ = false;
  std::string removed_from_;
  std::optional<RoomRequest> enquiry_;
  double enquire_at_ = 0;
  std::optional<LobbyScreen> lobby_;
  std::optional<MatchScreen> match_;
  // The last that has been on screen, which is not shown again once the player has gone to the lobby.
  std::shared_ptr<Client> shown_;
};

}  // namespace qm::shooter
