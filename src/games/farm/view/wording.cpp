#include "games/farm/view/wording.hpp"

namespace qm::farm {

std::string field_name(const ui::Translator& tr, const Field& field) {
  if (!field.name) return tr.entry("farm.biome", biomes[field.biome].id, "name");
  return tr("farm.field.endless_name",
            {{"place", tr.entry("farm.place", field_places[field.name->place], "name")},
             {"namesake", tr.entry("farm.namesake", field_namesakes[field.name->namesake], "of")}});
}

std::string place_name(const ui::Translator& tr, Place place) {
  const std::string field = tr.amount(place.field + 1);
  if (place.harvest == 0) return tr("farm.field.number", {{"field", field}});
  return tr("farm.field.number_and_harvest", {{"field", field}, {"harvest", tr.amount(place.harvest + 1)}});
}

std::string boss_name(const ui::Translator& tr, PlantKind kind, bool king) {
  return king ? tr("farm.king") : tr.entry("farm.plant", type_of(kind).id, "boss");
}

std::string next_day_name(const ui::Translator& tr, const StoryState& story) {
  return tr(story.king_awaits() ? "farm.shed.face_king" : "farm.shed.new_day");
}

std::string story_standing(const ui::Translator& tr, const Story& story) {
  return tr("farm.booth.progress",
            {{"day", tr.amount(story.day_number())}, {"place", place_name(tr, story.state().place)}});
}

std::string stage_name(const ui::Translator& tr, int number) {
  return tr("farm.stage.number", {{"stage", tr.exact(number)}});
}

std::string mission_text(const ui::Translator& tr, const Mission& mission) {
  const std::string count = tr.exact(mission.target);
  switch (mission.kind) {
    case Mission::Kind::plants: return tr("farm.mission.plants", {{"n", count}});
    case Mission::Kind::one_kind:
      return tr.entry("farm.plant", type_of(mission.plant).id, "mission", {{"n", count}});
    case Mission::Kind::coins: return tr("farm.mission.coins", {{"n", count}});
    case Mission::Kind::boss: return tr.entry("farm.plant", type_of(mission.plant).id, "defeat");
  }
  return {};
}

std::string seconds_text(const ui::Translator& tr, double seconds) {
  return tr("number.seconds", {{"n", tr.decimal(seconds)}});
}

std::string time_taken(const ui::Translator& tr, int tick_count) {
  return seconds_text(tr, std::ceil(tick_count * 10.0 / ticks_per_second) / 10);
}

std::string stat_value(const ui::Translator& tr, Unit unit, double value) {
  switch (unit) {
    case Unit::number: return tr.decimal(value);
    case Unit::seconds: return seconds_text(tr, value);
    case Unit::per_second: return tr("number.per_second", {{"n", tr.decimal(value)}});
    case Unit::multiplier: return "×" + tr.decimal(value);
    case Unit::percent: return tr.percent(value);
    case Unit::coins: return tr.amount(value);
  }
  return {};
}

std::string fraction(const ui::Translator& tr, double part, double whole) {
  return tr.amount(part) + " / " + tr.amount(whole);
}

}  // namespace qm::farm
