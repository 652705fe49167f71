#include <deque>

#include "games/shooter/view/actions.hpp"
#include "games/shooter/view/menu/armoury_page.hpp"
#include "games/shooter/view/models/armoury.hpp"
#include "games/shooter/view/modes/mode_art.hpp"
#include "games/shooter/view/modes/mode_view.hpp"
#include "games/shooter/view/modes/weapon_panel.hpp"
#include "games/shooter/view/streaks/streak_bar.hpp"

namespace qm::shooter {
namespace {

using gfx::Align;

constexpr float number_seconds = 1;
constexpr std::size_t most_numbers = 40;

class TrainingView final : public ModeView {
 public:
  using ModeView::ModeView;

  void notice(const Event& event) override {
    if (event.kind != EventKind::hurt || event.actor != client_.seat() || event.target == event.actor) return;
    if (numbers_.size() == most_numbers) numbers_.pop_front();
    numbers_.push_back({event.at, event.amount, event.has(Mark::head), ++hits_});
    metres_ = length(level(event.at - own_feet()));
  }

  void advance(MatchView& /*view*/, float seconds) override {
    for (Number& number : numbers_) number.age += seconds;
    std::erase_if(numbers_, [](const Number& number) { return number.age > number_seconds; });
  }

  void draw_hud(const MatchView& view) override {
    for (const Number& number : numbers_) draw_number(number);
    draw_top_figure(ui_, std::to_string(felled()), hud::cream,
                    hits_ > 0 ? metres_text(ui_.tr, metres_) : ui_.tr("shooter.range.targets"));
    ui_.canvas.icon(art::bullseye, Rect::around(top_plate(ui_).at(0.16f, 0.36f), {22, 22}));
    if (hud::by_touch(ui_) && client_.newest().alive() && view.cockpit() == nullptr) draw_cards();
    if (!hud::by_touch(ui_) && !ui_.low() && view.cockpit() == nullptr && !prize_has_the_pad(ui_, client_))
      draw_keys();
  }

  Json inspect() const override {
    Json shown = Json::array();
    for (const Number& number : numbers_) shown.push(number.damage);
    return Json::object({{"felled", felled()}, {"numbers", shown}});
  }

 private:
  struct Number {
    Vec3 at;
    int damage = 0;
    bool head = false;
    int serial = 0;
    float age = 0;
  };

  int felled() const { return client_.newest().standings[client_.seat()].score.objectives; }

  // A head shot is larger and ends in a mark, as well as being yellow.
  void draw_number(const Number& number) const {
    const std::optional<Vec2> wound = session_.renderer.project(number.at);
    if (!wound) return;
    const float drift = gfx::ease_out(number.age / number_seconds);
    // In three lanes, so that a burst's numbers do not run together.
    const float lane = number.serial % 3 - 1;
    const Vec2 at = *wound + Vec2{lane * (50 + 14 * drift), -30 - 8 * lane - 110 * drift};
    const auto fading = ui_.canvas.faded((number_seconds - number.age) * 4);
    const auto popping = ui_.canvas.zoomed(at, 1 + 0.6f * (1 - gfx::ease_out(number.age * 7)) * ui_.motion());
    hud::text(ui_, std::to_string(number.damage) + (number.head ? "!" : ""), at, number.head ? 32 : 24,
              Align::centre, number.head ? hud::own : palette::white);
  }

  // The next weapon of each slot, for a thumb, between the scores and the stick.
  void draw_cards() {
    Rect row{8, 76, 200, ui::size::control};
    for (const Slot slot : {Slot::primary, Slot::secondary, Slot::melee}) {
      const WeaponId next = weapon_after(session_, slot, 1);
      if (weapon_card(session_, row.cut_left(58, 4), {.kind = next, .focusable = false}))
        session_.preferences.loadout[slot] = next;
    }
  }

  void draw_keys() const {
    const bool pad = ui_.input.device() == ui::Device::gamepad;
    const std::array keys{pad ? &actions::next_primary : &actions::weapons, &actions::next_secondary,
                          &actions::next_melee};
    const Rect minimap = minimap_area(ui_);
    Rect column{minimap.right() - 132, minimap.bottom() + 16, 132, 200};
    for (int slot = 0; slot < (pad ? 1 : slot_count); ++slot) {
      Rect row = column.cut_top(36, 4);
      hud::plate(ui_, row);
      hud::key_cap(ui_, row.cut_left(42).centre(), *keys[slot]);
      draw_weapon_picture(session_.renderer, weapon_after(session_, static_cast<Slot>(slot), 1),
                          row.inset(8, 5), {}, session_.preferences.loadout.saber_colour);
    }
  }

  std::deque<Number> numbers_;
  int hits_ = 0;
  float metres_ = 0;
};

}  // namespace

std::unique_ptr<ModeView> view_training(Session& session, const Client& client) {
  return std::make_unique<TrainingView>(session, client);
}

}  // namespace qm::shooter
