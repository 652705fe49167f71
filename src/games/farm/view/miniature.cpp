#include "games/farm/view/miniature.hpp"

#include "games/farm/view/art/backdrops.hpp"
#include "games/farm/view/art/creatures.hpp"
#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/plants.hpp"
#include "gfx/tween.hpp"

namespace qm::farm {
namespace {

// The scene is this wide, and as tall as its area's shape makes it.
constexpr float width = 320;
constexpr std::string_view row[] = {"weed", "mushroom", "burr", "toadstool"};
constexpr int plants = std::size(row);
constexpr float seconds_each = 1.1f;

float place_of(int plant) { return width * (plant + 0.75f) / (plants + 0.5f); }

void draw_land(ui::Ui& ui, Rect scene) {
  ui.canvas.sprite(art::farm_postcard, {}, {.stretch = {1, scene.h / art::farm_postcard.bounds.h}});
  ui.canvas.sprite(art::sun, scene.at(0.66f, 0.26f),
                   {.scale = 0.36f, .rotation = 0.2f * std::sin(ui.sway_time())});
}

// `since` is the seconds since the hoe last struck it.
void draw_weed(ui::Ui& ui, std::string_view id, Vec2 foot, float since) {
  const float grown = gfx::overshoot((since - 1.3f) * 3);
  const float sway = 0.05f * std::sin(ui.sway_time() * 2 + foot.x);
  ui.canvas.sprite(art::plant_portrait(id), foot,
                   {.scale = 0.85f, .stretch = {grown, grown}, .rotation = sway});
  if (since > 1) return;
  const float puff = gfx::hop(since * 2.5f);
  ui.canvas.sprite(art::dust_puff, foot - Vec2{0, 12},
                   {.scale = 0.5f, .stretch = {puff, puff}, .tint = palette::paper});
  const float shrunk = gfx::ease_out((1 - since) * 6);
  ui.canvas.sprite(art::coin, foot - Vec2{0, 12 + 56 * gfx::hop(since)},
                   {.scale = 0.26f, .stretch = Vec2{std::cos(since * 14), 1} * shrunk});
}

}  // namespace

void draw_farm_miniature(ui::Ui& ui, Rect area) {
  const auto inside = ui.canvas.placed(area.origin(), area.w / width);
  const Rect scene{0, 0, width, area.h * width / area.w};
  draw_land(ui, scene);
  const float stroll = ui.sway_time() * 0.35f;
  ui.canvas.sprite(art::hen_walking(0, static_cast<int>(ui.sway_time() * 7)),
                   scene.at(0.5f + 0.38f * std::sin(stroll), 0.67f),
                   {.scale = 0.6f, .stretch = {std::cos(stroll) < 0 ? -1.f : 1.f, 1}});

  const float ground = scene.h * 0.92f;
  const float beat = std::fmod(ui.sway_time() / seconds_each + 0.5f, static_cast<float>(plants));
  for (int i = 0; i < plants; ++i)
    draw_weed(ui, row[i], {place_of(i), ground},
              std::fmod(beat - i + plants, static_cast<float>(plants)) * seconds_each);
  const int last = static_cast<int>(beat);
  const float phase = beat - last;
  const float x = mix(place_of(last), place_of((last + 1) % plants), gfx::ease_in_out(phase * 1.4f));
  const float raised =
      phase < 0.85f ? gfx::ease_out(phase / 0.85f) : 1 - gfx::ease_in((phase - 0.85f) / 0.15f);
  ui.canvas.sprite(art::hoe, {x - 46, ground - 24}, {.scale = 0.5f, .rotation = mix(1.2f, -0.1f, raised)});
}

}  // namespace qm::farm
