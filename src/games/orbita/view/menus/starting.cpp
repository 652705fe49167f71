#include "games/orbita/view/menus/starting.hpp"

#include "games/orbita/view/art/pictures.hpp"
#include "games/orbita/view/art/pieces.hpp"
#include "games/orbita/view/menus/summary.hpp"
#include "games/orbita/view/parts/widgets.hpp"
#include "games/orbita/view/sounds.hpp"
#include "platform/platform.hpp"
#include "ui/fields.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/scroll.hpp"

namespace qm::orbita {
namespace {

constexpr float choice_side = 56;

bool start_button(Session& session, Rect& content, bool enabled) {
  ui::Ui& ui = session.ui;
  const bool costly = session.has_open_run() && session.state().tallies.hands > 0;
  const ui::Button look{.text = ui.tr(costly ? "orbita.start.giving_up" : "orbita.start"),
                        .icon = ui::icons::play,
                        .look = costly ? ui::Look::danger : ui::Look::primary,
                        .enabled = enabled,
                        .preferred = enabled && !costly,
                        .last_resort = costly};
  return ui::button(ui, "start", content.cut_bottom(ui.low() ? size::control : 56, 12).centred({420, 56}),
                    look);
}

// A row of pictures to choose from, of which `open` are unlocked.
void choose(ui::Ui& ui, Rect& column, std::string_view group, int count, std::uint32_t open, int& chosen,
            const auto& picture_of) {
  Tiles tiles(column, {std::max(choice_side, column.w / count - 7), column.w > 400 ? 72 : choice_side}, 6);
  for (int index = 0; index < count; ++index) {
    const Rect area = tiles.next();
    const ui::Interaction touch = ui.interact(std::string(group).append(".") + std::to_string(index), area);
    if (touch.activated) {
      chosen = index;
      ui.play(sounds::pick);
    }
    ui::focus_ring(ui, touch, area.inset(3));
    const bool current = index == chosen;
    ui.canvas.box(area, {.fill = palette::light(colours::blue, 0.15f * touch.lit + (current ? 0.15f : 0)),
                         .fill_bottom = colours::deep,
                         .radius = 12,
                         .border = current ? 4.f : 2.f,
                         .border_colour = current ? ui.theme.accent : ui.theme.ink});
    ui.canvas.icon(picture_of(index), area.inset(current ? 3 : 7),
                   {.flash = has(open, index) ? palette::clear : colours::night.faded(0.7f)});
    if (!has(open, index)) ui.canvas.icon(ui::icons::lock, area.centred({26, 26}));
  }
}

}  // namespace

Blurb globe_choice(const ui::Translator& tr, const Career& career, int globe) {
  // In the order of Feat.
  constexpr std::array feats{"",
                             "orbita.feat.runs",
                             "orbita.feat.stops",
                             "orbita.feat.bingos",
                             "orbita.feat.constellations",
                             "orbita.feat.amulets",
                             "orbita.feat.wins"};
  const Globe& type = globes()[globe];
  Blurb blurb = globe_blurb(tr, globe);
  if (!has(career.unlocks().globes, globe)) {
    blurb.kind = tr("orbita.locked");
    blurb.status =
        tr("orbita.feat.progress", {{"feat", tr.plural(feats[static_cast<int>(type.feat)], type.needed)},
                                    {"done", tr.amount(career.progress(type.feat))},
                                    {"needed", tr.amount(type.needed)}});
  } else if (const int hardest = career.hardest_wins()[globe]; hardest > 0) {
    blurb.status = tr("orbita.globe.hardest", {{"name", difficulty_blurb(tr, hardest).name}});
  }
  return blurb;
}

void new_run_dialog(Session& session) {
  ui::Ui& ui = session.ui;
  const ui::Translator& tr = ui.tr;
  const Unlocks open = session.career.unlocks();
  Preferences& chosen = session.career.preferences;
  const std::string title = tr("orbita.new_run");
  FittedDialog dialog(ui, "orbita.new_run", {.title = title, .size = {640, 860}});
  const bool starting = start_button(session, dialog.content,
                                     has(open.globes, chosen.globe) && chosen.difficulty <= open.difficulty);
  {
    ui::Scroll scroll(ui, "choices", dialog.content);
    heading(ui, scroll.column, tr("orbita.kind.globe.name"));
    choose(ui, scroll.column, "globe", std::ssize(globes()), open.globes, chosen.globe,
           [](int globe) { return art::globe(globes()[globe].id); });
    blurb_row(ui, scroll.column, globe_choice(tr, session.career, chosen.globe), 84);

    heading(ui, scroll.column, tr("orbita.kind.difficulty.name"));
    int row = chosen.difficulty - 1;
    choose(ui, scroll.column, "difficulty", std::ssize(difficulties()), bit(open.difficulty) - 1, row,
           [&tr](int index) { return difficulty_blurb(tr, index + 1).picture; });
    chosen.difficulty = row + 1;
    Blurb blurb = difficulty_blurb(tr, chosen.difficulty);
    if (chosen.difficulty > open.difficulty)
      blurb.status = tr("orbita.difficulty.locked", {{"name", difficulty_blurb(tr, row).name}});
    blurb_row(ui, scroll.column, blurb, 84);
    dialog.fit(scroll);
  }
  if (starting) return session.begin_free_run();
  if (!dialog.closed()) return;
  // A locked choice was only being looked at.
  const Setup allowed = session.career.free_setup("", chosen.globe, chosen.difficulty);
  chosen.globe = allowed.globe;
  chosen.difficulty = allowed.difficulty;
  session.close();
}

void seed_dialog(Session& session, std::string& typed) {
  // Characters, of up to two bytes in most alphabets.
  constexpr std::size_t max_length = 32;
  ui::Ui& ui = session.ui;
  const ui::Translator& tr = ui.tr;
  const std::string title = tr("orbita.seed");
  FittedDialog dialog(ui, "orbita.seed", {.title = title, .size = {560, 860}, .place = 0.2f});
  ui::text_field(ui, "code", dialog.content.cut_top(size::control, 12), typed,
                 {tr("orbita.seed.placeholder"), max_length});
  const Result<Setup> setup = parse_run_code(typed);
  const bool starting = start_button(session, dialog.content, setup.has_value());
  {
    ui::Scroll scroll(ui, "about", dialog.content, {.focusable = true});
    const bool too_long = !setup && typed.size() > Setup::max_seed_bytes;
    ui::flow_text(ui, scroll.column, tr(too_long ? "orbita.seed.too_long" : "orbita.seed.text"),
                  {.size = size::small_text, .colour = too_long ? ui.theme.bad_ink : ui.theme.soft_ink});
    const Setup shown = setup.value_or(Setup{});
    blurb_row(ui, scroll.column, globe_blurb(tr, shown.globe));
    blurb_row(ui, scroll.column, difficulty_blurb(tr, shown.difficulty));
    dialog.fit(scroll);
  }
  if (starting) return session.begin(*setup, Origin::seeded);
  if (dialog.closed()) session.close();
}

void daily_dialog(Session& session) {
  ui::Ui& ui = session.ui;
  const ui::Translator& tr = ui.tr;
  const Date today = session.today();
  const Setup setup = daily_setup(today);
  const std::string title = tr("orbita.daily");
  account::DailyBoard& board = session.board;
  FittedDialog dialog(ui, "orbita.daily", {.title = title, .size = board.dialog_size()});
  if (board.is_wide()) board.draw_within(dialog.content);
  // On a low screen the two buttons share a row.
  Rect row = ui.low() ? dialog.content.cut_bottom(size::control, 12) : Rect{};
  if (ui.low()) board.draw_button(row.cut_left(row.w / 2, size::gap));
  const bool starting = start_button(session, ui.low() ? row : dialog.content, true);
  if (!ui.low() && !board.is_wide()) board.draw_button(dialog.content.cut_bottom(size::control, size::gap));
  {
    ui::Scroll scroll(ui, "about", dialog.content, {.focusable = true});
    blurb_row(ui, scroll.column,
              {art::calendar, date_text(tr, today), countdown_text(ui), tr("orbita.daily.text")});
    blurb_row(ui, scroll.column, globe_blurb(tr, setup.globe));
    const DailyResult* played = session.career.daily(today);
    const DailyResult best = played != nullptr ? *played : DailyResult{};
    const Rect figures = scroll.column.cut_top(60, size::gap);
    figure_tile(ui, figures.column(0, 3, 4), tr.exact(best.total), tr("orbita.daily.best"));
    figure_tile(ui, figures.column(1, 3, 4), tr.amount(best.attempts), tr("orbita.daily.attempts"));
    figure_tile(ui, figures.column(2, 3, 4), tr.amount(session.career.daily_streak(today)),
                tr("orbita.daily.streak"));
    if (played != nullptr) draw_trail(ui, scroll.column.cut_top(30), best.stops_passed);
    ui::flow_text(ui, scroll.column, tr("orbita.board.text"),
                  {.size = size::small_text, .colour = ui.theme.soft_ink, .align = Align::centre}, 0);
    if (!board.is_wide()) dialog.fit(scroll);
  }
  if (starting) return session.begin(setup, Origin::daily);
  if (dialog.closed()) session.close();
}

}  // namespace qm::orbita
