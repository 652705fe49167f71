#include "games/orbita/view/stop/payout.hpp"

#include "audio/mixer.hpp"
#include "games/orbita/view/actions.hpp"
#include "games/orbita/view/art/pieces.hpp"
#include "games/orbita/view/parts/widgets.hpp"
#include "games/orbita/view/sounds.hpp"
#include "gfx/tween.hpp"
#include "ui/panels.hpp"
#include "ui/scroll.hpp"

namespace qm::orbita {
namespace {

constexpr float row_height = 44;
constexpr float seconds_between_rows = 0.16f;

void draw_row(ui::Ui& ui, Rect area, const Step& step) {
  const Blurb source = source_blurb(ui.tr, step);
  Rect row = ui::well(ui, area).inset(-4, -4);
  ui.canvas.icon(source.picture.with(step.source.kind == Source::Kind::guardian ? 2 : source.picture.variant),
                 row.cut_left(row.h, size::gap));
  if (step.gain.coins == 0) {
    row.cut_right(pill(ui, row.at(1, 0.5f), deed_text(ui.tr, step), colours::columns[2]), size::gap);
  } else {
    ui.canvas.icon(art::coin, row.cut_right(28, 4));
    figure(ui, row.cut_right(48, 4), "+" + ui.tr.amount(step.gain.coins), size::heading_text, ui.theme.ink,
           Align::right);
  }
  ui::label(ui, row, source.name, {.size = size::small_text + 1});
}

}  // namespace

void payout_dialog(Session& session) {
  ui::Ui& ui = session.ui;
  const Action collect{Action::Kind::collect};
  const std::vector<Step> steps = session.run().preview(collect)->steps;
  const StopState& now = session.state().now;
  const int guardian = session.state().guardian_here();
  const float portrait = guardian == none || ui.screen().h < 600 ? 0 : 130;
  const std::string title = ui.tr(guardian != none ? "orbita.payout.guardian" : "orbita.payout.title");
  ui::Dialog dialog(ui, "orbita.payout",
                    {.title = title,
                     .size = {460, ui::Dialog::trim.y + 120 + portrait + (row_height + 4) * steps.size()},
                     .closable = false,
                     .sound = &sounds::page});
  if (!session.watched) ui.wait_for_lull();
  if (portrait > 0) {
    const float reeling = gfx::wobble(ui.layer_age() / 1.2f) * ui.motion();
    ui.canvas.icon(guardian_blurb(ui.tr, guardian).picture.with(2), dialog.content.cut_top(portrait),
                   {.rotation = 0.3f * reeling});
  }
  figure(ui, dialog.content.cut_top(36, size::gap),
         ui.tr("orbita.score.of", {{"score", ui.tr.exact(now.score)}, {"target", ui.tr.exact(now.target)}}),
         size::title_text, ui.theme.good_ink);
  const Rect button = dialog.content.cut_bottom(56, size::margin);

  int coins = 0;
  {
    ui::Scroll scroll(ui, "pay", dialog.content, {.focusable = true});
    for (int index = 0; const Step& step : steps) {
      const float shown = (ui.layer_age() - seconds_between_rows * ++index) / seconds_between_rows;
      float& heard = ui.remembered("pay", "heard");
      if (shown > 0 && heard < index)
        ui.mixer.play(step.gain.coins > 0 ? sounds::coin : sounds::grow, {.pitch = 1 + 0.08f * heard++});
      const auto fade = ui.canvas.faded(gfx::ease_out(shown));
      draw_row(ui,
               scroll.column.cut_top(row_height, 4).moved({24 * (1 - gfx::ease_out(shown)) * ui.motion(), 0}),
               step);
      coins += step.gain.coins;
    }
  }
  const ui::Button look{.text = ui.tr.plural("orbita.payout.collect", coins),
                        .icon = art::coin,
                        .look = ui::Look::primary,
                        .preferred = true,
                        .silent = true};
  if (!action_button(ui, "collect", button, actions::play, look)) return;
  session.learn(Lesson::first_stop);
  if (session.act(collect)) ui.play(sounds::buy);
}

}  // namespace qm::orbita
