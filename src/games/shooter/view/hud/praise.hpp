#pragma once

#include <deque>

#include "games/shooter/net/client.hpp"
#include "games/shooter/view/session.hpp"
#include "gfx/tween.hpp"

namespace qm::shooter {

// Works out which medals a kill deserves. They are only for show, so they are no business of the rules.
class MedalJury {
 public:
  // Give it every death. The ids of the player's medals, as in "shooter.medal.<id>.name".
  std::vector<std::string_view> judge(const Event& death, Seat self);

 private:
  int deaths_seen_ = 0;
  int streak_ = 0;
  int in_quick_succession_ = 0;
  int last_kill_tick_ = 0;
  Seat nemesis_ = nobody;
};

// What the player is told of their own doing: points, whom they fried, medals, and what they picked up.
class Praise {
 public:
  void notice(Session& session, const Event& event, const Client& client);
  void draw(ui::Ui& ui, float seconds, bool alive);

 private:
  struct Note {
    const gfx::Art* icon;
    std::string text;
    Colour colour;
    float age = 0;
  };

  void add(const Note& note);
  void note_camouflage(Session& session, const Client& client, WeaponId kind);
  void draw_points(ui::Ui& ui, float seconds);
  void draw_notes(ui::Ui& ui, float seconds);

  MedalJury jury_;
  std::array<Camouflage, weapon_count> camouflages_{};
  int points_ = 0;
  gfx::Tween points_shown_{1.4f};
  std::deque<Note> notes_;
};

}  // namespace qm::shooter
