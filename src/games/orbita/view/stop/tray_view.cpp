#include "games/orbita/view/stop/tray_view.hpp"

#include "audio/mixer.hpp"
#include "games/orbita/rules/ornaments.hpp"
#include "games/orbita/view/actions.hpp"
#include "games/orbita/view/art/pictures.hpp"
#include "games/orbita/view/parts/widgets.hpp"
#include "games/orbita/view/sounds.hpp"
#include "gfx/tween.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"

namespace qm::orbita {
namespace {

constexpr float seconds_between_balls = 0.05f;
constexpr float arrival_seconds = 0.25f;
constexpr float fall_seconds = 0.3f;
constexpr float finger = 44;

std::string digit_key(int place) { return place < 10 ? "Digit" + std::to_string((place + 1) % 10) : ""; }

// A player may give Space, Enter or a digit to an action, and then it picks no ball.
bool pressed_for_an_action(const ui::Ui& ui) {
  return !ui.input.pressed().empty() && std::ranges::any_of(actions::all, [&ui](const ui::Action& action) {
    return std::ranges::contains(ui.settings.binding(action), ui.input.pressed());
  });
}

}  // namespace

void TrayView::lay_out(Rect area, int places) {
  down_ = area.h >= 2 * finger && area.w < places * 60 ? 2 : 1;
  across_ = (places + down_ - 1) / down_;
  const float width = std::min(area.w / across_, down_ == 1 ? 84.f : 72.f);
  grid_ = area.centred({width * across_, area.h});
  radius_ = std::min(width / 2 - 1, area.h / down_ / 2 - 2) * (width > 60 ? 0.92f : 1);
}

Rect TrayView::place_area(int place) const {
  return grid_.row(place / across_, down_).column(place % across_, across_);
}

void TrayView::release(Picks played) {
  for (int place = std::ssize(balls_) - 1; place >= 0; --place)
    if (has(played, place)) balls_.erase(balls_.begin() + place);
}

void TrayView::follow(ui::Ui& ui, const Tray& tray) {
  std::vector<Rolling> before = std::exchange(balls_, {});
  int arrivals = 0;
  for (int place = 0; place < tray.size(); ++place) {
    const auto known = std::ranges::find(before, tray[place], &Rolling::ball);
    if (known == before.end()) {
      balls_.push_back({tray[place], place_area(place).centre(), 0, -seconds_between_balls * ++arrivals});
    } else {
      balls_.push_back(*known);
      before.erase(known);
    }
  }
  for (Rolling& lost : before) falling_.emplace_back(lost).age = 0;

  for (int place = 0; place < tray.size(); ++place) {
    Rolling& ball = balls_[place];
    if (ball.age < 0 && ball.age + ui.seconds() >= 0)
      ui.mixer.play(sounds::deal, {.pitch = 1 + 0.04f * place});
    ball.age += ui.seconds();
    ball.at = ui.motion() == 0 ? place_area(place).centre()
                               : gfx::approach(ball.at, place_area(place).centre(), 16, ui.seconds());
  }
  for (Rolling& ball : falling_) ball.age += ui.seconds();
  std::erase_if(falling_, [](const Rolling& ball) { return ball.age >= fall_seconds; });
}

int TrayView::draw(Session& session, Rect area, const State& state, const TrayLook& look) {
  ui::Ui& ui = session.ui;
  const Tray& tray = state.now.tray;
  const int places = std::max(tray.size(), laws_of(state).tray);
  lay_out(area, places);
  follow(ui, tray);

  const Rect trough = grid_.inset(area.w - grid_.w > 16 ? -8 : 0, 0);
  const float corner = std::min(trough.h / 2, radius_ + 8);
  ui.canvas.box(trough, {.fill = colours::night,
                         .fill_bottom = colours::deep,
                         .radius = corner,
                         .border = 3,
                         .border_colour = colours::brass});
  for (int place = 0; place < places; ++place)
    ui.canvas.circle(place_area(place).centre(), radius_ * 0.8f,
                     {.fill = ui.theme.ink.faded(0.6f), .border = 1.5f, .border_colour = colours::blue});

  for (const Rolling& ball : falling_) {
    const float gone = ball.age / fall_seconds;
    const auto fade = ui.canvas.faded(1 - gone);
    draw_ball(ui, ball.art, ball.ball.number, ball.at + Vec2{0, 90 * gfx::ease_in(gone) * ui.motion()},
              radius_);
  }
  int pressed = none;
  pointed_ = none;
  for (int place = 0; place < tray.size(); ++place)
    if (draw_ball_at(session, place, state, look)) pressed = place;
  return pressed;
}

bool TrayView::draw_ball_at(Session& session, int place, const State& state, const TrayLook& look) {
  ui::Ui& ui = session.ui;
  Rolling& rolling = balls_[place];
  const Ball ball = rolling.ball;
  const std::string id = "ball." + std::to_string(place);
  const bool listens = look.live && !pressed_for_an_action(ui);
  const ui::Interaction touch =
      ui.interact(id, place_area(place), {.preferred = place == 0, .passive = !listens});
  const bool pressed = listens && (touch.activated || ui.take_control(digit_key(place)));
  if (touch.hovered || touch.focused) pointed_ = place;
  if (has(look.flown, place) || rolling.age < 0) return pressed;

  const bool picked = has(look.picked, place);
  // While a hand scores, the balls keep the look that they were played with.
  if (look.live || !rolling.art) {
    const bool idle = open_cell_for(state, laws_of(state), ball) == none;
    rolling.art =
        art::ball(finishes()[ball.finish].id).with(idle ? card_side : column_of_number(ball.number));
  }
  rolling.lift = gfx::approach(rolling.lift, picked ? 1.f : 0.f, 22, ui.seconds());
  const float arrived = ui.motion() == 0 ? 1 : rolling.age / arrival_seconds;
  const float rise = rolling.lift * radius_ * (down_ == 1 ? 0.42f : 0.1f);
  const Vec2 at = rolling.at + Vec2{radius_ * 1.5f * (1 - gfx::ease_out(arrived)), -rise};
  const Rect outline = Rect::around(at, Vec2{2, 2} * radius_);
  {
    const float pointed = std::max(touch.lit, has(look.pointed, place) ? 1.f : 0.f);
    const auto grown =
        ui.canvas.zoomed(at, gfx::overshoot(arrived) * (1 + 0.06f * pointed - 0.06f * touch.sunk));
    ui::focus_ring(ui, touch, outline, radius_);
    if (picked) ui.canvas.circle(at, radius_ + 3, {.fill = colours::starlight});
    draw_ball(ui, rolling.art, ball.number, at, radius_, 2 * (1 - gfx::ease_out(arrived)));
    if (picked)
      ui.canvas.icon(ui::icons::check, Rect::around(outline.at(0.88f, 0.12f), Vec2{0.8f, 0.8f} * radius_),
                     {.tint = colours::starlight});
  }
  if (ui.active() && ui.input.device() == ui::Device::keyboard && place < 10)
    ui::control_cap(ui, outline.at(0.1f, 0.9f), digit_key(place));
  // A plain ball's tip would hide the card from a player who is only moving along the tray.
  const bool worth_telling = ball.finish != 0 || (!touch.focused && !picked);
  if (look.live && worth_telling &&
      session.tips.wanted(ui, id, touch, ball.finish != 0 ? 0.4f : 2 * Tips::unhurried))
    session.tips.show(ui, outline, ball_blurb(ui.tr, state, ball));
  return pressed;
}

}  // namespace qm::orbita
