#include "games/mines/view/board/cells.hpp"

#include "games/mines/view/art/colours.hpp"
#include "games/mines/view/art/icons.hpp"
#include "games/mines/view/art/tiles.hpp"
#include "games/mines/view/wording.hpp"
#include "ui/icons.hpp"

namespace qm::mines {
namespace {

using Cover = Game::Cover;
using Phase = Game::Phase;

constexpr float lift_seconds = 0.2f;
constexpr float plant_seconds = 0.22f;
constexpr Vec2 flag_foot{0, 32};
constexpr float tile_corner = 16;
constexpr Colour safe_colour = rgb(0x1FBF8F);
constexpr Colour circle_colour = rgb(0x1E8CFF);
constexpr Colour box_colour = rgb(0xC437D6);

Colour risk_colour(double chance) {
  const auto share = static_cast<float>(chance);
  return share < 0.5f ? mix(palette::paper, palette::corn, 2 * share)
                      : mix(palette::corn, rgb(0xF2705F), 2 * share - 1);
}

// A coloured band between white ones, which shows on turf and on earth.
void draw_band(gfx::Canvas& canvas, Rect area, float radius, Colour colour) {
  canvas.box(area.inset(-3), {.radius = radius + 3, .border = 15, .border_colour = palette::white});
  canvas.box(area, {.radius = radius, .border = 9, .border_colour = colour});
}

void draw_badge(gfx::Canvas& canvas, Vec2 centre, Colour colour, const gfx::Art& icon, float swell = 1) {
  const auto swollen = canvas.zoomed(centre, swell);
  canvas.circle(centre, 36, {.fill = colour, .border = 6, .border_colour = palette::white});
  canvas.sprite(icon, centre, {.scale = 0.52f});
}

// In the colours of both numbers, for turf that they share.
void draw_stripes(gfx::Canvas& canvas, Rect area) {
  constexpr float reach = 36;
  canvas.box(area.inset(4), {.fill = palette::white.faded(0.85f), .radius = tile_corner});
  for (int stripe = 0; stripe < 4; ++stripe) {
    const float along = (stripe - 1.5f) * 34;
    const Vec2 end{std::max(-reach, along - reach), std::min(reach, along + reach)};
    canvas.line(area.centre() + end, area.centre() + Vec2{end.y, end.x}, 13,
                stripe % 2 == 0 ? circle_colour : box_colour);
  }
}

}  // namespace

void draw_number(gfx::Canvas& canvas, Vec2 centre, int number) {
  const char32_t digit = U'0' + number;
  if (number > 0)
    canvas.text({&digit, 1}, centre,
                {74, Face::display, colours::numbers[number - 1], {}, gfx::Align::centre});
}

// Open, or one of a lost game's bombs, once the wave has reached it.
bool CellPainter::is_bared(Cell cell) const {
  if (markings.veiled || flourishes.age(cell) < 0) return false;
  if (game.cover(cell) != Cover::turf) return game.cover(cell) == Cover::open;
  return game.phase() == Phase::lost && game.board().is_mine(cell) && !markings.figures;
}

void CellPainter::draw_floor(Cell cell) const {
  const Vec2 centre = plot.centre_of(cell);
  ui.canvas.sprite(art::dug.with(plot.tile_variant(cell)), centre);
  if (game.cover(cell) == Cover::open) return draw_number(ui.canvas, centre, game.board().number(cell));
  ui.canvas.box(plot.area_of(cell).inset(3), {.fill = palette::tomato.faded(0.5f), .radius = tile_corner});
}

void CellPainter::draw_turf(Cell cell) const {
  const Vec2 centre = plot.centre_of(cell);
  const gfx::Art sod = art::sod.with(plot.tile_variant(cell));
  const float age = ui.motion() > 0 ? flourishes.age(cell) / lift_seconds : 1;
  if (is_bared(cell)) {
    if (age >= 1) return;
    const float left = 1 - gfx::ease_out(age);
    return ui.canvas.sprite(sod, centre - Vec2{0, 70 * gfx::ease_out(age)},
                            {.stretch = Vec2{left, left},
                             .rotation = (cell % 3 - 1) * age,
                             .tint = palette::white.faded(1 - age * age)});
  }
  if (std::ranges::contains(markings.pressed, cell))
    return ui.canvas.sprite(sod, centre + Vec2{0, 3},
                            {.stretch = {0.9f, 0.86f}, .flash = palette::ink.faded(0.22f)});
  const float grown = game.phase() == Phase::ready ? gfx::overshoot(age) : 1;
  ui.canvas.sprite(
      sod, centre,
      {.stretch = {grown, grown}, .flash = palette::paper.faded(cell == markings.hovered ? 0.3f : 0)});
}

void CellPainter::draw_flag(Cell cell) const {
  const float fallen = ui.motion() > 0 ? clamp01(flourishes.age(cell) / plant_seconds) : 1;
  const float squash = 0.3f * gfx::hop(2 * fallen - 1);
  const int flutter = static_cast<int>(ui.sway_time() * 2.5f + cell * 0.37f) % 2;
  ui.canvas.sprite(art::flag.with(flutter),
                   plot.centre_of(cell) + flag_foot - Vec2{0, 70 * (1 - gfx::ease_in(2 * fallen))},
                   {.stretch = {1 + squash, 1 - squash}});
}

void CellPainter::draw_chance(Cell cell) const {
  const double chance = markings.chances->of_mine[cell];
  const bool estimated = !markings.chances->exact && chance < 1;
  const std::string text = (estimated ? "~" : "") + std::to_string(whole_percent(chance));
  const bool dug = std::ranges::contains(game.blasted(), cell);
  // Turf that no number speaks of all has one chance, and would drown the figures that matter.
  const bool spoken_of = std::ranges::any_of(game.field().neighbours(cell),
                                             [this](Cell next) { return game.cover(next) == Cover::open; });
  const auto fade = ui.canvas.faded(dug || spoken_of ? 1 : 0.55f);
  ui.canvas.box(plot.area_of(cell).inset(dug ? 0 : 7),
                {.fill = risk_colour(chance), .radius = tile_corner, .border = dug ? 10.f : 0});
  ui.canvas.text(text, plot.centre_of(cell),
                 {text.size() > 2 ? 40.f : 50.f, Face::display, palette::ink, {}, gfx::Align::centre});
}

// Whatever may reach over the next cell.
void CellPainter::draw_standing(Cell cell) const {
  const Vec2 centre = plot.centre_of(cell);
  const bool flagged = game.cover(cell) == Cover::flag;
  const bool safe = markings.chances != nullptr && markings.chances->of_mine[cell] == 0;
  const bool proved_flag = flagged && markings.figures && markings.chances->of_mine[cell] == 1;
  if (markings.figures && !safe && !proved_flag) return draw_chance(cell);
  if (flagged || (game.phase() == Phase::won && flourishes.age(cell) >= 0)) {
    draw_flag(cell);
    if (game.phase() == Phase::lost && !game.board().is_mine(cell)) ui.canvas.sprite(art::cross, centre);
  } else if (is_bared(cell)) {
    const float risen =
        ui.motion() > 0 ? 0.86f * gfx::overshoot(flourishes.age(cell) / plant_seconds) : 0.86f;
    ui.canvas.sprite(bomb.picture, centre, {.stretch = {risen, risen}});
  } else if (safe) {
    draw_badge(ui.canvas, centre, safe_colour, ui::icons::check, 0.8f * gfx::overshoot(markings.shown));
  }
}

void CellPainter::draw_hint(const Hint& hint) const {
  const float pulse = std::sin(ui.sway_time() * 5);
  const bool pair = !hint.shared.empty();
  for (const Cell cell : hint.shared) {
    draw_stripes(ui.canvas, plot.area_of(cell));
    if (game.cover(cell) == Cover::flag) draw_flag(cell);
  }
  for (std::size_t index = 0; index < hint.numbers.size(); ++index) {
    const Cell number = hint.numbers[index];
    const bool boxed = pair && index == 1;
    const Colour colour = boxed ? box_colour : circle_colour;
    // The turf that each number speaks of is outlined in its colour.
    for (const Cell next :
         pair || hint.numbers.size() == 1 ? game.field().neighbours(number) : Neighbours()) {
      if (game.cover(next) == Cover::turf && !std::ranges::contains(hint.shared, next))
        ui.canvas.box(plot.area_of(next).inset(2), {.fill = palette::white.faded(0.28f),
                                                    .radius = tile_corner,
                                                    .border = 9,
                                                    .border_colour = colour});
    }
    draw_band(ui.canvas, plot.area_of(number).inset(boxed ? 3 : 0), boxed ? 6 : Plot::cell_side, colour);
  }
  for (const Cell cell : hint.safe) {
    const bool flagged = game.cover(cell) == Cover::flag;
    const gfx::Art& icon = hint.risk > 0 ? icons::die : ui::icons::check;
    draw_badge(ui.canvas, plot.centre_of(cell) + (flagged ? Vec2{22, 22} : Vec2{}),
               hint.risk > 0 ? palette::pig : safe_colour, icon, (flagged ? 0.7f : 1) + 0.06f * pulse);
  }
  for (const Cell cell : hint.mines)
    draw_badge(ui.canvas, plot.centre_of(cell), palette::corn, icons::flag, 1 + 0.06f * pulse);
}

void CellPainter::draw(Rect visible) const {
  Cells shown;
  const Rect near = visible.inset(-Plot::cell_side);
  std::ranges::copy_if(game.field().cells(), std::back_inserter(shown),
                       [&](Cell cell) { return near.contains(plot.centre_of(cell)); });
  for (const Cell cell : shown)
    if (is_bared(cell)) draw_floor(cell);
  for (const Cell cell : shown) draw_turf(cell);
  if (markings.veiled) return;
  for (const Cell cell : markings.figures ? Cells{} : game.blasted()) {
    ui.canvas.box(plot.area_of(cell).inset(-14),
                  {.fill = palette::tomato, .radius = tile_corner + 14, .border = 7});
    ui.canvas.sprite(art::crater, plot.centre_of(cell), {.stretch = {0.85f, 0.85f}});
    ui.canvas.sprite(bomb.stain, plot.centre_of(cell));
  }
  for (const Cell cell : shown)
    if (game.cover(cell) != Cover::open) draw_standing(cell);

  if (game.phase() == Phase::ready && game.setup().start != no_cell) {
    const float swell = 1 + 0.1f * std::sin(ui.sway_time() * 5);
    const auto swollen = ui.canvas.zoomed(plot.centre_of(game.setup().start), swell);
    draw_band(ui.canvas, plot.area_of(game.setup().start).inset(-16), Plot::cell_side, palette::corn);
    ui.canvas.sprite(art::start_mark, plot.centre_of(game.setup().start));
  }
  if (markings.hint != nullptr) draw_hint(*markings.hint);
  if (markings.cursor != no_cell)
    draw_band(ui.canvas, plot.area_of(markings.cursor).inset(-8), tile_corner + 6, palette::ink);
}

}  // namespace qm::mines
