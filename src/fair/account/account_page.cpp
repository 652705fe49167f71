#include "fair/account/account_page.hpp"

#include "fair/account/pieces.hpp"
#include "platform/platform.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/scroll.hpp"
#include "ui/text.hpp"

namespace qm::fair {
namespace {

namespace size = ui::size;
namespace icons = ui::icons;
using account::CloudSaves;
using State = CloudSaves::State;
using Kind = PageRequest::Kind;

void draw_cloud(ui::Ui& ui, Rect area, State state) {
  const bool working = state == State::checking || state == State::sending;
  const bool wrong = state == State::conflict || state == State::newer || state == State::failed;
  const float bob = working ? 2 * std::sin(ui.sway_time() * 5) : 0;
  const Rect cloud = area.centred({area.w, area.w}).moved({0, bob});
  ui.canvas.icon(
      icons::cloud, cloud,
      {.tint = palette::white.faded(state == State::empty || state == State::offline ? 0.45f : 1)});
  const Rect mark = Rect::around(cloud.at(0.78f, 0.76f), {22, 22});
  if (state == State::saved) ui.canvas.icon(icons::check, mark, {.tint = rgb(0x8BE86B)});
  if (state == State::behind) ui.canvas.icon(icons::import_save, mark);
  if (wrong) ui.canvas.icon(icons::warning, mark);
}

Kind draw_save_row(ui::Ui& ui, Rect& column, const CloudSaves& cloud, const std::string& game) {
  const State state = cloud.state(game);
  const bool undecided = state == State::conflict || state == State::behind;
  const bool has_button = undecided || cloud.has_other(game);
  const bool beside = column.w > 380;
  const float button_width = has_button && beside ? 132 : 0;
  const std::string text = ui.tr.entry("account.save", CloudSaves::state_id(state), "text");
  const ui::Label style{.size = size::small_text,
                        .colour = state == State::saved ? ui.theme.good_ink
                                  : undecided           ? ui.theme.bad_ink
                                                        : ui.theme.soft_ink};
  const float name_height = 24 * ui.text_scale();
  const float height =
      std::max(size::control, name_height + ui::text_height(ui, text, column.w - 84 - button_width, style));
  const float below = has_button && !beside ? size::control + size::gap : 0;
  Rect inside = ui::well(ui, column.cut_top(height + below + 2 * size::gap, size::gap));
  const Rect button = beside ? inside.cut_right(button_width).centred({button_width, size::control})
                             : inside.cut_bottom(below).cut_bottom(size::control);
  draw_cloud(ui, inside.cut_left(42, 10), state);
  ui::label(ui, inside.cut_top(name_height), ui.tr.entry("game", game, "name"), {.face = Face::display});
  ui::label(ui, inside, text, style);
  if (!has_button) return Kind::none;
  const ui::Button action{.text = ui.tr(undecided ? "account.choose" : "account.other_copy"),
                          .look = undecided ? ui::Look::primary : ui::Look::plain};
  if (!ui::button(ui, "save." + game, button, action)) return Kind::none;
  return undecided ? Kind::choose : Kind::other_copy;
}

Kind draw_actions(ui::Ui& ui, Rect& column) {
  Kind asked = Kind::none;
  const auto action = [&](Kind kind, std::string_view id, const ui::Button& button) {
    if (ui::button(ui, id, column.cut_top(size::control, size::gap), button)) asked = kind;
  };
  action(Kind::password, "password", {ui.tr("account.task.password.title"), icons::key});
  action(Kind::sign_out, "sign_out", {ui.tr("account.sign_out"), icons::door});
  action(Kind::erase, "erase", {ui.tr("account.task.erase.title"), icons::bin, ui::Look::danger});
  return asked;
}

std::string time_ago(const ui::Ui& ui, std::int64_t at) {
  if (at <= 0) return "";
  const std::int64_t minutes = (ui.platform.unix_seconds() - at) / 60;
  if (minutes < 2) return ui.tr("account.ago.now");
  if (minutes < 120) return ui.tr("account.ago.minutes", {{"n", std::to_string(minutes)}});
  const std::int64_t hours = minutes / 60;
  return hours < 48 ? ui.tr("account.ago.hours", {{"n", std::to_string(hours)}})
                    : ui.tr("account.ago.days", {{"n", std::to_string(hours / 24)}});
}

constexpr ui::Label summary_style{.align = ui::Align::centre};
constexpr float card_head = 52;

bool draw_copy(ui::Ui& ui, Rect area, std::string_view id, std::string_view place, const gfx::Art& icon,
               const std::string& summary, std::int64_t at) {
  Rect inside = ui::well(ui, area);
  Rect head = inside.cut_top(card_head);
  ui.canvas.icon(icon, head.cut_left(44, 10));
  const std::string when = time_ago(ui, at);
  if (!when.empty())
    ui::label(ui, head.cut_bottom(24), when, {.size = size::small_text, .colour = ui.theme.soft_ink});
  ui::label(ui, head, ui.tr.entry("account.copy", place, "name"), {.face = Face::display});
  const Rect button = inside.cut_bottom(size::control + 4, size::gap).inset(0, 2);
  ui.canvas.box(inside, {.fill = palette::white.faded(0.6f), .radius = 8});
  ui::label(ui, inside.inset(size::gap, 0), summary, summary_style);
  return ui::button(ui, id, button, {.text = ui.tr("account.copy.use"), .look = ui::Look::primary});
}

}  // namespace

PageRequest account_page(const ui::Shell& shell, const CloudSaves& cloud) {
  ui::Ui& ui = shell.ui;
  const std::string title = ui.tr("account.title");
  float& needed = ui.remembered("account.page", "height", 330);
  const bool wide = ui::Dialog::content_width(ui, 860) > 740;
  ui::Dialog dialog(ui, "account.page",
                    {.title = title, .size = {wide ? 860.f : 560.f, ui::Dialog::trim.y + needed + 1}});
  PageRequest request;
  {
    ui::Scroll scroll(ui, "page", dialog.content);
    Rect& column = scroll.column;
    Rect left = wide ? column.cut_left(330, 24) : Rect{};
    Rect& first = wide ? left : column;
    const Rect ticket = first.cut_top(wide ? 148 : 116, size::margin);
    // So that keys can scroll back to it.
    if (!wide) ui.interact("ticket", ticket, {.passive = true});
    draw_ticket(ui, ticket, shell.account);
    ui::flow_text(ui, column, ui.tr("account.saves"), {.size = size::heading_text, .face = Face::display});
    for (const std::string& game : shell.saves.games()) {
      if (const Kind kind = draw_save_row(ui, column, cloud, game); kind != Kind::none)
        request = {kind, game};
    }
    if (const Kind kind = draw_actions(ui, first); kind != Kind::none) request = {kind};
    if (left.y > column.y && wide) column.cut_top(left.y - column.y);
    needed = scroll.used();
  }
  return dialog.closed() ? PageRequest{Kind::close} : request;
}

Pick save_choice(ui::Ui& ui, std::string_view game, std::string_view reason,
                 const CloudSaves::Choice& choice) {
  const std::string title = ui.tr.entry("game", game, "name");
  float& needed = ui.remembered("account.choice", "height", 330);
  ui::Dialog dialog(ui, "account.choice",
                    {.title = title, .size = {680, ui::Dialog::trim.y + needed + 1}, .closable = false});
  ui.wait_for_lull();
  Pick pick = Pick::none;
  ui::Scroll scroll(ui, "choice", dialog.content);
  Rect& column = scroll.column;
  ui::flow_text(ui, column, ui.tr.entry("account.choice", reason, "text"),
                {.size = 15, .align = ui::Align::centre}, 12);
  const bool beside = column.w > 480;
  const float width = (beside ? column.column(0, 2, 12).w : column.w) - 24 - 2 * size::gap;
  const float text = std::max(ui::text_height(ui, choice.summary_here, width, summary_style),
                              ui::text_height(ui, choice.summary_there, width, summary_style));
  const float height = card_head + text + size::control + 48;
  const Rect both = column.cut_top(beside ? height : 2 * height + 12, 12);
  const auto half = [&](int index) { return beside ? both.column(index, 2, 12) : both.row(index, 2, 12); };
  if (draw_copy(ui, half(0), "here", "here", icons::display, choice.summary_here, choice.played_here))
    pick = Pick::here;
  if (draw_copy(ui, half(1), "there", reason == "other" ? reason : "there", icons::cloud,
                choice.summary_there, choice.there.at))
    pick = Pick::there;
  const Rect later = column.cut_top(size::control).centred({240, size::control});
  if (ui::button(ui, "later", later, {.text = ui.tr("common.not_now"), .preferred = true}) ||
      ui.take(ui::Step::back))
    pick = Pick::later;
  needed = scroll.used();
  return pick;
}

}  // namespace qm::fair
