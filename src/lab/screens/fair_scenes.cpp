#include "lab/screens/farm_scripts.hpp"
#include "lab/screens/mines_scripts.hpp"
#include "lab/screens/orbita_scripts.hpp"
#include "lab/screens/pass_scripts.hpp"
#include "lab/screens/scenes.hpp"
#include "lab/screens/shooter_scripts.hpp"
#include "platform/storage.hpp"

namespace qm::lab {
namespace {

using farm::Story;

template <int Field>
bool well_into_field(const Story& story) {
  const farm::StoryState& state = story.state();
  return state.place.field >= Field && state.progress > farm::field_goal(state.place) / 5;
}

template <int Field>
bool quiet_day_ahead(const Story& story) {
  return well_into_field<Field>(story) && !into_next_day(story, 0).day()->state().setup.infestation;
}

bool large_infestation_ahead(const Story& story) {
  return into_next_day(story, 0).day()->state().setup.grid == farm::large_grid;
}

Story mid_story() { return with_letters_read(farm_when(well_into_field<2>)); }

void hub(Rig& rig) {
  store_farm(rig, mid_story());
  rig.store(orbita::game_id, seasoned_career().to_json());
  rig.store(mines::game_id, seasoned_sweeper().to_json());
  rig.store(shooter::game_id, seasoned_shooter().to_json());
  rig.start();
  rig.wait(1.5);
}

void decorated_hub(Rig& rig) {
  store_a_long_season(rig);
  rig.start();
  rig.wait(1.5);
}

void pass(Rig& rig, void (*arrive)(Rig&), std::string_view tab) {
  arrive(rig);
  rig.activate("tickets");
  rig.activate(tab);
}

void settings(Rig& rig, std::string_view control) {
  hub(rig);
  rig.activate("settings");
  rig.scroll_to(control);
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

std::vector<Scene> fair_scenes() {
  // clang-format off
  std::vector<Scene> all{
      {"fair-hub", "hub", [](Rig& rig) { rig.sign_in("Dona Benta", 1340); hub(rig); }},
      {"fair-hub-decorated", "hub", decorated_hub},
      {"fair-pass-today", "pass", [](Rig& rig) { pass(rig, decorated_hub, "tab.today"); }},
      {"fair-pass-achievements", "pass", [](Rig& rig) { pass(rig, hub, "tab.achievements"); }},
      {"fair-pass-decorations", "pass", [](Rig& rig) { pass(rig, hub, "tab.decorations"); }},
      {"fair-credits", "credits", [](Rig& rig) { settings(rig, ""); rig.activate("credits"); }},
      {"fair-settings", "settings", [](Rig& rig) { settings(rig, "player_name"); }},
      {"fair-settings-controls", "settings", [](Rig& rig) { settings(rig, "bind.farm.up.0"); }},
      {"fair-settings-saves", "settings", [](Rig& rig) { settings(rig, "start_over.farm"); }},
      {"fair-rebind", "rebind", [](Rig& rig) { settings(rig, ""); rig.activate("bind.farm.stomp.1"); }},
      {"fair-import", "save.import", [](Rig& rig) {
         settings(rig, "");
         rig.activate("export");
         rig.send(platform::FileOpened{"save.json", rig.window().exported});
       }},
      {"fair-damaged-save", "save.lost", [](Rig& rig) {
         rig.expect(rig.window().storage().write("farm.json", "{\"format\":").has_value(), "a save can be stored");
         rig.start();
       }},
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
