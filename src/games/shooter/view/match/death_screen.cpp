#include "games/shooter/view/match/death_screen.hpp"

#include "games/shooter/view/hud/hud_art.hpp"
#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/hud/stamp.hpp"
#include "games/shooter/view/menu/armoury_page.hpp"
#include "games/shooter/view/modes/mode_view.hpp"
#include "games/shooter/view/modes/weapon_panel.hpp"
#include "games/shooter/view/sound/jingles.hpp"
#include "games/shooter/view/wording.hpp"
#include "gfx/tween.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"

namespace qm::shooter {
namespace {

constexpr int cards_across = 7;
constexpr int numbered_cards = 9;
constexpr float seconds_on_killer = 4;
constexpr float stamp_seconds = 1.9f;
// Presses this soon were meant for the fight, so nothing is offered yet.
constexpr float deaf_seconds = 0.8f;
// A press this near the end of the wait is kept until it is over.
constexpr int eager_ticks = ticks(2.5);

}  // namespace

DeathScreen::DeathScreen(Session& session, const Client& client, const ModeView& mode, const Event& death)
    : session_(session), client_(client), mode_(mode), death_(death) {
  if (death.actor != death.target) {
    if (is_player(death.actor)) killer_ = client.profile(death.actor);
    killer_.name = name_in(session.ui.tr, client, death, death.actor);
  }
  session.ui.play(jingles::stamp);
}

bool DeathScreen::frame(float seconds, bool under_banner, bool in_killcam) {
  ui::Ui& ui = session_.ui;
  age_ += seconds;
  // The stamp is slammed down first, and the killer's card takes its place.
  const Vec2 top = ui.screen().at(0.5f, ui.low() ? 0.3f : 0.24f);
  if (death_.cause == Cause::change_of_team || in_killcam) age_ = std::max(age_, stamp_seconds);
  if (age_ < stamp_seconds && !under_banner) {
    const auto fading = ui.canvas.faded((stamp_seconds - age_) * 5);
    draw_stamp(ui, ui.tr(is_knifing(death_) ? "shooter.stamp.knifed" : "shooter.stamp.fried"), top,
               palette::tomato, age_);
  } else if ((in_killcam || !under_banner) && watched_ == nobody) {
    const auto fading = ui.canvas.faded((age_ - stamp_seconds) * 5);
    draw_killer({top.x, in_killcam                                    ? (ui.low() ? 80.f : 112.f)
                        : client_.mode().lineup == Lineup::each_alone ? (ui.low() ? 88.f : 120.f)
                                                                      : (ui.low() ? 106.f : 146.f)});
  }
  if (age_ < deaf_seconds) return false;
  const auto fading = ui.canvas.faded(gfx::ease_out((age_ - deaf_seconds) * 5));
  if (mode_.is_out()) {
    spectate();
    return false;
  }
  const Vec2 size = ui.low() ? Vec2{200, 52} : Vec2{260, 64};
  const bool may_choose = client_.mode().arming != Arming::in_intermissions;
  if (may_choose) read_card_keys();
  // On a phone the cards would hide half of a killcam.
  if (!may_choose || (in_killcam && ui.low()))
    return draw_respawn_button(
        Rect::around(ui.screen().at(0.5f, in_killcam && ui.low() ? 0.94f : 0.8f), size));
  const Rect cards = draw_cards();
  // Beside the cards where there is room, and else above their end, so that it never covers the killer.
  const Vec2 centre = cards.x > 2 * size.x ? Vec2{cards.x - size.x / 2 - 24, cards.centre().y}
                                           : Vec2{cards.right() - size.x / 2, cards.y - size.y / 2 - 14};
  return draw_respawn_button(Rect::around(centre, size));
}

void DeathScreen::draw_killer(Vec2 centre) {
  ui::Ui& ui = session_.ui;
  const float height = ui.low() ? 48 : 68;
  const float size = ui.low() ? 15 : 21;
  const bool unaided = killer_.name.empty();
  const std::string who =
      unaided ? ui.tr(death_.actor == nobody ? "shooter.death.nobody" : "shooter.death.own_doing")
              : ui.tr("shooter.death.killer", {{"name", killer_.name}});
  std::string how = cause_name(ui.tr, death_);
  if (death_.has(Mark::head)) how += " • " + ui.tr("shooter.feed.head");
  const float words = std::max(hud::text_width(ui, who, size), hud::text_width(ui, how, size * 0.7f));
  Rect area = Rect::around(centre, {words + height * 2.7f + 24, height});
  hud::plate(ui, area);
  const Rect face = area.cut_left(height, 8).inset(2);
  killer_.skin.empty() ? ui.canvas.icon(art::bacon, face) : hud::pig_face(session_, killer_.look(), face);
  hud::cause_picture(session_, death_, area.cut_right(height * 1.7f).inset(10));
  hud::text(ui, who, area.at(0, 0.33f), size);
  hud::text(ui, how, area.at(0, 0.72f), size * 0.7f, gfx::Align::left, hud::dim);
}

// After a look at the killer, the picture goes to each living team-mate in turn.
void DeathScreen::spectate() {
  ui::Ui& ui = session_.ui;
  const auto is_alive = [&](Seat seat) {
    return is_player(seat) && client_.newest().standings[seat].figure.has_value();
  };
  const bool asked = ui::button(
      ui, "watch_next", Rect::around(ui.screen().at(0.5f, ui.low() ? 0.88f : 0.9f), {240, ui::size::control}),
      {.text = ui.tr("shooter.siege.watch_next"), .icon = ui::icons::forward, .preferred = true});
  const Seat from = watched_;
  for (int step = 1; step <= max_players && (asked || (age_ > seconds_on_killer && !is_alive(from)));
       ++step) {
    if (!is_alive((from + step) % max_players)) continue;
    watched_ = (from + step) % max_players;
    break;
  }
  std::string words = ui.tr("shooter.siege.out");
  if (watched_ != nobody)
    words = ui.tr("shooter.siege.watching", {{"name", client_.profile(watched_).name}}) + "\n" + words;
  hud::notice(ui, words, ui.screen().at(0.5f, ui.low() ? 0.7f : 0.8f), ui.low() ? 13 : 17);
}

void DeathScreen::pick(WeaponId kind) {
  session_.preferences.loadout[Slot::primary] = kind;
  session_.ui.play(jingles::pick_weapon);
}

void DeathScreen::read_card_keys() {
  ui::Ui& ui = session_.ui;
  read_primary_keys(session_, wheel_);
  int steps = 0;
  for (const std::string_view control : {"PadRight", "PadRightBumper", "ArrowRight"})
    steps += ui.take_control(control) ? 1 : 0;
  for (const std::string_view control : {"PadLeft", "PadLeftBumper", "ArrowLeft"})
    steps -= ui.take_control(control) ? 1 : 0;
  if (steps != 0) pick(weapon_after(session_, Slot::primary, steps));
}

// Small, in a corner and half asleep until the pointer comes, so that the killer can be watched.
Rect DeathScreen::draw_cards() {
  ui::Ui& ui = session_.ui;
  const std::vector<WeaponId> primaries = client_.permits().weapons_for(Slot::primary);
  const WeaponId chosen = session_.loadout()[Slot::primary];
  const int rows = (std::ssize(primaries) + cards_across - 1) / cards_across;
  const Vec2 size{cards_across * 78.f + 12, rows * 50.f + 36};
  const Rect room = ui.screen().inset(ui.low() ? 6 : 16);
  const Rect whole{ui.low() ? room.centre().x - size.x / 2 : room.right() - size.x, room.bottom() - size.y,
                   size.x, size.y};
  const bool awake = ui.hovering(whole) || ui.input.device() != ui::Device::mouse;
  const auto drowsy = ui.canvas.faded(ui.eased("cards", "awake", awake ? 1 : 0.6f, 12));
  hud::plate(ui, whole);
  Rect area = whole.inset(8, 6);
  const Rect heading = area.cut_top(24);
  hud::text(ui, ui.tr("shooter.death.next", {{"weapon", weapon_name(ui.tr, chosen)}}),
            heading.at(0.5f, 0.42f), 14, gfx::Align::centre);
  if (ui.input.device() == ui::Device::gamepad) {
    ui::control_cap(ui, heading.at(0, 0.42f) + Vec2{18, 0}, "PadLeftBumper");
    ui::control_cap(ui, heading.at(1, 0.42f) - Vec2{18, 0}, "PadRightBumper");
  }
  for (int i = 0; i < std::ssize(primaries); ++i) {
    const Rect card = area.row(i / cards_across, rows, 4).column(i % cards_across, cards_across, 4);
    const bool keyed = i < numbered_cards && !hud::by_touch(ui) && ui.input.device() != ui::Device::gamepad;
    if (weapon_card(session_, card,
                    {.kind = primaries[i], .chosen = primaries[i] == chosen, .focusable = false}))
      pick(primaries[i]);
    if (keyed) ui.canvas.text(std::to_string(i + 1), card.origin() + Vec2{7, 11}, {12, Face::display});
  }
  return whole;
}

void DeathScreen::hurry() { eager_ |= client_.newest().vitals.respawn_ticks < eager_ticks; }

bool DeathScreen::draw_respawn_button(Rect area) {
  ui::Ui& ui = session_.ui;
  const int wait = client_.newest().vitals.respawn_ticks;
  if (wait > 0 || client_.mode().practice) {
    if (ui.take(ui::Step::confirm)) hurry();
    const int seconds = (wait + ticks_per_second - 1) / ticks_per_second;
    hud::notice(ui, ui.tr("shooter.death.wait", {{"n", std::to_string(std::max(1, seconds))}}), area.centre(),
                ui.low() ? 17 : 21, eager_ ? hud::good : hud::cream);
    return false;
  }
  if (!std::exchange(was_ready_, true)) ui.play(jingles::ready);
  const bool pressed =
      ui::button(ui, "respawn", area,
                 {.text = ui.tr("shooter.death.respawn"), .look = ui::Look::primary, .preferred = true});
  if (!hud::by_touch(ui))
    ui::control_cap(ui, area.at(0.5f, 1), ui.input.device() == ui::Device::gamepad ? "PadSouth" : "Space");
  return pressed || eager_ ||
         (ui.input.pointer().tapped && ui.pressed_within(ui.screen()) && !ui.press_is_taken() &&
          !hud::by_touch(ui));
}

}  // namespace qm::shooter
