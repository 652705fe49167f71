// Skins, their garments, and dances.
#include <gtest/gtest.h>

#include <set>

#include "games/shooter/rules/rewards/shop.hpp"
#include "games/shooter/view/models/arms.hpp"
#include "games/shooter/view/models/costume/garments.hpp"
#include "games/shooter/view/models/pig.hpp"
#include "games/shooter/view/team_look.hpp"
#include "gfx/scene/model_queue.hpp"

namespace qm::shooter::models {
namespace {

constexpr float frame_seconds = 1.f / 60;
constexpr int frames_of_a_dance = 180;

float gap(Colour a, Colour b) { return length(Vec3(a.r - b.r, a.g - b.g, a.b - b.b)); }

// Every skin and costume, and the first skin in each piece.
std::vector<Skin> all_looks() {
  std::vector<Skin> all(skins().begin(), skins().end());
  all.insert(all.end(), costumes().begin(), costumes().end());
  for (int number = 1; const Item* piece = piece_numbered(number); ++number) {
    Attire look;
    look.pieces[std::to_underlying(piece->slot)] = number;
    all.push_back(dressed(look));
  }
  return all;
}

TEST(Skins, AreTheOnesThatARoomAccepts) {
  EXPECT_EQ(skins().size(), 17u);
  EXPECT_TRUE(std::ranges::equal(skins(), skin_ids, {}, &Skin::id));
}

TEST(Skins, WearOnlyGarmentsThatExistAndOneToASlot) {
  std::vector<Skin> written(skin_table().begin(), skin_table().end());
  written.insert(written.end(), costume_table().begin(), costume_table().end());
  for (const Skin& skin : written) {
    EXPECT_EQ(dressed({.skin = std::string(skin.id)}).id, skin.id);
    std::set<WearSlot> slots;
    for (const Worn& worn : skin.wears) {
      if (worn.piece.empty()) continue;
      const Garment* garment = find_garment(worn.piece);
      ASSERT_NE(garment, nullptr) << worn.piece;
      EXPECT_TRUE(slots.insert(garment->slot).second) << skin.id << " " << worn.piece;
    }
  }
  EXPECT_EQ(index_of(dressed({.skin = "nobody's", .pieces = {255, 1, 1, 1, 1, 1, 1}})), 0);
}

TEST(Skins, EveryCostumeForSaleHasALookAndOnlyTheGoldenOneFloats) {
  std::vector<std::string_view> sold;
  for (const Item& item : shop_items())
    if (item.kind == ItemKind::costume) sold.push_back(item.id);
  EXPECT_TRUE(std::ranges::equal(costumes(), sold, {}, &Skin::id));
  for (const Skin& costume : costumes()) EXPECT_EQ(costume.floats(), costume.id == "golden");
}

TEST(Skins, APieceReplacesItsOwnSlotAndNoOtherOnAnyOfThem) {
  std::set<int> numbers;
  for (const auto table : {skins(), costumes()}) {
    for (const Skin& base : table) {
      for (int number = 1; const Item* piece = piece_numbered(number); ++number) {
        Attire look{.skin = std::string(base.id)};
        look.pieces[std::to_underlying(piece->slot)] = number;
        const Skin skin = skin_at(index_of(dressed(look)));
        ASSERT_EQ(find_garment(piece->id)->slot, piece->slot);
        EXPECT_TRUE(numbers.insert(index_of(skin)).second);
        for (int slot = 0; slot < wear_slot_count; ++slot)
          ASSERT_EQ(skin.wears[slot].piece, look.pieces[slot] != 0 ? piece->id : base.wears[slot].piece);
      }
    }
  }
}

TEST(Skins, TheHighestNumberStillLeavesRoomForADance) {
  Attire look{.skin = std::string(costumes().back().id)};
  for (int number = 1; const Item* piece = piece_numbered(number); ++number)
    look.pieces[std::to_underlying(piece->slot)] = number;
  const Skin last = kit_of(dressed(look), Team::blue);
  EXPECT_EQ(last.id, look.skin);
  EXPECT_LT(index_of(last), std::numeric_limits<int>::max() / std::ssize(dances) - 1);
}

TEST(Skins, InATeamWearItsShirtAndNothingLikeTheRivalsColour) {
  for (const Skin& skin : all_looks()) {
    EXPECT_EQ(index_of(kit_of(kit_of(skin, Team::red), Team::none)), index_of(skin));
    for (const Team team : both_teams) {
      const Skin kit = kit_of(skin, team);
      const float apart = gap(colour_of(team), colour_of(rival_of(team)));
      EXPECT_EQ(kit.shirt, colour_of(team));
      EXPECT_EQ(kit.sleeve_colour(), colour_of(team));
      EXPECT_TRUE(!kit.covered(WearSlot::body) || kit.worn(WearSlot::body).colour == colour_of(team))
          << skin.id;
      EXPECT_EQ(skin_at(index_of(kit)).shirt, kit.shirt);
      for (const Worn& worn : kit.wears)
        EXPECT_GT(gap(worn.colour, colour_of(rival_of(team))), apart / 5) << skin.id << " " << worn.piece;
    }
  }
}

TEST(Skins, EachHasAHatAndArmsOfItsOwn) {
  std::set<std::string_view> hats;
  std::set<std::vector<std::array<std::uint8_t, 3>>> arms;
  for (const Skin& skin : skins()) {
    EXPECT_TRUE(hats.insert(skin.worn(WearSlot::head).piece).second) << skin.id;
    std::vector<std::array<std::uint8_t, 3>> colours;
    for (const gfx::MeshVertex& vertex : gfx::mesh_of(arms_model(skin), 0.5f).vertices)
      colours.push_back(vertex.colour);
    EXPECT_TRUE(arms.insert(colours).second) << skin.id;
  }
}

TEST(Skins, LeaveThePigUnderneathAsHeIs) {
  const auto bare_head = [](const Skin& skin) {
    const gfx::Mesh mesh = gfx::mesh_of(pig_model(skin), 1);
    std::vector<Vec3> places;
    for (const gfx::MeshVertex& vertex : mesh.vertices) {
      const Colour colour{vertex.colour[0] / 255.f, vertex.colour[1] / 255.f, vertex.colour[2] / 255.f, 1};
      if (gap(colour, palette::pig) < 0.01f && vertex.bone < bone_index(Bone::upper_arm))
        places.push_back(vertex.position);
    }
    return places;
  };
  const std::vector<Vec3> classic = bare_head(skins().front());
  ASSERT_GT(classic.size(), 300u);
  for (const Skin& skin : skins()) EXPECT_TRUE(bare_head(skin) == classic) << skin.id;
}

TEST(Garments, EverySlotHasFourOrMoreAndEachStandsAloneInAnyColour) {
  std::array<int, wear_slot_count> counts{};
  for (const Garment& garment : garments()) {
    SCOPED_TRACE(garment.id);
    ++counts[std::to_underlying(garment.slot)];
    EXPECT_EQ(find_garment(garment.id), &garment);
    gfx::Mesh mesh;
    gfx::MeshKit kit(mesh, 1);
    put_on(kit, {garment.id, rgb(0x010203), rgb(0x010203)});
    EXPECT_TRUE(
        std::ranges::contains(mesh.vertices, std::array<std::uint8_t, 3>{1, 2, 3}, &gfx::MeshVertex::colour));
    EXPECT_LT(length(mesh.bounds().size()), 2.1f);
  }
  EXPECT_GE(std::ranges::min(counts), 4);
}

// Where his head, belly, trotters and feet are on each frame.
using Marks = std::array<Vec3, 6>;

Marks marks_of(const Pig& pig) {
  const Skeleton& bones = pig.skeleton();
  const auto limb = [&](Bone bone, float side, Vec3 place) {
    return bones(bone, side).point(joint::on(side, place));
  };
  return {bones(Bone::head).point(joint::head), bones(Bone::trunk).point(up(0.75f)),
          limb(Bone::hand, -1, joint::hand),    limb(Bone::hand, 1, joint::hand),
          limb(Bone::foot, -1, joint::ankle),   limb(Bone::foot, 1, joint::ankle)};
}

std::vector<Marks> film(int dance, int frames) {
  Pig pig;
  pig.set_dance(dance);
  pig.advance({}, frame_seconds);
  std::vector<Marks> all{marks_of(pig)};
  for (int frame = 0; frame < frames + 15; ++frame) {
    pig.advance({.activity = frame < frames ? Activity::dancing : Activity::ready}, frame_seconds);
    all.push_back(marks_of(pig));
  }
  return all;
}

float furthest(const Marks& a, const Marks& b) {
  float most = 0;
  for (std::size_t i = 0; i < a.size(); ++i) most = std::max(most, distance(a[i], b[i]));
  return most;
}

TEST(Dances, KeepHisHeadAndBellyWhereTheyCanBeHitAndHisFeetOutOfTheFloor) {
  for (int dance = 0; dance < std::ssize(dances); ++dance) {
    for (const Marks& marks : film(dance, frames_of_a_dance)) {
      ASSERT_LT(distance(marks[0], joint::head), 0.6f * build::head_radius) << dances[dance].id;
      ASSERT_LT(length(level(marks[1])), 0.5f * build::radius) << dances[dance].id;
      ASSERT_GT(std::min(marks[4].y, marks[5].y), joint::ankle.y - 0.04f) << dances[dance].id;
    }
  }
}

TEST(Dances, ComeRoundInThreeSecondsNeverJumpAndEndAtRest) {
  for (int dance = 0; dance < std::ssize(dances); ++dance) {
    SCOPED_TRACE(dances[dance].id);
    const std::vector<Marks> frames = film(dance, 2 * frames_of_a_dance);
    for (std::size_t frame = 1; frame < frames.size(); ++frame)
      ASSERT_LT(furthest(frames[frame - 1], frames[frame]), 0.4f) << frame;
    for (int frame = 20; frame < frames_of_a_dance; ++frame)
      ASSERT_LT(furthest(frames[frame], frames[frame + frames_of_a_dance]), 0.02f) << frame;
    EXPECT_LT(furthest(frames.front(), frames.back()), 0.02f);
  }
}

TEST(Dances, AllDifferFromEachOtherAndFromStandingStill) {
  std::vector<std::vector<Marks>> films;
  for (int dance = Pig::at_ease; dance < std::ssize(dances); ++dance) {
    const std::vector<Marks> own = film(dance, frames_of_a_dance);
    for (const std::vector<Marks>& other : films) {
      float apart = 0;
      for (int frame = 0; frame < frames_of_a_dance; ++frame) apart += furthest(own[frame], other[frame]);
      EXPECT_GT(apart / frames_of_a_dance, 0.3f) << dances[dance].id << " " << &other - films.data();
    }
    films.push_back(own);
  }
}

}  // namespace
}  // namespace qm::shooter::models
