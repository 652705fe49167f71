#include "games/orbita/view/art/scenery_parts.hpp"

namespace qm::orbita::art::scenery {
namespace {

constexpr std::array bindings{rgb(0xB8453F), rgb(0x3F78B8), rgb(0x3E9278),
                              rgb(0xD59A45), rgb(0x8458B0), rgb(0xD9C7A0)};
// Each thing on a shelf stands on its origin, within this width.
constexpr float slot = 56;

void draw_books(const Brush& brush, Scatter& scatter) {
  const bool stacked = scatter.below(5) == 0;
  for (int book = 0; book < 3; ++book) {
    const Colour colour = bindings[scatter.below(bindings.size())];
    const float height = scatter.between(48, 76);
    if (stacked) {
      brush.solid(Path::rect({height / 8 - 32, -15.f * (book + 1), 48, 14}, 3), colour);
      continue;
    }
    const Placed placed(brush, {book * 18.f - 26, 0});
    brush.solid(Path::rect({0, -height, 16, height}, 3), colour);
    brush.line(Path::svg("M3 9H13M3 14H13").moved({0, -height}).add(Path::line({3, -9}, {13, -9})),
               pale_brass, 1.8f);
  }
}

void draw_flask(const Brush& brush, const Colour& colour) {
  constexpr const char* flask = "M-6-60H6V-42C30-32 26 0 10 0H-10C-26 0-30-32-6-42Z";
  brush.outlined(Path::rect({-5, -68, 10, 10}, 2), palette::wood);
  brush.outlined(flask, mix(glass, deep, 0.35f));
  const Inside inside(brush, flask);
  brush.flat(Path::rect({-30, -26, 60, 30}), colour);
  brush.shine("M-10-33Q-18-24-15-13", 3);
}

void draw_jarred_star(const Brush& brush, const Colour& colour) {
  brush.outlined(arch_shape({-20, -68, 40, 62}), mix(colour, deep, 0.6f));
  draw_twinkle(brush, {0, -36}, 17);
  brush.shine("M-13-30V-46Q-13-57-5-61", 2.5f);
  brush.solid(Path::rect({-24, -9, 48, 9}, 3), brass);
}

void draw_hourglass(const Brush& brush, const Colour& colour) {
  brush.outlined("M-14-58H14Q14-40 3-32Q14-24 14-6H-14Q-14-24-3-32Q-14-40-14-58Z", mix(glass, deep, 0.3f));
  brush.flat("M-10-45H10L0-32ZM-13-6L0-19L13-6Z", colour);
  brush.rod("M-19-61H19M-19-4H19", brass, 6);
}

void draw_planet_on_a_pin(const Brush& brush, const Colour& colour) {
  brush.solid("M-14 0Q-3-4-2-26H2Q3-4 14 0Z", brass);
  brush.ball({0, -42}, 16, colour);
  brush.rod("M-17-43C-42-24 16-30 25-50Q24-54 15-51", pale_brass, 2.5f);
}

void draw_crystals(const Brush& brush, const Colour& colour) {
  brush.solid("M-14 0L-25-26L-21-38L-10-30L0 0ZM2 0L13-36L23-43L25-30L14 0Z", shade(colour, 0.15f));
  brush.solid("M-8 0L-11-46L-1-62L9-46L8 0Z", light(colour, 0.25f));
  brush.shine("M-1-54V-12", 1.5f);
}

void draw_mantel_clock(const Brush& brush, const Colour& colour) {
  brush.solid("M-25 0V-9Q-19-12-19-34C-19-60 19-60 19-34Q19-12 25-9V0Z", shade(colour));
  brush.outlined(Path::circle({0, -33}, 12), ivory);
  brush.ink("M0-42V-33L6-30");
}

void draw_small_globe(const Brush& brush, const Colour& colour) {
  draw_globe(brush.with_outline(5), {}, 0.34f, mix(colour, palette::lake, 0.7f));
}

constexpr std::array curiosities{draw_flask,    draw_jarred_star,  draw_hourglass,  draw_planet_on_a_pin,
                                 draw_crystals, draw_mantel_clock, draw_small_globe};

}  // namespace

void draw_globe(const Brush& brush, Vec2 foot, float scale, const Colour& sea) {
  const Placed placed(brush, foot, scale);
  brush.contact_shadow({}, 62);
  brush.solid("M-44 0Q-42-14-12-18Q-4-26-13-36Q-5-44-6-56H6Q5-44 13-36Q4-26 12-18Q42-14 44 0Z", copper);
  const Placed tilted(brush, {0, -128}, 1, 0.4f);
  brush.rod(Path().arc({}, 71, -pi / 2, pi / 2 + 0.1f).add(Path::line({0, -78}, {0, 76})), brass, 7);
  brush.outlined(Path::circle({}, 58), sea);
  const Inside inside(brush, Path::circle({}, 58));
  brush.flat(
      "M-30-22Q-14-34-2-20Q18-16 14-4Q10 14-4 22Q-8 40-14 48Q-22 24-19 10Q-38-4-30-22ZM30-34Q56-44 62-10L50 "
      "28Q38 20 40-4Q22-12 30-34ZM-56-44Q-30-66-16-50Q-34-42-32-26Z",
      rgb(0xD5CB82));
  brush.line(Path::ellipse({}, {28, 58}).add(Path::svg("M-58 0H58M-52-28H52M-52 28H52")), ivory.faded(0.3f),
             1.5f);
  brush.line(Path::circle({-14, -8}, 76), night.faded(0.25f), 30);
}

void draw_shelves(const Brush& brush, Rect area, float curios) {
  brush.flat(Path::rect(area.inset(-14).moved({10, 0})), night.faded(0.25f));
  brush.solid(Path::rect(area.inset(-14), 5), mahogany);
  Scatter scatter(static_cast<std::uint32_t>(std::abs(area.x)));
  const int slots = area.w / slot;
  int next_curio = scatter.below(curiosities.size());
  for (int row = 1; row * shelf_height < area.h + 1; ++row) {
    const Rect nook{area.x, area.bottom() - row * shelf_height, area.w, shelf_height - 12};
    fill_downward(brush, nook, rgb(0x1E1020), rgb(0x47242A));
    for (int place = 0; place < slots; ++place) {
      const Placed placed(brush, nook.column(place, slots).at(0.5f, 1));
      if (scatter.between(0, 1) < curios) {
        next_curio += 1 + scatter.below(2);
        curiosities[next_curio % curiosities.size()](brush.with_outline(1.6f),
                                                     festive[scatter.below(festive.size())]);
      } else {
        draw_books(brush.with_outline(1.4f), scatter);
      }
    }
    brush.solid(Path::rect({nook.x - 6, nook.bottom(), nook.w + 12, 10}, 3), light(mahogany, 0.15f));
  }
  brush.solid(Path::rect({area.x - 24, area.y - 26, area.w + 48, 20}, 6), light(mahogany, 0.1f));
}

}  // namespace qm::orbita::art::scenery
