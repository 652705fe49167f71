#include "games/shooter/view/online/link_gauges.hpp"

#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/online/room_art.hpp"
#include "ui/icons.hpp"

namespace qm::shooter {
namespace {

using gfx::Align;

constexpr int good_ping_ms = 80;
constexpr int fair_ping_ms = 160;
constexpr float usual_gap = ticks_per_snapshot * tick_seconds;
constexpr float tallest_gap = 6 * usual_gap;
// A lobby hears only the answer to a ping each second.
constexpr double stall_in_play = 0.6;
constexpr double stall_at_rest = 2.5;

std::string milliseconds(const ui::Translator& tr, double count) {
  return tr("shooter.link.ms", {{"n", std::to_string(std::lround(count))}});
}

void draw_gaps(ui::Ui& ui, Rect area, const Traffic& traffic) {
  const float step = area.w / Traffic::arrivals_kept;
  float x = area.right() - step * traffic.arrivals.size();
  for (const Traffic::Arrival& arrival : traffic.arrivals) {
    const float height = std::max(1.f, area.h * clamp01(arrival.gap_seconds / tallest_gap));
    const Colour colour = arrival.gap_seconds < 2 * usual_gap   ? hud::good
                          : arrival.gap_seconds < 4 * usual_gap ? hud::own
                                                                : hud::bad;
    ui.canvas.box({x, area.bottom() - height, step, height}, {.fill = colour});
    x += step;
  }
  const float usual = 1 - usual_gap / tallest_gap;
  ui.canvas.line(area.at(0, usual), area.at(1, usual), 1, hud::cream.faded(0.5f));
}

}  // namespace

void draw_ping(ui::Ui& ui, Rect area, int round_trip_ms, Colour ink) {
  constexpr Colour colours[] = {palette::tomato, palette::pig, palette::leaf};
  const int bars = round_trip_ms <= good_ping_ms ? 3 : round_trip_ms <= fair_ping_ms ? 2 : 1;
  const Rect signal = area.cut_right(16, 4).centred({16, 13});
  for (int i = 0; i < 3; ++i) {
    ui.canvas.box(signal.column(i, 3, 2).cut_bottom(5.f + 4 * i),
                  {.fill = i < bars ? colours[bars - 1] : ink.faded(0.25f), .radius = 1.5f});
  }
  ui.canvas.text(milliseconds(ui.tr, round_trip_ms), area.at(1, 0.5f),
                 {13, Face::display, ink, {}, Align::right});
}

void draw_network_graph(ui::Ui& ui, Vec2 top_right, const Traffic& traffic, const Client& client) {
  const ui::Translator& tr = ui.tr;
  float longest = 0;
  for (const Traffic::Arrival& arrival : traffic.arrivals) longest = std::max(longest, arrival.gap_seconds);
  const auto rate = [&tr](int bytes) { return tr("shooter.link.rate", {{"n", tr.exact(bytes)}}); };
  const std::pair<std::string_view, std::string> figures[] = {
      {"gap", milliseconds(tr, longest * 1000)},
      {"ping", milliseconds(tr, traffic.round_trip_ms)},
      {"down", rate(traffic.down_per_second)},
      {"up", rate(traffic.up_per_second)},
      {"delay", milliseconds(tr, client.timeline().delay() * tick_seconds * 1000)},
      {"corrections", tr.exact(client.prediction().corrections())}};
  const float line = ui.low() ? 13 : 18;
  const float plot = ui.low() ? 24 : 48;
  const Vec2 size{ui.low() ? 170.f : 240.f, plot + 20 + line * std::size(figures)};
  const Rect whole{top_right.x - size.x, top_right.y, size.x, size.y};
  hud::plate(ui, whole);
  Rect area = whole.inset(10, 8);
  draw_gaps(ui, area.cut_top(plot, 4), traffic);
  for (const auto& [id, figure] : figures) {
    const Rect row = area.cut_top(line);
    const float text = ui.low() ? 11 : 13;
    ui.canvas.text(tr.entry("shooter.link", id, "name"), row.at(0, 0.5f), {text, Face::body, hud::dim});
    ui.canvas.text(figure, row.at(1, 0.5f), {text, Face::display, hud::cream, {}, Align::right});
  }
}

std::string link_warning(const ui::Translator& tr, const Connection& connection) {
  if (connection.state() == Connection::State::reconnecting)
    return tr("shooter.link.reconnecting", {{"n", tr.exact(std::ceil(connection.seconds_left()))}});
  const double limit = connection.lobby().playing ? stall_in_play : stall_at_rest;
  return connection.traffic().silent_seconds > limit ? tr("shooter.link.stalled") : "";
}

void draw_link_banner(ui::Ui& ui, const Connection& connection) {
  const std::string warning = link_warning(ui.tr, connection);
  if (warning.empty()) return;
  const bool broken = connection.state() == Connection::State::reconnecting;
  const ui::Label style{.outlined = true, .align = Align::centre};
  const float width =
      std::min(ui.screen().w - 16, std::ceil(ui::text_width(ui, warning, style) / 24) * 24 + 72);
  const Rect whole = Rect::around({ui.screen().centre().x, ui.low() ? 86.f : 112.f}, {width, 52});
  const Colour paint = broken ? palette::tomato : palette::wood;
  ui.canvas.box(whole, {.fill = paint, .fill_bottom = palette::shade(paint), .radius = 14, .border = 3});
  Rect area = whole.inset(10, 4);
  ui.canvas.icon(broken ? room_art::away : ui::icons::warning, area.cut_left(32, 6),
                 {.rotation = 0.2f * std::sin(ui.sway_time() * 4)});
  ui::label(ui, area, warning, style);
}

}  // namespace qm::shooter
