#pragma once

#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/match/match_view.hpp"
#include "games/shooter/view/modes/signs.hpp"

namespace qm::shooter {

// All that one mode adds to the picture, the HUD and the sound of a match.
class ModeView {
 public:
  ModeView(Session& session, const Client& client) : session_(session), ui_(session.ui), client_(client) {}
  ModeView(const ModeView&) = delete;
  ModeView& operator=(const ModeView&) = delete;
  virtual ~ModeView() = default;

  virtual void notice(const Event& /*event*/) {}
  // Once a frame, with no seconds while the match stands still.
  virtual void advance(MatchView& /*view*/, float /*seconds*/) {}
  virtual const audio::Tune& tune() const;

  virtual Outfit outfit_of(Seat seat) const;
  virtual void draw_in_world(const MatchView& /*view*/) const {}
  virtual Colour haze_at(Vec3 /*eye*/) const { return palette::clear; }

  // The scores at the top, and whatever marks places.
  virtual void draw_hud(const MatchView& view) = 0;
  // What to do now, if there is anything to say. It takes the place of a newcomer's hints.
  bool draw_advice(float seconds);
  // A banner is up.
  bool is_announcing() const { return banner_.showing(); }
  // The share of an intermission that is to come, and whether nobody can move during one.
  virtual float intermission_left() const { return 0; }
  virtual bool holds_players_still() const { return false; }
  // The player has no life left to come back with.
  virtual bool is_out() const { return false; }
  // The line under the result.
  virtual std::string verdict() const;
  // For the tests.
  virtual Json inspect() const { return {}; }

 protected:
  struct Advice {
    std::string text;
    Colour colour = hud::cream;
  };
  virtual Advice advice() const { return {}; }
  // The mode's own. A room that sent another kind gets a blank one.
  template <typename Kind>
  const Kind& objective() const {
    static const Kind blank;
    const Kind* told = std::get_if<Kind>(&client_.newest().objective);
    return told != nullptr ? *told : blank;
  }
  Vec3 own_feet() const { return client_.prediction().fighter().body.position; }

  Session& session_;
  ui::Ui& ui_;
  const Client& client_;
  Banner banner_;
};

inline Json describe(Vec3 point) { return Json::object({{"x", point.x}, {"y", point.y}, {"z", point.z}}); }

std::unique_ptr<ModeView> make_mode_view(Session& session, const Client& client);

std::unique_ptr<ModeView> view_domination(Session& session, const Client& client);
std::unique_ptr<ModeView> view_bomb(Session& session, const Client& client);
// They quicken as the fuse burns.
float seconds_between_beeps(int ticks_left);
std::unique_ptr<ModeView> view_invasion(Session& session, const Client& client);
std::unique_ptr<ModeView> view_training(Session& session, const Client& client);

}  // namespace qm::shooter
