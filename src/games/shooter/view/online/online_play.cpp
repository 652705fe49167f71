#include "games/shooter/view/online/online_play.hpp"

#include "audio/mixer.hpp"
#include "core/room_code.hpp"
#include "games/shooter/view/online/link_gauges.hpp"
#include "games/shooter/view/online/room_art.hpp"
#include "games/shooter/view/sound/jingles.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/text.hpp"

namespace qm::shooter {

OnlinePlay::OnlinePlay(Session& session)
    : session_(session), ui_(session.ui), voice_(session), page_(session, voice_) {
  ui_.mixer.play_tune(&jingles::menu_tune);
}

void OnlinePlay::follow_launch() {
  const platform::Launch& launch = session_.shell.launch;
  const std::optional<std::string> code = as_room_code(launch.room);
  if (!code) {
    problem_ = Problem::no_such_room;
    return;
  }
  // A link that names no server means the page's own, whichever the player has chosen for themselves.
  const bool pages_own = launch.server.empty() && !ui_.platform.can_quit();
  session_.last_seat = {*code, pages_own ? launch.home_server : session_.server(), launch.token};
  set_out({Errand::Kind::join, session_.last_seat.server, *code});
}

void OnlinePlay::set_out(const Errand& errand) {
  errand_ = errand;
  if (errand.kind == Errand::Kind::quick_play) errand_.code = removed_from_;
  problem_.reset();
  session_.visited_server = errand.server;
  session_.follow_account();
  request_.emplace(ui_.platform.network(), errand_, session_.network.room);
}

void OnlinePlay::arrive(const RoomCard& room) {
  // Trying again now means this very room, and not another like it.
  errand_ = {Errand::Kind::join, errand_.server, room.code};
  const platform::Whereabouts& last = session_.last_seat;
  const bool known = last.room == room.code && is_same_server(last.server, errand_.server);
  visit_.emplace(session_, voice_, errand_.server, room, known ? last.token : "");
  seat_noted_ = false;
}

// The token changes if the seat was given up while the link was down.
void OnlinePlay::note_seat() {
  const std::string& token = visit_->connection.token();
  if (std::exchange(seat_noted_, true) && token == session_.last_seat.token) return;
  session_.last_seat = {errand_.code, errand_.server, token};
  const bool at_home = is_same_server(errand_.server, session_.shell.launch.home_server);
  ui_.platform.note_whereabouts({errand_.code, at_home ? "" : errand_.server, token});
}

void OnlinePlay::attend() {
  if (const auto answer = request_ ? request_->answer() : std::nullopt) {
    request_.reset();
    if (*answer) arrive(**answer);
    if (!*answer) problem_ = answer->error();
  }
  if (visit_) attend_room();
  voice_.attend();
}

void OnlinePlay::attend_room() {
  visit_->attend();
  if (visit_->connection.state() == Connection::State::connected) note_seat();
  problem_ = room_has_gone() ? Problem::room_gone : problem_of(visit_->connection);
  if (problem_ == Problem::removed) removed_from_ = errand_.code;
  // A room hears who someone is only as they come in, so signing in or out means coming in again.
  const bool at_rest = !match_ || shown_->newest().ended;
  const bool someone_else = at_rest && visit_->pass != session_.shell.account.token_for(errand_.server);
  if (problem_ || someone_else) close_room();
  if (!problem_ && someone_else) set_out(errand_);
}

// A socket that fails does not say why, so the server is asked now and then whether it still has the room.
bool OnlinePlay::room_has_gone() {
  constexpr double seconds_between_enquiries = 3;
  const double now = ui_.platform.steady_seconds();
  const bool adrift = visit_->connection.state() == Connection::State::reconnecting;
  if (adrift && !enquiry_ && now >= enquire_at_)
    enquiry_.emplace(ui_.platform.network(), errand_, RoomSettings{});
  const auto answer = adrift && enquiry_ ? enquiry_->answer() : std::nullopt;
  if (adrift && !answer) return false;
  enquiry_.reset();
  enquire_at_ = now + seconds_between_enquiries;
  return answer && !*answer && answer->error() == Problem::no_such_room;
}

void OnlinePlay::close_room() {
  enquiry_.reset();
  match_.reset();
  lobby_.reset();
  shown_.reset();
  visit_.reset();
  ui_.mixer.play_tune(&jingles::menu_tune);
}

// Someone who has been removed keeps the token, so that a reload does not let them back in.
void OnlinePlay::give_up() {
  if (std::exchange(problem_, std::nullopt) != Problem::removed) ui_.platform.note_whereabouts({});
  request_.reset();
  close_room();
  session_.visited_server.clear();
}

void OnlinePlay::follow_match() {
  const Connection& connection = visit_->connection;
  const std::shared_ptr<Client> current = connection.match();
  if (current && current != shown_) {
    lobby_.reset();
    match_.reset();
    match_.emplace(session_, *visit_, shown_ = current);
  }
  // Between one match and the first snapshot of the next, the old picture is better than a flash of lobby.
  if (match_ && !current && !connection.lobby().playing) {
    if (!shown_->newest().ended)
      session_.shell.toasts.show(ui_.tr("shooter.end_match.done"), ui::icons::info);
    match_.reset();
  }
  if (!match_ && !lobby_) lobby_.emplace(session_, *visit_);
}

void OnlinePlay::draw_room() {
  follow_match();
  const Sequel sequel = match_ ? match_->frame() : lobby_->frame(backdrop_) ? Sequel::none : Sequel::menu;
  draw_link_banner(ui_, visit_->connection);
  switch (sequel) {
    case Sequel::again: return visit_->connection.order({Order::Kind::start});
    case Sequel::next_map: return visit_->connection.order({Order::Kind::start_on_next_map});
    case Sequel::lobby: return match_.reset();
    case Sequel::menu: return give_up();
    case Sequel::none: break;
  }
}

void OnlinePlay::draw_waiting() {
  ui::Dialog dialog(ui_, "shooter.joining",
                    {.title = ui_.tr("shooter.joining.title"), .size = {400, 290}, .closable = false});
  const bool cancelled = ui::button(
      ui_, "cancel", dialog.content.cut_bottom(ui::size::control, ui::size::gap), {ui_.tr("common.cancel")});
  ui_.canvas.icon(room_art::company, dialog.content.cut_top(84),
                  {.rotation = 0.15f * std::sin(ui_.sway_time() * 5)});
  const std::string words = errand_.kind == Errand::Kind::join
                                ? ui_.tr("shooter.joining.room", {{"code", errand_.code}})
                            : errand_.kind == Errand::Kind::create ? ui_.tr("shooter.joining.create")
                                                                   : ui_.tr("shooter.joining.quick_play");
  ui::label(ui_, dialog.content, words, {.align = gfx::Align::centre});
  if (cancelled || ui_.take(ui::Step::back)) give_up();
}

bool OnlinePlay::draw_page() {
  const OnlinePage::Request request = page_.frame(backdrop_);
  if (request.errand) set_out(*request.errand);
  if (request_ || visit_) {
    draw_waiting();
  } else if (problem_) {
    const ui::Answer answer = tell_problem(ui_, *problem_);
    if (answer == ui::Answer::yes) set_out(errand_);
    if (answer == ui::Answer::no) give_up();
  }
  if (request.back) ui_.platform.note_whereabouts({});
  return !request.back;
}

bool OnlinePlay::frame() {
  attend();
  const bool in_room = visit_ && visit_->connection.state() != Connection::State::connecting;
  if (in_room) draw_room();
  const bool staying = in_room || draw_page();
  voice_.read_keys();
  return staying;
}

Json OnlinePlay::inspect() const {
  Json json = visit_ ? visit_->inspect() : Json::object({{"state", request_ ? "asking" : "browsing"}});
  json.set("server", visit_ || request_ || problem_ ? errand_.server : session_.server());
  json.set("problem", problem_ ? Json(id_of(*problem_)) : Json());
  json.set("voice", voice_.inspect());
  if (visit_) json.set("warning", link_warning(ui_.tr, visit_->connection));
  if (!visit_) json.set("rooms", page_.inspect_rooms());
  return json;
}

}  // namespace qm::shooter
