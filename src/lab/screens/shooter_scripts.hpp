#pragma once

#include <functional>

#include "games/shooter/maps/maps.hpp"
#include "games/shooter/view/preferences.hpp"
#include "games/shooter/view/shooter_game.hpp"
#include "lab/screens/rig.hpp"

namespace qm::lab {

// A player with some matches behind them, whose looks do not change with the lab's pace.
shooter::Save seasoned_shooter();
void open_shooter(Rig& rig, const shooter::Save& save);
// What the game tells of the match in progress.
Json match_of(const Rig& rig);

// Alone, at one of a map's viewpoints.
void stand_at_viewpoint(Rig& rig, const shooter::Save& save, const shooter::MapEntry& entry, int viewpoint);
// From the air.
void exhibit(Rig& rig, const shooter::MapEntry& entry, bool haunted = false);
// Only what `draw` draws.
void exhibit(Rig& rig, std::function<void(shooter::Session&)> draw,
             shooter::Looks looks = shooter::Looks::high);
shooter::Spawn spawn_at(const shooter::Viewpoint& viewpoint);
int most_open_viewpoint(const shooter::World& world);
// With every spawn in the open in front of that viewpoint, so that everyone fights in one picture.
void open_brawl(Rig& rig, const shooter::Save& save, shooter::OfflineOptions options);

// A mode on a map whose spawns or bases `arrange` may move, to spare a script the walk.
void open_mode(Rig& rig, std::string_view mode, std::string_view map, shooter::OfflineOptions options,
               const std::function<void(shooter::Map&)>& arrange = {},
               shooter::Team team = shooter::Team::red);
// Those that the modes' scenes and tests share. All are on the arena.
// In sight of the first zone.
void open_by_the_zone(Rig& rig, int bots, int seconds = 0);
// The attack is born a few paces from site A.
void open_at_the_site(Rig& rig, shooter::Team team, int bots);

// A deathmatch among slow bots, under way, which the player began with these, or else a bot.
void open_with_prizes(Rig& rig, const shooter::Prizes& prizes, bool for_bot = false);

// Plays through the mouse and keys, or with thumbs if the rig was opened for touch.
class Gunner {
 public:
  struct Sighting {
    float distance = 0;
    // From the aim, in radians.
    float off = 0;
  };

  explicit Gunner(Rig& rig) : rig_(rig) {}

  // In radians, right and up.
  void turn(float yaw, float pitch);
  void hold(std::string_view key, std::string_view touch_control, bool down);
  void tap(std::string_view key, std::string_view touch_control);
  void fire(bool down);
  void aim(bool down);
  void walk(bool forward);
  void let_go();
  // In a straight line to where the mode wants the player, or near it.
  void walk_to_goal(float within);
  // Returns how far off it is.
  float face_goal();

  // Turns this share of the way toward whoever is nearest in sight.
  std::optional<Sighting> track(float share = 0.7f);
  // One frame's choices: shoots whoever is nearest in sight, or roams, or is born again.
  void act(bool shoots = true);
  // Until the match's state is as wanted. Notes it as trouble if the seconds run out first.
  void play_until(const std::function<bool(const Json&)>& done, double most_seconds, bool shoots = true);

 private:
  void put_finger(int finger, bool down, Vec2 at);
  void roam(const Json& match);

  Rig& rig_;
  std::array<std::optional<Vec2>, 4> fingers_;
  bool firing_ = false;
  bool walking_ = false;
  Vec2 last_place_;
  int frames_ = 0;
};

}  // namespace qm::lab
