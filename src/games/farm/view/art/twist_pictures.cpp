#include "games/farm/view/art/twist_pictures.hpp"

#include <array>
#include <utility>

#include "games/farm/view/art/creatures.hpp"
#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/plants.hpp"
#include "games/farm/view/art/upgrade_icons.hpp"
#include "games/farm/view/art/upgrade_pictures.hpp"

namespace qm::farm::art {
namespace {

constexpr Colour wet_mud = rgb(0x6E4527);

void draw_gold_rush(const Brush& brush) {
  brush.stamp(plant_portrait("golden"), {0, 36}, 1.05f);
  for (const Vec2 at : {Vec2{-32, 32}, {32, 32}}) brush.stamp(coin, at, 0.3f);
  draw_twinkle(brush, {-33, -28}, 12);
}

void draw_ant_season(const Brush& brush) {
  brush.stamp(plant_portrait("anthill"), {6, 22}, 0.98f);
  brush.stamp(ant(0), {-22, 42}, 1.45f);
  brush.stamp(ant(1), {22, 43}, 1.2f);
}

void draw_short_hoe(const Brush& brush) {
  brush.with_outline(3).solid("M-43 34L-24 14L-21 21L-13 20L-35 43Z", pale_wood);
  brush.with_outline(3).solid("M-14 2L-12 10L-4 11L26-22L16-31Z", pale_wood);
  brush.stamp(hoe_head, {14, -22}, 1.05f, 0.75f);
  brush.line("M-30 0L-36-6M-21-7L-23-16M-1 25L5 31", tomato, 4.5f);
}

void draw_mud(const Brush& brush) {
  brush.stamp(boot, {0, 30}, 0.82f);
  brush.solid(
      "M-44 30C-46 16-32 20-26 14C-18 22-8 14 0 20C10 12 20 22 30 16C36 22 46 18 44 32C36 46-36 46-44 30Z",
      wet_mud);
  for (const Vec2 at : {Vec2{38, 2}, {28, -12}, {-41, 4}}) brush.with_outline(2).ball(at, 4.5f, wet_mud);
}

void draw_torn_pocket(const Brush& brush) {
  brush.solid("M-34-42H34V-4Q32 12 16 18L10 6L2 16L-6 4L-14 18Q-32 12-34-4Z", denim);
  brush.line("M-27-29H-19M-12-29H-4M4-29H12M19-29H27", straw, 3);
  brush.stamp(coin, {-9, 32}, 0.3f);
  brush.stamp(coin, {19, 36}, 0.22f);
}

void draw_old_roots(const Brush& brush) {
  brush.both_sides(
      [&] { brush.with_outline(3).rod("M14 12Q34 12 34 24T42 36M6 16Q16 26 12 40", shade(wood), 6); });
  brush.stamp(plant_portrait("stump"), {0, 18}, 0.92f);
}

void draw_drought(const Brush& brush) {
  brush.stamp(sun, {16, -20}, 0.56f);
  brush.with_outline(3).rod("M-18 20C-16-6-30-12-36 2", rgb(0xB5A24A), 5);
  brush.solid("M-44 40L-40 18H40L44 40Z", terracotta);
  brush.line("M-22 19L-16 28L-24 39M-16 28L0 31L6 19M0 31L4 39M26 19L20 29L30 39", ink, 2.6f);
}

constexpr auto own_pictures = std::to_array<UpgradePicture>({
    {"gold_rush", draw_gold_rush},
    {"ant_season", draw_ant_season},
    {"short_hoe", draw_short_hoe},
    {"mud", draw_mud},
    {"torn_pocket", draw_torn_pocket},
    {"old_roots", draw_old_roots},
    {"drought", draw_drought},
});

// Those whose upgrade goes by another id.
constexpr auto borrowed = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"bumper_crop", "fertilizer"}, {"firecrackers", "firecracker"}});

void draw_twist(Painter& painter, int number) { own_pictures[number].draw(Brush(painter, icon_outline)); }

}  // namespace

gfx::Art twist_icon(std::string_view id) {
  const auto own = std::ranges::find(own_pictures, id, &UpgradePicture::id);
  if (own != own_pictures.end()) return gfx::Art{draw_twist}.with(own - own_pictures.begin());
  const auto alias = std::ranges::find(borrowed, id, &decltype(borrowed)::value_type::first);
  return upgrade_icon(alias != borrowed.end() ? alias->second : id);
}

}  // namespace qm::farm::art
