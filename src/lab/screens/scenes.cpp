#include "lab/screens/scenes.hpp"

#include "games/shooter/view/match/match_screen.hpp"

namespace qm::lab {
namespace {

void play_up_to(Rig& rig, const Scene& scene) {
  scene.stage(rig);
  if (!scene.live) rig.wait(0.5);
  rig.expect_screen(scene.layer);
}

}  // namespace

std::vector<Scene> scenes(Vec2 size) {
  const bool narrow = size.x / ui::interface_scale(size, 1) < shooter::MatchScreen::least_width;
  std::vector<Scene> all = fair_scenes();
  std::ranges::move(farm_scenes(), std::back_inserter(all));
  std::ranges::move(account_scenes(), std::back_inserter(all));
  std::ranges::move(farm_mode_scenes(), std::back_inserter(all));
  std::ranges::move(orbita_scenes(), std::back_inserter(all));
  std::ranges::move(mines_scenes(), std::back_inserter(all));
  std::ranges::move(board_scenes(), std::back_inserter(all));
  std::ranges::move(shooter_scenes(), std::back_inserter(all));
  std::ranges::move(wardrobe_scenes(), std::back_inserter(all));
  std::ranges::move(shooter_mode_scenes(), std::back_inserter(all));
  std::ranges::move(streak_scenes(), std::back_inserter(all));
  std::ranges::move(online_scenes(), std::back_inserter(all));
  std::erase_if(all, [narrow](const Scene& scene) {
    return scene.shape == (narrow ? Scene::Shape::wide : Scene::Shape::narrow);
  });
  return all;
}

void stage(Rig& rig, const Scene& scene, bool large_text) {
  rig.store("settings", ui::Settings{.large_text = large_text}.to_json());
  play_up_to(rig, scene);
}

void stage(Rig& rig, std::string_view name) {
  const std::vector<Scene> all = scenes(rig.window().display().size);
  const auto found = std::ranges::find(all, name, &Scene::name);
  rig.expect(found != all.end(), "there is a scene called " + std::string(name));
  if (found != all.end()) play_up_to(rig, *found);
}

}  // namespace qm::lab
