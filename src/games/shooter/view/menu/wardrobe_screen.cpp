#include "games/shooter/view/menu/wardrobe_screen.hpp"

#include "games/shooter/rules/dances.hpp"
#include "games/shooter/view/menu/wardrobe_art.hpp"
#include "games/shooter/view/menu/wardrobe_cards.hpp"
#include "games/shooter/view/sound/dance_jingles.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/scroll.hpp"
#include "ui/text.hpp"

namespace qm::shooter {
namespace {

namespace size = ui::size;

constexpr float rail_width = 660;
constexpr float one_turn_step = gfx::pi / 4;
constexpr float radians_per_unit = 0.012f;
constexpr float stick_radians_a_second = 4;
// The picture is this many metres high, from under the turntable to over the tallest hat.
constexpr float metres_shown = 3;
constexpr float camera_distance = 6;

}  // namespace

WardrobeScreen::WardrobeScreen(Session& session) : session_(session), ui_(session.ui) {
  pig_.set_dance(Pig::at_ease);
  pig_.advance({.activity = Activity::dancing}, 1);
}

void WardrobeScreen::try_on(std::optional<int> dance) {
  if (std::exchange(trying_, dance) != dance) changing_.start();
  if (dance) ui_.play(dance_jingle(*dance));
}

bool WardrobeScreen::frame() {
  ui_.begin_layer("shooter.wardrobe");
  const bool small = ui_.low() || ui_.upright();
  Rect stage =
      ui_.screen().centred({1400, ui_.upright() ? 1200.f : 900.f}).inset(small ? size::gap : size::margin);
  const Rect rail = ui_.upright() ? stage.cut_bottom(stage.h * 0.52f, size::gap)
                                  : stage.cut_right(std::min(rail_width, stage.w * 0.57f), size::gap);
  const Rect turning = stage.cut_bottom(size::control);
  Rect bar{stage.x, stage.y, stage.w, small ? size::control : 56};
  // Where height is short, his hat goes up behind the sign.
  stage.cut_top(bar.h * (small ? 0.7f : 1));

  wardrobe_art::draw_fitting_room(ui_.canvas, stage, stage.at(0, 0.76f).y);
  turn(stage);
  draw_pig(stage);
  const bool leaving =
      ui::button(ui_, "back", bar.cut_left(size::control, size::gap).centred({size::control, size::control}),
                 {.icon = ui::icons::back, .tooltip = ui_.tr("shooter.menu"), .last_resort = true});
  if (bar.w > 380) bar.cut_right(size::control + size::gap);
  draw_caption(bar.centred({360, bar.h}));
  draw_turn_buttons(turning.centred({260, size::control}));
  const bool done = draw_rail(rail);
  return !leaving && !done && !ui_.take(ui::Step::back);
}

Json WardrobeScreen::inspect() const {
  return Json::object({{"turn", std::remainder(wanted_turn_, gfx::full_turn)},
                       {"trying", trying_ ? Json(dances[*trying_].id) : Json()}});
}

void WardrobeScreen::turn(Rect stage) {
  const ui::Pointer& pointer = ui_.input.pointer();
  if (pointer.down && ui_.pressed_within(stage) && !ui_.press_is_taken())
    wanted_turn_ -= pointer.delta.x * radians_per_unit;
  wanted_turn_ -= ui_.input.right_stick().x * stick_radians_a_second * ui_.seconds();
  turn_ = ui_.motion() > 0 ? gfx::approach(turn_, wanted_turn_, 14, ui_.seconds()) : wanted_turn_;
}

void WardrobeScreen::draw_pig(Rect stage) {
  // A dance is asked for, so it plays even under reduced motion.
  const float seconds = ui_.seconds() * (trying_ || changing_.running() ? 1 : ui_.motion());
  clock_ += seconds;
  changing_.advance(seconds);
  pig_.set_dance(trying_.value_or(Pig::at_ease));
  pig_.advance({.angles = {gfx::pi + turn_, 0}, .activity = Activity::dancing}, seconds);

  gfx::Renderer& renderer = session_.renderer;
  const Vec3 way = direction_of({gfx::pi, 0.14f});
  renderer.begin(stage,
                 {gfx::facing(up(0.97f) + way * camera_distance, -way),
                  2 * std::atan(metres_shown / 2 / camera_distance)},
                 nullptr, clock_);
  renderer.draw(wardrobe_art::turntable(), gfx::Transform{}.turned(turn_), {.outlined = true});
  renderer.decal({}, up(), 0.75f, {gfx::Blot::soft, palette::ink.faded(0.6f)});
  pig_.draw(renderer, skin_or_first(session_.preferences.skin));
  constexpr int twinkles = 12;
  for (int twinkle = 0; twinkle < twinkles && changing_.running(); ++twinkle) {
    const Vec2 out = gfx::direction(twinkle * 2.4f) * (0.45f + 0.5f * gfx::ease_out(changing_.progress()));
    renderer.billboard({out.x, 0.3f + 1.8f * twinkle / twinkles, out.y},
                       0.17f * changing_.remaining() * ui_.motion(),
                       {gfx::Blot::star, twinkle % 2 == 0 ? palette::corn : palette::paper});
  }
  renderer.end();
}

void WardrobeScreen::draw_caption(Rect area) {
  ui::signboard(ui_, area,
                trying_ ? ui_.tr.entry("shooter.dance", dances[*trying_].id, "name")
                        : ui_.tr.entry("shooter.skin", session_.preferences.skin, "name"),
                ui_.theme.danger);
}

void WardrobeScreen::draw_turn_buttons(Rect row) {
  const auto arrow = [&](std::string_view id, Rect area, const gfx::Art& icon, std::string_view key,
                         std::string_view pad) {
    return ui::button(ui_, id, area,
                      {.icon = icon,
                       .tooltip = ui_.tr.entry("shooter.wardrobe", id, "text"),
                       .key = key,
                       .pad = pad,
                       .last_resort = true});
  };
  if (arrow("turn_left", row.cut_left(64, 4), ui::icons::back, "KeyZ", "PadLeftTrigger"))
    wanted_turn_ += one_turn_step;
  if (arrow("turn_right", row.cut_right(64, 4), ui::icons::forward, "KeyC", "PadRightTrigger"))
    wanted_turn_ -= one_turn_step;
  // By the shorter way round.
  if (ui::button(
          ui_, "front", row,
          {.text = ui_.tr("shooter.wardrobe.front"), .key = "KeyX", .pad = "PadNorth", .last_resort = true}))
    wanted_turn_ -= std::remainder(wanted_turn_, gfx::full_turn);
}

bool WardrobeScreen::draw_rail(Rect area) {
  const bool small = ui_.low() || ui_.upright();
  Rect content = ui::panel(ui_, area).inset(small ? -6 : 0);
  const ui::Tab tabs[] = {{"skins", ui_.tr("shooter.wardrobe.skins"), wardrobe_art::shirt},
                          {"dances", ui_.tr("shooter.wardrobe.dances"), wardrobe_art::notes}};
  if (ui::tabs(ui_, content.cut_top(size::control, size::gap), tabs, tab_)) try_on(std::nullopt);
  bool done = false;
  if (!small) {
    Rect footer = content.cut_bottom(size::control, size::gap);
    done = ui::button(
        ui_, "done", footer.cut_right(140, size::margin),
        {.text = ui_.tr("common.ok"), .look = ui::Look::primary, .pad = "PadStart", .focusable = false});
    ui::label(ui_, footer, ui_.tr.entry("shooter.wardrobe", tabs[tab_].id, "text"),
              {.size = size::small_text, .colour = ui_.theme.soft_ink});
  }
  ui::Scroll scroll(ui_, tabs[tab_].id, content);
  if (tab_ == 0) {
    if (skin_cards(session_, scroll.column, content.h)) changing_.start();
  } else if (const std::optional<int> pressed = dance_cards(session_, scroll.column, content.h, trying_)) {
    // A second press stops him.
    try_on(pressed == trying_ ? std::nullopt : pressed);
  }
  return done;
}

}  // namespace qm::shooter
