#pragma once

#include "games/shooter/view/hud/crosshair.hpp"
#include "games/shooter/view/match/match_view.hpp"

namespace qm::shooter {

// The seconds before a death, again, through the killer's eyes or their aircraft's. It begins once the stamp
// has landed and is over before the player may be born again.
class Killcam {
 public:
  // Whether a mode's deaths have one at all, and whether this one has.
  static bool suits(const Mode& mode);
  static bool suits(const Client& client, const Event& death);

  Killcam(const Client& client, const Event& death);

  // Gives the seconds that have passed in the picture.
  float advance(float real_seconds);
  bool rolling() const { return wait_ <= 0 && !over(); }
  bool over() const { return tick_ >= end_; }

  // While it is rolling.
  const Moment& moment() const { return moment_; }
  const Events& events() const { return events_; }
  MatchView::Direction direction() const;
  // Its frame, the killer's sights, and the button that skips it. True if it was skipped by the key that
  // also asks to be born again.
  bool draw(Session& session, const MatchView& view, float seconds);

 private:
  const Craft* craft_in(const Moment& moment) const;
  bool has_viewpoint(const Moment& moment) const;

  const Client& client_;
  Event death_;
  float wait_;
  double start_;
  double tick_;
  double end_;
  Moment moment_;
  Events events_;
  // The last that was seen of it, since a missile does not outlast its kill.
  std::optional<Craft> cockpit_;
  Crosshair crosshair_;
};

}  // namespace qm::shooter
