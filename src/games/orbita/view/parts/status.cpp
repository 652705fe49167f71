#include "games/orbita/view/parts/status.hpp"

#include "games/orbita/rules/guardians.hpp"
#include "games/orbita/view/actions.hpp"
#include "games/orbita/view/art/pictures.hpp"
#include "games/orbita/view/art/pieces.hpp"
#include "games/orbita/view/parts/widgets.hpp"
#include "gfx/tween.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"

namespace qm::orbita {
namespace {

// Narrower than this, a panel is only its picture.
constexpr float least_for_words = 120;
constexpr float portrait = 84;
constexpr float panel_text = 15;

Blurb room_guardian(const ui::Translator& tr, const State& state) {
  const bool here = state.guardian_here() != none;
  Blurb blurb = guardian_blurb(tr, here ? state.guardian_here() : state.guardian);
  blurb.kind = here ? tr(state.phase == Phase::shop ? "orbita.guardian.next" : "orbita.guardian.here")
                    : tr("orbita.guardian.waits", {{"n", tr.amount(state.guardian_stop())}});
  return blurb;
}

void draw_route_stop(ui::Ui& ui, Rect area, const State& state, int stop) {
  const bool passed = stop <= state.stops_passed();
  const bool here = stop == state.stop;
  const Rect label = area.cut_bottom(20);
  const float radius = area.h / 2 - 2;
  if (here) ui.canvas.circle(area.centre(), radius + 3, {.fill = colours::starlight});
  if (stop == state.guardian_stop()) {
    ui.canvas.icon(art::guardian(guardians()[state.guardian].id).with(passed ? 2 : 0), area.inset(-2));
  } else {
    ui.canvas.circle(
        area.centre(), radius,
        {.fill = passed ? ui.theme.primary : colours::blue, .border = 2, .border_colour = colours::brass});
    if (passed) ui.canvas.icon(ui::icons::check, area.inset(8));
    if (!passed)
      figure(ui, area.centred({area.h * 0.7f, area.h}), ui.tr.amount(stop), size::body_text, colours::ivory);
  }
  figure(ui, label, ui.tr.exact(target_of(state, stop)), size::small_text,
         here ? colours::starlight : colours::mist);
}

}  // namespace

void draw_route(Session& session, Rect area, const State& state) {
  ui::Ui& ui = session.ui;
  Rect inside = glass_panel(ui, area);
  Rect title = inside.cut_top(26, 4);
  figure(ui, title.cut_right(title.w * 0.4f, size::gap), stop_name(ui.tr, state.stop), size::small_text,
         colours::mist, Align::right);
  figure(ui, title, room_name(ui.tr, state.room()), size::heading_text, colours::pale_brass, Align::left);
  const float middle = inside.y + (inside.h - 20) / 2;
  ui.canvas.line({inside.at(1 / 6.f, 0).x, middle}, {inside.at(5 / 6.f, 0).x, middle}, 3,
                 colours::dark_brass);
  for (int i = 0; i < stops_per_room; ++i)
    draw_route_stop(ui, inside.column(i, stops_per_room), state, state.room() * stops_per_room + i + 1);
}

float guardian_height(ui::Ui& ui, const State& state, float width) {
  return std::max(portrait,
                  blurb_height(ui, room_guardian(ui.tr, state), width - portrait - 36, panel_text)) +
         20;
}

void draw_guardian(Session& session, Rect area, const State& state, float stir) {
  ui::Ui& ui = session.ui;
  Blurb blurb = room_guardian(ui.tr, state);
  const bool here = state.guardian_here() != none;
  const bool beaten = here && state.stops_passed() == state.stop;
  Rect face = area;
  if (area.w < least_for_words) {
    session.tips.spot(ui, "guardian", area, [&blurb] { return blurb; });
  } else {
    Rect inside = glass_panel(ui, area, here ? colours::mult : colours::dark_brass);
    face = inside.cut_left(portrait, size::gap);
    draw_blurb_words(ui, inside.centred({inside.w, blurb_height(ui, blurb, inside.w, panel_text)}), blurb,
                     Ground::glass, Align::left, panel_text);
  }
  const float bulk = 1 + 0.25f * gfx::hop(stir) * ui.motion();
  ui.canvas.icon(blurb.picture.with(beaten ? 2 : blink(ui, 1.3f)),
                 face.inset(area.w < least_for_words ? -3 : 0),
                 {.stretch = {bulk, bulk}, .rotation = here ? 0.04f * std::sin(ui.sway_time() * 1.6f) : 0});
}

void draw_constellation(Session& session, Rect area, const State& state) {
  ui::Ui& ui = session.ui;
  Blurb blurb = constellation_blurb(ui.tr, state);
  session.tips.spot(ui, "constellation", area, [&blurb] { return blurb; });
  if (area.w < least_for_words) return ui.canvas.icon(blurb.picture, area);
  Rect inside = glass_panel(ui, area);
  ui.canvas.icon(blurb.picture, inside.cut_left(portrait, size::gap));
  const bool done = state.phase != Phase::shop && covers(state.marked(), state.stars());
  figure(ui, inside.row(0, 3), blurb.name, size::body_text, colours::pale_brass, Align::left);
  figure(ui, inside.row(1, 3), blurb.kind, size::small_text - 1, colours::mist, Align::left);
  figure(ui, inside.row(2, 3), done ? ui.tr("orbita.constellation.done") : blurb.status, size::small_text,
         done ? colours::good : colours::ivory, Align::left);
}

void draw_purse(Session& session, Rect area, const State& state) {
  ui::Ui& ui = session.ui;
  session.tips.spot(ui, "coins", area, [&] {
    const Laws laws = laws_of(state);
    return Blurb{
        art::coin, ui.tr("orbita.coins"), "",
        ui.tr(laws.interest_cap > 0 ? "orbita.coins.text" : "orbita.coins.no_interest",
              {{"n", ui.tr.amount(laws.coins_per_interest)}, {"most", ui.tr.amount(laws.interest_cap)}})};
  });
  const float shown = ui.eased("coins", "shown", state.coins, 9);
  const float bump = 1 + 0.2f * clamp01(std::abs(shown - state.coins)) * ui.motion();
  Rect inside = glass_panel(ui, area).inset(area.w < least_for_words ? -3 : 0, 0);
  ui.canvas.icon(art::coin, inside.cut_left(std::min({inside.h, inside.w * 0.45f, 36.f}), 2),
                 {.stretch = {bump, bump}});
  figure(ui, inside, ui.tr.amount(std::round(shown)),
         area.w < least_for_words ? size::heading_text : size::title_text, colours::coins);
}

void globe_button(Session& session, Rect area, const State& state) {
  ui::Ui& ui = session.ui;
  const std::string count =
      ui.tr.amount(state.phase == Phase::shop ? state.balls.size() : state.now.globe.size());
  const bool wide = area.w > 2 * size::control;
  const ui::Button look{.text = wide ? count : "",
                        .icon = art::globe("glass"),
                        .tooltip = ui.tr("orbita.globe.tip"),
                        .last_resort = true};
  if (action_button(ui, "globe", area, actions::globe, look)) session.open(Overlay::globe);
}

void rules_button(Session& session, Rect area) {
  if (session.watched) return;
  const ui::Button look{.icon = art::book, .tooltip = session.ui.tr("orbita.rules"), .last_resort = true};
  if (action_button(session.ui, "rules", area, actions::rules, look)) session.open(Overlay::rules);
}

void menu_button(Session& session, Rect area) {
  if (session.watched) return;
  ui::Ui& ui = session.ui;
  const ui::Button look{.icon = ui::icons::pause, .tooltip = ui.tr("orbita.menu"), .last_resort = true};
  if (action_button(ui, "menu", area, actions::menu, look)) session.open(Overlay::menu);
}

void draw_hint(ui::Ui& ui, Rect area, const std::string& text) {
  float& age = ui.remembered(text, "age");
  age += ui.seconds();
  const auto pop =
      ui.canvas.zoomed(area.centre(), mix(1, mix(0.9f, 1, gfx::overshoot(age * 5)), ui.motion()));
  Rect inside = ui::card(ui, area).inset(-4, -3);
  if (area.w > 240)
    ui.canvas.icon(art::guide.with(blink(ui, 2)), inside.cut_left(area.h > 110 ? 76 : 44, size::gap));
  ui::paragraph(ui, "hint", inside, text,
                {.size = area.h > 110 && area.w > 240 ? size::body_text : size::small_text});
}

void point_at(ui::Ui& ui, std::string_view control) {
  const auto found = std::ranges::find(ui.controls(), control, &ui::Control::id);
  if (!ui.active() || found == ui.controls().end()) return;
  // A wide button may have a tag over its middle.
  const Vec2 tip = found->area.at(found->area.w > 100 ? 0.86f : 0.5f, 0.12f);
  const Vec2 at{ui.eased("finger", "x", tip.x, 12), ui.eased("finger", "y", tip.y, 12)};
  const float bob = 5 * std::sin(ui.sway_time() * 6);
  ui.canvas.sprite(ui::icons::finger, at + Vec2{-3, -18 + bob}, {.scale = 0.42f, .rotation = gfx::pi});
}

}  // namespace qm::orbita
