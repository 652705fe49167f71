#include "lab/screens/farm_scripts.hpp"

#include "games/farm/bots/challenges.hpp"
#include "games/farm/bots/playthrough.hpp"

namespace qm::lab {
namespace {

using namespace farm;
using Phase = platform::TouchChanged::Phase;

constexpr std::uint64_t world_seed = 7;
constexpr int most_days = 200;
constexpr float hand_speed = 420;

Vec2 point_of(const Json& json) {
  return {static_cast<float>(json["x"].number().value_or(0)),
          static_cast<float>(json["y"].number().value_or(0))};
}

Vec2 nearest_plant(const Json& day, Vec2 cursor) {
  const auto& plants = day["plants"].items();
  const auto gap = [cursor](const Json& plant) { return distance(point_of(plant), cursor); };
  return plants.empty() ? board_area.centre() : point_of(*std::ranges::min_element(plants, {}, gap));
}

Story play_into_day(Story story, double seconds) {
  if (!story.begin_day()) return story;
  Bot bot(skill::good, world_seed);
  while (story.day()->state().tick < ticks(seconds) && !story.day()->over())
    story.step(bot.next(*story.day()));
  return story;
}

}  // namespace

Story farm_when(bool (*condition)(const Story&)) {
  Story story(world_seed);
  while (!condition(story) && story.state().days < most_days) {
    visit_shed(story, skill::good);
    play_day(story, skill::good);
  }
  return story;
}

Story with_letters_read(Story story) {
  while (story.read_letter()) continue;
  return story;
}

Story into_next_day(Story story, double seconds) {
  visit_shed(story, skill::good);
  return play_into_day(story, seconds);
}

bool well_into_field(const farm::Story& story, int field) {
  const farm::StoryState& state = story.state();
  return state.place.field >= field && state.progress > farm::field_goal(state.place) / 5;
}

farm::Story mid_story() {
  return with_letters_read(farm_when([](const farm::Story& story) { return well_into_field(story, 2); }));
}

Story busiest_farm() {
  Json json =
      with_letters_read(farm_when([](const Story& story) { return story.state().king_awaits(); })).to_json();
  Json levels;
  for (const Upgrade& upgrade : all_upgrades())
    levels.set(upgrade.id, upgrade.is_endless() ? 1 : upgrade.top_level);
  json.set("upgrades", levels);
  json.set("seed_bank", levels);
  // A late harvest's plants are tough enough to keep the board full.
  json.set("replants", 6);
  return play_into_day(with_letters_read(Story::from_json(json).value_or(Story(world_seed))), 7);
}

ArcadeRecord arcade_after(int stages) {
  ArcadeRecord record;
  for (int stage = 1; stage <= stages; ++stage) {
    record.note(play_stage(stage, skill::casual));
    if (record.stars(stage) == 0) record.note(play_stage(stage, skill::good));
  }
  return record;
}

DailyBook dailies_until(Date last) {
  DailyBook book;
  for (const int ago : {17, 13, 12, 11, 9, 8, 7, 5, 4, 3, 2, 1, 0}) {
    for (int tries = 0; tries <= (ago + 1) % 3; ++tries)
      enter_attempt(book, last.plus_days(-ago), ago < 9 && ago != 4 ? skill::good : skill::casual, tries);
  }
  return book;
}

Date today(Rig& rig) { return brasilia_date(rig.window().unix_time); }

void store_farm(Rig& rig, const Story& story) { rig.store(game_id, Career{story}.to_json()); }

void open_farm(Rig& rig, const Career& career, std::string_view mode) {
  rig.store(game_id, career.to_json());
  rig.start({.game = std::string(game_id), .mode = std::string(mode)});
}

void open_farm(Rig& rig, const Story& story) { open_farm(rig, Career{story}, "story"); }

Vec2 board_point(const Json& day, Vec2 on_board) {
  return point_of(day["board"]) + on_board * static_cast<float>(day["board"]["scale"].number().value_or(1));
}

void weed(Rig& rig, double seconds, double frame_seconds) {
  Vec2 hand;
  const auto hold = [&](bool down) {
    if (!rig.uses_touch()) return rig.send(platform::KeyChanged{"Space", down});
    for (const int finger : {0, 1}) rig.touch(finger, down ? Phase::began : Phase::ended, hand);
  };
  hand = rig.window().display().size * Vec2{0.5f, 0.8f};
  hold(true);
  for (long left = std::lround(seconds / frame_seconds); left > 0; --left) {
    const Json state = rig.state();
    const Json& day = state[game_id]["day"];
    if (day.is_null()) break;
    const Vec2 cursor = point_of(day["cursor"]);
    const Vec2 next = move_toward(cursor, nearest_plant(day, cursor), hand_speed * frame_seconds);
    if (rig.uses_touch()) {
      rig.touch(0, Phase::moved, hand += board_point(day, next) - board_point(day, cursor));
    } else {
      rig.send(platform::MouseMoved{board_point(day, next)});
    }
    rig.frame(frame_seconds);
  }
  hold(false);
}

}  // namespace qm::lab
