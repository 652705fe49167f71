#include "games/orbita/view/art/rooms.hpp"
#include "games/orbita/view/art/scenery.hpp"
#include "games/orbita/view/art/scenery_hill.hpp"
#include "games/orbita/view/art/story_cast.hpp"

namespace qm::orbita::art {

using namespace scenery;

namespace {

constexpr Colour imp_grey = rgb(0x6F63A8);

void stand_luzia(const Brush& brush, Vec2 foot, float scale, const Pose& pose) {
  const Placed placed(brush, foot, scale);
  brush.glow({0, -130}, 230, lamplight.faded(0.3f));
  brush.contact_shadow({}, 58);
  draw_luzia(brush, pose);
}

void draw_prologue(const Brush& brush, Rect view) {
  draw_night_sky(brush, view, 130);
  draw_southern_cross(brush, {-60, -210}, 0.7f);
  draw_ridge(brush, view, 90, rgb(0x3B3F8C));
  draw_ridge(brush, view, 140, rgb(0x252F6E));
  draw_hill(brush, {180, -70}, {90, 290}, 0.74f);
  draw_ridge(brush, view, 246, rgb(0x8A5440));

  brush.both_sides([&] { draw_stall(brush, {640, 268}, 1.7f, palette::lake); });
  draw_stall(brush, {-400, 286}, 2.3f, palette::tomato);
  draw_stall(brush, {470, 280}, 1.9f, festive[4]);
  draw_bonfire(brush, {264, 336}, 1.45f);
  draw_bunting(brush, {view.x - 20, -250}, {40, view.y - 20}, 34);
  draw_bunting(brush, {260, view.y - 20}, {view.right() + 120, -290}, 34);
  stand_luzia(
      brush, {-140, 338}, 1.45f,
      {.free_arm = "M22-146Q62-142 92-168", .points = true, .glance = {0.75f, -0.7f}, .head_tilt = -0.14f});
}

void draw_robbed_charts(const Brush& brush, Rect view) {
  draw_map_room(brush, view, Charts::robbed);
  for (const Vec2 at :
       {Vec2{-310, -142}, {-424, -38}, {-304, 66}, {306, -38}, {318, -246}, {-420, -246}, {330, 170}}) {
    draw_peeping_eyes(brush, at, normalised(Vec2{0, 120} - at));
  }
  draw_vignette(brush, view, night.faded(0.45f));
  stand_luzia(brush, {-50, 330}, 1.25f,
              {.free_arm = "M22-146Q58-118 30-112", .glance = {1, -0.2f}, .head_tilt = 0.06f});
  // One thief has been caught in the open.
  draw_imp(brush, {200, 326}, 1.1f, imp_grey, Mood::wondering);
  brush.glow({250, 292}, 70, starlight.faded(0.6f));
  brush.solid(gfx::star_shape({250, 296}, 5, 27, 14), starlight);
  for (const Vec2 at : {Vec2{296, 320}, {330, 300}, {356, 276}}) draw_twinkle(brush, at, 9);
}

void draw_gear_crossing(const Brush& brush, Rect view) {
  draw_clock_room(brush, view);
  fill_downward(brush, view, glass.faded(0.08f), rgb(0x0B4550).faded(0.7f));
  constexpr Gear behind{{-150, 260}, 20, 0.1f};
  const Gear ahead = behind.driving(18, -0.06f);
  {
    const Placed nearer(brush, {}, 1.36f);
    const Brush bold(brush, 2);
    draw_gear(bold, behind.driving(14, 3.1f), copper);
    draw_gear(bold, ahead.driving(13, 0.2f), brass);
    draw_gear(bold, behind, brass);
    draw_gear(bold, ahead, copper);
  }
  draw_imp(brush, {226, 158}, 0.9f, imp_grey, Mood::wondering);
  brush.line("M-216 136Q-190 70-140 44M-186 140Q-168 100-136 84", ivory.faded(0.6f), 4);
  const Placed leaping(brush, {-46, 130}, 1.2f, 0.14f);
  draw_luzia(brush, {.free_arm = "M22-146Q60-142 86-170",
                     .legs = {"M-13-66Q-24-26-66-28", "M13-66Q62-66 62-22"},
                     .mood = Mood::resolute,
                     .glance = {0.9f, 0.4f},
                     .breeze = 0.9f});
}

void draw_magnified_face(const Brush& brush, Rect view) {
  draw_lens_gallery(brush, view);
  constexpr Vec2 lens{0, -84};
  constexpr float radius = 190;
  stand_luzia(brush, {0, 326}, 1.45f, {.free_arm = "M22-146Q70-130 92-160"});
  {
    // This one hangs from the ceiling.
    const Placed upside_down(brush, lens, Vec2{1, -1});
    draw_lens_mount(brush, {}, radius, 100 - view.y);
  }
  {
    const Inside inside(brush, Path::circle(lens, radius - 12));
    brush.dot(lens, radius, rgb(0x9FB6F2));
    const Placed magnified(brush, lens + Vec2{0, 26}, 2.9f);
    brush.solid("M-50 70Q-44 40 0 38Q44 40 50 70Z", palette::tomato);
    draw_luzia_head(Brush(brush, 1.3f), {.glance = {0.5f, 0.2f}, .head_tilt = 0.08f});
  }
  draw_lens_glass(brush, lens, radius);
  draw_imp(brush, {250, 330}, 1.1f, imp_grey, Mood::wondering);
  for (const Vec2 at : {Vec2{-150, -200}, {230, -190}, {280, 40}, {-260, 20}})
    draw_twinkle(brush, at, 18, ivory);
}

// The shadow of an imp, grown as tall as the dome.
void draw_looming_shadow(const Brush& brush) {
  constexpr Colour gloom = rgb(0x070818);
  brush.glow({0, -150}, 520, rgb(0xB05FE0).faded(0.75f));
  brush.wash(gfx::puff_shape({0, -30}, {236, 272}, 26),
             Paint::linear({0, -40}, {0, 240}, {{0, gloom}, {1, gloom.faded(0.1f)}}));
  brush.both_sides([&] {
    brush.flat("M96-270Q170-280 186-346Q236-270 176-200Z", gloom);
    brush.line("M200-130Q320-200 352-110", gloom, 34);
    for (const Vec2 claw : {Vec2{292, -50}, {338, -20}, {386, -44}})
      brush.flat(gfx::leaf_shape({350, -128}, claw, 24, -16), gloom);
    brush.glow({56, -222}, 70, lamplight.faded(0.45f));
    brush.flat("M20-212L94-248C96-198 44-190 20-212Z", starlight);
    brush.spot({54, -214}, {5, 13}, gloom);
  });
}

void draw_dark_orrery(const Brush& brush, Rect view) {
  draw_dome(brush, view);
  draw_looming_shadow(brush);
  draw_orrery(brush, {0, -30}, 0.55f);
  draw_vignette(brush, view, night.faded(0.6f));
  {
    const Placed pooled(brush, {-210, 330}, Vec2{1, 0.25f});
    brush.glow({}, 220, lamplight.faded(0.7f));
  }
  stand_luzia(brush, {-210, 334}, 0.56f,
              {.mood = Mood::resolute, .glance = {0.6f, -0.8f}, .head_tilt = -0.15f});
}

void draw_dawn(const Brush& brush, Rect view) {
  constexpr Vec2 sun{290, 100};
  brush.wash(
      Path::rect(view),
      Paint::linear({0, view.y}, {0, 110}, {{0, rgb(0x4458C0)}, {0.6f, rgb(0xE57F9C)}, {1, rgb(0xFFDD8A)}}));
  brush.glow(sun, 300, palette::pig.faded(0.8f));
  brush.dot(sun, 70, rgb(0xFFFBE0));
  for (const Vec2 at : {Vec2{-480, -110}, {440, -170}, {620, -40}, {-680, -10}, {-250, -250}})
    brush.flat(gfx::cloud_shape(at, 76), rgb(0xFFE0D0).faded(0.75f));
  draw_ridge(brush, view, 104, rgb(0xD98F96));
  draw_ridge(brush, view, 140, rgb(0x8DB562));
  draw_fair(brush, {370, 196}, 0.5f);
  for (int stall = 0; stall < 6; ++stall)
    draw_stall(brush, {-620 + stall * 72.f, 190.f + stall % 2 * 12}, 0.5f, festive[stall % festive.size()]);
  draw_floor(brush, view, rgb(0xD9975A));
  // The dome stands wide open.
  brush.both_sides([&] {
    const Placed shutter(brush, {std::max(view.right(), 430.f), 0});
    const Path edge = Path().move_to({-36, floor_line}).quad_to({-30, view.y * 0.5f}, {-210, view.y - 20});
    brush.flat(Path(edge).line_to({10, view.y - 20}).line_to({10, floor_line}).close(), rgb(0x4A55A8));
    brush.rod(edge, brass, 14);
  });
}

void draw_ending(const Brush& brush, Rect view) {
  constexpr Vec2 heart{20, -40};
  draw_dawn(brush, view);
  for (int ray = 0; ray < 14; ++ray)
    draw_beam(brush, heart, heart + direction(full_turn * ray / 14 + 0.1f) * 620, 10, 110, ivory.faded(0.4f));
  draw_orrery(brush, heart, 0);
  brush.glow(heart, 130, ivory);
  draw_cage(brush, heart, 1.2f);
  brush.line(
      Path::svg("M-330-40Q-310-100-220-136M130-160Q250-160 312-112M-120 150Q-10 160 110 128").moved(heart),
      ivory.faded(0.8f), 4);
  Scatter scatter(2);
  for (int fleck = 0; fleck < view.w / 22; ++fleck) {
    const Vec2 at = scatter.in({view.x, view.y, view.w, -view.y});
    if (distance(at, heart) > 130)
      brush.flat(gfx::star_shape(at, 4 + fleck % 2, 5 + fleck % 4 * 2, 3 + fleck % 4 * 0.6f),
                 light(festive[fleck % festive.size()], 0.4f));
  }
  int imp = 0;
  for (const Vec2 foot :
       {Vec2{-500, 310}, {-390, 336}, {60, 346}, {180, 326}, {290, 340}, {420, 300}, {540, 334}}) {
    const float hop = imp % 2 * 22;
    brush.contact_shadow(foot, 32);
    draw_imp(brush, foot - Vec2{0, hop}, 0.9f + imp % 3 * 0.13f, festive[imp % festive.size()], Mood::joyful);
    ++imp;
  }
  stand_luzia(brush, {-190, 344}, 1.05f,
              {.free_arm = "M24-146Q70-150 88-196",
               .legs = {"M-13-66Q-14-30-46-34", "M13-66L12-10"},
               .carries_cage = false,
               .mood = Mood::joyful,
               .head_tilt = 0.1f,
               .breeze = 0.15f});
}

constexpr std::array pages{draw_prologue,       draw_robbed_charts, draw_gear_crossing,
                           draw_magnified_face, draw_dark_orrery,   draw_ending};
static_assert(pages.size() == story_pages);

}  // namespace

void paint_story_page(Painter& painter, Vec2 size, int page) {
  paint_staged(painter, size, std::clamp(page, 0, story_pages - 1),
               [](const Brush& brush, Rect view, int index) { pages[index](brush, view); });
}

}  // namespace qm::orbita::art
