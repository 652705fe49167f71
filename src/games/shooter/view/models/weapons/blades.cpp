#include "games/shooter/view/models/weapons/model.hpp"

namespace qm::shooter::models {

gfx::Transform twin_rest() {
  return about(Spot{32}.point(), gfx::Transform{}.pitched(-0.6f)).moved({0.06f, 0, 0});
}

namespace {

using namespace finish;

// Its dye is the colour that the player chose, so no other part of a sabre takes one.
constexpr gfx::Finish beam{.colour = palette::white, .glow = 1, .dyed = true};

// The barbecue's own.
void build_knife(Bench& b) {
  b.plate({{-8, 1.6f}, {7, 2}, {7, -2}, {-4, -1.8f}, {-6, -3.2f}, {-8.6f, -2.6f}}, 3.2f, dark_wood);
  b.rivets({{-5.6f, -0.2f}, {0, 0}, {4.6f, 0}}, 3.2f);
  b.block({6.6f, -4}, {8.6f, 3}, 3.8f, brass);
  b.plate({{8, 2.4f}, {27, 2.6f}, {38, 4}, {33, -0.4f}, {25, -2.6f}, {8, -3}}, 0.9f, painted(rgb(0xAEBCC9)));
  b.plate(
      {{8.6f, -2}, {25, -1.6f}, {33, 0.6f}, {38, 4}, {39.4f, 4.2f}, {35, -1.2f}, {26, -4.2f}, {8.6f, -4.6f}},
      0.5f, shiny(palette::white));
  b.badge({13, -0.2f}, 0.9f, 3.4f, red, cream);
}

void add_beam(const Bench& b, Part part, float from, float to, float radius) {
  const auto scope = b.on(part);
  b.kit().capsule(Spot{from}.point(), Spot{to}.point(), radius * centimetre, beam);
}

// The farm's torch, turned up too far.
void build_saber(Bench& b) {
  b.turned(
      {},
      {{-17, 0}, {-17, 2.4f}, {-16, 3}, {-14.4f, 3}, {-14, 2.3f}, {8, 2.3f}, {12, 4.2f}, {15, 4.2f}, {15, 0}},
      tin);
  b.pipe({-13}, 5, 2.5f, rubber);
  b.pipe({12.4f}, 14, 4.45f, red);
  b.lashing({5.4f}, 2, 2.3f, brass);
  b.block({6, 2}, {9, 3.8f}, 1.6f, red);
  add_beam(b, Part::action, 15, 82, 2);
}

void add_short_saber(const Bench& b, Part beam_part) {
  b.turned({},
           {{-9, 0},
            {-8.6f, 2.8f},
            {-7, 2.8f},
            {-6.6f, 2.2f},
            {7, 2.2f},
            {7.6f, 3.6f},
            {9.4f, 3.6f},
            {11, 2.4f},
            {11, 0}},
           brass);
  b.pipe({-6}, 6, 2.45f, matt(palette::dark_wood));
  b.plate({{7, 3}, {14, 4.6f}, {9.4f, 1}, {9.4f, -1}, {14, -4.6f}, {7, -3}}, 1.4f, iron);
  add_beam(b, beam_part, 11, 66, 1.7f);
}

void build_twin_sabers(Bench& b) {
  add_short_saber(b, Part::action);
  const auto second = b.on(Part::extra);
  const auto frame = b.kit().placed(twin_rest());
  add_short_saber(b, Part::load);
}

}  // namespace

constexpr WeaponModel knife{.build = build_knife,
                            .hip = {{0.22f, -0.2f, -0.46f}, 0.8f, -0.45f, 0.25f},
                            .muzzle = {38, 3},
                            .blade = Blade::steel,
                            .picture = {.pitch = 0.15f}};

constexpr WeaponModel saber{.build = build_saber,
                            .hip = {{0.24f, -0.19f, -0.52f}, 1.05f, 0.05f},
                            .support = {Support::Kind::fist, {-10}},
                            .muzzle = {82},
                            .blade = Blade::light,
                            .picture = {.pitch = 0.25f}};

constexpr WeaponModel twin_sabers{.build = build_twin_sabers,
                                  .hip = {{0.26f, -0.22f, -0.5f}, 0.9f, 0.12f},
                                  .muzzle = {66},
                                  .blade = Blade::twin_light,
                                  .picture = {.pitch = 0.3f}};

}  // namespace qm::shooter::models
