#pragma once

#include "games/shooter/net/local_room.hpp"
#include "games/shooter/view/controls/controls.hpp"
#include "games/shooter/view/controls/pointer_grip.hpp"
#include "games/shooter/view/hud/hud.hpp"
#include "games/shooter/view/match/afterglow.hpp"
#include "games/shooter/view/match/death_screen.hpp"
#include "games/shooter/view/match/results.hpp"
#include "games/shooter/view/menu/locker.hpp"

namespace qm::shooter {

// One match, from the first spawn to the final board. Nothing in it lives on into the next.
class MatchScreen {
 public:
  // In the canvas's units. On a narrower screen the match waits.
  static constexpr float least_width = 600;

  MatchScreen(Session& session, Map map, const OfflineOptions& options);
  MatchScreen(const MatchScreen&) = delete;
  MatchScreen& operator=(const MatchScreen&) = delete;
  ~MatchScreen();

  Sequel frame();
  void pause();

  std::string_view map_id() const { return client_.world().map().id; }
  Json inspect() const;

 private:
  bool playing() const { return !locker_ && !afterglow_ && !too_narrow(); }
  bool too_narrow() const;
  void watch_for_interruptions();
  void read_shortcuts();
  void run_ticks();
  void notice(const Event& event);
  void finish();
  void send_loadout(bool at_once);
  MatchView::Direction direction() const;
  void draw_match();
  void draw_overlays(float seconds);
  std::string pause_note() const;
  Sequel draw_pause();

  Session& session_;
  ui::Ui& ui_;
  LocalRoom room_;
  Client& client_;
  MatchView view_;
  Hud hud_;
  Controls controls_;
  PointerGrip grip_;
  Loadout loadout_sent_;
  // The bots and the clock wait until the player takes the controls.
  bool begun_;
  // Of a tick that has begun and not yet been run.
  double seconds_owed_ = 0;
  Angles recoil_before_;
  std::optional<DeathScreen> death_;
  std::optional<Afterglow> afterglow_;
  std::optional<Locker> locker_;
  bool lock_refused_ = false;
  bool resuming_ = false;
  bool confirming_leave_ = false;
  bool dead_at_result_ = false;
  bool shown_ = false;
};

}  // namespace qm::shooter
