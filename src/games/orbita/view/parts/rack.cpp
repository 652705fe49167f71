#include "games/orbita/view/parts/rack.hpp"

#include "games/orbita/view/art/pictures.hpp"
#include "games/orbita/view/art/pieces.hpp"
#include "games/orbita/view/parts/widgets.hpp"
#include "games/orbita/view/sounds.hpp"
#include "gfx/tween.hpp"
#include "ui/panels.hpp"

namespace qm::orbita {
namespace {

constexpr float least_pitch = 47;
constexpr float jolt_seconds = 0.4f;

std::string control_id(int slot) { return "amulet." + std::to_string(slot); }

void draw_worth(ui::Ui& ui, Rect area, const Gain& worth) {
  if (worth == Gain{}) return;
  const std::string text = factor_text(ui.tr, worth);
  const auto shrunk = ui.canvas.zoomed(area.at(1, 1), std::min(1.f, area.w / 64));
  pill(ui, area.at(1, 1) + Vec2{3, -6}, text, worth.chips > 0 ? colours::chips : colours::mult);
}

}  // namespace

void move_amulet(Session& session, int slot, int to) {
  if (!session.act(Action::move(slot, to))) return;
  session.ui.play(sounds::slide);
  session.learn(Lesson::order);
}

void Rack::lay_out(Rect area, int slots) {
  across_ = area.w >= slots * least_pitch ? slots : (slots + 1) / 2;
  const int down = (slots + across_ - 1) / across_;
  pitch_ = std::min(area.w / across_, area.h / down * (area.h > 64 && down == 1 ? 1.14f : 1));
  grid_ = Rect::around(area.centre(), {pitch_ * across_, std::min(area.h, pitch_ * down)});
}

Rect Rack::slot_area(int slot) const {
  const int row = slot / across_;
  const float height = std::min(pitch_, grid_.h);
  const float side = std::min(pitch_ - 3, height);
  return Rect::around({grid_.x + pitch_ * (slot % across_ + 0.5f), grid_.y + height * (row + 0.5f)},
                      {side, side});
}

int Rack::slot_nearest(Vec2 point, int count) const {
  int nearest = 0;
  for (int slot = 1; slot < count; ++slot)
    if (distance(slot_area(slot).centre(), point) < distance(slot_area(nearest).centre(), point))
      nearest = slot;
  return nearest;
}

void Rack::draw(Session& session, Rect area, const State& state, std::span<const Step> steps, bool live) {
  ui::Ui& ui = session.ui;
  const Amulets held = state.amulets;
  const int slots = laws_of(state).slots;
  lay_out(area, slots);
  for (int slot = 0; slot < slots; ++slot) {
    const Rect socket = slot_area(slot).inset(2);
    ui.canvas.box(socket, {.fill = colours::night.faded(0.75f),
                           .radius = socket.w * 0.2f,
                           .border = 2,
                           .border_colour = colours::dark_brass.faded(0.8f)});
    ui.canvas.icon(art::twinkle, socket.inset(socket.w * 0.33f), {.tint = colours::mist.faded(0.2f)});
    if (slot >= held.size() && session.tips.pointed_at(ui, control_id(slot), socket))
      session.tips.show(ui, socket,
                        {art::cabinet, ui.tr("orbita.slot.empty"), "", ui.tr("orbita.slot.text")});
  }

  const ui::Pointer& pointer = ui.input.pointer();
  if (!live || !ui.active() || !held.has_index(dragged_)) dragged_ = none;
  const int dragged = dragged_;
  const int landing = dragged == none ? none : slot_nearest(pointer.position, held.size());
  std::array<ui::Interaction, Amulets::capacity> touches{};
  for (int slot = 0; slot < held.size(); ++slot)
    touches[slot] =
        ui.interact(control_id(slot), slot_area(slot), {.last_resort = true, .pans = true, .passive = !live});

  // The one in hand is drawn last, and the others make way for it.
  for (int turn = 1; turn <= held.size(); ++turn) {
    const int slot = (std::max(dragged, 0) + turn) % held.size();
    const int way =
        dragged == none ? 0 : (slot < dragged && slot >= landing) - (slot > dragged && slot <= landing);
    const Vec2 wanted = slot == dragged ? pointer.position : slot_area(slot + way).centre();
    const std::string name = std::string(type_of(held[slot]).id);
    const Vec2 at{ui.eased(name, "x", wanted.x, 24), ui.eased(name, "y", wanted.y, 24)};
    const Rect place = Rect::around(at, slot_area(slot).size());
    const bool lit = std::ranges::any_of(steps, [slot](const Step& step) {
      return step.source.kind == Source::Kind::amulet && step.source.place == slot;
    });
    jolts_[slot] = std::max(0.f, jolts_[slot] - ui.seconds() / jolt_seconds);
    ui::focus_ring(ui, touches[slot], place);
    const auto raised = ui.canvas.zoomed(
        at, 1 + (0.06f * touches[slot].lit + 0.25f * gfx::hop(jolts_[slot]) + (slot == dragged ? 0.12f : 0)) *
                    ui.motion());
    draw_amulet(ui, state, slot, place, lit);
    if (dragged == none && session.tips.wanted(ui, control_id(slot), touches[slot])) {
      Blurb blurb = held_blurb(ui.tr, state, slot);
      blurb.kind += " • " + ui.tr(state.phase == Phase::shop ? "orbita.amulet.press_to_sell"
                                                             : "orbita.amulet.press_to_move");
      session.tips.show(ui, place, blurb);
    }
  }

  if (dragged != none && !pointer.down) {
    dragged_ = none;
    if (landing != dragged) move_amulet(session, dragged, landing);
  }
  for (int slot = 0; live && slot < held.size(); ++slot) handle(session, slot, touches[slot]);
}

void Rack::handle(Session& session, int slot, const ui::Interaction& touch) {
  ui::Ui& ui = session.ui;
  const int count = session.state().amulets.size();
  if (touch.held && ui.input.pointer().dragged) dragged_ = slot;
  if (touch.activated) session.open(Overlay::amulet, slot);
  if (!touch.focused || count < 2) return;

  const bool pad = ui.input.device() == ui::Device::gamepad;
  if (slot > 0) ui::control_cap(ui, slot_area(slot).at(0, 0.5f), pad ? "PadLeftBumper" : "KeyQ");
  if (slot < count - 1) ui::control_cap(ui, slot_area(slot).at(1, 0.5f), pad ? "PadRightBumper" : "KeyE");
  const int to = slot + ui.take(ui::Step::next_tab) - ui.take(ui::Step::previous_tab);
  if (to == slot || to < 0 || to >= count) return;
  move_amulet(session, slot, to);
  ui.set_focus(control_id(to));
}

void Rack::draw_amulet(ui::Ui& ui, const State& state, int slot, Rect area, bool lit) const {
  const Amulet& type = type_of(state.amulets[slot]);
  const bool asleep = slot < laws_of(state).asleep;
  if (lit) ui.canvas.box(area.inset(-3), {.fill = colours::starlight, .radius = area.w * 0.24f});
  draw_plaque(ui, area, static_cast<int>(type.rarity));
  ui.canvas.icon(art::amulet(type.id), area.inset(area.w * 0.08f),
                 {.rotation = 0.25f * gfx::wobble(1 - jolts_[slot]) * ui.motion(),
                  .flash = asleep ? colours::night.faded(0.65f) : palette::white.faded(0.5f * jolts_[slot])});
  if (asleep) return ui.canvas.icon(art::snore, area.inset(area.w * 0.2f));
  if (const auto worth = worth_of(state, slot)) draw_worth(ui, area, *worth);
}

}  // namespace qm::orbita
