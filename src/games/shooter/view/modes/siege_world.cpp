#include "games/shooter/view/modes/siege_world.hpp"

#include "games/shooter/rules/horde/powers.hpp"
#include "games/shooter/view/match/things_view.hpp"
#include "games/shooter/view/models/armoury.hpp"
#include "games/shooter/view/models/mode_models.hpp"

namespace qm::shooter {
namespace {

using gfx::Blot;

constexpr Colour rim_colour = rgb(0xB8FF70);
constexpr Colour lamplight = rgb(0xFFE890);

// Banks of mist stand just outside a line of light on the ground. Far ones are larger and fewer.
void draw_fog(gfx::Renderer& renderer, const Circle& safe, Vec3 eye, float clock) {
  constexpr int banks = 72;
  const float spacing = gfx::full_turn * safe.radius / banks;
  const auto rim = [&](float bank, float margin) {
    return level(safe.centre) + direction_of({bank * gfx::full_turn / banks, 0}) * (safe.radius + margin);
  };
  for (int bank = 0; bank < banks; ++bank) {
    renderer.streak(rim(bank - 0.6f, 0) + up(0.12f), rim(bank + 1, 0) + up(0.12f), 0.22f,
                    {.colour = rim_colour.faded(0.8f), .glow = 0.6f});
    const float gap = distance(rim(bank, 0), level(eye));
    const bool sparse = gap > 30 || renderer.quality() == gfx::Quality::low;
    if (sparse && bank % 2 != 0) continue;
    const float size = std::max(spacing, 2.f) * (sparse ? 1.9f : 1.3f);
    const float billow = std::sin(clock * 0.5f + bank * 2.3f);
    renderer.billboard(
        rim(bank + 0.3f * billow, size * 0.7f) + up(size * (0.55f + 0.15f * billow)), size,
        {Blot::puff, palette::light(fog_colour, 0.08f * (bank % 3)).faded(0.5f * clamp01(gap / size - 0.6f)),
         bank + clock * 0.08f, 0.15f});
  }
}

void draw_loot(gfx::Renderer& renderer, const Loot& loot, float clock) {
  // It blinks before it goes.
  if (loot.ticks_left <= 0 || (loot.ticks_left < ticks(4) && loot.ticks_left % ticks(0.4) < ticks(0.12)))
    return;
  if (loot.power == Power::none)
    return draw_prize(renderer, pickup_model(PickupKind::ammo), loot.at, palette::corn, clock);
  const Colour aura = rgb(0xD090FF);
  draw_prize(renderer, power_model(loot.power), loot.at, aura, clock);
  renderer.streak(loot.at + up(4), loot.at, 0.7f, {.colour = aura.faded(0.5f), .glow = 0.7f});
}

}  // namespace

void draw_siege(gfx::Renderer& renderer, const Siege& siege, const MatchView& view) {
  draw_fog(renderer, siege.safe, view.rig().eye(), view.clock());
  for (const Loot& loot : siege.loot) draw_loot(renderer, loot, view.clock());
  for (Seat seat = 0; seat < max_players; ++seat) {
    const std::optional<Figure>& figure = view.moment().figures[seat];
    if (!figure || siege.survivors[seat].lantern_ticks <= 0) continue;
    renderer.light(figure->eye(), powers::lantern_radius * 1.6f, lamplight.faded(0.3f));
    renderer.draw(ring_model(), gfx::at(figure->position + up(0.05f)).scaled(powers::lantern_radius),
                  {.dye = lamplight, .level = 0});
    const Vec2 round = gfx::direction(view.clock() * 3) * 1.6f;
    renderer.draw(power_model(Power::lantern), gfx::at(figure->eye() + Vec3{round.x, 0.2f, round.y}),
                  {.outlined = true, .level = 1});
  }
}

}  // namespace qm::shooter
