#include "games/shooter/view/models/weapons/ammunition.hpp"
#include "games/shooter/view/models/weapons/model.hpp"

namespace qm::shooter::models {
namespace {

using namespace ammunition;
using namespace finish;

// A stovepipe and a bucket, which fire a carrot.
void build_bazooka(Bench& b) {
  b.grip(wood);
  b.pipe({-26, 12}, 42, 5.6f, painted(rgb(0x4C8F4A)));
  b.turned({0, 12}, {{-30, 0}, {-40, 8}, {-40, 8.8f}, {-38.6f, 8.8f}, {-25, 5.6f}}, tin);
  b.turned({0, 12}, {{38, 5.6f}, {39, 7}, {45, 7.4f}, {45, 0}}, tin);
  b.bore({45, 12}, 6.2f);
  b.pipe({-10, 12}, 4, 6.1f, wood);
  b.lashing({-12.6f, 12}, 2, 5.9f);
  b.lashing({4, 12}, 2, 5.9f);
  b.pipe({28, 12}, 31, 5.75f, yellow);
  b.pipe({33, 12}, 35, 5.75f, yellow);
  b.badge({17, 12}, 11.3f, 4.6f, cream, red);
  b.foregrip(22, 7, wood);
  if (b.close_up()) {
    b.rod({10, 14, -4}, {10, 20.4f, -12}, 0.6f, iron);
    b.rod({34, 14, -4}, {34, 21, -12}, 0.6f, iron);
  }
  b.ring_sight(bazooka.sights.at(10), 20, 3, red);
  b.bead_sight(bazooka.sights.at(34), 20.6f);
  const auto load = b.on(Part::load);
  add_carrot_rocket(b, {43, 12});
}

// A popcorn tub on the end of a cob.
void build_corn(Bench& b) {
  b.grip(red);
  b.plate({{-6, 9}, {-22, 9}, {-23, -1}, {-18, -1}, {-6, 4.6f}}, 4.8f, pale_wood);
  b.block({-7, 4}, {30, 8}, 6.4f, painted(palette::tomato));
  b.turned({0, 12}, {{-8, 0}, {-7, 3.4f}, {-4, 5.4f}, {1, 5.8f}, {1, 0}}, painted(palette::leaf));
  for (int i = 0; i < 10; ++i) {
    const auto stave =
        b.kit().placed(gfx::at(Spot{0, 12}.point()).rolled(static_cast<float>(i) * gfx::full_turn / 10));
    const auto corner = [](float forward, float radius, float side) {
      return Spot{forward, radius, radius * 0.325f * side}.point();
    };
    b.kit().face({corner(28, 5, -1), corner(28, 5, 1), corner(46, 8, 1), corner(46, 8, -1)},
                 i % 2 == 0 ? red : cream);
  }
  b.turned({0, 12}, {{45, 7.8f}, {45.4f, 9}, {47, 9}, {47, 7.6f}, {40, 0}}, cream);
  b.bore({44.6f, 12}, 5);
  b.pipe({26, 12}, 29, 5.8f, brass);
  for (const float side : both_sides)
    b.plate({{-2, 8}, {0, 14}, {4, 11.4f}, {13, 11.6f}, {8, 8}}, 0.8f, green, 5.4f * side);
  b.spike({-7, 12}, {-11, 12.6f}, 2.2f, 1.7f, matt(rgb(0xC9D98A)));
  b.foregrip(23, 4.6f, pale_wood);
  b.ring_sight(corn.sights.at(-2), 17, 2.2f, brass);
  b.bead_sight(corn.sights.at(43), 19.4f, rgb(0xFF4A3C));
  const auto load = b.on(Part::load);
  add_cob(b, {1, 12.4f}, 25, 5.2f);
}

// A flying saucer idles on its turntable between two prongs.
void build_disc(Bench& b) {
  const gfx::Finish paint = painted(rgb(0x22B5B0));
  b.grip(cream);
  b.plate({{-13, 6}, {-4, 4.6f}, {30, 3.6f}, {36, 8}, {3, 8.6f}, {0, 14}, {-9, 14}, {-13, 12}}, 6.4f, paint);
  b.pipe({-14, 9}, -12, 2.4f, tin);
  b.lens({-14, 9}, 1.8f);
  b.rod({18, 8}, {18, 10.4f}, 4.4f, iron);
  for (const float side : both_sides) {
    b.bent({{-3, 10, 2 * side},
            {6, 10, 11 * side},
            {20, 10, 14 * side},
            {34, 10, 11.6f * side},
            {43, 10, 11.6f * side}},
           1.9f, 1.3f, tin);
    b.ball({44, 10, 11.6f * side}, 2.2f, spark);
  }
  b.vents({-8, 10.6f}, 3, 3, 6.4f, spark);
  b.foregrip(24, 4.6f, cream);
  b.ring_sight(disc.sights.at(-3), 13.6f, 2.4f, yellow);
  b.bead_sight(disc.sights.at(33), 7.6f, spark.colour);
  const auto load = b.on(Part::load);
  add_saucer(b, {18, 12}, 12);
}

}  // namespace

constexpr WeaponModel bazooka{
    .build = build_bazooka,
    .hip = {{0.22f, -0.275f, -0.5f}, 0.12f, -0.08f},
    .support = {Support::Kind::fist, {22, 0}},
    .muzzle = {48, 12},
    .sights = {{10, 27, -12}, 42},
    .load = {Load::Kind::round, {52, 8}, {18, 0}, {{0, -0.02f, 0}, 0.2f, -0.6f, 0.1f}},
    .kick = {11, 0.13f, 14},
    .flash = {19, 20, rgb(0xFFB060), gfx::Blot::puff}};

constexpr WeaponModel corn{
    .build = build_corn,
    .hip = {{0.21f, -0.255f, -0.48f}, 0.04f, -0.05f},
    .support = {Support::Kind::fist, {23, -2.5f}},
    .muzzle = {47, 12},
    .sights = {{-2, 25}, 32},
    .load = {Load::Kind::magazine, {13, 12, -3}, {0, 7, -7}, {{-0.02f, 0.02f, -0.06f}, 0.2f, -0.45f, -0.3f}},
    .kick = {6, 0.15f, 19},
    .flash = {15, 8, rgb(0xFFF3C8), gfx::Blot::puff}};

constexpr WeaponModel disc{
    .build = build_disc,
    .hip = {{0.2f, -0.25f, -0.48f}, 0.06f, -0.05f, -0.1f},
    .support = {Support::Kind::fist, {24, -2.5f}},
    .muzzle = {42, 12},
    .sights = {{-3, 21.6f}, 34},
    .load = {Load::Kind::round, {18, 11, -11}, {0, 8, -3}, {{-0.03f, 0.02f, -0.04f}, 0.3f, -0.3f, -0.35f}},
    .extra = {Extra::Kind::turntable, {18, 12}},
    .kick = {5, 0.06f, 22},
    .flash = {14, 0, spark.colour, gfx::Blot::ring},
    .picture = {.roll = 0.55f}};

}  // namespace qm::shooter::models
