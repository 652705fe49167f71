// What must hold on every screen, whatever is added later.
#include <set>

#include "fair/fixture.hpp"
#include "lab/screens/scenes.hpp"

namespace qm::lab {
namespace {

constexpr ui::Step directions[] = {ui::Step::up, ui::Step::down, ui::Step::left, ui::Step::right};

std::set<std::string> reachable_from(const ui::Ui& ui, const std::vector<const ui::Control*>& controls) {
  std::set<std::string> seen{std::string(ui.focus())};
  for (std::size_t before = 0; std::exchange(before, seen.size()) != seen.size();) {
    for (const ui::Control* from : controls) {
      for (const ui::Step step : directions) {
        const auto next = ui::control_toward(step, *from, controls, ui.screen());
        if (next && seen.contains(from->id)) seen.insert(controls[*next]->id);
      }
    }
  }
  return seen;
}

class EveryScreen : public FairTest, public testing::WithParamInterface<Vec2> {};

TEST_P(EveryScreen, HasFingerSizedControlsThatAGamepadCanReach) {
  const Rig::Options options{.size = GetParam(), .touch = std::min(GetParam().x, GetParam().y) < phone_side};
  for (const Scene& scene : scenes(options.size)) {
    if (scene.name.starts_with("farm-day-") || scene.gallery) continue;
    open(options);
    stage(*rig, scene, false);
    const ui::Ui& ui = rig->app().ui();
    std::vector<const ui::Control*> focusable;
    for (const ui::Control& control : ui.controls()) {
      EXPECT_GE(std::min(control.area.w, control.area.h) / ui.units_per_point(), 44)
          << scene.name << " " << control.id;
      EXPECT_GT(control.area.intersection(control.clip == ui.screen() ? ui.screen() : control.area).h, 43)
          << scene.name << " " << control.id;
      if (control.options.focusable) focusable.push_back(&control);
    }
    const std::set<std::string> reached = reachable_from(ui, focusable);
    for (const ui::Control* control : focusable)
      EXPECT_TRUE(reached.contains(control->id)) << scene.name << " " << control->id;
  }
}

INSTANTIATE_TEST_SUITE_P(LaptopAndPhones, EveryScreen,
                         testing::Values(laptop.size, Vec2{360, 640}, Vec2{640, 360}));

}  // namespace
}  // namespace qm::lab
