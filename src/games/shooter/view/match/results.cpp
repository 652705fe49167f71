#include "games/shooter/view/match/results.hpp"

#include "games/shooter/view/brecho/payout.hpp"
#include "games/shooter/view/hud/scores.hpp"
#include "games/shooter/view/hud/stamp.hpp"
#include "games/shooter/view/online/room_art.hpp"
#include "games/shooter/view/online/visit.hpp"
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

// Online, it leads to the lobby, and the chat is beside it.
Sequel draw_way_back(ui::Ui& ui, Rect& row, Visit* visit) {
  const bool online = visit != nullptr;
  const Rect area = row.cut_left(std::min(row.w * (online ? 0.34f : 0.42f), 170.f), size::gap);
  const bool back = ui::button(ui, online ? "lobby" : "menu", area,
                               {ui.tr(online ? "shooter.results.lobby" : "shooter.menu"), ui::icons::back});
  if (online && visit->connection.lobby().settings.chat &&
      ui::button(ui, "chat", row.cut_left(size::control, size::gap),
                 {.icon = room_art::speech, .tooltip = ui.tr("shooter.chat.say")}))
    visit->chat_box.open();
  if (online) visit->chat_box.read_keys();
  if (!back && !ui.take(ui::Step::back)) return Sequel::none;
  return online ? Sequel::lobby : Sequel::menu;
}

Sequel draw_buttons(ui::Ui& ui, Rect& content, Visit* visit) {
  const bool stacked = content.w < 480;
  const bool decides = visit == nullptr || visit->connection.is_host();
  Rect row = content.cut_bottom(size::control, size::gap);
  const Rect again = stacked ? std::exchange(row, content.cut_bottom(size::control, size::gap))
                             : row.cut_right(row.w * (decides ? 0.34f : 0.55f), size::gap);
  if (const Sequel back = draw_way_back(ui, row, visit); back != Sequel::none) return back;
  if (!decides) {
    ui::label(ui, ui::well(ui, again).inset(0, -6), waiting_text(ui, visit->connection),
              {.face = Face::display, .align = gfx::Align::centre});
    return Sequel::none;
  }
  if (ui::button(ui, "next_map", row, {ui.tr("shooter.results.next_map"), ui::icons::forward}))
    return Sequel::next_map;
  const std::string words = ui.tr("shooter.results.again");
  const ui::Button play{.text = visit != nullptr ? with_countdown(words, visit->connection) : words,
                        .icon = ui::icons::play,
                        .look = ui::Look::primary,
                        .preferred = true};
  return ui::button(ui, "again", again, play) ? Sequel::again : Sequel::none;
}

}  // namespace

// Those who were behind the tied leaders still lost.
Outcome outcome_of(const Client& client) {
  const Snapshot& last = client.newest();
  if (client.mode().lineup == Lineup::all_together)
    return last.winner == nobody ? Outcome::defeat : Outcome::victory;
  // By the score, since the winners may all have left.
  if (client.mode().lineup == Lineup::two_teams) {
    const Team leader =
        last.doom.has_fallen() ? last.standings[last.doom.caller].team : last.team_scores.leader();
    return leader == Team::none ? Outcome::tie : leader == client.team() ? Outcome::victory : Outcome::defeat;
  }
  const std::vector<Placing> all = placings(client);
  const auto own = std::ranges::find(all, client.seat(), &Placing::seat);
  if (client.newest().winner == client.seat()) return Outcome::victory;
  return client.newest().winner == nobody && own != all.end() && own->place == 1 ? Outcome::tie
                                                                                 : Outcome::defeat;
}

void draw_outcome_stamp(ui::Ui& ui, const Client& client, float age, bool low) {
  const auto& [id, colour] = outcome_looks[static_cast<std::size_t>(outcome_of(client))];
  draw_stamp(ui, ui.tr.entry("shooter.outcome", id, "name"), ui.screen().at(0.5f, low ? 0.84f : 0.28f),
             colour, age);
}

Rect results_area(const ui::Ui& ui, const Client& client, float extra_height) {
  Rect room = ui.screen().inset(size::gap);
  room.cut_top(16);
  if (room.w > 760) room = room.centred({1240, room.h}).cut_right(std::clamp(room.w * 0.56f, 540.f, 700.f));
  return room.centred({660, score_table_height(client) + extra_height + (ui.upright() ? 230 : 170)});
}

Sequel draw_results(Session& session, const Client& client, std::string_view verdict, Visit* visit,
                    Payout* payout) {
  ui::Ui& ui = session.ui;
  ui.begin_layer("shooter.results");
  ui.wait_for_lull();
  const float entrance = ui.layer_age() / 0.2f;
  const auto sliding = ui.canvas.placed({0, 40 * (1 - gfx::overshoot(entrance)) * ui.motion()});
  const auto fading = ui.canvas.faded(gfx::ease_out(entrance));
  const float payout_height = payout != nullptr ? payout->height() : 0;
  const Rect area = results_area(ui, client, ui.eased("payout", "height", payout_height));
  Rect content = ui::panel(ui, area);
  const auto& [id, colour] = outcome_looks[static_cast<std::size_t>(outcome_of(client))];
  ui::signboard(ui, Rect::around(area.at(0.5f, 0) + Vec2{0, 2}, {260, ui.low() ? 42.f : 52.f}),
                ui.tr.entry("shooter.outcome", id, "name"), colour);
  if (!ui.low()) {
    content.cut_top(size::gap);
    ui::label(ui, content.cut_top(ui.upright() ? 48 : 32), verdict,
              {.face = Face::display, .align = gfx::Align::centre});
  }
  // On a phone it shares the row of the table's headings.
  if (ui.low() && client.mode().lineup != Lineup::each_alone)
    ui::figure(ui, {content.x, content.y + 2, content.w - 270, 20}, verdict, 14, ui.theme.ink,
               gfx::Align::left);
  const Sequel sequel = draw_buttons(ui, content, visit);
  if (payout != nullptr) payout->draw(content.cut_bottom(payout_height, ui.low() ? 0 : 4));
  draw_score_table(session, client, visit != nullptr ? &visit->connection : nullptr, content);
  return sequel;
}

}  // namespace qm::shooter
