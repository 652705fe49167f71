#include "games/shooter/view/hud/scores.hpp"

#include "games/shooter/view/brecho/wardrobe_art.hpp"
#include "games/shooter/view/hud/hud_art.hpp"
#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/modes/signs.hpp"
#include "games/shooter/view/online/link_gauges.hpp"
#include "games/shooter/view/online/room_art.hpp"
#include "games/shooter/view/team_look.hpp"
#include "games/shooter/view/wording.hpp"
#include "gfx/tween.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"

namespace qm::shooter {
namespace {

using gfx::Align;

constexpr float heading_height = 24;
constexpr float tallest_row = 46;
constexpr int hurried_ticks = ticks(30);

struct Column {
  std::string_view id;
  int Score::* figure;
  float least_table_width = 0;
};

// From the right.
constexpr Column columns[] = {{"points", &Score::points, 400},
                              {"head_kills", &Score::head_kills, 560},
                              {"deaths", &Score::deaths, 320},
                              {"kills", &Score::kills}};
// Where a mode counts them, they take the place of head shots.
constexpr Column objectives{"objectives", &Score::objectives, 400};

// Calls `draw` with each column and its cell, and leaves the rest of the row. A narrow table has fewer, so
// that the names can still be read.
void cut_columns(Rect& row, float table_width, const Mode& mode, const auto& draw) {
  for (const Column& usual : columns) {
    const bool replaced = usual.figure == &Score::head_kills && mode.lists_objectives;
    const Column& column = replaced ? objectives : usual;
    if (table_width >= column.least_table_width) draw(column, row.cut_right(table_width < 620 ? 64 : 78));
  }
}

// Cuts the ping, or a mark in its place, and the host's star from the right of what is left for a name.
void draw_marks(ui::Ui& ui, const Connection& online, Seat seat, bool bot, Rect& row) {
  const Member& member = online.lobby().members[seat];
  const float side = std::min(24.f, row.h);
  if (bot || member.away) {
    ui.canvas.icon(bot ? room_art::bot : room_art::away, row.cut_right(side, 4));
  } else if (member.id != 0 && row.w > 2 * ping_width) {
    draw_ping(ui, row.cut_right(ping_width - 8, 4), online.traffic().round_trips_ms[seat], ui.theme.soft_ink);
  }
  if (!bot && seat == online.lobby().host) ui.canvas.icon(ui::icons::star, row.cut_right(side - 4, 2));
}

void draw_table_row(Session& session, const Client& client, const Connection* online, const Placing& placing,
                    Rect row) {
  ui::Ui& ui = session.ui;
  const bool own = placing.seat == client.seat();
  const Profile& profile = client.profile(placing.seat);
  ui.canvas.box(row, {.fill = own                          ? palette::light(palette::corn, 0.35f)
                              : placing.team != Team::none ? palette::light(colour_of(placing.team), 0.72f)
                                                           : ui.theme.inset,
                      .radius = 9,
                      .border = own ? 2.f : 0});
  const gfx::TextStyle style{
      std::min(18 * ui.text_scale(), row.h * 0.72f), Face::display, ui.theme.ink, {}, Align::centre};
  const float table_width = row.w;
  const Rect place = row.cut_left(36);
  if (placing.team != Team::none) {
    ui.canvas.icon(emblem_of(placing.team), place.inset(8, 1));
  } else if (placing.place == 1 && placing.merit > 0) {
    ui.canvas.icon(art::crown, place.inset(5, 1));
  } else {
    ui.canvas.text(std::to_string(placing.place), place.centre(), style);
  }
  hud::pig_face(session, profile.look(), row.cut_left(row.h, 6).inset(1), {}, side_of(client, placing.seat));
  cut_columns(row, table_width, client.mode(), [&](const Column& column, Rect cell) {
    gfx::TextStyle figure = style;
    if (column.figure != &Score::kills) figure.colour = ui.theme.soft_ink;
    ui.canvas.text(ui.tr.amount(placing.score.*column.figure), cell.centre(), figure);
  });
  if (online != nullptr) draw_marks(ui, *online, placing.seat, profile.bot, row);
  if (profile.signed_in) ui.canvas.icon(wardrobe_art::seal, row.cut_left(std::min(18.f, row.h), 4));
  const std::string name = hud::fitted_name(ui, profile.name, style.size / ui.text_scale(), row.w);
  ui.canvas.text(name, row.at(0, 0.5f), {style.size, Face::display});
}

}  // namespace

std::vector<Placing> placings(const Snapshot& snapshot, const Mode& mode) {
  std::vector<Placing> all;
  for (Seat seat = 0; seat < max_players; ++seat) {
    const Standing& standing = snapshot.standings[seat];
    if (!standing.present) continue;
    const int merit = merit_of(standing.score, mode);
    const auto after = std::ranges::find_if(all, [&](const Placing& other) {
      return std::pair(other.merit, other.score.points) < std::pair(merit, standing.score.points);
    });
    all.insert(after, {.seat = seat,
                       .score = standing.score,
                       .team = mode.lineup == Lineup::two_teams ? standing.team : Team::none,
                       .merit = merit});
  }
  for (int i = 1; i < std::ssize(all); ++i)
    all[i].place = all[i].merit == all[i - 1].merit ? all[i - 1].place : i + 1;
  return all;
}

Rect draw_live_score(ui::Ui& ui, const Client& client, Vec2 corner) {
  const std::size_t most_rows = ui.low() ? 2 : 4;
  const float size = ui.low() ? 13 : 15;
  const Vec2 row_size = ui.low() ? Vec2{150, 22} : Vec2{190, 26};
  std::vector<Placing> shown = placings(client);
  const auto own = std::ranges::find(shown, client.seat(), &Placing::seat);
  if (own != shown.end() && own >= shown.begin() + std::min(most_rows, shown.size()))
    shown[most_rows - 1] = *own;
  shown.resize(std::min(most_rows, shown.size()));
  for (int i = 0; const Placing& placing : shown) {
    const float line = ui.eased(std::to_string(placing.seat), "score line", i++, 12);
    Rect row{corner.x, corner.y + line * (row_size.y + 3), row_size.x, row_size.y};
    const Colour colour = placing.seat == client.seat() ? hud::own : hud::cream;
    hud::plate(ui, row, placing.seat == client.seat());
    row = row.inset(8, 0);
    const Rect place = row.cut_left(14, 6);
    if (placing.team != Team::none) ui.canvas.icon(emblem_of(placing.team), place.inset(-1));
    if (placing.team == Team::none)
      hud::text(ui, std::to_string(placing.place), place.centre(), size - 2, Align::centre, hud::dim);
    hud::text(ui, std::to_string(placing.merit), row.cut_right(placing.merit > 99 ? 40 : 26).at(1, 0.5f),
              size + 1, Align::right, colour);
    hud::text(ui, hud::fitted_name(ui, client.profile(placing.seat).name, size, row.w), row.at(0, 0.5f), size,
              Align::left, colour);
  }
  return {corner.x, corner.y, row_size.x, shown.size() * (row_size.y + 3)};
}

void draw_clock(ui::Ui& ui, const Client& client) {
  const Snapshot& now = client.newest();
  if (now.ticks_left < 0) return;
  const std::string race = std::to_string(now.standings[client.seat()].score.kills) + " / " +
                           std::to_string(client.mode().kills_to_win);
  draw_top_figure(ui, clock_text(now.ticks_left), clock_colour(now.ticks_left), race);
  ui.canvas.icon(art::bacon, Rect::around(top_plate(ui).at(0.17f, 0.8f), {18, 18}));
}

Colour clock_colour(int ticks_left) { return ticks_left < hurried_ticks ? hud::bad : hud::cream; }

float score_table_height(const Client& client) {
  return heading_height + placings(client).size() * tallest_row;
}

void draw_score_table(Session& session, const Client& client, const Connection* online, Rect area) {
  ui::Ui& ui = session.ui;
  Rect heading = area.cut_top(heading_height);
  cut_columns(heading, area.w, client.mode(), [&](const Column& column, Rect cell) {
    ui.canvas.text(ui.tr.entry("shooter.score",
                               column.figure == &Score::objectives ? client.mode().id : column.id, "name"),
                   cell.centre(), {13, Face::display, ui.theme.soft_ink, {}, Align::centre});
  });
  std::vector<Placing> all = placings(client);
  // The player's own team comes first.
  std::ranges::stable_partition(all, [&](const Placing& placing) { return placing.team == client.team(); });
  const float step = std::min(tallest_row, area.h / all.size());
  for (const Placing& placing : all)
    draw_table_row(session, client, online, placing, area.cut_top(step).inset(0, step > 30 ? 2 : 1));
}

void draw_score_board(Session& session, const Client& client, const Connection* online) {
  ui::Ui& ui = session.ui;
  constexpr float sign_height = 40;
  const Rect area = ui.screen().inset(16, 24).centred({680, score_table_height(client) + 64});
  Rect content = ui::panel(ui, area);
  content.cut_top(8);
  std::string title = ui.tr.entry("shooter.map", client.world().map().id, "name");
  const Tally& scores = client.newest().team_scores;
  if (client.mode().lineup == Lineup::two_teams)
    title += " • " + std::to_string(scores[client.team()]) + " × " +
             std::to_string(scores[rival_of(client.team())]);
  ui::signboard(ui, Rect::around(area.at(0.5f, 0), {std::min(area.w - 48, 380.f), sign_height}), title,
                ui.theme.danger);
  draw_score_table(session, client, online, content);
}

}  // namespace qm::shooter
