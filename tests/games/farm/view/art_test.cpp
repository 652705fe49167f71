#include <set>

#include "games/farm/rules/fields.hpp"
#include "games/farm/rules/plants.hpp"
#include "games/farm/rules/upgrades.hpp"
#include "games/farm/view/art/backdrops.hpp"
#include "games/farm/view/art/creatures.hpp"
#include "games/farm/view/art/grandpa.hpp"
#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/plants.hpp"
#include "games/farm/view/art/scenery.hpp"
#include "games/farm/view/art/upgrade_icons.hpp"
#include "gfx/art_checks.hpp"

namespace qm::farm::art {
namespace {

using gfx::expect_all_fit;

platform::Picture field_picture(std::string_view biome, Vec2 size) {
  const float side = std::min(size.x, size.y) * 0.86f;
  const FieldScene scene{.biome = biome, .size = size, .board = Rect::around(size / 2, {side, side})};
  return gfx::painted(size, [&](Painter& painter) { paint_field(painter, scene); });
}

TEST(FarmArt, EveryPlantOfTheRulesIsDrawn) {
  for (const auto& type : plant_types) {
    SCOPED_TRACE(type.id);
    expect_all_fit({plant(type.id).body}, plant_looks);
    expect_all_fit({plant_portrait(type.id), plant(type.id).debris});
  }
  EXPECT_FALSE(plant("cactus").body);
  EXPECT_FALSE(plant_portrait("cactus"));
}

TEST(FarmArt, EveryUpgradeHasAPictureOfItsOwn) {
  std::set<int> pictures;
  for (const auto& upgrade : all_upgrades()) {
    EXPECT_TRUE(gfx::fits_its_bounds(upgrade_icon(upgrade.id))) << upgrade.id;
    EXPECT_TRUE(pictures.insert(upgrade_icon(upgrade.id).variant).second) << upgrade.id;
  }
  EXPECT_FALSE(upgrade_icon("tractor"));
}

TEST(FarmArt, FacesFitTheirBoundsInEveryMood) {
  expect_all_fit({eyes(Gaze::ahead)}, 6);
  expect_all_fit({mushroom_king(KingMood::calm)}, 3);
  expect_all_fit({grandpa(GrandpaMood::warm)}, 4);
}

TEST(FarmArt, CreaturesFitTheirBoundsInEveryFrame) {
  for (int frame = 0; frame < 5; ++frame) {
    expect_all_fit({hen_walking(frame, frame), hen_pecking(frame), crow(frame), ant(frame),
                    goat_walking(frame), goat_charging(frame)});
  }
}

TEST(FarmArt, ItemsFitTheirBounds) {
  expect_all_fit({coin, hoe, hoe_head, medal}, 3);
  expect_all_fit({rare_seed, boot, boot_print, stamina, coffee_cup, sprout, sun, field_flag, trophy, spark,
                  dust_puff, wax_seal, crown, scarecrow, rain_cloud, raindrop, grandpa_waving,
                  farm_postcard});
}

TEST(FarmArt, EveryBiomeOfTheRulesLooksDifferent) {
  std::set<std::vector<std::uint8_t>> pictures;
  for (const auto& biome : biomes) {
    EXPECT_TRUE(pictures.insert(field_picture(biome.id, {160, 90}).pixels).second) << biome.id;
  }
}

TEST(FarmArt, BackgroundsCoverScreensOfEveryShape) {
  for (const Vec2 size : gfx::screen_shapes) {
    SCOPED_TRACE(size.x);
    EXPECT_TRUE(gfx::is_opaque(field_picture("grove", size)));
    for (const auto paint : {paint_shed, paint_ending}) {
      EXPECT_TRUE(gfx::is_opaque(gfx::painted(size, [&](Painter& painter) { paint(painter, size); })));
    }
  }
}

}  // namespace
}  // namespace qm::farm::art
