#include "games/farm/view/shed/goals_page.hpp"

#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/plants.hpp"
#include "games/farm/view/sounds.hpp"
#include "games/farm/view/widgets.hpp"
#include "ui/buttons.hpp"
#include "ui/panels.hpp"
#include "ui/scroll.hpp"

namespace qm::farm {
namespace {

constexpr float goal_height = 72;
constexpr int most_claimed_at_once = 1000;

void draw_secret(ui::Ui& ui, Rect area, const PlantType& type) {
  const auto fade = ui.canvas.faded(0.6f);
  area = ui::well(ui, area);
  ui.canvas.icon(art::plant_portrait(type.id), area.cut_left(area.h, size::gap),
                 {.flash = ui.theme.soft_ink});
  ui::label(ui, area, ui.tr("farm.goals.secret"), {.size = size::small_text, .colour = ui.theme.ink});
}

}  // namespace

void GoalsPage::draw(Rect area) {
  ui::Ui& ui = session_.shell.ui;
  {
    ui::Scroll scroll(ui, "goals", area.w > 480 ? ui::panel(ui, area) : ui::card(ui, area).inset(0, 4));
    draw_claim_all(scroll.column.cut_top(size::control, size::gap + 4));
    for (const bool met : {true, false}) {
      for (const PlantType& type : plant_types) {
        const HarvestGoal goal = session_.story.goal(type.kind);
        if (goal.visible() != met) continue;
        const Rect row = scroll.column.cut_top(met ? goal_height : size::control + size::gap, size::gap);
        met ? draw_goal(row, goal) : draw_secret(ui, row, type);
      }
    }
  }
  particles_.advance(ui.seconds());
  particles_.draw(ui.canvas);
}

void GoalsPage::draw_claim_all(Rect area) {
  ui::Ui& ui = session_.shell.ui;
  const int ready = session_.story.goals_ready();
  const Rect button_area = area.cut_right(std::min(area.w * 0.55f, 216.f), size::gap);
  ui::label(ui, area.inset(4, 0),
            ready > 0 ? ui.tr.plural("farm.goals.ready", ready) : ui.tr("farm.goals.none_ready"),
            {.face = Face::display});
  const ui::Button button{.text = ui.tr("farm.goals.claim_all"),
                          .look = ui::Look::accent,
                          .enabled = ready > 0,
                          .key = "KeyC",
                          .pad = "PadWest",
                          .silent = true};
  if (!ui::button(ui, "claim_all", button_area, button)) return;
  double reward = 0;
  for (const PlantType& type : plant_types) {
    // A save edited by hand could have more ready than could ever be counted through.
    for (int left = most_claimed_at_once; left > 0 && session_.story.goal(type.kind).ready(); --left)
      reward += claim(type.kind);
  }
  celebrate(reward, button_area.at(0.5f, 1));
}

void GoalsPage::draw_goal(Rect area, const HarvestGoal& goal) {
  ui::Ui& ui = session_.shell.ui;
  const std::string_view id = type_of(goal.plant).id;
  const bool wide = area.w > 480;
  area = ui::well(ui, area).inset(-4, 0);
  ui.canvas.icon(art::plant_portrait(id), area.cut_left(wide ? area.h : 44, size::gap));
  const Rect button_area = area.cut_right(wide ? 208 : 116, size::gap).inset(0, 4);
  counted_bar(ui, area.cut_bottom(24, 2), goal.pulled, goal.target,
              goal.ready() ? palette::corn : palette::leaf);
  ui::label(ui, area, ui.tr.entry("farm.plant", id, "name"), {.face = Face::display});

  const std::string reward = "+" + ui.tr.amount(goal.reward);
  const ui::Button button{
      .text = goal.ready() && wide ? ui.tr("farm.goals.claim", {{"reward", reward}}) : reward,
      .icon = art::coin,
      .look = ui::Look::primary,
      .enabled = goal.ready(),
      .tooltip = goal.ready() ? "" : ui.tr.plural("farm.goals.to_go", goal.target - goal.pulled),
      .silent = true};
  if (ui::button(ui, std::string("claim.").append(id), button_area, button))
    celebrate(claim(goal.plant), button_area.centre());
}

// Gives the reward.
double GoalsPage::claim(PlantKind plant) {
  const double reward = session_.story.goal(plant).reward;
  return session_.commit(session_.story.claim_goal(plant)) ? reward : 0;
}

void GoalsPage::celebrate(double reward, Vec2 on_screen) {
  ui::Ui& ui = session_.shell.ui;
  ui.play(sounds::claim);
  particles_.burst(on_screen, {.art = art::coin,
                               .count = 14,
                               .size = 0.26f,
                               .speed = 240,
                               .lift = 260,
                               .gravity = 900,
                               .seconds = 0.9f});
  particles_.label(on_screen - Vec2{0, 24}, "+" + ui.tr.amount(reward),
                   {size::title_text, Face::display, palette::corn, palette::ink, gfx::Align::centre});
}

}  // namespace qm::farm
