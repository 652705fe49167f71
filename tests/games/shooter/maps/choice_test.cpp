#include <gtest/gtest.h>

#include "games/shooter/maps/maps.hpp"

namespace qm::shooter {
namespace {

std::vector<std::string_view> ids_for(const char* mode) {
  std::vector<std::string_view> ids;
  std::ranges::transform(maps_for(*find_mode(mode)), std::back_inserter(ids), &MapEntry::id);
  return ids;
}

TEST(MapChoice, EachModeHasItsOwnList) {
  const std::vector<std::string_view> ordinary{"arena",         "pigsties", "barn",   "market", "towers",
                                               "neighbourhood", "bar",      "campus", "yard"};
  for (const char* mode : {"deathmatch", "domination", "explore"}) EXPECT_EQ(ids_for(mode), ordinary);
  EXPECT_EQ(ids_for("bomb").size(), 9U);
  EXPECT_EQ(ids_for("invasion").size(), 11U);
  EXPECT_EQ(ids_for("training"), std::vector<std::string_view>{"range"});
}

TEST(MapChoice, AnUnsuitableMapFallsBackOnTheModesUsualOne) {
  EXPECT_EQ(map_for(*find_mode("bomb"), "yard").id, "rodizio");
  EXPECT_EQ(map_for(*find_mode("bomb"), "bar").id, "bar");
  EXPECT_EQ(map_for(*find_mode("invasion"), "range").id, "rodizio");
  EXPECT_EQ(map_for(*find_mode("deathmatch"), "haunted").id, "arena");
  EXPECT_EQ(map_for(*find_mode("training"), "arena").id, "range");
}

TEST(MapChoice, TheNextMapFollowsTheListRoundAndARandomOneIsOnIt) {
  Random random = Random::named(1, "maps");
  for (const Mode& mode : modes()) {
    const std::vector<const MapEntry*> list = maps_for(mode);
    for (std::size_t i = 0; i < list.size(); ++i) {
      EXPECT_EQ(&next_map(mode, list[i]->id), list[(i + 1) % list.size()]);
      EXPECT_TRUE(suits(random_map(mode, random), mode));
    }
  }
}

}  // namespace
}  // namespace qm::shooter
