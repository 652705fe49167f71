#include "fair/hub/hub_screen.hpp"

#include "audio/mixer.hpp"
#include "fair/account/pieces.hpp"
#include "fair/hub/fair_life.hpp"
#include "fair/hub/fairground.hpp"
#include "fair/hub/stall.hpp"
#include "fair/tune.hpp"
#include "platform/platform.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"

namespace qm::fair {

namespace size = ui::size;

ui::Game* HubScreen::frame() {
  ui::Ui& ui = shell_.ui;
  ui.begin_layer("hub");
  ui.mixer.play_tune(&tune);
  draw_fair(lay_out_hub(ui.screen().size(), games_.size()));
  draw_corner_buttons();
  if (settings_open_) draw_settings();
  if (const std::optional<int> booth = pass_dialog_.draw()) choose(*booth, true);
  return chosen_ ? walk_in() : nullptr;
}

void HubScreen::draw_fair(const HubLayout& layout) {
  ui::Ui& ui = shell_.ui;
  const Vec2 pivot = chosen_ ? layout.booths[*chosen_].to_screen(booth_parts::window.centre()) : Vec2{};
  const auto closer = ui.canvas.zoomed(pivot, chosen_ ? 1 + 1.4f * gfx::ease_in(walk_.progress()) : 1);
  ui.canvas.layer("hub", ui.screen(), [&layout](Painter& painter) { paint_fairground(painter, layout); });
  const int tickets = pass_.tickets();
  const auto languages = ui::catalogues();
  const auto language = std::ranges::find(languages, ui.tr.catalogue().language, &ui::Catalogue::language);
  if (ui.motion() > 0) draw_fireworks(ui.canvas, layout, ui.sway_time(), tickets);
  draw_skyline(ui.canvas, layout, ui.sway_time(), tickets, language - languages.begin());
  const auto draw_each = [&](bool (*draw)(ui::Ui&, const Stall&)) {
    for (int number = 0; number < std::ssize(games_); ++number) {
      const bool preferred = last_played_ != nullptr ? last_played_ == games_[number].get() : number == 0;
      if (draw(ui, {*games_[number], pass_.pages()[number], layout.booths[number], number, preferred}))
        choose(number, draw == draw_stall_daily);
    }
  };
  draw_each(draw_stall);
  draw_yard(ui.canvas, layout, ui.sway_time(), tickets);
  draw_each(draw_stall_controls);
  draw_each(draw_stall_daily);
}

void HubScreen::choose(int booth, bool daily) {
  if (chosen_) return;
  chosen_ = booth;
  for_the_daily_ = daily;
  walk_.start();
}

// The fair darkens to the dusk that the game then fades in from.
ui::Game* HubScreen::walk_in() {
  ui::Ui& ui = shell_.ui;
  ui.canvas.box(ui.screen().inset(-2), {.fill = palette::dusk_top.faded(gfx::ease_in(walk_.progress()))});
  walk_.advance(ui.seconds());
  if (walk_.running() && ui.motion() > 0) return nullptr;
  settings_open_ = false;
  pass_dialog_.close();
  return games_[*std::exchange(chosen_, std::nullopt)].get();
}

void HubScreen::draw_corner_buttons() {
  ui::Ui& ui = shell_.ui;
  Rect corner = ui.screen().inset(size::margin).cut_top(size::control);
  if (ui.platform.can_quit()) {
    const ui::Button quit{.icon = ui::icons::close, .tooltip = ui.tr("common.quit")};
    if (ui::button(ui, "quit", corner.cut_right(size::control, size::gap), quit)) ui.platform.quit();
  }
  const ui::Button settings{
      .icon = ui::icons::gear, .tooltip = ui.tr("game.settings.name"), .key = "Escape", .pad = "PadStart"};
  settings_open_ |= ui::button(ui, "settings", corner.cut_right(size::control, size::gap), settings);
  pass_dialog_.draw_buttons(corner);
  draw_hub_button(ui, corner, shell_.account);
}

void HubScreen::draw_settings() {
  const std::string title = shell_.ui.tr("game.settings.name");
  ui::Dialog dialog(shell_.ui, "settings", {.title = title, .size = {720, 800}});
  shell_.settings_page.draw(dialog.content);
  settings_open_ = !dialog.closed();
}

}  // namespace qm::fair
