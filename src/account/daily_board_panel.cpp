// How a daily board looks.
#include "account/account.hpp"
#include "account/daily_board.hpp"
#include "account/postbag.hpp"
#include "core/utf8.hpp"
#include "gfx/brush.hpp"
#include "platform/address.hpp"
#include "ui/buttons.hpp"
#include "ui/calendar.hpp"
#include "ui/icons.hpp"
#include "ui/lists.hpp"
#include "ui/text.hpp"

namespace qm::account {
namespace {

namespace size = ui::size;

constexpr float row_height = 46;
constexpr float row_gap = 4;
constexpr std::size_t podium_places = 3;
constexpr std::size_t most_rows = 100;
// As far back as the server keeps them.
constexpr int most_days_back = 90;
constexpr Colour metals[] = {palette::corn, rgb(0xD5DCE6), rgb(0xE09A5C)};

void paint_rosette(Painter& painter, int place) {
  const gfx::Brush brush(painter, 4);
  brush.both_sides(
      [&] { brush.solid("M4 10L30 4L42 42L27 37L18 46Z", place == 1 ? palette::lake : palette::tomato); });
  brush.solid(gfx::puff_shape({0, -6}, {35, 35}, 12), metals[place]);
  brush.dot({0, -6}, 25, palette::light(metals[place], 0.5f));
}

constexpr gfx::Art rosette{paint_rosette};

double number(const Json& json) { return json.number().value_or(0); }

// The server's word, which may be anything.
std::string_view nick_of(const Json& entry) { return entry["nick"].text().value_or("").substr(0, 64); }

// A nickname shrinks only so far, and then loses its end.
std::string shortened(ui::Ui& ui, std::string_view nick, float width) {
  std::u32string kept = utf8::decode(nick);
  std::string text(nick);
  while (kept.size() > 1 && ui.canvas.text_width(text, {size::small_text - 2, Face::display}) > width) {
    kept.pop_back();
    text = utf8::encode(kept) + "…";
  }
  return text;
}

void draw_rank(ui::Ui& ui, Rect area, double rank) {
  const bool honoured = rank >= 1 && rank <= podium_places;
  if (honoured) ui.canvas.icon(rosette.with(static_cast<int>(rank) - 1), area);
  ui::figure(ui, honoured ? area.centred({20, 22}).moved({0, -2.5f}) : area, ui.tr.exact(rank),
             size::body_text, honoured ? ui.theme.ink : ui.theme.soft_ink);
}

void draw_spinner(ui::Ui& ui, Rect area) {
  const float radius = std::min(area.h / 2 - 3, 18.f);
  const float turn = std::fmod(ui.sway_time(), 1.f);
  ui.canvas.ring(area.centre(), radius, 5, ui.theme.frame.faded(0.3f));
  ui.canvas.arc(area.centre(), radius, 5, ui.theme.sign, turn, turn + 0.3f);
}

// A picture over a few words, in place of the list. Without a picture it is waiting. True when its button,
// if it has one, is pressed.
bool draw_notice(ui::Ui& ui, Rect area, const gfx::Art& picture, const std::string& text,
                 const ui::Button& button = {}) {
  const ui::Label style{.size = area.h < 220 ? size::small_text : size::body_text,
                        .colour = ui.theme.soft_ink,
                        .align = ui::Align::centre};
  area = ui::well(ui, area);
  const float below = ui::text_height(ui, text, area.w, style) + (button.text.empty() ? 0 : 60) + 1;
  const float spare = std::min(area.h - below - size::gap, picture ? 104.f : 44.f);
  area = area.centred({area.w, below + (spare >= 32 ? spare + size::gap : 0)});
  if (spare >= 32) {
    const Rect place = area.cut_top(spare, size::gap);
    picture ? ui.canvas.icon(picture, place, {.rotation = 0.05f * std::sin(2 * ui.sway_time())})
            : draw_spinner(ui, place);
  }
  const bool pressed =
      !button.text.empty() &&
      ui::button(ui, "board.ask", area.cut_bottom(size::control, size::gap).centred({260, size::control}),
                 button);
  ui::paragraph(ui, "board.notice", area, text, style);
  return pressed;
}

}  // namespace

// With an id, and once its day is over, it can be pressed to watch it.
void DailyBoard::draw_entry(Rect area, const Json& entry, const Json& board, std::string_view id) {
  const ui::Theme& theme = ui_.theme;
  const std::string_view nick = nick_of(entry);
  const bool watchable = !id.empty() && board["replays"] == Json(true);
  const ui::Interaction touch = watchable ? ui_.interact(id, area) : ui::Interaction{};
  if (touch.activated) {
    replay_nick_ = nick;
    replay_call_ =
        account_.call("GET", std::string("/api/daily/").append(game_) + "/replay?date=" + day_shown().text() +
                                 "&nick=" + platform::percent_encoded(nick));
  }
  if (!ui_.canvas.to_screen(area).overlaps(ui_.canvas.clip_on_screen())) return;

  const bool own = entry["rank"] == board["me"]["rank"];
  ui::focus_ring(ui_, touch, area.inset(5), 8);
  ui_.canvas.box(area, {.fill = mix(own ? palette::light(theme.accent, 0.5f) : theme.inset, palette::white,
                                    0.4f * touch.lit),
                        .radius = 12,
                        .border = own ? 2.5f : 1.5f,
                        .border_colour = own ? theme.ink : mix(theme.inset, theme.frame, 0.4f)});
  Rect row = area.inset(6, 2);
  draw_rank(ui_, row.cut_left(number(entry["rank"]) < 1000 ? 40 : 60, 6), number(entry["rank"]));
  if (watchable) {
    const Rect place = row.cut_right(30, 2);
    ui_.canvas.circle(place.centre(), 14 + 2 * (touch.lit - touch.sunk),
                      {.fill = theme.primary, .border = 2, .border_colour = theme.ink});
    if (replay_call_.waiting() && replay_nick_ == nick) {
      draw_spinner(ui_, place.centred({22, 22}));
    } else {
      ui_.canvas.icon(ui::icons::play, place.centred({18, 18}));
    }
  }
  const Wording words = writer_(
      ui_.tr, {static_cast<int>(std::clamp(number(entry["tier"]), 0.0, 1e6)), number(entry["score"])});
  row.cut_right(4);
  const float digits = area.w < 330 ? 16 : 19;
  const float needed = ui::text_width(ui_, words.score, {.size = digits, .face = Face::display}) + 1;
  ui::figure(ui_, row.cut_right(std::min(needed, row.w * 0.45f), size::gap), words.score, digits, theme.ink,
             ui::Align::right);
  if (!words.remark.empty())
    ui::figure(ui_, row.cut_bottom(18), words.remark, size::small_text - 2, theme.soft_ink, ui::Align::left);
  ui::figure(ui_, row, shortened(ui_, nick, row.w), size::body_text, theme.ink, ui::Align::left);
}

void DailyBoard::draw_heading(Rect area, const Sheet& sheet) {
  const ui::Translator& tr = ui_.tr;
  const Date day = day_shown();
  const int back = days_back_;
  const auto turn = [&](std::string_view id, Rect place, const gfx::Art& icon, bool enabled) {
    return ui::button(ui_, id, place,
                      {.icon = icon, .enabled = enabled, .tooltip = tr(id), .last_resort = true});
  };
  days_back_ +=
      turn("board.earlier", area.cut_left(size::control, 4), ui::icons::back, back < most_days_back);
  days_back_ -= turn("board.later", area.cut_right(size::control, 4), ui::icons::forward, back > 0);
  if (days_back_ != back) replay_call_ = {};

  std::string title = back == 0   ? tr("board.day.today")
                      : back == 1 ? tr("board.day.yesterday")
                                  : ui::date_text(tr, day);
  const double total = number(sheet.board["total"]);
  if (total > 0) title += " • " + tr.plural("board.players", total);
  const std::string note = back == 0                                           ? ui::countdown_text(ui_)
                           : sheet.board["replays"] == Json(true) && total > 0 ? tr("board.watch_any")
                           : sheet.board["over"] == Json(true)                 ? tr("board.final")
                                                                               : "";
  ui::figure(ui_, area.cut_top(28), title, size::heading_text, ui_.theme.ink);
  ui::figure(ui_, area, note, size::small_text, ui_.theme.soft_ink);
}

void DailyBoard::draw_list(Rect area, Sheet& sheet) {
  const ui::Translator& tr = ui_.tr;
  const std::vector<Json>& entries = sheet.board["entries"].items();
  if (sheet.board.is_null() && !sheet.trouble.empty() && !sheet.call.waiting()) {
    if (draw_notice(ui_, area, ui::icons::cloud, sheet.trouble, {tr("board.retry")})) sheet.stale_at = 0;
  } else if (sheet.board.is_null()) {
    draw_notice(ui_, area, {}, tr("board.loading"));
  } else if (entries.empty()) {
    draw_notice(ui_, area, ui::icons::trophy, tr(days_back_ == 0 ? "board.empty" : "board.empty.past"));
  } else {
    const std::string id = "board.list." + std::to_string(days_back_);
    ui::Scroll scroll(ui_, id, area, {.focusable = sheet.board["replays"] != Json(true)});
    const float age = ui_.remembered(id, "age") += ui_.seconds();
    for (std::size_t i = 0; i < std::min(entries.size(), most_rows); ++i) {
      const auto fade = ui_.canvas.faded(gfx::ease_out(age * 8 - 0.15f * std::min<int>(i, 10)));
      draw_entry(scroll.column.cut_top(row_height, row_gap), entries[i], sheet.board,
                 "board.entry." + std::to_string(i + 1));
    }
  }
}

// Where the player stands, which stays in sight however far the list is scrolled.
void DailyBoard::draw_footer(Rect& area, const Json& board) {
  const ui::Translator& tr = ui_.tr;
  Postbag& postbag = account_.postbag();
  const std::optional<Mark> waiting = days_back_ == 0 ? postbag.waiting(game_) : std::nullopt;
  const bool guest = !account_.signed_in();
  if (!guest && !waiting && board["me"].is_null()) return;
  if (!guest && !waiting)
    return draw_entry(area.cut_bottom(row_height, size::gap), board["me"], board, "board.own");

  Rect row = area.cut_bottom(ui_.low() ? size::control : 60, size::gap);
  postbag.expect(game_);
  if (!guest) {
    const Rect place = row.cut_left(36, size::gap).centred({32, 32});
    postbag.stuck() ? ui_.canvas.icon(ui::icons::cloud, place) : draw_spinner(ui_, place);
  } else if (ui::button(
                 ui_, "board.sign_in",
                 row.cut_right(std::min(150.f, row.w * 0.38f), size::gap).centred({150, size::control}),
                 {.text = tr("board.sign_in"), .look = ui::Look::accent})) {
    account_.ask_to_sign_in();
  }
  const std::string text = !guest    ? tr(postbag.stuck() ? "board.unsent.text" : "board.sending")
                           : waiting ? tr("board.guest.waiting", {{"score", writer_(tr, *waiting).score}})
                                     : tr("board.guest");
  ui::label(ui_, row, text, {.size = size::small_text - 1, .colour = ui_.theme.soft_ink});
}

void DailyBoard::draw(Rect area) {
  opened_ = true;
  take_replay();
  Sheet& sheet = days_back_ == 0 ? today_ : earlier_;
  keep_fresh(sheet, days_back_ == 0 ? "" : "?date=" + day_shown().text());
  const Rect heading = area.cut_top(size::control, size::gap);
  // Signing in is no use while the server is out of reach.
  if (account_.signed_in() || sheet.trouble.empty()) draw_footer(area, sheet.board);
  draw_list(area, sheet);
  draw_heading(heading, sheet);
}

bool DailyBoard::is_wide() const {
  return account_.signed_in() && ui_.screen().w >= 1000 && ui_.screen().h >= 560;
}

void DailyBoard::draw_button(Rect area) {
  if (ui::button(ui_, "board", area,
                 {.text = standing(), .icon = ui::icons::trophy, .look = ui::Look::accent}))
    open_dialog();
}

void DailyBoard::draw_podium(Rect& column) {
  const Json& board = today();
  const std::vector<Json>& entries = board["entries"].items();
  for (std::size_t i = 0; i < std::min(podium_places, entries.size()); ++i)
    draw_entry(column.cut_top(row_height, row_gap), entries[i], board, "");
  if (number(board["me"]["rank"]) > podium_places)
    draw_entry(column.cut_top(row_height, row_gap), board["me"], board, "");
}

void DailyBoard::draw_dialog() {
  if (!in_dialog_) return;
  const std::string title = ui_.tr("board.title");
  ui::Dialog dialog(ui_, "daily.board", {.title = title, .size = {560, 720}});
  draw(dialog.content);
  if (dialog.closed()) put_away();
}

}  // namespace qm::account
