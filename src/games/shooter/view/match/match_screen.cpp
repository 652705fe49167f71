#include "games/shooter/view/match/match_screen.hpp"

#include "audio/mixer.hpp"
#include "games/shooter/rules/rewards/earnings.hpp"
#include "games/shooter/view/actions.hpp"
#include "games/shooter/view/hud/hud_art.hpp"
#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/hud/scores.hpp"
#include "games/shooter/view/sound/jingles.hpp"
#include "games/shooter/view/streaks/streak_bar.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/pad_keys.hpp"

namespace qm::shooter {
namespace {

constexpr double seconds_per_tick = 1.0 / ticks_per_second;

Hello hello_from(const Session& session) {
  Profile profile = session.profile();
  if (profile.name.empty()) profile.name = session.ui.tr("shooter.nameless");
  return {.profile = profile, .loadout = session.preferences.loadout, .team = session.team};
}

// What the player is piloting, as the room last told it but where the picture has it.
std::optional<Craft> cockpit_in(const Moment& moment, const Client& client) {
  if (client.craft() == nullptr) return std::nullopt;
  Craft craft = *client.craft();
  if (const auto shown = std::ranges::find(moment.crafts, craft.id, &Craft::id);
      shown != moment.crafts.end()) {
    craft.position = shown->position;
    craft.yaw = shown->yaw;
  }
  return craft;
}

}  // namespace

MatchScreen::MatchScreen(Session& session, Map map, const OfflineOptions& options)
    : MatchScreen(session, std::make_unique<LocalRoom>(std::move(map), options, hello_from(session)), nullptr,
                  nullptr) {}

MatchScreen::MatchScreen(Session& session, Visit& visit, std::shared_ptr<Client> client)
    : MatchScreen(session, nullptr, &visit, std::move(client)) {}

MatchScreen::MatchScreen(Session& session, std::unique_ptr<LocalRoom> room, Visit* visit,
                         std::shared_ptr<Client> client)
    : session_(session),
      ui_(session.ui),
      room_(std::move(room)),
      connection_(visit != nullptr ? visit->connection : room_->connection()),
      kept_client_(client ? std::move(client) : connection_.match()),
      client_(*kept_client_),
      view_(session, client_),
      mode_(make_mode_view(session, client_)),
      hud_(session, client_, *mode_),
      panel_(session, client_, *mode_),
      grip_(session.ui),
      loadout_sent_(session.preferences.loadout),
      begun_(visit != nullptr || !client_.mode().has_bots || client_.newest().vitals.intermission) {
  if (visit != nullptr)
    online_.emplace(*visit, MatchOverlay(session, *visit, client_), RoomDialogs(session, *visit));
  if (visit != nullptr && is_rewarded(client_.mode())) payout_.emplace(session);
  if (Killcam::suits(client_.mode())) client_.keep_reel();
  ui_.platform.guard_leaving(!client_.mode().practice);
  if (client_.newest().countdown == 0) ui_.play(jingles::start);
}

MatchScreen::~MatchScreen() { ui_.platform.guard_leaving(false); }

bool MatchScreen::too_narrow() const { return ui_.screen().w < least_width; }

float MatchScreen::share_of_tick() const { return clamp01(seconds_owed_ / seconds_per_tick); }

Sequel MatchScreen::frame() {
  if (connection_.over()) {
    session_.shell.toasts.show(ui_.tr("shooter.room_lost"), ui::icons::warning);
    return Sequel::menu;
  }
  ui_.begin_layer(afterglow_ ? "shooter.ending" : death_ ? "shooter.dead" : "shooter.match");
  watch_for_interruptions();
  if (online_ && !locker_ && !too_narrow() && !board_is_up()) online_->overlay.read_keys(!death_);
  if (playing()) read_shortcuts();
  if (playing() && !death_ && !panel_.frees_pointer()) {
    controls_.read(session_, client_, view_.moment(), view_.rig().magnification(), panel_.is_open());
  } else {
    controls_.rest();
  }
  begun_ |= controls_.taken();
  if (room_) connection_.restyle(hello_from(session_).profile);
  if (running() && begun_) run_ticks();
  draw_match();
  if (payout_) payout_->attend(client_.newest().ended);

  Sequel sequel = Sequel::none;
  if (board_is_up()) {
    sequel = draw_results(session_, client_, mode_->verdict(), online_ ? &online_->visit : nullptr,
                          payout_ ? &*payout_ : nullptr);
  } else if (locker_) {
    sequel = draw_pause();
  } else if (too_narrow() && !afterglow_) {
    sequel = ask_for_landscape();
  }
  if (online_ && afterglow_) online_->overlay.draw_lines();
  if (online_) online_->overlay.draw_chat_box();
  const bool in_action = playing() || (afterglow_ && !board_is_up());
  const bool writing = online_ && online_->visit.chat_box.wants_pointer_free();
  const bool choosing = panel_.frees_pointer() && !afterglow_;
  grip_.want((in_action || resuming_) && !death_ && !writing && !choosing);
  shown_ = true;
  return sequel;
}

// A message about saves, say, has come up over the match, or the window or the pointer has been let go.
void MatchScreen::watch_for_interruptions() {
  const bool covered =
      shown_ && !ui_.top_layer().starts_with("shooter.") && ui_.top_layer() != ui::pad_keys_layer;
  if (covered || ui_.input.lost_focus() || grip_.lost()) pause();
}

void MatchScreen::read_shortcuts() {
  if (ui_.take(actions::pause) || ui_.take_control("Escape") || ui_.take_control("PadStart")) return pause();
  Preferences& chosen = session_.preferences;
  if (ui_.take(actions::cup_calls)) {
    chosen.cup_calls = !chosen.cup_calls;
    session_.shell.toasts.show(ui_.tr(chosen.cup_calls ? "shooter.cup_calls.on" : "shooter.cup_calls.off"),
                               art::cup);
  }
  if (prize_has_the_pad(ui_, client_) && !death_) ui_.take(actions::next_primary);
  if (client_.mode().arming == Arming::at_any_time && !death_ && client_.craft() == nullptr) {
    // A gamepad dances with that button.
    if (client_.mode().has_dances && ui_.input.device() == ui::Device::gamepad)
      ui_.take(actions::previous_primary);
    read_weapon_steps(session_);
    if (!client_.mode().has_dances && ui_.take(actions::weapons))
      chosen.loadout[Slot::primary] = weapon_after(session_, Slot::primary, 1);
  }
  panel_.read_keys();
  send_loadout(!death_);
}

void MatchScreen::send_loadout(bool at_once) {
  const Loadout& chosen = session_.preferences.loadout;
  if (std::exchange(loadout_sent_, chosen) != chosen) connection_.choose(chosen, at_once);
}

void MatchScreen::run_ticks() {
  // A frame's length has been through a float, and an exact sixtieth must still count as a tick.
  constexpr double rounding = 1e-7;
  seconds_owed_ += ui_.seconds() * (online_ ? client_.pace() : 1);
  while (seconds_owed_ + rounding >= seconds_per_tick && !client_.newest().ended) {
    seconds_owed_ -= seconds_per_tick;
    recoil_before_ = client_.prediction().fighter().hands.recoil;
    const Command command = controls_.next_command();
    room_ ? room_->tick(command) : connection_.tick(command);
  }
}

void MatchScreen::notice(const Event& event) {
  hud_.notice(event, view_.rig().eye());
  if (event.kind == EventKind::died && event.target == client_.seat()) {
    death_.emplace(session_, client_, *mode_, event);
    if (session_.preferences.killcam && Killcam::suits(client_, event)) killcam_.emplace(client_, event);
  }
  if (event.kind == EventKind::spawned && event.actor == client_.seat()) {
    death_.reset();
    killcam_.reset();
    controls_.face({event.power, 0});
  }
}

void MatchScreen::finish() {
  afterglow_.emplace(client_.moment(1), ui_.motion() > 0);
  killcam_.reset();
  locker_.reset();
  resuming_ = false;
  ui_.platform.guard_leaving(false);
  const Outcome outcome = outcome_of(client_);
  const Siege* const siege = std::get_if<Siege>(&client_.newest().objective);
  session_.career.count({.mode = client_.mode(),
                         .score = client_.newest().standings[client_.seat()].score,
                         .won = outcome == Outcome::victory,
                         .online = online_.has_value(),
                         .wave = siege != nullptr ? siege->wave : 0});
  ui_.mixer.play_tune(nullptr);
  ui_.play(outcome == Outcome::victory ? jingles::victory
           : outcome == Outcome::tie   ? jingles::tie
                                       : jingles::defeat);
}

MatchView::Direction MatchScreen::direction(const std::optional<Craft>& cockpit) const {
  const float share = share_of_tick();
  const Angles recoil = client_.prediction().fighter().hands.recoil;
  const Angles kick{mix(recoil_before_.yaw, recoil.yaw, share),
                    mix(recoil_before_.pitch, recoil.pitch, share)};
  MatchView::Direction direction{controls_.look(), controls_.look() + kick};
  if (cockpit) {
    direction.cockpit = cockpit;
    direction.aim = direction.look;
    direction.zoomed = controls_.aiming();
  }
  direction.still = dead_at_result_;
  direction.choosing = panel_.frees_pointer() && !afterglow_;
  direction.watched = death_ ? death_->watched() : nobody;
  const Seat winner = client_.newest().winner;
  if (afterglow_ && !afterglow_->slow()) {
    // Whoever is on the winning team sees their own pig.
    const bool won = outcome_of(client_) == Outcome::victory;
    direction.admired = winner != nobody && !won ? winner : client_.seat();
    direction.cockpit.reset();
    direction.cheering = winner != nobody && client_.mode().has_dances;
    const float board = results_area(ui_, client_).x;
    const float width = board > ui_.screen().w / 4 ? board : ui_.screen().w;
    direction.admired_area =
        ui_.screen().cut_left(width).centred({width, std::min(ui_.screen().h * 0.72f, width * 1.3f)});
  }
  return direction;
}

// False if there is none to draw.
bool MatchScreen::draw_killcam(float seconds) {
  if (!killcam_) return false;
  const float shown = killcam_->advance(seconds);
  // A count is no time to be looking back.
  if (killcam_->over() || client_.newest().doom.counting()) killcam_.reset();
  if (!killcam_ || !killcam_->rolling()) return false;
  view_.advance(killcam_->moment(), killcam_->events(), killcam_->direction(), shown);
  mode_->advance(view_, seconds);
  hud_.pass_time(seconds);
  view_.draw(*mode_);
  if (too_narrow() || locker_) return true;
  if (killcam_->draw(session_, view_, shown)) death_->hurry();
  draw_overlays(seconds);
  return true;
}

void MatchScreen::draw_match() {
  if (client_.newest().ended && !afterglow_) dead_at_result_ = death_.has_value();
  const Events events = client_.take_events();
  for (const Event& event : events) notice(event);
  if (client_.newest().ended && !afterglow_) finish();

  const float seconds = afterglow_  ? afterglow_->advance(client_.world(), ui_.seconds())
                        : running() ? ui_.seconds()
                                    : 0;
  if (draw_killcam(seconds)) return;
  Moment moment = afterglow_ ? afterglow_->moment() : client_.moment(share_of_tick());
  if (online_) client_.note_shown(share_of_tick());
  for (std::optional<Figure>& figure : moment.figures) {
    if (figure && !begun_)
      *figure = {.position = figure->position, .angles = figure->angles, .weapon = figure->weapon};
  }
  const std::optional<Craft> cockpit = cockpit_in(moment, client_);
  controls_.follow(cockpit);
  view_.advance(moment, events, direction(cockpit), seconds);
  mode_->advance(view_, begun_ ? seconds : 0);
  if (!afterglow_) ui_.mixer.play_tune(&mode_->tune());
  view_.draw(*mode_);
  if (too_narrow() || locker_ || board_is_up()) return;
  if (!view_.shows_cloud()) hud_.draw(view_, begun_ ? seconds : 0, !panel_.is_open() || afterglow_);
  if (afterglow_) return draw_outcome_stamp(ui_, client_, afterglow_->age(), view_.shows_cloud());
  draw_overlays(seconds);
}

void MatchScreen::draw_overlays(float seconds) {
  if (death_ && death_->frame(seconds, hud_.is_announcing(), killcam_ && killcam_->rolling()))
    controls_.ask_to_respawn();
  if (hud::by_touch(ui_) && !death_ && !panel_.is_open()) controls_.draw(ui_, client_);
  panel_.draw();
  const bool buttons = hud::by_touch(ui_) || death_;
  if (buttons) {
    const Rect corner =
        ui_.screen().inset(ui::size::gap).cut_top(ui::size::control).cut_right(ui::size::control);
    if (ui::button(ui_, "pause", corner, {.icon = ui::icons::pause, .focusable = false})) pause();
  }
  if (online_) online_->overlay.draw(buttons);
  if (!begun_) {
    const std::string words = ui_.tr("shooter.hud.begin") + "\n" + hint_text(ui_, "move", actions::forward);
    hud::notice(ui_, words, ui_.screen().at(0.5f, ui_.low() ? 0.3f : 0.24f), ui_.low() ? 14 : 19);
  }
  if (!death_ && grip_.refused())
    hud::notice(ui_, ui_.tr("shooter.hud.click_to_aim"), ui_.screen().at(0.5f, 0.57f), ui_.low() ? 17 : 24,
                hud::own);
  if (ui_.held(actions::scores) || finger_on_scores(ui_))
    draw_score_board(session_, client_, online_ ? &connection_ : nullptr);
}

}  // namespace qm::shooter
