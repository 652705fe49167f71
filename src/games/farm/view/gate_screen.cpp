#include "games/farm/view/gate_screen.hpp"

#include "audio/mixer.hpp"
#include "games/farm/view/arcade/stage_marker.hpp"
#include "games/farm/view/art/backdrops.hpp"
#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/mode_pictures.hpp"
#include "games/farm/view/art/upgrade_icons.hpp"
#include "games/farm/view/daily/today_page.hpp"
#include "games/farm/view/farm_game.hpp"
#include "games/farm/view/miniature.hpp"
#include "games/farm/view/sounds.hpp"
#include "games/farm/view/widgets.hpp"
#include "games/farm/view/wording.hpp"
#include "gfx/tween.hpp"
#include "ui/calendar.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/sounds.hpp"

namespace qm::farm {
namespace {

constexpr float line_height = 30;
constexpr float title_height = 44;
constexpr Vec2 largest_card{344, 484};
constexpr float tallest_strip = 232;

struct Line {
  gfx::Art icon;
  std::string text;
};

struct Card {
  Mode::Id mode;
  Colour paint;
  void (*draw_picture)(const Session&, Rect area);
  std::vector<Line> lines;
  // There is something new in it.
  bool beckons = false;
};

void draw_story_picture(const Session& session, Rect area) { draw_farm_miniature(session.shell.ui, area); }

void draw_arcade_picture(const Session& session, Rect area) {
  ui::Ui& ui = session.shell.ui;
  const int frontier = session.arcade.frontier();
  const gfx::Art card = art::trail_postcard(art::look_of(arcade_field(field_of_stage(frontier))));
  const auto inside = ui.canvas.placed(area.origin(), area.w / card.bounds.w);
  ui.canvas.sprite(card, {});
  struct Spot {
    Vec2 at;
    float scale;
  };
  constexpr Spot spots[] = {{{164, 92}, 0.36f}, {{198, 116}, 0.5f}, {{148, 146}, 0.66f}};
  for (int stage = std::max(frontier + 1, 3); const auto [at, scale] : spots) {
    const auto placed = ui.canvas.placed(at, scale);
    draw_stage_marker(ui, {}, stage--, session.arcade, {});
  }
}

void draw_daily_picture(const Session& session, Rect area) {
  draw_challenge_picture(session.shell.ui, area, plan_challenge(ui::today(session.shell.ui)));
}

Card story_card(const Session& session) {
  const ui::Translator& tr = session.shell.ui.tr;
  const Story& story = session.story;
  return {Mode::Id::story,
          palette::leaf,
          draw_story_picture,
          {{art::sun, story_standing(tr, story)},
           {art::field_flag, field_name(tr, story.field())},
           {art::coin, tr.amount(story.state().coins)}}};
}

Card arcade_card(const Session& session) {
  const ui::Translator& tr = session.shell.ui.tr;
  const ArcadeRecord& record = session.arcade;
  return {Mode::Id::arcade,
          palette::lake,
          draw_arcade_picture,
          {{art::signpost, stage_name(tr, record.frontier())},
           {art::field_flag, field_name(tr, arcade_field(field_of_stage(record.frontier())))},
           {art::star, tr.exact(record.total_stars())}}};
}

Card daily_card(const Session& session) {
  const ui::Ui& ui = session.shell.ui;
  const Date today = ui::today(ui);
  const DailyRecord* const record = session.daily.record(today);
  const int streak = session.daily.streak(today);
  const Line standing =
      record != nullptr
          ? Line{art::trophy, ui.tr("farm.daily.record", {{"score", ui.tr.exact(record->best)}})}
          : Line{art::calendar, ui::date_text(ui.tr, today)};
  return {Mode::Id::daily,
          palette::tomato,
          draw_daily_picture,
          {standing,
           {art::bonfire,
            streak > 0 ? ui.tr.plural("farm.daily.in_a_row", streak) : ui.tr("farm.daily.no_streak")},
           {art::upgrade_icon("watch"), ui::countdown_text(ui)}},
          record == nullptr};
}

void draw_picture(const Session& session, const Card& card, Rect area) {
  card.draw_picture(session, area);
  picture_frame(session.shell.ui, area);
}

void draw_lines(ui::Ui& ui, Rect area, std::span<const Line> lines) {
  const float height = std::min(line_height, area.h / lines.size());
  area = area.centred({area.w, height * lines.size()});
  for (const Line& line : lines) {
    Rect row = area.cut_top(height);
    ui.canvas.icon(line.icon, row.cut_left(height - 4, 6));
    ui::figure(ui, row, line.text, row.w > 200 ? size::body_text : size::small_text, ui.theme.ink,
               ui::Align::left);
  }
}

// The whole card takes the press; this only says so.
void draw_play_strip(ui::Ui& ui, Rect area, Colour paint) {
  ui.canvas.box(area, {.fill = palette::light(paint, 0.2f),
                       .fill_bottom = paint,
                       .radius = size::corner,
                       .border = size::outline});
  const ui::Label style{.size = size::heading_text, .outlined = true};
  const std::string text = ui.tr("common.play");
  area = area.centred({ui::text_width(ui, text, style) + 36, area.h});
  ui.canvas.icon(ui::icons::play, area.cut_left(28, 6));
  ui::label(ui, area, text, style);
}

void draw_face(const Session& session, const Card& card, Rect area) {
  ui::Ui& ui = session.shell.ui;
  const std::string_view id = mode_ids[static_cast<std::size_t>(card.mode)];
  const std::string about = ui.tr.entry("farm.mode", id, "text");
  const float shape = art::farm_postcard.bounds.h / art::farm_postcard.bounds.w;
  const Rect sign = area.cut_top(title_height).inset(area.w > 260 ? 32 : 4, 0);
  Rect content = ui::card(ui, {area.x, area.y - title_height / 2, area.w, area.h + title_height / 2});
  content.cut_top(title_height / 2);
  if (ui.upright()) {
    ui::label(ui, content.cut_bottom(std::max(36.f, content.h * 0.3f)), about,
              {.size = size::small_text, .align = ui::Align::centre});
    const float width = std::min(content.w * 0.45f, content.h / shape);
    draw_picture(session, card, content.cut_left(width, size::gap).centred({width, width * shape}));
  } else {
    draw_picture(session, card, content.cut_top(content.w * shape, size::gap));
    if (content.h > 200) draw_play_strip(ui, content.cut_bottom(44, size::gap), card.paint);
    if (content.h > 150)
      ui::label(ui, content.cut_top(content.h - 3 * line_height - 4), about, {.align = ui::Align::centre});
  }
  if (ui.upright()) ui.canvas.icon(ui::icons::chevron, content.cut_right(20));
  draw_lines(ui, content, card.lines);
  ui::signboard(ui, sign, ui.tr.entry("farm.mode", id, "name"), card.paint);
  if (card.beckons) ui::badge(ui, sign.at(1, 0) + Vec2{-4, 6}, "!");
}

bool draw_card(const Session& session, const Card& card, Rect area, bool preferred) {
  ui::Ui& ui = session.shell.ui;
  const int index = static_cast<int>(card.mode);
  const ui::Interaction state = ui.interact(mode_ids[index], area, {.preferred = preferred});
  const float entrance = gfx::overshoot(ui.layer_age() * 5 - index * 0.25f);
  const float drop = 24 * (1 - entrance) - 6 * state.lit + 6 * state.sunk;
  const auto lifted = ui.canvas.placed({0, drop * ui.motion()});
  ui::focus_ring(ui, state, area);
  draw_face(session, card, area);
  if (state.activated) ui.play(ui::sounds::click);
  return state.activated;
}

}  // namespace

GateChoice draw_gate(Session& session, Mode::Id last_played) {
  ui::Ui& ui = session.shell.ui;
  ui.begin_layer("farm.gate");
  ui.mixer.play_tune(&sounds::shed_tune);
  draw_meadow(ui, {});
  Rect room = menu_room(ui);
  GateChoice choice;
  choice.leave =
      top_bar(ui, room, ui.tr("game.farm.name"),
              {.icon = ui::icons::home, .tooltip = ui.tr("farm.pause.leave"), .last_resort = true});

  const Card cards[] = {story_card(session), arcade_card(session), daily_card(session)};
  const float gap = ui.upright() || ui.low() ? size::gap : 3 * size::gap;
  room = room.centred(ui.upright()
                          ? Vec2{520, 3 * tallest_strip + 2 * gap}
                          : Vec2{3 * std::min(largest_card.x, room.h * 0.8f) + 2 * gap, largest_card.y});
  for (int i = 0; const Card& card : cards) {
    const Rect area = ui.upright() ? room.row(i++, 3, gap) : room.column(i++, 3, gap);
    if (draw_card(session, card, area, card.mode == last_played)) choice.mode = card.mode;
  }
  return choice;
}

}  // namespace qm::farm
