// Holds every weapon to its published figures, which are written out again here on purpose.
#include <gtest/gtest.h>

#include <cmath>

#include "games/shooter/bots/firing_range.hpp"

namespace qm::shooter {
namespace {

struct Figures {
  const char* id;
  int magazine;
  int reserve;
  int pellets;
  double damage;
  double head;
  double interval;
  double reload;
  double range;
  double zoom;
  double full_until = 1000;
  double least_from = 2000;
  double least = 1;
  double draw = 0;
};

// A projectile has no published range, so the distance that it is tried to stands in.
constexpr auto published = std::to_array<Figures>({
    {"rifle", 30, 120, 1, 20, 2, 0.1, 1.6, 140, 40},
    {"commando", 30, 120, 1, 12, 1.4, 0.09, 1.8, 150, 36},
    {"lmg", 100, 300, 1, 15, 1.6, 0.08, 3.1, 130, 48, 18, 55, 0.5},
    {"smg", 30, 90, 1, 16, 1.5, 0.088, 1.5, 90, 52, 8, 28, 0.35},
    {"p90", 50, 150, 1, 14, 1.5, 0.07, 1.7, 110, 48, 16, 48, 0.45},
    {"burst", 30, 120, 1, 34, 1.5, 0.065, 2.1, 150, 46, 16, 50, 0.6},
    {"pump", 8, 32, 9, 17, 1.5, 0.62, 0.38, 45, 55, 8, 20, 0.2},
    {"semi_shotgun", 8, 32, 8, 13, 1.5, 0.36, 1.4, 40, 58, 6, 22, 0.25},
    {"sniper", 5, 20, 1, 100, 1.5, 1.15, 2.3, 220, 13},
    {"cannon", 3, 12, 1, 180, 1, 1.85, 3.1, 260, 8},
    {"carbine", 7, 40, 1, 55, 2.2, 0.58, 2.9, 180, 24},
    {"bazooka", 1, 4, 1, 120, 1, 0.6, 2.5, 100, 55},
    {"disc", 4, 16, 1, 60, 1.5, 0.6, 1.7, 100, 55},
    {"pistol", 12, 60, 1, 25, 2, 0.16, 1.1, 110, 50},
    {"nailgun", 16, 64, 1, 18, 1.4, 0.11, 1.25, 40, 58, 6, 22, 0.25},
    {"crossbow", 1, 10, 1, 38, 1.35, 0.45, 1.35, 80, 58, 12, 40, 0.45},
    {"bow", 1, 16, 1, 26 * 1.3, 1.4, 0.35, 0.85, 65, 62, 10, 36, 0.4, 0.7},
    {"slingshot", 1, 14, 1, 34, 1.5, 0.3, 0.7, 60, 62, 1000, 2000, 1, 0.55},
    {"knife", 0, 0, 1, 40, 1, 0.42, 0, 1.6, 0},
    {"saber", 0, 0, 1, 100, 1, 0.48, 0, 2.5, 0},
    {"twin_sabers", 0, 0, 1, 100, 1, 0.36, 0, 2.5, 0},
});

double seconds_for(const Figures& figures, int shots) {
  double seconds = 0;
  for (int fired = 1; fired < shots; ++fired) {
    const bool empty = figures.magazine > 0 && fired % figures.magazine == 0;
    const bool burst_over = std::string_view(figures.id) == "burst" && fired % 3 == 0;
    seconds += (empty ? figures.reload : burst_over ? 0.3 : figures.interval) + figures.draw;
  }
  return seconds;
}

void expect_figures(const Figures& figures, double distance, bool head) {
  SCOPED_TRACE(testing::Message() << figures.id << " at " << distance << (head ? " in the head" : ""));
  const double fallen =
      std::clamp((distance - figures.full_until) / (figures.least_from - figures.full_until), 0.0, 1.0);
  const double damage = figures.damage * (1 - fallen * (1 - figures.least)) * (head ? figures.head : 1);
  const int shots = static_cast<int>(std::ceil(100 / (damage * figures.pellets) - 1e-9));
  const auto result = measure_weapon(*find_weapon(figures.id), static_cast<float>(distance), head);
  ASSERT_TRUE(result);
  EXPECT_NEAR(result->damage_per_hit, damage, 0.002);
  EXPECT_EQ(result->shots_to_kill, shots);
  EXPECT_NEAR(result->ticks_to_kill, seconds_for(figures, shots) * 60, 0.99);
}

TEST(Weapons, HaveTheirPublishedMagazinesRangesAndZooms) {
  for (const Figures& figures : published) {
    const Weapon& arm = weapon(*find_weapon(figures.id));
    SCOPED_TRACE(figures.id);
    EXPECT_EQ(arm.magazine, figures.magazine);
    EXPECT_EQ(arm.reserve, figures.reserve);
    EXPECT_EQ(arm.zoom, figures.zoom);
    EXPECT_FLOAT_EQ(arm.interval, figures.interval);
    EXPECT_FLOAT_EQ(arm.reload, figures.reload);
    const float beyond = arm.delivery == Delivery::projectile ? 200 : figures.range + 0.1;
    EXPECT_FALSE(measure_weapon(arm.kind, beyond, false));
  }
}

TEST(Weapons, DoTheirPublishedDamageAtTheirPublishedRate) {
  for (const Figures& figures : published)
    for (const double share : {0.0, 0.11, 0.3, 1.0})
      for (const bool head : {false, true}) expect_figures(figures, figures.range * share, head);
}

TEST(Weapons, PopcornKillsInOneShotIfAllNinePopsLand) {
  static_assert(published.size() + 1 == weapon_count);
  const Weapon& corn = weapon(WeaponId::corn);
  EXPECT_EQ(std::tuple(corn.magazine, corn.reserve, corn.interval, corn.reload, corn.zoom),
            std::tuple(6, 24, 0.7f, 2.3f, 58.f));
  const auto result = measure_weapon(WeaponId::corn, 15, false);
  ASSERT_TRUE(result);
  EXPECT_FLOAT_EQ(result->damage_per_hit, 18);
  EXPECT_EQ(result->shots_to_kill, 1);
}

}  // namespace
}  // namespace qm::shooter
