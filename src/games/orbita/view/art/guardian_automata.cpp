#include "games/orbita/view/art/guardians.hpp"

namespace qm::orbita::art {
namespace {

using namespace motifs;

constexpr Colour plate = rgb(0xE8B54E);
constexpr Colour lamp = rgb(0x35C6DE);

void draw_rivets(const Brush& brush, std::initializer_list<Vec2> places) {
  for (const Vec2 place : places) {
    brush.dot(place, 1.4f, dark_brass);
    brush.dot(place - Vec2{0.3f, 0.3f}, 0.8f, ivory);
  }
}

// One eye is a telescope, and his pole and square allow only the upright and the level.
void paint_surveyor(Painter& painter, int mood) {
  constexpr Colour khaki = rgb(0xEFE2BC);
  const Portrait bust(painter, mood, rgb(0x5E9E6B));
  bust.line("M-40-14H40M-42 0H42M-40 14H40M-28-32V32M28-32V32", white.faded(0.3f), 1);
  bust.rod("M0 18V29", iron, 9);
  bust.solid(symmetric("M0 27C16 27 27 28 30 50H0"), rgb(0x8A6B3D));

  bust.solid(Path::rect({-20, -20, 40, 42}, 10), plate);
  draw_rivets(bust, {{-15, 15}, {15, 15}});
  bust.solid("M-23-20C-25-52 25-52 23-20Z", khaki);
  bust.fine().outlined("M-23-20L-22-27H22L23-20Z", palette::dark_wood);
  bust.solid(symmetric("M0-22H22L31-15Q14-18 0-16"), khaki);
  bust.ball({0, -45}, 2.6f, khaki);
  bust.look(
      {.centre{-10, -3}, .radius = 5, .skin = plate, .iris = lamp, .droop = 0.45f, .glance{0.4f, 0.2f}});
  bust.solid(gear_shape({11, -2}, 14, 14), copper);
  bust.look({.centre{11, -2}, .radius = 8.4f, .skin = plate, .iris = lamp});
  bust.fine().outlined(Path::rect({-11, 13, 20, 5}, 2.5f), good);
  bust.dot({bust.beaten() ? 6.f : -1.f, 15.5f}, 2, white);
  bust.rod("M-32 32V-38", white, 4);
  for (const float y : {-38.f, -20.f, -2.f, 16.f}) bust.flat(Path::rect({-34, y, 4, 9}), mult);
  bust.ball({-31, 18}, 5, plate);
  bust.fine().solid("M24 10H31V32H9V25H24Z", starlight);
  bust.line("M13 25v3M17 25v3M21 25v3M24 15h3M24 20h3", ink, 0.9f);
}

// A tower with a portcullis for a mouth, who keeps the key to himself.
void paint_gatekeeper(Painter& painter, int mood) {
  const Portrait bust(painter, mood, rgb(0xB5483C));
  bust.rod("M0-34V-51", iron, 1.2f);
  bust.fine().solid("M1-51L17-47L1-42Z", columns[0]);
  bust.solid(symmetric("M0 22H26V50H0"), iron);
  bust.both_sides([&] { bust.solid("M18 22C32 14 44 26 42 42L22 38Z", brass); });
  bust.solid(symmetric("M0-37H5V-30H13V-37H25V-22L21-18V22H0"), plate);
  bust.line("M-21-19H21M-21 6H-14M21 11H14M-10-19v-6M10-19v-6", dark_brass, 1.2f);
  bust.fine().outlined(Path::rect({-18, -15, 36, 15}, 6), rgb(0x4A3424));
  bust.eyes({.centre{9, -7}, .radius = 5.4f, .skin = brass, .iris = lamp, .droop = 0.3f, .frown = 0.35f});
  const char* arch = "M-11 22V13C-11 1 11 1 11 13V22Z";
  bust.fine().outlined(arch, night);
  bust.line(bust.beaten() ? "M-6 6v5M0 4v7M6 6v5M-9 9H9" : "M-6 6V21M0 4V21M6 6V21M-10 11H10M-10 17H10",
            silver, 1.6f);
  bust.fine().rod("M-4 32C-5 23 5 23 4 32", silver, 2);
  bust.fine().solid(Path::rect({-8, 31, 16, 12}, 3), gold);
  bust.line("M0 35v4", ink, 2.4f);
  bust.rod("M-32-12V22M-32 15h-5M-32 21h-4", silver, 3.4f);
  bust.rod(Path::circle({-33, -19}, 6), silver, 3.4f);
  bust.ball({-31, 3}, 5, plate);
}

void paint_miller(Painter& painter, int mood) {
  const Portrait bust(painter, mood, rgb(0x62B4E8));
  bust.solid(symmetric("M0 26C18 26 30 28 33 50H0"), rgb(0x4A6FC0));
  bust.fine().solid(symmetric("M0 35H11L13 27H17V50H0"), white);
  bust.both_sides([&] { bust.fine().solid(gear_shape({24, 4}, 7, 8), iron); });
  bust.solid(symmetric("M0-14H18C30 2 34 30 0 30"), plate);
  draw_rivets(bust, {{-19, -3}, {19, -3}, {-16, 23}, {16, 23}});
  bust.solid(symmetric("M0-32Q10-18 27-11Q12-7 0-8"), palette::tomato);
  {
    const Placed hub(bust, {0, -28}, 1, bust.beaten() ? 1 : 0.7f);
    around(bust, 4, [&](int) {
      bust.fine().outlined("M0-6H9L11-24H0Z", ivory);
      bust.line("M0-12H9.5M0-18H10M5-6V-24", palette::wood, 0.8f);
      bust.fine().rod("M0 0V-24", palette::wood, 1.6f);
    });
    bust.ball({}, 3.4f, gold);
  }
  bust.eyes({.centre{10, 3}, .radius = 5, .skin = plate, .iris = lamp, .glance{0, -0.4f}});
  bust.both_sides([&] { bust.blush({20, 11}, 4.4f); });
  bust.grin({0, 20}, 7);
  bust.both_sides([&] { bust.fine().solid(gfx::puff_shape({9, 15.5f}, {8, 3}, 7), white); });
  bust.fine().ball({0, 11}, 4, copper);
  bust.solid("M-24 22L-28 15H-14L-18 22C-6 30-8 44-21 44S-36 30-24 22Z", ivory);
  bust.line("M-25 22H-17", palette::wood, 2);
  for (const float x : {-25.f, -21.f, -17.f}) bust.flat(gfx::leaf_shape({-21, 35}, {x, 26}, 3), brass);
}

// A till in a top hat, with a slot for a mouth.
void paint_taxman(Painter& painter, int mood) {
  constexpr Colour felt = rgb(0x3B3550);
  const Portrait bust(painter, mood, rgb(0x2FA88A));
  bust.solid(symmetric("M0 25H18L31 30V50H0"), felt);
  bust.fine().outlined("M-11 24H11L0 46Z", white);
  bust.fine().solid("M-3 27H3L1.5 31L4 40L0 46L-4 40L-1.5 31Z", mult);
  bust.rod("M20 2H30V-12", iron, 2.4f);
  bust.ball({30, -14}, 3.6f, mult);
  bust.solid(symmetric("M0-20H16L23 11V23H0"), plate);
  bust.fine().solid(Path::rect({-24, 11, 48, bust.beaten() ? 16.f : 12.f}, 2), copper);
  bust.line(bust.beaten() ? "M-10 20Q0 15 10 20" : "M-10 17H7L11 15", ink, 2.8f);
  draw_rivets(bust, {{-19, 17}, {19, 17}});
  bust.solid(symmetric("M0-48H18L15-21H0"), felt);
  bust.flat("M-15.9-29H15.9L15-22H-15Z", gold);
  bust.rod("M-24-22Q0-17 24-22", felt, 3);
  bust.fine().outlined(Path::circle({9, -6}, 8), ivory);
  bust.look(
      {.centre{-8, -6}, .radius = 5, .skin = plate, .iris = emerald, .droop = 0.5f, .glance{-0.7f, 0.4f}});
  bust.look(
      {.centre{9, -6}, .radius = 5.4f, .skin = plate, .iris = emerald, .droop = 0.2f, .glance{-0.7f, 0.3f}});
  bust.both_sides([&] { bust.line("M1 6Q8 9 13 6Q16 3 13 3", ink, 1.8f); });
  bust.fine().solid("M0-4L3 5H-3Z", pale_brass);
  bust.rod("M-24 36L-31 14", iron, 3.4f);
  draw_small_coin(bust, {-32, 0}, 8.5f);
  bust.fine().rod("M-39 6Q-32 18-25 6", plate, 2.6f);
}

// Of all her books she lends only the first volume.
void paint_librarian(Painter& painter, int mood) {
  constexpr Colour frames = rgb(0xC22D63);
  const Portrait bust(painter, mood, rgb(0x7E4A8C));
  for (int book = 0; book < 5; ++book) {
    bust.fine().solid(Path::rect({-41.f + book % 2 * 3, 22.f - book * 7, 19, 6}, 1.5f), columns[book]);
  }
  bust.solid(symmetric("M0 28C14 28 24 30 27 50H0"), rgb(0x2F8F7A));
  bust.rod("M0 18V28", iron, 6);
  bust.fine().solid(gfx::puff_shape({0, 30}, {11, 3.4f}, 9), ivory);
  bust.fine().rod("M-17-45L18-31", starlight, 2);
  bust.ball({0, -37}, 10, copper);
  bust.line("M-6-38C-4-46 8-43 5-36Q1-32-1-37", shade(copper, 0.5f), 1);
  bust.solid(symmetric("M0-27C26-27 24 8 8 20Q4 23 0 23"), plate);
  bust.both_sides([&] {
    bust.solid("M0-29C18-32 27-16 22-3C18-12 6-12 0-22Z", copper);
    bust.line("M5-25Q17-23 20-11", shade(copper, 0.5f), 1);
    bust.fine().ball({22, 4}, 2.4f, white);
    bust.fine().outlined("M2-4Q8-12 23-11C22 8 2 8 2-4Z", frames);
  });
  bust.eyes({.centre{10.5f, -3}, .radius = 5, .skin = plate, .iris = lamp, .droop = 0.36f, .glance{0, 0.2f}});
  bust.line("M-7 20V14M7 20V14", dark_brass, 0.8f);
  draw_rivets(bust, {{-11, 9}, {11, 9}, {0, -15}});
  bust.fine().ball({0, 7}, 2.4f, pale_brass);
  bust.spot({0, 15}, {4, 2.6f}, frames);
  bust.smile({0, 14}, 5, 0.4f);
  const Placed held(bust, {21, 24}, 1.1f, 0.2f);
  bust.solid(Path::rect({-9, -11, 19, 26}, 2), mult);
  bust.line("M-2-3L2-6V6M-2 6H5", starlight, 2.4f);
  bust.fine().ball({-10, 8}, 4, plate);
}

constexpr NamedPainting paintings[]{{"surveyor", paint_surveyor},
                                    {"gatekeeper", paint_gatekeeper},
                                    {"miller", paint_miller},
                                    {"taxman", paint_taxman},
                                    {"librarian", paint_librarian}};

}  // namespace

std::span<const motifs::NamedPainting> automaton_portraits() { return paintings; }

}  // namespace qm::orbita::art
