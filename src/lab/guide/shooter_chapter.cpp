#include "games/shooter/bots/firing_range.hpp"
#include "games/shooter/view/menu/armoury_page.hpp"
#include "games/shooter/view/models/armoury.hpp"
#include "games/shooter/view/wording.hpp"
#include "games/shooter/view/world/exhibit.hpp"
#include "lab/guide/chapter.hpp"

namespace qm::lab::guide {
namespace {

using namespace shooter;

// The guide's text about weapons states it.
constexpr float trial_metres = 10;

Entry weapon_entry(const ui::Translator& tr, const Weapon& gun) {
  Entry entry{.id = gun.id,
              .name = weapon_name(tr, gun.kind),
              .kind = tr.entry("shooter.slot", slot_ids[static_cast<std::size_t>(gun.slot)], "name") + " • " +
                      tr.entry("shooter.family", family_ids[static_cast<std::size_t>(gun.family)], "name"),
              .text = tr.entry("shooter.weapon", gun.id, "text"),
              .draw = [&gun](Session& session, Rect area) {
                draw_weapon_picture(session.renderer, gun.kind, area.inset(40, 22));
              }};
  for (const Rating& rating : ratings_of(tr, gun))
    entry.figures.push_back({"shooter.rating." + std::string(rating.id) + ".name", rating.figure});
  if (gun.reload > 0)
    entry.figures.push_back({gun.opening > 0 ? "guide.reload_each" : "guide.reload",
                             tr("number.seconds", {{"n", tr.decimal(gun.reload)}})});
  for (const auto& [label, head] : {std::pair{"guide.body_shots", false}, {"guide.head_shots", true}})
    if (const auto trial = measure_weapon(gun.kind, trial_metres, head))
      entry.figures.push_back({label, tr.amount(trial->shots_to_kill)});
  return entry;
}

Entry map_entry(const ui::Translator& tr, const MapEntry& map) {
  const Vec3 size = map.lay_out().bounds.size();
  std::string suited;
  for (const Mode& mode : modes())
    if (suits(map, mode)) add_to_list(suited, tr.entry("shooter.mode", mode.id, "name"));
  const std::string sides = tr.decimal(size.x, 0) + " × " + tr.decimal(size.z, 0);
  return {
      .id = map.id,
      .name = tr.entry("shooter.map", map.id, "name"),
      .text = tr.entry("shooter.map", map.id, "blurb"),
      .figures = {{"guide.size", tr("shooter.unit.metres", {{"n", sides}})}, {"guide.modes.name", suited}},
      .draw = [&map](Session& session, Rect /*area*/) { Exhibit(map, false).draw(session); }};
}

}  // namespace

Chapter shooter_chapter(const ui::Translator& tr) {
  Section ways{"modes"};
  for (const Mode& mode : modes())
    ways.entries.push_back(
        {mode.id, tr.entry("shooter.mode", mode.id, "name"), "", tr.entry("shooter.mode", mode.id, "text")});
  Section arms{.id = "weapons", .size = {560, 200}, .ground = palette::light(palette::lake, 0.75f)};
  for (const Weapon& gun : weapons()) arms.entries.push_back(weapon_entry(tr, gun));
  Section places{.id = "maps", .size = easel_size};
  for (const MapEntry& map : maps()) places.entries.push_back(map_entry(tr, map));
  return {"shooter", "shooter-fight", {ways, arms, places}};
}

}  // namespace qm::lab::guide
