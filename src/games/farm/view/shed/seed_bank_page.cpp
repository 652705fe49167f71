#include "games/farm/view/shed/seed_bank_page.hpp"

#include "games/farm/view/art/items.hpp"
#include "games/farm/view/widgets.hpp"

#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/scroll.hpp"

namespace qm::farm {
namespace {

constexpr int across = 3;
constexpr float cell_height = 150;
constexpr float node_height = 106;

bool draw_replant_offer(Session& session, Rect& column) {
  ui::Ui& ui = session.shell.ui;
  const auto preview = session.story.preview_replant();
  const std::string text =
      preview ? ui.tr.plural("farm.replant.offer", preview->seeds_gained)
              : ui.tr("farm.replant.locked", {{"field", ui.tr.amount(first_replant_field + 1)}});
  const bool wide = column.w > 480;
  const ui::Label style{.size = wide ? size::body_text : size::small_text};
  const float button_width = wide ? 200 : 136;
  const float text_height = ui::text_height(ui, text, column.w - button_width - 4 * size::gap, style);
  Rect offer = ui::well(
      ui, column.cut_top(std::max(text_height, size::control + size::gap) + 2 * size::gap, size::margin));
  const Rect button_area =
      offer.cut_right(button_width, size::gap).centred({button_width, size::control + size::gap});
  ui::label(ui, offer, text, style);
  const gfx::Art icon = preview ? art::sprout : ui::icons::lock;
  return ui::button(ui, "replant", button_area,
                    {.text = ui.tr("farm.replant"),
                     .icon = icon,
                     .look = ui::Look::accent,
                     .enabled = preview.has_value(),
                     .key = "KeyR",
                     .pad = "PadWest"});
}

void draw_entry(Session& session, UpgradeNodes& nodes, Rect cell, const Upgrade& upgrade) {
  ui::Ui& ui = session.shell.ui;
  const std::string name = ui.tr.entry("farm.upgrade", upgrade.id, "name");
  if (cell.w < 260) {
    nodes.node(upgrade, cell.cut_top(node_height).centre() - Vec2{0, 4});
    return ui::label(
        ui, cell, name,
        {.size = size::small_text, .face = Face::display, .align = ui::Align::centre, .from_top = true});
  }
  cell = ui::well(ui, cell);
  nodes.node(upgrade, cell.cut_left(92, size::gap).centre() - Vec2{0, 6});
  ui::label(ui, cell.cut_top(28), name, {.face = Face::display});
  ui::label(ui, cell, ui.tr.entry("farm.upgrade", upgrade.id, "text"),
            {.size = size::small_text, .colour = ui.theme.soft_ink, .from_top = true});
}

}  // namespace

bool seed_bank_page(Session& session, UpgradeNodes& nodes, Rect area) {
  ui::Ui& ui = session.shell.ui;
  if (session.story.state().seed_bank_unseen && ui.active()) session.commit(session.story.visit_seed_bank());
  ui::Scroll scroll(ui, "seed_bank", area.w > 480 ? ui::panel(ui, area) : ui::card(ui, area).inset(0, 4));
  const bool replant = draw_replant_offer(session, scroll.column);

  const auto shaken = ui.canvas.placed(nodes.shake());

  Rect row;
  int index = 0;
  for (const Upgrade& upgrade : seed_bank()) {
    if (index % across == 0) row = scroll.column.cut_top(cell_height, size::gap);
    draw_entry(session, nodes, row.column(index++ % across, across, size::gap), upgrade);
  }
  nodes.draw_celebrations();
  return replant;
}

}  // namespace qm::farm
