#include "fair/hub/hub_screen.hpp"

#include "audio/mixer.hpp"
#include "fair/tune.hpp"
#include "platform/platform.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/text.hpp"

namespace qm::fair {

namespace size = ui::size;

ui::Game* HubScreen::frame() {
  ui::Ui& ui = shell_.ui;
  ui.begin_layer("hub");
  ui.mixer.play_tune(&tune);
  ui.canvas.layer("hub", ui.screen(),
                  [&ui](Painter& painter) { painter.fill(Path::rect(ui.screen()), palette::dusk_middle); });

  ui::Game* entered = nullptr;
  for (const auto& game : games_) {
    Rect booth = ui.screen().centred({320, 360});
    ui::label(ui, booth.cut_top(size::control), ui.tr.entry("game", game->id(), "name"), {.outlined = true});
    game->draw_miniature(booth.cut_top(180));
    ui::label(ui, booth.cut_top(size::control), game->progress(), {.outlined = true});
    const ui::Button play{.text = ui.tr("common.play"), .look = ui::Look::primary, .preferred = true};
    if (ui::button(ui, std::string("play.").append(game->id()), booth.cut_top(size::big_control), play))
      entered = game.get();
  }
  draw_corner_buttons();
  if (settings_open_) draw_settings();
  return entered;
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
  settings_open_ |= ui::button(ui, "settings", corner.cut_right(size::control), settings);
}

void HubScreen::draw_settings() {
  const std::string title = shell_.ui.tr("game.settings.name");
  ui::Dialog dialog(shell_.ui, "settings", {.title = title, .size = {720, 800}});
  shell_.settings_page.draw(dialog.content);
  settings_open_ = !dialog.closed();
}

}  // namespace qm::fair
