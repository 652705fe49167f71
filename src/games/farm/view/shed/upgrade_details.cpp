#include "games/farm/view/shed/upgrade_details.hpp"

#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/upgrade_icons.hpp"
#include "games/farm/view/widgets.hpp"
#include "games/farm/view/wording.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/scroll.hpp"

namespace qm::farm {
namespace {

constexpr float roomy_height = 330;

void draw_title(ui::Ui& ui, Rect area, const Story& story, const Upgrade& upgrade) {
  if (area.w > 240) {
    const Rect picture = area.cut_left(area.h, size::gap);
    ui.canvas.circle(picture.centre(), area.h / 2, {.fill = ui.theme.inset});
    ui.canvas.icon(art::upgrade_icon(upgrade.id), picture.inset(area.h / 12));
  }
  const std::string top = upgrade.is_endless() ? "∞" : ui.tr.amount(upgrade.top_level);
  std::string standing =
      ui.tr("farm.shed.level", {{"level", ui.tr.amount(story.level(upgrade))}, {"top", top}});
  if (story.tier(upgrade) != Tier::none) standing += " • " + tier_name(ui.tr, story.tier(upgrade));
  area = area.centred({area.w, 72});
  ui::label(ui, area.cut_bottom(area.h > size::control ? 24 : 18), standing,
            {.size = size::small_text, .colour = ui.theme.soft_ink, .from_top = true});
  ui::label(ui, area, ui.tr.entry("farm.upgrade", upgrade.id, "name"),
            {.size = area.w > 200 ? size::heading_text : size::body_text, .face = Face::display});
}

// A notch for each level, with the medals where they are won. An endless upgrade shows the way to gold.
void draw_level_track(ui::Ui& ui, Rect area, int level, const Upgrade& upgrade) {
  int notches = 1;
  while (upgrade.tier(notches) != Tier::gold) ++notches;
  for (int notch = 1; notch <= notches; ++notch) {
    const Rect place = area.column(notch - 1, notches, 3);
    const bool owned = notch <= level;
    ui.canvas.box(place.centred({place.w, 12}), {.fill = owned ? palette::leaf : ui.theme.inset,
                                                 .radius = 5,
                                                 .border = 1.5f,
                                                 .border_colour = owned ? ui.theme.ink : ui.theme.frame});
    if (upgrade.tier(notch) == upgrade.tier(notch - 1)) continue;
    const gfx::Art medal = art::medal.with(static_cast<int>(upgrade.tier(notch)) - 1);
    ui.canvas.icon(medal, Rect::around(place.centre() - Vec2{0, 3}, {area.h, area.h}),
                   {.flash = ui.theme.inset.faded(owned ? 0 : 0.5f)});
  }
}

void draw_change(ui::Ui& ui, Rect area, const StatChange& change) {
  area = ui::well(ui, area).inset(-2, -6);
  const auto figure = [&](double value, Colour colour) {
    const std::string text = stat_value(ui.tr, change.stat->unit, value);
    const ui::Label style{
        .size = area.w > 260 ? size::body_text : size::small_text, .face = Face::display, .colour = colour};
    ui::label(ui, area.cut_right(ui::text_width(ui, text, style) + 1, 2), text, style);
  };
  if (change.after != change.before) {
    figure(change.after, ui.theme.good_ink);
    ui.canvas.icon(ui::icons::chevron, area.cut_right(16, 2), {.tint = palette::leaf});
  }
  figure(change.before, ui.theme.ink);
  ui::label(ui, area, ui.tr.entry("farm.stat", change.stat->id, "name"), {.size = size::small_text});
}

}  // namespace

void upgrade_details(Session& session, UpgradeNodes& nodes, Rect area) {
  ui::Ui& ui = session.shell.ui;
  const Story& story = session.story;
  const Upgrade& upgrade = nodes.selected();
  const bool roomy = area.h >= roomy_height;
  Rect content = roomy ? ui::panel(ui, area) : ui::card(ui, area);
  Rect title = content.cut_top(roomy ? 88 : size::control, roomy ? size::gap : 4);
  const Rect buy_area = roomy ? content.cut_bottom(size::control + size::gap, size::gap)
                              : title.cut_right(title.w > 300 ? 124 : 108, 4);
  draw_title(ui, title, story, upgrade);
  if (roomy) draw_level_track(ui, content.cut_top(32, size::gap), story.level(upgrade), upgrade);
  // Keys and gamepads buy on the node itself, since leaving it would select another.
  const PriceTag price = price_tag(ui.tr, story, upgrade);
  const ui::Button buy{
      .text = roomy && price.for_sale ? ui.tr("farm.shed.buy", {{"price", price.text}}) : price.text,
      .icon = price.icon,
      .look = ui::Look::accent,
      .enabled = !story.why_not_buy(upgrade),
      .silent = true,
      .focusable = false};
  if (ui::button(ui, "buy", buy_area, buy)) nodes.buy(upgrade);

  ui::Scroll scroll(ui, std::string("details.").append(upgrade.id), content.inset(0, 2));
  const ui::Label prose{.size = roomy ? size::body_text : size::small_text};
  if (story.why_not_buy(upgrade) == Refusal::needs_fields) {
    const std::string unlocks = ui.tr("farm.shed.unlocks", {{"field", ui.tr.amount(upgrade.fields_needed)}});
    ui::flow_text(ui, scroll.column, unlocks,
                  {.size = prose.size, .face = Face::display, .colour = ui.theme.bad_ink}, 2);
  }
  // Where room is short the figures come first, and it is the description that may need scrolling to.
  const std::string description = ui.tr.entry("farm.upgrade", upgrade.id, "text");
  if (roomy) ui::flow_text(ui, scroll.column, description, prose, size::margin);
  for (const StatChange& change : story.preview(upgrade)) {
    draw_change(ui, scroll.column.cut_top(roomy ? 44 : 32, roomy ? 6 : 4), change);
  }
  if (!roomy) ui::flow_text(ui, scroll.column, description, prose, 0);
}

}  // namespace qm::farm
