#include "games/shooter/view/online/chat_box.hpp"

#include "games/shooter/net/words.hpp"
#include "games/shooter/view/actions.hpp"
#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/online/room_art.hpp"
#include "games/shooter/view/online/voice_chat.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"
#include "ui/icons.hpp"
#include "ui/lists.hpp"
#include "ui/pad_keys.hpp"
#include "ui/sounds.hpp"

namespace qm::shooter {
namespace {

namespace size = ui::size;

constexpr std::array<std::string_view, 6> phrase_ids{"hello", "nice_shot", "good_game",
                                                     "again", "oops",      "oink"};

}  // namespace

bool ChatBox::has_team() const { return own_team(connection_) != Team::none; }

void ChatBox::read_keys() {
  if (ui_.take(actions::chat)) open(Channel::all);
  if (ui_.take(actions::team_chat)) open(Channel::team);
}

void ChatBox::open(Channel channel) {
  if (!connection_.lobby().settings.chat) {
    ui_.play(ui::sounds::refuse);
    return log_.add({.kind = Line::Kind::denied, .denial = Denial::chat_off}, true);
  }
  open_ = true;
  wanted_ = channel;
  by_keys_ = ui_.input.device() == ui::Device::keyboard || ui_.input.device() == ui::Device::mouse;
}

void ChatBox::close() {
  open_ = false;
  closing_ = true;
  draft_.clear();
}

// Without a link the words would be lost, so they stay in the box.
void ChatBox::send(std::string_view text) {
  if (tidied(text, max_chat_length).empty()) return close();
  if (connection_.state() != Connection::State::connected) return ui_.play(ui::sounds::refuse);
  connection_.say(channel(), text);
  draft_.clear();
  // Between matches people go on typing, and their next space must not press Start.
  if (!by_keys_ || connection_.lobby().playing) close();
}

void ChatBox::draw_heading(Rect area) {
  const std::string heading = ui_.tr(channel() == Channel::team ? "shooter.chat.to_team"
                                     : wanted_ == Channel::team ? "shooter.chat.no_teams"
                                                                : "shooter.chat.to_all");
  const bool team = channel() == Channel::team;
  ui::label(ui_, area.inset(8, 0), heading,
            {.size = size::small_text, .face = Face::display, .colour = team ? hud::good : hud::own});
}

void ChatBox::draw_entry(Rect row) {
  const bool pad = ui_.input.device() == ui::Device::gamepad;
  const bool composing = !ui_.input.composing().empty();
  const std::string pressed(ui_.active() && !composing ? ui_.input.pressed() : "");
  const Rect close_area = row.cut_right(size::control, 4);
  const Rect send_area = row.cut_right(size::control, 4);
  if (has_team() && ui::button(ui_, "channel", row.cut_left(size::control, 4),
                               {.icon = room_art::company, .tooltip = ui_.tr("shooter.chat.other_channel")}))
    wanted_ = channel() == Channel::all ? Channel::team : Channel::all;
  ui::text_field(ui_, "message", row, draft_, {.max_length = max_chat_length, .always_editing = !pad});
  const ui::Button go{.icon = ui::icons::forward, .look = ui::Look::primary, .silent = true};
  const bool entered = pressed == "Enter" || pressed == "NumpadEnter" || ui::keying_entered(ui_, "message");
  if (ui::button(ui_, "send", send_area, go) || entered) send(draft_);
  const ui::Button stop{.icon = ui::icons::close, .look = ui::Look::danger, .last_resort = true};
  if (ui::button(ui_, "close", close_area, stop) || pressed == "Escape" || pressed == "PadEast") close();
}

void ChatBox::draw_phrases(Rect& area) {
  ui::Tiles tiles(area, {area.w > 580 ? area.w / 6.5f : area.w / 3.3f, size::control}, 4);
  for (const std::string_view id : phrase_ids) {
    const std::string words = ui_.tr.entry("shooter.chat.phrase", id, "text");
    if (ui::button(ui_, std::string("phrase.").append(id), tiles.next(),
                   {.text = words, .preferred = id == phrase_ids.front(), .silent = true}))
      send(words);
  }
}

void ChatBox::draw(Rect place) {
  closing_ &= ui_.input.held("Escape");
  const bool playing = connection_.lobby().playing;
  if (!std::exchange(was_playing_, playing) && playing && open_ && draft_.empty()) close();
  if (!open_) return;
  drafted_in_team_ = has_team() || (drafted_in_team_ && !draft_.empty());
  ui_.begin_layer("shooter.chat");
  const Rect room = ui_.screen().inset(size::gap);
  // At the top, clear of a phone's keyboard.
  if (!by_keys_) place = Rect(room).cut_top(380).centred({720, 380});
  draw_chat_ground(ui_, place);
  ui_.canvas.box(place, {.radius = size::corner, .border = size::outline, .border_colour = hud::own});
  Rect area = place.inset(size::gap);
  if (by_keys_) {
    draw_entry(area.cut_bottom(size::control, 6));
    draw_heading(area.cut_bottom(24));
  } else {
    draw_heading(area.cut_top(24));
    draw_entry(area.cut_top(size::control, size::gap));
    draw_phrases(area);
  }
  log_.draw_whole(area);
  if (ui_.input.pointer().tapped && ui_.pressed_within(ui_.screen()) && !ui_.pressed_within(place)) close();
}

}  // namespace qm::shooter
