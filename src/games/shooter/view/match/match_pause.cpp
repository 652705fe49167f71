#include "games/shooter/view/hud/hud_art.hpp"
#include "games/shooter/view/hud/scores.hpp"
#include "games/shooter/view/match/match_screen.hpp"
#include "games/shooter/view/menu/choices.hpp"
#include "games/shooter/view/online/seat_list.hpp"
#include "gfx/tween.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/text.hpp"

// All that takes the player's hands off a match.
namespace qm::shooter {

void MatchScreen::pause() {
  resuming_ = false;
  // Someone who is writing may be fetching a link from another window, and is at rest already.
  if (locker_ || afterglow_ || chatting()) return;
  locker_.emplace(session_, online_ ? Locker::Page::room : Locker::Page::weapons);
  if (online_)
    locker_->add_room_page(
        [this](Rect area) { draw_room_page(session_, online_->visit, online_->dialogs, area); });
  if (!online_ && client_.mode().lineup == Lineup::two_teams) {
    locker_->add_team_page([this](Rect area) {
      if (const std::optional<Team> team = team_buttons(ui_, area, session_.team))
        connection_.side_with(session_.team = *team);
      ui::flow_text(ui_, area, ui_.tr("shooter.team.change"),
                    {.colour = ui_.theme.soft_ink, .align = gfx::Align::centre});
      area.cut_top(ui::size::gap);
      if (area.h >= score_table_height(client_) * 0.7f) draw_score_table(session_, client_, nullptr, area);
    });
  }
  lock_refused_ = false;
}

std::string MatchScreen::pause_note() const {
  if (lock_refused_) return ui_.tr("shooter.pause.click");
  if (session_.preferences.loadout == loadout_sent_) return online_ ? ui_.tr("shooter.pause.goes_on") : "";
  // By Change.
  constexpr std::array keys{"shooter.pause.change_later", "shooter.pause.change_free",
                            "shooter.pause.change_now"};
  const Change change =
      change_for(client_.mode(), client_.prediction().fighter(), client_.newest().vitals, session_.loadout());
  if (change == Change::later && client_.mode().arming == Arming::in_intermissions)
    return ui_.tr("shooter.pause.change_waits");
  return ui_.tr(keys[static_cast<std::size_t>(change)]);
}

// The pause stays until the pointer is held, so that nobody is thrown back into a fight unable to aim.
Sequel MatchScreen::draw_pause() {
  if (resuming_ && (death_ || grip_.ready())) {
    locker_.reset();
    resuming_ = false;
    send_loadout(!death_);
    return Sequel::none;
  }
  const bool refused = resuming_ && grip_.refused();
  lock_refused_ |= refused;
  const Locker::Request request = locker_->frame_in_match(pause_note());
  resuming_ = !refused && (resuming_ || request == Locker::Request::close);
  if (request == Locker::Request::leave && client_.mode().practice) return Sequel::menu;
  confirming_leave_ |= request == Locker::Request::leave;
  if (online_) online_->dialogs.draw();
  return confirming_leave_ ? confirm_leaving() : Sequel::none;
}

Sequel MatchScreen::confirm_leaving() {
  const std::string cost = ui_.tr(!online_                             ? "shooter.leave.text"
                                  : session_.shell.account.signed_in() ? "shooter.leave.earning"
                                                                       : "shooter.leave.online");
  const ui::Answer answer = ui::ask(ui_, "shooter.leave",
                                    {ui_.tr("shooter.leave.title"), cost, ui_.tr("shooter.pause.leave"),
                                     ui_.tr("shooter.leave.stay"), true});
  confirming_leave_ = answer == ui::Answer::none;
  return answer == ui::Answer::yes ? Sequel::menu : Sequel::none;
}

Sequel MatchScreen::ask_for_landscape() {
  ui::Dialog dialog(ui_, "shooter.turn",
                    {.title = ui_.tr("shooter.turn.title"), .size = {340, 380}, .closable = false});
  const bool back = ui::button(ui_, "menu", dialog.content.cut_bottom(ui::size::control, ui::size::gap),
                               {ui_.tr(online_ ? "shooter.lobby.leave" : "shooter.menu"), ui::icons::back});
  ui_.canvas.icon(art::phone, dialog.content.cut_top(130),
                  {.rotation = -gfx::pi / 2 * gfx::ease_in_out(-1.5f * std::sin(ui_.sway_time() * 2))});
  ui::label(ui_, dialog.content, ui_.tr(online_ ? "shooter.turn.online" : "shooter.turn.text"),
            {.align = gfx::Align::centre});
  return back ? Sequel::menu : Sequel::none;
}

}  // namespace qm::shooter
