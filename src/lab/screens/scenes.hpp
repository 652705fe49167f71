#pragma once

#include <functional>
#include <string>
#include <vector>

#include "lab/screens/rig.hpp"

namespace qm::lab {

// A screen in a lived-in state. Every screen of the fair has one.
struct Scene {
  // A match of the shooter needs a wide window, and asks for one where there is none.
  enum class Shape { any, wide, narrow };

  // "<game>-<screen>"
  std::string name;
  // The layer that must be on top once it is staged.
  std::string_view layer;
  std::function<void(Rig&)> stage;
  Shape shape = Shape::any;
  // It goes on by itself and is caught in the act, where others are left to come to rest.
  bool live = false;
  // It shows a map, a weapon or an effect, on a screen that another scene has already.
  bool gallery = false;
};

// Those that can be staged in a window of this many points.
std::vector<Scene> scenes(Vec2 size);
// The hub's and the farm's story's.
std::vector<Scene> fair_scenes();
std::vector<Scene> farm_scenes();
std::vector<Scene> account_scenes();
// The farm's gate, Arcade and daily challenge.
std::vector<Scene> farm_mode_scenes();
std::vector<Scene> orbita_scenes();
std::vector<Scene> mines_scenes();
// The daily boards of those three games.
std::vector<Scene> board_scenes();
std::vector<Scene> shooter_scenes();
// Domination, Bomb, Invasion and Training.
std::vector<Scene> shooter_mode_scenes();
// The killstreaks, a dance and the killcam.
std::vector<Scene> streak_scenes();
// The shooter's skins, dances and camouflages.
std::vector<Scene> wardrobe_scenes();
std::vector<Scene> online_scenes();

// Stages it on empty storage. Whatever went wrong is in the rig's trouble.
void stage(Rig& rig, const Scene& scene, bool large_text);
// The same by its name, with the settings that are stored.
void stage(Rig& rig, std::string_view name);

}  // namespace qm::lab
