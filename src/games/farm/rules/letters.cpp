#include "games/farm/rules/letters.hpp"

#include "games/farm/rules/story_state.hpp"

namespace qm::farm {
namespace {

using enum Letter::Tone;

template <int Field>
bool has_reached(const StoryState& story) {
  return story.place.field >= Field;
}

constexpr auto table = std::to_array<Letter>({
    {"welcome", warm, has_reached<0>},
    {"first_infestation", worried, [](const StoryState& story) { return story.lifetime.infestations > 0; }},
    {"cleared_backyard", proud, has_reached<1>},
    {"cleared_pasture", proud, has_reached<2>},
    {"replanting", warm, has_reached<first_replant_field>},
    {"cleared_orchard", proud, has_reached<3>},
    {"cleared_swamp", worried, has_reached<4>},
    {"kings_warning", worried, [](const StoryState& story) { return story.king_awaits(); }},
    {"ending", proud, has_reached<kings_field + 1>},
    {"first_replant", warm, [](const StoryState& story) { return story.place.harvest > 0; }},
});

}  // namespace

std::span<const Letter> letters() { return table; }

}  // namespace qm::farm
