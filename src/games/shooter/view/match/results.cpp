#include "games/shooter/view/match/results.hpp"

#include "games/shooter/view/hud/scores.hpp"
#include "games/shooter/view/hud/stamp.hpp"
#include "gfx/tween.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/text.hpp"

namespace qm::shooter {
namespace {

namespace size = ui::size;

// By Outcome.
constexpr std::pair<std::string_view, Colour> outcome_looks[] = {
    {"victory", palette::leaf}, {"defeat", palette::tomato}, {"tie", palette::lake}};

std::string verdict(const ui::Translator& tr, const Client& client) {
  const Seat winner = client.newest().winner;
  if (winner == nobody) return tr("shooter.results.tied");
  const int kills = client.newest().standings[winner].score.kills;
  return tr.plural("shooter.results.winner", kills, {{"name", client.profile(winner).name}});
}

Sequel draw_buttons(ui::Ui& ui, Rect& content) {
  const bool stacked = content.w < 480;
  Rect row = content.cut_bottom(size::control, size::gap);
  const Rect again = stacked ? std::exchange(row, content.cut_bottom(size::control, size::gap))
                             : row.cut_right(row.w * 0.36f, size::gap);
  const Rect menu = row.cut_left(row.w * 0.42f, size::gap);
  if (ui::button(ui, "menu", menu, {ui.tr("shooter.menu"), ui::icons::back}) || ui.take(ui::Step::back))
    return Sequel::menu;
  if (ui::button(ui, "next_map", row, {ui.tr("shooter.results.next_map"), ui::icons::forward}))
    return Sequel::next_map;
  const ui::Button play{.text = ui.tr("shooter.results.again"),
                        .icon = ui::icons::play,
                        .look = ui::Look::primary,
                        .preferred = true};
  return ui::button(ui, "again", again, play) ? Sequel::again : Sequel::none;
}

}  // namespace

// Those who were behind the tied leaders still lost.
Outcome outcome_of(const Client& client) {
  const std::vector<Placing> all = placings(client.newest());
  const auto own = std::ranges::find(all, client.seat(), &Placing::seat);
  if (client.newest().winner == client.seat()) return Outcome::victory;
  return client.newest().winner == nobody && own != all.end() && own->place == 1 ? Outcome::tie
                                                                                 : Outcome::defeat;
}

void draw_outcome_stamp(ui::Ui& ui, const Client& client, float age) {
  const auto& [id, colour] = outcome_looks[static_cast<std::size_t>(outcome_of(client))];
  draw_stamp(ui, ui.tr.entry("shooter.outcome", id, "name"), ui.screen().at(0.5f, 0.28f), colour, age);
}

Rect results_area(const ui::Ui& ui, const Client& client) {
  Rect room = ui.screen().inset(size::gap);
  room.cut_top(16);
  if (room.w > 760) room = room.centred({1240, room.h}).cut_right(std::clamp(room.w * 0.56f, 540.f, 700.f));
  return room.centred({660, score_table_height(client) + (ui.upright() ? 230 : 170)});
}

Sequel draw_results(Session& session, const Client& client) {
  ui::Ui& ui = session.ui;
  ui.begin_layer("shooter.results");
  ui.wait_for_lull();
  const float entrance = ui.layer_age() / 0.2f;
  const auto sliding = ui.canvas.placed({0, 40 * (1 - gfx::overshoot(entrance)) * ui.motion()});
  const auto fading = ui.canvas.faded(gfx::ease_out(entrance));
  const Rect area = results_area(ui, client);
  Rect content = ui::panel(ui, area);
  const auto& [id, colour] = outcome_looks[static_cast<std::size_t>(outcome_of(client))];
  ui::signboard(ui, Rect::around(area.at(0.5f, 0) + Vec2{0, 2}, {260, ui.low() ? 42.f : 52.f}),
                ui.tr.entry("shooter.outcome", id, "name"), colour);
  if (!ui.low()) {
    content.cut_top(size::gap);
    ui::label(ui, content.cut_top(ui.upright() ? 48 : 32), verdict(ui.tr, client),
              {.face = Face::display, .align = gfx::Align::centre});
  }
  const Sequel sequel = draw_buttons(ui, content);
  draw_score_table(session, client, content);
  return sequel;
}

}  // namespace qm::shooter
