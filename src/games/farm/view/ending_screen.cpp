#include "games/farm/view/ending_screen.hpp"

#include "audio/mixer.hpp"
#include "games/farm/view/art/backdrops.hpp"
#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/plants.hpp"
#include "games/farm/view/sounds.hpp"
#include "games/farm/view/widgets.hpp"
#include "ui/buttons.hpp"
#include "ui/panels.hpp"

namespace qm::farm {

EndingScreen::Request EndingScreen::frame() {
  ui::Ui& ui = session_.shell.ui;
  ui.begin_layer("farm.sunset");
  ui.mixer.play_tune(&sounds::shed_tune);
  ui.canvas.layer("farm.ending", ui.screen(),
                  [&ui](Painter& painter) { art::paint_ending(painter, ui.screen().size()); });
  draw_fireworks();

  const std::string title = ui.tr("farm.ending.title");
  const bool low = ui.low();
  const Vec2 extent{760, ui.upright() ? 400.f : low ? 212.f : 308.f};
  ui::Dialog dialog(ui, "farm.ending",
                    {.title = title,
                     .size = extent,
                     .closable = false,
                     .place = 1,
                     .dims = false,
                     .sound = &sounds::fanfare});
  ui.wait_for_lull();
  const Rect buttons = dialog.content.cut_bottom(size::control + (low ? 0 : size::gap), size::gap)
                           .centred({560, size::big_control});
  draw_figures(dialog.content.cut_bottom(ui.upright() ? 136 : 64, size::gap));
  if (!low)
    ui::paragraph(ui, "farewell", dialog.content, ui.tr("farm.ending.text"), {.align = ui::Align::centre});
  if (ui::button(ui, "go_on", buttons.column(0, 2, size::gap), {.text = ui.tr("farm.ending.go_on")}))
    return Request::go_on;
  const ui::Button replant{
      .text = ui.tr("farm.replant"), .icon = art::sprout, .look = ui::Look::primary, .preferred = true};
  return ui::button(ui, "replant", buttons.column(1, 2, size::gap), replant) ? Request::replant
                                                                             : Request::none;
}

void EndingScreen::draw_fireworks() {
  ui::Ui& ui = session_.shell.ui;
  constexpr Colour colours[] = {palette::corn, palette::paper, rgb(0xFF8FB1), rgb(0x9FE3FF)};
  until_rocket_ -= ui.seconds() * ui.motion();
  if (until_rocket_ < 0) {
    until_rocket_ = jitter_.between(0.5f, 1.3f);
    const Colour colour = colours[static_cast<std::size_t>(jitter_.between(0, std::size(colours) - 0.01f))];
    // To either side of Grandpa.
    const float across = 0.5f + std::copysign(jitter_.between(0.16f, 0.42f), jitter_.between(-1, 1));
    fireworks_.burst(ui.screen().at(across, jitter_.between(0.06f, 0.18f)), {.art = art::spark,
                                                                             .colour = colour,
                                                                             .count = 26,
                                                                             .size = 0.2f,
                                                                             .speed = 90,
                                                                             .lift = 10,
                                                                             .gravity = 50,
                                                                             .seconds = 1.3f});
  }
  fireworks_.advance(ui.seconds());
  fireworks_.draw(ui.canvas);
}

void EndingScreen::draw_figures(Rect area) {
  ui::Ui& ui = session_.shell.ui;
  const StoryState& state = session_.story.state();
  const struct {
    gfx::Art icon;
    std::string_view id;
    double amount;
  } figures[] = {{art::sun, "days", static_cast<double>(state.days)},
                 {art::plant_portrait("weed"), "pulled", state.lifetime.pulled.total()},
                 {art::coin, "coins", state.lifetime.coins_earned},
                 {art::crown, "bosses", state.lifetime.bosses_defeated}};
  const int across = ui.upright() ? 2 : 4;
  const float counted = gfx::ease_out(ui.layer_age());
  for (int i = 0; const auto& [icon, id, amount] : figures) {
    Rect cell =
        ui::well(ui, area.row(i / across, 4 / across, size::gap).column(i % across, across, size::gap))
            .inset(-4, -4);
    ui.canvas.icon(icon, cell.cut_left(36, 6));
    ui::label(ui, cell.cut_top(24), ui.tr.amount(amount * counted),
              {.size = size::heading_text, .face = Face::display});
    ui::label(ui, cell, ui.tr.entry("farm.total", id, "name"),
              {.size = size::small_text, .colour = ui.theme.soft_ink});
    ++i;
  }
}

}  // namespace qm::farm
