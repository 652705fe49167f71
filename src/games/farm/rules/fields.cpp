#include "games/farm/rules/fields.hpp"

#include <cmath>
#include <numeric>

#include "core/maths.hpp"
#include "core/random.hpp"
#include "games/farm/rules/units.hpp"

namespace qm::farm {
namespace {

constexpr int story_fields = static_cast<int>(biomes.size());
constexpr int widest_hue_shift = 45;

// Deals 0 to Count − 1 in an order reshuffled for each round, so that nothing repeats within a round.
template <std::size_t Count>
int deal(std::uint64_t world_seed, std::string_view purpose, int turn) {
  constexpr int count = static_cast<int>(Count);
  std::array<int, Count> deck{};
  std::iota(deck.begin(), deck.end(), 0);
  Random::named(derive_seed(world_seed, purpose, turn / count), purpose).shuffle(deck);
  return deck[turn % count];
}

// The biome stays recognisable, but any plant of the story can turn up and one of them runs wild.
PlantMix vary_mix(PlantMix mix, Random& random) {
  const PlantMix& whole_story = biomes.back().mix;
  for (const PlantType& type : plant_types) {
    if (whole_story[type.kind] == 0) continue;
    mix[type.kind] = mix[type.kind] * random.between(40, 130) / 100;
    mix[type.kind] += random.between(2, 10);
  }
  mix.values[random.weighted(mix.values)] += 30;
  return mix;
}

}  // namespace

double field_goal(Place place) { return capped(std::round(300 * maths::pow(1.55, place.field))); }

double health_multiplier(Place place, double progress) {
  return capped(maths::pow(1.45, place.field) * (1 + 0.8 * progress) * maths::pow(1.6, place.harvest));
}

double field_coin_bonus(Place place) {
  return capped(maths::pow(1.5, place.field) * maths::pow(1.5, place.harvest));
}

double replant_seeds(Place place) {
  // 32 to the power of 1.6 is exactly 256, and must not fall to 255 through rounding.
  constexpr double nudge = 1 + 1e-13;
  return place.field < first_replant_field ? 0 : std::floor(maths::pow(place.field, 1.6) * nudge);
}

Field field_at(std::uint64_t world_seed, int field) {
  if (field < story_fields) return {.biome = field, .mix = biomes[field].mix};
  const int turn = field - story_fields;
  Random random = Random::named(derive_seed(world_seed, "field", field), "look");
  Field made;
  made.biome = deal<biomes.size()>(world_seed, "biome", turn);
  made.name = FieldName{.place = deal<field_places.size()>(world_seed, "place", turn),
                        .namesake = deal<field_namesakes.size()>(world_seed, "namesake", turn)};
  made.hue_shift = random.between(widest_hue_shift / 3, widest_hue_shift);
  if (random.chance(0.5)) made.hue_shift = -made.hue_shift;
  made.mix = vary_mix(biomes[made.biome].mix, random);
  return made;
}

}  // namespace qm::farm
