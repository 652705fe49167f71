#include <set>

#include "games/farm/rules/fields.hpp"
#include "games/farm/rules/plants.hpp"
#include "games/farm/rules/twists.hpp"
#include "games/farm/view/art/backdrops.hpp"
#include "games/farm/view/art/creatures.hpp"
#include "games/farm/view/art/grandpa.hpp"
#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/mode_pictures.hpp"
#include "games/farm/view/art/plants.hpp"
#include "games/farm/view/art/scenery.hpp"
#include "games/farm/view/art/trail.hpp"
#include "games/farm/view/art/twist_pictures.hpp"
#include "games/farm/view/art/upgrade_icons.hpp"
#include "gfx/art_checks.hpp"

namespace qm::farm::art {
namespace {

using gfx::expect_all_fit;

platform::Picture field_picture(int biome, Vec2 size) {
  const float side = std::min(size.x, size.y) * 0.86f;
  const FieldScene scene{.look = {biome}, .size = size, .board = Rect::around(size / 2, {side, side})};
  return gfx::painted(size, [&](Painter& painter) { paint_field(painter, scene); });
}

TEST(FarmArt, EveryPlantOfTheRulesIsDrawn) {
  for (const auto& type : plant_types) {
    SCOPED_TRACE(type.id);
    expect_all_fit({plant(type.id).body}, plant_looks);
    expect_all_fit({plant_portrait(type.id), boss_portrait(type.id), plant(type.id).debris});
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

TEST(FarmArt, EveryTwistHasAPictureOfItsOwn) {
  std::set<std::pair<std::uintptr_t, int>> pictures;
  for (const Twist& twist : all_twists()) {
    const gfx::Art icon = twist_icon(twist.id);
    ASSERT_TRUE(icon) << twist.id;
    EXPECT_TRUE(gfx::fits_its_bounds(icon)) << twist.id;
    EXPECT_TRUE(pictures.emplace(reinterpret_cast<std::uintptr_t>(icon.paint), icon.variant).second)
        << twist.id;
  }
}

TEST(FarmArt, ThePicturesOfTheModesFitTheirBounds) {
  expect_all_fit({gate, star, star_socket, signpost, thicket, calendar, bonfire, ghost, again, megaphone,
                  chat_bubble, cross_tile, two_sheets, snapshot, field_postcard({4, -45}),
                  trail_postcard({0, 45})});
}

// Antialiasing may differ a little, where a shape that is left out or moved would differ a lot.
TEST(FarmArt, StripsOfThePathJoinWithoutASeamHoweverFarUp) {
  constexpr Vec2 size{500, 700};
  const Trail trail{.middle = 250, .sway = 140};
  const auto strip = [&](double top, float height) {
    return gfx::painted({size.x, height},
                        [&](Painter& painter) { paint_trail(painter, trail, top, {size.x, height}); });
  };
  for (const double top : {700.0, 1500.0, Trail::height_of(5001), Trail::height_of(99'991)}) {
    const platform::Picture whole = strip(top, size.y);
    EXPECT_TRUE(gfx::is_opaque(whole));
    std::vector<std::uint8_t> joined;
    for (int part = 0; part < 7; ++part)
      std::ranges::copy(strip(top - part * 100, 100).pixels, std::back_inserter(joined));
    int differing = 0;
    for (std::size_t i = 0; i < joined.size(); ++i) differing += std::abs(joined[i] - whole.pixels[i]) > 48;
    EXPECT_LT(differing, 20) << top;
  }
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
  for (int biome = 0; biome < std::ssize(biomes); ++biome) {
    EXPECT_TRUE(pictures.insert(field_picture(biome, {160, 90}).pixels).second) << biomes[biome].id;
  }
}

TEST(FarmArt, BackgroundsCoverScreensOfEveryShape) {
  for (const Vec2 size : gfx::screen_shapes) {
    SCOPED_TRACE(size.x);
    EXPECT_TRUE(gfx::is_opaque(field_picture(4, size)));
    EXPECT_TRUE(
        gfx::is_opaque(gfx::painted(size, [&](Painter& painter) { paint_meadow(painter, {}, size); })));
    for (const auto paint : {paint_shed, paint_ending}) {
      EXPECT_TRUE(gfx::is_opaque(gfx::painted(size, [&](Painter& painter) { paint(painter, size); })));
    }
  }
}

}  // namespace
}  // namespace qm::farm::art
