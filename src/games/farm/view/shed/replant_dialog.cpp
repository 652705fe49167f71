#include "games/farm/view/shed/replant_dialog.hpp"

#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/mode_pictures.hpp"
#include "games/farm/view/art/plants.hpp"
#include "games/farm/view/art/upgrade_icons.hpp"
#include "games/farm/view/sounds.hpp"
#include "games/farm/view/widgets.hpp"
#include "games/farm/view/wording.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/scroll.hpp"

namespace qm::farm {
namespace {

constexpr float item_height = 40;
constexpr float heading_height = 40;

struct Item {
  gfx::Art icon;
  std::string text;
};

struct Ledger {
  std::string title;
  Colour colour;
  std::vector<Item> items;

  float height() const { return heading_height + items.size() * item_height + 3 * size::gap; }
};

std::vector<Ledger> ledgers_of(const ui::Ui& ui, const ReplantPreview& preview) {
  const ui::Translator& tr = ui.tr;
  const auto factor = [&tr](std::string_view key, double value) {
    return tr(key, {{"factor", stat_value(tr, Unit::multiplier, value)}});
  };
  std::vector<Ledger> ledgers{
      {tr("farm.replant.lose"),
       ui.theme.danger,
       {{art::coin, tr.plural("farm.replant.coins", preview.coins_lost)},
        {art::upgrade_icon("sharp_hoe"), tr.plural("farm.replant.levels", preview.levels_lost)},
        {art::field_flag, tr.plural("farm.replant.fields", preview.fields_lost)},
        {art::plant_portrait("weed"), factor("farm.replant.tougher", preview.health_factor)}}},
      {tr("farm.replant.keep"),
       palette::lake,
       {{art::rare_seed, tr.plural("farm.replant.seeds", preview.seeds_kept)},
        {art::upgrade_icon("strong_root"), tr.plural("farm.replant.bank_levels", preview.bank_levels_kept)},
        {art::trophy, tr("farm.replant.goals")},
        {ui::icons::envelope, tr("farm.replant.story")},
        {art::star, tr("farm.replant.records")}}},
      {tr("farm.replant.gain"),
       ui.theme.primary,
       {{art::rare_seed, "+" + tr.plural("farm.replant.seeds", preview.seeds_gained)},
        {art::coin, factor("farm.replant.richer", preview.coin_factor)}}}};
  if (preview.starting_coins > 0)
    ledgers.back().items.push_back(
        {art::upgrade_icon("nest_egg"), "+" + tr.plural("farm.replant.coins", preview.starting_coins)});
  return ledgers;
}

void draw_ledger(ui::Ui& ui, Rect area, const Ledger& ledger) {
  area = ui::well(ui, area);
  ui::signboard(ui, area.cut_top(heading_height, size::gap), ledger.title, ledger.colour);
  for (const auto& [icon, text] : ledger.items) {
    Rect line = area.cut_top(item_height);
    ui.canvas.icon(icon, line.cut_left(34, size::gap));
    ui::label(ui, line, text);
  }
}

}  // namespace

ui::Answer replant_dialog(Session& session) {
  ui::Ui& ui = session.shell.ui;
  const auto preview = session.story.preview_replant();
  if (!preview) return ui::Answer::no;
  const std::vector<Ledger> ledgers = ledgers_of(ui, *preview);
  const bool side_by_side = ui.screen().w > 760 || !ui.upright();
  const std::string title = ui.tr("farm.replant");
  ui::Dialog dialog(ui, "farm.replant",
                    {.title = title, .size = side_by_side ? Vec2{860, 480} : Vec2{480, 860}});
  const Rect buttons =
      dialog.content.cut_bottom(size::control + size::gap, size::margin).centred({520, size::big_control});
  {
    ui::Scroll scroll(ui, "ledgers", dialog.content, {.focusable = true});
    if (session.story.goals_ready() > 0) {
      ui::flow_text(ui, scroll.column, ui.tr("farm.replant.claim_first"),
                    {.size = size::small_text, .colour = ui.theme.bad_ink, .align = ui::Align::centre});
    }
    const Rect row = scroll.column.cut_top(side_by_side ? ledgers[1].height() : 0);
    for (int i = 0; i < std::ssize(ledgers); ++i) {
      draw_ledger(ui,
                  side_by_side ? row.column(i, ledgers.size(), size::gap)
                               : scroll.column.cut_top(ledgers[i].height(), size::gap),
                  ledgers[i]);
    }
  }
  const bool no = ui::button(ui, "no", buttons.column(0, 2, size::gap),
                             {.text = ui.tr("common.not_now"), .preferred = true});
  const bool yes =
      ui::button(ui, "yes", buttons.column(1, 2, size::gap),
                 {.text = title, .icon = art::sprout, .look = ui::Look::primary, .silent = true});
  if (!yes || !session.commit(session.story.replant()))
    return no || dialog.closed() ? ui::Answer::no : ui::Answer::none;
  ui.play(sounds::replant);
  session.shell.toasts.show(ui.tr.plural("farm.day.seeds_won", preview->seeds_gained), art::rare_seed);
  return ui::Answer::yes;
}

}  // namespace qm::farm
