#include "core/utf8.hpp"
#include "fair/hub/hub_art.hpp"
#include "gfx/brush.hpp"
#include "ui/languages.hpp"

namespace qm::fair::art {
namespace {

using namespace palette;
using gfx::Brush;
using gfx::direction;
using gfx::Inside;

constexpr Colour wheel_paint = rgb(0xE9B8D0);

void draw_pennant(Painter& painter, int) {
  const Brush brush(painter, 1.4f, 0.15f);
  brush.outlined("M-12 0H12V32L0 22L-12 32Z", white);
  brush.flat("M-12 0H12V5H-12ZM7 5H12V32L7 28Z", shade(white, 0.16f));
}

void draw_bulb(Painter& painter, int) {
  const Brush brush(painter, 0);
  brush.glow({0, 10}, 15, white.faded(0.7f));
  brush.flat(Path::rect({-2.6f, -1, 5.2f, 6}, 1), ink);
  brush.spot({0, 10}, {5, 6}, white);
}

// A São João balloon, a pleated globe and a star.
void draw_lantern(Painter& painter, int variant) {
  const Brush brush(painter, 2, 0.2f);
  brush.line("M0 0V16", ink, 1.6f);
  brush.line("M0 62V80M-5 62L-7 77M5 62L7 77", festive_colours[variant], 2.6f);
  if (variant == 0) {
    brush.outlined("M0 14L24 38L8 64H-8L-24 38Z", corn);
    brush.flat("M0 14L-24 38H-9ZM0 14L24 38H9ZM-9 38H9L3 64H-3Z", tomato);
  } else if (variant == 1) {
    brush.outlined(Path::ellipse({0, 40}, {23, 22}), rgb(0xFF8FB0));
    brush.line(Path::ellipse({0, 40}, {13, 22}).add(Path::line({0, 18}, {0, 62})), tomato, 1.4f);
    brush.outlined(Path::rect({-8, 15, 16, 4}).add(Path::rect({-8, 61, 16, 4})), corn);
  } else {
    brush.outlined("M0 14L20 28V52L0 65L-20 52V28Z", rgb(0x62C8E8));
    brush.flat(gfx::star_shape({0, 40}, 5, 16, 7), corn);
  }
  brush.glow({0, 40}, 22, paper.faded(0.75f));
}

void draw_halo(Painter& painter, int) { Brush(painter, 0).glow({}, 50, white); }
void draw_twinkle(Painter& painter, int) { painter.fill(gfx::twinkle_shape({}, 10), white); }

void draw_wheel(Painter& painter, int) {
  const Brush brush(painter, 1.4f, 0.4f);
  Path frame = Path::circle({}, wheel_radius).add(Path::circle({}, wheel_radius * 0.72f));
  for (int spoke = 0; spoke < wheel_spokes; ++spoke) {
    frame.add(Path::line({}, direction(gfx::full_turn * spoke / wheel_spokes) * wheel_radius));
  }
  brush.line(gfx::star_shape({}, wheel_spokes, wheel_radius * 0.72f, wheel_radius * 0.4f),
             wheel_paint.faded(0.7f), 2);
  brush.rod(frame, wheel_paint, 3.6f);
  for (int lamp = 0; lamp < 3 * wheel_spokes; ++lamp) {
    const Vec2 at = direction(gfx::full_turn * lamp / (3 * wheel_spokes)) * wheel_radius;
    brush.glow(at, 10, corn);
    brush.dot(at, 3, paper);
  }
  brush.solid(Path::circle({}, 21), tomato);
  brush.flat(gfx::star_shape({}, 5, 16, 7), corn);
}

void draw_gondola(Painter& painter, int variant) {
  const Brush brush(painter, 1.6f, 0.3f);
  const Colour paint = mix(festive_colours[variant], dusk_middle, 0.15f);
  brush.line("M-12 10V26M12 10V26", wheel_paint, 2);
  if (variant % 2 == 0) brush.flat(Path::circle({-4, 21}, 4.4f).add(Path::circle({5, 22}, 3.8f)), dusk_top);
  brush.solid("M-17 11Q-12-1 0-1Q12-1 17 11Z", paint);
  brush.solid("M-17 25H17Q17 41 0 41Q-17 41-17 25Z", paint);
}

// Stacked crosswise, as June bonfires are.
void draw_firewood(Painter& painter, int) {
  const Brush brush(painter, 2.4f);
  for (int course = 0; course < 3; ++course) {
    const float y = -8.f - course * 26;
    const float half = 58.f - course * 11;
    brush.rod(Path::line({-half, y}, {half, y}), mix(dark_wood, pig, 0.2f + course * 0.1f), 13);
    if (course == 2) break;
    brush.both_sides([&] {
      brush.outlined(Path::circle({half - 16, y - 13}, 9), rgb(0xF5C47E));
      brush.line(Path::circle({half - 16, y - 13}, 4), wood, 1.5f);
    });
  }
}

void draw_flame(Painter& painter, int layer) {
  constexpr std::array heats{rgb(0xF2542D), rgb(0xFFA22E), rgb(0xFFEC8F)};
  const float size = 1 - layer * 0.26f;
  const Placed nested(painter, {}, Vec2{layer == 1 ? -size : size, size});
  Brush(painter, 0)
      .flat(
          "M-34 0C-62-30-56-70-40-104C-36-90-30-84-25-82C-32-124-6-140-2-180C22-152 30-128 24-98C32-102 "
          "38-112 39-124"
          "C62-80 62-30 34 0Z",
          heats[layer]);
}

void draw_popcorn_cart(Painter& painter, int) {
  const Brush brush(painter, 2.4f);
  brush.contact_shadow({}, 66);
  brush.rod("M36-30V-2M46-66L68-76", dark_wood, 5);
  brush.outlined(Path::rect({-42, -132, 84, 60}), rgb(0xFFE3A0));
  brush.glow({0, -112}, 40, white);
  brush.with_outline(1.2f).solid(gfx::puff_shape({0, -80}, {36, 16}, 14), white);
  brush.line("M-20-86h.1M-4-90h.1M12-84h.1M24-88h.1M-10-80h.1", corn, 5);
  brush.shine("M-32-104l14-18M-24-100l6-8", 3);
  brush.solid(Path::rect({-48, -74, 96, 48}, 5), tomato);
  brush.line("M-30-68V-33M-10-68V-33M10-68V-33M30-68V-33", paper, 8);
  brush.ball({0, -163}, 5, corn);
  brush.solid(
      "M-56-128Q-40-158 0-158Q40-158 56-128Q42-118 28-128Q14-118 0-128Q-14-118-28-128Q-42-118-56-128Z", lake);
  brush.rod(Path::circle({-20, -24}, 20).add(Path::svg("M-40-24H0M-20-44V-4M-34-38L-6-10M-34-10L-6-38")),
            corn, 2.6f);
}

void draw_sunflower(const Brush& brush, Vec2 at) {
  brush.with_outline(1.8f).solid(gfx::leaf_shape(at, at + Vec2{8, 34}, 14), leaf);
  brush.with_outline(1.8f).solid(gfx::star_shape(at, 11, 22, 14), corn);
  brush.with_outline(1.4f).ball(at, 9, dark_wood);
}

// Each letter is its own colour and leans its own way along an arch.
void draw_lettering(Painter& painter, std::string_view word, float widest) {
  constexpr std::array paints{corn, rgb(0xFF7A66), rgb(0x6FCBF2), rgb(0x9BDB5A), rgb(0xFF9CC6)};
  constexpr float arch_radius = 1100;
  constexpr float trial_size = 80;
  const std::u32string letters = utf8::decode(word);
  // Chinese and Japanese fill their whole squares.
  const float largest = letters.front() >= U'\u2E80' ? 60 : 76;
  const Font font{
      Face::display,
      std::min(largest, trial_size * widest / painter.measure_text(word, {Face::display, trial_size}))};
  const float natural = painter.measure_text(word, font);
  const float spacing = std::min(font.size / 4, (widest - natural) / letters.size());
  const float width = natural + spacing * (letters.size() - 1);
  for (const bool outlines : {true, false}) {
    float x = -width / 2;
    for (std::size_t index = 0; index < letters.size(); ++index) {
      const std::string letter = utf8::encode({&letters[index], 1});
      const float advance = painter.measure_text(letter, font);
      const float middle = x + advance / 2;
      const Placed placed(painter, {middle, 16 + middle * middle / (2 * arch_radius)}, 1,
                          middle / arch_radius + (index % 2 == 0 ? -0.04f : 0.04f));
      const Vec2 start{-advance / 2, 0};
      const Colour paint = paints[index % paints.size()];
      if (outlines) {
        painter.stroke_text(letter, start + Vec2{0, 2}, font, ink, 13);
      } else {
        painter.fill_text(letter, start + Vec2{0, 2.5f}, font, shade(paint, 0.3f));
        painter.fill_text(letter, start - Vec2{0, 1}, font, paint);
      }
      x += advance + spacing;
    }
  }
}

void draw_sign(Painter& painter, int language) {
  const Brush brush(painter, 3);
  const Path board = Path::svg("M-222-34Q0-90 222-34Q240 10 214 60Q0 26-214 60Q-240 10-222-34Z");
  brush.solid(board, wood);
  const Path face = board.scaled({0.955f, 0.82f}).moved({0, 0.5f});
  brush.with_outline(1.6f).outlined(face, rgb(0xFFE9BC));
  {
    const Inside inside(painter, face);
    brush.line("M-230-2Q0-52 230-2M-230 28Q0-14 230 28", wood.faded(0.3f), 1.6f);
  }
  draw_lettering(painter, ui::fair_name_in(language), 376);
  brush.both_sides([&] { draw_sunflower(brush, {224, -26}); });
}

}  // namespace

const gfx::Art pennant{draw_pennant, {-14, -2, 28, 36}};
const gfx::Art bulb{draw_bulb, {-15, -5, 30, 30}};
const gfx::Art lantern{draw_lantern, {-27, -1, 54, 83}};
const gfx::Art gondola{draw_gondola, {-19, -3, 38, 46}};
const gfx::Art halo{draw_halo};
const gfx::Art twinkle{draw_twinkle, {-10, -10, 20, 20}};
const gfx::Art wheel{draw_wheel, {-144, -144, 288, 288}};
const gfx::Art firewood{draw_firewood, {-68, -70, 136, 72}};
const gfx::Art flame{draw_flame, {-56, -181, 112, 182}};
const gfx::Art popcorn_cart{draw_popcorn_cart, {-67, -171, 141, 189}};
const gfx::Art sign{draw_sign, {-249, -66, 498, 130}};

}  // namespace qm::fair::art
