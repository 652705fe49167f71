#pragma once

#include <gtest/gtest.h>

#include "lab/screens/farm_scripts.hpp"

namespace qm {
inline void PrintTo(const Json& json, std::ostream* out) { *out << json.dump(); }
}  // namespace qm

namespace qm::lab {

using platform::PadButton;
using Phase = platform::TouchChanged::Phase;

inline const Rig::Options laptop{.size = {1024, 600}};
inline const Rig::Options phone{.size = {390, 844}, .touch = true};

inline farm::Story fresh_farm() { return with_letters_read(farm::Story(1)); }

inline farm::Story thriving_farm() {
  return with_letters_read(farm_when([](const farm::Story& story) {
    return story.can_replant() && !story.why_not_buy(*farm::find_upgrade("sharp_hoe"));
  }));
}

// The whole app, off screen. Nothing is rasterised, since these tests read state and not pixels.
class FairTest : public testing::Test {
 protected:
  void open(Rig::Options options = laptop) {
    options.blind = !paints;
    if (rig) TearDown();
    rig.reset();
    rig = Rig::open(options).value();
    rig->window().set_drawing(false);
  }

  void TearDown() override {
    if (IsSkipped()) return;
    EXPECT_EQ(rig->trouble(), "");
    EXPECT_EQ(rig->app().ui().tr.missing_keys(), std::vector<std::string>{});
  }

  Json farm() const { return rig->state()["farm"]; }
  double day(std::string_view key) const { return farm()["day"][key].number().value(); }
  std::int64_t level(std::string_view id) const { return farm()["levels"][id].integer().value_or(0); }
  std::string text(std::string_view key) const { return std::string(rig->state()[key].text().value()); }

  Vec2 cursor() const {
    const Json at = farm()["day"]["cursor"];
    return {static_cast<float>(*at["x"].number()), static_cast<float>(*at["y"].number())};
  }

  // For the rare test that needs a painted picture.
  bool paints = false;
  std::unique_ptr<Rig> rig;
};

}  // namespace qm::lab
