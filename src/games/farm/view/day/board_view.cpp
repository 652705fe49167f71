#include "games/farm/view/day/board_view.hpp"

#include "games/farm/view/art/creatures.hpp"
#include "games/farm/view/art/items.hpp"
#include "gfx/tween.hpp"

namespace qm::farm {
namespace {

// Animals stand a little below their position, as plants do.
constexpr Vec2 to_feet{0, 20};
constexpr float peck_seconds = 0.22f;
constexpr int raindrops = 44;
constexpr Colour ground_shadow = palette::ink.faded(0.22f);

Vec2 facing(bool left) { return {left ? -1.f : 1.f, 1}; }

void draw_hen(ui::Ui& ui, const BoardMoment& now, const Hen& hen) {
  const int index = &hen - now.day.hens.data();
  const bool walking = hen.position != hen.previous;
  const gfx::Art pose = now.seconds(hen.since_peck) < peck_seconds
                            ? art::hen_pecking(index)
                            : art::hen_walking(index, walking ? now.day.tick / 6 + index : 0);
  ui.canvas.sprite(pose, now.place(hen) + to_feet * now.plot_scale(),
                   {.scale = 0.9f * now.plot_scale(), .stretch = facing(hen.facing_left)});
}

void draw_goat(ui::Ui& ui, const BoardMoment& now, const Goat& goat) {
  const Vec2 at = now.place(goat);
  if (goat.pawing > 0) {
    const float lane = now.day.plot_size() * 0.8f;
    ui.canvas.box({0, at.y - lane / 2, board_size, lane},
                  {.fill = palette::paper.faded(0.18f), .radius = lane / 2});
  }
  const gfx::Art pose =
      goat.pawing > 0 ? art::goat_walking(now.day.tick / 4) : art::goat_charging(now.day.tick / 5);
  ui.canvas.sprite(pose, at + to_feet * 1.4f, {.stretch = facing(goat.facing_left)});
}

void draw_scarecrow(ui::Ui& ui, const Scarecrow& scarecrow) {
  ui.canvas.sprite(art::scarecrow, scarecrow.position + to_feet,
                   {.scale = 0.85f, .rotation = 0.05f * std::sin(ui.sway_time() * 1.7f)});
}

void draw_ant(ui::Ui& ui, const BoardMoment& now, const Ant& ant) {
  const float grown = gfx::ease_out(now.seconds(ant.age) * 5);
  ui.canvas.sprite(art::ant(now.day.tick / 5), now.place(ant) + Vec2{0, 14},
                   {.stretch = facing(ant.heading.x < 0) * grown});
}

void draw_crow(ui::Ui& ui, const BoardMoment& now, const Crow& crow) {
  const int index = &crow - now.day.crows.data();
  const Vec2 below = now.place(crow);
  const float swoop = 1 - gfx::ease_in_out(now.seconds(crow.since_catch) * 3);
  const Vec2 at = below - Vec2{0, 24 - 16 * swoop + 3 * std::sin(ui.sway_time() * 6 + index)};
  ui.canvas.ellipse(below + Vec2{0, 10}, {13, 4}, ground_shadow);
  ui.canvas.sprite(art::crow(now.day.tick / 5 + index), at,
                   {.scale = 0.85f, .stretch = facing(crow.facing_left)});
}

void draw_coin(ui::Ui& ui, const BoardMoment& now, const Coin& coin) {
  // Looks go by worth against a weed's, so that they mean the same on every field.
  const double worth = coin.value / now.day.setup.stats.coin_multiplier;
  const int denomination = (worth >= 5) + (worth >= 20);
  const Vec2 ground = now.place(coin);
  const bool resting = coin.state == Coin::State::resting;
  const float phase = ui.sway_time() * 4 + coin.id;
  const float height = coin.height(now.blend) + (resting ? 1.5f + 1.5f * std::sin(phase) : 0) +
                       (coin.state == Coin::State::carried ? 8 : 0);
  const float turn =
      resting ? 1 : std::max(0.35f, std::abs(std::cos(now.seconds(coin.age) * 12 * ui.motion())));
  if (resting || coin.state == Coin::State::falling)
    ui.canvas.ellipse(ground + Vec2{0, 10}, {8, 3}, ground_shadow);
  ui.canvas.sprite(art::coin.with(denomination), ground - Vec2{0, height},
                   {.scale = 0.21f + 0.04f * denomination, .stretch = {turn, 1}});
}

void draw_rain(ui::Ui& ui, bool raining) {
  const float shown = ui.eased("rain", "shown", raining ? 1 : 0, 4);
  if (shown < 0.01f) return;
  const auto fade = ui.canvas.faded(shown);
  for (int drop = 0; drop < raindrops; ++drop) {
    const float fall = std::fmod(ui.sway_time() * 1.5f + drop * 0.37f, 1.f);
    const Vec2 at{std::fmod(drop * 0.618f, 1.f) * board_size, fall * board_size};
    ui.canvas.sprite(art::raindrop, at, {.tint = palette::white.faded(std::min(0.8f, 3 * gfx::hop(fall)))});
  }
  for (const float across : {0.14f, 0.5f, 0.86f}) {
    ui.canvas.sprite(art::rain_cloud,
                     board_area.at(across, 0) + Vec2{10 * std::sin(ui.sway_time() + across * 9), 8},
                     {.scale = 0.8f});
  }
}

void draw_standing_things(ui::Ui& ui, const BoardMoment& now) {
  struct Standing {
    float depth;
    std::function<void()> draw;
  };
  const DayState& day = now.day;
  std::vector<Standing> things;
  things.reserve(day.plants.size() + day.hens.size() + 3);
  for (const Plant& plant : day.plants)
    things.push_back({plant.position.y, [&] { draw_plant(ui, now, plant); }});
  for (const Hen& hen : day.hens) things.push_back({hen.position.y + 1, [&] { draw_hen(ui, now, hen); }});
  if (day.goat)
    things.push_back({day.goat->position.y + day.plot_size() / 2, [&] { draw_goat(ui, now, *day.goat); }});
  if (day.scarecrow)
    things.push_back({day.scarecrow->position.y, [&] { draw_scarecrow(ui, *day.scarecrow); }});
  if (const auto& boss = day.boss) {
    things.push_back({boss->height() > 0 ? board_size : boss->position.y + boss->radius / 2,
                      [&] { draw_boss(ui, now, *boss); }});
  }
  std::ranges::stable_sort(things, {}, &Standing::depth);
  for (const Standing& thing : things) thing.draw();
}

}  // namespace

void draw_board(ui::Ui& ui, const BoardMoment& now) {
  const DayState& day = now.day;
  if (day.scarecrow)
    ui.canvas.ring(day.scarecrow->position, day.scarecrow->radius, 2.5f, palette::corn.faded(0.35f));
  draw_standing_things(ui, now);
  for (const Ant& ant : day.ants) draw_ant(ui, now, ant);
  for (const Coin& coin : day.coins) draw_coin(ui, now, coin);
  for (const Crow& crow : day.crows) draw_crow(ui, now, crow);
  draw_rain(ui, day.raining);
  if (day.boss) draw_boss_health(ui, now, *day.boss);
}

}  // namespace qm::farm
