#include "games/mines/view/art/cast.hpp"
#include "gfx/brush.hpp"

namespace qm::mines::art {
namespace {

using namespace palette;
using gfx::Brush;

constexpr Colour snout_pink = rgb(0xFF9DA8);
constexpr Colour soot = rgb(0x453A3C);
constexpr Colour mouth_red = rgb(0x7A2430);
constexpr Colour sweat = rgb(0xA8E4FF);
constexpr Colour steel = rgb(0xC3CCD6);
constexpr Colour helmet_red = rgb(0xE0463C);

Colour dirtied(const Colour& clean, Mood mood, float amount) {
  return mood == Mood::sooty ? mix(clean, soot, amount) : clean;
}

void paint_head(const Brush& brush, Mood mood) {
  const Colour skin = dirtied(pig, mood, 0.25f);
  const bool droops = mood == Mood::sooty || mood == Mood::tense;
  brush.both_sides([&] {
    const Placed ear(brush, droops ? Vec2{24, -10} : Vec2{29, -12}, 1, droops ? 0.5f : 0);
    brush.solid("M-8-8Q2-25 15-22Q20-8 6 6Z", skin);
    brush.flat("M1-7Q5-17 11-17Q13-9 6-1Z", dirtied(snout_pink, mood, 0.4f));
  });
  const Path head =
      Path::svg("M0-26C24-26 36-12 39 10C43 34 24 46 0 46C-24 46-43 34-39 10C-36-12-24-26 0-26Z");
  brush.solid(head, skin);
  if (mood != Mood::sooty) {
    brush.both_sides([&] { brush.blush({28, 21}, 7); });
    return;
  }
  const gfx::Inside inside(brush, head);
  brush.flat(gfx::puff_shape({-2, 4}, {31, 22}, 9), soot.faded(0.85f));
  brush.spot({27, 31}, {6, 4}, soot.faded(0.7f));
}

void paint_helmet(const Brush& brush, Mood mood) {
  const bool is_blown = mood == Mood::sooty;
  const Placed worn(brush, {0, -17}, 1, is_blown ? -0.14f : 0);
  const Colour shell = dirtied(helmet_red, mood, 0.4f);
  brush.solid("M-30 0C-30-35 30-35 30 0Z", shell);
  brush.solid("M-35 0Q0-9 35 0Q39 6 33 6Q0-1-33 6Q-39 6-35 0Z", light(shell, 0.12f));
  brush.outlined(Path::circle({0, -17}, 11), dirtied(steel, mood, 0.3f));
  brush.with_outline(1.2f).outlined(Path::circle({0, -17}, 7), is_blown ? soot : light(corn, 0.4f));
  if (is_blown) {
    brush.line("M-4-22L1-18L-2-15L3-12", steel, 1.5f);
  } else {
    brush.flat(gfx::twinkle_shape({0, -17}, 7), white);
  }
}

void paint_snout(const Brush& brush, Mood mood) {
  brush.with_outline(2.5f).solid(Path::ellipse({0, 19}, {14, 9.5f}), dirtied(snout_pink, mood, 0.25f));
  brush.both_sides([&] { brush.spot({5.2f, 19}, {2.4f, 3.8f}, ink); });
}

void paint_smile(const Brush& brush) { brush.ink("M-17 31Q0 45 17 31M-20 32L-15 29M20 32L15 29"); }

void paint_calm_face(const Brush& brush) {
  brush.both_sides([&] { brush.eye({16, 2}, {7.5f, 8.5f}, {-0.4f, 0.1f}); });
  paint_smile(brush);
}

void paint_blinking_face(const Brush& brush) {
  brush.both_sides([&] { brush.line("M9 3Q16 9 23 3", ink, 3.4f); });
  paint_smile(brush);
}

void paint_tense_face(const Brush& brush) {
  brush.both_sides([&] {
    brush.with_outline(2.2f).outlined(Path::ellipse({16, 1}, {10, 10.5f}), white);
    brush.dot({15, 2}, 3, ink);
  });
  brush.with_outline(2.2f).outlined(Path::rect({-15, 33, 30, 8}, 4), white);
  brush.line("M-7 33V41M0 33V41M7 33V41", ink, 1.5f);
  brush.with_outline(2).outlined("M38 0Q47 14 44 18Q38 24 33 18Q30 13 38 0Z", sweat);
}

void paint_thinking_face(const Brush& brush) {
  brush.eye({-16, 3}, {7.5f, 7}, {0.8f, -0.5f});
  brush.eye({16, 1}, {8, 9.5f}, {0.7f, -0.8f});
  brush.line("M-25-4L-8-2", ink, 4);
  brush.ink("M-5 37Q4 33 13 35");
  brush.with_outline(2).rod("M33-38C33-47 46-47 45-39Q44-35 39-33V-31", paper, 4);
  brush.with_outline(2).outlined(Path::circle({39, -23}, 2.4f), paper);
}

void paint_proud_face(const Brush& brush) {
  const Path grin = Path::svg("M-19 28Q0 34 19 28Q15 43 0 43Q-15 43-19 28Z");
  brush.with_outline(2.2f).outlined(grin, mouth_red);
  {
    const gfx::Inside inside(brush, grin);
    brush.line("M-19 28Q0 36 19 28", white, 8);
    brush.spot({0, 44}, {8, 4.5f}, snout_pink);
  }
  brush.both_sides([&] { brush.flat("M0-7H39V-2H34Q34 13 19 13Q6 13 4-1H0Z", ink); });
  brush.shine("M-26 4L-20-3M-19 5L-17 3M12 4L18-3M19 5L21 3", 2.4f);
  brush.with_outline(1.5f).outlined(gfx::twinkle_shape({39, 9}, 9), white);
}

void paint_sooty_face(const Brush& brush) {
  const Brush fine = brush.with_outline(2);
  fine.outlined(Path::ellipse({-16, 3}, {9, 10}), white);
  fine.outlined(Path::ellipse({16, 1}, {7.5f, 8}), white);
  brush.line("M-20-1L-12 7M-12-1L-20 7M12.5-2.5L19.5 4.5M19.5-2.5L12.5 4.5", ink, 2.8f);
  fine.outlined("M-12 39Q-8 30 2 33Q10 31 12 38Q0 43-12 39Z", mouth_red);
  fine.outlined("M1 37H9V42Q5 48 1 42Z", snout_pink);
  fine.outlined(gfx::puff_shape({33, -38}, {7, 5}, 6), steel);
}

void paint_docao(Painter& painter, int variant) {
  // In the order of Mood.
  constexpr void (*faces[])(const Brush&){paint_calm_face,     paint_blinking_face, paint_tense_face,
                                          paint_thinking_face, paint_proud_face,    paint_sooty_face};
  const Mood mood = static_cast<Mood>(variant);
  const Brush brush(painter, 3.3f);
  const Placed fitted(painter, {}, 0.97f);
  paint_head(brush, mood);
  paint_helmet(brush, mood);
  faces[variant % std::size(faces)](brush);
  paint_snout(brush, mood);
}

}  // namespace

const gfx::Art docao{paint_docao};

}  // namespace qm::mines::art
