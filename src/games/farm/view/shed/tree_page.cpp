#include "games/farm/view/shed/tree_page.hpp"

#include "games/farm/view/widgets.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"

namespace qm::farm {
namespace {

constexpr Vec2 cell_size{116, 108};
// Framing by itself stops where a node is still as large as a fingertip.
constexpr float least_framed_zoom = 0.56f;
constexpr float most_framed_zoom = 1.15f;
constexpr float zoom_step = 1.3f;
constexpr float button_side = 44;

}  // namespace

int TreePage::steps_away(const Upgrade& upgrade) const {
  const Upgrade* parent = find_upgrade(upgrade.parent);
  return parent == nullptr || session_.story.level(*parent) > 0 ? 0 : steps_away(*parent) + 1;
}

Vec2 TreePage::place_of(const Upgrade& upgrade) const {
  const Vec2 cell{static_cast<float>(upgrade.cell.x), static_cast<float>(upgrade.cell.y)};
  return (turned_ ? Vec2{cell.y, cell.x} : cell) * cell_size;
}

// Of all that is shown, teasers included.
Rect TreePage::extent() const {
  Vec2 least;
  Vec2 most;
  for (const Upgrade& upgrade : shed_tree()) {
    if (steps_away(upgrade) > 1) continue;
    const Vec2 place = place_of(upgrade);
    least = {std::min(least.x, place.x), std::min(least.y, place.y)};
    most = {std::max(most.x, place.x), std::max(most.y, place.y)};
  }
  return Rect::around(mix(least, most, 0.5f) + Vec2{0, 6}, most - least + cell_size + Vec2{0, 8});
}

void TreePage::draw(Rect area) {
  ui::Ui& ui = session_.shell.ui;
  ui.canvas.box(area, {.fill = rgb(0x2E1A14).faded(0.8f),
                       .radius = 18,
                       .border = 3,
                       .border_colour = palette::ink.faded(0.7f)});
  area = area.inset(3);
  // The tree is wider than it is tall, so it lies on its side in a tall window.
  turned_ = area.h > area.w;
  Rect window = area.inset(4);
  const Rect buttons = turned_ ? window.cut_bottom(button_side) : window.cut_right(button_side);
  aim_camera(window);
  nodes_.far_away = camera_.zoom() < 0.75f;
  {
    const auto clip = ui.canvas.clipped(area);
    const auto shaken = ui.canvas.placed(nodes_.shake());
    const auto in_tree = camera_.apply(ui.canvas);
    draw_branches();
    draw_nodes();
    nodes_.draw_celebrations();
  }
  point_at_hidden_bargains(area);
  draw_zoom_buttons(buttons);
}

void TreePage::aim_camera(Rect window) {
  ui::Ui& ui = session_.shell.ui;
  const Rect tree = extent();
  camera_.update(ui, window, tree);
  const bool resized = std::exchange(framed_window_, window) != window;
  // It follows the tree's growth, but not under the pointer: a node that slid away would turn a second
  // click into a wrong purchase.
  const bool in_use = ui.hovering(window) || ui.input.device() == ui::Device::touch;
  if (resized || (tree != framed_tree_ && !camera_.steered() && !in_use)) {
    camera_.frame(tree, least_framed_zoom, most_framed_zoom);
    framed_tree_ = tree;
  }
  if (resized) camera_.arrive();
}

void TreePage::draw_branches() {
  ui::Ui& ui = session_.shell.ui;
  for (const Upgrade& upgrade : shed_tree().subspan(1)) {
    const int steps = steps_away(upgrade);
    const float grown = ui.eased(upgrade.id, "branch", steps <= 1 ? 1 : 0, 9);
    if (grown < 0.02f) continue;
    const Vec2 from = place_of(*find_upgrade(upgrade.parent));
    const Vec2 to = mix(from, place_of(upgrade), grown);
    const bool owned = session_.story.level(upgrade) > 0;
    if (steps == 0) ui.canvas.line(from, to, owned ? 13 : 10, palette::ink);
    ui.canvas.line(from, to, owned ? 7 : 4,
                   owned        ? palette::leaf
                   : steps == 0 ? rgb(0xD9B27C)
                                : rgb(0x7A4E2E));
  }
}

void TreePage::draw_nodes() {
  ui::Ui& ui = session_.shell.ui;
  for (const Upgrade& upgrade : shed_tree()) {
    const int steps = steps_away(upgrade);
    const float hinted = ui.eased(upgrade.id, "hinted", steps == 1 ? 1 : 0, 9);
    const float unfolded = ui.eased(upgrade.id, "unfolded", steps == 0 ? 1 : 0, 7);
    const Vec2 place = place_of(upgrade);
    if (steps == 1) nodes_.teaser(place, hinted);
    if (steps == 0 && nodes_.node(upgrade, place, gfx::overshoot(unfolded)).focused &&
        ui.revealed() != nullptr) {
      camera_.reveal(Rect::around(place, cell_size * 1.4f));
    }
  }
}

void TreePage::point_at_hidden_bargains(Rect area) {
  ui::Ui& ui = session_.shell.ui;
  for (const Upgrade& upgrade : shed_tree()) {
    const Vec2 place = camera_.to_window(place_of(upgrade));
    if (session_.story.why_not_buy(upgrade) || area.contains(place)) continue;
    const Vec2 edge = area.inset(16 + 3 * std::sin(ui.sway_time() * 5)).clamp(place);
    ui.canvas.sprite(
        ui::icons::chevron, edge,
        {.scale = 0.3f, .rotation = std::atan2(place.y - edge.y, place.x - edge.x), .tint = palette::corn});
  }
}

void TreePage::draw_zoom_buttons(Rect strip) {
  ui::Ui& ui = session_.shell.ui;
  const auto pressed = [&](std::string_view id, const gfx::Art& icon, std::string_view key,
                           std::string_view pad) {
    const ui::Button button{.icon = icon,
                            .tooltip = ui.tr.entry("farm.shed", id, "tip"),
                            .key = key,
                            .pad = pad,
                            .focusable = false};
    const Rect area =
        turned_ ? strip.cut_right(button_side, 4) : strip.cut_bottom(button_side, size::gap + 4);
    return ui::button(ui, id, area, button);
  };
  if (pressed("fit", ui::icons::fit, "Digit0", "PadRightStick")) {
    camera_.frame(extent(), camera_.limits.least_zoom, most_framed_zoom);
    framed_tree_ = extent();
  }
  if (pressed("zoom_out", ui::icons::minus, "Minus", "PadLeftTrigger")) camera_.zoom_by(1 / zoom_step);
  if (pressed("zoom_in", ui::icons::plus, "Equal", "PadRightTrigger")) camera_.zoom_by(zoom_step);
}

}  // namespace qm::farm
