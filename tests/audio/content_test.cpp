#include <gtest/gtest.h>

#include <cmath>
#include <numeric>
#include <set>

#include "audio/mastering.hpp"
#include "audio/recording.hpp"
#include "fair/tune.hpp"
#include "games/farm/view/sounds.hpp"
#include "games/mines/view/sounds.hpp"
#include "games/orbita/view/sounds.hpp"
#include "games/shooter/view/sound/jingles.hpp"
#include "ui/sounds.hpp"

namespace qm::audio {
namespace {

std::vector<const Effect*> every_effect() {
  std::vector<const Effect*> effects = shooter::all_sounds();
  effects.push_back(&fair::fanfare);
  for (const auto list :
       {ui::sounds::all(), farm::sounds::all(), orbita::sounds::all(), mines::sounds::all()})
    effects.insert(effects.end(), list.begin(), list.end());
  return effects;
}

std::vector<const Tune*> every_tune() {
  std::vector<const Tune*> tunes{&fair::tune};
  for (const auto list : {farm::sounds::all_tunes(), orbita::sounds::all_tunes(), mines::sounds::all_tunes(),
                          shooter::all_tunes()})
    tunes.insert(tunes.end(), list.begin(), list.end());
  return tunes;
}

double offset_of(const std::vector<float>& samples) {
  return std::abs(std::reduce(samples.begin(), samples.end(), 0.0)) / samples.size();
}

TEST(Content, NamesAreDistinct) {
  std::set<std::string_view> names{""};
  for (const Effect* effect : every_effect()) EXPECT_TRUE(names.insert(effect->name).second) << effect->name;
  for (const Tune* tune : every_tune()) EXPECT_TRUE(names.insert(tune->name).second) << tune->name;
}

TEST(Content, EveryEffectIsAudibleCentredAndClearOfTheLimiter) {
  for (const Effect* effect : every_effect()) {
    SCOPED_TRACE(effect->name);
    const auto samples = record(*effect);
    ASSERT_TRUE(samples) << samples.error();
    EXPECT_GT(peak_of(*samples), 0.03f);
    EXPECT_LT(peak_of(*samples), 0.9f * Limiter::ceiling);
    EXPECT_LT(offset_of(*samples), 0.002);
    EXPECT_LT(peak_of(std::span(*samples).last(20)), 0.001f);
  }
}

TEST(Content, EveryTuneIsLongNeverSilentAndLeavesRoomForEffects) {
  constexpr std::size_t second = std::size_t{2} * sample_rate;
  for (const Tune* tune : every_tune()) {
    SCOPED_TRACE(tune->name);
    const auto samples = record(*tune);
    ASSERT_TRUE(samples) << samples.error();
    EXPECT_GE(samples->size(), 19 * second);
    EXPECT_LT(peak_of(*samples), 0.55f);
    EXPECT_LT(offset_of(*samples), 0.001);
    for (std::size_t at = 0; at + second <= samples->size(); at += second) {
      EXPECT_GT(peak_of(std::span(*samples).subspan(at, second)), 0.05f);
    }
    EXPECT_NEAR(samples->back(), (*samples)[1], 0.02f) << "the loop's ends do not meet";
  }
}

}  // namespace
}  // namespace qm::audio
