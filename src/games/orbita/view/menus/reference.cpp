#include "games/orbita/view/menus/reference.hpp"

#include "games/orbita/rules/ornaments.hpp"
#include "games/orbita/rules/scoring.hpp"
#include "games/orbita/view/actions.hpp"
#include "games/orbita/view/art/diagrams.hpp"
#include "games/orbita/view/art/pictures.hpp"
#include "games/orbita/view/art/pieces.hpp"
#include "games/orbita/view/parts/widgets.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/scroll.hpp"

namespace qm::orbita {
namespace {

void draw_basics(ui::Ui& ui, Rect& column) {
  const ui::Translator& tr = ui.tr;
  const Laws laws;
  const std::pair<std::string_view, gfx::Art> topics[] = {
      {"stop", art::target},
      {"hand", art::hand},
      {"swap", art::swap},
      {"lines", art::pattern(Pattern::terno)},
      {"score", art::sum},
      {"amulets", art::amulet("telescope")},
      {"guardians", art::guardian("jaguar")},
      {"coins", art::coin},
      {"small_print", art::book},
      {"controls", ui.input.device() == ui::Device::gamepad ? ui::icons::gamepad : ui::icons::keyboard},
  };
  const ui::Arguments figures{{"stops", tr.amount(final_stop)},
                              {"hands", tr.amount(laws.hands)},
                              {"swaps", tr.amount(laws.swaps)},
                              {"balls", tr.amount(laws.hand_size)},
                              {"marking", tr.amount(marking_chips)},
                              {"stray", tr.amount(stray_chips)},
                              {"slots", tr.amount(laws.slots)},
                              {"pay", tr.amount(laws.stop_pay)},
                              {"per", tr.amount(laws.coins_per_interest)},
                              {"most", tr.amount(laws.interest_cap)},
                              {"repeats", tr.amount(repeat_budget)},
                              {"play", ui::action_label(ui, actions::play)},
                              {"swap", ui::action_label(ui, actions::swap)},
                              {"steps", ui::action_label(ui, actions::steps)},
                              {"globe", ui::action_label(ui, actions::globe)}};
  for (const auto& [id, picture] : topics)
    blurb_row(
        ui, column,
        {picture, tr.entry("orbita.rule", id, "name"), "", tr.entry("orbita.rule", id, "text", figures)});
}

}  // namespace

void rules_dialog(Session& session) {
  ui::Ui& ui = session.ui;
  const ui::Translator& tr = ui.tr;
  const std::string title = tr("orbita.rules");
  ui::Dialog dialog(ui, "orbita.rules", {.title = title, .size = {720, 860}});
  const ui::Tab tabs[] = {{"basics", tr("orbita.rules.basics"), art::book},
                          {"patterns", tr("orbita.rules.patterns"), art::pattern(Pattern::bingo)},
                          {"wares", tr("orbita.rules.wares"), art::coin}};
  int& page = session.subject = std::max(0, session.subject);
  ui::tabs(ui, dialog.content.cut_top(size::control, size::margin), tabs, page);
  {
    ui::Scroll scroll(ui, tabs[page].id, dialog.content, {.focusable = true});
    if (page == 0) draw_basics(ui, scroll.column);
    for (int pattern = 0; page == 1 && pattern < pattern_count; ++pattern)
      blurb_row(ui, scroll.column,
                pattern_blurb(tr, static_cast<Pattern>(pattern),
                              session.playing ? session.state().levels[pattern] : 1),
                72);
    for (int finish = 1; page == 2 && finish < std::ssize(finishes()); ++finish)
      blurb_row(ui, scroll.column, finish_blurb(tr, finish));
    for (int engraving = 0; page == 2 && engraving < std::ssize(engravings()); ++engraving)
      blurb_row(ui, scroll.column, engraving_blurb(tr, engraving));
  }
  if (dialog.closed() || ui.take(actions::rules)) session.close();
}

}  // namespace qm::orbita
