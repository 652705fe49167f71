#include "games/orbita/view/replay_screen.hpp"

#include "games/orbita/view/art/pieces.hpp"
#include "games/orbita/view/menus/summary.hpp"
#include "games/orbita/view/parts/widgets.hpp"
#include "games/orbita/view/stop/payout.hpp"
#include "ui/fields.hpp"
#include "ui/icons.hpp"

namespace qm::orbita {
namespace {

using Kind = Action::Kind;

constexpr std::array speeds{1.f, 2.f, 4.f, 8.f, 0.5f};
constexpr float seconds_per_ball = 0.25f;

struct Beat {
  std::string_view id;
  // From when it is announced until it is done, besides picking its balls.
  float seconds;
};

// In the order of Action::Kind.
constexpr Beat beats[] = {{"play", 0.9f},  {"swap", 0.6f}, {"collect", 1.6f}, {"buy", 1.6f},
                          {"sell", 1.2f},  {"move", 0.4f}, {"remove", 1.2f},  {"reroll", 1.2f},
                          {"leave", 1.2f}, {"go_on", 1.5f}};

const Beat& beat_of(const Action& action) { return beats[static_cast<int>(action.kind)]; }

}  // namespace

ReplayScreen::ReplayScreen(const ui::Shell& shell, Rerun recorded, std::string player)
    : session_(shell), ui_(shell.ui), recorded_(std::move(recorded)), player_(std::move(player)) {
  session_.watched = true;
  seek(1);
}

// To that stop's first tray, or to the end if the run never reached it.
void ReplayScreen::seek(int stop) {
  stop_.reset();
  shop_.reset();
  session_.career = Career();
  session_.career.preferences.lessons = ~0;
  session_.career.begin(recorded_.setup, Origin::seeded, {});
  const auto arrived = [&] { return session_.state().stop >= stop && session_.state().phase == Phase::stop; };
  next_ = 0;
  while (!ended() && !arrived() && session_.career.apply(recorded_.log[next_])) ++next_;
  waited_ = 0;
  stepping_ = false;
}

void ReplayScreen::run() {
  if (stop_ && !stop_->awaits_a_move()) return;
  if (ended()) running_ = stepping_ = false;
  // A step ends once its hand has been counted.
  if (waited_ < 0) stepping_ = false;
  waited_ = std::max(0.f, waited_);
  if (!moving()) return;

  const Action& action = recorded_.log[next_];
  waited_ += ui_.seconds() * session_.pace;
  Picks picks = 0;
  for (const int place : Members(action.balls))
    if (waited_ >= seconds_per_ball * (size_of(picks) + 1)) picks |= bit(place);
  if (stop_) stop_->show_picks(picks);
  if (waited_ < seconds_per_ball * size_of(action.balls) + beat_of(action).seconds) return;
  perform(action);
  ++next_;
  waited_ = -1;
}

void ReplayScreen::perform(const Action& action) {
  if (stop_ && action.balls != 0) return stop_->show(action);
  if (shop_) return shop_->show(action);
  session_.act(action);
}

std::string ReplayScreen::describe(const Action& action) const {
  const State& state = session_.state();
  std::string what;
  for (const int place : Members(action.balls))
    what += (what.empty() ? "" : ", ") + ball_name(state.now.tray[place].number);
  if (action.kind == Kind::buy) what = offer_blurb(ui_.tr, state, state.shop.offers[action.index]).name;
  if (action.kind == Kind::remove) what = ball_name(state.balls[action.index].number);
  if (action.kind == Kind::sell || action.kind == Kind::move)
    what = amulet_blurb(ui_.tr, state.amulets[action.index].amulet).name;
  return ui_.tr.entry("orbita.replay", beat_of(action).id, "text", {{"what", what}});
}

// The whole screen, made smaller. Its layers lie under the viewer's, so they take no input.
void ReplayScreen::draw_table(Rect area) {
  const float scale = area.h / ui_.screen().h;
  area = area.centred(ui_.screen().size() * scale);
  {
    const auto clipped = ui_.canvas.clipped(area);
    const auto placed = ui_.canvas.placed(area.origin(), scale);
    if (session_.state().phase == Phase::shop) {
      stop_.reset();
      if (!shop_) shop_.emplace(session_);
      shop_->frame();
    } else {
      shop_.reset();
      if (!stop_) stop_.emplace(session_);
      stop_->frame();
      if (!counting() && session_.state().phase == Phase::payout) payout_dialog(session_);
    }
  }
  ui_.canvas.box(area.inset(-3), {.radius = 8, .border = 3, .border_colour = colours::brass});
}

void ReplayScreen::draw_caption(Rect area) {
  const ui::Translator& tr = ui_.tr;
  // The rules are already past a hand that is being counted.
  if (!counting())
    caption_ = ended() ? result_text(tr, session_.state().stops_passed()) + " • " +
                             tr.exact(session_.state().tallies.total)
                       : describe(recorded_.log[next_]);
  const std::string who = player_.empty() ? tr("orbita.replay") : player_;
  ui::figure(ui_, area.cut_top(area.h * 0.45f), who + " • " + stop_name(tr, session_.state().stop),
             size::small_text, colours::starlight);
  ui::figure(ui_, area, caption_, size::body_text, colours::ivory);
}

// False when the player closes it.
bool ReplayScreen::draw_controls(Rect bar, Rect caption) {
  constexpr float gap = 4;
  const ui::Translator& tr = ui_.tr;
  const bool leaving =
      ui::button(ui_, "back", bar.cut_left(size::control, gap),
                 {.icon = ui::icons::back, .tooltip = tr("common.close"), .last_resort = true});
  if (ui::button(ui_, "speed", bar.cut_right(56, gap),
                 {.text = tr.decimal(speeds[speed_]) + "×", .tooltip = tr("orbita.replay.speed")}))
    speed_ = (speed_ + 1) % std::ssize(speeds);
  if (ui::button(ui_, "step", bar.cut_right(size::control, gap),
                 {.icon = ui::icons::forward, .enabled = !ended(), .tooltip = tr("orbita.replay.step")})) {
    running_ = false;
    stepping_ = true;
    waited_ = std::max(0.f, waited_);
  }
  const ui::Button toggle{.icon = running_  ? ui::icons::pause
                                  : ended() ? art::reroll
                                            : ui::icons::play,
                          .look = ui::Look::primary,
                          .preferred = true};
  if (ui::button(ui_, "run", bar.cut_right(size::control, gap), toggle)) {
    running_ = !running_;
    stepping_ = false;
    if (running_ && ended() && !counting()) seek(1);
  }
  draw_caption(caption.h > 0 ? caption : bar.cut_left(bar.w * 0.6f, gap));

  // One notch past the last stop is the end.
  const auto last = static_cast<float>(recorded_.run.state().stop + 1);
  float stop = ended() ? last : session_.state().stop;
  if (ui::slider(ui_, "position", bar, stop, {1, last, 1})) seek(static_cast<int>(stop));
  return !leaving && !ui_.take(ui::Step::back);
}

bool ReplayScreen::frame() {
  session_.pace = moving() ? speeds[speed_] : 0;
  ui_.canvas.box(ui_.screen().inset(-2), {.fill = colours::night, .fill_bottom = colours::deep});
  Rect room = ui_.screen().inset(6);
  const Rect bar = room.cut_bottom(size::control, size::gap).centred({1120, size::control});
  const Rect caption = ui_.upright() ? room.cut_top(40, 6) : Rect{};
  draw_table(room);
  ui_.begin_layer("orbita.replay");
  if (ui_.active()) run();
  return draw_controls(bar, caption);
}

Json ReplayScreen::inspect() const {
  return Json::object({{"actions", next_},
                       {"of", recorded_.log.size()},
                       {"stop", session_.state().stop},
                       {"total", session_.state().tallies.total},
                       {"running", moving()},
                       {"caption", caption_}});
}

}  // namespace qm::orbita
