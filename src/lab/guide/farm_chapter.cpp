#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/plants.hpp"
#include "games/farm/view/art/upgrade_icons.hpp"
#include "games/farm/view/wording.hpp"
#include "lab/guide/chapter.hpp"

namespace qm::lab::guide {
namespace {

using namespace farm;

Section lessons(const ui::Translator& tr) {
  Section section{"basics"};
  for (const auto& [id, picture] : {std::pair{"circle", art::hoe},
                                    {"stomp", art::boot},
                                    {"coins", art::coin},
                                    {"stamina", art::stamina},
                                    {"fields", art::field_flag},
                                    {"bosses", art::crown},
                                    {"seeds", art::rare_seed}})
    section.entries.push_back({id,
                               tr.entry("farm.lesson", id, "title"),
                               "",
                               tr.entry("farm.lesson", id, "text"),
                               {},
                               icon(picture)});
  return section;
}

Section plants(const ui::Translator& tr) {
  Section section{.id = "plants", .ground = palette::light(palette::leaf, 0.6f)};
  for (const PlantType& plant : plant_types) {
    Entry entry{
        .id = plant.id,
        .name = tr.entry("farm.plant", plant.id, "name"),
        .figures = {{"guide.health", tr.amount(plant.health)}, {"guide.coins", tr.amount(plant.coins)}},
        .draw = icon(art::plant_portrait(plant.id))};
    std::string fields;
    for (int field = 0; field < std::ssize(biomes); ++field)
      if (biomes[field].mix[plant.kind] > 0) add_to_list(fields, tr.amount(field + 1));
    // A boss is of a kind that grows in the field.
    if (!fields.empty())
      entry.figures.insert(entry.figures.end(),
                           {{"guide.fields", fields}, {"guide.boss", boss_name(tr, plant.kind, false)}});
    section.entries.push_back(entry);
  }
  return section;
}

// With no level, one and all of them, for a farmer who has nothing else.
std::string progression(const ui::Translator& tr, const Upgrade& upgrade, const Stat& stat) {
  const auto at = [&](int level) {
    Levels levels;
    levels[upgrade] = level;
    return stat_value(tr, stat.unit, compute_stats(levels, {}).*stat.member);
  };
  const std::string first = at(0) + " → " + at(1);
  if (upgrade.is_endless()) return first + " → …";
  return at(upgrade.top_level) == at(1) ? first : first + " → " + at(upgrade.top_level);
}

Entry upgrade_entry(const ui::Translator& tr, const Upgrade& upgrade) {
  Entry entry{.id = upgrade.id,
              .name = tr.entry("farm.upgrade", upgrade.id, "name"),
              .text = tr.entry("farm.upgrade", upgrade.id, "text"),
              .draw = icon(art::upgrade_icon(upgrade.id))};
  for (const Effect& effect : upgrade.effects) {
    const std::string label = "farm.stat." + std::string(effect.stat->id) + ".name";
    if (!std::ranges::contains(entry.figures, label, &Figure::label))
      entry.figures.push_back({label, progression(tr, upgrade, *effect.stat)});
  }
  std::string prices = tr.amount(upgrade.list_price(0));
  if (upgrade.top_level > 1)
    prices += " → " + (upgrade.is_endless() ? "…" : tr.amount(upgrade.list_price(upgrade.top_level - 1)));
  entry.figures.push_back({"guide.price", prices});
  entry.figures.push_back({"guide.levels", upgrade.is_endless() ? "∞" : tr.amount(upgrade.top_level)});
  if (!upgrade.parent.empty())
    entry.figures.push_back({"guide.needs", tr.entry("farm.upgrade", upgrade.parent, "name")});
  if (upgrade.fields_needed > 0)
    entry.figures.push_back({"guide.from_field", tr.amount(upgrade.fields_needed + 1)});
  return entry;
}

Section upgrades(const ui::Translator& tr, std::string_view id, std::span<const Upgrade> table) {
  Section section{id};
  for (const Upgrade& upgrade : table) section.entries.push_back(upgrade_entry(tr, upgrade));
  return section;
}

}  // namespace

Chapter farm_chapter(const ui::Translator& tr) {
  return {"farm",
          "farm-king",
          {lessons(tr), plants(tr), upgrades(tr, "upgrades", shed_tree()),
           upgrades(tr, "seed_bank", seed_bank())}};
}

}  // namespace qm::lab::guide
