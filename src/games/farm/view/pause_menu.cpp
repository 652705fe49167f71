#include "games/farm/view/pause_menu.hpp"

#include "games/farm/view/actions.hpp"
#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/mode_pictures.hpp"
#include "games/farm/view/art/plants.hpp"
#include "games/farm/view/art/upgrade_icons.hpp"
#include "games/farm/view/day/hints.hpp"
#include "games/farm/view/widgets.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/scroll.hpp"

namespace qm::farm {
namespace {

struct ButtonAreas {
  Rect leave, other, resume;
};

// They take from whichever side of the dialog has room to spare.
ButtonAreas cut_buttons(const ui::Ui& ui, Rect& content) {
  constexpr float height = size::control;
  if (ui.low()) {
    const Rect column = content.cut_right(152, size::margin).cut_bottom(3 * height + 2 * size::margin);
    return {column.row(0, 3, size::margin), column.row(1, 3, size::margin), column.row(2, 3, size::margin)};
  }
  if (ui.upright()) {
    const Rect resume = content.cut_bottom(height, size::gap);
    const Rect row = content.cut_bottom(height, size::margin);
    return {row.column(0, 2, size::gap), row.column(1, 2, size::gap), resume};
  }
  const Rect row = content.cut_bottom(height, size::margin);
  return {row.column(0, 3, size::gap), row.column(1, 3, size::gap), row.column(2, 3, size::gap)};
}

void draw_lesson(ui::Ui& ui, Rect& column, const gfx::Art& icon, std::string_view id,
                 const std::string& controls = "") {
  constexpr float picture = 56;
  const ui::Label heading{.face = Face::display};
  const std::string title = ui.tr.entry("farm.lesson", id, "title");
  const std::string text = (controls.empty() ? "" : controls + " ") + ui.tr.entry("farm.lesson", id, "text");
  const float width = column.w - 24 - picture - 12;
  const float height = ui::text_height(ui, title, width, heading) + ui::text_height(ui, text, width);
  Rect lesson = ui::well(ui, column.cut_top(std::max(picture, height) + 2 * size::gap + 2, size::gap));
  ui.canvas.icon(icon, lesson.cut_left(picture, 12));
  ui::flow_text(ui, lesson, title, heading, 0);
  ui::flow_text(ui, lesson, text);
}

void draw_how_to_play(ui::Ui& ui, Rect& column, PauseMenu::Lessons lessons) {
  using enum PauseMenu::Lessons;
  if (lessons == arcade) draw_lesson(ui, column, art::star, "stars");
  if (lessons == daily) draw_lesson(ui, column, art::calendar, "daily");
  draw_lesson(ui, column, art::upgrade_icon("width"), "circle", moving_instructions(ui));
  draw_lesson(ui, column, art::boot, "stomp", stomping_instructions(ui));
  draw_lesson(ui, column, art::coin, "coins");
  if (lessons != story) return draw_lesson(ui, column, art::crown, "plague");
  draw_lesson(ui, column, art::stamina, "stamina");
  draw_lesson(ui, column, art::field_flag, "fields");
  draw_lesson(ui, column, art::crown, "bosses");
  draw_lesson(ui, column, art::rare_seed, "seeds");
}

}  // namespace

PauseMenu::Request PauseMenu::frame(const Contents& contents) {
  ui::Ui& ui = shell_.ui;
  ui::Dialog dialog(ui, "farm.pause", {.title = contents.title, .size = {ui.low() ? 900.f : 780.f, 860}});
  const ui::Tab tabs[] = {{"status", ui.tr("farm.pause.status"), art::sprout},
                          {"how_to_play", ui.tr("farm.pause.how_to_play"), ui::icons::info},
                          {"settings", ui.tr("farm.pause.settings"), ui::icons::gear}};
  Rect& content = dialog.content;
  const ButtonAreas areas = cut_buttons(ui, content);
  ui::tabs(ui, content.cut_top(size::control, size::margin), tabs, page_);
  if (page_ == 0 && contents.option) contents.option(content.cut_bottom(size::control, size::gap));
  if (page_ == 2) {
    shell_.settings_page.draw(content);
  } else {
    ui::Scroll scroll(ui, tabs[page_].id, content, {.focusable = true});
    page_ == 0 ? contents.status(scroll.column) : draw_how_to_play(ui, scroll.column, contents.lessons);
  }

  if (ui::button(ui, "leave", areas.leave, contents.leave)) return Request::leave;
  if (ui::button(ui, contents.other_id, areas.other, contents.other)) return Request::other;
  const ui::Button resume{.text = ui.tr("farm.continue"),
                          .icon = ui::icons::play,
                          .look = ui::Look::primary,
                          .preferred = true,
                          .pad = "PadStart"};
  const bool resumed =
      ui::button(ui, "resume", areas.resume, resume) || dialog.closed() || ui.take(actions::pause);
  return resumed ? Request::resume : Request::none;
}

}  // namespace qm::farm
