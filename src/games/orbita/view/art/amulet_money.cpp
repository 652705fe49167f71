#include <array>

#include "games/orbita/view/art/amulet_kit.hpp"

namespace qm::orbita::art::amulet_kit {
namespace {

// Painted clay, as they are sold at the fair.
void draw_piggy_bank(const Brush& brush) {
  fine(brush).rod("M37 4C50 4 48-10 42-6", teal, 3);
  draw_coin(brush, {6, -33}, 12);
  brush.solid(
      "M-32-8L-32-26L-16-18C14-28 40-14 40 10Q40 26 29 33V44H16L14 38H-8L-10 44H-23V33Q-32 28-35 "
      "20H-45V2H-36Z",
      teal);
  brush.line("M-3-14Q7-17 17-13", ink, 4);
  fine(brush).solid(Path::ellipse({-43, 11}, {4, 9}), pink);
  brush.flat("M-28-20L-20-16L-28-10Z", pink);
  brush.bead_eye({-23, 2}, 3.8f);
  brush.blush({-19, 14}, 5);
  brush.flat(puff_shape({12, 12}, {10, 10}, 6), ivory);
  brush.dot({12, 12}, 5, tomato);
}

void draw_coin_purse(const Brush& brush) {
  fine(brush).ball({-6, -35}, 6.5f, gold);
  fine(brush).ball({6, -37}, 6.5f, gold);
  patterned(brush, "M-28-14C-50 10-48 40-20 40H18C46 40 48 10 28-14Z", rose,
            "M-18-12Q-28 4-27 16M0-12V6M18-12Q27 2 27 14", wine.faded(0.5f), 2.4f);
  brush.solid("M-29-10C-28-34 28-34 29-10Z", rose);
  brush.with_outline(2.6f).rod("M-31-9C-30-35 30-35 31-9Z", gold, 5);
  specks(brush, "M-30 26-14 20-12 32 4 24", ivory, 2.6f);
  draw_coin(brush, {32, 33}, 12);
}

void draw_golden_hen(const Brush& brush) {
  brush.solid("M-28-30Q-32-44-21-41Q-15-50-9-41Q1-42-5-28Z", tomato);
  brush.solid(
      "M-32-18C-32-40-2-40-1-16Q8-6 16-14Q18-30 28-36Q34-30 32-22L42-27Q46-18 40-11L46-9C46 20 26 34 2 "
      "34C-28 34-42 14-32-18Z",
      gold);
  fine(brush).solid("M-12 2Q6-6 24-2Q24 6 18 7Q18 15 10 14C2 22-12 16-12 2Z", starlight);
  fine(brush).solid("M-33-14C-42-2-28 2-28-12Z", tomato);
  fine(brush).outlined("M-31-24L-44-18L-31-13Z", orange);
  brush.bead_eye({-21, -21}, 3.6f);
  brush.blush({-17, -11}, 4.5f);
  fine(brush).solid("M27 10C37 10 44 38 27 38S17 10 27 10Z", white);
  patterned(brush, "M-42 22L-30 27L-26 23L-16 30L-8 26L0 32L10 28L18 33L28 30L44 26Q38 46 0 46Q-36 46-42 22Z",
            clay, "M-32 32l16 6M-10 35l18 5M14 39l18-4M-20 42l10 1", straw, 2.2f);
  draw_twinkle(brush, {9, -34}, 8, white);
}

void draw_raffle_ticket(const Brush& brush) {
  const char* ticket = "M-42-20H42V-7C33-7 33 7 42 7V20H-42V7C-33 7-33-7-42-7Z";
  {
    const Placed behind(brush, {0, -8}, 1, -0.65f);
    brush.solid(ticket, sky);
    brush.line("M-28-12H28", ivory, 2.4f);
  }
  const Placed in_front(brush, {2, 14}, 1, -0.2f);
  brush.solid(ticket, coral);
  brush.flat(Path::rect({-29, -14, 43, 28}, 4), ivory);
  brush.flat(star_shape({-8, 1}, 5, 13, 6), tomato);
  specks(brush, "M21-16 21-8 21 0 21 8 21 16", wine, 1.8f);
}

void draw_price_tag(const Brush& brush) {
  const Placed hung(brush, {}, 1, 0.68f);
  brush.solid("M-11-34H11L25-16V40Q25 45 20 45H-20Q-25 45-25 40V-16Z", lime);
  brush.dot({0, -22}, 8, ivory);
  brush.dot({0, -22}, 4.5f, ink);
  fine(brush).rod("M0-23C-20-40-22-56-6-54S6-36 0-23", tomato, 2.8f);
  const Placed upright(brush, {0, 15}, 1, -0.68f);
  brush.dot({}, 21, ivory);
  brush.line("M-8 12L8-12", tomato, 4.5f);
  for (const Vec2 at : {Vec2{-9, -6}, {9, 6}}) brush.line(Path::circle(at, 4.2f), tomato, 3.6f);
}

void draw_cash_register(const Brush& brush) {
  fine(brush).rod("M30 6H42V-10", steel, 3.5f);
  fine(brush).ball({42, -13}, 5, tomato);
  brush.solid("M-20-22V-36Q0-54 20-36V-22Z", gold);
  fine(brush).outlined(Path::rect({-13, -37, 26, 12}, 2), ivory);
  specks(brush, "M-7-31 0-31 7-31", tomato, 2.6f);
  brush.solid("M-27-20H27Q30 6 37 22H-37Q-30 6-27-20Z", tomato);
  for (int key = 0; key < 12; ++key) {
    const int row = key / 4;
    brush.with_outline(1.5f).outlined(
        Path::circle({(key % 4 - 1.5f) * (12 + row * 1.5f), row * 11.5f - 11}, 3.6f),
        key == 11 ? lime : ivory);
  }
  brush.solid(Path::rect({-41, 23, 82, 21}, 3), gold);
  fine(brush).outlined(Path::rect({-31, 29, 62, 9}, 2), wood);
  fine(brush).ball({0, 34}, 3.5f, pale_brass);
}

void draw_receipt(const Brush& brush) {
  brush.solid("M-14 24H30C46 24 46 45 30 45H-14Z", steel);
  brush.solid(
      "M-20-44L-13-39L-6-45L1-39L8-45L15-39L22-45L29-39C34-14 14 4 14 28Q14 45 28 45H-20C-50 45-16-6-20-44Z",
      white);
  brush.line("M-11-29H8M-12-20H3M-15-11H4M-18-2H-4M17-29h4M16-20h4M13-11h4M9-2h4", iron, 3);
  brush.line("M-22 8H9", ink, 1.6f);
  brush.line("M-23 16H-12M-2 16H7", tomato, 4.5f);
  brush.line("M-24 26v11m4-11v11m6-11v11m3-11v11m6-11v11m5-11v11m4-11v11", ink, 2);
}

constexpr auto drawings = std::to_array<Drawing>({
    {"piggy_bank", draw_piggy_bank, {1, 0}, 0.98f},
    {"coin_purse", draw_coin_purse, {0, 1}, 1.06f},
    {"golden_hen", draw_golden_hen, {2, 0}, 1},
    {"raffle_ticket", draw_raffle_ticket, {1, -4}, 0.99f},
    {"price_tag", draw_price_tag, {-6, -1}, 0.92f},
    {"cash_register", draw_cash_register, {3, -1}, 1.02f},
    {"receipt", draw_receipt, {5, 0}, 1.02f},
});

}  // namespace

std::span<const Drawing> money_drawings() { return drawings; }

}  // namespace qm::orbita::art::amulet_kit
