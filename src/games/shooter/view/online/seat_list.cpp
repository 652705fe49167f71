#include "games/shooter/view/online/seat_list.hpp"

#include "games/shooter/net/seating.hpp"
#include "games/shooter/view/brecho/wardrobe_art.hpp"
#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/menu/choices.hpp"
#include "games/shooter/view/online/link_gauges.hpp"
#include "games/shooter/view/online/room_art.hpp"
#include "games/shooter/view/online/voice_box.hpp"
#include "games/shooter/view/team_look.hpp"
#include "gfx/tween.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/lists.hpp"

namespace qm::shooter {
namespace {

namespace size = ui::size;

constexpr Vec2 least_seat{205, 52};

void draw_caption(ui::Ui& ui, Rect area, std::string_view name, std::string_view note, Colour ink) {
  ui.canvas.text(hud::fitted_name(ui, name, 16, area.w), area.at(0, note.empty() ? 0.5f : 0.28f),
                 {16 * ui.text_scale(), Face::display, ink});
  ui.canvas.text(note, area.at(0, 0.76f), {13, Face::body, ui.theme.soft_ink});
}

std::string standing_of(const ui::Translator& tr, const Visit& visit, Seat seat) {
  const Lobby& lobby = visit.connection.lobby();
  return tr(lobby.members[seat].away                       ? "shooter.seat.away"
            : visit.chat_log.muted(lobby.members[seat].id) ? "shooter.seat.muted"
            : seat == lobby.host                           ? "shooter.seat.host"
            : seat == visit.connection.seat()              ? "shooter.you"
            : lobby.members[seat].profile.signed_in        ? "shooter.seat.signed_in"
                                                           : "shooter.seat.guest");
}

// In the match that is being played, or else in the next.
bool has_teams(const Connection& connection) {
  const std::shared_ptr<Client> match = connection.lobby().playing ? connection.match() : nullptr;
  return (match ? match->mode() : *find_mode(connection.settings().mode)).lineup == Lineup::two_teams;
}

Team team_at(const Connection& connection, Seat seat) {
  const std::shared_ptr<Client> match = connection.lobby().playing ? connection.match() : nullptr;
  return match ? match->newest().standings[seat].team : connection.lobby().members[seat].team;
}

bool draw_person(Session& session, const Visit& visit, Seat seat, Rect area) {
  ui::Ui& ui = session.ui;
  const Connection& connection = visit.connection;
  const Member& member = connection.lobby().members[seat];
  const bool own = seat == connection.seat();
  const ui::Interaction state = own ? ui::Interaction{} : ui.interact("seat." + std::to_string(seat), area);
  float& age = ui.remembered(std::to_string(member.id), "seated");
  age += ui.seconds();
  const auto arriving = ui.canvas.faded(gfx::ease_out(age * 5));
  area =
      area.moved({0, (2 * state.sunk - 1.5f * state.lit + 12 * (1 - gfx::overshoot(age * 4))) * ui.motion()});
  ui::focus_ring(ui, state, area, 10);
  ui.canvas.box(area, {.fill = palette::light(own ? palette::corn : ui.theme.inset, 0.35f + 0.4f * state.lit),
                       .radius = 10,
                       .border = own ? 2.5f : 1.5f,
                       .border_colour = own ? ui.theme.ink : ui.theme.frame});
  const float speaking = visit.voice.speaking(seat);
  if (speaking > 0)
    ui.canvas.box(area, {.fill = hud::good.faded(0.3f * speaking),
                         .radius = 10,
                         .border = 3,
                         .border_colour = ui.theme.primary.faded(speaking)});
  Rect inside = area.inset(4);
  const Rect face = inside.cut_left(inside.h, 8);
  hud::pig_face(session, member.profile.look(), face, {.tint = palette::white.faded(member.away ? 0.4f : 1)});
  if (seat == connection.lobby().host)
    ui.canvas.icon(ui::icons::star, Rect::around(face.at(0.92f, 0.78f), {22, 22}));
  if (has_teams(connection) && team_at(connection, seat) != Team::none)
    ui.canvas.icon(emblem_of(team_at(connection, seat)), Rect::around(face.at(0.1f, 0.16f), {22, 22}));
  if (visit.chat_log.muted(member.id))
    ui.canvas.icon(room_art::muted, Rect::around(face.at(0.15f, 0.8f), {20, 20}));
  draw_speaking(ui, Rect::around(face.at(0.2f, 0.76f), {22, 22}), speaking);
  inside.cut_right(4);
  if (member.away) {
    ui.canvas.icon(room_art::away, inside.cut_right(24));
  } else {
    draw_ping(ui, inside.row(1, 2), connection.traffic().round_trips_ms[seat], ui.theme.soft_ink);
  }
  if (member.profile.signed_in)
    ui.canvas.icon(wardrobe_art::seal, Rect::around(face.at(0.9f, 0.18f), {18, 18}));
  draw_caption(ui, inside, member.profile.name, standing_of(ui.tr, visit, seat),
               member.away ? ui.theme.soft_ink : ui.theme.ink);
  return state.activated;
}

void draw_bot(ui::Ui& ui, Difficulty difficulty, Rect area) {
  ui.canvas.box(area, {.fill = ui.theme.inset.faded(0.7f), .radius = 10});
  Rect inside = area.inset(4);
  ui.canvas.icon(room_art::bot, inside.cut_left(inside.h, 8).inset(4));
  draw_caption(
      ui, inside, ui.tr("shooter.seat.bot"),
      ui.tr.entry("shooter.difficulty", difficulty_ids[static_cast<std::size_t>(difficulty)], "name"),
      ui.theme.soft_ink);
}

bool draw_free_seat(ui::Ui& ui, int number, Rect area) {
  const ui::Interaction state =
      ui.interact("free_seat." + std::to_string(number), area, {.focusable = false});
  ui.canvas.box(area, {.fill = ui.theme.inset.faded(state.lit),
                       .radius = 10,
                       .border = 1.5f,
                       .border_colour = ui.theme.frame.faded(0.45f)});
  Rect inside = area.inset(4);
  ui.canvas.icon(ui::icons::plus, inside.cut_left(inside.h, 8).inset(11),
                 {.tint = palette::white.faded(0.6f)});
  draw_caption(ui, inside, ui.tr("shooter.seat.free"), "", ui.theme.soft_ink);
  return state.activated;
}

}  // namespace

void draw_seats(Session& session, Visit& visit, RoomDialogs& dialogs, Rect& column) {
  const Lobby& lobby = visit.connection.lobby();
  const RoomSettings& settings = visit.connection.settings();
  if (has_teams(visit.connection)) {
    const Team own = team_at(visit.connection, visit.connection.seat());
    if (const std::optional<Team> team = team_buttons(session.ui, column, own))
      visit.connection.side_with(*team);
  }
  ui::Tiles tiles(column, least_seat, 4);
  for (Seat seat = 0; seat < max_players; ++seat) {
    const MemberId id = lobby.members[seat].id;
    if (id != 0 && draw_person(session, visit, seat, tiles.next())) dialogs.show_member(id);
  }
  const int bots = bots_beside(lobby.people(), settings);
  for (int i = 0; i < bots; ++i) draw_bot(session.ui, settings.difficulty, tiles.next());
  for (int i = lobby.people() + bots; i < settings.max_players; ++i) {
    if (draw_free_seat(session.ui, i, tiles.next())) dialogs.invite();
  }
}

void draw_room_page(Session& session, Visit& visit, RoomDialogs& dialogs, Rect area) {
  ui::Ui& ui = session.ui;
  if (area.h > 470) {
    const Rect chat = area.cut_bottom(area.h - 350, size::gap);
    draw_chat_ground(ui, chat);
    visit.chat_log.draw_whole(chat.inset(size::gap));
  }
  ui::Scroll scroll(ui, "room", area);
  const bool host = visit.connection.is_host();
  const int count = host ? 3 : 2;
  const Rect row = scroll.column.cut_top(size::control, size::gap);
  ui::figure(ui, ui::well(ui, row.column(0, count, size::gap)).inset(0, -6), visit.invitation.code,
             size::title_text, ui.theme.ink);
  if (ui::button(ui, "invite", row.column(1, count, size::gap),
                 {ui.tr("shooter.lobby.invite"), ui::icons::envelope, ui::Look::accent}))
    dialogs.invite();
  if (host && ui::button(ui, "end_match", row.column(2, count, size::gap),
                         {.text = ui.tr("shooter.end_match"), .look = ui::Look::danger}))
    dialogs.offer_to_end_match();
  draw_voice_box(session, visit.voice, scroll.column);
  draw_seats(session, visit, dialogs, scroll.column);
}

}  // namespace qm::shooter
