#pragma once

#include "games/shooter/net/client.hpp"
#include "games/shooter/view/match/camera_rig.hpp"
#include "games/shooter/view/match/creatures_view.hpp"
#include "games/shooter/view/match/effects.hpp"
#include "games/shooter/view/models/first_person.hpp"
#include "games/shooter/view/models/pig.hpp"
#include "games/shooter/view/session.hpp"
#include "games/shooter/view/sound/soundscape.hpp"
#include "games/shooter/view/streaks/sky_view.hpp"

namespace qm::shooter {

class ModeView;

// The match's picture and sound, under the HUD.
class MatchView {
 public:
  struct Direction {
    // Where the player is looking at this very frame, without recoil, and then with it.
    Angles look;
    Angles aim;
    // In place of the player's own view, once the match is over.
    Seat admired = nobody;
    Rect admired_area;
    bool cheering = false;
    // The death camera stays where the result found it.
    bool still = false;
    // The pointer is on the weapon panel, and the world waits in grey.
    bool choosing = false;
    // Whom someone with no lives left is watching.
    Seat watched = nobody;
    // What the picture is taken from, and whether its gunner is looking closer.
    std::optional<Craft> cockpit;
    bool zoomed = false;
  };

  MatchView(Session& session, const Client& client);

  // It is all seen by the moment's `self`, who in a killcam is not the player.
  void advance(const Moment& moment, const Events& events, const Direction& direction, float seconds);
  void draw(const ModeView& mode);
  // Shows and sounds it. `advance` does so for all that the room tells.
  void notice(const Event& event);

  Angles look() const { return direction_.look; }
  Soundscape& sound() { return sound_; }
  float clock() const { return clock_; }
  const CameraRig& rig() const { return rig_; }
  // As it is drawn.
  const Moment& moment() const { return moment_; }
  // The figure whose eyes the picture is from, or the craft.
  const Figure* eyes() const;
  const Craft* cockpit() const { return direction_.cockpit ? &*direction_.cockpit : nullptr; }
  // Through the door gunner's rifle.
  bool is_scoped() const {
    return cockpit() != nullptr && direction_.zoomed && sky_gun(cockpit()->ordnance()).scoped;
  }
  // A Fim da chapa has ended the match, and the picture is of its cloud.
  bool shows_cloud() const;

 private:
  void aim_camera(float seconds);
  void show_shot(const Event& fired);
  const Figure* own_figure() const;
  void advance_pigs(float seconds);
  void draw_pigs(const ModeView& mode);
  void draw_flash();

  Session& session_;
  const Client& client_;
  gfx::Stage stage_;
  Spawn podium_;
  CameraRig rig_;
  Effects effects_;
  Soundscape sound_;
  std::array<Pig, max_players> pigs_;
  CreaturesView creatures_;
  SkyView sky_;
  // Those at a Chopper's door, besides those on the ground.
  std::array<std::optional<Figure>, max_players> shown_;
  FirstPerson first_person_;
  Moment moment_;
  Direction direction_;
  // They wait for the scene to begin, since only the renderer knows where a muzzle in hand shows.
  Events shots_;
  float clock_ = 0;
  float grey_ = 0;
};

}  // namespace qm::shooter
