#include "games/orbita/view/menus/pause_menu.hpp"

#include "games/orbita/view/actions.hpp"
#include "games/orbita/view/art/pieces.hpp"
#include "games/orbita/view/menus/summary.hpp"
#include "games/orbita/view/parts/widgets.hpp"
#include "ui/fields.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/scroll.hpp"

namespace qm::orbita {
namespace {

void speed_row(Session& session, Rect& column) {
  constexpr std::array ids{"slow", "normal", "fast", "instant"};
  ui::Ui& ui = session.ui;
  int& speed = session.career.preferences.speed;
  const Rect area = ui::named_row(ui, column, ui.tr("orbita.speed"), 250);
  if (ui::stepper(ui, "speed", area, speed, Preferences::speeds,
                  ui.tr.entry("orbita.speed", ids[speed], "name")))
    session.save();
}

}  // namespace

bool pause_menu(Session& session) {
  ui::Ui& ui = session.ui;
  const ui::Translator& tr = ui.tr;
  const State& state = session.state();
  const std::string title = stop_name(tr, state.stop);
  FittedDialog dialog(ui, "orbita.menu", {.title = title, .size = {600, 860}});
  const ui::Button resume{
      .text = tr("orbita.resume"), .icon = ui::icons::play, .look = ui::Look::primary, .preferred = true};
  if (action_button(ui, "resume", dialog.content.cut_bottom(ui.low() ? size::control : 56, 12), actions::menu,
                    resume))
    session.close();

  bool leaving = false;
  {
    ui::Scroll scroll(ui, "choices", dialog.content);
    speed_row(session, scroll.column);
    Tiles tiles(scroll.column, {220, size::control});
    if (ui::button(ui, "rules", tiles.next(), {tr("orbita.rules"), art::book})) session.open(Overlay::rules);
    if (ui::button(ui, "settings", tiles.next(), {tr("game.settings.name"), ui::icons::gear}))
      session.open(Overlay::settings);
    if (ui::button(ui, "title", tiles.next(),
                   {.text = tr("orbita.to_title"), .icon = art::star, .tooltip = tr("orbita.saved")})) {
      session.playing = false;
      session.close();
    }
    leaving =
        ui::button(ui, "leave", tiles.next(),
                   {.text = tr("orbita.to_fair"), .icon = ui::icons::home, .tooltip = tr("orbita.saved")});
    seed_button(session, tiles.next(), session.career.journey()->setup);
    if (ui::button(ui, "give_up", tiles.next(), {.text = tr("orbita.give_up"), .look = ui::Look::danger}))
      session.open(Overlay::give_up);
    blurb_row(ui, scroll.column, globe_blurb(tr, state.globe));
    for (int difficulty = state.difficulty; difficulty > (state.difficulty > 1 ? 1 : 0); --difficulty) {
      Blurb blurb = difficulty_blurb(tr, difficulty);
      blurb.status.clear();
      blurb_row(ui, scroll.column, blurb);
    }
    dialog.fit(scroll);
  }
  if (dialog.closed() || leaving) session.close();
  return leaving;
}

void give_up_question(Session& session) {
  const ui::Translator& tr = session.ui.tr;
  const ui::Answer answer = ui::ask(
      session.ui, "orbita.give_up",
      {tr("orbita.give_up"), tr("orbita.give_up.text"), tr("orbita.give_up"), tr("common.cancel"), true});
  if (answer == ui::Answer::no) session.open(Overlay::menu);
  if (answer != ui::Answer::yes) return;
  session.close_run();
  session.playing = false;
  session.close();
  session.save();
}

void settings_dialog(Session& session) {
  const std::string title = session.ui.tr("game.settings.name");
  ui::Dialog dialog(session.ui, "orbita.settings", {.title = title, .size = {780, 860}});
  if (!session.ui.low()) speed_row(session, dialog.content);
  session.shell.settings_page.draw(dialog.content);
  if (dialog.closed()) session.close();
}

}  // namespace qm::orbita
