#include "lab/shooter_options.hpp"

#include "games/shooter/maps/maps.hpp"
#include "games/shooter/rules/objective.hpp"
#include "lab/shared_options.hpp"

namespace qm::lab {

using namespace shooter;

Option shooter_mode_option(std::string fallback) {
  Option option{.name = "--mode", .help = "The mode", .required = fallback.empty()};
  option.fallback = std::move(fallback);
  for (const Mode& each : modes()) option.choices.emplace_back(each.id);
  return option;
}

Option shooter_map_option(std::string fallback) {
  Option option{.name = "--map",
                .help = "The map; one that does not suit the mode gives way to its usual one",
                .required = fallback.empty()};
  option.fallback = std::move(fallback);
  for (const MapEntry& each : maps()) option.choices.emplace_back(each.id);
  return option;
}

Option shooter_difficulty_option() {
  return {.name = "--difficulty",
          .help = "Of the bots, and of a horde",
          .fallback = "hog",
          .choices = {difficulty_ids.begin(), difficulty_ids.end()}};
}

Option shooter_wave_option() {
  return {.name = "--wave",
          .help = "The wave that an Invasion starts at",
          .kind = Option::Kind::whole,
          .fallback = "1",
          .low = 1,
          .high = Siege::last_wave};
}

Difficulty shooter_difficulty(const Arguments& arguments) {
  return static_cast<Difficulty>(std::ranges::find(difficulty_ids, arguments.text("--difficulty")) -
                                 difficulty_ids.begin());
}

Option optional_seed_option() {
  Option seed = seed_option();
  seed.required = false;
  seed.fallback = "1";
  return seed;
}

}  // namespace qm::lab
