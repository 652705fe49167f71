#pragma once

#include "games/shooter/view/brecho/ranking.hpp"
#include "games/shooter/view/brecho/wardrobe_screen.hpp"
#include "games/shooter/view/menu/backdrop.hpp"
#include "games/shooter/view/menu/locker.hpp"

namespace qm::shooter {

// Who the player is, what they carry and where they fight, all remembered, and one button to begin.
class MenuScreen {
 public:
  enum class Request { none, play, online, leave };

  explicit MenuScreen(Session& session);

  Request frame();
  const std::optional<WardrobeScreen>& wardrobe() const { return wardrobe_; }
  const std::optional<Ranking>& ranking() const { return ranking_; }

 private:
  Request draw_top_bar(Rect bar);
  void draw_doors(Rect stage);
  void draw_quest_card(Rect stage);
  void draw_player(Rect& column);
  void draw_rules(Rect& column);
  Request draw_order_form(Rect area, bool with_player, bool with_quests);

  Session& session_;
  ui::Ui& ui_;
  std::optional<Backdrop> backdrop_;
  std::optional<Locker> locker_;
  std::optional<WardrobeScreen> wardrobe_;
  std::optional<Ranking> ranking_;
  Slot in_hand_ = Slot::primary;
};

}  // namespace qm::shooter
