#include "games/shooter/view/brecho/ranking.hpp"

#include "games/shooter/net/messages.hpp"
#include "games/shooter/net/words.hpp"
#include "games/shooter/rules/rewards/earnings.hpp"
#include "games/shooter/rules/rewards/shop.hpp"
#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/modes/mode_art.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/lists.hpp"

namespace qm::shooter {
namespace {

namespace size = ui::size;

constexpr std::string_view figure_ids[] = {"wins", "kills", "deaths", "matches"};
constexpr Colour medals[] = {palette::corn, rgb(0xD5DEE6), rgb(0xDE9A5B)};

constexpr float scroll_bar_room = 14;

float row_height(const ui::Ui& ui) { return ui.low() ? 36 : 46; }

}  // namespace

Ranking::Ranking(Session& session) : session_(session), ui_(session.ui) {
  for (const Mode& mode : modes()) {
    if (!is_rewarded(mode)) continue;
    if (mode.id == session.preferences.mode) mode_ = std::ssize(modes_);
    modes_.push_back(&mode);
  }
  session.patron.refresh();
  ask();
}

Ranking::Figures Ranking::figures_in(const Json& json) {
  Figures figures;
  std::ranges::transform(figure_ids, figures.begin(),
                         [&json](std::string_view id) { return count_in(json[id]); });
  return figures;
}

void Ranking::ask() {
  rows_.clear();
  problem_.clear();
  asking_ = session_.shell.account.call(
      "GET", std::string("/api/rank?mode=").append(modes_[mode_]->id).append("&by=").append(figure_ids[by_]));
}

void Ranking::listen() {
  const std::optional<account::Answer> answer = asking_.take();
  if (!answer) return;
  if (!*answer || !(**answer)["ranking"].is_array()) {
    problem_ = account::error_text(ui_.tr, answer->error_or(account::Error{"not_a_server"}));
    return;
  }
  for (const Json& each : (**answer)["ranking"].items()) {
    if (rows_.size() == most_rows) break;
    rows_.push_back({count_in(each["rank"]), tidied(each["nick"].text().value_or(""), max_name_length),
                     look_from_json(each).value_or(Attire{}), figures_in(each)});
  }
}

bool Ranking::frame() {
  listen();
  ui::Dialog dialog(ui_, "shooter.ranking", {.title = ui_.tr("shooter.ranking"), .size = {820, 760}});
  draw_choices(dialog.content);
  draw_own_row(dialog.content);
  draw_list(dialog.content);
  return !dialog.closed();
}

void Ranking::draw_choices(Rect& content) {
  Rect row = content.cut_top(size::control, 4);
  const Rect sorting = ui_.low() ? row.cut_right(row.w * 0.52f, size::gap)
                                 : content.cut_top(size::control, 4).centred({420, size::control});
  std::vector<ui::Tab> tabs;
  tabs.reserve(modes_.size());
  for (const Mode* mode : modes_)
    tabs.push_back({mode->id, row.w > 700 ? ui_.tr.entry("shooter.mode", mode->id, "name") : "",
                    art::picture_of(*mode)});
  if (ui::tabs(ui_, row, tabs, mode_)) ask();
  for (const int by : {1, 0}) {
    if (ui::button(ui_, std::string("by.").append(figure_ids[by]), sorting.column(1 - by, 2, 4),
                   {.text = ui_.tr.entry("shooter.ranking", figure_ids[by], "name"),
                    .icon = by == by_ ? ui::icons::check : gfx::Art{},
                    .look = by == by_ ? ui::Look::accent : ui::Look::plain}) &&
        std::exchange(by_, by) != by)
      ask();
  }
}

void Ranking::cut_columns(Rect& row, const std::function<void(int, Rect)>& draw) const {
  const bool wide = row.w > 480;
  row.cut_right(6);
  for (const int figure : {3, 0, 2, 1})
    if (wide || figure == by_) draw(figure, row.cut_right(76, 2));
}

void Ranking::draw_row(Rect area, const Row& row, bool own) {
  ui_.canvas.box(area, {.fill = own ? palette::light(palette::corn, 0.35f) : ui_.theme.inset,
                        .radius = 9,
                        .border = own ? 2.5f : 0});
  cut_columns(area, [&](int figure, Rect cell) {
    ui::figure(ui_, cell, ui_.tr.amount(row.figures[figure]), figure == by_ ? 19 : 15,
               figure == by_ ? ui_.theme.ink : ui_.theme.soft_ink);
  });
  const Rect place = area.cut_left(44);
  if (row.rank >= 1 && row.rank <= std::ssize(medals))
    ui_.canvas.circle(place.centre(), std::min(16.f, place.h / 2 - 1),
                      {.fill = medals[row.rank - 1], .border = 2.5f});
  ui::figure(ui_, place.inset(4, 0), row.rank > 0 ? std::to_string(row.rank) : "-", 16, ui_.theme.ink);
  hud::pig_face(session_, row.look, area.cut_left(area.h, 6).inset(1));
  ui_.canvas.text(hud::fitted_name(ui_, row.nick, 16, area.w), area.at(0, 0.5f),
                  {16 * ui_.text_scale(), Face::display});
}

// It stays in view under the list, with the account's own figures if they are not on it.
void Ranking::draw_own_row(Rect& content) {
  account::Account& account = session_.shell.account;
  if (!account.signed_in()) {
    if (ui::button(ui_, "sign_in", content.cut_bottom(size::control, 4).centred({420, size::control}),
                   {.text = ui_.tr("shooter.ranking.guest"), .icon = ui::icons::person, .last_resort = true}))
      account.ask_to_sign_in();
    return;
  }
  const auto listed = std::ranges::find(rows_, account.nick(), &Row::nick);
  draw_row(content.cut_bottom(row_height(ui_), size::gap).cut_left(content.w - scroll_bar_room),
           listed != rows_.end() ? *listed
                                 : Row{0, account.nick(), session_.patron.look(),
                                       figures_in(account.me()["stats"][modes_[mode_]->id])},
           true);
}

void Ranking::draw_list(Rect area) {
  Rect heading = area.cut_top(24);
  heading.cut_right(scroll_bar_room);
  cut_columns(heading, [this](int figure, Rect cell) {
    ui::figure(ui_, cell, ui_.tr.entry("shooter.ranking", figure_ids[figure], "name"), 12,
               ui_.theme.soft_ink);
  });
  ui::figure(ui_, heading.inset(6, 0), ui_.tr.entry("shooter.mode", modes_[mode_]->id, "name"), 14,
             ui_.theme.ink, ui::Align::left);
  if (rows_.empty()) {
    area = area.centred({480, 270});
    if (area.h > 240)
      ui_.canvas.icon(problem_.empty() ? ui::icons::trophy : ui::icons::warning, area.cut_top(96),
                      {.rotation = asking_.waiting() ? 0.15f * std::sin(5 * ui_.sway_time()) : 0});
    if (!problem_.empty() &&
        ui::button(ui_, "retry", area.cut_bottom(size::control).centred({240, size::control}),
                   {ui_.tr("shooter.online.retry")}))
      ask();
    return ui::label(ui_, area,
                     !problem_.empty()
                         ? problem_
                         : ui_.tr(asking_.waiting() ? "shooter.ranking.loading" : "shooter.ranking.empty"),
                     {.align = ui::Align::centre});
  }
  const std::string nick = session_.shell.account.nick();
  ui::Scroll scroll(ui_, "rows", area, {.focusable = true});
  for (const Row& row : rows_) {
    const Rect place = scroll.column.cut_top(row_height(ui_) - 4, 4).cut_left(area.w - scroll_bar_room);
    if (place.bottom() > area.y && place.y < area.bottom()) draw_row(place, row, row.nick == nick);
  }
}

Json Ranking::inspect() const {
  Json rows = Json::array();
  for (const Row& row : rows_) {
    Json& json = rows.push(Json::object({{"rank", row.rank}, {"nick", row.nick}, {"skin", row.look.skin}}));
    for (std::size_t i = 0; i < row.figures.size(); ++i) json.set(figure_ids[i], row.figures[i]);
  }
  return Json::object({{"mode", modes_[mode_]->id},
                       {"by", figure_ids[by_]},
                       {"loading", asking_.waiting()},
                       {"problem", problem_},
                       {"rows", rows}});
}

}  // namespace qm::shooter
