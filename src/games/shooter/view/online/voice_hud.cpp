#include "games/shooter/view/online/voice_hud.hpp"

#include "games/shooter/view/actions.hpp"
#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/online/voice_box.hpp"
#include "games/shooter/view/team_look.hpp"

namespace qm::shooter {
namespace {

constexpr float row_height = 28;
constexpr float between = 3;
constexpr float text_size = 14;

// For keys and gamepads: whom the microphone reaches, and the key that matters now.
void draw_own(Session& session, const VoiceChat& voice, Rect& row) {
  ui::Ui& ui = session.ui;
  const VoiceReach reach = session.network.voice;
  const bool mute = reach == VoiceReach::mute;
  std::string words = ui.tr.entry("shooter.voice", voice_reach_ids[static_cast<std::size_t>(reach)], "name");
  if (voice.status() == VoiceChat::Status::no_team) words = ui.tr("shooter.voice.no_team");
  if (voice.failed()) words = ui.tr("shooter.voice.no_microphone");
  const bool pushed = voice.status() == VoiceChat::Status::push;
  const bool in_vain = voice.wants_to_talk() && !voice.ready();
  const auto faint = ui.canvas.faded(mute && !in_vain ? 0.7f : 1);
  Rect plate = row.cut_left(row_height + hud::text_width(ui, words, text_size) + 22, 16);
  hud::plate(ui, plate);
  if (voice.talking())
    ui.canvas.box(plate, {.fill = ui.theme.primary, .radius = 11, .border = 2, .border_colour = hud::good});
  plate.cut_left(3);
  ui.canvas.icon(voice_icon(voice), plate.cut_left(row_height, 2).inset(3));
  hud::text(ui, words, plate.at(0, 0.5f), text_size, gfx::Align::left, in_vain ? hud::bad : hud::cream);
  hud::key_cap(ui, plate.at(1, 0.5f), pushed ? actions::talk : actions::voice);
}

// In a narrow row it is only a face.
void draw_speaker(Session& session, const Visit& visit, Seat seat, Rect& row, float room) {
  constexpr float badge = 22;
  ui::Ui& ui = session.ui;
  const Profile& profile = visit.connection.lobby().members[seat].profile;
  const bool named = room > 110;
  const Team team = named && visit.voice.speaks_to_team(seat) ? own_team(visit.connection) : Team::none;
  const float trim = row_height + badge + (named ? 14 : 6) + (team != Team::none ? 22 : 0);
  const std::string name = named ? hud::fitted_name(ui, profile.name, text_size, room - trim) : "";
  const float width = hud::text_width(ui, name, text_size) + trim;
  if (width > row.w) return;
  const auto fading = ui.canvas.faded(visit.voice.speaking(seat));
  Rect plate = row.cut_left(width, between);
  hud::plate(ui, plate);
  plate = plate.inset(3, 0);
  hud::pig_face(session, profile.look(), plate.cut_left(row_height, 2).inset(1));
  if (team != Team::none) ui.canvas.icon(emblem_of(team), plate.cut_left(18, 4));
  hud::text(ui, name, plate.at(0, 0.5f), text_size);
  draw_speaking(ui, plate.cut_right(badge).centred({badge, badge}), 1);
}

}  // namespace

void draw_voice_hud(Session& session, Visit& visit, Rect& area) {
  constexpr float widest = 220;
  ui::Ui& ui = session.ui;
  VoiceChat& voice = visit.voice;
  if (!voice.in_company()) return;
  const bool touch = hud::by_touch(ui);
  if (touch && session.network.voice != VoiceReach::mute) {
    const float side = std::min(area.h, ui.low() ? 52.f : 68.f);
    talk_button(ui, voice, "talk", area.cut_left(side, 6).cut_top(side));
  }
  std::vector<Seat> speakers;
  for (Seat seat = 0; seat < max_players; ++seat)
    if (seat != visit.connection.seat() && voice.speaking(seat) > 0) speakers.push_back(seat);
  if (touch && speakers.empty()) return;

  // Where height is short, all share one row.
  const bool shared = area.h < (std::ssize(speakers) + 3) * (row_height + between);
  Rect row = touch && !shared ? Rect{} : area.cut_top(row_height, between);
  if (!touch) draw_own(session, voice, row);
  const float room = shared ? row.w / std::max<float>(1, speakers.size()) - between : area.w;
  for (const Seat seat : speakers) {
    if (!shared) row = area.cut_top(row_height, between);
    draw_speaker(session, visit, seat, row, std::min(widest, room));
  }
}

}  // namespace qm::shooter
