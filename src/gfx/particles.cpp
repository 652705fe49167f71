#include "gfx/particles.hpp"

namespace qm::gfx {
namespace {

constexpr float label_rise = 36;
constexpr float label_pop_seconds = 0.16f;

template <typename Item>
void add_capped(std::vector<Item>& items, std::size_t cap, Item item) {
  if (items.size() == cap) items.erase(items.begin());
  items.push_back(std::move(item));
}

template <typename Item>
void grow_older(std::vector<Item>& items, float seconds) {
  for (Item& item : items) item.age += seconds;
  std::erase_if(items, [](const Item& item) { return item.age >= item.seconds; });
}

}  // namespace

void Particles::burst(Vec2 at, const Burst& burst) {
  for (int i = 0; i < burst.count; ++i) {
    const Vec2 heading = direction(jitter_.between(0, full_turn));
    add_capped(specks_, max_specks,
               {.position = at,
                .seconds = burst.seconds * jitter_.between(0.7f, 1.2f),
                .velocity = heading * (burst.speed * jitter_.between(0.4f, 1)) - Vec2{0, burst.lift},
                .spin = jitter_.between(-9, 9),
                .bulk = jitter_.between(0.6f, 1),
                .look = burst});
  }
}

void Particles::ripple(Vec2 at, const Ripple& ripple) {
  add_capped(ripples_, max_ripples, {at, 0, ripple.seconds, ripple});
}

void Particles::label(Vec2 at, std::string text, const TextStyle& style, float seconds) {
  add_capped(labels_, max_labels, {at, 0, seconds, std::move(text), style});
}

void Particles::advance(float seconds) {
  for (Speck& speck : specks_) {
    speck.velocity.y += speck.look.gravity * seconds;
    speck.position += speck.velocity * seconds;
  }
  grow_older(specks_, seconds);
  grow_older(ripples_, seconds);
  grow_older(labels_, seconds);
}

void Particles::draw(Canvas& canvas) const {
  for (const auto& [position, age, seconds, look] : ripples_) {
    const float left = 1 - age / seconds;
    canvas.ring(position, mix(look.from_radius, look.to_radius, ease_out(1 - left)), look.width * left,
                look.colour.faded(std::min(1.f, 2 * left)));
  }
  for (const Speck& speck : specks_) {
    const float bulk = speck.bulk * ease_out(1 - speck.age / speck.seconds);
    const Burst& look = speck.look;
    if (look.art) {
      canvas.sprite(look.art, speck.position,
                    {look.size, {bulk, bulk}, speck.spin * (1 + speck.age), look.colour});
    } else {
      canvas.circle(speck.position, look.size * bulk, {.fill = look.colour});
    }
  }
  for (const auto& [position, age, seconds, text, style] : labels_) {
    const Vec2 at = position - Vec2{0, label_rise * ease_out(age / seconds)};
    // It shrinks away, since fading would show the outline through the letters.
    const auto popped = canvas.zoomed(
        at, overshoot(age / label_pop_seconds) * ease_out((seconds - age) / label_pop_seconds) * 0.999f);
    canvas.text(text, at, style);
  }
}

}  // namespace qm::gfx
