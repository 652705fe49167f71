#include "games/shooter/view/match/match_screen.hpp"

#include "audio/mixer.hpp"
#include "core/hash.hpp"
#include "games/shooter/view/actions.hpp"
#include "games/shooter/view/hud/hud_art.hpp"
#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/hud/scores.hpp"
#include "games/shooter/view/sound/jingles.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"

namespace qm::shooter {
namespace {

constexpr double seconds_per_tick = 1.0 / ticks_per_second;
constexpr float board_after_seconds = Afterglow::slow_seconds;

Hello hello_from(const Session& session) {
  const std::string& name = session.ui.settings.player_name;
  return {.profile = {name.empty() ? session.ui.tr("shooter.you") : name, session.preferences.skin},
          .loadout = session.preferences.loadout};
}

// True if the player would rather go back.
bool ask_for_landscape(ui::Ui& ui) {
  ui::Dialog dialog(ui, "shooter.turn",
                    {.title = ui.tr("shooter.turn.title"), .size = {340, 380}, .closable = false});
  const bool back = ui::button(ui, "menu", dialog.content.cut_bottom(ui::size::control, ui::size::gap),
                               {ui.tr("shooter.menu"), ui::icons::back});
  ui.canvas.icon(art::phone, dialog.content.cut_top(130),
                 {.rotation = -gfx::pi / 2 * gfx::ease_in_out(-1.5f * std::sin(ui.sway_time() * 2))});
  ui::label(ui, dialog.content, ui.tr("shooter.turn.text"), {.align = gfx::Align::centre});
  return back;
}

Json describe(Vec3 point) { return Json::object({{"x", point.x}, {"y", point.y}, {"z", point.z}}); }

}  // namespace

MatchScreen::MatchScreen(Session& session, Map map, const OfflineOptions& options)
    : session_(session),
      ui_(session.ui),
      room_(std::move(map), options, hello_from(session)),
      client_(room_.client()),
      view_(session, client_),
      hud_(session, client_),
      grip_(session.ui),
      loadout_sent_(session.preferences.loadout),
      begun_(!client_.mode().has_bots) {
  ui_.platform.guard_leaving(!client_.mode().practice);
  ui_.mixer.play_tune(&jingles::match_tune);
  ui_.play(jingles::start);
}

MatchScreen::~MatchScreen() { ui_.platform.guard_leaving(false); }

bool MatchScreen::too_narrow() const { return ui_.screen().w < least_width; }

void MatchScreen::pause() {
  resuming_ = false;
  if (locker_ || afterglow_) return;
  locker_.emplace(session_, Locker::Page::weapons);
  lock_refused_ = false;
}

Sequel MatchScreen::frame() {
  if (room_.connection().over()) {
    session_.shell.toasts.show(ui_.tr("shooter.room_lost"), ui::icons::warning);
    return Sequel::menu;
  }
  ui_.begin_layer(afterglow_ ? "shooter.ending" : death_ ? "shooter.dead" : "shooter.match");
  watch_for_interruptions();
  if (playing()) read_shortcuts();
  if (playing() && !death_) {
    controls_.read(session_, client_, view_.moment(), view_.rig().magnification());
  } else {
    controls_.rest();
  }
  begun_ |= controls_.taken();
  if (playing() && begun_) run_ticks();
  draw_match();

  Sequel sequel = Sequel::none;
  if (afterglow_ && afterglow_->age() >= board_after_seconds) {
    sequel = draw_results(session_, client_);
  } else if (locker_) {
    sequel = draw_pause();
  } else if (too_narrow() && !afterglow_ && ask_for_landscape(ui_)) {
    sequel = Sequel::menu;
  }
  const bool in_action = playing() || (afterglow_ && afterglow_->age() < board_after_seconds);
  grip_.want((in_action || resuming_) && !death_);
  shown_ = true;
  return sequel;
}

// A message about saves, say, has come up over the match, or the window or the pointer has been let go.
void MatchScreen::watch_for_interruptions() {
  const bool covered = shown_ && !ui_.top_layer().starts_with("shooter.");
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
  if (client_.mode().practice && !death_) {
    const int steps = ui_.take(actions::next_primary) - ui_.take(actions::previous_primary);
    chosen.loadout[Slot::primary] = weapon_beside(chosen.loadout[Slot::primary], steps);
  }
  send_loadout(!death_);
}

void MatchScreen::send_loadout(bool at_once) {
  const Loadout& chosen = session_.preferences.loadout;
  if (std::exchange(loadout_sent_, chosen) != chosen) room_.connection().choose(chosen, at_once);
}

void MatchScreen::run_ticks() {
  // A frame's length has been through a float, and an exact sixtieth must still count as a tick.
  constexpr double rounding = 1e-7;
  seconds_owed_ += ui_.seconds();
  while (seconds_owed_ + rounding >= seconds_per_tick && !client_.newest().ended) {
    seconds_owed_ -= seconds_per_tick;
    recoil_before_ = client_.prediction().fighter().hands.recoil;
    room_.tick(controls_.next_command());
  }
}

void MatchScreen::notice(const Event& event) {
  hud_.notice(event, view_.rig().eye());
  if (event.kind == EventKind::died && event.target == client_.seat())
    death_.emplace(session_, client_, event);
  if (event.kind == EventKind::spawned && event.actor == client_.seat()) {
    death_.reset();
    controls_.face({event.power, 0});
  }
}

void MatchScreen::finish() {
  afterglow_.emplace(client_.moment(1), ui_.motion() > 0);
  ui_.platform.guard_leaving(false);
  const Outcome outcome = outcome_of(client_);
  const Score& score = client_.newest().standings[client_.seat()].score;
  Career& career = session_.career;
  ++career.matches;
  career.wins += outcome == Outcome::victory ? 1 : 0;
  career.kills += score.kills;
  career.deaths += score.deaths;
  ui_.mixer.play_tune(nullptr);
  ui_.play(outcome == Outcome::victory ? jingles::victory
           : outcome == Outcome::tie   ? jingles::tie
                                       : jingles::defeat);
}

MatchView::Direction MatchScreen::direction() const {
  const float share = clamp01(seconds_owed_ / seconds_per_tick);
  const Angles recoil = client_.prediction().fighter().hands.recoil;
  const Angles kick{mix(recoil_before_.yaw, recoil.yaw, share),
                    mix(recoil_before_.pitch, recoil.pitch, share)};
  MatchView::Direction direction{controls_.look(), controls_.look() + kick};
  direction.still = dead_at_result_;
  const Seat winner = client_.newest().winner;
  if (afterglow_ && !afterglow_->slow()) {
    direction.admired = winner != nobody ? winner : client_.seat();
    direction.cheering = winner != nobody;
    const float board = results_area(ui_, client_).x;
    const float width = board > ui_.screen().w / 4 ? board : ui_.screen().w;
    direction.admired_area =
        ui_.screen().cut_left(width).centred({width, std::min(ui_.screen().h * 0.72f, width * 1.3f)});
  }
  return direction;
}

void MatchScreen::draw_match() {
  if (client_.newest().ended && !afterglow_) dead_at_result_ = death_.has_value();
  const Events events = client_.take_events();
  for (const Event& event : events) notice(event);
  if (client_.newest().ended && !afterglow_) finish();

  const float seconds = afterglow_  ? afterglow_->advance(client_.world(), ui_.seconds())
                        : playing() ? ui_.seconds()
                                    : 0;
  Moment moment =
      afterglow_ ? afterglow_->moment() : client_.moment(clamp01(seconds_owed_ / seconds_per_tick));
  for (std::optional<Figure>& figure : moment.figures) {
    if (figure && !begun_)
      *figure = {.position = figure->position, .angles = figure->angles, .weapon = figure->weapon};
  }
  view_.advance(moment, events, direction(), seconds);
  view_.draw();
  if (too_narrow() || locker_ || (afterglow_ && afterglow_->age() >= board_after_seconds)) return;
  hud_.draw(view_, begun_ ? seconds : 0);
  if (afterglow_) return draw_outcome_stamp(ui_, client_, afterglow_->age());
  draw_overlays(seconds);
}

void MatchScreen::draw_overlays(float seconds) {
  if (death_ && death_->frame(seconds)) controls_.ask_to_respawn();
  if (hud::by_touch(ui_) && !death_) controls_.draw(ui_, client_.prediction().fighter());
  if (hud::by_touch(ui_) || death_) {
    const Rect corner =
        ui_.screen().inset(ui::size::gap).cut_top(ui::size::control).cut_right(ui::size::control);
    if (ui::button(ui_, "pause", corner, {.icon = ui::icons::pause, .focusable = false})) pause();
  }
  if (!begun_) {
    const std::string words = ui_.tr("shooter.hud.begin") + "\n" + hint_text(ui_, "move", actions::forward);
    hud::notice(ui_, words, ui_.screen().at(0.5f, ui_.low() ? 0.3f : 0.24f), ui_.low() ? 14 : 19);
  }
  if (!death_ && grip_.refused())
    hud::notice(ui_, ui_.tr("shooter.hud.click_to_aim"), ui_.screen().at(0.5f, 0.62f));
  if (ui_.held(actions::scores) || finger_on_scores(ui_)) draw_score_board(session_, client_);
}

std::string MatchScreen::pause_note() const {
  if (lock_refused_) return ui_.tr("shooter.pause.click");
  if (session_.preferences.loadout == loadout_sent_) return "";
  // By Change.
  constexpr std::array keys{"shooter.pause.change_later", "shooter.pause.change_free",
                            "shooter.pause.change_now"};
  const Change change = change_for(client_.mode(), client_.prediction().fighter(), client_.newest().vitals,
                                   session_.preferences.loadout);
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
  if (!confirming_leave_) return Sequel::none;
  const ui::Answer answer = ui::ask(ui_, "shooter.leave",
                                    {ui_.tr("shooter.leave.title"), ui_.tr("shooter.leave.text"),
                                     ui_.tr("shooter.pause.leave"), ui_.tr("shooter.leave.stay"), true});
  confirming_leave_ = answer == ui::Answer::none;
  return answer == ui::Answer::yes ? Sequel::menu : Sequel::none;
}

Json MatchScreen::inspect() const {
  const Snapshot& now = client_.newest();
  const Fighter& own = client_.prediction().fighter();
  const Vec3 eye = figure_of(own).eye();
  const Angles aim = controls_.look() + own.hands.recoil;
  Json others = Json::array();
  for (Seat seat = 0; seat < max_players; ++seat) {
    const std::optional<Figure>& figure = view_.moment().figures[seat];
    // Only what the player can see, so that this is no window through walls.
    if (seat == client_.seat() || !figure) continue;
    const Vec3 chest = mix(figure->position, figure->eye(), 0.65f);
    if (!in_plain_sight(view_.moment(), client_.world(), eye, chest)) continue;
    const Angles toward = angles_of(chest - eye);
    others.push(Json::object({{"name", client_.profile(seat).name},
                              {"distance", distance(eye, chest)},
                              {"turn", turn_between(aim.yaw, toward.yaw)},
                              {"lift", toward.pitch - aim.pitch}}));
  }
  const Score& score = now.standings[client_.seat()].score;
  return Json::object({{"map", map_id()},
                       {"mode", client_.mode().id},
                       {"tick", room_.match().state().tick},
                       {"hash", to_hex(room_.match().hash())},
                       {"ended", now.ended},
                       {"health", now.vitals.health},
                       {"kills", score.kills},
                       {"deaths", score.deaths},
                       {"position", describe(own.body.position)},
                       {"yaw", controls_.look().yaw},
                       {"pitch", controls_.look().pitch},
                       {"crouch", own.body.crouch},
                       {"weapon", weapon(own.hands.loadout[own.hands.slot]).id},
                       {"loaded", own.hands.ammunition[static_cast<std::size_t>(own.hands.slot)].loaded},
                       {"cups", own.hands.cups},
                       {"magnification", view_.rig().magnification()},
                       {"locked", ui_.platform.pointer_lock() == platform::PointerLock::held},
                       {"in_sight", others}});
}

}  // namespace qm::shooter
