#include <gtest/gtest.h>

#include <map>
#include <ranges>
#include <set>

#include "games/shooter/rules/flight.hpp"
#include "games/shooter/rules/rewards/shop.hpp"
#include "games/shooter/rules/shapes.hpp"
#include "games/shooter/view/models/armoury.hpp"
#include "games/shooter/view/models/arms.hpp"
#include "games/shooter/view/models/costume/garments.hpp"
#include "games/shooter/view/models/first_person.hpp"
#include "games/shooter/view/models/pig.hpp"
#include "games/shooter/view/streaks/craft_models.hpp"
#include "gfx/scene/model_queue.hpp"
#include "platform/desktop/offscreen.hpp"

namespace qm::shooter::models {
namespace {

constexpr float frame_seconds = 1.f / 60;

using gfx::mesh_of;

int triangles(const gfx::Model& model, float detail) {
  return static_cast<int>(mesh_of(model, detail).indices.size() / 3);
}

// Tells shapes apart, whatever their colours.
std::pair<std::size_t, float> shape_of(const gfx::Model& model) {
  const gfx::Mesh mesh = mesh_of(model, 0.5f);
  return {mesh.vertices.size(), length(mesh.bounds().size())};
}

bool is_finite(const gfx::Transform& frame) { return std::isfinite(length(frame.point({1, 1, 1}))); }

Skin wearing(int piece, Attire look = {}) {
  look.pieces[std::to_underlying(piece_numbered(piece)->slot)] = piece;
  return dressed(look);
}

// Every skin and costume as it comes, and with whichever piece has the most triangles in each slot.
std::vector<Skin> heaviest_looks(float detail) {
  const auto weight = [detail](const Worn& worn) {
    gfx::Mesh mesh;
    gfx::MeshKit kit(mesh, detail);
    const auto as_worn = minor(kit);
    put_on(kit, worn);
    return mesh.indices.size();
  };
  std::vector<Skin> all;
  for (const auto table : {skins(), costumes()}) {
    for (const Skin& skin : table) {
      Attire look{.skin = std::string(skin.id)};
      for (int number = 1; const Item* piece = piece_numbered(number); ++number) {
        if (weight(piece_table()[number - 1]) > weight(dressed(look).worn(piece->slot)))
          look.pieces[std::to_underlying(piece->slot)] = number;
      }
      all.insert(all.end(), {skin, dressed(look)});
    }
  }
  return all;
}

TEST(Models, PigsAndWeaponsKeepToTheirBudgets) {
  const auto most_for_a_skin = [](gfx::Model (*model)(const Skin&), float detail) {
    int most = 0;
    for (const Skin& skin : heaviest_looks(detail)) most = std::max(most, triangles(model(skin), detail));
    return most;
  };
  const int near_pig = most_for_a_skin(pig_model, 1);
  const int middling_pig = most_for_a_skin(pig_model, 0.28f);
  const int far_pig = most_for_a_skin(pig_model, 0.25f);
  const int fine_arms = most_for_a_skin(arms_model, 1);
  const int coarse_arms = most_for_a_skin(arms_model, 0.5f);
  int all_near = 0;
  for (const Weapon& each : weapons()) {
    SCOPED_TRACE(each.id);
    const int near_weapon = triangles(weapon_mesh(each.kind, false), 1);
    all_near += near_pig + near_weapon;
    EXPECT_LE(near_pig + near_weapon, 6200);
    EXPECT_LE(far_pig + triangles(weapon_mesh(each.kind, false), 0.25f), 1100);
    EXPECT_LE(middling_pig + triangles(weapon_mesh(each.kind, false), 0.28f), 1500);
    EXPECT_LE(fine_arms + triangles(weapon_mesh(each.kind, true), 1), 6000);
    EXPECT_LE(coarse_arms + triangles(weapon_mesh(each.kind, true), 0.5f), 2500);
  }
  EXPECT_LE(all_near / weapon_count, 5500);
}

TEST(Models, EveryWeaponSkinThingAndPickupHasAShapeOfItsOwn) {
  std::vector<gfx::Model> all{popcorn_model()};
  for (const Weapon& each : weapons()) all.push_back(weapon_mesh(each.kind, false));
  for (const Skin& skin : skins()) all.insert(all.end(), {pig_model(skin), bust_model(skin)});
  for (const PickupKind kind : {PickupKind::health, PickupKind::ammo, PickupKind::cup})
    all.push_back(pickup_model(kind));
  for (int kind = 0; kind < thing_kind_count; ++kind) {
    const auto thing = static_cast<ThingKind>(kind);
    if (thing == ThingKind::cloud || thing == ThingKind::gas || thing == ThingKind::warhead) continue;
    all.push_back(nature_of(thing).cause == Cause::grill ? shell_model(thing) : thing_model(thing));
  }
  for (const Streak kind : {Streak::missile, Streak::hawk, Streak::chopper, Streak::grill})
    all.push_back(airframe_of(kind).body);
  std::set<std::pair<std::size_t, float>> shapes;
  for (const gfx::Model& model : all) {
    ASSERT_TRUE(model);
    EXPECT_TRUE(shapes.insert(shape_of(model)).second) << "model " << shapes.size();
  }
}

TEST(Models, EveryWeaponTakesADyeAndEveryDartEndsAtItsTip) {
  for (const Weapon& each : weapons()) {
    SCOPED_TRACE(each.id);
    const gfx::Mesh mesh = mesh_of(weapon_mesh(each.kind, false), 0.25f);
    EXPECT_GT(std::ranges::count(mesh.vertices, gfx::MeshVertex::dyed, &gfx::MeshVertex::role), 0);
    if (const gfx::Model dart = dart_model(each.kind)) {
      EXPECT_NEAR(mesh_of(dart, 1).bounds().low.z, 0, 0.001f);
    }
  }
}

// The cells of a grid, seen along −Z, that a posed pig covers. His arms are left out, as they cannot be hit.
class Silhouette {
 public:
  static constexpr float cell = 0.04f;

  Silhouette(const gfx::Mesh& mesh, const Skeleton& bones, float yaw) {
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
      const int bone = mesh.vertices[mesh.indices[first]].bone;
      if (bone >= bone_index(Bone::upper_arm) && bone < bone_index(Bone::leg)) continue;
      const gfx::Transform frame = gfx::Transform{}.turned(yaw) * bones.all[bone];
      const auto [a, b, c] = mesh.triangle(static_cast<int>(first));
      fill(frame.point(a) / cell, frame.point(b) / cell, frame.point(c) / cell);
    }
  }

  bool covers(int x, int y) const { return cells_.contains({x, y}); }

 private:
  void fill(Vec3 a, Vec3 b, Vec3 c) {
    const Box box = Box{a, a}.joined({b, b}).joined({c, c});
    for (auto x = static_cast<int>(std::ceil(box.low.x)); x <= box.high.x; ++x) {
      for (auto y = static_cast<int>(std::ceil(box.low.y)); y <= box.high.y; ++y) {
        const Vec3 p{static_cast<float>(x), static_cast<float>(y), 0};
        if (cross(b - a, p - a).z >= 0 && cross(c - b, p - b).z >= 0 && cross(a - c, p - c).z >= 0)
          cells_.insert({x, y});
      }
    }
  }

  std::set<std::pair<int, int>> cells_;
};

// How far what is drawn and what can be hit agree.
struct Agreement {
  double drawn = 0, hittable = 0, both = 0, head = 0, drawn_head = 0;

  Agreement(const Silhouette& seen, float crouch) {
    for (int x = -25; x <= 25; ++x) {
      for (int y = 0; y <= 60; ++y) {
        const auto hit =
            hit_on({.crouch = crouch}, {x * Silhouette::cell, y * Silhouette::cell, 5}, {0, 0, -1}, 10);
        drawn += seen.covers(x, y);
        hittable += hit.has_value();
        both += hit && seen.covers(x, y);
        head += hit && hit->head;
        drawn_head += hit && hit->head && seen.covers(x, y);
      }
    }
  }
};

TEST(Pig, IsDrawnWhereHeCanBeHit) {
  const gfx::Mesh mesh = mesh_of(pig_model(skins()[0]), 0.5f);
  for (const float crouch : {0.f, 0.5f, 1.f}) {
    for (const float yaw : {0.f, 0.8f, gfx::pi / 2, gfx::pi}) {
      Pig pig;
      pig.advance({.crouch = crouch}, frame_seconds);
      const Agreement seen(Silhouette(mesh, pig.skeleton(), yaw), crouch);
      SCOPED_TRACE(testing::Message() << "crouch " << crouch << ", yaw " << yaw);
      EXPECT_GT(seen.both / seen.drawn, 0.8);
      EXPECT_GT(seen.both / seen.hittable, 0.88);
      EXPECT_GT(seen.drawn_head / seen.head, 0.95);
    }
  }
}

// Hats and capes stick out, but no skin hides him or is mostly cloth that bullets pass through.
TEST(Pig, FillsTheSameHitShapesInEverySkin) {
  Pig pig;
  // At the top of a hover.
  pig.advance({}, 0.6f);
  std::vector<Skin> looks(skins().begin(), skins().end());
  looks.insert(looks.end(), costumes().begin(), costumes().end());
  for (int piece = 1; piece_numbered(piece) != nullptr; ++piece) looks.push_back(wearing(piece));
  for (const Skin& skin : looks) {
    const gfx::Mesh mesh = mesh_of(pig_model(skin), 0.5f);
    for (const float yaw : {0.f, gfx::pi / 2}) {
      const Agreement seen(Silhouette(mesh, pig.skeleton(skin), yaw), 0);
      SCOPED_TRACE(testing::Message() << skin.id << " " << &skin - looks.data() << ", yaw " << yaw);
      EXPECT_GT(seen.both / seen.drawn, 2 / 3.);
      EXPECT_GT(seen.both / seen.hittable, 0.88);
      EXPECT_GT(seen.drawn_head / seen.head, 0.95);
    }
    const float lift = distance(pig.skeleton(skin)(Bone::head).origin, pig.skeleton()(Bone::head).origin);
    EXPECT_LT(lift, 0.06f);
    EXPECT_EQ(lift > 0, skin.floats());
  }
}

TEST(Pig, KeepsHisHeadInItsBallWhateverWayHeRuns) {
  for (const Vec3 velocity : {Vec3{0, 0, -6.8f}, Vec3{6.8f, 0, 0}, Vec3{-14, 0, 14}}) {
    Pig pig;
    const Figure figure{.velocity = velocity, .angles = {0.4f, -1}};
    for (int frame = 0; frame < 90; ++frame) {
      pig.advance(figure, frame_seconds);
      ASSERT_LT(distance(pig.skeleton()(Bone::head).point(joint::head), figure.eye()), 0.07f);
    }
  }
}

TEST(Pig, StaysWholeThroughEveryActivityAndAnyLengthOfFrame) {
  for (const Weapon& each : weapons()) {
    Pig pig;
    FirstPerson hands;
    for (int step = 0; step < 5 * (std::to_underlying(Activity::dancing) + 1); ++step) {
      const Figure figure{.angles = {0, step % 2 == 0 ? max_pitch : -max_pitch},
                          .weapon = each.kind,
                          .activity = static_cast<Activity>(step / 5),
                          .progress = static_cast<float>(step % 5) / 4};
      const float seconds = std::array{0.f, frame_seconds, 0.25f}[step % 3];
      pig.notice({.kind = EventKind::fired, .actor = 0, .weapon = each.kind}, 0);
      pig.advance(figure, seconds);
      hands.advance(figure, seconds, 1);
      ASSERT_TRUE(std::ranges::all_of(pig.skeleton().all, is_finite)) << each.id << " " << step;
      ASSERT_LT(distance(pig.muzzle(), figure.eye()), 2.6f) << each.id << " " << step;
      ASSERT_LT(length(hands.muzzle()), 1.7f) << each.id << " " << step;
    }
  }
}

TEST(Hold, AReloadEndsWhereItBeganAndNeverJumps) {
  for (const Weapon& each : weapons()) {
    if (each.reload == 0 || each.opening > 0) continue;
    const Hold rest = hold_of({.weapon = each.kind}, {});
    Hold last = rest;
    for (int step = 0; step <= 200; ++step) {
      const Hold next =
          hold_of({.weapon = each.kind, .activity = Activity::reloading, .progress = step / 200.f}, {});
      ASSERT_LT(distance(last.left.origin, next.left.origin), 0.06f) << each.id << " " << step;
      last = next;
    }
    EXPECT_LT(distance(last.weapon.origin, rest.weapon.origin), 0.001f) << each.id;
    EXPECT_LT(distance(last.left.origin, rest.left.origin), 0.001f) << each.id;
    EXPECT_LT(length(last[Part::load].origin), 0.001f) << each.id;
  }
}

TEST(FirstPerson, ReducedMotionStillsTheSwayAndTheBob) {
  const auto wander = [](float motion) {
    FirstPerson hands;
    Figure figure{.velocity = {3, 0, -6}};
    hands.advance(figure, frame_seconds, motion);
    const Vec3 start = hands.muzzle();
    for (int frame = 0; frame < 20; ++frame) {
      figure.angles.yaw += 0.05f;
      hands.advance(figure, frame_seconds, motion);
    }
    return distance(start, hands.muzzle());
  };
  EXPECT_GT(wander(1), 0.02f);
  EXPECT_LT(wander(0), 0.0001f);
}

TEST(Spring, MovesAlikeAtAnyFrameRate) {
  const auto after_a_tenth = [](int frames) {
    Spring spring;
    spring.knock(1, 20);
    for (int frame = 0; frame < frames; ++frame) spring.advance(0, 20, 0.1f / static_cast<float>(frames));
    return spring.value();
  };
  EXPECT_GT(after_a_tenth(3), 0.5f);
  EXPECT_NEAR(after_a_tenth(3), after_a_tenth(24), 0.001f);
}

// Draws the player's view over a magenta screen.
class FirstPersonView : public testing::Test {
 protected:
  void show(const Figure& figure, bool firing = false) {
    FirstPerson hands;
    hands.advance(figure, 1, 0);
    if (firing) hands.notice({.kind = EventKind::fired, .weapon = figure.weapon});
    canvas.begin_frame(1);
    canvas.box(canvas.screen().inset(-4), {.fill = rgb(0xFF00FF)});
    renderer.begin(canvas.screen(), {}, nullptr, 0);
    hands.draw(renderer, skin);
    renderer.end();
    canvas.end_frame();
    picture = window->picture();
  }

  // The share of an area, given in shares of the screen, that something is drawn on.
  double cover(Rect shares) const {
    const Rect area{shares.x * size.x, shares.y * size.y, shares.w * size.x, shares.h * size.y};
    double all = 0, covered = 0;
    for (auto y = static_cast<std::size_t>(area.y); y < area.bottom(); ++y) {
      for (auto x = static_cast<std::size_t>(area.x); x < area.right(); ++x, ++all) {
        const std::uint8_t* pixel = &picture.pixels[(y * picture.width + x) * 4];
        covered += pixel[0] < 250 || pixel[1] > 5 || pixel[2] < 250;
      }
    }
    return covered / all;
  }

  static constexpr Vec2 size{480, 360};
  std::unique_ptr<platform::Offscreen> window = platform::Offscreen::open({.size = size}).value();
  gfx::Canvas canvas{*window};
  gfx::Renderer renderer{*window, canvas};
  platform::Picture picture;
  Skin skin = skins().front();
};

TEST_F(FirstPersonView, NothingOnHisHandsGetsInTheWayOfHisAim) {
  for (const WeaponId kind : {WeaponId::rifle, WeaponId::pistol, WeaponId::pump}) {
    const auto hidden = [&](float aim) {
      show({.weapon = kind, .aim = aim});
      return cover({0.4f, 0.35f, 0.2f, 0.17f});
    };
    skin = skins().front();
    const std::array bare{hidden(0), hidden(1)};
    for (int number = 1; const Item* piece = piece_numbered(number); ++number) {
      if (piece->slot != WearSlot::hands) continue;
      skin = wearing(number);
      for (const int aim : {0, 1}) EXPECT_LE(hidden(aim), bare[aim] + 0.005) << piece->id;
    }
  }
}

TEST_F(FirstPersonView, TheShelfOfMeshesNeverOutgrowsItsLimitAndKeepsWhatIsInUse) {
  static int builds = 0;
  const gfx::Model model{[](gfx::MeshKit& kit, int /*variant*/) {
    ++builds;
    kit.box({}, {1, 1, 1}, {});
  }};
  gfx::ModelShelf shelf(window->gl());
  builds = 0;
  for (int look = 1; look <= 1000; ++look) {
    shelf.get(model, 0);
    shelf.get(model.with(look), 0);
  }
  EXPECT_EQ(shelf.size(), gfx::ModelShelf::most_meshes);
  EXPECT_EQ(builds, 1001);
}

TEST_F(FirstPersonView, EveryWeaponShowsAtLowerRightAndLeavesTheMiddleClear) {
  for (const Weapon& each : weapons()) {
    show({.weapon = each.kind});
    EXPECT_GT(cover({0.5f, 0.5f, 0.5f, 0.5f}), 0.12) << each.id;
    EXPECT_EQ(cover({0.47f, 0.46f, 0.06f, 0.07f}), 0) << each.id;
  }
}

TEST_F(FirstPersonView, EachCamouflageIsAPatternOfItsOwnOnEveryWeapon) {
  for (const gfx::Quality quality : {gfx::Quality::low, gfx::Quality::high}) {
    renderer.set_quality(quality, 1);
    show({.weapon = WeaponId::bazooka});
    const platform::Picture bare = picture;
    std::set<std::vector<std::uint8_t>> pictures;
    for (const Camouflage camouflage : {Camouflage::pigsty, Camouflage::bacon, Camouflage::gold}) {
      show({.weapon = WeaponId::bazooka, .camouflage = camouflage});
      // A tint would turn each old colour into one new one.
      std::map<int, std::set<int>> changes;
      const auto colour = [](const std::uint8_t* at) {
        return at[0] / 16 << 8 | at[1] / 16 << 4 | at[2] / 16;
      };
      for (std::size_t i = 0; i < bare.pixels.size(); i += 4)
        changes[colour(&bare.pixels[i])].insert(colour(&picture.pixels[i]));
      EXPECT_GT(std::ranges::max(changes | std::views::values, {}, &std::set<int>::size).size(), 12u);
      EXPECT_TRUE(pictures.insert(picture.pixels).second);
      for (const Weapon& each : weapons()) {
        const gfx::Mesh mesh = mesh_of(weapon_mesh(each.kind, false, camouflage), 0.25f);
        EXPECT_GT(std::ranges::count_if(mesh.vertices,
                                        [](const gfx::MeshVertex& vertex) {
                                          return vertex.pattern >= std::to_underlying(gfx::Pattern::mud);
                                        }),
                  0)
            << each.id;
      }
    }
  }
}

TEST_F(FirstPersonView, TheWalkieTalkieAndTheLaptopShowAndLeaveTheMiddleClear) {
  for (const Activity activity : {Activity::calling, Activity::operating}) {
    show({.activity = activity, .progress = 0.5f});
    EXPECT_GT(cover({0, 0.5f, 0.5f, 0.4f}), 0.12);
    EXPECT_EQ(cover({0.47f, 0.46f, 0.06f, 0.05f}), 0);
  }
}

TEST_F(FirstPersonView, SightsSitOnTheMiddleWithoutHidingWhatIsAboveIt) {
  for (const Weapon& each : weapons()) {
    if (each.zoom == 0) continue;
    SCOPED_TRACE(each.id);
    show({.weapon = each.kind, .aim = 1});
    if (each.scoped) {
      EXPECT_EQ(cover({0, 0, 1, 1}), 0);
      continue;
    }
    EXPECT_EQ(cover({0.495f, 0.478f, 0.01f, 0.008f}), 0);
    // The slingshot is aimed between its prongs.
    if (each.kind != WeaponId::slingshot) {
      EXPECT_GT(cover({0.498f, 0.498f, 0.004f, 0.004f}), 0.7);
    }
  }
}

TEST_F(FirstPersonView, OnlyThinSightsStandRoundTheAimEvenAsAShotFlashes) {
  // It draws no ink, which would double a thin ring in so small a picture.
  renderer.set_quality(gfx::Quality::low, 1);
  for (const Weapon& each : weapons()) {
    if (each.zoom == 0) continue;
    show({.weapon = each.kind, .aim = 1}, true);
    EXPECT_LT(cover({0.41f, 0.4f, 0.18f, 0.12f}), 0.2) << each.id;
  }
}

}  // namespace
}  // namespace qm::shooter::models
