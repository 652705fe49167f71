#include "games/farm/view/shed/shed_screen.hpp"

#include "audio/mixer.hpp"
#include "games/farm/view/actions.hpp"
#include "games/farm/view/art/backdrops.hpp"
#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/mode_pictures.hpp"
#include "games/farm/view/art/upgrade_icons.hpp"
#include "games/farm/view/shed/seed_bank_page.hpp"
#include "games/farm/view/shed/upgrade_details.hpp"
#include "games/farm/view/sounds.hpp"
#include "games/farm/view/widgets.hpp"
#include "games/farm/view/wording.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"

namespace qm::farm {

namespace {

// A newcomer goes straight to the story, and is shown the other modes once it is under way.
constexpr int days_until_invitation = 3;

void draw_goals_note(ui::Ui& ui, Rect area) {
  const bool roomy = area.h > 330;
  area = roomy ? ui::panel(ui, area) : ui::card(ui, area);
  ui.canvas.icon(grandpa_at_ease(ui), area.cut_top(area.h * (roomy ? 0.56f : 0.4f), size::gap));
  ui::label(ui, area, ui.tr("farm.goals.about"), {.align = ui::Align::centre});
}

}  // namespace

struct ShedScreen::Layout {
  Rect home, menu, purses, tabs, page, details, field, new_day;

  Layout(const ui::Ui& ui, bool needs_details) {
    if (ui.upright()) {
      lay_out_upright(ui.screen().inset(size::gap), needs_details);
    } else {
      lay_out_wide(ui.screen().centred({1600, 1000}).inset(ui.low() ? size::gap : size::margin));
    }
  }

  void lay_out_upright(Rect room, bool needs_details) {
    purses = room.cut_top(size::control, size::gap);
    menu = purses.cut_right(size::control, size::gap);
    home = purses.cut_left(size::control, size::gap);
    tabs = room.cut_top(size::control, size::gap);
    field = room.cut_bottom(size::big_control, size::gap);
    new_day = field.cut_right(field.w * 0.48f, size::gap);
    if (needs_details) details = room.cut_bottom(room.h > 520 ? 152 : 128, size::gap);
    page = room;
  }

  void lay_out_wide(Rect room) {
    const bool tall = room.h > 560;
    const float gap = tall ? size::margin : size::gap;
    Rect side = room.cut_right(std::clamp(room.w * 0.38f, 280.f, 360.f), gap);
    purses = side.cut_top(size::control, size::gap);
    menu = purses.cut_right(size::control, size::gap);
    new_day = side.cut_bottom(tall ? size::big_control + size::gap : size::control, size::gap);
    if (tall) field = side.cut_bottom(field_card_height, gap);
    details = side.inset(0, tall ? 2 : 0);
    tabs = room.cut_top(size::control, size::gap);
    if (tabs.w > 440) home = tabs.cut_left(size::control, size::gap);
    page = room;
  }
};

ShedScreen::ShedScreen(Session& session, Page page)
    : session_(session),
      ui_(session.shell.ui),
      page_(static_cast<int>(page)),
      tree_(session),
      goals_(session),
      bank_nodes_(session, seed_bank().front()) {
  coins_shown_.jump_to(session.story.state().coins);
  seeds_shown_.jump_to(session.story.state().seeds);
}

ShedScreen::Request ShedScreen::frame() {
  ui_.begin_layer("farm.shed");
  ui_.mixer.play_tune(&sounds::shed_tune);
  ui_.canvas.layer("farm.shed", ui_.screen(),
                   [this](Painter& painter) { art::paint_shed(painter, ui_.screen().size()); });
  const Layout layout(ui_, Page{page_} != Page::goals);
  const Story& story = session_.story;

  draw_purses(layout.purses);
  if (layout.field.h > 0)
    field_card(ui_, layout.field, story.field(), story.state().place, story.state().progress);
  const bool replant = draw_page(layout);
  draw_tabs(layout.tabs);

  const ui::Button new_day{.text = next_day_name(ui_.tr, story.state()),
                           .icon = art::sun,
                           .look = ui::Look::primary,
                           .preferred = true,
                           .key = "KeyN",
                           .pad = "PadNorth"};
  if (ui::button(ui_, "new_day", layout.new_day, new_day)) return Request::new_day;
  const ui::Button home{.icon = art::gate, .tooltip = ui_.tr("farm.gate")};
  if (layout.home.w > 0 && ui::button(ui_, "leave", layout.home, home)) return Request::leave;
  if (layout.home.w > 0 && story.state().days >= days_until_invitation && !session_.tried_other_modes())
    ui::badge(ui_, layout.home.at(1, 0) + Vec2{-4, 6}, "!");
  const ui::Button menu{
      .icon = ui::icons::gear, .tooltip = ui_.tr("farm.menu"), .key = "Escape", .pad = "PadStart"};
  if (ui::button(ui_, "pause", layout.menu, menu) || ui_.take(actions::pause) || ui_.take(ui::Step::back))
    return Request::menu;
  return replant ? Request::replant : Request::none;
}

void ShedScreen::draw_purses(Rect area) {
  const StoryState& state = session_.story.state();
  if (state.lifetime.seeds_earned > 0 || Page{page_} == Page::seed_bank) {
    purse(ui_, area.cut_right(area.w * 0.42f, size::gap), art::rare_seed,
          seeds_shown_.follow(state.seeds, ui_.seconds()));
  }
  const double coins = coins_shown_.follow(state.coins, ui_.seconds());
  purse(ui_, area, art::coin, coins, ui_.eased("purse", "pulse", coins < state.coins ? 1 : 0));
}

void ShedScreen::draw_tabs(Rect area) {
  const Story& story = session_.story;
  const int ready = story.goals_ready();
  const ui::Tab tabs[] = {
      {"tree", ui_.tr("farm.shed.upgrades"), art::upgrade_icon("sharp_hoe")},
      {"goals", ui_.tr("farm.shed.goals"), art::trophy, ready > 0 ? ui_.tr.amount(ready) : ""},
      {"seed_bank", ui_.tr(area.w > 520 ? "farm.shed.seed_bank" : "farm.shed.seed_bank.short"),
       art::rare_seed, story.state().seed_bank_unseen ? "!" : ""},
  };
  ui::tabs(ui_, area, tabs, page_);
}

// True when the player asks to replant.
bool ShedScreen::draw_page(const Layout& layout) {
  switch (Page{page_}) {
    case Page::tree:
      tree_.draw(layout.page);
      draw_first_advice(layout.page);
      upgrade_details(session_, tree_.nodes(), layout.details);
      break;
    case Page::goals:
      if (layout.details.h > 0) draw_goals_note(ui_, layout.details);
      goals_.draw(layout.page);
      break;
    case Page::seed_bank:
      upgrade_details(session_, bank_nodes_, layout.details);
      return seed_bank_page(session_, bank_nodes_, layout.page);
  }
  return false;
}

void ShedScreen::draw_first_advice(Rect area) {
  const Story& story = session_.story;
  const bool needed = story.state().lifetime.purchases == 0 && !story.why_not_buy(shed_tree().front());
  if (needed && ui_.focus().empty()) ui_.set_focus(std::string("upgrade.").append(shed_tree().front().id));
  const float shown = ui_.eased("advice", "shown", needed ? 1 : 0, 12);
  if (shown < 0.02f) return;
  const auto fade = ui_.canvas.faded(shown);
  area = area.inset(size::gap);
  const bool touch = ui_.input.device() == ui::Device::touch;
  grandpa_says(ui_, area.cut_left(std::min(440.f, area.w)).cut_top(88),
               ui_.tr(touch ? "farm.hint.buy.touch" : "farm.hint.buy"));
}

}  // namespace qm::farm
