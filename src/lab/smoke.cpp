#include "lab/commands.hpp"
#include "lab/screens/farm_scripts.hpp"

namespace qm::lab {
namespace {

constexpr double frame_seconds = 0.1;
constexpr double longest_day = 120;
constexpr int most_tries_at_the_king = 6;

void read_letters(Rig& rig) {
  for (std::size_t left = farm::letters().size(); left > 0 && rig.screen().starts_with("farm.letter"); --left)
    rig.activate("read");
}

void work_a_day(Rig& rig) {
  rig.expect_screen("farm.day");
  weed(rig, longest_day, frame_seconds);
  rig.wait(1.2);
  rig.expect_screen("farm.summary");
  rig.activate("shed");
  read_letters(rig);
}

void first_day(Rig& rig) {
  rig.start();
  rig.activate("play.farm");
  rig.wait(0.6);
  rig.expect_screen("farm.letter.welcome");
  read_letters(rig);
  work_a_day(rig);
  rig.activate("upgrade.sharp_hoe");
  rig.activate("buy");
  rig.expect(rig.state()["farm"]["levels"]["sharp_hoe"].integer() >= 1,
             "the first day pays for a sharper hoe");
  for (const char* control :
       {"tab.goals", "tab.seed_bank", "pause", "tab.how_to_play", "tab.settings", "leave"})
    rig.activate(control);
  rig.expect_screen("hub");

  const Json before = rig.state()["farm"]["hash"];
  rig.send(platform::FocusLost{});
  rig.start();
  rig.expect(rig.state()["farm"]["hash"] == before, "a restart finds the same farm");
}

void last_day(Rig& rig) {
  open_farm(rig, farm_when([](const farm::Story& story) { return story.state().king_awaits(); }));
  read_letters(rig);
  for (int tries = 0; tries < most_tries_at_the_king && rig.screen() == "farm.shed"; ++tries) {
    rig.activate("new_day");
    work_a_day(rig);
  }
  rig.expect_screen("farm.ending");
  rig.activate("replant");
  rig.activate("yes");
  read_letters(rig);
  rig.expect(rig.state()["farm"]["harvest"] == Json(2), "replanting starts the second harvest");
  rig.activate("upgrade.strong_root");
  rig.activate("new_day");
  rig.expect_screen("farm.day");
}

struct Script {
  std::string_view game;
  std::string_view name;
  void (*play)(Rig&);
};

constexpr Script scripts[] = {{"farm", "first_day", first_day}, {"farm", "last_day", last_day}};

Status run(const Arguments& /*arguments*/) {
  Verdict verdict = Verdict::passed;
  for (const Script& script : scripts) {
    for (const bool touch : {false, true}) {
      const auto rig = Rig::open({.size = touch ? Vec2{360, 640} : Vec2{800, 450}, .touch = touch});
      if (!rig) return failure(rig.error());
      script.play(**rig);
      (*rig)->expect((*rig)->app().ui().tr.missing_keys().empty(), "every text is in the catalogue");
      const std::string& trouble = (*rig)->trouble();
      print(Json::object({{"game", script.game},
                          {"script", script.name},
                          {"input", touch ? "touch" : "mouse"},
                          {"ok", trouble.empty()},
                          {"trouble", trouble}}));
      if (!trouble.empty()) verdict = Verdict::failed;
    }
  }
  return verdict;
}

}  // namespace

Command smoke_command() {
  return {.name = "smoke",
          .summary = "Play every game through its real screens, by mouse and by touch",
          .run = run};
}

}  // namespace qm::lab
