#include "games/shooter/view/brecho/sow.hpp"

#include "gfx/brush.hpp"
#include "ui/icons.hpp"
#include "ui/text.hpp"

namespace qm::shooter {
namespace {

using namespace palette;

constexpr Colour hide = rgb(0xF4B0A6);
constexpr Colour snout = rgb(0xEC8A8A);
constexpr Colour hair = rgb(0xDDD6EC);
constexpr Colour shawl = rgb(0x2E9C8F);
constexpr Colour hoof = rgb(0x7A4330);

enum Mood : std::uint8_t { watchful, blinking, delighted_mood };

void paint_body(Painter& painter, int /*variant*/) {
  const gfx::Brush brush(painter, 2.4f);
  brush.solid("M-41-46C-46-76-30-98 0-98C30-98 46-76 41-46Z", rgb(0x9A4C9C));
  brush.both_sides([&] {
    brush.solid("M0-66C12-84 20-92 22-98C38-94 46-78 46-64C32-58 12-58 0-66Z", shawl);
    for (const Vec2 stitch : {Vec2{16, -68}, Vec2{27, -67}, Vec2{38, -70}, Vec2{24, -78}, Vec2{34, -80}})
      brush.dot(stitch, 2, paper);
  });
  brush.ball({0, -66}, 5, corn);
  brush.solid("M-48-42H48V-2H-48Z", wood);
  for (const float x : {-24.f, 0.f, 24.f}) brush.line(Path::line({x, -40}, {x, -3}), dark_wood, 1.2f);
  // A patchwork cloth, from whatever did not sell.
  constexpr Colour scraps[] = {tomato, corn, lake, paper, leaf};
  for (int scrap = 0; scrap < 5; ++scrap) {
    const float x = -45 + 18.f * scrap;
    brush.with_outline(1.4f).outlined(
        Path::polygon({{x, -42}, {x + 18, -42}, {x + 18, -26}, {x + 9, -17}, {x, -26}}), scraps[scrap]);
    brush.dot({x + 9, -30}, 2.4f, scraps[(scrap + 2) % 5]);
  }
  brush.solid("M-53-48H53V-40H-53Z", light(wood, 0.2f));
  brush.both_sides([&] {
    brush.solid("M44-62C48-50 34-45 18-46C10-47 10-57 19-58C28-58 34-66 44-62Z", hide);
    brush.with_outline(1.4f).outlined("M19-58C8-58 8-46 18-46L15-52Z", hoof);
  });
  for (int coin = 0; coin < 3; ++coin)
    brush.with_outline(1.2f).outlined(Path::rect({-7.f + coin % 2, -52 - 3.6f * coin, 13, 3}), corn);
}

void paint_head(Painter& painter, int mood) {
  const gfx::Brush brush(painter, 2.4f);
  brush.rod("M-22-82L20-58", wood, 2.2f);
  brush.rod("M22-84L-18-58", wood, 2.2f);
  brush.ball({-22, -82}, 3, tomato);
  brush.ball({22, -84}, 3, tomato);
  brush.solid(gfx::puff_shape({0, -66}, {15, 12}, 7), hair);
  brush.both_sides([&] {
    brush.solid("M22-50C36-62 52-52 50-26C40-28 30-34 26-38Z", hide);
    brush.flat("M32-48C40-52 46-46 46-33C40-36 35-40 32-48Z", snout);
    brush.with_outline(1.2f).ball({35, -13}, 3.6f, paper);
  });
  brush.solid("M0-56C22-56 32-42 32-28C40-12 28 6 0 6C-28 6-40-12-32-28C-32-42-22-56 0-56Z", hide);
  brush.solid("M0-50C-8-42-22-40-32-36C-32-54-16-61 0-60C16-61 32-54 32-36C22-40 8-42 0-50Z", hair);
  const gfx::Brush fine = brush.with_outline(1.3f);
  brush.both_sides([&] {
    brush.blush({25, -13}, 6);
    if (mood == watchful) {
      fine.eye({13, -30}, {5.5f, 6}, {-0.2f, 0.2f});
      fine.outlined("M7-32C8-39 18-39 19-32Z", rgb(0x8FC7E8));
    } else {
      brush.line(mood == blinking ? "M7-30Q13-26 19-30" : "M7-28Q13-36 19-28", ink, 2);
    }
    brush.line("M27-31L31-33M27-27L31-27", shade(hide, 0.4f), 1);
    brush.wash(Path::svg("M3-30C3-16 24-14 25-30Z"),
               Paint::linear({0, -30}, {0, -18}, {{0, white.faded(0.1f)}, {1, white.faded(0.6f)}}));
    brush.line("M0-30H29M3-30C3-16 24-14 25-30", rgb(0xB5372B), 2);
  });
  fine.outlined(mood == delighted_mood ? "M-17-8Q0-1 17-8C12 7-12 7-17-8Z" : "M-16-7Q0-1 17-9Q4 10-16-7Z",
                rgb(0xA8232F));
  brush.flat("M4-4L9-5V-1H4Z", corn);
  brush.solid("M0-25C8-25 12-21 12-17C12-12 7-10 0-10C-7-10-12-12-12-17C-12-21-8-25 0-25Z", snout);
  brush.both_sides([&] { brush.spot({4.5f, -17.5f}, {2.2f, 3.6f}, rgb(0x7A2A26)); });
  brush.dot({-22, -5}, 1.4f, dark_wood);
}

constexpr gfx::Art body{paint_body, {-58, -104, 116, 108}};
constexpr gfx::Art head{paint_head, {-56, -92, 112, 104}};
constexpr Vec2 whole{116, 180};

}  // namespace

void draw_sow(ui::Ui& ui, Rect area, bool delighted, float talking) {
  const float scale = std::min(area.w / whole.x, area.h / whole.y);
  const Vec2 foot = area.at(0.5f, 1);
  const float nod = std::sin(14 * talking) * clamp01(1 - talking) * ui.motion();
  const Mood mood = delighted                                 ? delighted_mood
                    : std::fmod(ui.sway_time(), 4.3f) > 4.15f ? blinking
                                                              : watchful;
  ui.canvas.ellipse(foot, Vec2{60, 8} * scale, ink.faded(0.3f));
  ui.canvas.sprite(body, foot, {.scale = scale});
  ui.canvas.sprite(head.with(mood), foot + Vec2{0, 1.6f * nod - 88} * scale,
                   {.scale = scale, .rotation = 0.04f * std::sin(1.3f * ui.sway_time()) + 0.04f * nod});
}

void draw_speech(ui::Ui& ui, Rect area, std::string_view words, float talking) {
  const ui::Label style{.size = 14, .face = Face::display, .align = ui::Align::centre};
  area.cut_bottom(14);
  const Rect bubble = area.cut_bottom(ui::text_height(ui, words, area.w - 24, style) + 22);
  const auto popping = ui.canvas.zoomed(bubble.at(0.5f, 1),
                                        mix(1, 0.85f + 0.15f * gfx::overshoot(talking / 0.2f), ui.motion()));
  const Rect tail = Rect::around(bubble.at(0.5f, 1), {20, 20});
  ui.canvas.box(bubble, {.fill = paper, .radius = 16, .border = 3});
  ui.canvas.box(tail.moved({0, -1}), {.fill = paper, .radius = 3, .border = 3, .rotation = gfx::pi / 4});
  ui.canvas.box(Rect::around(tail.centre() + Vec2{0, -10}, {34, 14}), {.fill = paper});
  ui::label(ui, bubble.inset(12, 10), words, style);
}

}  // namespace qm::shooter
