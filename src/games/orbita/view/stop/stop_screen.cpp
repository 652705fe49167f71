#include "games/orbita/view/stop/stop_screen.hpp"

#include "audio/mixer.hpp"
#include "games/orbita/rules/guardians.hpp"
#include "games/orbita/rules/stop.hpp"
#include "games/orbita/view/actions.hpp"
#include "games/orbita/view/art/pieces.hpp"
#include "games/orbita/view/parts/status.hpp"
#include "games/orbita/view/parts/widgets.hpp"
#include "games/orbita/view/sounds.hpp"
#include "games/orbita/view/stop/coach.hpp"
#include "ui/panels.hpp"
#include "ui/sounds.hpp"

namespace qm::orbita {
namespace {

bool shows(Rect area) { return area.w > 0 && area.h > 0; }

// Cells that nothing left in the tray or the globe can mark.
Cells gone_cells(const State& state) {
  Cells gone = numbered_cells & ~state.marked();
  const auto keep = [&](Ball ball) {
    if (const int cell = cell_of(state.card, ball.number); cell != none) gone &= ~bit(cell);
  };
  std::ranges::for_each(state.now.tray, keep);
  std::ranges::for_each(state.now.globe, keep);
  return gone;
}

}  // namespace

StopScreen::StopScreen(Session& session) : session_(session), ui_(session.ui) {
  const State& state = session.state();
  score_.jump_to(state.now.score);
  if (state.guardian_here() == none || state.now.hands_played > 0) return;
  arrival_.start();
  ui_.play(sounds::guardian_arrives);
}

void StopScreen::frame() {
  ui_.begin_layer("orbita.stop");
  const float seconds = ui_.seconds() * std::max(1.f, session_.pace);
  for (gfx::Tween* tween : {&chips_jolt_, &mult_jolt_, &score_jolt_, &guardian_stir_, &arrival_})
    tween->advance(seconds);
  fanfare_.advance(seconds);
  run_ceremony();
  foresee();
  ui_.mixer.play_tune(shown().guardian_here() != none ? &sounds::guardian_tune : &sounds::stop_tune);

  at_ = lay_out_stop(ui_, shown(), is_teaching(session_, shown()));
  room_backdrop(ui_, shown().room());
  draw_status();
  draw_figures();
  draw_table();
  {
    // In a replay they only show the hands and swaps that are left.
    const auto faded = ui_.canvas.faded(session_.watched ? 0.5f : 1);
    draw_buttons();
  }
  draw_advice();
  fanfare_.draw(ui_);
  draw_arrival();

  if (ui_.take(actions::rules)) session_.open(Overlay::rules);
  if (ui_.take(ui::Step::back)) {
    if (picked_ == 0) session_.open(Overlay::menu);
    if (picked_ != 0) ui_.play(sounds::unpick);
    picked_ = 0;
  }
  foresee();
  const std::optional<Outcome>& listed = preview_ ? preview_ : last_hand_;
  showing_steps_ = showing_steps_ && listed && !steps_dialog(ui_, *listed, preview_.has_value());
}

std::span<const Step> StopScreen::steps_shown() const {
  if (ceremony_) return ceremony_->steps_so_far();
  return preview_ ? std::span(preview_->steps) : std::span<const Step>();
}

void StopScreen::toggle(int place) {
  const Laws laws = session_.run().laws();
  const int most = std::max(laws.hand_size, session_.state().now.swaps > 0 ? laws.swap_size : 0);
  if (!has(picked_, place) && size_of(picked_) >= most) return session_.refuse(Refusal::too_many_balls);
  picked_ ^= bit(place);
  ui_.mixer.play(has(picked_, place) ? sounds::pick : sounds::unpick,
                 {.pitch = 1 + 0.06f * size_of(picked_)});
}

void StopScreen::show_picks(Picks picks) {
  for (const int place : Members(picks ^ picked_)) toggle(place);
}

void StopScreen::show(const Action& action) {
  picked_ = action.balls;
  action.kind == Action::Kind::play ? play() : swap();
}

// Before and after each frame's input, so that it is never stale, whatever has been picked or moved.
void StopScreen::foresee() {
  const std::optional<Outcome> before = std::exchange(preview_, std::nullopt);
  if (!live()) return;
  Applied foreseen = session_.run().preview(Action::play(picked_));
  if (!foreseen) return;
  preview_ = std::move(*foreseen);
  if (!before || before->chips != preview_->chips) chips_jolt_.start();
  if (before && before->mult != preview_->mult) mult_jolt_.start();
  if (preview_->passes && !(before && before->passes)) ui_.play(sounds::promise);
}

void StopScreen::play() {
  const State before = session_.state();
  const Action action = Action::play(picked_);
  last_hand_ = session_.act(action).or_else([this] { return last_hand_; });
  if (session_.state() == before) return;
  note_action(session_, action);
  ceremony_.emplace(before, std::exchange(picked_, 0), *last_hand_);
  preview_.reset();
}

void StopScreen::swap() {
  const Action action = Action::swap(picked_);
  const std::optional<Outcome> outcome = session_.act(action);
  if (!outcome) return;
  note_action(session_, action);
  picked_ = 0;
  ui_.play(sounds::swap);
  for (const Step& step : outcome->steps) perform(step, 0);
}

void StopScreen::draw_status() {
  const State& state = shown();
  if (shows(at_.route)) draw_route(session_, at_.route, state);
  draw_guardian(session_, at_.guardian, state, guardian_stir_.progress());
  if (shows(at_.rule)) {
    ui_.canvas.box(at_.rule, {.fill = mix(colours::mult, colours::night, 0.55f),
                              .radius = 10,
                              .border = 1.5f,
                              .border_colour = colours::mult});
    ui::label(ui_, at_.rule.inset(size::gap, 2), guardian_blurb(ui_.tr, state.guardian_here()).text,
              {.size = size::small_text - 1, .colour = colours::ivory, .align = Align::centre});
  }
  if (shows(at_.chances)) draw_chances(session_, at_.chances, state);
  draw_constellation(session_, at_.constellation, state);
  draw_purse(session_, at_.purse, state);
  globe_button(session_, at_.globe, state);
  if (shows(at_.rules)) rules_button(session_, at_.rules);
  menu_button(session_, at_.menu);
}

void StopScreen::draw_figures() {
  using Verdict = Reckoning::Verdict;
  const StopState& now = shown().now;
  draw_score(session_, at_.score, shown(), score_.follow(now.score, ui_.seconds()),
             preview_ ? preview_->score : 0);

  Reckoning reckoning{.chips_jolt = chips_jolt_.remaining(), .mult_jolt = mult_jolt_.remaining()};
  const std::span<const Step> steps = steps_shown();
  if (!steps.empty()) {
    reckoning.chips = steps.back().chips;
    reckoning.mult = steps.back().mult;
  }
  if (ceremony_) {
    reckoning.verdict = Verdict::counting;
    reckoning.score = ceremony_->outcome().score;
    reckoning.score_jolt = ceremony_->totalled() ? std::max(0.001f, score_jolt_.remaining()) : 0;
  } else if (last_hand_ && !live()) {
    reckoning = {.chips = last_hand_->chips,
                 .mult = last_hand_->mult,
                 .score = last_hand_->score,
                 .verdict = Verdict::counting,
                 .score_jolt = 0.001f};
  } else if (preview_) {
    reckoning.verdict = preview_->passes  ? Verdict::passes
                        : preview_->loses ? Verdict::loses
                                          : Verdict::short_of_target;
    reckoning.score = preview_->score;
    reckoning.missing = preview_->missing;
  }
  if (draw_reckoning(ui_, at_.preview, reckoning)) {
    showing_steps_ = preview_ || last_hand_;
    if (!showing_steps_) session_.refuse(Refusal::no_balls);
  }
  if (shows(at_.steps)) draw_step_list(session_, at_.steps, shown(), steps);
}

void StopScreen::draw_table() {
  const State state = shown();
  const Laws laws = laws_of(state);
  const auto cell_for = [&](int place) { return open_cell_for(state, laws, state.now.tray[place]); };
  const auto place_for = [&](int cell) {
    int found = none;
    // Of twins, one that is picked.
    for (int place = 0; cell != none && place < state.now.tray.size(); ++place)
      if (cell_for(place) == cell && (found == none || has(picked_, place))) found = place;
    return found;
  };

  CardLook look{.gone = gone_cells(state), .steps = steps_shown()};
  for (int place = 0; place < state.now.tray.size() && state.phase == Phase::stop; ++place) {
    if (cell_for(place) == none) continue;
    look.offered |= bit(cell_for(place));
    if (has(picked_, place)) look.promised |= bit(cell_for(place));
    if (place == tray_.pointed()) look.pointed = bit(cell_for(place));
  }
  if (preview_) look.promised = preview_->new_marks;
  if (ceremony_) look.promised = ceremony_->outcome().new_marks & ~state.marked();

  int pressed = none;
  {
    const auto shaken = ui_.canvas.placed(fanfare_.offset(ui_));
    pressed = place_for(card_.draw(session_, at_.card, state, look));
  }
  if (shows(at_.rack))
    rack_.draw(session_, at_.rack, state, ceremony_ ? std::span<const Step>() : steps_shown(), live());
  const int hovered = place_for(card_.hovered());
  const TrayLook tray{.picked = ceremony_ ? ceremony_->played() : picked_,
                      .flown = ceremony_ ? ceremony_->flown() : 0,
                      .pointed = hovered == none ? 0 : bit(hovered),
                      .live = live()};
  pressed = std::max(pressed, tray_.draw(session_, at_.tray, state, tray));
  if (pressed != none && live()) toggle(pressed);
}

void StopScreen::draw_buttons() {
  const State state = shown();
  const Laws laws = laws_of(state);
  const ui::Translator& tr = ui_.tr;
  const bool roomy = at_.play.w > 130;
  // With nothing picked, Swap picks the balls that would mark nothing.
  const Picks to_swap = picked_ != 0 ? picked_ : balls_to_swap(state);
  const std::optional<Refusal> no_swap = swap_refusal(state, laws, to_swap);
  const std::optional<Refusal> no_play = play_refusal(state, laws, picked_);

  const bool free = picked_ != 0 && swap_is_free(state, laws, picked_);
  const ui::Button swap_look{.text = tr(free                       ? "orbita.swap.free"
                                        : picked_ == 0 && !no_swap ? "orbita.swap.pick"
                                                                   : "orbita.swap"),
                             .icon = roomy ? art::swap : gfx::Art{},
                             .enabled = live() && !no_swap,
                             .tooltip = to_swap == 0 || !live() ? ""
                                        : no_swap ? refusal_text(tr, *no_swap)
                                                  : tr("orbita.swap.tip", {{"n", tr.amount(laws.swap_size)}}),
                             .silent = true};
  if (action_button(ui_, "swap", at_.swap, actions::swap, swap_look)) {
    if (picked_ != 0) return swap();
    picked_ = to_swap;
    ui_.play(sounds::pick);
  }
  const ui::Button play_look{
      .text =
          tr("orbita.play") +
          (roomy && picked_ != 0 ? " " + tr.amount(size_of(picked_)) + "/" + tr.amount(laws.hand_size) : ""),
      .icon = roomy ? art::hand : gfx::Art{},
      .look = preview_ && preview_->passes  ? ui::Look::accent
              : preview_ && preview_->loses ? ui::Look::danger
                                            : ui::Look::primary,
      .enabled = live() && !no_play,
      .tooltip = picked_ == 0 ? ""
                 : no_play    ? refusal_text(tr, *no_play)
                              : tr("orbita.play.tip", {{"n", tr.amount(laws.hand_size)}}),
      .silent = true};
  if (action_button(ui_, "play", at_.play, actions::play, play_look)) play();

  if (shows(at_.chances)) return;
  const auto count = [this](Rect button, const std::string& text, int left) {
    const gfx::TextStyle style{size::small_text * ui_.text_scale(),
                               Face::display,
                               left > 1 ? colours::ivory : colours::starlight,
                               {},
                               Align::centre};
    const Rect tag =
        Rect::around(button.at(0.5f, 0), {ui_.canvas.text_width(text, style) + 16, style.size + 5});
    ui_.canvas.box(tag,
                   {.fill = colours::night, .radius = 9, .border = 1.5f, .border_colour = colours::brass});
    ui_.canvas.text(text, tag.centre(), style);
  };
  count(at_.swap, tr.plural("orbita.swaps_left", state.now.swaps), state.now.swaps);
  count(at_.play, tr.plural("orbita.hands_left", state.now.hands), state.now.hands);
}

void StopScreen::draw_advice() {
  if (!shows(at_.hint)) return;
  if (!live()) return draw_hint(ui_, at_.hint, ui_.tr("orbita.hint.counting"));
  const Advice advice = advise(session_, picked_);
  draw_hint(ui_, at_.hint, advice.text);
  point_at(ui_, advice.control);
}

// The guardian introduces itself over the card, until the player does anything.
void StopScreen::draw_arrival() {
  if (!arrival_.running()) return;
  // Straight to its fading out.
  constexpr float fading = 0.92f;
  const bool pressed = ui_.input.pointer().pressed || !ui_.input.pressed().empty();
  if (pressed && arrival_.progress() > 0.05f)
    arrival_.advance(std::max(0.f, fading - arrival_.progress()) * arrival_seconds);
  const float along = arrival_.progress();
  Blurb blurb = guardian_blurb(ui_.tr, shown().guardian_here());
  const std::string says = ui_.tr.entry("orbita.guardian", guardians()[shown().guardian_here()].id, "says");
  blurb.kind = ui_.tr("orbita.quote", {{"text", says}});
  const float width = std::clamp(at_.card.w, 340.f, 460.f);
  const float words = blurb_height(ui_, blurb, width - 28, size::body_text);
  const float portrait = std::clamp(at_.card.h - words - 24, 64.f, 250.f);
  const Rect area = Rect::around(at_.card.centre(), {width, portrait + words + 24});
  const auto fade = ui_.canvas.faded(gfx::ease_out(along * 14) * gfx::ease_out((1 - along) * 12));
  ui_.canvas.box(ui_.screen().inset(-2), {.fill = rgb(0x1A0410).faded(0.6f)});
  const auto grown = ui_.canvas.zoomed(area.centre(), mix(1, gfx::overshoot(along * 10), ui_.motion()));
  glass_panel(ui_, area);
  Rect inside = glass_panel(ui_, area, colours::mult);
  ui_.canvas.icon(blurb.picture, inside.cut_top(portrait));
  draw_blurb_words(ui_, inside, blurb, Ground::glass, Align::centre, size::body_text);
}

}  // namespace qm::orbita
