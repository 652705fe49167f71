#include "games/shooter/rules/horde/waves.hpp"

#include "core/maths.hpp"
#include "games/shooter/rules/objective.hpp"

namespace qm::shooter {
namespace {

constexpr float most_speed = 1.45f;
constexpr float last_safe_radius = 18;

constexpr std::array<Cunning, difficulty_ids.size()> cunnings{{
    {ticks(4), 0, 0.08f, 0.5f, 10},
    {ticks(3.2), 0.4f, 0.05f, 0.9f, 25},
    {ticks(2.6), 0.75f, 0.03f, 1.3f, 45},
    {ticks(2.2), 1, 0.015f, 1.7f, 70},
}};

float crowd_factor(int players) { return 1 + 0.6f * std::max(0, players - 1); }

}  // namespace

Vigour vigour_of(int wave) {
  const float past = wave - 1;
  return {1 + 0.09f * past, 1 + 0.04f * past, std::min(1 + 0.025f * past, most_speed)};
}

int zombies_in(int wave, int players) {
  return maths::round_to_int((18 + 6 * (wave - 1)) * crowd_factor(players));
}

CreatureKind draw_zombie(int wave, Random& random) {
  std::array<int, creature_kind_count> weights{};
  std::ranges::transform(all_species(), weights.begin(), [wave](const Species& each) {
    return each.first_wave <= wave ? each.commonness : 0;
  });
  return static_cast<CreatureKind>(random.weighted(weights));
}

// A pack grows with the wave and the time to deal with it grows in step, so that late waves are harder for
// their zombies' vigour and not for coming faster than any gun can fell them.
Pace pace_of(int wave, int players) {
  const int each = 5 + wave;
  return {.pack = maths::round_to_int(each * crowd_factor(players)),
          .ticks_apart = maths::round_to_int(ticks(0.4) / crowd_factor(players)),
          .pack_ticks = each * ticks(1.6),
          .stragglers = players};
}

float safe_radius(int wave, const Map& map) {
  const Vec3 size = map.bounds.size();
  const float first = std::clamp(0.55f * std::max(size.x, size.z), 28.f, 48.f);
  return mix(first, last_safe_radius, clamp01((wave - 1.f) / (Siege::last_wave - 1)));
}

const Cunning& cunning_of(Difficulty difficulty) { return cunnings[static_cast<std::size_t>(difficulty)]; }

}  // namespace qm::shooter
