#include "games/shooter/view/models/weapons/ammunition.hpp"
#include "games/shooter/view/models/weapons/model.hpp"

namespace qm::shooter::models {
namespace {

using namespace ammunition;
using namespace finish;

// A corn cob for a pump, and a shepherd's crook on its stock.
void build_pump(Bench& b) {
  b.grip(rubber);
  b.plate({{-7, 5}, {20, 4.4f}, {20, 14}, {-2, 14}, {-7, 11}}, 6.6f, painted(rgb(0x3B4A63)));
  b.bent({{-6, 9}, {-18, 9}, {-28, 8}, {-31, 2}, {-27, -3}, {-22, -1}}, 1.9f, 1.6f, wood);
  b.block({19, 9.6f}, {46, 14.6f}, 5.6f, painted(rgb(0xF0701E)));
  b.pipe({45, 12}, 60, 2.1f, iron);
  b.pipe({19, 6}, 55, 1.7f, tin);
  b.block({51, 4}, {53.5f, 14.4f}, 4.8f, iron);
  b.turned({0, 12}, {{58, 2.1f}, {59, 3}, {63, 3}, {63, 0}}, tin);
  b.bore({63, 12}, 2.1f);
  b.vents({23, 12.4f}, 6, 3.8f, 5.6f);
  b.rivets({{-3, 7.6f}, {17, 7}}, 6.6f, tin);
  for (int i = 0; i < 3 && b.close_up(); ++i) {
    const float forward = 4 + 3.3f * static_cast<float>(i);
    for (const float side : both_sides) {
      b.rod({forward, 6, 3.8f * side}, {forward, 11, 3.8f * side}, 1.4f, red);
      b.rod({forward, 11, 3.8f * side}, {forward, 12.6f, 3.8f * side}, 1.5f, brass);
    }
  }
  b.ring_sight(pump.sights.at(2), 13.6f, 2.1f, iron);
  b.bead_sight(pump.sights.at(52), 14);
  {
    const auto slide = b.on(Part::action);
    add_cob(b, {29, 5.6f}, 18, 4);
  }
  const auto load = b.on(Part::load);
  if (b.close_up()) add_shell(b, {11, 6.5f});
}

// A piglet, who sneezes. His ears droop, to keep out of the aim.
void build_semi_shotgun(Bench& b) {
  const gfx::Finish pink = painted(rgb(0xF58FA8));
  const gfx::Finish rosy = shiny(rgb(0xE0607F));
  b.grip(dark_wood);
  b.plate({{-6, 12}, {-24, 10}, {-25, -1}, {-20, -1}, {-6, 6}}, 4.8f, dark_wood);
  b.turned({0, 10.4f}, {{-9, 0}, {-8, 3}, {-4, 5}, {6, 5.8f}, {24, 5.8f}, {33, 5.2f}, {38, 3.6f}, {38, 0}},
           pink);
  b.turned({0, 10.4f}, {{37, 3.4f}, {45, 3.8f}, {46, 4.8f}, {48, 4.8f}, {48.6f, 4}, {48.6f, 0}}, rosy);
  b.pipe({9, 10.4f}, 12, 6, cream);
  for (const float side : both_sides) {
    b.bore({48.6f, 10.4f, 1.8f * side}, 1.3f);
    b.spike({25, 13.6f, 3.4f * side}, {23, 15, 11 * side}, 2.5f, 0.3f, rosy);
    if (!b.close_up()) continue;
    b.ball({31, 12.6f, 4.2f * side}, 1.5f, cream);
    b.ball({31.4f, 12.7f, 5.1f * side}, 0.85f, hollow);
  }
  if (b.close_up())
    b.bent({{-7, 13}, {-9, 15.4f, -1}, {-7.4f, 16.6f, -2.4f}, {-6.8f, 15, -3}, {-9.6f, 15, -4}}, 0.7f, 0.4f,
           rosy);
  b.block({24, 2.6f}, {36, 7}, 5.4f, dark_wood);
  b.ring_sight(semi_shotgun.sights.at(10.5f), 16, 2.6f, brass);
  b.bead_sight(semi_shotgun.sights.at(44), 13.6f);
  b.knob({18, 11, -7}, yellow);
  const auto load = b.on(Part::load);
  b.wheel({16, -2}, 7.4f, 7, tin);
  b.wheel({16, -2}, 5, 7.8f, red);
  b.badge({16, -2}, 7.8f, 5.6f, cream, red);
}

// A sailor's spyglass, lashed to a very long gun.
void build_sniper(Bench& b) {
  b.grip(wood);
  b.plate({{-31, 11},
           {-16, 11},
           {-12, 8.6f},
           {-6, 10.6f},
           {42, 10.6f},
           {44, 7},
           {22, 4.4f},
           {-8, 4.4f},
           {-26, -3},
           {-31, -3}},
          5.6f, wood);
  b.block({-33, -3.4f}, {-30, 11.4f}, 6.2f, rubber);
  b.block({-27, 9}, {-17, 12.6f}, 6.2f, painted(rgb(0x2E7D5B)));
  b.pipe({-5, 11}, 22, 2.7f, iron);
  b.spike({21, 11}, {76, 11}, 1.9f, 1.3f, iron);
  b.block({74, 8.8f}, {83, 13.2f}, 5, tin);
  b.vents({76.6f, 11}, 2, 3.6f, 5);
  b.bore({83, 11}, 1.3f);
  b.lashing({37, 9.4f}, 3, 3.8f);
  b.turned({0, 18.6f},
           {{-8, 0},
            {-8, 2.9f},
            {-5, 2.9f},
            {-4, 2.1f},
            {6, 2.1f},
            {6, 2.7f},
            {24, 3.2f},
            {24, 4},
            {30, 4.2f},
            {30, 0}},
           brass);
  b.pipe({9, 18.6f}, 21, 3.3f, painted(rgb(0x2E7D5B)));
  b.lens({-8, 18.6f}, 2.3f);
  b.lens({30, 18.6f}, 3.5f);
  for (const float forward : {1.f, 17.f}) b.block({forward - 1.2f, 12}, {forward + 1.2f, 17}, 2.6f, iron);
  for (const float side : both_sides) b.rod({43, 7, 1.6f * side}, {61, 4, 2.6f * side}, 0.75f, tin);
  b.badge({-24, 4}, 5.6f, 6, red, yellow);
  b.knob({4, 11.6f, -6.4f}, red);
  const auto load = b.on(Part::load);
  b.block({11, -2}, {20, 6}, 4, tin);
}

// A keg with a cannon through it.
void build_cannon(Bench& b) {
  b.grip(rubber);
  b.plate({{-5, 13}, {-26, 12}, {-27, -2}, {-21, -2}, {-16, 5}, {-5, 5}}, 6, dark_wood);
  b.block({-29.5f, -2.6f}, {-26, 12.6f}, 7, red);
  b.block({-6, 4.6f}, {12, 14}, 7.4f, iron);
  b.turned({0, 10.6f}, {{11, 0}, {11, 6.4f}, {17, 8.2f}, {24, 8.8f}, {31, 8.2f}, {37, 6.4f}, {37, 0}}, wood);
  b.turned({0, 10.6f}, {{13, 6.6f}, {13, 7.4f}, {16, 8.3f}, {16, 7.6f}}, iron);
  b.turned({0, 10.6f}, {{32, 7.6f}, {32, 8.3f}, {35, 7.4f}, {35, 6.6f}}, iron);
  b.turned({0, 10.6f}, {{36, 4.4f}, {66, 3.2f}, {70, 3.6f}, {72, 5.4f}, {75, 5.4f}, {76, 4.4f}, {76, 0}},
           painted(rgb(0x3C3F52)));
  if (b.close_up()) b.pipe({49, 10.6f}, 52, 4.5f, brass);
  b.bore({76, 10.6f}, 3.3f);
  b.badge({24, 10.6f}, 17.6f, 5.6f, cream, red);
  b.turned({0, 23.4f}, {{-5, 0}, {-5, 3}, {-3, 3}, {-2, 2.2f}, {1, 2.2f}, {4, 3.8f}, {22, 3.8f}, {22, 0}},
           tin);
  if (b.close_up()) b.pipe({9, 23.4f}, 16, 3.95f, red);
  b.lens({-5, 23.4f}, 2.4f);
  b.lens({22, 23.4f}, 3.2f);
  b.block({4, 13}, {9, 21}, 3, iron);
  b.rivets({{-3, 7}, {-3, 11.6f}, {9, 7}}, 7.4f);
  b.foregrip(28, 3, dark_wood);
  b.knob({6, 11, -7.4f}, brass);
  const auto load = b.on(Part::load);
  b.block({10, -6}, {19, 4}, 5.6f, brass);
}

// A ranch gun worked by its lever, with a green bottle for a scope.
void build_carbine(Bench& b) {
  const gfx::Finish bottle = painted(rgb(0x2FA56B));
  b.plate({{4, 11}, {-4, 9}, {-12, 6}, {-28, 5}, {-27, -8}, {-22, -7}, {-8, -2}, {-2, -4}, {2, -2}, {5, 5}},
          4.8f, dark_wood);
  b.plate({{2, 4}, {19, 5}, {19, 13}, {6, 13}, {2, 11}}, 5.6f, painted(brass.colour));
  b.pipe({18, 11}, 61, 1.6f, iron);
  b.pipe({18, 7.6f}, 56, 1.3f, tin);
  b.plate({{19, 4.6f}, {38, 5.6f}, {38, 10.6f}, {19, 10.6f}}, 5.2f, dark_wood);
  b.block({37.5f, 5.2f}, {39.5f, 13}, 5.4f, brass);
  b.block({53, 6}, {55, 13}, 3.8f, brass);
  b.bore({61, 11}, 1);
  b.turned({0, 17.6f}, {{0, 0}, {0, 2}, {2, 2}, {2, 1.5f}, {8, 1.6f}, {13, 3}, {28, 3}, {28, 0}}, bottle);
  b.pipe({16, 17.6f}, 24, 3.15f, cream);
  b.lens({0, 17.6f}, 1.6f);
  b.lens({28, 17.6f}, 2.5f);
  b.block({13, 12}, {16, 15.6f}, 2.4f, iron);
  b.badge({11, 8.8f}, 5.6f, 5, red, cream);
  b.rivets({{5, 7}, {17, 7}}, 5.6f, iron);
  {
    const auto lever = b.on(Part::action);
    b.bent({{11, 5}, {9, 0}, {7, -6}, {2, -9}, {-2, -6}, {1, -2}}, 0.8f, 0.8f, tin);
  }
  const auto load = b.on(Part::load);
  b.block({13, -1}, {18.4f, 6}, 3.4f, iron);
}

}  // namespace

constexpr WeaponModel pump{
    .build = build_pump,
    .support = {Support::Kind::cradle, {36, 4.6f}},
    .muzzle = {63, 12},
    .sights = {{2, 19.8f}, 32},
    .load = {Load::Kind::shell, {12, 3}, {-3, -7}, {{-0.03f, 0.08f, -0.03f}, 0.25f, -0.3f, 0.9f}},
    .action = {Action::Kind::pump, {}, 9},
    .kick = {8, 0.2f, 19},
    .flash = {24, 26, rgb(0xFF9A32)},
    .casing = {build_shell}};

constexpr WeaponModel semi_shotgun{.build = build_semi_shotgun,
                                   .support = {Support::Kind::cradle, {30, 4}},
                                   .muzzle = {49, 10.4f},
                                   .sights = {{10.5f, 23}, 44},
                                   .load = {Load::Kind::magazine, {16, -4, -3}, {0, -8, -4}},
                                   .action = {Action::Kind::slide, {18, 11, -7}, 5},
                                   .kick = {6, 0.13f, 24},
                                   .flash = {20, 16, rgb(0xFFA0A0)},
                                   .casing = {build_shell}};

constexpr WeaponModel sniper{.build = build_sniper,
                             .hip = {{0.2f, -0.245f, -0.48f}, 0.02f, -0.04f},
                             .support = {Support::Kind::cradle, {29, 6.6f}},
                             .muzzle = {83, 11},
                             .sights = {{-8, 18.6f}, 9},
                             .load = {Load::Kind::magazine, {15.5f, -1}, {0, -9}},
                             .action = {Action::Kind::bolt, {4, 11.6f, -6.4f}, 8},
                             .kick = {9, 0.16f, 17},
                             .flash = {17, 42, rgb(0xFFE9A8)},
                             .casing = huge_case};

constexpr WeaponModel cannon{.build = build_cannon,
                             .hip = {{0.23f, -0.28f, -0.5f}, 0.03f, -0.04f},
                             .support = {Support::Kind::fist, {28, -4}},
                             .muzzle = {76, 10.6f},
                             .sights = {{-5, 23.4f}, 9},
                             .load = {Load::Kind::magazine, {14.5f, -4}, {0, -9}},
                             .action = {Action::Kind::bolt, {6, 11, -7.4f}, 9},
                             .kick = {14, 0.27f, 13},
                             .flash = {24, 46, rgb(0xFF8A2A), gfx::Blot::puff},
                             .casing = huge_case};

constexpr WeaponModel carbine{.build = build_carbine,
                              .hip = {{0.19f, -0.225f, -0.44f}, 0.02f, -0.04f},
                              .support = {Support::Kind::cradle, {29, 6.6f}},
                              .muzzle = {61, 11},
                              .sights = {{0, 17.6f}, 8},
                              .load = {Load::Kind::magazine, {15.6f, -1}, {0, -8}},
                              .action = {Action::Kind::lever, {11, 5}},
                              .kick = {6, 0.12f, 23},
                              .flash = {13, 30, rgb(0xFFD070)},
                              .casing = long_case};

}  // namespace qm::shooter::models
