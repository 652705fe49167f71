#include "games/orbita/view/art/portrait.hpp"

namespace qm::orbita::art::motifs {
namespace {

constexpr float outline = 1.7f;
constexpr float frame_radius = 50 - outline;
constexpr float window_radius = 43;

void draw_frame(const Brush& brush, const Colour& jewels) {
  const bool grand = jewels != palette::clear;
  if (grand) {
    around(brush, 16, [&](int spike) {
      brush.solid(spike % 2 == 0 ? "M-8-46L0-58L8-46Z" : "M-6-46L0-55L6-46Z", spike % 2 == 0 ? gold : jewels);
    });
  }
  brush.outlined(Path::circle({}, frame_radius), brass);
  brush.wash(Path::circle({}, frame_radius), polished(grand ? gold : brass, frame_radius));
  brush.dot({}, window_radius + 1, ink);
  around(brush, grand ? 8 : 24, [&](int) {
    if (grand) return draw_jewel(brush.with_outline(1), {0, 48}, 4.4f, 4, jewels);
    brush.dot({0, 46.2f}, 0.8f, dark_brass);
  });
}

}  // namespace

Portrait::Portrait(Painter& painter, int mood, const Colour& backdrop, const Colour& jewels)
    : Brush(painter, outline), scope_(painter), mood_(mood) {
  draw_frame(*this, jewels);
  const Colour tone = beaten() ? mix(backdrop, iron, 0.55f) : backdrop;
  Path window = Path::circle({}, window_radius);
  wash(window,
       Paint::radial({0, -6}, 52, {{0.3f, light(tone, 0.3f)}, {0.75f, tone}, {1, shade(tone, 0.3f)}}));
  painter.clip(window.add(Path::rect({-60, -60, 120, 60})));
  if (!beaten()) return;
  painter.translate({0, 3});
  painter.rotate(0.09f);
}

Portrait::~Portrait() {
  if (!beaten()) return;
  for (const Vec2 place : {Vec2{-31, -30}, {-8, -43}, {24, -38}})
    fine().outlined(gfx::star_shape(place, 5, 6.5f, 3.2f), starlight);
}

void Portrait::look(const Eye& one) const {
  const Placed unit(*this, one.centre, one.radius);
  const float pen = std::min(0.3f, 1.3f / one.radius);
  const Path socket = Path::ellipse({}, {1, 1.1f});
  if (mood_ == blinking) {
    flat(socket, one.skin);
    return line("M-1 .1Q0 1 1 .1", palette::ink, pen * 1.5f);
  }
  with_outline(pen * 0.8f).outlined(socket, one.ball);
  if (beaten())
    return line("M0 0C.3-.3 .5 .4 0 .42C-.7 .4-.6-.6 .05-.6C.5-.6 .8-.2 .72 .3", palette::ink, 0.22f);
  const Inside inside(*this, socket);
  const Vec2 pupil = one.glance * 0.5f;
  dot(pupil, 0.76f, one.iris);
  dot(pupil, 0.5f, palette::ink);
  dot(pupil + Vec2{-0.24f, -0.22f}, 0.22f, white);
  if (one.droop == 0) return;
  const float edge = one.droop * 2.2f - 1.1f;
  with_outline(pen).outlined(
      Path::polygon({{-2, edge + 2 * one.frown}, {2, edge - 2 * one.frown}, {2, -3}, {-2, -3}}), one.skin);
}

void Portrait::eyes(const Eye& right) const {
  both_sides([&] { look(right); });
}

void Portrait::human_eyes(Vec2 right_centre, float radius, const Colour& iris) const {
  for (const float side : {-1.f, 1.f}) {
    const Placed unit(*this, right_centre * Vec2{side, 1}, Vec2{side, 1} * radius);
    if (mood_ != watchful) {
      line(beaten() ? "M.9-.6L-.8 .1L.9 .6" : "M-1 .2Q0 1 1.1 .1", palette::ink, 0.38f);
      continue;
    }
    const char* almond = "M-1 .4C-1-1.2 .9-1.2 1.1 .2C.8 1-.6 1-1 .4Z";
    flat(almond, white);
    {
      const Inside inside(*this, almond);
      dot({-0.08f, 0}, 0.8f, iris);
      dot({-0.08f, -0.05f}, 0.54f, palette::ink);
      dot({-0.08f - 0.28f * side, -0.26f}, 0.21f, white);
    }
    line("M-1 .3C-.9-1.2 .9-1.2 1.1 .1L1.3-.1", palette::ink, 0.3f);
  }
}

void Portrait::smile(Vec2 centre, float half_width, float curve) const {
  const Path mouth = beaten() ? Path::svg("M-1 .4Q-.7-.1-.35 .25S.1 0 .35 .15S.7 0 1 .4")
                              : Path().move_to({-1, 0}).quad_to({0, curve}, {1, 0});
  ink(mouth.scaled({half_width, half_width}).moved(centre));
}

void Portrait::grin(Vec2 centre, float half_width) const {
  const Placed unit(*this, centre, half_width);
  const Path mouth =
      beaten() ? Path::ellipse({0, 0.35f}, {0.42f, 0.36f}) : Path::svg("M-1-.1Q0 .2 1-.1C.7 1-.7 1-1-.1Z");
  with_outline(1 / half_width).outlined(mouth, mouth_red);
  const Inside inside(*this, mouth);
  spot({0, 0.75f}, {0.5f, 0.28f}, rose);
  if (!beaten()) spot({}, {1.1f, 0.3f}, white);
}

}  // namespace qm::orbita::art::motifs
