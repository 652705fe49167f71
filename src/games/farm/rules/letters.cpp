#include "games/farm/rules/letters.hpp"

#include "games/farm/rules/story_state.hpp"

namespace qm::farm {
namespace {

template <int Field>
bool has_reached(const StoryState& story) {
  return story.place.field >= Field;
}

constexpr auto table = std::to_array<Letter>({
    {"welcome", has_reached<0>},
    {"first_infestation", [](const StoryState& story) { return story.lifetime.infestations > 0; }},
    {"cleared_backyard", has_reached<1>},
    {"cleared_pasture", has_reached<2>},
    {"replanting", has_reached<first_replant_field>},
    {"cleared_orchard", has_reached<3>},
    {"cleared_swamp", has_reached<4>},
    {"kings_warning", [](const StoryState& story) { return story.king_awaits(); }},
    {"ending", has_reached<kings_field + 1>},
    {"first_replant", [](const StoryState& story) { return story.place.harvest > 0; }},
});

}  // namespace

std::span<const Letter> letters() { return table; }

}  // namespace qm::farm
