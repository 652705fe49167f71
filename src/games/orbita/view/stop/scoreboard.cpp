#include "games/orbita/view/stop/scoreboard.hpp"

#include "games/orbita/view/actions.hpp"
#include "games/orbita/view/art/diagrams.hpp"
#include "games/orbita/view/art/pieces.hpp"
#include "games/orbita/view/parts/widgets.hpp"
#include "gfx/tween.hpp"
#include "ui/panels.hpp"
#include "ui/scroll.hpp"

namespace qm::orbita {
namespace {

using palette::light;
using palette::shade;
using Verdict = Reckoning::Verdict;

constexpr Colour alarm = rgb(0xFF8A80);
constexpr float step_height = 27;

void draw_bar(ui::Ui& ui, Rect area, float share, float promised) {
  const auto part = [&](float of_whole, Colour colour) {
    Rect filled = area.inset(2);
    filled.w = std::max(filled.h, filled.w * clamp01(of_whole));
    if (of_whole > 0.002f)
      ui.canvas.box(filled, {.fill = light(colour, 0.25f), .fill_bottom = colour, .radius = filled.h / 2});
  };
  ui.canvas.box(
      area,
      {.fill = ui.theme.ink, .radius = area.h / 2, .border = 1.5f, .border_colour = colours::dark_brass});
  part(ui.eased("score", "promised", clamp01(promised)),
       (promised >= 1 ? colours::good : colours::starlight).faded(0.45f));
  part(share, share >= 1 ? colours::good : colours::brass);
}

void draw_factor(ui::Ui& ui, Rect area, const std::string& value, const std::string& name, Colour colour,
                 float jolt) {
  const auto swollen = ui.canvas.zoomed(area.centre(), 1 + 0.14f * jolt * ui.motion());
  const Colour paint = light(colour, 0.5f * jolt);
  ui.canvas.box(area, {.fill = paint,
                       .fill_bottom = shade(paint, 0.3f),
                       .radius = 10,
                       .border = 2,
                       .border_colour = light(colour, 0.5f)});
  Rect inside = area.inset(6, 3);
  figure(ui, inside.cut_bottom(area.h > 50 ? 16 : 12), name, size::small_text, palette::white.faded(0.9f));
  figure(ui, inside, value, area.h > 60 ? 36 : size::title_text, palette::white);
}

std::string verdict_text(const ui::Translator& tr, const Reckoning& reckoning) {
  switch (reckoning.verdict) {
    case Verdict::idle: return tr("orbita.verdict.idle");
    case Verdict::passes: return tr("orbita.verdict.passes");
    case Verdict::loses: return tr("orbita.verdict.loses", {{"n", tr.exact(reckoning.missing)}});
    case Verdict::short_of_target: return tr("orbita.verdict.short", {{"n", tr.exact(reckoning.missing)}});
    case Verdict::counting: break;
  }
  return "";
}

// From the right of the row, which is left with the rest.
void draw_effects(ui::Ui& ui, Rect& row, const Step& step) {
  if (const std::string deed = deed_text(ui.tr, step); !deed.empty())
    row.cut_right(pill(ui, row.at(1, 0.5f), deed, colours::columns[2]), 4);
  gain_pills(ui, row, step.gain);
}

void draw_step(ui::Ui& ui, Rect row, const Step& step) {
  const Blurb source = source_blurb(ui.tr, step);
  ui.canvas.icon(source.picture, row.cut_left(row.h - 3, 6));
  draw_effects(ui, row, step);
  figure(ui, row, source.name, size::small_text, colours::ivory, Align::left);
}

// What there is to aim for, while nothing is picked.
void draw_pattern_table(Session& session, Rect inside, const State& state) {
  ui::Ui& ui = session.ui;
  const Laws laws = laws_of(state);
  const int rows_shown = std::min<int>(pattern_count, inside.h / step_height);
  const float height = std::min(34.f, inside.h / rows_shown);
  for (int index = 0; index < rows_shown; ++index) {
    const auto pattern = static_cast<Pattern>(index);
    const int level = laws.levels_count ? state.level(pattern) : 1;
    const Blurb blurb = pattern_blurb(ui.tr, pattern, level);
    const Points points = points_of(pattern, level, state.stars());
    Rect row = inside.cut_top(height);
    if (session.tips.pointed_at(ui, type_of(pattern).id, row)) session.tips.show(ui, row, blurb);
    ui.canvas.icon(
        pattern == Pattern::constellation ? art::constellation(state.constellation) : blurb.picture,
        row.cut_left(height - 3, 6));
    gain_pills(ui, row, {points.chips, points.mult});
    figure(ui, row,
           level > 1 ? ui.tr("orbita.level.named", {{"name", blurb.name}, {"n", ui.tr.amount(level)}})
           : pattern <= Pattern::bingo
               ? blurb.name + " • " + ui.tr.entry("orbita.pattern", type_of(pattern).id, "gist")
               : blurb.name,
           size::small_text, level > 1 ? colours::pale_brass : colours::mist, Align::left);
  }
}

}  // namespace

void draw_score(Session& session, Rect area, const State& state, double shown, double coming) {
  ui::Ui& ui = session.ui;
  const double target = state.now.target;
  const std::string stop = stop_name(ui.tr, state.stop);
  session.tips.spot(ui, "score", area, [&] {
    return Blurb{art::target, stop, room_name(ui.tr, state.room()),
                 ui.tr("orbita.target.text", {{"n", ui.tr.exact(target)}})};
  });
  Rect inside = glass_panel(ui, area);
  const Colour colour = shown >= target ? colours::good : colours::ivory;
  const bool strip = area.h < 70;
  draw_bar(ui,
           inside.cut_bottom(strip          ? 11
                             : area.h > 120 ? 20
                                            : 14,
                             strip ? 1 : 4),
           shown / target, (state.now.score + coming) / target);
  if (strip) {
    inside = inside.inset(area.w < 200 ? 0 : -5, 0);
    figure(ui, inside.cut_left(inside.w * 0.24f, 4),
           ui.tr("orbita.stop.short", {{"n", ui.tr.amount(state.stop)}}), size::small_text - 1, colours::mist,
           Align::left);
    return figure(ui, inside,
                  ui.tr("orbita.score.of", {{"score", ui.tr.exact(shown)}, {"target", ui.tr.exact(target)}}),
                  size::heading_text, colour, Align::right);
  }
  figure(ui, inside.cut_top(18), area.h > 120 ? ui.tr("orbita.score") : stop, size::small_text,
         colours::mist);
  figure(ui, inside.cut_bottom(area.h > 120 ? 32 : 20), ui.tr("orbita.target", {{"n", ui.tr.exact(target)}}),
         size::heading_text, colours::starlight);
  figure(ui, inside, ui.tr.exact(shown), 60, colour);
}

void draw_chances(Session& session, Rect area, const State& state) {
  ui::Ui& ui = session.ui;
  const Laws laws = laws_of(state);
  const auto draw = [&](std::string_view id, Rect half, const gfx::Art& icon, const std::string& text,
                        int left, const std::string& tip) {
    session.tips.spot(ui, id, half, [&] { return Blurb{icon, text, "", tip}; });
    Rect inside = glass_panel(ui, half).inset(4, 0);
    const float bump = 1 + 0.3f * clamp01(std::abs(ui.eased(id, "left", left, 8) - left)) * ui.motion();
    ui.canvas.icon(icon, inside.cut_left(38, 4), {.stretch = {bump, bump}});
    figure(ui, inside, text, size::heading_text, left > 1 ? colours::ivory : alarm);
  };
  draw("swaps", area.column(0, 2, 12), art::swap, ui.tr.plural("orbita.swaps_left", state.now.swaps),
       state.now.swaps, ui.tr("orbita.swap.tip", {{"n", ui.tr.amount(laws.swap_size)}}));
  draw("hands", area.column(1, 2, 12), art::hand, ui.tr.plural("orbita.hands_left", state.now.hands),
       state.now.hands, ui.tr("orbita.play.tip", {{"n", ui.tr.amount(laws.hand_size)}}));
}

bool draw_reckoning(ui::Ui& ui, Rect area, const Reckoning& reckoning) {
  const ui::Interaction touch = ui.interact("steps", area, {.last_resort = true});
  const Verdict verdict = reckoning.verdict;
  const Colour colour = verdict == Verdict::passes  ? colours::good
                        : verdict == Verdict::loses ? alarm
                                                    : colours::ivory;
  const bool decisive = verdict == Verdict::passes || verdict == Verdict::loses;
  ui::focus_ring(ui, touch, area);
  Rect inside =
      glass_panel(ui, area, decisive ? colour : mix(colours::dark_brass, colours::brass, touch.lit));

  const bool strip = area.h < 70;
  if (strip) inside = inside.inset(-10, 0);
  Rect factors = strip ? inside.cut_left(inside.w * 0.5f, 6) : inside.cut_top(inside.h * 0.46f, 2);
  const float sign = factors.w > 200 ? 32 : 18;
  const float each = (factors.w - sign) / 2;
  {
    const auto dimmed = ui.canvas.faded(verdict == Verdict::idle ? 0.55f : 1);
    draw_factor(ui, factors.cut_left(each), ui.tr.exact(reckoning.chips), ui.tr("orbita.chips"),
                colours::chips, reckoning.chips_jolt);
    draw_factor(ui, factors.cut_right(each), mult_text(ui.tr, reckoning.mult), ui.tr("orbita.mult"),
                colours::mult, reckoning.mult_jolt);
    figure(ui, factors, "×", size::title_text, colours::ivory);
  }
  const Rect corner =
      strip ? inside.cut_right(22, 2) : Rect::around(inside.at(1, 1) + Vec2{-8, -8}, {22, 22});
  ui.canvas.icon(art::sum, corner);
  if (verdict == Verdict::idle) {
    ui::label(ui, inside, verdict_text(ui.tr, reckoning),
              {.size = area.w > 220 && !strip ? size::body_text : size::small_text,
               .colour = colours::mist,
               .align = Align::centre});
  } else {
    figure(ui, inside.cut_bottom(strip ? 14 : 22).inset(strip ? 0 : 22, 0), verdict_text(ui.tr, reckoning),
           size::body_text, decisive ? colour : colours::mist);
  }
  if (verdict != Verdict::idle && (verdict != Verdict::counting || reckoning.score_jolt > 0)) {
    const auto swollen =
        ui.canvas.zoomed(inside.centre(), 1 + 0.3f * gfx::hop(reckoning.score_jolt) * ui.motion());
    figure(ui, inside, "= " + ui.tr.exact(reckoning.score), size::huge_text, colour);
  }

  const ui::Binding binding = ui.settings.binding(actions::steps);
  const ui::Device device = ui.input.device();
  const std::string& control = binding[device == ui::Device::gamepad ? ui::pad_slot : 0];
  if (ui.active() && !control.empty() && (device == ui::Device::gamepad || device == ui::Device::keyboard))
    ui::control_cap(ui, corner.at(0.5f, 1), control);
  if (touch.dwell_seconds > ui::Pointer::long_press_seconds) ui.show_tooltip(area, ui.tr("orbita.steps.tip"));
  return touch.activated || ui.take(actions::steps);
}

void draw_step_list(Session& session, Rect area, const State& state, std::span<const Step> steps) {
  ui::Ui& ui = session.ui;
  Rect inside = glass_panel(ui, area);
  if (steps.empty()) return draw_pattern_table(session, inside, state);
  // The last steps are the ones that multiply, so it is the first that give way.
  const int room = inside.h / step_height;
  if (std::ssize(steps) > room) {
    figure(ui, inside.cut_top(step_height),
           ui.tr.plural("orbita.steps.earlier", std::ssize(steps) - room + 1), size::small_text,
           colours::mist);
    steps = steps.last(room - 1);
  }
  for (const Step& step : steps) draw_step(ui, inside.cut_top(step_height), step);
}

bool steps_dialog(ui::Ui& ui, const Outcome& outcome, bool foreseen) {
  const bool narrow = ui.screen().w < 520;
  const float row_height = narrow ? 50 : 34;
  const std::string title = ui.tr(foreseen ? "orbita.steps.this_hand" : "orbita.steps.last_hand");
  FittedDialog dialog(ui, "orbita.steps", {.title = title, .size = {620, 860}});
  const auto product = [&ui](double chips, double mult) {
    return ui.tr.exact(chips) + " × " + mult_text(ui.tr, mult);
  };
  figure(ui, dialog.content.cut_bottom(44, size::gap),
         product(outcome.chips, outcome.mult) + " = " + ui.tr.exact(outcome.score), size::title_text,
         ui.theme.ink);
  {
    ui::Scroll scroll(ui, "list", dialog.content, {.focusable = true});
    for (const Step& step : outcome.steps) {
      Rect row = ui::well(ui, scroll.column.cut_top(row_height, 3)).inset(-7, -5);
      const Blurb source = source_blurb(ui.tr, step);
      ui.canvas.icon(source.picture, row.cut_left(row.h - 3, 6));
      const Rect name = narrow ? row.cut_top(row.h / 2) : row.cut_left(row.w * 0.42f);
      figure(ui, name, source.name, size::small_text, ui.theme.ink, Align::left);
      figure(ui, narrow ? row.cut_left(row.w * 0.4f, 4) : row.cut_right(row.w * 0.36f, 6),
             product(step.chips, step.mult), size::small_text, ui.theme.soft_ink,
             narrow ? Align::left : Align::right);
      draw_effects(ui, row, step);
    }
    dialog.fit(scroll);
  }
  return dialog.closed() || ui.take(actions::steps);
}

}  // namespace qm::orbita
