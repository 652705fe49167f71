#include "games/shooter/view/modes/weapon_panel.hpp"

#include <utility>

#include "games/shooter/view/actions.hpp"
#include "games/shooter/view/hud/hud_art.hpp"
#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/menu/armoury_page.hpp"
#include "games/shooter/view/modes/mode_view.hpp"
#include "games/shooter/view/sound/jingles.hpp"
#include "games/shooter/view/wording.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/sounds.hpp"

namespace qm::shooter {
namespace {

constexpr int numbered_cards = 9;

void pick(Session& session, WeaponId kind) {
  session.preferences.loadout[weapon(kind).slot] = kind;
  session.ui.play(jingles::pick_weapon);
}

void step(Session& session, Slot slot, int steps) {
  if (steps != 0) pick(session, weapon_after(session, slot, steps));
}

}  // namespace

WeaponId weapon_after(const Session& session, Slot slot, int steps) {
  const std::vector<WeaponId> kinds = session.permits.weapons_for(slot);
  const int count = std::ssize(kinds);
  const int place = std::ranges::find(kinds, session.loadout()[slot]) - kinds.begin();
  return kinds[(place + steps % count + count) % count];
}

void read_weapon_steps(Session& session) {
  ui::Ui& ui = session.ui;
  step(session, Slot::primary, ui.take(actions::next_primary) - ui.take(actions::previous_primary));
  step(session, Slot::secondary, ui.take(actions::next_secondary));
  step(session, Slot::melee, ui.take(actions::next_melee));
}

void read_primary_keys(Session& session, WheelNotches& wheel) {
  const std::vector<WeaponId> primaries = session.permits.weapons_for(Slot::primary);
  for (int i = 0; i < std::min<int>(numbered_cards, primaries.size()); ++i)
    if (session.ui.take_control("Digit" + std::to_string(i + 1))) pick(session, primaries[i]);
  step(session, Slot::primary, wheel.read(session.ui));
}

bool WeaponPanel::held_still() const { return mode_.holds_players_still(); }

void WeaponPanel::toggle() {
  open_ = !open_;
  pointing_ = !held_still();
  session_.ui.play(ui::sounds::toggle);
}

void WeaponPanel::read_keys() {
  ui::Ui& ui = session_.ui;
  if (std::exchange(was_offered_, offered()) != offered()) {
    open_ = offered() && held_still();
    pointing_ = false;
  }
  if (!offered()) return;
  if (ui.take(actions::weapons)) toggle();
  const Loadout before = session_.preferences.loadout;
  read_weapon_steps(session_);
  // A gamepad has no button to spare for opening it.
  open_ |= ui.input.device() == ui::Device::gamepad && before != session_.preferences.loadout;
  if (!open_) return;
  if (held_still() && ui.take(actions::power)) pointing_ = !pointing_;
  read_primary_keys(session_, wheel_);
}

void WeaponPanel::draw_heading(Rect area) {
  ui::Ui& ui = session_.ui;
  const bool keys = ui.input.device() == ui::Device::mouse || ui.input.device() == ui::Device::keyboard;
  const auto legend = [&](const ui::Action& action, std::string_view key) {
    const std::string words = ui.tr(key);
    Rect cell = area.cut_right(hud::text_width(ui, words, 12) + 34, 6);
    hud::key_cap(ui, cell.cut_left(28, 2).centre(), action);
    hud::text(ui, words, cell.at(0, 0.5f), 12, gfx::Align::left, hud::dim);
  };
  if (keys) legend(actions::weapons, "shooter.panel.close");
  if (keys && held_still()) legend(actions::power, pointing_ ? "shooter.panel.look" : "shooter.panel.mouse");
  if (ui.input.device() == ui::Device::gamepad) legend(actions::next_primary, "shooter.slot.primary.name");
  const std::string name = weapon_name(ui.tr, client_.prediction().fighter().hands.held().kind);
  area.cut_left(hud::text(ui, name, area.at(0, 0.5f), 14) + 12);
  ui::progress_bar(ui, area.centred({area.w, 10}), mode_.intermission_left(), palette::corn);
}

void WeaponPanel::draw_cards(Rect area, Slot slot, int rows) {
  ui::Ui& ui = session_.ui;
  const std::vector<WeaponId> kinds = client_.permits().weapons_for(slot);
  const int across = (std::ssize(weapons_for(slot)) + rows - 1) / rows;
  const bool keys = ui.input.device() == ui::Device::mouse || ui.input.device() == ui::Device::keyboard;
  for (int i = 0; i < std::ssize(kinds); ++i) {
    const Rect card = area.row(i / across, rows, 3).column(i % across, across, 3);
    if (weapon_card(session_, card,
                    {.kind = kinds[i], .chosen = kinds[i] == session_.loadout()[slot], .focusable = false}))
      pick(session_, kinds[i]);
    if (keys && slot == Slot::primary && i < numbered_cards)
      ui.canvas.text(std::to_string(i + 1), card.origin() + Vec2{7, 11}, {12, Face::display});
  }
  if (keys && slot != Slot::primary)
    hud::key_cap(ui, area.origin() + Vec2{6, 2},
                 slot == Slot::melee ? actions::next_melee : actions::next_secondary);
}

void WeaponPanel::draw() {
  ui::Ui& ui = session_.ui;
  if (!offered()) return;
  const Rect room = ui.screen().inset(ui.low() ? 4 : 14);
  if (!open_) {
    // Above the powers.
    const Rect area =
        Rect::around(ui.screen().at(0.5f, 1) - Vec2{0, ui.low() ? 140.f : 190.f}, {190, ui::size::control});
    if (ui::button(ui, "weapon_panel", area,
                   {.text = ui.tr("shooter.tab.weapons"), .icon = art::trigger, .focusable = false}))
      toggle();
    hud::key_cap(ui, area.at(1, 0.1f),
                 ui.input.device() == ui::Device::gamepad ? actions::next_primary : actions::weapons);
    return;
  }
  const float card = ui.low() ? 44 : 50;
  const Rect whole = Rect(room).cut_bottom(2 * card + 44).centred({900, 2 * card + 44});
  const bool awake = !pointing_ || ui.hovering(whole) || ui.input.device() != ui::Device::mouse;
  const auto drowsy = ui.canvas.faded(ui.eased("weapon_panel", "awake", awake ? 1 : 0.6f, 12));
  hud::plate(ui, whole);
  Rect area = whole.inset(7, 6);
  draw_heading(area.cut_top(26, 3).inset(4, 0));
  const float unit = (area.w - 16) / 12;
  draw_cards(area.cut_left(7 * unit, 8), Slot::primary, 2);
  draw_cards(area.cut_left(3 * unit, 8), Slot::secondary, 2);
  draw_cards(area, Slot::melee, 2);
  // The last row of blades leaves a place over.
  if (hud::by_touch(ui) &&
      ui::button(ui, "weapon_panel", area.row(1, 2, 3).column(1, 2, 3),
                 {.icon = ui::icons::close, .look = ui::Look::danger, .focusable = false}))
    toggle();
}

}  // namespace qm::shooter
