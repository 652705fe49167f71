#include "games/orbita/view/menus/title.hpp"

#include "audio/mixer.hpp"
#include "games/orbita/view/art/pictures.hpp"
#include "games/orbita/view/art/pieces.hpp"
#include "games/orbita/view/art/scenery.hpp"
#include "games/orbita/view/parts/widgets.hpp"
#include "games/orbita/view/sounds.hpp"
#include "gfx/brush.hpp"
#include "ui/icons.hpp"

namespace qm::orbita {
namespace {

// Five balls go round `centre` on a tilted ring. Each call draws the half that is behind, or in front.
void draw_orbit(ui::Ui& ui, Vec2 centre, Vec2 radii, float ball_radius, bool front) {
  constexpr int segments = 48;
  constexpr std::array numbers{7, 22, 33, 51, 69};
  const auto at = [&](float angle) {
    const Vec2 flat = gfx::direction(angle) * radii;
    return centre + Vec2{flat.x, flat.y - 0.1f * flat.x};
  };
  for (int i = 0; i < segments / 2; ++i) {
    const float from = (i + (front ? 0 : segments / 2.f)) * gfx::full_turn / segments;
    ui.canvas.line(at(from), at(from + gfx::full_turn / segments), ball_radius * 0.16f,
                   front ? colours::brass : colours::dark_brass);
  }
  for (int i = 0; i < card_side; ++i) {
    const float angle = ui.sway_time() * 0.45f + i * gfx::full_turn / card_side + 0.3f;
    if ((std::sin(angle) > 0) != front) continue;
    const auto nearer = ui.canvas.zoomed(at(angle), 0.85f + 0.15f * std::sin(angle));
    draw_ball(ui, art::ball("plain").with(i), numbers[i], at(angle), ball_radius);
  }
}

void draw_logo(ui::Ui& ui, Rect area) {
  const float height = std::min(area.h * 0.52f, area.w * 0.19f);
  const Vec2 centre = area.at(0.5f, 0.42f);
  const Vec2 radii{height * 2.4f, height * 0.72f};
  const std::string name = ui.tr("game.orbita.name");
  draw_orbit(ui, centre, radii, height * 0.24f, false);
  gfx::TextStyle style{std::round(height), Face::display, colours::dark_brass, ui.theme.ink, Align::centre};
  ui.canvas.text(name, centre + Vec2{0, height * 0.06f}, style);
  style.colour = colours::pale_brass;
  ui.canvas.text(name, centre, style);
  draw_orbit(ui, centre, radii, height * 0.24f, true);
}

void draw_choices(Session& session, Rect area, float row, bool& story) {
  ui::Ui& ui = session.ui;
  const ui::Translator& tr = ui.tr;
  const bool resumes = session.has_open_run();
  Rect first = area.cut_top(row + 12, size::gap);
  if (resumes) {
    const ui::Button look{.text = tr("orbita.continue", {{"n", tr.amount(session.state().stop)}}),
                          .icon = ui::icons::play,
                          .look = ui::Look::primary,
                          .preferred = true};
    if (ui::button(ui, "continue", first.cut_left(first.w * 0.6f, size::gap), look)) session.playing = true;
  }
  const ui::Button fresh{.text = tr("orbita.new_run"),
                         .icon = resumes ? gfx::Art{} : ui::icons::play,
                         .look = resumes ? ui::Look::plain : ui::Look::primary,
                         .preferred = !resumes};
  if (ui::button(ui, "new_run", first, fresh)) session.open(Overlay::new_run);

  Tiles tiles(area, {area.w / 2 - size::gap, row});
  const bool played_today = session.career.daily(session.today()) != nullptr;
  const Rect daily = tiles.next();
  if (ui::button(ui, "daily", daily, {tr("orbita.daily"), art::calendar})) session.open(Overlay::daily);
  if (!played_today) ui::badge(ui, daily.at(1, 0) + Vec2{-8, 4}, "!");
  if (ui::button(ui, "seed", tiles.next(), {tr("orbita.seed"), art::seed})) session.open(Overlay::seed);
  if (ui::button(ui, "collection", tiles.next(), {tr("orbita.collection"), art::cabinet}))
    session.open(Overlay::collection);
  if (ui::button(ui, "logbook", tiles.next(), {tr("orbita.logbook"), art::logbook}))
    session.open(Overlay::logbook);
  if (ui::button(ui, "rules", tiles.next(), {tr("orbita.rules"), art::book})) session.open(Overlay::rules);
  story = ui::button(ui, "story", tiles.next(), {tr("orbita.story"), art::guide});
}

}  // namespace

TitleRequest title_screen(Session& session) {
  ui::Ui& ui = session.ui;
  ui.begin_layer("orbita.title");
  ui.mixer.play_tune(&sounds::hill_tune);
  const Rect screen = ui.screen();
  ui.canvas.layer("orbita.hill", screen,
                  [&screen](Painter& painter) { art::paint_hill(painter, screen.size()); });
  glints(ui);

  const float row = screen.h < 700 ? size::control : 56;
  const float menu_height = 4 * (row + size::gap) + 4 + 24;
  Rect room = screen.inset(size::gap);
  if (ui.upright()) {
    room.cut_top(room.h * 0.3f);
    room = room.centred({460, menu_height + 130});
  } else {
    room = room.cut_right(room.w * 0.6f).centred({ui.low() ? 380.f : 500.f, menu_height + 210});
  }
  const Rect menu = room.cut_bottom(menu_height);
  draw_logo(ui, room);
  glass_panel(ui, menu, colours::brass);
  bool story = false;
  draw_choices(session, menu.inset(12), row, story);

  Rect corner = screen.inset(size::gap).cut_top(size::control);
  const bool leave =
      ui::button(ui, "leave", corner.cut_left(size::control, size::gap),
                 {.icon = ui::icons::home, .tooltip = ui.tr("orbita.to_fair"), .last_resort = true});
  if (ui::button(ui, "settings", corner.cut_left(size::control),
                 {.icon = ui::icons::gear, .tooltip = ui.tr("game.settings.name"), .last_resort = true}))
    session.open(Overlay::settings);
  return story                              ? TitleRequest::story
         : leave || ui.take(ui::Step::back) ? TitleRequest::leave
                                            : TitleRequest::stay;
}

void draw_orbita_miniature(ui::Ui& ui, Rect area) {
  constexpr float width = 300;
  const auto inside = ui.canvas.placed(area.origin(), area.w / width);
  const Rect scene{0, 0, width, area.h * width / area.w};
  ui.canvas.box(scene, {.fill = colours::night, .fill_bottom = colours::blue});
  gfx::Scatter scatter(3);
  for (int i = 0; i < 22; ++i) {
    const float shine = 0.65f + 0.35f * std::sin(ui.sway_time() * 2 + i * 1.9f);
    ui.canvas.sprite(
        art::twinkle, scatter.in(scene.inset(10)),
        {.scale = i % 3 == 0 ? 0.16f : 0.09f, .stretch = {shine, shine}, .tint = colours::starlight});
  }
  const Vec2 centre = scene.at(0.5f, 0.55f);
  const Vec2 radii{118, scene.h * 0.22f};
  draw_orbit(ui, centre, radii, 25, false);
  ui.canvas.sprite(art::sun.with(blink(ui)), centre - Vec2{0, 8},
                   {.scale = 0.95f, .rotation = 0.08f * std::sin(ui.sway_time())});
  draw_orbit(ui, centre, radii, 25, true);
}

}  // namespace qm::orbita
