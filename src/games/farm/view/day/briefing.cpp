#include "games/farm/view/day/briefing.hpp"

#include "games/farm/view/day/hints.hpp"
#include "games/farm/view/widgets.hpp"
#include "gfx/tween.hpp"
#include "ui/panels.hpp"

namespace qm::farm {
namespace {

constexpr float task_height = 76;
constexpr float prompt_height = 36;
constexpr ui::Label prompt_style{.face = Face::display, .align = ui::Align::centre};

void draw_prompt(ui::Ui& ui, Rect area, std::string_view text, float border) {
  const float glow = 0.2f + 0.2f * std::sin(ui.sway_time() * 4);
  ui.canvas.box(area,
                {.fill = palette::light(ui.theme.accent, glow), .radius = area.h / 2, .border = border});
  ui::label(ui, area.inset(size::gap, 0), text, prompt_style);
}

void draw_card(ui::Ui& ui, Rect board, const Briefing& briefing) {
  const Vec2 extent{std::clamp(board.w - 96, std::min(320.f, board.w + 24), 400.f),
                    task_height + prompt_height + briefing.notes.size() * (Note::height + 4) + 24};
  Rect content = ui::card(ui, Rect::around(board.centre(), extent));
  Rect task = content.cut_top(task_height, 4);
  ui.canvas.icon(briefing.icon, task.cut_left(task_height - 8, size::gap),
                 {.rotation = 0.05f * std::sin(ui.sway_time() * 3)});
  ui::label(ui, task.cut_top(22), briefing.title, {.size = size::small_text, .colour = ui.theme.soft_ink});
  ui::label(ui, task, briefing.task, {.size = size::heading_text + 2, .face = Face::display});
  for (const Note& note : briefing.notes) draw_note(ui, content.cut_top(Note::height, 4), note);
  draw_prompt(ui, content.cut_bottom(prompt_height), starting_instructions(ui), 0);
}

// Eases in and out, under a name of its own.
void draw_while(ui::Ui& ui, std::string_view id, bool wanted, const std::function<void()>& draw) {
  float& shown = ui.remembered(id, "shown");
  shown = gfx::approach(shown, wanted && ui.active() ? 1.f : 0.f, 22, ui.seconds());
  if (shown < 0.02f) return;
  const auto fade = ui.canvas.faded(shown * 1.05f);
  const auto slide = ui.canvas.placed({0, 20 * (1 - shown) * ui.motion()});
  draw();
}

}  // namespace

void draw_note(ui::Ui& ui, Rect area, const Note& note) {
  area = ui::well(ui, area).inset(-6, -5);
  ui.canvas.icon(note.icon, area.cut_left(area.h, 6));
  ui::figure(ui, area.cut_top(18), note.name, size::body_text - 2, note.colour, ui::Align::left);
  ui::label(ui, area.inset(0, -1), note.text, {.size = size::small_text});
}

void draw_briefing(ui::Ui& ui, const DayLayout& layout, const Briefing& briefing, const DayClock& clock,
                   const DayState& day) {
  const auto draw_alone = [&](const std::string& text) {
    const float width = std::min(layout.board.w, ui::text_width(ui, text, prompt_style) + 48);
    draw_prompt(ui, Rect::around(layout.board.at(0.5f, 0.9f), {width, prompt_height + 4}), text,
                size::outline);
  };
  const bool waiting = clock.waiting() && !day.over;
  draw_while(ui, "briefing", waiting && day.tick == 0, [&] {
    briefing.known ? draw_alone(starting_instructions(ui)) : draw_card(ui, layout.board, briefing);
  });
  draw_while(ui, "resume", waiting && day.tick > 0, [&] { draw_alone(ui.tr("farm.day.resume")); });
}

}  // namespace qm::farm
