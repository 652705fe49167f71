#include "games/shooter/view/online/permits_dialog.hpp"

#include <bit>
#include <ranges>

#include "games/shooter/view/hud/hud_art.hpp"
#include "games/shooter/view/menu/armoury_page.hpp"
#include "games/shooter/view/models/armoury.hpp"
#include "games/shooter/view/online/room_art.hpp"
#include "games/shooter/view/streaks/streak_art.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"
#include "ui/icons.hpp"
#include "ui/lists.hpp"
#include "ui/sounds.hpp"
#include "ui/text.hpp"

namespace qm::shooter {
namespace {

namespace size = ui::size;

struct PowerUpLook {
  const gfx::Art* icon;
  std::string_view table;
};

// By PowerUp.
constexpr PowerUpLook power_up_looks[] = {
    {&art::heart, "shooter.pickup"}, {&room_art::cartridges, "shooter.pickup"},
    {&art::cup, "shooter.cause"},    {&art::smoke, "shooter.cause"},
    {&art::stake, "shooter.cause"},  {&art::radio, "shooter.pickup"}};

std::vector<WeaponId> weapons_of(Family family) {
  std::vector<WeaponId> kinds;
  for (const Weapon& each : weapons()) {
    if (each.family == family) kinds.push_back(each.kind);
  }
  return kinds;
}

}  // namespace

void PermitsDialog::ban(Permits& permits, WeaponId kind) {
  permits.allow(kind, false);
  if (permits.valid()) return;
  permits.allow(kind, true);
  spared_ = weapon(kind).slot;
  ui_.play(ui::sounds::refuse);
}

void PermitsDialog::draw_family(Rect& column, Family family, Permits& permits) {
  const std::string_view id = family_ids[static_cast<std::size_t>(family)];
  const std::vector<WeaponId> kinds = weapons_of(family);
  const auto allowed = std::ranges::count_if(kinds, [&](WeaponId kind) { return permits.allows(kind); });
  // Beside its weapons where they all fit in the row, and otherwise above them.
  const bool beside = column.w > 880;
  const float card_height = 92 + 34 * (ui_.text_scale() - 1);
  Rect row = beside ? column.cut_top(card_height, 6) : Rect{};
  Rect heading = beside ? row.cut_left(128, size::gap) : column.cut_top(editable_ ? size::control : 32);
  const Rect name = beside ? heading.cut_top(editable_ ? card_height - size::control : card_height)
                           : Rect(heading).cut_left(heading.w - 72);
  if (beside) heading = heading.cut_left(64);
  const std::string count = std::to_string(allowed) + " / " + std::to_string(kinds.size());
  ui::label(ui_, name, ui_.tr.entry("shooter.family", id, "name") + (beside ? "\n" : "  ") + count,
            {.face = Face::display});
  if (bool all = allowed == std::ssize(kinds);
      editable_ && ui::toggle(ui_, std::string("family.").append(id), heading, all)) {
    spared_.reset();
    // From the last, so that one that must be spared is the plainest.
    for (const WeaponId kind : kinds | std::views::reverse)
      all ? permits.allow(kind, true) : ban(permits, kind);
  }
  ui::Tiles tiles(beside ? row : column, {beside ? 120.f : 128.f, card_height}, 6);
  for (const WeaponId kind : kinds) {
    const Rect area = tiles.next();
    const bool on = permits.allows(kind);
    bool pressed = false;
    {
      const auto faint = ui_.canvas.faded(on ? 1 : 0.5f);
      pressed = weapon_card(session_, area, {.kind = kind, .chosen = on, .named = true});
    }
    if (!on) ui_.canvas.icon(ui::icons::lock, Rect::around(area.at(1, 0) + Vec2{-14, 14}, {20, 20}));
    if (!pressed || !editable_) continue;
    spared_.reset();
    ui_.play(ui::sounds::toggle);
    on ? ban(permits, kind) : permits.allow(kind, true);
  }
}

void PermitsDialog::draw_power_ups(Rect& column, Permits& permits) {
  ui::label(ui_, column.cut_top(32), ui_.tr("shooter.permits.power_ups"), {.face = Face::display});
  ui::Tiles tiles(column, {column.w > 880 ? 170.f : 132.f, size::control}, 6);
  for (std::size_t i = 0; i < power_up_ids.size(); ++i) {
    const auto kind = static_cast<PowerUp>(i);
    const bool on = permits.allows(kind);
    const ui::Button button{.text = ui_.tr.entry(power_up_looks[i].table, power_up_ids[i], "name"),
                            .icon = on ? *power_up_looks[i].icon : ui::icons::lock,
                            .look = on ? ui::Look::accent : ui::Look::plain,
                            .silent = !editable_};
    if (ui::button(ui_, std::string("power_up.").append(power_up_ids[i]), tiles.next(), button) && editable_)
      permits.allow(kind, !on);
  }
  column.cut_top(size::gap);
}

bool PermitsDialog::frame(Permits& permits, bool editable) {
  editable_ = editable;
  ui::Dialog dialog(ui_, "shooter.permits", {.title = ui_.tr("shooter.permits.title"), .size = {1000, 700}});
  const Rect foot = dialog.content.cut_bottom(dialog.content.w < 600 ? 40 : 24, 4);
  {
    ui::Scroll scroll(ui_, "permits", dialog.content);
    draw_power_ups(scroll.column, permits);
    for (std::size_t i = 0; i < family_ids.size(); ++i)
      draw_family(scroll.column, static_cast<Family>(i), permits);
    if (editable && ui::button(ui_, "allow_all", scroll.column.cut_top(size::control),
                               {ui_.tr("shooter.permits.all"), ui::icons::check})) {
      permits = {};
      spared_.reset();
    }
  }
  const std::string note =
      spared_    ? ui_.tr.entry("shooter.permits.last", slot_ids[static_cast<std::size_t>(*spared_)], "text")
      : editable ? permits_summary(ui_.tr, permits)
                 : ui_.tr("shooter.permits.hosts");
  ui::label(ui_, foot, note,
            {.size = size::small_text,
             .face = Face::display,
             .colour = spared_ ? ui_.theme.bad_ink : ui_.theme.soft_ink});
  return !dialog.closed();
}

std::string permits_summary(const ui::Translator& tr, const Permits& permits) {
  if (permits == Permits{}) return tr("shooter.permits.everything");
  const auto share = [](std::uint32_t bits, std::uint32_t all) {
    return std::to_string(std::popcount(bits)) + "/" + std::to_string(std::popcount(all));
  };
  return tr("shooter.permits.summary", {{"weapons", share(permits.weapons, Permits::all_weapons)},
                                        {"power_ups", share(permits.power_ups, Permits::all_power_ups)}});
}

void draw_allowed(Session& session, Rect& column, const Permits& permits) {
  ui::Tiles tiles(column, {38, 26}, 3);
  for (const Weapon& each : weapons()) {
    if (permits.allows(each.kind)) draw_weapon_picture(session.renderer, each.kind, tiles.next());
  }
  for (std::size_t i = 0; i < power_up_ids.size(); ++i) {
    if (permits.allows(static_cast<PowerUp>(i)))
      session.ui.canvas.icon(*power_up_looks[i].icon, tiles.next());
  }
}

}  // namespace qm::shooter
