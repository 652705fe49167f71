#include "games/farm/view/day/field_view.hpp"

#include "audio/mixer.hpp"
#include "core/hash.hpp"
#include "games/farm/view/actions.hpp"
#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/scenery.hpp"
#include "games/farm/view/sounds.hpp"
#include "games/farm/view/widgets.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"

namespace qm::farm {
namespace {

constexpr float dusk_seconds = 0.9f;

}  // namespace

void FieldView::draw(const DayLayout& layout, BoardMoment now) {
  const DayState& day = now.day;
  ui_.mixer.play_tune(day.boss && !day.over ? &sounds::boss_tune : &sounds::day_tune);
  if (ui_.active() || day.over) effects.advance(ui_.seconds(), layout);
  const art::FieldScene scene{.look = art::look_of(field_),
                              .seed = scenery_,
                              .size = ui_.screen().size(),
                              .board = layout.board,
                              .plots_per_side = day.setup.grid};
  Hasher name;
  name.add(field_.biome, field_.hue_shift, scene.seed, scene.plots_per_side, layout.board.origin(),
           layout.board.w);
  const Vec2 shake = ui_.active() ? effects.shake() : Vec2{};
  ui_.canvas.layer(
      "farm.field." + to_hex(name.value()), ui_.screen(),
      [&scene](Painter& painter) { art::paint_field(painter, scene); }, shake);

  const auto on_board = ui_.canvas.placed(layout.board.origin() + shake, layout.scale());
  now.lettering = layout.lettering;
  if (day.over) now.blend = 1;
  effects.draw_ground();
  if (!day.over) draw_circle_ground(ui_, now);
  draw_board(ui_, now);
  if (!day.over && now.ghost) draw_ghost(ui_, now, *now.ghost);
  if (!day.over) draw_circle(ui_, now, hoe_metal_);
  effects.draw_air();
}

Rect FieldView::draw_stamina(Rect area, const DayState& day) {
  const double left = std::max(0.0, day.stamina);
  const bool gasping = left < last_gasp_seconds;
  const float beat = gasping && !day.over ? std::fmod(left, 1.0) * ui_.motion() : 0;
  const Rect heart = Rect::around(area.at(0, 0.5f) + Vec2{20, 0}, {44, 44});
  area.cut_left(24);
  const Colour colour =
      mix(gasping ? palette::tomato : palette::pig, palette::paper, effects.coffee_pulse() * 0.6f);
  ui::progress_bar(ui_, area.inset(0, 3), left / day.setup.stats.stamina, colour);
  ui_.canvas.icon(art::stamina, heart, {.stretch = Vec2{1, 1} * (1 + 0.3f * beat * beat)});
  ui_.canvas.icon(art::coffee_cup, heart.moved({36, -4}).inset(6),
                  {.tint = palette::white.faded(2 * effects.coffee_pulse())});
  const gfx::TextStyle style{size::heading_text, Face::display, palette::paper, palette::ink,
                             gfx::Align::right};
  ui_.canvas.text(ui_.tr("number.seconds", {{"n", ui_.tr.tenths(left)}}), area.at(1, 0.5f) - Vec2{14, 0.5f},
                  style);
  return area.inset(0, 3);
}

void FieldView::draw_hint(Rect area, std::string hint) {
  if (!ui_.active()) hint.clear();
  float& shown = ui_.remembered("hint", "shown");
  shown = gfx::approach(shown, !hint.empty() && hint == hint_ ? 1.f : 0.f, 14, ui_.seconds());
  if (shown < 0.02f) hint_ = std::move(hint);
  if (hint_.empty()) return;
  const auto fade = ui_.canvas.faded(shown * 1.05f);
  grandpa_says(ui_, area.moved({0, 16 * (1 - shown) * ui_.motion()}), hint_);
}

bool FieldView::asks_for_pause(Rect area) {
  const ui::Button pause{.icon = ui::icons::pause, .key = "Escape", .pad = "PadStart", .focusable = false};
  return ui::button(ui_, "pause", area, pause) || ui_.take(actions::pause) ||
         (ui_.active() && ui_.input.lost_focus());
}

bool FieldView::dusk_has_fallen() { return (since_end_ += ui_.seconds()) >= dusk_seconds; }

}  // namespace qm::farm
