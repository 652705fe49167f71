#pragma once

#include <cstdint>

#include "games/farm/bots/bot.hpp"
#include "games/farm/rules/story.hpp"
#include "games/farm/rules/story_replay.hpp"

namespace qm::farm {

// Each of these also writes what it does to `log`, if there is one.

// Begins a day unless one is in progress, plays it out and ends it.
void play_day(Story& story, const Skill& skill, StoryLog* log = nullptr);
// Reads the letters, claims the goals, and spends coins and seeds. Returns the levels bought with coins.
int visit_shed(Story& story, const Skill& skill, StoryLog* log = nullptr);

// A story in which `days` days have been played, with a visit to the shed between each two, so that the
// last day's coins, goals and letters are still waiting.
Story story_after(int days, const Skill& skill, std::uint64_t seed);

struct Pace {
  bool finished = false;
  int days = 0;
  // Time in the field; the shed is not counted.
  double minutes = 0;
  int longest_days_without_purchase = 0;
  bool first_day_paid = false;
  // Until the third field, where replanting unlocks.
  int days_to_replanting = 0;
};

struct PlayOptions {
  // Play until standing on this field, counted from 0. The default is the one beyond the King.
  int until_field = kings_field + 1;
  int max_days = 200;
  StoryLog* log = nullptr;
  // Called after each day's visit to the shed.
  void (*after_day)(const Story&) = nullptr;
};

Pace play_story(Story& story, const Skill& skill, PlayOptions options = {});

}  // namespace qm::farm
