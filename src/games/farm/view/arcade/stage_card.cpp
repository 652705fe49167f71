#include "games/farm/view/arcade/stage_card.hpp"

#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/mode_pictures.hpp"
#include "games/farm/view/art/plants.hpp"
#include "games/farm/view/art/twist_pictures.hpp"
#include "games/farm/view/widgets.hpp"
#include "games/farm/view/wording.hpp"
#include "ui/icons.hpp"
#include "ui/lists.hpp"

namespace qm::farm {
namespace {

constexpr float mission_height = 80;
constexpr float deadlines_height = 60;

void draw_mission(ui::Ui& ui, Rect area, const Mission& mission) {
  ui.canvas.icon(mission_icon(mission), area.cut_left(area.h, size::gap).inset(2));
  ui::label(ui, area, mission_text(ui.tr, mission), {.size = size::heading_text, .face = Face::display});
}

void draw_deadlines(ui::Ui& ui, Rect area, const Stage& stage) {
  for (int stars = 1; stars <= most_stars; ++stars) {
    Rect cell = ui::well(ui, area.column(stars - 1, most_stars, 4)).inset(-8, -4);
    star_row(ui, cell.cut_top(26).centred({72, 26}), stars);
    const double seconds = std::floor(star_deadline(stage, stars) * 10.0 / ticks_per_second) / 10;
    ui::figure(ui, cell, ui.tr("farm.stage.within", {{"time", seconds_text(ui.tr, seconds)}}),
               size::small_text, ui.theme.ink);
  }
}

bool play_button(ui::Ui& ui, Rect area, const Stage& stage, const ArcadeRecord& record) {
  const bool open = stage.number <= record.frontier();
  return ui::button(ui, "play", area,
                    {.text = ui.tr(open ? "common.play" : "farm.stage.locked"),
                     .icon = open ? ui::icons::play : ui::icons::lock,
                     .look = ui::Look::primary,
                     .enabled = open,
                     .preferred = true});
}

bool low_card(ui::Ui& ui, Rect area, const Stage& stage, const ArcadeRecord& record) {
  Rect content = ui::card(ui, area).inset(0, 2);
  Rect foot = content.cut_bottom(56, 4);
  ui.canvas.icon(mission_icon(stage.mission), content.cut_left(60, size::gap));
  Rect heading = content.cut_top(24);
  star_row(ui, heading.cut_right(72), record.stars(stage.number));
  const int best = record.best_ticks(stage.number);
  ui::figure(ui, heading.inset(2, 0),
             stage_name(ui.tr, stage.number) + (best > 0 ? " • " + time_taken(ui.tr, best) : ""),
             size::body_text, ui.theme.soft_ink, ui::Align::left);
  ui::label(ui, content, mission_text(ui.tr, stage.mission),
            {.size = size::heading_text - 2, .face = Face::display});
  for (const Twist* twist : stage.twists) ui.canvas.icon(art::twist_icon(twist->id), foot.cut_left(36, 4));
  return play_button(ui, foot, stage, record);
}

// As tall as it needs, and standing on the area's foot so that the button stays put.
bool tall_card(ui::Ui& ui, Rect area, const Stage& stage, const ArcadeRecord& record) {
  const float height = tall_stage_card - (3 - std::ssize(stage_notes(ui, stage))) * (Note::height + 4);
  area = area.cut_bottom(height);
  const Rect sign = Rect(area).cut_top(52).centred({240, 52});
  area.cut_top(20);
  Rect content = ui::panel(ui, area);
  ui::signboard(ui, sign, stage_name(ui.tr, stage.number), ui.theme.sign);
  content.cut_top(14);
  Rect standing = content.cut_top(48, size::gap);
  if (const int best = record.best_ticks(stage.number); best > 0)
    ui::figure_tile(ui, standing.cut_right(120, size::gap).inset(0, -2), time_taken(ui.tr, best),
                    ui.tr("farm.stage.best"));
  star_row(ui, standing.centred({156, 48}), record.stars(stage.number));
  const Rect foot = content.cut_bottom(size::big_control);
  describe_stage(ui, content, stage);
  return play_button(ui, foot, stage, record);
}

}  // namespace

gfx::Art mission_icon(const Mission& mission) {
  switch (mission.kind) {
    case Mission::Kind::plants: return art::thicket;
    case Mission::Kind::one_kind: return art::plant_portrait(type_of(mission.plant).id);
    case Mission::Kind::coins: return art::coin;
    case Mission::Kind::boss: return art::boss_portrait(type_of(mission.plant).id);
  }
  return {};
}

std::vector<Note> stage_notes(const ui::Ui& ui, const Stage& stage) {
  std::vector<Note> notes;
  notes.reserve(stage.twists.size());
  for (const Twist* twist : stage.twists) {
    notes.push_back({art::twist_icon(twist->id), ui.tr.entry("farm.twist", twist->id, "name"),
                     ui.tr.entry("farm.twist", twist->id, "text"),
                     twist->side == Twist::Side::boon ? ui.theme.good_ink : ui.theme.bad_ink});
  }
  if (notes.empty() && stage.mission.kind == Mission::Kind::boss)
    notes.push_back({art::crown, ui.tr("farm.stage.boss.name"), ui.tr("farm.stage.boss.text"), ui.theme.ink});
  return notes;
}

void describe_stage(ui::Ui& ui, Rect& column, const Stage& stage) {
  draw_mission(ui, column.cut_top(mission_height, 4), stage.mission);
  draw_deadlines(ui, column.cut_top(deadlines_height, 4), stage);
  for (const Note& note : stage_notes(ui, stage)) draw_note(ui, column.cut_top(Note::height, 4), note);
}

bool stage_card(ui::Ui& ui, Rect area, const Stage& stage, const ArcadeRecord& record) {
  return area.h >= tall_stage_card ? tall_card(ui, area, stage, record) : low_card(ui, area, stage, record);
}

}  // namespace qm::farm
