#include "games/orbita/view/menus/story.hpp"

#include "audio/mixer.hpp"
#include "games/orbita/view/art/scenery.hpp"
#include "games/orbita/view/parts/widgets.hpp"
#include "games/orbita/view/sounds.hpp"
#include "gfx/tween.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"

namespace qm::orbita {

// The first room's page waits for its guardian, so that a new player starts after one page and not two.
int page_due(const Session& session) {
  constexpr std::array stops{1, 3, 4, 7, 10};
  const State& state = session.state();
  int page = state.phase == Phase::won ? art::story_pages - 1 : none;
  if (state.phase == Phase::stop && std::ranges::contains(stops, state.stop))
    page = std::ranges::find(stops, state.stop) - stops.begin();
  return page == none || has(session.career.preferences.pages, page) ? none : page;
}

int story_screen(Session& session, int page, bool rereading) {
  constexpr std::array<std::string_view, art::story_pages> ids{"prologue", "maps", "clocks",
                                                               "lenses",   "dome", "dawn"};
  ui::Ui& ui = session.ui;
  ui.begin_layer("orbita.story");
  ui.mixer.play_tune(&sounds::hill_tune);
  if (page == art::story_pages - 1) ui.wait_for_lull();
  float& age = ui.remembered(ids[page], "age");
  age += std::min(ui.seconds(), 0.05f);
  ui.canvas.box(ui.screen().inset(-2), {.fill = colours::deep, .fill_bottom = colours::night});

  const std::string text = ui.tr.entry("orbita.story", ids[page], "text");
  const ui::Label style{.size = ui.screen().w < 700 || ui.low() ? size::body_text : 19,
                        .colour = colours::ivory,
                        .from_top = true};
  Rect room = ui.screen().inset(size::margin).centred({1000, 900});
  const float needed = ui::text_height(ui, text, room.w, style) + 112;
  room = room.centred({room.w, room.w * 1.1f + size::margin + needed});
  Rect words = ui.low() ? room.cut_right(room.w * 0.46f, size::margin)
                        : room.cut_bottom(std::min(room.h * 0.6f, needed), size::margin);
  const Rect picture =
      room.centred({std::min(room.w, room.h * 2.2f), std::min(room.h, room.w * 1.1f)}).inset(5);
  ui.canvas.layer("orbita.story." + std::to_string(page), picture,
                  [&](Painter& painter) { art::paint_story_page(painter, picture.size(), page); });
  if (age < 0.4f) ui.canvas.box(picture, {.fill = colours::night.faded(1 - age / 0.4f)});
  ui.canvas.box(picture.inset(-6), {.radius = 12, .border = 8, .border_colour = colours::brass});
  ui.canvas.box(picture.inset(-5), {.radius = 11, .border = 2, .border_colour = colours::pale_brass});

  Rect buttons = words.cut_bottom(56, size::gap);
  {
    const auto fade = ui.canvas.faded(gfx::ease_out(age * 3));
    figure(ui, words.cut_top(36, 4), ui.tr.entry("orbita.story", ids[page], "title"), size::title_text,
           colours::pale_brass, Align::left);
    ui::paragraph(ui, "text", words, text, style);
  }
  const bool back = rereading && (ui::button(ui, "back", buttons.cut_left(64, size::gap),
                                             {.icon = ui::icons::back, .silent = true}) ||
                                  ui.take(ui::Step::back));
  const ui::Button look{.text = ui.tr(page == 0 && !rereading ? "orbita.story.begin" : "orbita.resume"),
                        .icon = ui::icons::forward,
                        .look = ui::Look::primary,
                        .preferred = true,
                        .silent = true};
  const bool on = ui::button(ui, "next", buttons.cut_right(260), look) || ui.take(ui::Step::back);
  if (on || back) ui.play(sounds::page);
  return on - back;
}

}  // namespace qm::orbita
