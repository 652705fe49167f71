#include "games/farm/view/daily/medals.hpp"

#include "games/farm/view/art/items.hpp"
#include "games/farm/view/widgets.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"

namespace qm::farm {

gfx::Art medal_icon(int medal) { return medal > 0 ? art::medal.with(medal - 1) : gfx::Art{}; }

std::string medal_name(const ui::Translator& tr, int medal) {
  constexpr std::string_view ids[] = {"bronze", "silver", "gold"};
  return tr.entry("farm.medal", ids[medal - 1], "name");
}

void draw_medal_scores(ui::Ui& ui, Rect area, const Challenge& challenge, double best) {
  const int count = static_cast<int>(challenge.medals.size());
  for (int medal = 1; medal <= count; ++medal) {
    const Rect tile = area.column(medal - 1, count, 4);
    Rect content = ui::well(ui, tile).inset(-7, -4);
    ui.canvas.icon(medal_icon(medal), content.cut_left(std::min(content.h, content.w * 0.4f), 2));
    ui::figure(ui, content, ui.tr.exact(challenge.medals[medal - 1]), size::body_text + 1, ui.theme.ink);
    if (challenge.medals_for(best) >= medal)
      ui.canvas.icon(ui::icons::check, Rect::around(tile.at(1, 0) + Vec2{-8, 6}, {22, 22}));
  }
}

}  // namespace qm::farm
