#include "games/orbita/view/art/pieces.hpp"
#include "games/orbita/view/art/portrait.hpp"

// The two who are on the player's side: Luzia and the shopkeeper.
namespace qm::orbita::art {
namespace {

using namespace motifs;

void draw_gingham_dress(const Portrait& bust) {
  const Path dress = symmetric("M0 22C14 22 26 26 29 50H0");
  bust.outlined(dress, ivory);
  {
    const Inside inside(bust, dress);
    for (int stripe = -4; stripe <= 4; ++stripe) {
      bust.flat(Path::rect({stripe * 7 - 1.75f, 20, 3.5f, 30}), palette::tomato.faded(0.55f));
      bust.flat(Path::rect({-30, 36 + stripe * 7.f, 60, 3.5f}), palette::tomato.faded(0.55f));
    }
  }
  bust.both_sides([&] { bust.fine().outlined("M0 27L9 21C18 26 8 38 0 27Z", white); });
}

void paint_guide(Painter& painter, int mood) {
  constexpr Colour skin = rgb(0xB87843);
  constexpr Colour hair = rgb(0x45261C);
  const Portrait bust(painter, mood, rgb(0x58B7C9));
  draw_gingham_dress(bust);
  bust.solid(Path::ellipse({0, -17}, {40, 17}), straw);
  bust.both_sides([&] {
    for (const Vec2 knot : {Vec2{25, 32}, {25, 21}, {24, 14}, {22, 6}}) bust.fine().ball(knot, 4.8f, hair);
    bust.fine().outlined("M25 26L18 22V30L32 22V30Z", palette::corn);
    bust.fine().ball({20, 3}, 3.6f, skin);
  });
  bust.solid(symmetric("M0-22C14-22 21-12 20 3C19 16 10 23 0 23"), skin);
  bust.fine().solid(symmetric("M0-25C16-25 24-14 21 0C16-6 6-7 0-16"), hair);
  bust.solid("M-20-24C-20-48 20-48 20-24Z", straw);
  bust.fine().outlined("M-20-24L-19-31Q0-37 19-31L20-24Z", palette::tomato);
  bust.solid("M-39-14C-32-32 32-32 39-14C22-23-22-23-39-14Z", straw);
  bust.line("M-10-39l2 2M0-41v3M10-39l-2 2", shade(straw), 1);
  bust.fine().outlined(gfx::puff_shape({17, -30}, {4.4f, 4.4f}, 6), white);
  bust.dot({17, -30}, 2.2f, gold);
  bust.human_eyes({8.5f, 2.5f}, 4.5f, palette::dark_wood);
  bust.both_sides([&] {
    bust.blush({13, 10.5f}, 4);
    bust.line("M5-4.4Q9-6.4 12.5-4", hair, 1.3f);
  });
  bust.line("M-2 8.5Q0 10 2 8.5", shade(skin, 0.5f), 1.2f);
  bust.grin({0, 13.5f}, 5.6f);
}

enum KeeperMood { attentive, blinking, pleased };

void draw_keeper_body(const Brush& brush, int mood) {
  constexpr Colour waistcoat = rgb(0x2F8F7A);
  const Vec2 palm = mood == pleased ? Vec2{53, -6} : Vec2{54, 22};
  brush.rod("M-32 24Q-56 40-50 56L-34 68", iron, 8);
  brush.rod(Path().move_to({32, 24}).quad_to({54, 60}, palm), iron, 8);
  brush.solid(Path::svg("M-9 6Q-13-2-10-8Q-6-9-4-3L9-5Q15-3 10 3Q2 10-9 6Z").moved(palm), ivory);
  draw_small_coin(brush, palm + Vec2{0, mood == pleased ? -27.f : -16.f}, 9);
  brush.rod("M0 0V14", iron, 14);
  brush.solid(symmetric("M0 13H22C38 22 38 56 31 77H0"), waistcoat);
  brush.with_outline(1.6f).solid("M-15 13H15L0 46Z", ivory);
  brush.both_sides([&] { brush.ball({32, 23}, 9, brass); });
  brush.with_outline(1.6f).solid("M0 19L-13 12V26L13 12V26Z", palette::tomato);
  for (const float y : {52.f, 61.f, 70.f}) brush.with_outline(1).ball({0, y}, 2.6f, gold);
  brush.line("M2 61Q14 70 22 55", gold, 1.8f);
  brush.line("M14 54H28", ink, 2);
  brush.solid(Path::rect({-40, 61, 22, 16}, 7), ivory);
  brush.line("M-26 66h7M-26 71h7", shade(ivory, 0.5f), 1.4f);
}

void draw_keeper_face(const Brush& brush, int mood) {
  brush.both_sides([&] {
    brush.with_outline(1.6f).ball({14, -28}, 11, pale_brass);
    brush.with_outline(1).outlined(Path::circle({14, -28}, 8), deep);
    brush.blush({24, -12}, 5);
    if (mood != attentive)
      return brush.line(mood == pleased ? "M9-26Q14-35 19-26" : "M9-28Q14-24 19-28", glass, 2.6f);
    brush.dot({14, -28}, 6.2f, rgb(0x7FE8F5));
    brush.bead_eye({13.4f, -27.6f}, 3.4f);
  });
  brush.with_outline(1.4f).outlined(mood == pleased ? "M-11-9H11C9 6-9 6-11-9Z" : "M-8-8H8C6 1-6 1-8-8Z",
                                    mouth_red);
  brush.both_sides([&] { brush.with_outline(1.5f).solid("M0-15C8-19 16-9 25-18C26-4 6-5 0-11Z", white); });
  brush.with_outline(1.5f).ball({0, -17}, 4, pale_brass);
}

void paint_shopkeeper(Painter& painter, int mood) {
  const Brush brush(painter, 2.4f);
  draw_keeper_body(brush, mood);
  const Placed head(brush, {}, 1, mood == pleased ? -0.08f : 0);
  brush.both_sides([&] { brush.solid(gear_shape({32, -23}, 10, 8), silver); });
  brush.solid(Path::rect({-32, -52, 64, 59}, 19), rgb(0xF7CB5C));
  brush.line("M-31-41H31M-12 7V-6M12 7V-6", dark_brass, 1.2f);
  brush.both_sides([&] { brush.with_outline(0.8f).ball({18, -1}, 1.8f, silver); });
  draw_keeper_face(brush, mood);
  const Placed hat(brush, {-3, -48}, 1, mood == pleased ? -0.2f : -0.1f);
  brush.solid("M-20 0C-22-34 22-34 20 0Z", rgb(0x7A3B69));
  brush.with_outline(1.4f).outlined("M-20 0V-8H20V0Z", gold);
  brush.rod("M-29-1Q0 5 29-1", rgb(0x7A3B69), 4);
  draw_glint(brush, {0, -16}, 6, starlight);
}

}  // namespace

const gfx::Art guide{paint_guide, square_bounds(portrait_reach)};
const gfx::Art shopkeeper{paint_shopkeeper, {-70, -80, 140, 160}};

}  // namespace qm::orbita::art
