#include "games/shooter/view/hud/kill_feed.hpp"

#include "games/shooter/view/hud/hud_art.hpp"
#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/team_look.hpp"
#include "games/shooter/view/wording.hpp"
#include "gfx/tween.hpp"

namespace qm::shooter {
namespace {

constexpr std::size_t most_lines = 5;
constexpr float line_seconds = 6;
constexpr float row_height = 28;
constexpr float row_step = row_height + 3;
constexpr float picture_width = 52;
constexpr float space = 6;

}  // namespace

void KillFeed::notice(const ui::Translator& tr, const Event& event, const Client& client) {
  if (event.kind != EventKind::died) return;
  // Zombies and targets fall by the hundred.
  if (is_creature(event.target) && static_cast<CreatureKind>(event.creature) != CreatureKind::pumpkin) return;
  const auto colour_for = [&](Seat seat) {
    const bool teamed = is_player(seat) && client.mode().lineup == Lineup::two_teams;
    return seat == client.seat() ? hud::own
           : teamed              ? pale_colour_of(client.newest().standings[seat].team)
                                 : hud::cream;
  };
  const bool unaided = event.actor == nobody || event.actor == event.target;
  const Seat first = unaided ? event.target : event.actor;
  if (lines_.size() == most_lines) lines_.pop_back();
  lines_.push_front({event, name_in(tr, client, event, first),
                     unaided ? "" : name_in(tr, client, event, event.target), colour_for(first),
                     colour_for(event.target)});
}

void KillFeed::advance(float seconds) {
  for (Line& line : lines_) line.age += seconds;
  std::erase_if(lines_, [](const Line& line) { return line.age > line_seconds; });
}

void KillFeed::draw_line(Session& session, const Line& line, Rect row, Seat self) {
  ui::Ui& ui = session.ui;
  const Event& death = line.death;
  const float size = ui.low() ? 12 : 14;
  const bool head = death.has(Mark::head);
  // Where there is no room for words, the picture stands between the names and says it alone.
  const bool wordy = !ui.low();
  struct Piece {
    std::string text;
    Colour colour;
    const gfx::Art* icon = nullptr;
    bool picture = false;

    float width(ui::Ui& in, float text_size) const {
      return picture           ? picture_width
             : icon != nullptr ? row_height - 6
                               : hud::text_width(in, text, text_size);
    }
  };
  std::vector<Piece> pieces{{hud::fitted_name(ui, line.killer, size, row.w / 4), line.killer_colour}};
  pieces.push_back(wordy ? Piece{kill_phrase(ui.tr, death), hud::dim} : Piece{.picture = true});
  if (!line.victim.empty())
    pieces.push_back({hud::fitted_name(ui, line.victim, size, row.w / 4), line.victim_colour});
  if (wordy) pieces.push_back({.picture = true});
  if (wordy && (is_knifing(death) || streak_behind(death.cause)))
    pieces.push_back({cause_name(ui.tr, death), hud::dim});
  if (death.has(Mark::through_wall)) pieces.push_back({.icon = &art::wall});
  if (head) pieces.push_back({.icon = &art::snout});
  if (head && wordy) pieces.push_back({ui.tr("shooter.feed.head"), hud::bad});

  row.w = 2 * space + 2;
  for (const Piece& piece : pieces) row.w += piece.width(ui, size) + space;
  hud::plate(ui, row, death.actor == self || death.target == self);
  row = row.inset(10, 3);
  for (const Piece& piece : pieces) {
    const Rect place{row.x, row.y, piece.width(ui, size), row.h};
    row.x += place.w + space;
    if (piece.picture) hud::cause_picture(session, death, place);
    if (piece.icon != nullptr) ui.canvas.icon(*piece.icon, place);
    hud::text(ui, piece.text, place.at(0, 0.5f), size, gfx::Align::left, piece.colour);
  }
}

void KillFeed::draw(Session& session, Rect area, Seat self) const {
  float bottom = area.bottom();
  for (const Line& line : lines_) {
    if (bottom - row_height < area.y) return;
    const float entered = session.ui.motion() > 0 ? gfx::ease_out(line.age * 5) : 1;
    const auto fading = session.ui.canvas.faded(std::min(entered, (line_seconds - line.age) * 2));
    draw_line(session, line, {area.x - 40 * (1 - entered), bottom - row_height, area.w, row_height}, self);
    bottom -= row_step * entered;
  }
}

}  // namespace qm::shooter
