#include "games/shooter/view/brecho/fitting_room.hpp"

#include "games/shooter/view/brecho/wardrobe_art.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"

namespace qm::shooter {
namespace {

constexpr float one_turn_step = gfx::pi / 4;
constexpr float radians_per_unit = 0.012f;
constexpr float stick_radians_a_second = 4;
// The picture is this many metres high, from under the turntable to over the tallest hat.
constexpr float metres_shown = 3;
constexpr float camera_distance = 6;

}  // namespace

FittingRoom::FittingRoom(Session& session) : session_(session), ui_(session.ui) {
  pig_.set_dance(Pig::at_ease);
  pig_.advance({.activity = Activity::dancing}, 1);
}

void FittingRoom::read_turning(Rect stage) {
  const ui::Pointer& pointer = ui_.input.pointer();
  if (pointer.down && ui_.pressed_within(stage) && !ui_.press_is_taken())
    wanted_turn_ -= pointer.delta.x * radians_per_unit;
  wanted_turn_ -= ui_.input.right_stick().x * stick_radians_a_second * ui_.seconds();
  turn_ = ui_.motion() > 0 ? gfx::approach(turn_, wanted_turn_, 14, ui_.seconds()) : wanted_turn_;
}

void FittingRoom::draw(Rect stage, const Attire& look, std::optional<int> dance) {
  read_turning(stage);
  cheering_.advance(ui_.seconds());
  // A dance is asked for, so it plays even under reduced motion.
  const float seconds = ui_.seconds() * (dance || changing_.running() ? 1 : ui_.motion());
  clock_ += seconds;
  changing_.advance(seconds);
  pig_.set_dance(dance.value_or(Pig::at_ease));
  // He twirls to show off what has just been bought.
  const float turn = turn_ + gfx::full_turn * gfx::ease_in_out(2.5f * cheering_.progress()) * ui_.motion();
  pig_.advance({.angles = {gfx::pi + turn, 0}, .activity = Activity::dancing}, seconds);

  gfx::Renderer& renderer = session_.renderer;
  const Vec3 way = direction_of({gfx::pi, 0.14f});
  renderer.begin(stage,
                 {gfx::facing(up(0.97f) + way * camera_distance, -way),
                  2 * std::atan(metres_shown / 2 / camera_distance)},
                 nullptr, clock_);
  renderer.draw(wardrobe_art::turntable(), gfx::Transform{}.turned(turn), {.outlined = true});
  renderer.decal({}, up(), 0.75f, {gfx::Blot::soft, palette::ink.faded(0.6f)});
  pig_.draw(renderer, dressed(look));
  constexpr int twinkles = 12;
  for (int twinkle = 0; twinkle < twinkles && changing_.running(); ++twinkle) {
    const Vec2 out = gfx::direction(twinkle * 2.4f) * (0.45f + 0.5f * gfx::ease_out(changing_.progress()));
    renderer.billboard({out.x, 0.3f + 1.8f * twinkle / twinkles, out.y},
                       0.17f * changing_.remaining() * ui_.motion(),
                       {gfx::Blot::star, twinkle % 2 == 0 ? palette::corn : palette::paper});
  }
  draw_confetti();
  renderer.end();
}

void FittingRoom::draw_confetti() {
  constexpr Colour papers[] = {palette::corn, palette::tomato, palette::leaf, palette::lake, palette::paper};
  const float age = cheering_.progress();
  for (int scrap = 0; scrap < 70 && cheering_.running() && ui_.motion() > 0; ++scrap) {
    const Vec2 out = gfx::direction(scrap * 2.4f) * ((0.4f + 0.09f * (scrap % 9)) * gfx::ease_out(3 * age));
    const float height = 1 + (0.5f + 0.11f * (scrap % 11)) * gfx::ease_out(4 * age) - 2.2f * age * age;
    session_.renderer.billboard(
        {out.x, height, out.y}, 0.045f * std::min(1.f, 4 * cheering_.remaining()),
        {scrap % 4 == 0 ? gfx::Blot::star : gfx::Blot::square, papers[scrap % 5], scrap + 14 * age});
  }
}

void FittingRoom::draw_turn_buttons(Rect row) {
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

}  // namespace qm::shooter
