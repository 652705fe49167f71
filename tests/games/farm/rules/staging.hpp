#pragma once

#include <gtest/gtest.h>

#include <algorithm>

#include "games/farm/rules/story.hpp"
#include "games/farm/rules/systems.hpp"

namespace qm::farm {

using Kind = DayEvent::Kind;
inline constexpr Vec2 middle = board_area.centre();
inline constexpr Vec2 corner{0, 0};

inline const Upgrade& upgrade(std::string_view id) { return *find_upgrade(id); }

// A story in the state that these keys of a save describe.
inline Story story_with(std::string_view keys) {
  return Story::from_json(Json::parse(R"({"seed":"0000000000000001",)" + std::string(keys) + "}").value())
      .value();
}

// A long day on which nothing sprouts by itself.
inline DaySetup bare_setup() {
  return {.seed = 1, .stats = {.spawn_rate = 0, .max_plants = 0, .stamina = 100}};
}

// A day whose board the test arranges, and which remembers every event.
class StagedDay {
 public:
  explicit StagedDay(const DaySetup& setup = bare_setup()) : day(setup) {}

  DayState* operator->() { return &state(); }
  DayState& state() { return const_cast<DayState&>(day.state()); }

  // The reference lasts until the next plant or step.
  Plant& plant(Vec2 position, double health, PlantKind kind = PlantKind::weed) {
    const auto along = [this](float coordinate) {
      return static_cast<int>(coordinate / state().plot_size());
    };
    const int plot = along(position.y) * state().setup.grid + along(position.x);
    return state().plants.emplace_back(Plant{.id = ++state().last_id,
                                             .kind = kind,
                                             .plot = plot,
                                             .position = position,
                                             .health = health,
                                             .max_health = health});
  }

  void coin(Vec2 position, double value) {
    state().coins.push_back(
        {.id = ++state().last_id, .state = Coin::State::resting, .position = position, .value = value});
  }

  void run(int count, Vec2 cursor, bool stomp = false) {
    for (int i = 0; i < count; ++i)
      std::ranges::copy(day.step(Command::at(cursor, stomp)), std::back_inserter(log));
  }

  // Returns the ticks that it took, and fails the test if the day ends first.
  int run_until(Kind kind, Vec2 cursor, bool stomp = false) {
    const int before = count(kind);
    int spent = 0;
    for (; count(kind) == before && !day.over(); ++spent) run(1, cursor, stomp);
    EXPECT_GT(count(kind), before);
    return spent;
  }

  std::vector<DayEvent> all(Kind kind) const {
    std::vector<DayEvent> found;
    std::ranges::copy_if(log, std::back_inserter(found),
                         [kind](const DayEvent& event) { return event.kind == kind; });
    return found;
  }
  int count(Kind kind) const { return static_cast<int>(std::ranges::count(log, kind, &DayEvent::kind)); }
  DayEvent last(Kind kind) const { return all(kind).at(count(kind) - 1); }

  Day day;
  std::vector<DayEvent> log;
};

}  // namespace qm::farm
