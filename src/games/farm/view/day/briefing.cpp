#include "games/farm/view/day/briefing.hpp"

#include "games/farm/view/art/twist_pictures.hpp"
#include "games/farm/view/day/hints.hpp"
#include "games/farm/view/widgets.hpp"
#include "gfx/tween.hpp"
#include "ui/panels.hpp"

namespace qm::farm {
namespace {

constexpr float task_height = 76;
constexpr float prompt_height = 36;

}  // namespace

void draw_twist(ui::Ui& ui, Rect area, const Twist& twist) {
  area = ui::well(ui, area).inset(-6, -5);
  ui.canvas.icon(art::twist_icon(twist.id), area.cut_left(area.h, 6));
  const bool boon = twist.side == Twist::Side::boon;
  ui::figure(ui, area.cut_top(18), ui.tr.entry("farm.twist", twist.id, "name"), size::body_text - 2,
             boon ? ui.theme.good_ink : ui.theme.bad_ink, ui::Align::left);
  ui::label(ui, area.inset(0, -1), ui.tr.entry("farm.twist", twist.id, "text"), {.size = size::small_text});
}

void draw_briefing(ui::Ui& ui, const DayLayout& layout, const Briefing& briefing, bool wanted) {
  float& shown = ui.remembered("briefing", "shown");
  shown = gfx::approach(shown, wanted && ui.active() ? 1.f : 0.f, 22, ui.seconds());
  if (shown < 0.02f) return;
  const auto fade = ui.canvas.faded(shown * 1.05f);
  const Vec2 extent{std::clamp(layout.board.w - 96, std::min(320.f, layout.board.w + 24), 400.f),
                    task_height + prompt_height + briefing.twists.size() * (twist_height + 4) + 24};
  const Vec2 middle = layout.board.centre() + Vec2{0, 20 * (1 - shown) * ui.motion()};
  Rect content = ui::card(ui, Rect::around(middle, extent));

  Rect task = content.cut_top(task_height, 4);
  ui.canvas.icon(briefing.icon, task.cut_left(task_height - 8, size::gap),
                 {.rotation = 0.05f * std::sin(ui.sway_time() * 3)});
  ui::label(ui, task.cut_top(22), briefing.title, {.size = size::small_text, .colour = ui.theme.soft_ink});
  ui::label(ui, task, briefing.task, {.size = size::heading_text + 2, .face = Face::display});
  for (const Twist* twist : briefing.twists) draw_twist(ui, content.cut_top(twist_height, 4), *twist);

  const Rect prompt = content.cut_bottom(prompt_height);
  const float glow = 0.2f + 0.2f * std::sin(ui.sway_time() * 4);
  ui.canvas.box(prompt, {.fill = palette::light(ui.theme.accent, glow), .radius = prompt_height / 2});
  ui::label(ui, prompt.inset(size::gap, 0), starting_instructions(ui),
            {.face = Face::display, .align = ui::Align::centre});
}

}  // namespace qm::farm
