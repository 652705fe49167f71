#include "games/orbita/rules/guardians.hpp"
#include "games/orbita/view/art/scenery.hpp"
#include "lab/screens/orbita_scripts.hpp"
#include "lab/screens/scenes.hpp"

namespace qm::lab {
namespace {

using namespace orbita;

Career at(Phase phase, int stop, int hands_played = 0) {
  return career_when([=](const State& state) {
    return state.phase == phase && state.stop >= stop &&
           (phase != Phase::stop || state.now.hands_played >= hands_played);
  });
}

Career showpiece() { return with_state(at(Phase::stop, 1), showpiece_state()); }

void pick_best(Rig& rig, const Career& career) {
  open_orbita(rig, career);
  rig.wait(3);
  BingoPlayer(rig).pick(best_picks(run_on_screen(rig)));
  if (!rig.uses_touch()) rig.move_mouse({1, 1});
}

void first_stop(Rig& rig) {
  rig.start({.game = std::string(game_id)});
  BingoPlayer(rig).read_on();
}

void bingo(Rig& rig) {
  pick_best(rig, showpiece());
  rig.activate("play");
  for (int frames = 0; frames < 600 && rig.game(game_id).inspect()["proclaiming"] != Json(true); ++frames)
    rig.frame();
  rig.wait(0.45);
}

Career rich_shop() {
  const Career career = at(Phase::shop, 5);
  State state = career.journey()->run.state();
  state.coins = 14;
  return with_state(career, state);
}

Career lost_run() {
  Career career = at(Phase::stop, 9);
  while (career.apply(Action::play(1))) {
  }
  return career;
}

Career everything_met() {
  Json json = seasoned_career().to_json();
  const auto met = [](const auto& table) {
    Json all = Json::object();
    for (const auto& entry : table) all.set(entry.id, Json::object());
    return all;
  };
  json.set("amulets", met(amulets()));
  json.set("guardians", met(guardians()));
  return Career::from_json(json).value();
}

// Opens a career, and presses some controls.
std::function<void(Rig&)> after(const std::function<Career()>& career,
                                const std::vector<std::string>& controls = {}) {
  return [=](Rig& rig) {
    open_orbita(rig, career());
    for (const std::string& control : controls) {
      rig.activate(control);
      rig.wait(0.4);
    }
    if (!rig.uses_touch()) rig.move_mouse({1, 1});
    rig.wait(0.5);
  };
}

}  // namespace

std::vector<Scene> orbita_scenes() {
  const auto steps = [](Rig& rig) {
    pick_best(rig, showpiece());
    rig.activate("steps");
  };
  const auto seed = [](Rig& rig) { after(seasoned_career, {"logbook", "again.1"})(rig); };
  const auto calm_stop = [] { return at(Phase::stop, 4, 1); };
  std::vector<Scene> all{
      {"orbita-title", "orbita.title", after(seasoned_career)},
      {"orbita-new-run", "orbita.new_run", after(seasoned_career, {"new_run", "globe.1"})},
      {"orbita-seed", "orbita.seed", seed},
      {"orbita-daily", "orbita.daily", after(seasoned_career, {"daily"})},
      {"orbita-collection", "orbita.collection", after(seasoned_career, {"collection"})},
      {"orbita-history", "orbita.logbook", after(seasoned_career, {"logbook"})},
      {"orbita-statistics", "orbita.logbook", after(seasoned_career, {"logbook", "tab.statistics"})},
      {"orbita-rules", "orbita.rules", after(seasoned_career, {"rules"})},
      {"orbita-story", "orbita.story", after([] { return Career(); })},
      {"orbita-first-stop", "orbita.stop", first_stop},
      {"orbita-stop", "orbita.stop", after(calm_stop)},
      {"orbita-preview", "orbita.stop", [](Rig& rig) { pick_best(rig, showpiece()); }},
      {"orbita-steps", "orbita.steps", steps},
      {.name = "orbita-bingo", .layer = "orbita.stop", .stage = bingo, .live = true},
      {.name = "orbita-guardian",
       .layer = "orbita.stop",
       .stage = after([] { return at(Phase::stop, final_stop); }),
       .live = true},
      {"orbita-globe", "orbita.globe", after(showpiece, {"globe"})},
      {"orbita-menu", "orbita.menu", after(calm_stop, {"menu"})},
      {"orbita-payout", "orbita.payout", after([] { return at(Phase::payout, 6); })},
      {"orbita-shop", "orbita.shop", after(rich_shop)},
      {"orbita-amulet", "orbita.amulet", after(rich_shop, {"amulet.1"})},
      {"orbita-engrave", "orbita.engrave", after(rich_shop, {"offer.6", "cell.8"})},
      {"orbita-remove", "orbita.remove", after(rich_shop, {"remove", "ball.1"})},
      {"orbita-lost", "orbita.summary", after(lost_run)},
      {"orbita-won", "orbita.summary", after([] { return at(Phase::won, final_stop); })},
  };
  const auto gallery = [&all](const std::string& name, std::string_view layer,
                              const std::function<void(Rig&)>& stage) {
    all.push_back({.name = "orbita-" + name, .layer = layer, .stage = stage, .gallery = true});
  };
  gallery("sheet-amulets", "orbita.collection", after(everything_met, {"collection"}));
  gallery("sheet-guardians", "orbita.collection", after(everything_met, {"collection", "tab.guardians"}));
  gallery("sheet-globes", "orbita.collection", after(seasoned_career, {"collection", "tab.globes"}));
  gallery("rules-patterns", "orbita.rules", after(seasoned_career, {"rules", "tab.patterns"}));
  gallery("rules-shop", "orbita.rules", after(seasoned_career, {"rules", "tab.wares"}));
  gallery("room-lenses", "orbita.stop", [](Rig& rig) { pick_best(rig, at(Phase::stop, 8, 1)); });
  std::vector<std::string> turns{"story"};
  for (int page = 1; page < art::story_pages; ++page) {
    turns.emplace_back("next");
    gallery("story-" + std::to_string(page), "orbita.story", after(seasoned_career, turns));
  }
  return all;
}

}  // namespace qm::lab
