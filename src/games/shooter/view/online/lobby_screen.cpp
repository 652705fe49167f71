#include "games/shooter/view/online/lobby_screen.hpp"

#include "audio/mixer.hpp"
#include "games/shooter/view/actions.hpp"
#include "games/shooter/view/hud/hud_art.hpp"
#include "games/shooter/view/menu/choices.hpp"
#include "games/shooter/view/online/room_art.hpp"
#include "games/shooter/view/online/room_form.hpp"
#include "games/shooter/view/online/seat_list.hpp"
#include "games/shooter/view/online/voice_box.hpp"
#include "games/shooter/view/sound/jingles.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"
#include "ui/icons.hpp"
#include "ui/scroll.hpp"
#include "ui/text.hpp"

namespace qm::shooter {
namespace {

namespace size = ui::size;
using gfx::Align;

constexpr Vec2 least_roomy{1200, 660};
constexpr float you_card_height = 184;
constexpr float voice_card_height = 178;

}  // namespace

LobbyScreen::LobbyScreen(Session& session, Visit& visit)
    : session_(session), ui_(session.ui), visit_(visit), dialogs_(session, visit) {
  ui_.mixer.play_tune(&jingles::menu_tune);
}

bool LobbyScreen::frame(std::optional<Backdrop>& backdrop) {
  ui_.begin_layer("shooter.lobby");
  // A match may have been ended under a player who is still firing and jumping.
  ui_.wait_for_lull();
  visit_.chat_box.read_keys();
  Backdrop& scenery = backdrop_of(backdrop, visit_.connection.settings().map);
  const Rect screen = ui_.screen();
  if (screen.w >= least_roomy.x && screen.h >= least_roomy.y) {
    lay_out_roomy(scenery, screen.centred({1500, 860}).inset(size::margin));
  } else {
    lay_out_small(scenery, screen.centred({1100, 900}).inset(size::gap));
  }
  leaving_ |= ui_.take(ui::Step::back);
  draw_dialogs();
  return !leaving_ || !confirm_leaving();
}

void LobbyScreen::lay_out_roomy(Backdrop& backdrop, Rect stage) {
  const Rect rules = stage.cut_right(440, size::gap);
  Rect left = stage.cut_left(500, size::gap);
  const Rect you = stage.cut_bottom(you_card_height, size::gap).centred({380, you_card_height});
  const Rect voice = stage.cut_bottom(voice_card_height, size::gap).centred({380, voice_card_height});
  Rect bar = Rect(stage).cut_top(64);
  backdrop.draw(session_, stage.centred({stage.w, stage.w * 1.45f}), in_hand_);

  Rect top = left.cut_top(64, size::gap);
  draw_leave(top.cut_left(size::control, size::gap).centred({size::control, size::control}));
  draw_code(top.cut_left(236, size::gap));
  const Rect buttons = top.centred({top.w, size::control});
  draw_invitations(Rect(buttons).cut_left(size::control), Rect(buttons).cut_right(buttons.w - 56));
  if (ui::button(ui_, "options", bar.cut_right(size::control).centred({size::control, size::control}),
                 {.icon = ui::icons::gear, .tooltip = ui_.tr("shooter.tab.options")}))
    locker_.emplace(session_, Locker::Page::options);
  draw_players(ui::panel(ui_, left.cut_top(336, 12)).inset(-4));
  chat_place_ = left;
  draw_chat(left);
  Rect column = ui::card(ui_, you).inset(0, 4);
  draw_you(column);
  draw_voice(ui::card(ui_, voice));
  Rect content = ui::panel(ui_, rules);
  const Rect next = content.cut_bottom(size::big_control, size::gap);
  draw_rules(content);
  draw_next_step(next);
}

void LobbyScreen::lay_out_small(Backdrop& backdrop, Rect stage) {
  const bool upright = ui_.upright();
  Rect side =
      upright ? stage.cut_top(112, size::gap) : stage.cut_left(std::max(196.f, stage.w * 0.3f), size::gap);
  Rect next = (upright ? stage : side).cut_bottom(size::big_control - (ui_.low() ? 8 : 0), size::gap);
  Rect top = side.cut_top(56, size::gap);
  Rect buttons = side.cut_top(size::control, size::gap);
  backdrop.draw(session_, upright ? stage : side, in_hand_);
  draw_leave(top.cut_left(size::control, size::gap).centred({size::control, size::control}));
  draw_code(top);
  const Rect copy = buttons.cut_left(buttons.w > 300 ? buttons.w / 2 : size::control, size::gap);
  draw_invitations(copy, buttons);
  chat_place_ = stage;
  draw_pages(ui::panel(ui_, stage).inset(-6));
  if (session_.network.voice != VoiceReach::mute) {
    const Rect place = upright ? next.cut_left(next.h, size::gap) : side.cut_bottom(next.h).cut_left(next.h);
    talk_button(ui_, visit_.voice, "talk", place);
  }
  draw_next_step(next);
}

void LobbyScreen::draw_leave(Rect area) {
  leaving_ |=
      ui::button(ui_, "leave", area,
                 {.icon = ui::icons::back, .tooltip = ui_.tr("shooter.lobby.leave"), .last_resort = true});
}

// A letter to a tile, so that it can be read out across a room.
void LobbyScreen::draw_code(Rect area) {
  const std::string& code = visit_.invitation.code;
  ui::signboard(ui_, area, "", ui_.theme.danger);
  const Rect letters = area.inset(area.w > 200 ? 24 : 9, 9).centred({220, area.h});
  for (int i = 0; i < std::ssize(code); ++i) {
    const Rect tile = letters.column(i, std::ssize(code), 3);
    ui_.canvas.box(tile, {.fill = palette::white, .fill_bottom = ui_.theme.inset, .radius = 7, .border = 2});
    ui::figure(ui_, tile.inset(3, 0), code.substr(i, 1), size::huge_text - 6, ui_.theme.ink);
  }
}

void LobbyScreen::draw_invitations(Rect copy, Rect invite) {
  const std::string words = ui_.tr("shooter.lobby.copy_link");
  const bool spelt = copy.w > 2 * size::control;
  if (ui::button(ui_, "copy_link", copy,
                 {.text = spelt ? words : "", .icon = room_art::chain, .tooltip = spelt ? "" : words}))
    copy_invitation_link(session_.shell, visit_.invitation);
  if (ui::button(ui_, "invite", invite,
                 {.text = ui_.tr("shooter.lobby.invite"),
                  .icon = ui::icons::envelope,
                  .look = ui::Look::accent,
                  .preferred = !visit_.connection.is_host()}))
    dialogs_.invite();
}

void LobbyScreen::draw_pages(Rect area) {
  const auto name = [&](std::string_view id) {
    return area.w < 380 * ui_.text_scale() ? "" : ui_.tr.entry("shooter.lobby.tab", id, "name");
  };
  const int unread = visit_.chat_log.unread();
  const int people = visit_.connection.lobby().people();
  const bool company_unseen = people > 1 && static_cast<Page>(page_) != Page::players;
  const ui::Tab tabs[] = {
      {"players", name("players"), room_art::company, company_unseen ? std::to_string(people) : ""},
      {"rules", name("rules"), art::compass},
      {"you", name("you"), art::snout},
      {"chat", name("chat"), room_art::speech, unread > 0 ? std::to_string(unread) : ""},
      {"voice", name("voice"), room_art::microphone}};
  ui::tabs(ui_, area.cut_top(size::control, size::gap), tabs, page_);
  switch (static_cast<Page>(page_)) {
    case Page::players:
      if (came_nameless_)
        name_field(session_, area.cut_top(size::control, size::gap),
                   ui_.tr("settings.player_name.placeholder"));
      return draw_players(area);
    case Page::rules: return draw_rules(area);
    case Page::chat: return draw_chat(area);
    case Page::voice: return draw_voice(area);
    case Page::you: break;
  }
  ui::Scroll scroll(ui_, "you", area);
  draw_you(scroll.column);
  if (ui::button(ui_, "options", scroll.column.cut_top(size::control),
                 {ui_.tr("shooter.tab.options"), ui::icons::gear}))
    locker_.emplace(session_, Locker::Page::options);
}

void LobbyScreen::draw_players(Rect area) {
  ui::Scroll scroll(ui_, "seats", area);
  const RoomSettings& settings = visit_.connection.settings();
  ui::flow_text(ui_, scroll.column,
                ui_.tr.entry("shooter.mode", settings.mode, "name") + " • " +
                    ui_.tr.entry("shooter.map", settings.map, "name"),
                {.face = Face::display, .align = Align::centre}, 4);
  draw_seats(session_, visit_, dialogs_, scroll.column);
}

void LobbyScreen::draw_rules(Rect area) {
  const Connection& connection = visit_.connection;
  RoomSettings settings = connection.settings();
  ui::Scroll scroll(ui_, "rules", area);
  if (connection.is_host()
          ? edit_room_settings(session_, scroll.column, settings, connection.lobby().people())
          : show_room_settings(session_, scroll.column, settings))
    permits_.emplace(session_);
  visit_.change_settings(settings);
}

void LobbyScreen::draw_you(Rect& column) {
  if (const std::optional<Slot> slot = player_form(session_, column))
    locker_.emplace(session_, Locker::Page::weapons, in_hand_ = *slot);
}

void LobbyScreen::draw_chat(Rect area) {
  draw_chat_ground(ui_, area);
  if (visit_.chat_box.is_open()) return;
  area = area.inset(size::gap);
  const bool on = visit_.connection.lobby().settings.chat;
  if (ui::action_button(ui_, "chat", area.cut_bottom(size::control, 4), actions::chat,
                        {.text = on ? ui_.tr("shooter.chat.say") : ui_.tr("shooter.room.switch.chat.off"),
                         .icon = on ? room_art::speech : room_art::muted,
                         .enabled = on}))
    visit_.chat_box.open();
  visit_.chat_log.draw_whole(area);
}

void LobbyScreen::draw_voice(Rect area) {
  ui::Scroll scroll(ui_, "voice", area);
  draw_voice_box(session_, visit_.voice, scroll.column);
}

void LobbyScreen::draw_next_step(Rect area) {
  Connection& connection = visit_.connection;
  if (connection.is_host() && !connection.lobby().playing) {
    if (ui::button(ui_, "start", area,
                   {.text = with_countdown(ui_.tr("shooter.lobby.start"), connection),
                    .icon = ui::icons::play,
                    .look = ui::Look::primary,
                    .enabled = connection.state() == Connection::State::connected,
                    .preferred = true,
                    .pad = "PadStart"}))
      connection.order({Order::Kind::start});
    return;
  }
  Rect inside = ui::card(ui_, area).inset(0, -4);
  if (inside.w > 240)
    ui_.canvas.icon(room_art::away, inside.cut_left(32, size::gap),
                    {.rotation = 0.2f * std::sin(ui_.sway_time() * 2)});
  ui::label(ui_, inside, waiting_text(ui_, connection), {.face = Face::display, .align = Align::centre});
}

void LobbyScreen::draw_dialogs() {
  if (locker_ && locker_->frame_in_menu() == Locker::Request::close) locker_.reset();
  if (permits_) {
    RoomSettings settings = visit_.connection.settings();
    if (!permits_->frame(settings.permits, visit_.connection.is_host())) permits_.reset();
    visit_.change_settings(settings);
  }
  dialogs_.draw();
  visit_.chat_box.draw(chat_place_);
}

bool LobbyScreen::confirm_leaving() {
  const ui::Answer answer = ui::ask(ui_, "shooter.leave",
                                    {ui_.tr("shooter.lobby.leave.title"),
                                     ui_.tr("shooter.lobby.leave.text", {{"code", visit_.invitation.code}}),
                                     ui_.tr("shooter.pause.leave"), ui_.tr("shooter.leave.stay"), true});
  leaving_ = answer == ui::Answer::none;
  return answer == ui::Answer::yes;
}

}  // namespace qm::shooter
