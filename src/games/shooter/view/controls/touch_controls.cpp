#include "games/shooter/view/controls/touch_controls.hpp"

#include "games/shooter/view/hud/hud_art.hpp"
#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/modes/mode_art.hpp"
#include "games/shooter/view/streaks/streak_art.hpp"
#include "ui/icons.hpp"

namespace qm::shooter {
namespace {

constexpr float stick_reach = 46;
constexpr float stick_side = 0.4f;
// Thumbs land wide of what they aim for.
constexpr float forgiveness = 8;

constexpr Rect score_corner{0, 0, 200, 72};

enum class Way { held, latched, next_weapon };

struct Key {
  std::string_view id;
  const gfx::Art* icon;
  // From the screen's lower right corner.
  Vec2 place;
  float radius;
  Button button;
  Way way = Way::held;
  int Hands::* count = nullptr;
  std::optional<PowerUp> power_up;
  Gear gear = Gear::none;

  bool offered(const Client& client) const {
    const Snapshot& now = client.newest();
    if (const Craft* craft = client.craft()) {
      const bool for_gunners = button == Button::aim || button == Button::streak || way == Way::next_weapon;
      return button == Button::fire || (for_gunners && craft->kind != Streak::missile);
    }
    if (now.vitals.intermission && (button == Button::streak || button == Button::dance)) return false;
    if (button == Button::streak) return usable_prize(now.prizes, now.crafts, now.doom).has_value();
    if (button == Button::dance) return client.mode().has_dances;
    return (!power_up || client.permits().allows(*power_up)) &&
           (gear == Gear::none || gear == client.mode().gear);
  }
};

constexpr Key keys[] = {
    {"fire", &art::trigger, {-122, -116}, 42, Button::fire},
    {"jump", &art::jump, {-42, -128}, 28, Button::jump},
    {"crouch", &art::crouch, {-48, -48}, 27, Button::crouch, Way::latched},
    {"aim", &art::sights, {-86, -192}, 27, Button::aim, Way::latched},
    {"reload", &art::reload, {-120, -36}, 25, Button::reload},
    {"next_weapon", &art::swap, {-180, -44}, 25, Button::quick_swap, Way::next_weapon},
    {"cup", &art::cup, {-200, -106}, 25, Button::cup, Way::held, &Hands::cups, PowerUp::cup},
    {"stake", &art::stake, {-30, -196}, 22, Button::stake, Way::held, &Hands::stakes, PowerUp::stake},
    {"smoke", &art::smoke, {-30, -250}, 22, Button::smoke, Way::held, &Hands::smokes, PowerUp::smoke},
    {"use", &art::cylinder, {-176, -178}, 28, Button::use, Way::held, nullptr, {}, Gear::bomb},
    {"power", &art::spell, {-176, -178}, 28, Button::power, Way::held, nullptr, {}, Gear::powers},
    {"next_power",
     &art::next_spell,
     {-244, -156},
     22,
     Button::next_power,
     Way::held,
     nullptr,
     {},
     Gear::powers},
    {"streak", &art::radio, {-186, -166}, 26, Button::streak},
    {"weapons", &art::dance, {-82, -254}, 22, Button::dance},
};

// The killstreak's shows what it will do.
const gfx::Art& icon_of(const Key& key, const Client& client) {
  if (key.button != Button::streak) return *key.icon;
  return client.craft() != nullptr ? ui::icons::back : art::picture_of(client.newest().prizes.held.front());
}

// Larger on a tablet, whose thumbs have further to go.
float key_scale(const ui::Ui& ui) { return ui.low() ? 1 : 1.35f; }

// The killstreak's gives way to the bomb's, and as the way out of an aircraft it keeps clear of an aiming
// thumb.
Vec2 centre_of(const ui::Ui& ui, const Client& client, const Key& key) {
  Vec2 place = key.place;
  if (key.button == Button::streak && client.mode().gear == Gear::bomb) place = {-240, -152};
  if (key.button == Button::streak && client.craft() != nullptr) place = {-40, -40};
  return ui.screen().at(1, 1) + place * key_scale(ui);
}

int key_at(const ui::Ui& ui, const Client& client, Vec2 point, int otherwise) {
  float nearest = forgiveness;
  for (int i = 0; i < std::ssize(keys); ++i) {
    const float gap = distance(point, centre_of(ui, client, keys[i])) - keys[i].radius * key_scale(ui);
    if (gap >= nearest || !keys[i].offered(client)) continue;
    nearest = gap;
    otherwise = i;
  }
  return otherwise;
}

}  // namespace

std::vector<std::pair<std::string_view, gfx::Art>> touch_legend() {
  std::vector<std::pair<std::string_view, gfx::Art>> legend;
  for (const Key& key : keys) legend.emplace_back(key.id, *key.icon);
  return legend;
}

bool finger_on_scores(const ui::Ui& ui) {
  return std::ranges::any_of(
      ui.input.fingers(), [](const ui::Pointer& finger) { return score_corner.contains(finger.pressed_at); });
}

// A thumb that was down before the match took input still steers, but presses nothing.
void TouchControls::take_hold(const ui::Ui& ui, const ui::Pointer& finger, const Client& client,
                              Reading& reading) {
  const Vec2 landed = finger.pressed ? finger.pressed_at : finger.position;
  const bool stick_is_free = !std::ranges::contains(holds_, stick, &Hold::what);
  const bool on_left = landed.x < ui.screen().w * stick_side && !score_corner.contains(landed);
  const int steering = on_left && stick_is_free && client.craft() == nullptr ? stick : view;
  const int what = finger.pressed ? key_at(ui, client, landed, steering) : steering;
  holds_.push_back({finger.finger, what, landed});
  if (what < 0) return;
  reading.next_weapon |= keys[what].way == Way::next_weapon;
  if (keys[what].way == Way::latched) latched_.buttons ^= 1 << static_cast<int>(keys[what].button);
  if (keys[what].button == Button::jump || reading.next_weapon) release();
}

TouchControls::Reading TouchControls::read(const ui::Ui& ui, const Client& client) {
  const std::vector<ui::Pointer>& fingers = ui.input.fingers();
  std::erase_if(holds_, [&fingers](const Hold& hold) {
    const auto finger = std::ranges::find(fingers, hold.finger, &ui::Pointer::finger);
    return finger == fingers.end() || finger->pressed;
  });
  Reading reading;
  for (const ui::Pointer& finger : fingers) {
    if (!std::ranges::contains(holds_, finger.finger, &Hold::finger)) take_hold(ui, finger, client, reading);
    const auto hold = std::ranges::find(holds_, finger.finger, &Hold::finger);

    hold->position = finger.position;
    if (hold->what == stick) {
      // The stick's base is dragged along, so turning back never takes a long way round.
      hold->anchor = move_toward(finger.position, hold->anchor, stick_reach);
      if (finger.down) reading.walk = (finger.position - hold->anchor) * Vec2{1, -1} / (stick_reach * 0.8f);
      continue;
    }
    reading.drag += finger.delta;
    hold->seconds += ui.seconds();
    if (hold->what == view || keys[hold->what].way != Way::held) continue;
    const Button button = keys[hold->what].button;
    const bool long_press = hold->seconds > ui::Pointer::long_press_seconds;
    if (button != Button::reload) reading.command.hold(button);
    if (button == Button::reload)
      reading.command.hold(long_press ? Button::inspect : button, long_press || finger.released);
  }
  reading.command.buttons |= latched_.buttons;
  // With a blade, aiming is a blow of its own and not a stance.
  if (client.prediction().fighter().hands.slot == Slot::melee && client.craft() == nullptr)
    latched_.buttons &= ~(1 << static_cast<int>(Button::aim));
  return reading;
}

void TouchControls::draw_stick(ui::Ui& ui) const {
  const auto hold = std::ranges::find(holds_, stick, &Hold::what);
  const bool held = hold != holds_.end();
  const Vec2 base = held ? hold->anchor : ui.screen().at(0, 1) + Vec2{92, -92} * key_scale(ui);
  const auto faint = ui.canvas.faded(held ? 1 : 0.55f);
  ui.canvas.circle(
      base, stick_reach + 8,
      {.fill = hud::plate_colour.faded(0.5f), .border = 2, .border_colour = hud::cream.faded(0.6f)});
  ui.canvas.circle(held ? hold->position : base, 24, {.fill = hud::cream.faded(0.8f), .border = 2.5f});
}

void TouchControls::draw(ui::Ui& ui, const Client& client) const {
  if (client.craft() == nullptr) draw_stick(ui);
  for (int i = 0; i < std::ssize(keys); ++i) {
    const Key& key = keys[i];
    if (!key.offered(client)) continue;
    const Vec2 centre = centre_of(ui, client, key);
    const float radius = key.radius * key_scale(ui);
    const Rect area = Rect::around(centre, {2 * radius, 2 * radius});
    ui.interact(key.id, area, {.focusable = false, .passive = true});
    const bool down = std::ranges::contains(holds_, i, &Hold::what) ||
                      (key.way == Way::latched && latched_.held(key.button));
    const int count = key.count != nullptr ? client.prediction().fighter().hands.*key.count : 1;
    const auto faint = ui.canvas.faded(count > 0 ? 1 : 0.35f);
    const auto pushed = ui.canvas.zoomed(centre, down ? 0.92f : 1);
    ui.canvas.circle(centre, radius,
                     {.fill = down ? palette::corn.faded(0.8f) : hud::plate_colour.faded(0.7f),
                      .border = key.button == Button::streak ? 3.5f : 2,
                      .border_colour = key.button == Button::streak ? hud::own : hud::cream.faded(0.7f)});
    ui.canvas.icon(icon_of(key, client), area.inset(radius * 0.34f));
    if (key.count != nullptr)
      hud::text(ui, std::to_string(count), area.at(0.9f, 0.85f), 16, gfx::Align::centre);
  }
}

}  // namespace qm::shooter
