#include "lab/screens/farm_scripts.hpp"
#include "lab/screens/mines_scripts.hpp"
#include "lab/screens/orbita_scripts.hpp"
#include "lab/screens/pass_scripts.hpp"
#include "lab/screens/scenes.hpp"
#include "lab/screens/shooter_scripts.hpp"
#include "platform/storage.hpp"

namespace qm::lab {
namespace {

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

}  // namespace

std::vector<Scene> fair_scenes() {
  // clang-format off
  return {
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
  };
  // clang-format on
}

}  // namespace qm::lab
