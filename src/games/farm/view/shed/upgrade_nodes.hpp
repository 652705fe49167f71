#pragma once

#include <map>

#include "games/farm/view/session.hpp"
#include "gfx/particles.hpp"

namespace qm::farm {

// The round buttons of the tree and of the seed bank: which is selected, buying, and its celebration.
class UpgradeNodes {
 public:
  static constexpr float radius = 38;

  UpgradeNodes(Session& session, const Upgrade& first_selected)
      : session_(session), selected_(&first_selected) {}

  // Pointing or focusing selects, and a click or a second tap buys. `scale` is for a node that is unfolding.
  ui::Interaction node(const Upgrade& upgrade, Vec2 centre, float scale = 1);
  // A node that is one purchase away from being shown.
  void teaser(Vec2 centre, float scale);
  void buy(const Upgrade& upgrade);
  // In the same units as the nodes, after them.
  void draw_celebrations();

  // Seen from afar, prices are written larger so that they can still be read.
  bool far_away = false;

  const Upgrade& selected() const { return *selected_; }
  Vec2 shake() const { return shake_.offset() * session_.shell.ui.motion(); }

 private:
  struct Motion {
    Vec2 centre;
    gfx::Tween jump{0.45f};
    gfx::Tween refusal{0.35f};
  };

  void draw_tag(const Upgrade& upgrade, Vec2 centre);
  void celebrate_tier(const Upgrade& upgrade, Vec2 centre);

  Session& session_;
  const Upgrade* selected_;
  // A finger's first tap on a node only selects it, even if it was selected already.
  const Upgrade* tapped_ = nullptr;
  std::map<const Upgrade*, Motion> motions_;
  gfx::Particles particles_;
  gfx::Shake shake_;
};

// The next level's price, or why there is none.
struct PriceTag {
  std::string text;
  gfx::Art icon;
  bool for_sale = false;
};

PriceTag price_tag(const ui::Translator& tr, const Story& story, const Upgrade& upgrade);
std::string tier_name(const ui::Translator& tr, Tier tier);

}  // namespace qm::farm
