#include "games/shooter/view/models/weapons/ammunition.hpp"
#include "games/shooter/view/models/weapons/model.hpp"

namespace qm::shooter::models {
namespace {

using namespace ammunition;
using namespace finish;

// Red tin and fence wood, with a banana for a magazine.
void build_rifle(Bench& b) {
  b.grip(dark_wood);
  b.plate({{-6, 12}, {-14, 10.5f}, {-29, 10.5f}, {-30, -2}, {-26, -2}, {-13, 4.5f}, {-6, 5.5f}}, 5, wood);
  b.block({-31.5f, -2.5f}, {-28.5f, 11}, 5.6f, iron);
  b.block({-7, 5}, {23, 13}, 6.6f, painted(palette::tomato));
  b.turned({0, 12.4f}, {{-7, 0}, {-6.6f, 1.8f}, {-4.5f, 2.9f}, {20, 2.9f}, {20, 0}}, tin);
  b.plate({{23, 5.4f}, {27, 6.2f}, {40, 7}, {40, 12}, {23, 12}}, 6.2f, wood);
  b.pipe({22, 13}, 38, 2.4f, wood);
  b.block({39.5f, 6.8f}, {42, 15.4f}, 5.4f, iron);
  b.pipe({41, 10}, 58, 1.5f, iron);
  b.turned({0, 10}, {{56, 1.5f}, {57, 2.4f}, {62, 2.4f}, {62, 0}}, brass);
  b.bore({62, 10}, 1.4f);
  if (b.close_up()) b.bent({{41, 13.6f}, {47, 13.4f}, {50, 10.5f}}, 1, 1, iron);
  b.lashing({33, 13}, 3, 2.4f);
  b.vents({27.5f, 9.6f}, 3, 4, 6.2f);
  b.rivets({{-4, 7.4f}, {20, 7.4f}, {20, 10.6f}}, 6.6f);
  b.badge({2.5f, 8.8f}, 6.6f, 5, cream, red);
  b.notch_sight(rifle.sights.at(8), 14.5f, iron);
  b.bead_sight(rifle.sights.at(53), 11);
  b.knob({14, 11, -5}, brass);
  const auto load = b.on(Part::load);
  b.plate({{12, 6},
           {19.5f, 6},
           {20.5f, -1},
           {23.5f, -7},
           {28, -11.5f},
           {26, -15},
           {20, -13},
           {15, -7.5f},
           {12.6f, -1}},
          4.6f, yellow);
  b.spike({26, -13}, {29.5f, -15}, 1.7f, 1.1f, matt(palette::dark_wood));
}

// Tractor green, with a spade's handle for a stock.
void build_commando(Bench& b) {
  const gfx::Finish paint = painted(rgb(0x3F9B45));
  b.grip(rubber);
  b.pipe({-20, 10}, -5, 1.9f, pale_wood);
  b.bent({{-30, 15}, {-24, 14.4f}, {-19, 10}, {-24, 2.5f}, {-30, 0.5f}}, 1.3f, 1.3f, yellow);
  b.rod({-30, -1}, {-30, 16}, 1.8f, pale_wood);
  b.plate({{-6, 6}, {10, 5}, {10, 2}, {20, 3}, {21, 14}, {-3, 14}, {-6, 12}}, 6.2f, paint);
  b.turned({0, 10.3f}, {{20, 0}, {20, 4.5f}, {22.5f, 4.5f}, {23, 3.8f}, {40, 3.4f}, {40, 0}}, paint);
  b.pipe({39, 10.3f}, 42, 3.8f, yellow);
  b.pipe({41, 10.3f}, 53, 1.4f, iron);
  b.turned({0, 10.3f}, {{50, 1.4f}, {51, 2.5f}, {63, 2.5f}, {63, 0}}, tin);
  b.bore({63, 10.3f}, 1.5f);
  b.vents({26, 10.3f}, 4, 3.6f, 7.3f);
  b.vents({53.5f, 10.3f}, 3, 3, 5);
  b.block({-3, 8.6f}, {19, 10}, 6.4f, yellow);
  b.rivets({{-2, 7}, {17, 5.5f}}, 6.2f, tin);
  b.foregrip(31, 7, rubber);
  b.block({1, 13.6f}, {15, 15.8f}, 4, iron);
  b.ring_sight(commando.sights.at(7), 15.5f, 3.1f, yellow);
  b.bead_sight(commando.sights.at(40), 13.5f, rgb(0xFF4A3C));
  b.knob({12, 12, -4.8f}, red);
  const auto load = b.on(Part::load);
  b.plate({{11.5f, 4}, {18.5f, 4}, {20.5f, -11}, {13, -12}}, 4.2f, tin);
  b.plate({{12.4f, -10}, {21, -9}, {21.4f, -12}, {12.7f, -13}}, 5, yellow);
}

// A tin of something, with a handle at each end.
void build_smg(Bench& b) {
  const gfx::Finish paint = painted(rgb(0x2F8FD8));
  b.grip(rubber);
  b.block({-5, 4.6f}, {17, 9}, 5.4f, iron);
  b.turned({0, 11}, {{-7, 0}, {-7, 3.6f}, {-8, 3.9f}, {-7.6f, 4.6f}, {-5.5f, 4.6f}, {-5.5f, 4}}, tin);
  b.hoop({-7.3f, 10.2f}, 1.5f, 0.4f, brass);
  b.pipe({-7.5f, 12.3f}, -7, 0.8f, brass);
  b.pipe({-6, 11}, 27, 4.2f, paint);
  b.pipe({4, 11}, 13, 4.35f, cream);
  b.turned({0, 11},
           {{26, 4}, {26, 4.6f}, {28, 4.6f}, {29.5f, 1.8f}, {34, 1.8f}, {34, 2.4f}, {36, 2.4f}, {36, 0}},
           tin);
  b.bore({36, 11}, 1.4f);
  b.badge({8.5f, 11}, 8.7f, 4, red, yellow);
  b.vents({17, 11}, 3, 3, 8.4f);
  b.foregrip(24, 7.5f, wood);
  b.ring_sight(smg.sights.at(-1), 14.6f, 2.8f, red);
  b.bead_sight(smg.sights.at(25), 14.6f);
  b.knob({21, 14, -5}, red);
  const auto load = b.on(Part::load);
  b.plate({{11, 6}, {15.6f, 6}, {16, -4}, {19, -15}, {14.6f, -16.4f}, {11.6f, -5}}, 3.4f, iron);
  b.plate({{13.6f, -14.4f}, {19, -12.8f}, {20, -15.6f}, {14.4f, -17.4f}}, 4.2f, red);
}

// A slice of watermelon, whose flesh is the magazine.
void build_p90(Bench& b) {
  const gfx::Finish rind = painted(rgb(0x2E8B47));
  const gfx::Finish streak = painted(rgb(0x8FD162));
  b.plate({{-26, 6},
           {-23, 9.6f},
           {-17, 11},
           {27, 11},
           {28, 5},
           {24, 4},
           {-8, 4.6f},
           {-11, 1},
           {-9, -4},
           {-14, -7},
           {-24, -5},
           {-27, 0}},
          7, rind);
  b.plate({{-1.5f, 5}, {4, 5}, {2, -7}, {-4, -7}}, 4.6f, rind);
  b.bent({{-13, -5}, {-2, -8}, {10, -7}, {19, -3}, {22, 5}}, 2, 2.6f, rind);
  b.block({-17, 10}, {27, 12}, 7.4f, cream);
  b.pipe({26, 8}, 33, 1.5f, iron);
  b.turned({0, 8}, {{32, 1.5f}, {33, 2.3f}, {37, 2}, {37, 0}}, tin);
  b.bore({37, 8}, 1.3f);
  for (int i = 0; i < 6 && b.close_up(); ++i) {
    const float from = -19 + 7.6f * static_cast<float>(i);
    b.plate({{from, 10}, {from + 4, 10}, {from + 5, 5.6f}, {from + 2.4f, 5.6f}}, 7.9f, streak);
  }
  b.plate({{20, 12}, {27, 12}, {25, 18}, {15, 18}, {15, 16.6f}, {20, 16.6f}}, 5, iron);
  b.ring_sight(p90.sights.at(17), 17.5f, 2.7f, streak);
  b.bead_sight(p90.sights.at(24), 17.5f, rgb(0xFF4A3C));
  b.knob({22, 8, -5}, yellow);
  const auto load = b.on(Part::load);
  b.block({-15, 11.8f}, {19.5f, 16.2f}, 6.2f, shiny(rgb(0xF2505C)));
  if (!b.close_up()) return;
  b.block({-16, 11.8f}, {-14.4f, 16.4f}, 6.5f, cream);
  b.block({-17.6f, 11.8f}, {-16, 16.5f}, 6.8f, rind);
  b.rear_badge({-17.7f, 14.2f}, 3.4f, cream, red);
  for (int i = 0; i < 6; ++i) {
    const float forward = -11 + 5.3f * static_cast<float>(i);
    const float side = both_sides[i % 2];
    b.wheel({forward, 14 - 0.45f * side}, 0.75f, 6.5f, hollow);
    b.oval({forward, 16.2f, 1.3f * side}, {1.5f, 0.3f, 0.65f}, hollow);
  }
}

// The band's bugle, with a valve for each shot of its burst.
void build_burst(Bench& b) {
  const gfx::Finish paint = painted(rgb(0x7B52C4));
  b.grip(rubber);
  b.plate({{-28, 10},
           {-18, 10.6f},
           {-12, 13},
           {28, 13},
           {32, 11},
           {32, 6},
           {14, 5},
           {-18, 4.5f},
           {-24, -1},
           {-28, -1}},
          6.4f, paint);
  b.block({-30, -1.5f}, {-27, 10.6f}, 7, brass);
  b.block({17, 4}, {31, 9}, 7, pale_wood);
  b.bent({{-8, 12}, {-6, 18}, {0, 19.6f}, {22, 19.6f}, {28, 18}, {30, 12}}, 1.35f, 1.35f, brass);
  b.turned({0, 9.6f}, {{31, 1.6f}, {42, 1.6f}, {47, 2.4f}, {50, 4}, {51.5f, 6}, {52, 5.8f}, {49, 0}}, brass);
  b.bore({51, 9.6f}, 3);
  for (int valve = 0; valve < 3 && b.close_up(); ++valve) {
    const float forward = 5 + 5 * static_cast<float>(valve);
    b.rod({forward, 12}, {forward, 15.4f}, 0.8f, brass);
    b.rod({forward, 15.4f}, {forward, 16.4f}, 1.7f, cream);
  }
  b.vents({3, 9.4f}, 3, 4, 6.4f, yellow);
  b.badge({-8, 8.6f}, 6.4f, 5.4f, yellow, red);
  b.notch_sight(burst.sights.at(0), 20.4f, iron);
  b.bead_sight(burst.sights.at(23), 20.4f);
  b.knob({21, 11.4f, -4.8f}, cream);
  const auto load = b.on(Part::load);
  b.plate({{-16, 5}, {-9, 5}, {-8.5f, -9}, {-15.5f, -9.6f}}, 4.2f, tin);
}

void add_belt_box(const Bench& b) {
  b.block({9, -9}, {22, 4}, 12, painted(rgb(0x5B8F3A)), -1.5f);
  b.block({8.5f, 1.6f}, {22.5f, 4.4f}, 12.8f, yellow, -1.5f);
  constexpr Vec2 belt[] = {{-7.4f, 5.4f}, {-7.8f, 7.6f}, {-7.4f, 9.8f}, {-6.2f, 11.6f}, {-4.4f, 12.6f}};
  if (!b.close_up()) return;
  for (const Vec2 round : belt) {
    b.pipe({11.5f, round.y, round.x}, 17.5f, 1.1f, brass);
    b.spike({17.5f, round.y, round.x}, {20.5f, round.y, round.x}, 1.05f, 0.2f, red);
  }
}

// A milk churn cools the barrel.
void build_lmg(Bench& b) {
  const gfx::Finish paint = painted(rgb(0x34507F));
  b.grip(wood);
  b.plate({{-6, 12}, {-27, 11}, {-28, -1}, {-22, -1}, {-19, 4}, {-6, 5.5f}}, 5.4f, wood);
  b.block({-7, 4.5f}, {25, 13.5f}, 8, paint);
  b.turned({0, 10},
           {{24, 0},
            {24, 6.6f},
            {26, 6.6f},
            {26, 6},
            {43, 6},
            {47, 4.6f},
            {49, 3.2f},
            {52, 3.2f},
            {54, 4.6f},
            {55, 4.6f},
            {55, 0}},
           tin);
  b.pipe({31, 10}, 38, 6.15f, blue);
  b.pipe({54, 10}, 63, 1.6f, iron);
  b.turned({0, 10}, {{61, 1.6f}, {67, 3}, {67, 0}}, iron);
  b.bore({67, 10}, 2.2f);
  b.rivets({{-4, 7}, {-4, 11}, {6, 7}, {6, 11}}, 8);
  for (const float side : both_sides) {
    if (!b.close_up()) break;
    b.bent({{41, 10, 5.6f * side}, {44, 10, 8 * side}, {48, 10, 7 * side}, {49, 10, 3 * side}}, 0.6f, 0.6f,
           iron);
    b.rod({51, 7, side}, {58, -6, 4 * side}, 0.8f, iron);
  }
  b.foregrip(31, 4.5f, wood);
  b.ring_sight(lmg.sights.at(-3), 13, 2.1f, iron);
  b.bead_sight(lmg.sights.at(42), 15.5f);
  b.knob({4, 9, -5.6f}, red);
  {
    const auto lid = b.on(Part::extra);
    b.plate({{1, 13.4f}, {24, 13.4f}, {24, 16}, {5, 16.4f}}, 8.4f, painted(palette::tomato));
  }
  const auto load = b.on(Part::load);
  add_belt_box(b);
}

}  // namespace

constexpr WeaponModel rifle{.build = build_rifle,
                            .support = {Support::Kind::cradle, {31, 8}},
                            .muzzle = {62, 10},
                            .sights = {{8, 20.2f}, 36},
                            .load = {Load::Kind::magazine, {18, -5}, {4, -9}},
                            .action = {Action::Kind::slide, {14, 11, -5}, 8},
                            .kick = {3, 0.04f, 34},
                            .flash = {13, 22},
                            .casing = long_case};

constexpr WeaponModel commando{.build = build_commando,
                               .support = {Support::Kind::fist, {31, 0}},
                               .muzzle = {63, 10.3f},
                               .sights = {{7, 21}, 32},
                               .load = {Load::Kind::magazine, {16, -6}, {1, -10}},
                               .action = {Action::Kind::slide, {12, 12, -4.8f}, 7},
                               .kick = {2, 0.035f, 42},
                               .flash = {9, 28, rgb(0xFFE27A)},
                               .casing = long_case};

constexpr WeaponModel smg{.build = build_smg,
                          .hip = {{0.18f, -0.225f, -0.47f}, 0.02f, -0.06f},
                          .support = {Support::Kind::fist, {24, 0.5f}},
                          .muzzle = {36, 11},
                          .sights = {{-1, 20.8f}, 38},
                          .load = {Load::Kind::magazine, {14.5f, -8}, {1, -10}},
                          .action = {Action::Kind::slide, {21, 14, -5}, 7},
                          .kick = {2.2f, 0.03f, 46},
                          .flash = {11, 10, rgb(0xFFA23A)},
                          .casing = short_case};

constexpr WeaponModel p90{
    .build = build_p90,
    .hip = {{0.18f, -0.25f, -0.52f}, 0.02f, -0.07f},
    .support = {Support::Kind::fist, {20, -1}},
    .muzzle = {37, 8},
    .sights = {{17, 24.4f}, 58},
    .load = {Load::Kind::magazine, {4, 14.5f}, {-4, 8, -2}, {{-0.03f, 0, -0.06f}, 0.25f, -0.45f, -0.3f}},
    .action = {Action::Kind::slide, {22, 8, -5}, 6},
    .kick = {1.6f, 0.018f, 52},
    .flash = {9, 15, rgb(0xFF7A6A)},
    .casing = short_case};

constexpr WeaponModel burst{
    .build = build_burst,
    .hip = {{0.19f, -0.25f, -0.5f}, 0.02f, -0.05f},
    .support = {Support::Kind::cradle, {24, 6}},
    .muzzle = {52, 9.6f},
    .sights = {{0, 25.2f}, 34},
    .load = {Load::Kind::magazine, {-12, -4}, {0, -10}, {{-0.06f, 0.13f, -0.16f}, 0.05f, -0.6f, 0.5f}},
    .action = {Action::Kind::slide, {21, 11.4f, -4.8f}, 6},
    .kick = {2.4f, 0.045f, 36},
    .flash = {13, 16, rgb(0xFFD95A), gfx::Blot::ring},
    .casing = long_case};

constexpr WeaponModel lmg{.build = build_lmg,
                          .hip = {{0.21f, -0.245f, -0.47f}, 0.02f, -0.04f},
                          .support = {Support::Kind::fist, {31, -2.5f}},
                          .muzzle = {67, 10},
                          .sights = {{-3, 21.6f}, 30},
                          .load = {Load::Kind::magazine,
                                   {15, -3, -7},
                                   {0, -3, -10},
                                   {{-0.04f, 0.06f, -0.08f}, 0.18f, -0.45f, 0.15f}},
                          .action = {Action::Kind::slide, {4, 9, -5.6f}, 7},
                          .extra = {Extra::Kind::lid, {24, 15}},
                          .kick = {3.8f, 0.04f, 32},
                          .flash = {18, 26, rgb(0xFFAE3A)},
                          .casing = long_case};

}  // namespace qm::shooter::models
