#include "games/shooter/view/models/weapons/ammunition.hpp"
#include "games/shooter/view/models/weapons/model.hpp"

namespace qm::shooter::models {
namespace {

using namespace ammunition;
using namespace finish;

// A cap gun with a curly tail for a hammer.
void build_pistol(Bench& b) {
  b.grip(wood);
  b.block({-4, 4.6f}, {17, 8}, 4.6f, iron);
  b.turned({0, 9.6f}, {{10, 1.4f}, {19.6f, 1.4f}, {19.6f, 2.3f}, {22, 2.3f}, {22, 0}}, orange);
  b.bore({22, 9.6f}, 1.3f);
  b.badge({-0.6f, -1}, 4.4f, 4, cream, red);
  if (b.close_up())
    b.bent({{-4, 7}, {-7.4f, 7.4f}, {-8.6f, 9.6f, 0.4f}, {-7, 10.4f, 0.8f}, {-7, 8.4f, 1.2f}, {-10, 8, 1.4f}},
           0.7f, 0.4f, shiny(rgb(0xE0607F)));
  {
    const auto slide = b.on(Part::action);
    b.plate({{-5, 7.4f}, {19, 7.4f}, {19, 11.4f}, {17, 12.6f}, {-4, 12.6f}}, 5.2f, painted(rgb(0xF58FA8)));
    b.vents({-2, 10}, 3, 1.7f, 5.2f, cream);
    b.block({7, 9.4f}, {16, 10.6f}, 5.4f, cream);
    b.notch_sight(pistol.sights.at(-2.6f), 12.2f, iron);
    b.bead_sight(pistol.sights.at(16), 12.4f);
  }
  const auto load = b.on(Part::load);
  b.plate({{-1, 4}, {2, 4}, {0.6f, -8}, {-3.8f, -7.6f}}, 3, tin);
  b.plate({{-5.4f, -7.2f}, {2, -7.8f}, {2, -9.8f}, {-5.6f, -9.2f}}, 4.8f, iron);
}

// The shed's drill, fed with a strip of nails.
void build_nailgun(Bench& b) {
  const gfx::Finish paint = painted(rgb(0xFFC21F));
  b.grip(rubber);
  b.block({-7, -12.4f}, {7, -7}, 6.6f, paint);
  b.turned({0, 10}, {{-9, 0}, {-9, 3.2f}, {-7.6f, 4.4f}, {-6, 4.4f}}, iron);
  b.rear_badge({-9.1f, 10}, 4, yellow, red);
  b.turned({0, 10}, {{-6, 4.6f}, {9, 4.8f}, {14, 3.8f}, {14, 0}}, paint);
  b.turned({0, 10}, {{14, 3.4f}, {17, 3.2f}, {17, 0}}, red);
  b.vents({-3, 10}, 4, 2.2f, 9.4f);
  b.notch_sight(nailgun.sights.at(-4), 14, rubber);
  b.bead_sight(nailgun.sights.at(11), 14);
  {
    const auto chuck = b.on(Part::extra);
    b.turned({0, 10}, {{17, 2.6f}, {22, 2.6f}, {25, 1.1f}, {25, 0}}, iron);
    b.block({18, 7}, {21.6f, 13}, 1, tin);
    b.spike({25, 10}, {33, 10}, 0.75f, 0.3f, tin);
  }
  const auto load = b.on(Part::load);
  b.plate({{13.6f, 7}, {16, 7}, {12.6f, -10}, {10.2f, -10}}, 2.2f, red);
  for (int i = 0; i < 6 && b.close_up(); ++i) {
    const float up = 4.4f - 2.5f * static_cast<float>(i);
    b.spike({14 + up / 5, up}, {20 + up / 5, up}, 0.6f, 0.15f, tin);
  }
}

void add_strings(const Bench& b, const Strings& strings, float radius, const gfx::Finish& finish) {
  for (const int i : {0, 1}) {
    const auto scope = b.on(i == 0 ? Part::first_string : Part::second_string);
    b.rod(strings.tips[i], strings.nock, radius, finish);
  }
}

constexpr Strings crossbow_strings{{{25, 10.6f, -24}, {25, 10.6f, 24}}, {25, 10.6f}, 18};
constexpr Strings bow_strings{{{-12, 47}, {-12, -37}}, {-12, 6.4f, -2.4f}, 22};
constexpr Strings sling_strings{{{0, 19, -7.4f}, {0, 19, 7.4f}}, {-9, 13}, 15};

// A bull's horns make its bow.
void build_crossbow(Bench& b) {
  b.grip(dark_wood);
  b.plate({{-16, 9.6f}, {40, 9.6f}, {40, 6}, {8, 4.4f}, {-8, 4.4f}, {-16, 0}}, 4.8f, wood);
  b.block({33, 5}, {39, 10}, 7, painted(palette::lake));
  b.block({1, 8.6f}, {6.4f, 12}, 5.4f, iron);
  for (const float side : both_sides) {
    b.bent({{36, 8.4f, 2 * side}, {36, 8.8f, 11 * side}, {31, 9.8f, 19 * side}, {25, 10.6f, 24 * side}}, 2.5f,
           0.9f, cream);
    if (b.close_up()) b.ball({25, 10.6f, 24 * side}, 1.4f, red);
  }
  if (b.close_up())
    b.bent({{39, 7, -2.6f}, {46, 6, -4}, {48, 6, 0}, {46, 6, 4}, {39, 7, 2.6f}}, 0.7f, 0.7f, iron);
  b.rivets({{12, 7}, {28, 7.6f}}, 4.8f);
  b.ring_sight(crossbow.sights.at(2), 11.6f, 2, brass);
  b.bead_sight(crossbow.sights.at(36), 12);
  add_strings(b, crossbow_strings, 0.4f, rope);
  {
    const auto crank = b.on(Part::extra);
    b.wheel({-2, 7.4f}, 2.8f, 6.4f, brass);
    if (b.close_up())
      b.bent({{-2, 7.4f, -3}, {-2, 8, -4.4f}, {-2, 11.4f, -4.6f}, {-2, 12, -8}}, 0.6f, 0.8f, iron);
  }
  const auto load = b.on(Part::load);
  add_arrow(b, {7, 10.8f}, bolt_length, blue);
}

// Green bamboo, hung with the fair's ribbons.
void build_bow(Bench& b) {
  const gfx::Finish bamboo = painted(rgb(0x9DBB45));
  b.rod({0, -7}, {0, 5.6f}, 2.5f, red);
  for (const float way : both_sides) {
    const auto at = [way](float forward, float out) { return Spot{forward, 5 + out * way}; };
    b.bent({at(0, 0), at(1.4f, 13), at(-2, 26), at(-9, 36), at(-12, 42), at(-10, 47)}, 2.3f, 1.1f, bamboo);
    if (!b.close_up()) continue;
    b.rod(at(1.3f, 15), at(1.1f, 16.2f), 2.45f, rope);
    b.rod(at(-2, 26), at(-2.6f, 27.1f), 2.15f, rope);
    b.ball(at(-10, 47), 1.5f, red);
    b.plate({{0, 5 + 21 * way}, {7, 3 + 24 * way}, {5.4f, 2 + 21 * way}, {7, 1 + 19 * way}}, 0.4f,
            way > 0 ? yellow : blue);
  }
  if (b.close_up()) {
    b.rod({1, 15}, {1, 15, -8.4f}, 0.35f, brass);
    b.hoop(bow.sights.rear, 3.6f, 0.3f, brass);
    b.rod({1, 11.4f, -12}, bow.sights.rear, 0.15f, brass);
    b.ball(bow.sights.rear, 0.42f, lit(rgb(0x8CFF4A)));
  }
  add_strings(b, bow_strings, 0.25f, cream);
  const auto load = b.on(Part::load);
  add_arrow(b, bow_strings.nock, arrow_length, red);
}

// A guava fork, with a leaf still on it.
void build_slingshot(Bench& b) {
  b.rod({0, -8}, {0, 8}, 2, wood);
  b.rod({0, -6.4f}, {0, 5.4f}, 2.3f, painted(palette::lake));
  for (const float side : both_sides) {
    b.bent({{0, 6}, {0, 10, 4.6f * side}, {0, 15, 7 * side}, {0, 21.6f, 7.6f * side}}, 1.9f, 1.4f, wood);
    b.rod({0, 18, 7.35f * side}, {0, 20, 7.5f * side}, 1.85f, red);
  }
  b.oval({0, 14, 10.6f}, {0.4f, 1.5f, 3}, shiny(rgb(0xB4DC4A)));
  add_strings(b, sling_strings, 0.55f, red);
  {
    const auto pouch = b.on(Part::action);
    b.oval({-8.6f, 13}, {1.5f, 2.3f, 3.2f}, matt(palette::dark_wood));
  }
  const auto load = b.on(Part::load);
  add_egg(b, {-8.4f, 13.4f}, 7.6f);
}

}  // namespace

constexpr WeaponModel pistol{
    .build = build_pistol,
    .hip = {{0.15f, -0.17f, -0.45f}, 0.03f, -0.08f},
    .support = {Support::Kind::fist, {1.5f, -3.4f, -1.6f}},
    .muzzle = {22, 9.6f},
    .sights = {{-2.6f, 15.8f}, 44},
    .load = {Load::Kind::magazine, {-2, -11}, {-2, -11}, {{-0.03f, 0.1f, -0.02f}, 0.45f, -0.3f, 0.55f}},
    .action = {Action::Kind::slide, {0, 11, -2}, 4.4f},
    .kick = {3.4f, 0.2f, 32},
    .flash = {10, 12},
    .casing = short_case};

constexpr WeaponModel nailgun{
    .build = build_nailgun,
    .hip = {{0.17f, -0.19f, -0.48f}, 0.03f, -0.09f},
    .support = {Support::Kind::fist, {1.5f, -3.4f, -1.6f}},
    .muzzle = {33, 10},
    .sights = {{-4, 18.6f}, 44},
    .load = {Load::Kind::magazine, {12, -5}, {-2, -10}, {{-0.03f, 0.08f, -0.02f}, 0.35f, -0.5f, 0.4f}},
    .extra = {Extra::Kind::chuck, {0, 10}},
    .kick = {2, 0.06f, 44},
    .flash = {7, 9, rgb(0xD8F0FF), gfx::Blot::puff},
    .dart = {build_nail}};

constexpr WeaponModel crossbow{
    .build = build_crossbow,
    .hip = {{0.17f, -0.215f, -0.45f}, 0.05f, -0.05f},
    .support = {Support::Kind::cradle, {21, 5.6f}},
    .muzzle = {42, 10.8f},
    .sights = {{2, 18}, 34},
    .load = {Load::Kind::cranked, {16, 13, -1}, {0, 6, -2}, {{-0.03f, 0.04f, -0.08f}, 0.25f, -0.35f, -0.3f}},
    .extra = {Extra::Kind::crank, {-2, 7.4f}},
    .strings = crossbow_strings,
    .kick = {3.4f, 0.09f, 26},
    .picture = {.roll = 0.6f},
    .dart = {build_bolt}};

constexpr WeaponModel bow{
    .build = build_bow,
    .hip = {{0.17f, -0.17f, -0.62f}, 0.04f, -0.04f, 0.45f},
    .muzzle = {20, 6.4f, -2.4f},
    .sights = {{1, 15, -12}, 70, 0.35f},
    .load = {Load::Kind::round, {-14, 4, -2.4f}, {-4, 2, -8}, {{0, 0, -0.02f}, 0.1f, -0.15f, 0.3f}},
    .strings = bow_strings,
    .kick = {-3, -0.08f, 22},
    .picture = {.pitch = 1},
    .dart = {build_arrow}};

constexpr WeaponModel slingshot{
    .build = build_slingshot,
    .hip = {{0.14f, -0.22f, -0.55f}, 0.12f, -0.16f, -0.1f},
    .muzzle = {0, 17},
    .sights = {{0, 22}, 64},
    .load = {Load::Kind::round, {-11, 9.4f}, {-2, 3, -5}, {{-0.02f, 0, 0}, 0.1f, -0.2f, -0.15f}},
    .strings = sling_strings,
    .kick = {-2, -0.3f, 25},
    .picture = {.pitch = -0.5f, .yaw = -0.75f}};

}  // namespace qm::shooter::models
