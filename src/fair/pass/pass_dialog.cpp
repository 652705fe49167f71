#include "fair/pass/pass_dialog.hpp"

#include "fair/hub/hub_art.hpp"
#include "fair/pass/pass_art.hpp"
#include "ui/buttons.hpp"
#include "ui/calendar.hpp"
#include "ui/icons.hpp"
#include "ui/lists.hpp"
#include "ui/text.hpp"

namespace qm::fair {
namespace {

namespace size = ui::size;

constexpr int today_tab = 0;
constexpr int achievements_tab = 1;
constexpr float least_row_for_two_buttons = 420;
constexpr float bar_height = 20;

struct Row {
  gfx::Art picture;
  std::string name;
  std::string text;
  // Left free on the right, and below the text.
  Vec2 spare;
  bool dim = false;
};

struct Spare {
  Rect right;
  Rect below;
};

// As tall as its texts need.
Spare draw_row(ui::Ui& ui, Rect& column, const Row& row) {
  constexpr float picture_side = 48;
  const ui::Label name{.face = Face::display};
  const ui::Label text{.size = size::small_text, .colour = ui.theme.soft_ink};
  const float width = column.w - 4 * size::gap - picture_side - row.spare.x;
  const float needed =
      ui::text_height(ui, row.name, width, name) + ui::text_height(ui, row.text, width, text) + row.spare.y;
  const Rect area = column.cut_top(std::max(needed, picture_side) + 2 * size::gap, size::gap);
  ui::well(ui, area);
  Rect inside = area.inset(size::gap);
  ui.canvas.icon(row.picture, inside.cut_left(picture_side, size::gap).centred({picture_side, picture_side}),
                 {.tint = palette::white.faded(row.dim ? 0.4f : 1)});
  const Rect right = inside.cut_right(row.spare.x, size::gap);
  Rect lines = inside.centred({width, needed});
  ui::flow_text(ui, lines, row.name, name, 0);
  ui::flow_text(ui, lines, row.text, text, 0);
  return {right, lines};
}

void draw_progress(ui::Ui& ui, Rect area, double progress, double goal) {
  area.cut_top(4);
  const std::string text = ui.tr.amount(progress) + " / " + ui.tr.amount(goal);
  const float width = ui::text_width(ui, text, {.size = size::small_text, .face = Face::display});
  ui::figure(ui, area.cut_right(std::min(width, area.w * 0.6f), size::gap), text, size::small_text,
             ui.theme.soft_ink);
  ui::progress_bar(ui, area.inset(0, 1), static_cast<float>(progress / goal), palette::corn);
}

void draw_count(ui::Ui& ui, Rect area, const gfx::Art& icon, int count) {
  ui.canvas.icon(icon, area.cut_left(area.h, 2));
  ui::figure(ui, area, ui.tr.amount(count), area.h * 0.8f, palette::ink);
}

void draw_week(ui::Ui& ui, Rect area, const Pass& pass) {
  constexpr int days = 7;
  for (int place = 0; place < days; ++place) {
    const Date day = pass.today().plus_days(place + 1 - days);
    Rect cell = area.column(place, days, 4);
    const bool is_today = day == pass.today();
    ui.canvas.box(cell, {.fill = is_today ? palette::light(palette::corn) : ui.theme.inset, .radius = 10});
    cell = cell.inset(2, 4);
    ui::figure(ui, cell.cut_bottom(16), std::to_string(day.day), size::small_text, ui.theme.soft_ink);
    const bool played = pass.attendance().has(day);
    ui.canvas.icon(art::campfire.with(!played), cell, {.tint = palette::white.faded(played ? 1 : 0.35f)});
  }
}

}  // namespace

void PassDialog::draw_buttons(Rect& row) {
  const ui::Translator& tr = ui_.tr;
  const gfx::Art fire = art::campfire.with(!pass_.attendance().has(pass_.today()));
  const auto opens = [this](std::string_view id, Rect area, std::string tooltip, int tab) {
    if (!ui::button(ui_, id, area,
                    {.look = ui::Look::accent, .tooltip = std::move(tooltip), .last_resort = true}))
      return;
    open_ = true;
    tab_ = tab;
  };
  if (row.w < least_row_for_two_buttons) {
    const Rect both = row.cut_right(64, size::gap);
    opens("tickets", both, tr("pass.title"), today_tab);
    Rect face = both.inset(7, 4).moved({0, -2});
    draw_count(ui_, face.cut_top(face.h / 2), art::ticket, pass_.tickets());
    return draw_count(ui_, face, fire, pass_.streak());
  }
  const Rect tickets = row.cut_right(92, size::gap);
  opens("tickets", tickets, tr("pass.achievements"), achievements_tab);
  draw_count(ui_, tickets.inset(size::gap, 9).moved({0, -2}), art::ticket, pass_.tickets());
  const Rect streak = row.cut_right(80, size::gap);
  opens("streak", streak, tr("pass.today"), today_tab);
  draw_count(ui_, streak.inset(size::gap, 9).moved({0, -2}), fire, pass_.streak());
}

std::optional<int> PassDialog::draw() {
  if (!open_) return std::nullopt;
  const ui::Translator& tr = ui_.tr;
  const std::string title = tr("pass.title");
  ui::Dialog dialog(ui_, "pass",
                    {.title = title, .size = {680, ui_.screen().w < ui_.screen().h ? 700.f : 560.f}});
  const std::array tabs{ui::Tab{"today", tr("pass.today"), art::campfire},
                        ui::Tab{"achievements", tr("pass.achievements"), art::rosette.with(3)},
                        ui::Tab{"decorations", tr("pass.decorations"), art::ticket}};
  ui::tabs(ui_, dialog.content.cut_top(size::control, size::gap), tabs, tab_);
  std::optional<int> chosen;
  {
    ui::Scroll scroll(ui_, tabs[tab_].id, dialog.content, {.focusable = tab_ != today_tab});
    if (tab_ == today_tab) {
      chosen = draw_today(scroll.column);
    } else {
      tab_ == achievements_tab ? draw_achievements(scroll.column) : draw_decorations(scroll.column);
    }
  }
  open_ = !dialog.closed() && !chosen;
  return chosen;
}

std::optional<int> PassDialog::draw_today(Rect& column) {
  const ui::Translator& tr = ui_.tr;
  const ui::Label note{.size = size::small_text, .colour = ui_.theme.soft_ink, .align = ui::Align::centre};
  ui::flow_text(ui_, column,
                pass_.streak() > 0 ? tr.plural("pass.streak", pass_.streak()) : tr("pass.no_streak"),
                {.size = size::heading_text, .face = Face::display, .align = ui::Align::centre}, 4);
  if (!ui_.low()) draw_week(ui_, column.cut_top(58, size::gap), pass_);
  const bool roomy = column.w > 440;
  std::optional<int> chosen;
  for (int place = 0; place < std::ssize(pass_.pages()); ++place) {
    const Pass::Page& page = pass_.pages()[place];
    if (!page.dailies) continue;
    const bool played = page.played_on(pass_.today());
    const std::string& result = page.dailies->result;
    const Spare spare =
        draw_row(ui_, column,
                 {.picture = played ? art::rosette.with(place) : ui::icons::calendar,
                  .name = tr.entry("game", page.id, "name"),
                  .text = !result.empty() ? tr("pass.daily.best", {{"result", result}})
                                          : tr(played ? "pass.daily.tried" : "pass.daily.waiting"),
                  .spare = {roomy ? 150 : size::control, 0}});
    const ui::Button play{.text = roomy ? tr("common.play") : "",
                          .icon = ui::icons::play,
                          .look = played ? ui::Look::plain : ui::Look::primary,
                          .tooltip = roomy ? "" : tr("common.play")};
    if (ui::button(ui_, std::string("daily.").append(page.id),
                   spare.right.centred({spare.right.w, size::control}), play))
      chosen = place;
  }
  ui::flow_text(ui_, column, tr("pass.streak.text") + "\n" + ui::countdown_text(ui_), note, 0);
  return chosen;
}

void PassDialog::draw_achievements(Rect& column) {
  const ui::Translator& tr = ui_.tr;
  for (int place = 0; const Pass::Page& page : pass_.pages()) {
    const std::string name = page.game != nullptr ? tr.entry("game", page.id, "name") : tr("fair.name");
    ui::heading(ui_, column,
                name + " • " + tr.amount(page.earned()) + "/" + tr.amount(page.achievements.size()));
    for (const Achievement& each : page.achievements) {
      const bool counting = !each.earned() && each.goal > 1;
      const Spare spare =
          draw_row(ui_, column,
                   {.picture = art::rosette.with(each.earned() ? place : art::unearned_rosette),
                    .name = wording(tr, page, each, "name"),
                    .text = wording(tr, page, each, "text"),
                    .spare = {36, counting ? bar_height : 0}});
      if (counting) draw_progress(ui_, spare.below, each.progress, each.goal);
      const auto faded = ui_.canvas.faded(each.earned() ? 1 : 0.55f);
      Rect worth = spare.right.centred({36, 48});
      ui_.canvas.icon(art::ticket, worth.cut_top(30));
      ui::figure(ui_, worth, "+" + tr.amount(each.tickets), size::body_text, ui_.theme.ink);
    }
    ++place;
  }
}

void PassDialog::draw_decorations(Rect& column) {
  const ui::Translator& tr = ui_.tr;
  const std::array<gfx::Art, decorations.size()> pictures{
      art::lamp_string, art::balloon, art::mast, art::firefly, art::ox, art::starburst, art::marquee};
  ui::flow_text(ui_, column, tr("pass.decorations.text"),
                {.size = size::small_text, .colour = ui_.theme.soft_ink, .align = ui::Align::centre});
  for (std::size_t place = 0; place < decorations.size(); ++place) {
    const auto& [id, price] = decorations[place];
    const bool up = pass_.tickets() >= price;
    const Spare spare = draw_row(ui_, column,
                                 {.picture = pictures[place],
                                  .name = tr.entry("decoration", id, "name"),
                                  .text = tr.plural("pass.tickets", price),
                                  .spare = {32, up ? 0 : bar_height},
                                  .dim = !up});
    if (!up) draw_progress(ui_, spare.below, pass_.tickets(), price);
    ui_.canvas.icon(up ? ui::icons::check : ui::icons::lock, spare.right);
  }
}

}  // namespace qm::fair
