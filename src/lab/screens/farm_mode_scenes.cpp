#include "games/farm/bots/playthrough.hpp"
#include "lab/screens/farm_scripts.hpp"
#include "lab/screens/scenes.hpp"

namespace qm::lab {
namespace {

using farm::Career;

constexpr double coarse_frame = 0.1;
constexpr std::int64_t seconds_to_saturday = std::int64_t{3} * 86400;

Career veteran(Rig& rig, int stages) {
  return {with_letters_read(farm::story_after(12, farm::skill::good, 7)), arcade_after(stages),
          dailies_until(today(rig))};
}

void path(Rig& rig, int stages) { open_farm(rig, veteran(rig, stages), "arcade"); }

void briefing(Rig& rig, int stage) {
  path(rig, stage - 1);
  rig.activate("play");
}

void play_for(Rig& rig, double seconds) {
  weed(rig, seconds, coarse_frame);
  weed(rig, 0.2);
}

template <int Stage, int Seconds>
void stage_in_play(Rig& rig) {
  briefing(rig, Stage);
  play_for(rig, Seconds);
}

void play_out(Rig& rig) {
  weed(rig, 60, coarse_frame);
  rig.wait(2.5);
}

void lost_stage(Rig& rig) {
  stage_in_play<31, 4>(rig);
  rig.wait(36);
}

void daily(Rig& rig, std::initializer_list<std::string_view> controls = {}) {
  open_farm(rig, veteran(rig, 0), "daily");
  for (const std::string_view control : controls) rig.activate(control);
}

void history(Rig& rig) {
  daily(rig);
  rig.area_of("tab.history") ? rig.activate("tab.history") : rig.scroll_to("open");
}

void attempt(Rig& rig) {
  daily(rig, {"play"});
  play_for(rig, 16);
}

void replay(Rig& rig) {
  daily(rig, {"watch", "position"});
  rig.wait(0.2);
}

}  // namespace

std::vector<Scene> farm_mode_scenes() {
  // clang-format off
  std::vector<Scene> all{
      {"farm-gate", "farm.gate", [](Rig& rig) { open_farm(rig, veteran(rig, 16), ""); }},
      {"farm-arcade-path", "farm.path", [](Rig& rig) { path(rig, 16); rig.activate("stage.16"); }},
      {"farm-arcade-path-start", "farm.path", [](Rig& rig) { path(rig, 0); }},
      {"farm-arcade-path-boss", "farm.path", [](Rig& rig) { path(rig, 39); }},
      {"farm-arcade-briefing", "farm.stage", [](Rig& rig) { briefing(rig, 86); }},
      {"farm-arcade-stage", "farm.stage", stage_in_play<23, 3>},
      {"farm-arcade-boss", "farm.stage", stage_in_play<30, 4>},
      {"farm-arcade-pause", "farm.pause", [](Rig& rig) { stage_in_play<24, 2>(rig); rig.activate("pause"); }},
      {"farm-arcade-won", "farm.stage.result", [](Rig& rig) { briefing(rig, 29); play_out(rig); }},
      {"farm-arcade-lost", "farm.stage.result", lost_stage},
      {"farm-daily", "farm.daily", [](Rig& rig) { daily(rig); }},
      {"farm-daily-first", "farm.daily", [](Rig& rig) { rig.window().unix_time += seconds_to_saturday; rig.start({.game = "farm", .mode = "daily"}); }},
      {"farm-daily-history", "farm.daily", history},
      {"farm-daily-attempt", "farm.attempt", attempt},
      {"farm-daily-pause", "farm.pause", [](Rig& rig) { daily(rig, {"play", "pause"}); }},
      {"farm-daily-result", "farm.attempt.result", [](Rig& rig) { daily(rig, {"play"}); play_out(rig); }},
      {"farm-daily-replay", "farm.replay", replay},
      {"farm-daily-share", "farm.share", [](Rig& rig) { daily(rig, {"share"}); }},
  };
  // clang-format on
  for (Scene& scene : all) scene.live = scene.layer == "farm.stage" || scene.layer == "farm.attempt";
  return all;
}

}  // namespace qm::lab
