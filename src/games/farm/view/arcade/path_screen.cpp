#include "games/farm/view/arcade/path_screen.hpp"

#include "audio/mixer.hpp"
#include "core/hash.hpp"
#include "games/farm/view/arcade/stage_card.hpp"
#include "games/farm/view/arcade/stage_marker.hpp"
#include "games/farm/view/art/mode_pictures.hpp"
#include "games/farm/view/art/trail.hpp"
#include "games/farm/view/sounds.hpp"
#include "games/farm/view/widgets.hpp"
#include "games/farm/view/wording.hpp"
#include "gfx/tween.hpp"
#include "platform/platform.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/sounds.hpp"

namespace qm::farm {
namespace {

using art::Trail;

constexpr float widest_sway = 210;
// A marker, with a boss behind it, reaches no further from its place.
constexpr float marker_reach = 120;
constexpr Vec2 sign_size{208, 64};

// Walking the path by the directions needs no telling, but leaping along it does.
void draw_leap_keys(ui::Ui& ui, Rect area) {
  const ui::Device device = ui.input.device();
  if (device != ui::Device::keyboard && device != ui::Device::gamepad) return;
  const bool pad = device == ui::Device::gamepad;
  const Rect content = ui::card(ui, area);
  ui::control_cap(ui, content.at(0.13f, 0.5f), pad ? "PadLeftBumper" : "KeyQ");
  ui::figure(ui, content, "±" + ui.tr.exact(stages_per_field), size::body_text, ui.theme.ink);
  ui::control_cap(ui, content.at(0.87f, 0.5f), pad ? "PadRightBumper" : "KeyE");
}

}  // namespace

struct PathScreen::Layout {
  // `window` is what no card covers.
  Rect back, stars, card, window;
  Trail trail;

  explicit Layout(const ui::Ui& ui) : window(ui.screen()) {
    Rect room = menu_room(ui);
    Rect top = Rect(room).cut_top(size::control);
    back = top.cut_left(size::control, size::gap);
    if (ui.upright()) {
      stars = top.cut_right(128);
      card = Rect(ui.screen().inset(size::gap)).cut_bottom(low_stage_card).centred({520, low_stage_card});
      window.h = card.y;
    } else {
      Rect side = room.cut_right(std::clamp(room.w * 0.4f, 272.f, 352.f));
      stars = side.cut_top(size::control, size::gap).cut_right(144);
      card = side.cut_bottom(side.h >= tall_stage_card ? tall_stage_card : low_stage_card);
      window.w = card.x;
    }
    const float width = window.w - (ui.upright() ? 0 : back.x);
    trail = {.middle = window.right() - width / 2, .sway = std::min(widest_sway, width * 0.29f)};
  }
};

PathScreen::PathScreen(Session& session)
    : session_(session),
      ui_(session.shell.ui),
      chosen_(session.arcade.frontier()),
      scroll_(Trail::height_of(chosen_)),
      walker_(Trail::height_of(chosen_)) {}

// The boss of the field after the frontier's.
int PathScreen::last_shown() const {
  return std::min((field_of_stage(session_.arcade.frontier()) + 2) * stages_per_field,
                  ArcadeRecord::last_stage);
}

void PathScreen::choose(int stage) {
  chosen_ = std::clamp(stage, 1, last_shown());
  scroll_.show(Trail::height_of(chosen_));
}

// Rounded to whole pixels, so that the strips of the country stay sharp and meet exactly.
Vec2 PathScreen::place_of(const Layout& layout, double height) const {
  const double pixels = ui_.platform.display().pixel_height / ui_.screen().h;
  const double start = std::round((layout.window.centre().y + scroll_.shown()) * pixels) / pixels;
  return {layout.trail.x_at(height), static_cast<float>(start - height)};
}

PathScreen::Request PathScreen::frame() {
  ui_.begin_layer("farm.path");
  ui_.mixer.play_tune(&sounds::shed_tune);
  const Layout layout(ui_);
  follow_keys();
  scroll_.update(ui_, layout.window, Trail::height_of(last_shown()) + 2 * marker_reach);

  draw_country(layout);
  draw_field_signs(layout);
  bool play = draw_stages(layout);
  draw_grandpa(layout);
  purse(ui_, layout.stars, art::star, session_.arcade.total_stars());
  draw_leap_keys(ui_, {layout.back.right() + size::gap, layout.back.y + 4, 136, 40});
  draw_way_to_frontier(layout);
  play |= stage_card(ui_, layout.card, plan_stage(chosen_), session_.arcade);
  const ui::Button back{.icon = ui::icons::back,
                        .tooltip = ui_.tr("farm.gate"),
                        .key = "Escape",
                        .pad = "PadEast",
                        .focusable = false};
  if (ui::button(ui_, "back", layout.back, back)) return Request::leave;
  return play ? Request::play : Request::none;
}

// The focus stays on Play, and the directions walk the path.
void PathScreen::follow_keys() {
  int move = 0;
  if (ui_.take(ui::Step::up) || ui_.take(ui::Step::right)) move = 1;
  if (ui_.take(ui::Step::down) || ui_.take(ui::Step::left)) move = -1;
  if (ui_.take(ui::Step::next_tab) || ui_.take_control("PageUp")) move = stages_per_field;
  if (ui_.take(ui::Step::previous_tab) || ui_.take_control("PageDown")) move = -stages_per_field;
  if (move == 0) return;
  choose(chosen_ + move);
  ui_.play(ui::sounds::hover);
}

// In strips of half the screen, so that three at most are in view and each is quick to paint.
void PathScreen::draw_country(const Layout& layout) {
  const Rect screen = ui_.screen();
  const double pixels = ui_.platform.display().pixel_height / screen.h;
  const double strip = std::max(1.0, std::ceil(screen.h / 2 * pixels)) / pixels;
  const double top = scroll_.shown() + layout.window.centre().y;
  for (auto index = static_cast<int>(std::ceil(top / strip)) + 1;; --index) {
    const Rect area{0, place_of(layout, index * strip).y, screen.w, static_cast<float>(strip)};
    if (area.y >= screen.bottom()) return;
    if (area.bottom() <= 0) continue;
    const std::uint64_t name = Hasher().add(index, layout.trail.middle, layout.trail.sway).value();
    ui_.canvas.layer("farm.trail." + to_hex(name), area, [&](Painter& painter) {
      art::paint_trail(painter, layout.trail, index * strip, area.size());
    });
  }
}

// By the way into each field, with its name and the stars won in it.
void PathScreen::draw_field_signs(const Layout& layout) {
  const auto middle = static_cast<int>(scroll_.shown() / Trail::field_height);
  for (int index = std::max(0, middle - 1); index <= middle + 1; ++index) {
    const Vec2 entrance = place_of(layout, index * Trail::field_height + (index == 0 ? 48 : 0));
    const float away = entrance.x > layout.trail.middle ? -1 : 1;
    const Rect bank = layout.window.inset(sign_size.x / 2 + size::gap, 0);
    const float x = std::clamp(entrance.x + away * (sign_size.x / 2 + 64), bank.x, bank.right());
    const Rect sign = Rect::around({x, entrance.y}, sign_size);
    if (!sign.overlaps(ui_.screen())) continue;
    const int stars = session_.arcade.stars_in_field(index);
    ui::signboard(ui_, sign, "", palette::wood);
    Rect lines = sign.inset(24, 9);
    ui::figure(ui_, lines.cut_top(26), field_name(ui_.tr, arcade_field(index)), size::body_text + 2,
               palette::paper);
    lines = lines.centred({84, lines.h});
    ui_.canvas.icon(art::star, lines.cut_left(lines.h, 2));
    ui::figure(ui_, lines, fraction(ui_.tr, stars, stages_per_field * most_stars), size::small_text,
               palette::paper);
  }
}

// True when the chosen one is pressed again.
bool PathScreen::draw_stages(const Layout& layout) {
  const ArcadeRecord& record = session_.arcade;
  const auto first_of_field_at = [](double height) {
    return std::max(0, static_cast<int>(height / Trail::field_height)) * stages_per_field + 1;
  };
  const float reach = ui_.screen().h + marker_reach;
  const int last =
      std::min(first_of_field_at(scroll_.shown() + reach) + stages_per_field, ArcadeRecord::last_stage);
  bool play = false;
  for (int stage = last; stage >= first_of_field_at(scroll_.shown() - reach); --stage) {
    const Vec2 at = place_of(layout, Trail::height_of(stage));
    if (!ui_.screen().inset(-marker_reach).contains(at)) continue;
    const Rect area = Rect::around(at, Vec2{2, 2} * (marker_radius(stage) + 4));
    ui::Interaction state;
    if (stage <= last_shown() && layout.window.intersection(area).h >= 44)
      state = ui_.interact("stage." + std::to_string(stage), layout.window.intersection(area),
                           {.focusable = false, .pans = true});
    if (stage == chosen_) {
      const float halo = marker_radius(stage) + 9 + 2 * std::sin(ui_.sway_time() * 5);
      ui_.canvas.circle(at, halo,
                        {.fill = palette::corn.faded(0.55f), .border = 4, .border_colour = palette::white});
    }
    draw_stage_marker(ui_, at, stage, record, state);
    if (!state.activated) continue;
    play = stage == std::exchange(chosen_, stage) && stage <= record.frontier();
    ui_.play(ui::sounds::click);
  }
  return play;
}

void PathScreen::draw_grandpa(const Layout& layout) {
  const double goal = Trail::height_of(std::min(chosen_, session_.arcade.frontier()));
  const bool far = std::abs(goal - walker_) > Trail::field_height || ui_.motion() == 0;
  walker_ = far ? goal : gfx::approach(walker_, goal, 7, ui_.seconds());
  const Vec2 at = place_of(layout, walker_);
  // On the inside of the bend, where there is room for him on any screen.
  const float side = ui_.eased("grandpa", "side", layout.trail.x_at(goal) > layout.trail.middle ? -1 : 1, 7);
  const float stride = std::min<float>(1, std::abs(goal - walker_) / 16);
  const float hop = (3 + 8 * stride) * std::abs(std::sin(ui_.sway_time() * (stride > 0.1f ? 14 : 3)));
  ui_.canvas.icon(grandpa_at_ease(ui_), Rect::around(at + Vec2{side * 76, -14 - hop}, {72, 72}));
}

void PathScreen::draw_way_to_frontier(const Layout& layout) {
  const int frontier = session_.arcade.frontier();
  if (chosen_ == frontier && layout.window.contains(place_of(layout, Trail::height_of(frontier)))) return;
  const ui::Button button{.text = stage_name(ui_.tr, frontier),
                          .icon = art::signpost,
                          .look = ui::Look::accent,
                          .key = "Home",
                          .pad = "PadNorth",
                          .focusable = false};
  const Rect area{layout.back.x, std::min(layout.window.bottom(), layout.card.bottom() + size::gap) - 56, 168,
                  size::control};
  if (ui::button(ui_, "frontier", area, button)) choose(frontier);
}

}  // namespace qm::farm
