#include "lab/screens/farm_scripts.hpp"
#include "lab/screens/scenes.hpp"

namespace qm::lab {
namespace {

using farm::Story;

template <int Field>
bool quiet_day_ahead(const Story& story) {
  return well_into_field(story, Field) && !into_next_day(story, 0).day()->state().setup.infestation;
}

bool large_infestation_ahead(const Story& story) {
  return into_next_day(story, 0).day()->state().setup.grid == farm::large_grid;
}

template <int Field>
void field(Rig& rig) {
  open_farm(rig, into_next_day(farm_when(quiet_day_ahead<Field>), 0.5));
  weed(rig, 1.1);
}

void infestation(Rig& rig) {
  const Story before = farm_when(large_infestation_ahead);
  const double start =
      into_next_day(before, 0).day()->state().setup.infestation->start_tick * farm::tick_seconds;
  open_farm(rig, into_next_day(before, start));
  weed(rig, 0.9);
}

void shed(Rig& rig, std::string_view tab) {
  open_farm(rig, mid_story());
  rig.activate(tab);
}

void pause(Rig& rig, std::string_view tab) {
  field<2>(rig);
  rig.activate("pause");
  rig.activate(tab);
}

bool just_finished(const Story& story) { return story.state().ending_pending; }

}  // namespace

std::vector<Scene> farm_scenes() {
  // clang-format off
  std::vector<Scene> all{
      {"farm-welcome", "farm.letter.welcome", [](Rig& rig) { rig.start({.game = "farm"}); }},
      {"farm-first-day", "farm.day", [](Rig& rig) { open_farm(rig, with_letters_read(Story(1))); rig.wait(0.3); }},
      {"farm-day-backyard", "farm.day", field<0>},
      {"farm-day-pasture", "farm.day", field<1>},
      {"farm-day-orchard", "farm.day", field<2>},
      {"farm-day-swamp", "farm.day", field<3>},
      {"farm-day-grove", "farm.day", field<4>},
      {"farm-day-endless", "farm.day", field<5>},
      {"farm-infestation", "farm.day", infestation},
      {"farm-king", "farm.day", [](Rig& rig) { open_farm(rig, busiest_farm()); weed(rig, 1); }},
      {"farm-summary", "farm.summary", [](Rig& rig) {
         open_farm(rig, into_next_day(farm_when(large_infestation_ahead), 600));
         weed(rig, 0.1);
         rig.wait(2);
       }},
      {"farm-pause-status", "farm.pause", [](Rig& rig) { pause(rig, "tab.status"); }},
      {"farm-pause-how-to-play", "farm.pause", [](Rig& rig) { pause(rig, "tab.how_to_play"); }},
      {"farm-pause-settings", "farm.pause", [](Rig& rig) { pause(rig, "tab.settings"); }},
      {"farm-shed-first", "farm.shed", [](Rig& rig) { open_farm(rig, farm_when([](const Story& story) { return story.state().days == 1; })); }},
      {"farm-shed-tree", "farm.shed", [](Rig& rig) { shed(rig, "tab.tree"); }},
      {"farm-shed-goals", "farm.shed", [](Rig& rig) { shed(rig, "tab.goals"); }},
      {"farm-shed-seed-bank", "farm.shed", [](Rig& rig) { shed(rig, "tab.seed_bank"); }},
      {"farm-replant", "farm.replant", [](Rig& rig) { shed(rig, "tab.seed_bank"); rig.activate("replant"); }},
      {"farm-letter", "farm.letter.cleared_swamp", [](Rig& rig) { open_farm(rig, farm_when([](const Story& story) { return story.state().place.field == 4; })); }},
      {"farm-letters", "farm.letters", [](Rig& rig) { shed(rig, "pause"); rig.activate("letters"); }},
      {"farm-ending", "farm.ending", [](Rig& rig) { open_farm(rig, with_letters_read(farm_when(just_finished))); rig.wait(1.5); }},
  };
  // clang-format on
  for (Scene& scene : all) scene.live = scene.layer == "farm.day";
  return all;
}

}  // namespace qm::lab
