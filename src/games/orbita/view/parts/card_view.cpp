#include "games/orbita/view/parts/card_view.hpp"

#include "games/orbita/rules/ornaments.hpp"
#include "games/orbita/view/art/pictures.hpp"
#include "games/orbita/view/art/pieces.hpp"
#include "games/orbita/view/parts/widgets.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"

namespace qm::orbita {
namespace {

using palette::light;
using palette::shade;

constexpr float landing_seconds = 0.22f;
constexpr float flash_seconds = 0.45f;
// Duque, Terno, Quadra and Bingo, each wider than the last.
constexpr Colour beam_colours[] = {rgb(0x6FD3FF), rgb(0x7BE08A), rgb(0xFF8FD0), colours::starlight};

}  // namespace

void CardView::flash(Cells cells) {
  for (const int cell : Members(cells)) flash_[cell] = 1;
}

int CardView::draw(Session& session, Rect area, const State& state, const CardLook& look) {
  ui::Ui& ui = session.ui;
  const Laws laws = laws_of_stop(state);
  const Cells marks = look.shows_marks ? state.marked() : 0;
  cheer_.advance(ui.seconds());
  for (int cell = 0; cell < cell_count; ++cell) {
    const float change = drawn_before_ ? ui.seconds() / landing_seconds : 1;
    landed_[cell] = clamp01(landed_[cell] + (has(marks, cell) ? change : -change / 2));
    flash_[cell] = std::max(0.f, flash_[cell] - ui.seconds() / flash_seconds);
  }
  drawn_before_ = true;

  draw_frame(ui, area);
  for (int cell = 0; cell < cell_count; ++cell) draw_ground(ui, cell, state, look, laws);
  draw_constellation(ui, state, marks);
  draw_beams(ui, state, look, marks | laws.free_cells());
  for (const int cell : Members(numbered_cells)) draw_number(ui, cell, state, look);
  const float bounce = 1 + 0.25f * gfx::wobble(cheer_.progress()) * ui.motion() + 0.15f * flash_[sun_cell];
  ui.canvas.sprite(
      art::sun.with(!laws.sun_free     ? 3
                    : cheer_.running() ? 2
                                       : blink(ui)),
      centre_of(sun_cell),
      {.scale = pitch() / 104, .stretch = {bounce, bounce}, .rotation = 0.06f * std::sin(ui.sway_time())});

  int pressed = none;
  hovered_ = none;
  for (int cell = 0; cell < cell_count; ++cell) {
    draw_emblems(ui, cell, state, laws);
    if (interact(session, cell, state, look)) pressed = cell;
  }
  return pressed;
}

void CardView::draw_frame(ui::Ui& ui, Rect area) {
  gfx::Canvas& canvas = ui.canvas;
  const float rim = std::max(4.f, area.w * 0.018f);
  const float corner = area.w * 0.05f;
  canvas.box(area.inset(rim / 2), {.fill = colours::deep, .fill_bottom = colours::night, .radius = corner});
  canvas.box(area.inset(-1.5f), {.radius = corner + 1, .border = rim + 3, .border_colour = ui.theme.ink});
  canvas.box(area, {.radius = corner, .border = rim, .border_colour = colours::brass});
  canvas.box(area.inset(0.5f),
             {.radius = corner, .border = rim * 0.35f, .border_colour = colours::pale_brass});

  Rect inside = area.inset(rim * 1.5f);
  grid_ = inside.cut_bottom(inside.w);
  for (int column = 0; column < card_side; ++column) {
    const Rect tab = inside.column(column, card_side).inset(pitch() * 0.04f, 1);
    const Colour colour = colours::columns[column];
    canvas.box(tab,
               {.fill = light(colour, 0.12f), .fill_bottom = shade(colour, 0.2f), .radius = tab.h * 0.35f});
    canvas.text(column_letters.substr(column, 1), tab.centre(),
                {std::round(tab.h * 0.8f), Face::display, palette::white, {}, Align::centre});
  }
}

void CardView::draw_ground(ui::Ui& ui, int cell, const State& state, const CardLook& look,
                           const Laws& laws) const {
  const Rect area = cell_area(cell).inset(pitch() * 0.04f);
  const bool dead = has(look.gone | laws.sealed, cell);
  const Colour base = dead                                     ? colours::night
                      : has(inner_orbit | bit(sun_cell), cell) ? light(colours::blue, 0.06f)
                                                               : colours::blue;
  const Colour fill = mix(base, colours::starlight, 0.7f * flash_[cell]);
  const bool engraved = state.engravings[cell] != none;
  ui.canvas.box(area, {.fill = fill,
                       .fill_bottom = mix(fill, colours::night, 0.35f),
                       .radius = pitch() * 0.16f,
                       .border = engraved ? 2.f : 1.f,
                       .border_colour = engraved ? colours::brass : colours::glass.faded(0.16f)});
}

void CardView::draw_constellation(ui::Ui& ui, const State& state, Cells marks) const {
  const Constellation& figure = constellations[state.constellation];
  const bool whole = covers(marks, figure.cells());
  for (int i = 1; i < figure.path_length; ++i) {
    const Vec2 from = centre_of(figure.path[i - 1]);
    const Vec2 to = centre_of(figure.path[i]);
    // Dotted, so that it is never taken for a line that scores, and clear of the numbers at its ends.
    const int dots = std::max(2.f, distance(from, to) / pitch() * 7);
    for (int dot = 0; dot <= dots; ++dot) {
      const Vec2 at = mix(from, to, static_cast<float>(dot) / dots);
      const Vec2 nearest = centre_of(cell_at((at.y - grid_.y) / pitch(), (at.x - grid_.x) / pitch()));
      if (distance(at, nearest) > pitch() * 0.27f)
        ui.canvas.circle(at, pitch() * (whole ? 0.028f : 0.019f),
                         {.fill = colours::starlight.faded(whole ? 1 : 0.6f)});
    }
  }
}

// A broken diagonal is drawn in its two pieces.
void CardView::draw_beam(ui::Ui& ui, int line, Cells cells, Colour colour, float width) const {
  const int first = *Members(cells);
  const int last = std::bit_width(cells) - 1;
  int previous = none;
  for (const int cell : Members(lines[line])) {
    if (cell < first || cell > last) continue;
    if (previous != none) {
      const Vec2 from = centre_of(previous);
      const Vec2 to = centre_of(cell);
      if (std::abs(column_of(cell) - column_of(previous)) <= 1) {
        ui.canvas.line(from, to, width, colour);
      } else {
        const Vec2 out = Vec2{from.x > to.x ? 1.f : -1.f, 1} * pitch() * 0.45f;
        ui.canvas.line(from, from + out, width, colour);
        ui.canvas.line(to - out, to, width, colour);
      }
    }
    previous = cell;
  }
}

void CardView::draw_beams(ui::Ui& ui, const State& state, const CardLook& look, Cells marks) {
  beamed_ = 0;
  const Colour settled = mix(colours::blue, colours::brass, 0.7f);
  for (const int line : Members(laws_of_stop(state).lines))
    if (covers(marks, lines[line])) draw_beam(ui, line, lines[line], settled, pitch() * 0.1f);

  const float pulse = 0.5f + 0.5f * std::sin(ui.sway_time() * 5);
  // The widest first, so that a Duque still shows on top of its Bingo.
  for (int pattern = pattern_count - 1; pattern >= 0; --pattern) {
    for (const Step& step : look.steps) {
      if (step.source.kind != Source::Kind::pattern || step.source.what != pattern) continue;
      if (step.source.place != none)
        beamed_ |= lines[step.source.place] & (std::bit_ceil(step.cells + 1) - bit(*Members(step.cells)));
      if (step.source.place == none) {
        for (const int cell : Members(step.cells))
          ui.canvas.box(cell_area(cell).inset(pitch() * 0.03f),
                        {.radius = pitch() * 0.17f, .border = 3, .border_colour = colours::starlight});
        continue;
      }
      const float width =
          pitch() * (pattern == static_cast<int>(Pattern::bingo) ? 0.3f : 0.08f + 0.035f * pattern);
      draw_beam(ui, step.source.place, step.cells, ui.theme.ink, width + 4);
      draw_beam(ui, step.source.place, step.cells, light(beam_colours[pattern], 0.3f * pulse), width);
    }
  }
}

void CardView::draw_number(ui::Ui& ui, int cell, const State& state, const CardLook& look) {
  gfx::Canvas& canvas = ui.canvas;
  const Vec2 centre = centre_of(cell);
  const Colour column = colours::columns[column_of(cell)];
  const float landed = landed_[cell];
  const bool promised = has(look.promised, cell);
  Colour ink = has(look.gone, cell) ? colours::mist.faded(0.35f) : colours::mist;

  if (promised) {
    const float swell = 1 + 0.03f * std::sin(ui.sway_time() * 5);
    canvas.circle(centre, pitch() * 0.38f * swell,
                  {.fill = colours::starlight, .border = 2, .border_colour = ui.theme.ink});
    canvas.circle(centre, pitch() * 0.31f * swell,
                  {.fill = colours::ivory, .border = pitch() * 0.05f, .border_colour = column});
    ink = ui.theme.ink;
  } else if (has(look.offered, cell)) {
    const float radius = pitch() * (has(look.pointed, cell) ? 0.38f : 0.33f);
    canvas.circle(centre, radius,
                  {.fill = mix(column, colours::night, 0.78f),
                   .border = pitch() * 0.05f,
                   .border_colour = light(column, has(look.pointed, cell) ? 0.9f : 0.2f)});
    ink = palette::white;
  } else if (has(beamed_, cell)) {
    // A beam passes under the number, and never strikes it out.
    canvas.circle(centre, pitch() * 0.27f, {.fill = colours::deep});
  }
  if (landed > 0) {
    const float bulk =
        (has(state.marked(), cell) ? mix(1.7f, 1, gfx::overshoot(landed)) : landed) + 0.14f * flash_[cell];
    const float shown = mix(1, bulk, ui.motion());
    canvas.sprite(art::mark, centre,
                  {.scale = pitch() / 112,
                   .stretch = {shown, shown},
                   .tint = palette::white.faded(clamp01(landed * 3)),
                   .flash = palette::white.faded(0.6f * flash_[cell])});
    if (landed > 0.3f) ink = ui.theme.ink;
  }
  canvas.text(std::to_string(state.card[cell]), centre,
              {std::round(pitch() * 0.35f), Face::display, ink, {}, Align::centre});
}

void CardView::draw_emblems(ui::Ui& ui, int cell, const State& state, const Laws& laws) const {
  const Rect area = cell_area(cell);
  const Vec2 extent = Vec2{1, 1} * pitch() * 0.34f;
  if (has(state.stars(), cell))
    ui.canvas.icon(art::star, Rect::around(area.at(0.17f, 0.17f), extent),
                   {.rotation = 0.15f * std::sin(ui.sway_time() * 2 + cell)});
  if (state.engravings[cell] != none) {
    ui.canvas.icon(art::engraving(engravings()[state.engravings[cell]].id),
                   Rect::around(area.at(0.81f, 0.81f), extent * 1.1f),
                   {.tint = palette::white.faded(laws.ornaments_work ? 1 : 0.35f)});
  }
  const bool in_stop = state.phase == Phase::stop && !has(state.marked(), cell);
  for (const Ball ball : state.now.tray) {
    if (in_stop && ball.finish != 0 && ball.number == state.card[cell])
      ui.canvas.icon(art::ball(finishes()[ball.finish].id).with(column_of(cell)),
                     Rect::around(area.at(0.18f, 0.82f), extent * 1.1f));
  }
  if (has(laws.sealed, cell)) ui.canvas.icon(ui::icons::lock, Rect::around(area.at(0.82f, 0.19f), extent));
}

bool CardView::interact(Session& session, int cell, const State& state, const CardLook& look) {
  ui::Ui& ui = session.ui;
  const std::string id = "cell." + std::to_string(cell);
  const Rect area = cell_area(cell);
  const bool engraved = state.engravings[cell] != none;
  const bool live = look.choosing ? cell != sun_cell : has(look.offered, cell);
  const ui::Interaction touch = ui.interact(
      id, area, {.last_resort = !look.choosing, .focusable = look.choosing || engraved, .passive = !live});
  ui::focus_ring(ui, touch, area.inset(5), pitch() * 0.12f);
  if (touch.hovered) hovered_ = cell;
  if (!live && ui.input.pointer().tapped && ui.pressed_within(area)) session.tips.pin(id);
  // The engraving that is being placed has its words beside the card.
  const bool explained = look.choosing && has(look.promised, cell);
  if (explained || !session.tips.wanted(ui, id, touch, touch.focused ? 0.2f : Tips::unhurried))
    return touch.activated;

  if (engraved) {
    session.tips.show(ui, area, engraving_blurb(ui.tr, state.engravings[cell]));
  } else if (cell == sun_cell) {
    const bool free = laws_of_stop(state).sun_free;
    session.tips.show(ui, area,
                      {art::sun.with(free ? 0 : 3), ui.tr("orbita.sun"), "",
                       ui.tr(free ? "orbita.sun.free" : "orbita.sun.dark")});
  } else if (has(look.gone, cell)) {
    session.tips.show(ui, area, {art::swap, ball_name(state.card[cell]), "", ui.tr("orbita.ball.gone")});
  } else if (has(state.stars(), cell) && !live) {
    session.tips.show(ui, area, constellation_blurb(ui.tr, state));
  }
  return touch.activated;
}

}  // namespace qm::orbita
