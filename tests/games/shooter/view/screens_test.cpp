// The parts of the screens that need no window.
#include <gtest/gtest.h>

#include <set>

#include "games/shooter/view/actions.hpp"
#include "games/shooter/view/controls/aim_assist.hpp"
#include "games/shooter/view/governor.hpp"
#include "games/shooter/view/hud/damage_arcs.hpp"
#include "games/shooter/view/hud/hud_art.hpp"
#include "games/shooter/view/hud/name_tags.hpp"
#include "games/shooter/view/hud/praise.hpp"
#include "games/shooter/view/hud/scores.hpp"
#include "games/shooter/view/preferences.hpp"
#include "gfx/art_checks.hpp"

namespace qm::shooter {
namespace {

constexpr float degree = gfx::pi / 180;

Vec3 toward(float degrees) { return direction_of({degrees * degree, 0}) * 10; }

TEST(HudArt, FitsItsBounds) {
  using namespace art;
  gfx::expect_all_fit({cup, smoke, stake, heart, bacon, snout, wall, crown, rosette, shield, dice, compass,
                       phone, trigger, sights, jump, crouch, reload, art::swap});
  gfx::expect_all_fit({egg_splat}, 3);
}

TEST(DamageArcs, PointAtTheSourceAsThePlayerTurnsAndMoves) {
  DamageArcs arcs;
  arcs.add({10, 0, 0}, {});
  const DamageArcs::Arc& arc = arcs.arcs().front();
  EXPECT_NEAR(DamageArcs::bearing(arc, {}, 0), 90 * degree, 1e-4);
  EXPECT_NEAR(DamageArcs::bearing(arc, {}, 120 * degree), -30 * degree, 1e-4);
  EXPECT_NEAR(DamageArcs::bearing(arc, {10, 0, 5}, 0), 0, 1e-4);
}

TEST(DamageArcs, MergeWithinThirtyDegreesNumberFourAtMostAndLastASecondAndAHalf) {
  DamageArcs arcs;
  for (const float degrees : {170, -165}) arcs.add(toward(degrees), {});
  EXPECT_EQ(arcs.arcs().size(), 1U);
  arcs.add(toward(-130), {});
  EXPECT_EQ(arcs.arcs().size(), 2U);
  for (const float degrees : {-60, 0, 60, 120}) arcs.add(toward(degrees), {});
  EXPECT_EQ(arcs.arcs().size(), 4U);
  arcs.advance(1.45f);
  EXPECT_EQ(arcs.arcs().size(), 4U);
  arcs.advance(0.1f);
  EXPECT_TRUE(arcs.arcs().empty());
}

TEST(NameTags, NeverLieOnEachOtherAndTheNearestWins) {
  std::vector<Seat> shown;
  for (const NameTag& tag : uncovered({{1, {0, 0, 60, 14}, 20},
                                       {2, {50, 5, 60, 14}, 8},
                                       {3, {-55, 0, 60, 14}, 30},
                                       {4, {60, 9, 30, 14}, 9}}))
    shown.push_back(tag.seat);
  EXPECT_EQ(shown, (std::vector<Seat>{2, 3}));
}

TEST(Placings, EqualKillsShareAPlace) {
  Snapshot snapshot;
  for (const auto& [seat, kills] : {std::pair{1, 3}, {4, 7}, {6, 7}, {9, 0}})
    snapshot.standings[seat] = {true, {.kills = kills}};
  std::vector<std::pair<Seat, int>> places;
  for (const Placing& placing : placings(snapshot, modes().front()))
    places.emplace_back(placing.seat, placing.place);
  EXPECT_EQ(places, (std::vector<std::pair<Seat, int>>{{4, 1}, {6, 1}, {1, 3}, {9, 4}}));
}

TEST(MedalJury, KnowsFirstBloodQuickKillsAndRevenge) {
  using Ids = std::vector<std::string_view>;
  MedalJury jury;
  const auto kill = [&jury](int second, Seat killer, Seat victim) {
    return jury.judge(
        {.kind = EventKind::died, .tick = second * ticks_per_second, .actor = killer, .target = victim}, 0);
  };
  EXPECT_EQ(kill(1, 2, 2), Ids{});
  EXPECT_EQ(kill(2, 0, 1), Ids{"first"});
  EXPECT_EQ(kill(4, 0, 2), Ids{"double"});
  EXPECT_EQ(kill(20, 0, 3), Ids{});
  EXPECT_EQ(kill(21, 3, 0), Ids{});
  EXPECT_EQ(kill(22, 0, 3), Ids{"revenge"});
}

class AimAssist : public testing::Test {
 protected:
  AimAssist() {
    moment.figures[0] = Figure{};
    moment.figures[1] = Figure{.position = {0.5f, 0, -12}, .velocity = {5, 0, 0}};
  }

  Assistance help(Angles look, bool steering, std::vector<Solid> solids = {}) const {
    return assist_aim(moment, World({.bounds = {{-30, -1, -30}, {30, 9, 30}}, .solids = std::move(solids)}),
                      look, steering);
  }

  Moment moment{.self = 0};
};

TEST_F(AimAssist, SlowsAndFollowsGentlyNearAPig) {
  const Assistance near = help({}, true);
  EXPECT_LT(near.friction, 0.9f);
  EXPECT_GE(near.friction, 0.5f);
  EXPECT_GT(near.drift.yaw, 0);
  EXPECT_LT(near.drift.yaw, 5.f / 12) << "it must never keep up by itself";
}

TEST_F(AimAssist, DoesNothingUnaskedFarFromTheAimOrThroughWallsOrSmoke) {
  const auto idle = [](const Assistance& given) { return given.friction == 1 && given.drift == Angles{}; };
  EXPECT_EQ(help({}, false).drift, Angles{});
  EXPECT_TRUE(idle(help({0.5f, 0}, true)));
  EXPECT_TRUE(idle(help({}, true, {{.box = {{-5, 0, -6}, {5, 4, -5}}}})));
  moment.things.push_back({.kind = ThingKind::cloud, .position = {0, 0, -6}, .age = ticks(4)});
  EXPECT_TRUE(idle(help({}, true)));
}

Governor::Rung settles_at(const std::function<float(Governor::Rung)>& frame_seconds) {
  Governor governor;
  for (int frame = 0; frame < 2000; ++frame)
    governor.note_frame(frame % 50 == 0 ? 0.25f : frame_seconds(governor.rung()));
  return governor.rung();
}

TEST(Governor, StepsDownOnlyAsFarAsHelps) {
  using enum gfx::Quality;
  EXPECT_EQ(settles_at([](Governor::Rung) { return 1.f / 60; }).quality, high);
  EXPECT_EQ(settles_at([](Governor::Rung rung) { return rung.quality == high ? 0.04f : 0.017f; }).quality,
            medium);
  EXPECT_EQ(settles_at([](Governor::Rung rung) { return 0.2f * rung.scale; }).scale, 0.5f);
  EXPECT_EQ(settles_at([](Governor::Rung) { return 1.f / 30; }).quality, high)
      << "a display that is capped at 30";
}

TEST(Governor, NoVerdictIsForGood) {
  Governor governor;
  const auto run = [&governor](int frames, float seconds) {
    for (int frame = 0; frame < frames; ++frame) governor.note_frame(seconds);
  };
  run(1000, 1.f / 30);
  run(40, 1.f / 12);
  EXPECT_EQ(governor.rung().quality, gfx::Quality::low) << "a capped display can still fall behind";
  for (int match = 0; match < 4; ++match) {
    run(200, 1.f / 60);
    governor.try_better();
  }
  EXPECT_EQ(governor.rung().quality, gfx::Quality::high);
}

TEST(Bindings, UseNoCtrlAndNoControlTwice) {
  std::set<std::string_view> used;
  for (const ui::Action& action : actions::all) {
    for (const std::string_view control : action.defaults) {
      EXPECT_FALSE(control.starts_with("Control") || control.starts_with("Meta") ||
                   control.starts_with("Alt"))
          << action.id;
      EXPECT_TRUE(control.empty() || used.insert(control).second) << control;
    }
  }
}

Result<Save> read(std::string_view text) { return Save::from_json(Json::parse(text).value()); }

TEST(Save, UnknownIdsAndWildNumbersFallBackAndTheRestIsKept) {
  const Save save =
      read(R"({"preferences": {"skin": "gone", "primary": "knife", "secondary": "bow", "map": "moon",
      "mode": "", "difficulty": "tusker", "bots": 99, "minutes": 4, "sensitivity": -3, "field_of_view": 1e6},
      "career": {"kills": 12}})")
          .value();
  Save expected{
      .preferences = {.difficulty = Difficulty::tusker, .bots = 6, .sensitivity = 0.1f, .field_of_view = 100},
      .career = {.kills = 12}};
  expected.preferences.loadout[Slot::secondary] = WeaponId::bow;
  EXPECT_EQ(save.to_json().dump(), expected.to_json().dump());
}

TEST(Save, WrongKindsOfValueAreRefusedByName) {
  EXPECT_TRUE(read(R"({"preferences": {"sensitivity": "fast"}})").error().contains("sensitivity"));
  EXPECT_TRUE(read(R"({"career": {"wins": -1}})").error().contains("wins"));
  EXPECT_FALSE(read("[]"));
}

}  // namespace
}  // namespace qm::shooter
