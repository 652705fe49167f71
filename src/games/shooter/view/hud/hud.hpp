#pragma once

#include "games/shooter/view/hud/crosshair.hpp"
#include "games/shooter/view/hud/damage_arcs.hpp"
#include "games/shooter/view/hud/hints.hpp"
#include "games/shooter/view/hud/kill_feed.hpp"
#include "games/shooter/view/hud/name_tags.hpp"
#include "games/shooter/view/hud/praise.hpp"
#include "games/shooter/view/modes/mode_view.hpp"
#include "games/shooter/view/streaks/streak_hud.hpp"

namespace qm::shooter {

// All that lies over the match and only tells.
class Hud {
 public:
  Hud(Session& session, const Client& client, ModeView& mode)
      : session_(session), client_(client), mode_(mode), streaks_(session, client) {}

  bool is_announcing() const { return mode_.is_announcing() || streaks_.is_announcing(); }
  void notice(const Event& event, Vec3 eye);
  // In place of `draw`, while a killcam has the screen.
  void pass_time(float seconds) { feed_.advance(seconds); }
  // A panel may have the foot of the screen.
  void draw(const MatchView& view, float seconds, bool with_gauges);

 private:
  void draw_veils(bool shocked, float seconds);
  void draw_corners(const Figure* figure, bool with_feed);
  void sound_alarms(float seconds);

  Session& session_;
  const Client& client_;
  ModeView& mode_;
  StreakHud streaks_;
  Crosshair crosshair_;
  DamageArcs arcs_;
  KillFeed feed_;
  NameTags name_tags_;
  Praise praise_;
  Hints hints_;
  float sting_ = 0;
  float until_heartbeat_ = 0;
  int last_second_ = 0;
};

}  // namespace qm::shooter
