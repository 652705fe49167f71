#pragma once

#include "games/shooter/net/local_room.hpp"
#include "games/shooter/view/brecho/payout.hpp"
#include "games/shooter/view/controls/controls.hpp"
#include "games/shooter/view/controls/pointer_grip.hpp"
#include "games/shooter/view/hud/hud.hpp"
#include "games/shooter/view/match/afterglow.hpp"
#include "games/shooter/view/match/death_screen.hpp"
#include "games/shooter/view/match/killcam.hpp"
#include "games/shooter/view/match/results.hpp"
#include "games/shooter/view/menu/locker.hpp"
#include "games/shooter/view/modes/weapon_panel.hpp"
#include "games/shooter/view/online/match_overlay.hpp"
#include "games/shooter/view/online/room_dialogs.hpp"

namespace qm::shooter {

// One match, from the first spawn to the final board. Nothing in it lives on into the next. Offline it
// has a room of its own, which stops when the player does; online, the room goes on regardless.
class MatchScreen {
 public:
  // In the canvas's units. On a narrower screen the match waits.
  static constexpr float least_width = 600;

  MatchScreen(Session& session, Map map, const OfflineOptions& options);
  MatchScreen(Session& session, Visit& visit, std::shared_ptr<Client> client);
  MatchScreen(const MatchScreen&) = delete;
  MatchScreen& operator=(const MatchScreen&) = delete;
  ~MatchScreen();

  Sequel frame();
  void pause();

  std::string_view map_id() const { return client_.world().map().id; }
  Json inspect() const;

 private:
  struct Online {
    Visit& visit;
    MatchOverlay overlay;
    RoomDialogs dialogs;
  };

  MatchScreen(Session& session, std::unique_ptr<LocalRoom> room, Visit* visit,
              std::shared_ptr<Client> client);

  bool chatting() const { return online_ && online_->visit.chat_box.is_open(); }
  bool playing() const { return !locker_ && !afterglow_ && !too_narrow() && !chatting(); }
  bool running() const { return online_ || playing(); }
  bool board_is_up() const { return afterglow_ && afterglow_->age() >= Afterglow::slow_seconds; }
  float share_of_tick() const;
  bool too_narrow() const;
  void watch_for_interruptions();
  void read_shortcuts();
  void run_ticks();
  void notice(const Event& event);
  void finish();
  void send_loadout(bool at_once);
  MatchView::Direction direction(const std::optional<Craft>& cockpit) const;
  bool draw_killcam(float seconds);
  void draw_match();
  void draw_overlays(float seconds);

  // match_pause.cpp
  std::string pause_note() const;
  Sequel draw_pause();
  Sequel confirm_leaving();
  Sequel ask_for_landscape();

  Session& session_;
  ui::Ui& ui_;
  // Null online.
  std::unique_ptr<LocalRoom> room_;
  Connection& connection_;
  std::shared_ptr<Client> kept_client_;
  Client& client_;
  std::optional<Online> online_;
  std::optional<Payout> payout_;
  MatchView view_;
  std::unique_ptr<ModeView> mode_;
  Hud hud_;
  WeaponPanel panel_;
  Controls controls_;
  PointerGrip grip_;
  Loadout loadout_sent_;
  // The bots and the clock wait until the player takes the controls, unless the mode begins with a wait.
  bool begun_;
  // Of a tick that has begun and not yet been run.
  double seconds_owed_ = 0;
  Angles recoil_before_;
  std::optional<DeathScreen> death_;
  std::optional<Killcam> killcam_;
  std::optional<Afterglow> afterglow_;
  std::optional<Locker> locker_;
  bool lock_refused_ = false;
  bool resuming_ = false;
  bool confirming_leave_ = false;
  bool dead_at_result_ = false;
  bool shown_ = false;
};

}  // namespace qm::shooter
